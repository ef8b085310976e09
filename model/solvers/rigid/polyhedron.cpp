#include "model/solvers/rigid/polyhedron.h"

#include "model/geometry/face_sides.h"
#include "model/geometry/mesh_shells.h"
#include "model/geometry/shapes.h"
#include "model/geometry/triangle_corners.h"
#include "model/geometry/weld.h"

namespace kinetake::rigid {
namespace {

VertexIndex wingOf(const Triangle& triangle, Edge edge) {
    return triangle[0] ^ triangle[1] ^ triangle[2] ^ edge[0] ^ edge[1];
}

}  // namespace

Polyhedron::Polyhedron(const Mesh& mesh)
    : points(mesh.vertices), isInValley(points.size()), neighbours(points.size()) {
    const std::vector<VertexIndex> welded = weldRepresentatives(points, 0);
    for (const MeshShell& shell : orientedShells(points, mesh.triangles, welded)) {
        for (const auto& [a, b, c] : shell.triangles) {
            const Triangle triangle{welded[a], welded[b], welded[c]};
            if (twiceAreaOf(pickCorners(triangle, points)) == Vec3{}) continue;
            triangles.push_back(triangle);
            isTwoSided.push_back(shell.openness > mostOpenSolid);
        }
    }
    findCreases();
    const auto bounds = featureBounds();
    vertexTree = Bvh(bounds[0]);
    triangleTree = Bvh(bounds[1]);
    creaseTree = Bvh(bounds[2]);
}

void Polyhedron::findCreases() {
    // The cosines of 5° and 45°.
    constexpr double leastBend = 0.996, shallowBend = 0.7;
    const auto normalOf = [&](std::uint32_t t) {
        return normalized(twiceAreaOf(pickCorners(triangles[t], points)));
    };
    const std::vector<FaceSide> sides = sortedSides(points.size(), triangles);
    for (std::size_t k = 0; k < sides.size(); ++k) {
        const Edge ends = sides[k].ends;
        if (k > 0 && sides[k - 1].ends == ends) continue;
        neighbours[ends[0]].push_back(ends[1]);
        neighbours[ends[1]].push_back(ends[0]);
        const bool isBorder = k + 1 == sides.size() || sides[k + 1].ends != ends;
        const std::uint32_t first = sides[k].triangle, second = sides[isBorder ? k : k + 1].triangle;
        const Edge wings{wingOf(triangles[first], ends), wingOf(triangles[second], ends)};
        const double cosine = isBorder ? -1 : dot(normalOf(first), normalOf(second));
        const bool isConcave = dot(normalOf(first), normalized(points[wings[1]] - points[ends[0]])) > 1e-6;
        if (isTwoSided[first] ? cosine > shallowBend : isConcave)
            isInValley[ends[0]] = isInValley[ends[1]] = true;
        if (cosine < leastBend && (isTwoSided[first] || !isConcave)) creases.push_back({ends, wings});
    }
}

std::array<std::vector<Aabb>, 3> Polyhedron::featureBounds() const {
    std::array<std::vector<Aabb>, 3> bounds;
    for (std::size_t v = 0; v < points.size(); ++v)
        bounds[0].push_back(
            sweptAabb(points[v], displacements.empty() ? points[v] : points[v] + displacements[v], 0));
    const auto around = [&](const auto& vertices) {
        Aabb box;
        for (const VertexIndex v : vertices) box.extend(bounds[0][v]);
        return box;
    };
    for (const Triangle& triangle : triangles) bounds[1].push_back(around(triangle));
    for (const Crease& crease : creases) bounds[2].push_back(around(crease.ends));
    return bounds;
}

void Polyhedron::sweep(std::vector<Vec3> from, std::vector<Vec3> to) {
    points = std::move(from);
    displacements = std::move(to);
    for (std::size_t v = 0; v < points.size(); ++v) displacements[v] -= points[v];
    const auto bounds = featureBounds();
    vertexTree.refit(bounds[0]);
    triangleTree.refit(bounds[1]);
    creaseTree.refit(bounds[2]);
}

const Polyhedron& Polyhedron::box() {
    static const Polyhedron unit(boxMesh({2, 2, 2}));
    return unit;
}

const Polyhedron& Polyhedron::cylinder() {
    static const Polyhedron unit(cylinderMesh(1, 2, 48));
    return unit;
}

}  // namespace kinetake::rigid
