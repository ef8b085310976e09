#include "model/geometry/proximity.h"

#include "model/core/units.h"

namespace kinetake {

// The foot of the perpendicular, or else the best point on an edge.
Vec3 nearestWeights(const TriangleCorners& triangle, Vec3 point) {
    const TriangleCorners corners{triangle[0] - point, triangle[1] - point, triangle[2] - point};
    const Vec3 normal = cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    Vec3 weights;
    for (std::size_t k = 0; k < 3; ++k)
        weights[k] = dot(normal, cross(corners[(k + 1) % 3], corners[(k + 2) % 3]));
    const double total = weights.x + weights.y + weights.z;
    if (total > 0 && smallestComponent(weights) >= 0) return weights / total;

    double least = infinity;
    for (std::size_t k = 0; k < 3; ++k) {
        const Vec3 edge = corners[(k + 1) % 3] - corners[k];
        const double fraction = nearestFraction(-corners[k], edge);
        if (const double distance = squaredLength(corners[k] + edge * fraction); distance < least) {
            least = distance;
            weights = {};
            weights[k] = 1 - fraction;
            weights[(k + 1) % 3] = fraction;
        }
    }
    return weights;
}

// Ericson, Real-Time Collision Detection, 5.1.9.
Vec3 gapBetweenSegments(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    const Vec3 u = b - a, v = d - c;
    const double first = nearestFraction(cross(c - a, v), cross(u, v));
    const Vec3 onSecond = c + v * nearestFraction(a + u * first - c, v);
    return a + u * nearestFraction(onSecond - a, u) - onSecond;
}

}  // namespace kinetake
