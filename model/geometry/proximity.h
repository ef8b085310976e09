#pragma once

#include <array>

#include "model/core/vec3.h"

// Nearest points on segments and triangles. Any of them may have no length or no area.

namespace kinetake {

using TriangleCorners = std::array<Vec3, 3>;

/// How far along a segment, from 0 to 1, it is nearest to a point. Both are given from the segment's start.
inline double nearestFraction(Vec3 point, Vec3 segment) {
    const double squared = squaredLength(segment);
    return squared > 0 ? std::clamp(dot(point, segment) / squared, 0.0, 1.0) : 0;
}

/// The barycentric weights of the triangle's point that is nearest to this one.
Vec3 nearestWeights(const TriangleCorners& triangle, Vec3 point);

/// From the point of the segment c–d that is nearest to the segment a–b, to its partner there.
Vec3 gapBetweenSegments(Vec3 a, Vec3 b, Vec3 c, Vec3 d);

}  // namespace kinetake
