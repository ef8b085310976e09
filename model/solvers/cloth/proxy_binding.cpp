#include "model/solvers/cloth/proxy_binding.h"

#include "model/core/parallel.h"
#include "model/solvers/cloth/assembly.h"

namespace kinetake::cloth {

ProxyBinding::ProxyBinding(const CoarseSurface& proxy, std::span<const Vec3> rest) {
    std::vector<VertexIndex> placeOf(rest.size());
    for (VertexIndex v = 0; v < rest.size(); ++v) {
        if (proxy.survivors[v] != v) continue;
        placeOf[v] = static_cast<VertexIndex>(survivors_.size());
        survivors_.push_back(v);
    }
    const auto placesOf = [&](const Triangle& t) {
        return Triangle{placeOf[t[0]], placeOf[t[1]], placeOf[t[2]]};
    };

    std::vector<float> areas(survivors_.size());
    for (const Triangle& t : proxy.triangles) {
        if (!hasArea({rest[t[0]], rest[t[1]], rest[t[2]]})) continue;
        const Vec3 first = rest[t[1]] - rest[t[0]], second = rest[t[2]] - rest[t[0]];
        const double twiceArea = length(cross(first, second));
        const Vec3 normal = cross(first, second) / twiceArea;
        const auto area = static_cast<float>(twiceArea);
        facets_.push_back({placesOf(t),
                           {(cross(second, normal) / twiceArea).as<float>(),
                            (cross(normal, first) / twiceArea).as<float>(), normal.as<float>()},
                           {area, area, area}});
        for (const VertexIndex corner : facets_.back().corners) areas[corner] += area;
    }
    for (Facet& facet : facets_) {
        for (std::size_t k = 0; k < 3; ++k) facet.shares[k] /= areas[facet.corners[k]];
    }

    riders_.reserve(rest.size());
    for (VertexIndex v = 0; v < rest.size(); ++v) {
        const auto& [corners, weights] = proxy.embeddings[v];
        const Vec3 foot =
            rest[corners[0]] * weights.x + rest[corners[1]] * weights.y + rest[corners[2]] * weights.z;
        Rider& rider = riders_.emplace_back(Rider{placesOf(corners), weights.as<float>()});
        for (std::size_t k = 0; k < 3; ++k)
            rider.offsets[k] = ((rest[v] - foot + (foot - rest[corners[k]]) / 2) * weights[k]).as<float>();
    }
}

std::vector<Vec3f> ProxyBinding::carry(std::span<const Float4> positions,
                                       std::span<const VertexIndex> vertexOf) const {
    struct Node {
        Vec3f position;
        std::array<Vec3f, 3> gradient;  ///< By column.
    };
    std::vector<Node> nodes(survivors_.size());
    for (std::size_t k = 0; k < nodes.size(); ++k) nodes[k].position = positions[vertexOf[survivors_[k]]].xyz;
    for (const auto& [corners, dual, shares] : facets_) {
        const Vec3f first = nodes[corners[1]].position - nodes[corners[0]].position,
                    second = nodes[corners[2]].position - nodes[corners[0]].position,
                    normal = normalized(cross(first, second));
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const Vec3f column = first * dual[0][axis] + second * dual[1][axis] + normal * dual[2][axis];
            for (std::size_t k = 0; k < 3; ++k) nodes[corners[k]].gradient[axis] += column * shares[k];
        }
    }

    constexpr std::size_t grain = 8192;
    std::vector<Vec3f> carried(riders_.size());
    parallelFor(riders_.size(), grain, [&](std::size_t begin, std::size_t end) {
        for (std::size_t v = begin; v < end; ++v) {
            const auto& [corners, weights, offsets] = riders_[v];
            Vec3f sum;
            for (std::size_t k = 0; k < 3; ++k) {
                const auto& [position, gradient] = nodes[corners[k]];
                sum += position * weights[k] +
                       (gradient[0] * offsets[k].x + gradient[1] * offsets[k].y + gradient[2] * offsets[k].z);
            }
            carried[v] = sum;
        }
    });
    return carried;
}

}  // namespace kinetake::cloth
