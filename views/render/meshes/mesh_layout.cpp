#include "views/render/meshes/mesh_layout.h"

#include <map>
#include <numeric>
#include <utility>

#include "model/geometry/face_sides.h"

namespace kinetake {
namespace {

using SharedEdges = std::vector<MeshLayout::SharedEdge>;
constexpr std::uint32_t none = MeshLayout::noFace;
constexpr float creaseCosine = 0.7F;

SharedEdges sharedEdgesOf(const Mesh& mesh) {
    const std::vector<FaceSide> sides = sortedSides(mesh.vertices.size(), mesh.triangles);
    SharedEdges edges;
    edges.reserve(sides.size() * 5 / 9);
    for (const FaceSide& side : sides) {
        if (edges.empty() || edges.back().vertices != side.ends) {
            edges.push_back({side.ends, {side.triangle, none}});
        } else if (edges.back().faces[1] == none) {
            edges.back().faces[1] = side.triangle;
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
std::vector<bool> facesToFlip(const std::vector<Triangle>& faces, const SharedEdges& edges) {
    const auto clashesAt = [&](const MeshLayout::SharedEdge& edge) {
        return edge.faces[1] != none && runsAlong(faces[edge.faces[0]], edge.vertices) ==
                                            runsAlong(faces[edge.faces[1]], edge.vertices);
    };
    if (std::ranges::none_of(edges, clashesAt)) return std::vector<bool>(faces.size());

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
        join(a, {b, clashesAt(edge)});
        join(b, {a, clashesAt(edge)});
    }
    std::vector<bool> flipped(faces.size()), reached(faces.size());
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
                flipped[next.face] = flipped[face] != next.clashes;
                open.push_back(next.face);
            }
        }
    }
    return flipped;
}

/// The normal at each corner of each face: the mean of the faces round its vertex that meet it at no crease.
std::vector<Vec3f> creasedNormals(const std::vector<Vec3>& vertices, const std::vector<Triangle>& faces) {
    constexpr std::size_t widestFan = 64;
    struct Facet {
        Vec3f normal;
        double area;
    };
    std::vector<Facet> facets;
    facets.reserve(faces.size());
    std::vector<std::uint32_t> fanStart(vertices.size() + 1), corners(faces.size() * 3);
    for (const auto& [a, b, c] : faces) {
        const Vec3 area = cross(vertices[b] - vertices[a], vertices[c] - vertices[a]);
        facets.push_back({normalized(area).as<float>(), length(area)});
        for (const VertexIndex vertex : {a, b, c}) ++fanStart[vertex];
    }
    std::partial_sum(fanStart.begin(), fanStart.end(), fanStart.begin());
    for (std::uint32_t corner = 0; corner < corners.size(); ++corner)
        corners[--fanStart[faces[corner / 3][corner % 3]]] = corner;

    std::vector<Vec3f> result(corners.size());
    for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex) {
        const std::span fan(corners.data() + fanStart[vertex], corners.data() + fanStart[vertex + 1]);
        // Most vertices are smooth, so most corners share the faces of the one before.
        std::uint64_t lastJoined = 0;
        Vec3f mean;
        for (const std::uint32_t corner : fan) {
            const Vec3f own = facets[corner / 3].normal;
            std::uint64_t joined = 0;
            for (std::size_t k = 0; k < fan.size() && fan.size() <= widestFan; ++k)
                joined |= std::uint64_t{dot(own, facets[fan[k] / 3].normal) > creaseCosine} << k;
            if (std::exchange(lastJoined, joined) != joined) {
                Vec3 sum;
                for (std::size_t k = 0; k < fan.size(); ++k) {
                    const Facet& other = facets[fan[k] / 3];
                    if ((joined >> k & 1) != 0) sum += other.normal.as<double>() * other.area;
                }
                mean = normalized(sum).as<float>();
            }
            result[corner] = joined != 0 ? mean : own;
        }
    }
    return result;
}

}  // namespace

