#include "model/solvers/cloth/collision/surface_binding.h"

#include <limits>

#include "model/solvers/cloth/collision/triangle_bvh.h"

namespace kinetake::cloth {
namespace {

std::array<Vec3, 3> tangentFrameOf(const TriangleCorners& corners) {
    const Vec3 tangent = normalized(corners[1] - corners[0]), normal = normalOf(corners);
    return {tangent, cross(normal, tangent), normal};
}

}  // namespace

Vec3 SurfaceBinding::positionOn(std::span<const Float4> surface) const {
    const TriangleCorners corners = cornersOf(triangle, surface);
    const auto [tangent, bitangent, normal] = tangentFrameOf(corners);
    return pointAt(corners, weights) + tangent * offset.x + bitangent * offset.y + normal * offset.z;
}

std::vector<SurfaceBinding> bindToSurface(std::span<const Vec3> points, std::span<const Triangle> triangles,
                                          std::span<const Float4> surface) {
    std::vector<Triangle> withArea;
    std::ranges::copy_if(triangles, std::back_inserter(withArea),
                         [&](const Triangle& t) { return normalOf(cornersOf(t, surface)) != Vec3{}; });
    if (withArea.empty()) return {};
    TriangleBvh bvh(withArea, surface);
    Team::gather(1, [&](Team& team) { bvh.refit(team, false); });

    std::vector<SurfaceBinding> bindings;
    for (const Vec3& point : points) {
        const TriangleBvh::Nearest nearest =
            bvh.nearest(point.as<float>(), std::numeric_limits<float>::infinity());
        if (nearest.triangle == TriangleBvh::none) return {};
        const TriangleCorners corners = bvh.corners(nearest.triangle);
        const auto [tangent, bitangent, normal] = tangentFrameOf(corners);
        const Vec3 offset = point - pointAt(corners, nearest.weights);
        bindings.push_back({bvh.triangles()[nearest.triangle],
                            nearest.weights,
                            {dot(offset, tangent), dot(offset, bitangent), dot(offset, normal)}});
    }
    return bindings;
}

}  // namespace kinetake::cloth
