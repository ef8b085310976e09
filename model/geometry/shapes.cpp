#include "model/geometry/shapes.h"

#include <map>
#include <numbers>

#include "model/geometry/aabb.h"

namespace kinetake {
namespace {

void addQuad(Mesh& mesh, VertexIndex a, VertexIndex b, VertexIndex c, VertexIndex d) {
    mesh.triangles.push_back({a, b, c});
    mesh.triangles.push_back({a, c, d});
}

/// The corners of three golden rectangles; a face joins any three that are mutual neighbours.
Mesh icosahedron() {
    Mesh mesh;
    for (std::size_t corner = 0; corner < 12; ++corner) {
        Vec3& vertex = mesh.vertices.emplace_back();
        vertex[corner / 4] = corner & 1 ? 1 : -1;
        vertex[(corner / 4 + 1) % 3] = corner & 2 ? std::numbers::phi : -std::numbers::phi;
    }
    const std::vector<Vec3>& p = mesh.vertices;
    const auto neighbours = [&](VertexIndex i, VertexIndex j) { return dot(p[i], p[j]) > 1; };
    for (VertexIndex a = 0; a < 12; ++a) {
        for (VertexIndex b = a + 1; b < 12; ++b) {
            for (VertexIndex c = a + 1; c < 12; ++c) {
                const bool outward = dot(p[a], cross(p[b], p[c])) > 1;
                if (outward && neighbours(a, b) && neighbours(b, c) && neighbours(c, a)) {
                    mesh.triangles.push_back({a, b, c});
                }
            }
        }
    }
    for (Vec3& vertex : mesh.vertices) vertex = normalized(vertex);
    return mesh;
}

void subdivideUnitSphere(Mesh& mesh) {
    std::map<Edge, VertexIndex> middles;
    const auto middle = [&](VertexIndex a, VertexIndex b) {
        const auto [entry, added] =
            middles.try_emplace({std::min(a, b), std::max(a, b)}, mesh.vertices.size());
        if (added) mesh.vertices.push_back(normalized(mesh.vertices[a] + mesh.vertices[b]));
        return entry->second;
    };
    std::vector<Triangle> finer;
    for (const auto& [a, b, c] : mesh.triangles) {
        const VertexIndex ab = middle(a, b), bc = middle(b, c), ca = middle(c, a);
        finer.insert(finer.end(), {{a, ab, ca}, {b, bc, ab}, {c, ca, bc}, {ab, bc, ca}});
    }
    mesh.triangles = std::move(finer);
}

}  // namespace

Mesh planeMesh(double side) {
    const double half = side / 2;
    Mesh mesh{.vertices = {{-half, 0, -half}, {-half, 0, half}, {half, 0, half}, {half, 0, -half}}};
    addQuad(mesh, 0, 1, 2, 3);
    return mesh;
}

Mesh boxMesh(Vec3 size) {
    Mesh mesh;
    const Aabb box{size * -0.5, size * 0.5};
    for (unsigned k = 0; k < 8; ++k) mesh.vertices.push_back(box.corner(k));
    for (VertexIndex axis = 0; axis < 3; ++axis) {
        const VertexIndex out = 1U << axis, u = 1U << (axis + 1) % 3, v = 1U << (axis + 2) % 3;
        addQuad(mesh, 0, v, u + v, u);
        addQuad(mesh, out, out + u, out + u + v, out + v);
    }
    return mesh;
}

Mesh sphereMesh(double radius, int subdivisions) {
    Mesh mesh = icosahedron();
    for (int level = 0; level < subdivisions; ++level) subdivideUnitSphere(mesh);
    for (Vec3& vertex : mesh.vertices) vertex *= radius;
    return mesh;
}

Mesh revolvedMesh(std::span<const std::array<double, 2>> profile, VertexIndex sides) {
    Mesh mesh{.vertices = {{0, profile.front()[1], 0}, {0, profile.back()[1], 0}}};
    const auto rings = static_cast<VertexIndex>(profile.size() - 2);
    for (const auto& [radius, height] : profile.subspan(1, rings)) {
        for (VertexIndex side = 0; side < sides; ++side) {
            const double angle = 2 * std::numbers::pi * side / sides;
            mesh.vertices.push_back({radius * std::cos(angle), height, -radius * std::sin(angle)});
        }
    }
    const auto at = [&](VertexIndex ring, VertexIndex side) { return 2 + ring * sides + side % sides; };
    for (VertexIndex side = 0; side < sides; ++side) {
        mesh.triangles.push_back({0, at(0, side + 1), at(0, side)});
        for (VertexIndex ring = 0; ring + 1 < rings; ++ring)
            addQuad(mesh, at(ring, side), at(ring, side + 1), at(ring + 1, side + 1), at(ring + 1, side));
        mesh.triangles.push_back({1, at(rings - 1, side), at(rings - 1, side + 1)});
    }
    return mesh;
}

Mesh cylinderMesh(double radius, double length, VertexIndex sides) {
    const double top = length / 2;
    return revolvedMesh(
        std::array<std::array<double, 2>, 4>{{{0, -top}, {radius, -top}, {radius, top}, {0, top}}}, sides);
}

}  // namespace kinetake
