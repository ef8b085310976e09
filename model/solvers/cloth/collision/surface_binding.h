#pragma once

#include <span>
#include <vector>

#include "model/solvers/cloth/motion.h"

namespace kinetake::cloth {

/// Ties a point to a triangle of a deforming surface, so that it moves and turns with it.
struct SurfaceBinding {
    Triangle triangle{};
    Vec3 weights;  ///< Barycentric, of the surface's nearest point.
    Vec3 offset;   ///< From there, along the triangle's first edge, across it, and along its normal (m).

    Vec3 positionOn(std::span<const Float4> surface) const;
};

/// Binds each point to its nearest triangle. The triangles number the vertices of `surface`.
std::vector<SurfaceBinding> bindToSurface(std::span<const Vec3> points, std::span<const Triangle> triangles,
                                          std::span<const Float4> surface);

}  // namespace kinetake::cloth
