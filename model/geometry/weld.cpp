#include "model/geometry/weld.h"

#include <bit>
#include <limits>
#include <unordered_map>

#include "model/core/random.h"
#include "model/geometry/aabb.h"

namespace kinetake {
namespace {

std::vector<VertexIndex> weldEqual(std::span<const Vec3> vertices) {
    constexpr VertexIndex vacant = std::numeric_limits<VertexIndex>::max();
    // Adding zero makes -0 the same as 0.
    const auto bitsOf = [](double x) { return std::bit_cast<std::uint64_t>(x + 0.0); };
    std::vector<VertexIndex> table(std::bit_ceil(2 * vertices.size() + 1), vacant),
        representatives(vertices.size());
    const std::size_t mask = table.size() - 1;
    for (VertexIndex v = 0; v < vertices.size(); ++v) {
        const Vec3& place = vertices[v];
        std::size_t slot = Random(bitsOf(place.x)).stream(bitsOf(place.y)).bits(bitsOf(place.z)) & mask;
        while (table[slot] != vacant && vertices[table[slot]] != place) slot = (slot + 1) & mask;
        if (table[slot] == vacant) table[slot] = v;
        representatives[v] = table[slot];
    }
    return representatives;
}

/// Cells whose keys collide only share a list, which costs a few more distance tests.
std::uint64_t weldCellKey(Vec3 place) {
    const auto index = [](double x) {
        return static_cast<std::uint64_t>(static_cast<std::int64_t>(std::floor(x)));
    };
    return Random(index(place.x)).stream(index(place.y)).bits(index(place.z));
}

}  // namespace

std::vector<VertexIndex> weldRepresentatives(std::span<const Vec3> vertices, double distance) {
    if (distance <= 0 || vertices.empty()) return weldEqual(vertices);
    const Aabb bounds = Aabb::of(vertices);
    // Just over twice the distance, so that a ball lies within the 8 cells around its nearest cell corner.
    const double cell = std::max(2.01 * distance, largestComponent(bounds.size()) * 0x1p-40);

    std::unordered_multimap<std::uint64_t, VertexIndex> cells(vertices.size());
    std::vector<VertexIndex> representatives(vertices.size());
    for (VertexIndex v = 0; v < vertices.size(); ++v) {
        const Vec3 place = (vertices[v] - bounds.low()) / cell;
        std::pair nearest{distance * distance, v};
        const Aabb reach = Aabb::around(place, 0.5);
        for (unsigned k = 0; k < 8; ++k) {
            for (auto [it, end] = cells.equal_range(weldCellKey(reach.corner(k))); it != end; ++it) {
                nearest = std::min(nearest, {squaredLength(vertices[it->second] - vertices[v]), it->second});
            }
        }
        representatives[v] = nearest.second;
        if (nearest.second == v) cells.emplace(weldCellKey(place), v);
    }
    return representatives;
}

std::vector<Triangle> weldedTriangles(const Mesh& mesh, double distance) {
    const std::vector<VertexIndex> representatives = weldRepresentatives(mesh.vertices, distance);
    std::vector<Triangle> triangles = mesh.triangles;
    for (Triangle& triangle : triangles) {
        for (VertexIndex& vertex : triangle) vertex = representatives[vertex];
    }
    return triangles;
}

}  // namespace kinetake
