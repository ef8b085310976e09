#pragma once

#include <span>

#include "model/geometry/mesh.h"
#include "model/geometry/proximity.h"

namespace kinetake {

inline TriangleCorners pickCorners(const Triangle& triangle, std::span<const Vec3> points) {
    return {points[triangle[0]], points[triangle[1]], points[triangle[2]]};
}

/// Along its normal.
inline Vec3 twiceAreaOf(const TriangleCorners& corners) {
    return cross(corners[1] - corners[0], corners[2] - corners[0]);
}

}  // namespace kinetake
