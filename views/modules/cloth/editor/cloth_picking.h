#pragma once

#include <optional>

#include "model/document/document.h"
#include "views/tools/tool.h"

namespace kinetake {

/// The mesh of a cloth or a garment in the frame on show; null for anything else, and for one that is hidden.
const MeshGeometry* shownCloth(const Shot& shot, ObjectId id);
/// The same without garments, whose vertices change with their pattern and so can't be selected or stitched.
const MeshGeometry* shownMeshCloth(const Shot& shot, ObjectId id);

/// A place on a cloth.
struct ClothHit {
    ObjectId object = sceneId;
    Vec3 point;
    VertexIndex nearest = 0;
    /// The face that it is in; nothing if it is close enough to `nearest` to mean that vertex.
    std::optional<Triangle> face;
};

/// The cloth under the mouse, unless something else is in front. Just off its edge still counts.
std::optional<ClothHit> pickCloth(const Shot& shot, const Pointer& pointer);
/// The same, or nothing if it is a garment.
std::optional<ClothHit> pickMeshCloth(const Shot& shot, const Pointer& pointer);

/// What a drag from there takes hold of, ascending: the selection if it is on that, or else its vertex or
/// face.
Indices verticesTakenAt(const ClothHit& hit, const VertexSelection& selection);

}  // namespace kinetake