MeshLayout::MeshLayout(const Mesh& mesh, bool solid) : faces(mesh.triangles), edges(sharedEdgesOf(mesh)) {
    const std::vector<bool> flipped = facesToFlip(faces, edges);
    for (std::size_t face = 0; face < faces.size(); ++face) {
        if (flipped[face]) std::swap(faces[face][1], faces[face][2]);
    }
    const auto uvOf = [&](std::size_t face, std::size_t k) {
        const std::size_t corner = 3 * face + (flipped[face] ? (3 - k) % 3 : k);
        return corner < mesh.cornerUvs.size() ? mesh.cornerUvs[corner] : Uv{};
    };
    const std::vector<Vec3f> normals = solid ? creasedNormals(mesh.vertices, faces) : std::vector<Vec3f>();

    // The corners of one vertex form a short list, newest first.
    std::vector<std::uint32_t> newest(mesh.vertices.size(), none), older;
    const auto cornerFor = [&](std::uint32_t face, std::size_t k) {
        constexpr int longestSearch = 16;
        const Corner wanted{faces[face][k], uvOf(face, k), solid ? normals[3 * face + k] : Vec3f()};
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
    if (!std::ranges::is_sorted(mesh.triangleMaterials)) std::ranges::stable_sort(order, {}, materialOf);
    corners.reserve(mesh.vertices.size() * 9 / 8);
    cornerTriangles.reserve(faces.size());
    for (const std::uint32_t face : order) {
        if (batches.empty() || batches.back().material != materialOf(face)) {
            batches.push_back({materialOf(face), static_cast<std::uint32_t>(cornerTriangles.size())});
        }
        ++batches.back().triangleCount;
        cornerTriangles.push_back({cornerFor(face, 0), cornerFor(face, 1), cornerFor(face, 2)});
    }
    cornerEdges.reserve(edges.size());
    for (const SharedEdge& edge : edges) {
        cornerEdges.push_back({newest[edge.vertices[0]], newest[edge.vertices[1]]});
    }
}

std::vector<VertexShape> shapeOf(const MeshLayout& layout, std::span<const Vec3f> positions,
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
            shapes[vertex].curvature += turn;
            weights[vertex] += squaredLength(along);
        }
    }
    for (std::size_t vertex = 0; vertex < shapes.size(); ++vertex) {
        const float bend = weights[vertex] > 0 ? shapes[vertex].curvature / weights[vertex] * foldRadius : 0;
        shapes[vertex].curvature = bend / (0.5F + std::abs(bend));
    }
    return shapes;
}

SolidNormals::SolidNormals(const MeshLayout& layout, std::span<const Vec3> rest) {
    std::vector<bool> creased(rest.size());
    std::vector<const Vec3f*> firstNormal(rest.size());
    for (const MeshLayout::Corner& corner : layout.corners) {
        if (!firstNormal[corner.vertex]) firstNormal[corner.vertex] = &corner.normal;
        if (*firstNormal[corner.vertex] != corner.normal) creased[corner.vertex] = true;
    }
    std::map<VertexIndex, std::vector<std::uint32_t>> cornersAt;
    for (std::uint32_t corner = 0; corner < layout.corners.size(); ++corner) {
        // The tip of a cone has a corner for each face, and pairing them all would take quadratic time.
        constexpr std::size_t mostCorners = 64;
        const VertexIndex vertex = layout.corners[corner].vertex;
        if (!creased[vertex]) continue;
        cornersAt[vertex].push_back(corner);
        if (cornersAt[vertex].size() > mostCorners) creased[vertex] = false;
    }
    for (std::uint32_t face = 0; face < layout.faces.size(); ++face) {
        const auto [a, b, c] = layout.faces[face];
        const Vec3f normal = normalized(cross(rest[b] - rest[a], rest[c] - rest[a])).as<float>();
        for (const VertexIndex vertex : {a, b, c}) {
            if (!creased[vertex]) continue;
            for (const std::uint32_t corner : cornersAt[vertex]) {
                if (dot(normal, layout.corners[corner].normal) > creaseCosine)
                    creaseFaces_.push_back({corner, face});
            }
        }
    }
}

std::vector<Vec3f> SolidNormals::at(const MeshLayout& layout, std::span<const Vec3f> positions) const {
    const auto areaOf = [&](const Triangle& face) {
        return cross(positions[face[1]] - positions[face[0]], positions[face[2]] - positions[face[0]]);
    };
    std::vector<Vec3f> ofVertices(positions.size()), normals(layout.corners.size());
    for (const Triangle& face : layout.faces) {
        const Vec3f area = areaOf(face);
        for (const VertexIndex vertex : face) ofVertices[vertex] += area;
    }
    for (const auto& [corner, face] : creaseFaces_) normals[corner] += areaOf(layout.faces[face]);
    for (std::size_t corner = 0; corner < normals.size(); ++corner) {
        const bool hasOwn = normals[corner] != Vec3f();
        normals[corner] = normalized(hasOwn ? normals[corner] : ofVertices[layout.corners[corner].vertex]);
    }
    return normals;
}

}  // namespace kinetake
