#include "views/render/surface_layout.h"

#include <numeric>
#include <tuple>

namespace kinetake {
namespace {

using SharedEdges = std::vector<SurfaceLayout::SharedEdge>;
constexpr std::uint32_t none = SurfaceLayout::noFace;

SharedEdges sharedEdgesOf(const std::vector<Triangle>& faces) {
    std::vector<std::array<std::uint32_t, 3>> sides;
    sides.reserve(faces.size() * 3);
    for (std::uint32_t face = 0; face < faces.size(); ++face) {
        for (std::size_t k = 0; k < 3; ++k) {
            const VertexIndex a = faces[face][k], b = faces[face][(k + 1) % 3];
            sides.push_back({std::min(a, b), std::max(a, b), face});
        }
    }
    std::sort(sides.begin(), sides.end());
    SharedEdges edges;
    for (const auto& [a, b, face] : sides) {
        if (edges.empty() || edges.back().vertices != Edge{a, b}) {
            edges.push_back({{a, b}, {face, none}});
        } else if (edges.back().faces[1] == none) {
            edges.back().faces[1] = face;
        }
    }
    return edges;
}

bool runsAlong(const Triangle& face, Edge edge) {
    for (std::size_t k = 0; k < 3; ++k) {
        if (face[k] == edge[0] && face[(k + 1) % 3] == edge[1]) return true;
    }
    return false;
}

/// Which faces to turn over. Normals summed across a clash of winding would cancel into dark blots.
std::vector<bool> facesToTurn(const std::vector<Triangle>& faces, const SharedEdges& edges) {
    struct Neighbour {
        std::uint32_t face = none;
        bool clashes = false;
    };
    std::vector<std::array<Neighbour, 3>> neighbours(faces.size());
    const auto join = [&](std::uint32_t face, Neighbour other) {
        const auto vacant = std::ranges::find(neighbours[face], none, &Neighbour::face);
        if (vacant != neighbours[face].end()) *vacant = other;
    };
    for (const auto& edge : edges) {
        const std::uint32_t a = edge.faces[0], b = edge.faces[1];
        if (b == none) continue;
        const bool clashes = runsAlong(faces[a], edge.vertices) == runsAlong(faces[b], edge.vertices);
        join(a, {b, clashes});
        join(b, {a, clashes});
    }
    std::vector<bool> turned(faces.size()), reached(faces.size());
    std::vector<std::uint32_t> open;
    for (std::uint32_t seed = 0; seed < faces.size(); ++seed) {
        if (reached[seed]) continue;
        reached[seed] = true;
        open.push_back(seed);
        while (!open.empty()) {
            const std::uint32_t face = open.back();
            open.pop_back();
            for (const Neighbour& next : neighbours[face]) {
                if (next.face == none || reached[next.face]) continue;
                reached[next.face] = true;
                turned[next.face] = turned[face] != next.clashes;
                open.push_back(next.face);
            }
        }
    }
    return turned;
}

/// The normal at each corner of each face: the mean of the faces round its vertex that meet it at no crease.
std::vector<Vec3f> creasedNormals(const std::vector<Vec3>& vertices, const std::vector<Triangle>& faces) {
    constexpr double creaseCosine = 0.7;
    constexpr std::ptrdiff_t widestFan = 64;
    std::vector<Vec3> areas, normals;
    for (const auto& [a, b, c] : faces) {
        areas.push_back(cross(vertices[b] - vertices[a], vertices[c] - vertices[a]));
        normals.push_back(normalized(areas.back()));
    }
    const auto vertexOf = [&](std::uint32_t corner) { return faces[corner / 3][corner % 3]; };
    std::vector<std::uint32_t> corners(faces.size() * 3);
    std::iota(corners.begin(), corners.end(), 0);
    std::ranges::sort(corners, {}, vertexOf);

    std::vector<Vec3f> result(corners.size());
    for (auto first = corners.begin(), last = first; first != corners.end(); first = last) {
        while (last != corners.end() && vertexOf(*last) == vertexOf(*first)) ++last;
        for (auto corner = first; corner != last; ++corner) {
            const Vec3 own = normals[*corner / 3];
            Vec3 sum;
            for (auto other = first; other != last && last - first <= widestFan; ++other) {
                if (dot(own, normals[*other / 3]) > creaseCosine) sum += areas[*other / 3];
            }
            result[*corner] = (sum == Vec3{} ? own : normalized(sum)).as<float>();
        }
    }
    return result;
}

}  // namespace

SurfaceLayout::SurfaceLayout(const Mesh& mesh, bool rigid)
    : faces(mesh.triangles), edges(sharedEdgesOf(faces)) {
    std::vector<Uv> uvs = mesh.cornerUvs;
    uvs.resize(faces.size() * 3);
    const std::vector<bool> turned = facesToTurn(faces, edges);
    for (std::size_t face = 0; face < faces.size(); ++face) {
        if (!turned[face]) continue;
        std::swap(faces[face][1], faces[face][2]);
        std::swap(uvs[3 * face + 1], uvs[3 * face + 2]);
    }
    const std::vector<Vec3f> normals =
        rigid ? creasedNormals(mesh.vertices, faces) : std::vector<Vec3f>(uvs.size());

    // The corners of one vertex form a short list, newest first.
    std::vector<std::uint32_t> newest(mesh.vertices.size(), none), older;
    const auto cornerFor = [&](std::uint32_t face, std::size_t k) {
        constexpr int longestSearch = 16;
        const Corner wanted{faces[face][k], uvs[3 * face + k], normals[3 * face + k]};
        std::uint32_t& head = newest[wanted.vertex];
        std::uint32_t known = head;
        for (int tries = 0; known != none && tries < longestSearch; known = older[known], ++tries) {
            if (corners[known].uv == wanted.uv && corners[known].normal == wanted.normal) return known;
        }
        older.push_back(head);
        corners.push_back(wanted);
        return head = static_cast<std::uint32_t>(corners.size() - 1);
    };

    const auto materialOf = [&](std::uint32_t face) {
        return face < mesh.triangleMaterials.size() ? mesh.triangleMaterials[face] : 0;
    };
    std::vector<std::uint32_t> order(faces.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, materialOf);
    for (const std::uint32_t face : order) {
        if (batches.empty() || batches.back().material != materialOf(face)) {
            batches.push_back({materialOf(face), static_cast<std::uint32_t>(cornerTriangles.size())});
        }
        ++batches.back().triangleCount;
        cornerTriangles.push_back({cornerFor(face, 0), cornerFor(face, 1), cornerFor(face, 2)});
    }
    for (const SharedEdge& edge : edges) {
        cornerEdges.push_back({newest[edge.vertices[0]], newest[edge.vertices[1]]});
    }
}

std::vector<VertexShape> shapeOf(const SurfaceLayout& layout, std::span<const Vec3f> positions,
                                 float foldRadius) {
    std::vector<VertexShape> shapes(positions.size());
    for (const auto& [a, b, c] : layout.faces) {
        const Vec3f area = cross(positions[b] - positions[a], positions[c] - positions[a]);
        for (const VertexIndex vertex : {a, b, c}) shapes[vertex].normal += area;
    }
    for (VertexShape& shape : shapes) shape.normal = normalized(shape.normal);

    std::vector<float> weights(positions.size());
    for (const auto& edge : layout.edges) {
        const auto [a, b] = edge.vertices;
        const Vec3f along = positions[b] - positions[a];
        const float turn = dot(shapes[b].normal - shapes[a].normal, along);
        for (const VertexIndex vertex : edge.vertices) {
            shapes[vertex].bulge += turn;
            weights[vertex] += squaredLength(along);
        }
    }
    for (std::size_t vertex = 0; vertex < shapes.size(); ++vertex) {
        const float bend = weights[vertex] > 0 ? shapes[vertex].bulge / weights[vertex] * foldRadius : 0;
        shapes[vertex].bulge = bend / (0.5F + std::abs(bend));
    }
    return shapes;
}

}  // namespace kinetake
