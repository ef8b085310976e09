#include "views/render/meshes/fabric_detail.h"

#include "views/render/meshes/occlusion.h"

#include <map>
#include <set>

namespace kinetake {
namespace {

constexpr VertexIndex hemSides = 4;

DrawnVertex halfway(const DrawnVertex& a, const DrawnVertex& b) {
    return {(a.position + b.position) / 2,
            {normalized(a.shape.normal + b.shape.normal), (a.shape.curvature + b.shape.curvature) / 2},
            a.color,
            {(a.uv[0] + b.uv[0]) / 2, (a.uv[1] + b.uv[1]) / 2},
            {(a.openness[0] + b.openness[0]) / 2, (a.openness[1] + b.openness[1]) / 2}};
}

Edge ordered(VertexIndex a, VertexIndex b) {
    return {std::min(a, b), std::max(a, b)};
}

Vec3f limited(Vec3f offset, float most) {
    return length(offset) > most ? normalized(offset) * most : offset;
}

/// A tube of three rings along one edge.
void addHemTriangles(VertexIndex first, std::vector<Triangle>& triangles) {
    for (VertexIndex k = 0; k < 2 * hemSides; ++k) {
        const VertexIndex here = first + k, beside = first + k / hemSides * hemSides + (k + 1) % hemSides;
        triangles.push_back({here, beside, beside + hemSides});
        triangles.push_back({here, beside + hemSides, here + hemSides});
    }
}

}  // namespace

FabricDetail::FabricDetail(const MeshLayout& layout) {
    // Finer than this, its triangles are hardly larger than pixels.
    constexpr std::size_t mostSubdivided = 60'000;
    const bool subdivides = layout.faces.size() <= mostSubdivided;
    std::set<Edge> borders;
    for (const MeshLayout::SharedEdge& edge : layout.edges) {
        if (edge.faces[1] == MeshLayout::noFace) borders.insert(edge.vertices);
    }
    const auto isBorder = [&](VertexIndex a, VertexIndex b) {
        return borders.contains(ordered(layout.corners[a].vertex, layout.corners[b].vertex));
    };
    for (const Triangle& face : layout.cornerTriangles) {
        for (std::size_t k = 0; k < 3; ++k) {
            if (subdivides || isBorder(face[k], face[(k + 1) % 3]))
                splitEdges_.push_back(ordered(face[k], face[(k + 1) % 3]));
        }
    }
    std::ranges::sort(splitEdges_);
    splitEdges_.erase(std::unique(splitEdges_.begin(), splitEdges_.end()), splitEdges_.end());
    const auto middle = [&](VertexIndex a, VertexIndex b) {
        return static_cast<VertexIndex>(
            std::ssize(layout.corners) +
            (std::ranges::lower_bound(splitEdges_, ordered(a, b)) - splitEdges_.begin()));
    };

    for (const MeshLayout::Batch& batch : layout.batches) {
        const auto first = static_cast<std::uint32_t>(triangles.size());
        for (const auto& [a, b, c] :
             std::span(layout.cornerTriangles).subspan(batch.firstTriangle, batch.triangleCount)) {
            if (subdivides) {
                const VertexIndex ab = middle(a, b), bc = middle(b, c), ca = middle(c, a);
                triangles.insert(triangles.end(), {{a, ab, ca}, {b, bc, ab}, {c, ca, bc}, {ab, bc, ca}});
            } else {
                triangles.push_back({a, b, c});
            }
            for (const auto& [from, to] : {Edge{a, b}, Edge{b, c}, Edge{c, a}}) {
                if (!isBorder(from, to)) continue;
                addHemTriangles(static_cast<VertexIndex>(layout.corners.size() + splitEdges_.size() +
                                                         hems_.size() * 3 * hemSides),
                                triangles);
                hems_.push_back({from, middle(from, to), to});
            }
        }
        batches.push_back({batch.material, first, static_cast<std::uint32_t>(triangles.size()) - first});
    }
}

void FabricDetail::refine(std::vector<DrawnVertex>& vertices, const MeshLayout& layout,
                          std::span<const Vec3f> positions, float thickness, float clearance) const {
    const std::vector<std::array<float, 2>> openness = opennessOf(layout, positions);
    for (std::size_t k = 0; k < layout.corners.size(); ++k)
        vertices[k].openness = openness[layout.corners[k].vertex];

    // The middle of the cubic that meets both ends' tangent planes, as in PN triangles (Vlachos et al. 2001).
    for (const auto& [first, second] : splitEdges_) {
        const DrawnVertex a = vertices[first], b = vertices[second];
        const Vec3f along = b.position - a.position, bulge = (b.shape.normal * dot(along, b.shape.normal) -
                                                              a.shape.normal * dot(along, a.shape.normal)) /
                                                             8;
        vertices.push_back(halfway(a, b));
        vertices.back().position += limited(bulge, clearance / 2);
    }

    std::map<VertexIndex, Vec3f> tangents;
    for (const auto& [from, middle, to] : hems_) {
        for (const VertexIndex end : {from, to})
            tangents[layout.corners[end].vertex] +=
                normalized(vertices[to].position - vertices[from].position);
    }
    for (const auto& [from, middle, to] : hems_) {
        // Both sides of a seam must stay together, so a border curves by its own course and not by its
        // normals.
        const Vec3f start = normalized(tangents[layout.corners[from].vertex]),
                    end = normalized(tangents[layout.corners[to].vertex]),
                    along = vertices[to].position - vertices[from].position;
        const bool isSmooth = std::min(dot(start, normalized(along)), dot(end, normalized(along))) > 0.8F;
        vertices[middle].position =
            vertices[from].position + along / 2 +
            (isSmooth ? limited((start - end) * (length(along) / 8), clearance / 2) : Vec3f{});
        for (const auto& [centre, tangent] :
             {std::pair(vertices[from], start), std::pair(vertices[middle], along),
              std::pair(vertices[to], end)}) {
            const Vec3f up = centre.shape.normal, out = normalized(cross(tangent, up));
            for (const Vec3f& side : {up, out, -up, -out}) {
                const float seen = side == -up ? centre.openness[1] : centre.openness[0];
                vertices.push_back({centre.position + side * (thickness / 2),
                                    {side},
                                    centre.color,
                                    centre.uv,
                                    {seen, seen}});
            }
        }
    }
}

}  // namespace kinetake
