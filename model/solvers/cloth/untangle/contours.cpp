#include "model/solvers/cloth/untangle/contours.h"

#include "model/core/union_find.h"

namespace kinetake::cloth {
namespace {

/// An edge that lies nearly in the triangle that it pierces would outweigh the rest of its contour.
constexpr double leastPiercingSine = 0.02;

/// Of a crossing's segment, as its first triangle is translated.
Vec3 lengthGradient(const Crossing& crossing, std::span<const Float4> points) {
    const std::array<Piercing, 2>& ends = *crossing.segment;
    Vec3 gradient;
    for (std::size_t k = 0; k < 2; ++k) {
        const auto& [point, side, edge] = ends[k];
        const Vec3 outward = normalized(point - ends[1 - k].point);
        const Vec3 along = normalized((points[edge[1]].xyz - points[edge[0]].xyz).as<double>());
        const Vec3 normal = normalOf(cornersOf(crossing.triangles[1 - side], points));
        const double sine = dot(along, normal);
        const Vec3 ofEdge =
            outward -
            normal * (dot(along, outward) / std::copysign(std::max(std::abs(sine), leastPiercingSine), sine));
        gradient += side == 0 ? ofEdge : -ofEdge;
    }
    return gradient;
}

}  // namespace

std::vector<Vec3> contourDescents(std::span<const Crossing* const> crossings,
                                  std::span<const Float4> points) {
    // Node 2k + s is triangle s of crossing k. A contour has two sets of them, one for each surface.
    struct End {
        Edge edge;
        Triangle pierced;
        std::uint32_t node;
    };
    std::vector<End> ends;
    for (std::uint32_t k = 0; k < crossings.size(); ++k) {
        for (const Piercing& end : *crossings[k]->segment)
            ends.push_back({end.edge, crossings[k]->triangles[1 - end.side], 2 * k + end.side});
    }
    std::ranges::sort(ends, {}, [](const End& end) { return std::tie(end.edge, end.pierced, end.node); });
    UnionFind surfaces(2 * crossings.size());
    for (std::size_t k = 1; k < ends.size(); ++k) {
        const End &a = ends[k - 1], &b = ends[k];
        if (a.edge != b.edge || a.pierced != b.pierced) continue;
        surfaces.unite(a.node, b.node);
        surfaces.unite(a.node ^ 1, b.node ^ 1);
    }

    std::vector<Vec3> descents(crossings.size()), sums(2 * crossings.size());
    for (std::uint32_t k = 0; k < crossings.size(); ++k) {
        descents[k] = -lengthGradient(*crossings[k], points);
        sums[surfaces.find(2 * k)] += descents[k];
        sums[surfaces.find(2 * k + 1)] -= descents[k];
    }
    for (std::uint32_t k = 0; k < crossings.size(); ++k) {
        // Where a fold passes through itself, the two surfaces are one, and only the local gradient is known.
        const std::uint32_t surface = surfaces.find(2 * k);
        descents[k] = normalized(surface == surfaces.find(2 * k + 1) ? descents[k] : sums[surface]);
    }
    return descents;
}

}  // namespace kinetake::cloth
