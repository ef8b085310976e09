#pragma once

#include "model/frame/frame.h"
#include "model/scene/assets.h"

// What the tools do to a cloth's own pins and its stitches. Each takes vertex numbers in ascending order.

namespace kinetake {

/// Ascending, without repeats.
Indices unionOf(Indices a, const Indices& b);
Indices without(Indices a, const Indices& unwanted);

void setPinned(Object& cloth, const Indices& vertices, bool pinned);
/// Does nothing if they are stitched already.
void addStitch(Object& cloth, VertexIndex a, VertexIndex b);
/// Every stitch with an end among these.
void removeStitches(Object& cloth, const Indices& vertices);

/// Stitches each vertex to the nearest one, at the start, on another piece of cloth. If that is in another
/// object made from the same file, this one is merged into it. Returns the object that has the stitches.
Result<ObjectId> stitchToNearest(Scene& scene, Assets& assets, ObjectId cloth, const Indices& vertices);

struct LoosePieces {
    std::size_t attached = 0;
    std::size_t tooFar = 0;  ///< From any larger piece, so they are left loose.
};

/// Stitches each small connected component that nothing holds, such as a collar or a button, to a larger one
/// where they are closest.
Result<LoosePieces> attachLoosePieces(Object& cloth, Assets& assets);

}  // namespace kinetake
