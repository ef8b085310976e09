#pragma once

#include "model/animation/point_cache.h"
#include "model/animation/rig.h"
#include "model/sim/collider.h"

namespace kinetake {

/// What no live edit of a collider changes: its mesh, and the clip or cache that deforms it.
struct ColliderModel {
    std::shared_ptr<const Mesh> mesh;  ///< At rest, in metres with Y up.
    Transform conversion;              ///< To that from the file's space, in which rigs and caches are.
    std::vector<bool> ignoredTriangles;

    std::shared_ptr<const Rig> rig;
    const AnimationClip* clip = nullptr;  ///< Of `rig`; null if it plays none.
    std::shared_ptr<const Skin> skin;     ///< In the mesh's numbering, if it plays one.

    std::shared_ptr<const PointCache> cache;
    std::vector<VertexIndex> cacheVertices;  ///< For each of the mesh's, its number in the cache.
    double cacheFps = 0;

    /// Errors name the object and the property.
    static Result<ColliderModel> load(const Object& object, double fps, Assets& assets);

    SkinPose skinPoseAt(const ClipTiming& timing, double time) const;
    /// In the mesh's own space.
    std::vector<Vec3> cachedPositionsAt(const ClipTiming& timing, double time) const;
};

}  // namespace kinetake
