// Pinning and releasing at any time. At the start that is a cloth's own `pins`; later it takes a timed pin,
// which leaves the earlier frames as they are.
#pragma once

#include "model/document/document.h"

namespace kinetake {

class Viewport;

/// The vertices of a cloth or a garment that are held from this time on, ascending.
Indices pinnedAt(const Scene& scene, const Object& cloth, double time);

/// `vertices` ascend.
void setPinnedFrom(Scene& scene, ObjectId cloth, const Indices& vertices, double time, bool pinned);

/// Leaves the frames up to this time as they are, even at time 0.
void releasePinsFrom(Scene& scene, ObjectId cloth, const Indices& vertices, double time);

/// From the playhead on, as one undo step.
void pinAtPlayhead(Viewport& viewport, const VertexSelection& chosen, bool pinned);

}  // namespace kinetake
