#include "model/solvers/cloth/collision/initial_intersections.h"

#include "model/geometry/crossings.h"

namespace kinetake::cloth {

InitialIntersections::InitialIntersections(const Assembly& assembly, const Bodies& bodies)
    : assembly_(assembly), bodies_(bodies) {
    constexpr std::size_t mostCounted = 100000;
    std::vector<Vec3> points(bodies.starts().size());
    std::ranges::transform(bodies.starts(), points.begin(),
                           [](const Float4& start) { return start.xyz.as<double>(); });
    std::vector<Triangle> triangles = assembly_.triangles;
    for (const Body& body : bodies_.all())
        triangles.insert(triangles.end(), body.triangles.begin(), body.triangles.end());

    intersecting_.resize(bodies.starts().size());
    for (const auto& [a, b] : findCrossings(points, triangles, touchingDistance, mostCounted)) {
        const auto [first, second] =
            std::minmax({bodies_.indexOf(triangles[a][0]), bodies_.indexOf(triangles[b][0])});
        if (bodies_.all()[first].kind != Body::Kind::Cloth ||
            (first == second && !bodies_.all()[first].selfCollision))
            continue;
        ++countByBodies_[{first, second}];
        for (std::size_t k = 0; k < 3; ++k)
            intersecting_[triangles[a][k]] = intersecting_[triangles[b][k]] = 1;
    }
}

void InitialIntersections::warn(std::vector<Warning>& warnings) const {
    for (const auto& [pair, count] : countByBodies_) {
        const Body &cloth = bodies_.all()[pair[0]], &other = bodies_.all()[pair[1]];
        warnings.push_back(
            {assembly_.cloths[pair[0]].id,
             &cloth == &other
                 ? Message(
                       "%1 starts tangled: %2 pairs of its triangles touch or cross, and may pass through each other. If they are loose panels, weld them"_tr,
                       cloth.name, count)
                 : Message(
                       "%1 starts touching or crossing %2 in %3 pairs of triangles, and may pass through it there. Move them apart"_tr,
                       cloth.name, other.name, count)});
    }
    for (const Body& plane : bodies_.all()) {
        if (plane.kind != Body::Kind::Plane) continue;
        std::map<std::uint32_t, std::size_t> sunk;
        for (VertexIndex v = 0; v < assembly_.vertices.size(); ++v) {
            if (bodies_.gapAbove(plane, v) < 0) ++sunk[bodies_.indexOf(v)];
        }
        for (const auto& [cloth, count] : sunk) {
            warnings.push_back(
                {assembly_.cloths[cloth].id, Message("%1 starts with %2 vertices below %3"_tr,
                                                     bodies_.all()[cloth].name, count, plane.name)});
        }
    }
}

}  // namespace kinetake::cloth
