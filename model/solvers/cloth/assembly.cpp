#include "model/solvers/cloth/assembly.h"

#include <numeric>

#include "model/core/union_find.h"
#include "model/solvers/cloth/proxy_binding.h"

namespace kinetake::cloth {
namespace {

/// A triangle lower than this fraction of its longest edge has no usable normal.
constexpr double flattestTriangle = 2e-3;
constexpr double shortestEdge = 1e-7;

double longestEdgeOf(const TriangleCorners& c) {
    return std::max({length(c[1] - c[0]), length(c[2] - c[1]), length(c[0] - c[2])});
}

void renumberVertices(Assembly& all, std::span<const VertexIndex> number) {
    const auto renumber = [&](auto& vertices) {
        for (VertexIndex& vertex : vertices) vertex = number[vertex];
    };
    for (Cloth& cloth : all.cloths) renumber(cloth.vertexOf);
    for (Triangle& triangle : all.triangles) renumber(triangle);
    for (Link& stitch : all.stitches) renumber(stitch.ends);
    for (Elastic& elastic : all.elastics) renumber(elastic.ends);
    for (Edge& tie : all.ties) renumber(tie);
    for (Thread& thread : all.sewing.threads) renumber(thread.ends);
    for (SeamFloor& floor : all.sewing.floors) floor.vertex = number[floor.vertex];
}

void numberByPartition(Assembly& all) {
    std::vector<Vec3> starts(all.vertices.size());
    std::ranges::transform(all.vertices, starts.begin(), &ClothVertex::start);
    std::vector<VertexIndex> number(starts.size());
    std::vector<ClothVertex> ordered;
    for (const VertexIndex old : Partitions::order(starts)) {
        number[old] = static_cast<VertexIndex>(ordered.size());
        ordered.push_back(all.vertices[old]);
    }
    all.vertices = std::move(ordered);
    all.partitions = Partitions(all.vertices.size());
    renumberVertices(all, number);
}

/// By their lowest vertices. One that a seam has folded shut is dropped.
void sortTriangles(Assembly& all) {
    const std::vector<Triangle> triangles = std::exchange(all.triangles, {});
    const std::vector<Face> faces = std::exchange(all.faces, {});
    std::vector<std::uint32_t> order(triangles.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::uint32_t t) { return std::ranges::min(triangles[t]); });
    for (const std::uint32_t t : order) {
        if (const auto [a, b, c] = triangles[t]; a == b || b == c || c == a) continue;
        all.triangles.push_back(triangles[t]);
        all.faces.push_back(faces[t]);
    }
}

void listEdges(Assembly& all) {
    all.edges.clear();
    all.firstEdge.assign(all.vertices.size() + 1, 0);
    for (const Edge& ends : distinctEdges(all.triangles)) {
        all.edges.push_back({ends});
        for (const VertexIndex vertex : ends) ++all.firstEdge[vertex];
    }
    std::partial_sum(all.firstEdge.begin(), all.firstEdge.end(), all.firstEdge.begin());
    all.edgesByVertex.resize(2 * all.edges.size());
    for (std::uint32_t edge = 0; edge < all.edges.size(); ++edge) {
        for (const VertexIndex vertex : all.edges[edge].ends)
            all.edgesByVertex[--all.firstEdge[vertex]] = edge;
    }
    all.measureLinks([](VertexIndex) { return false; });
}

void listNeighbours(Assembly& all) {
    UnionFind sewn(all.vertices.size());
    for (const Thread& thread : all.sewing.threads) sewn.unite(thread.ends[0], thread.ends[1]);
    all.sewnAs.resize(all.vertices.size());
    for (VertexIndex v = 0; v < all.vertices.size(); ++v) all.sewnAs[v] = sewn.find(v);

    all.lowestHeights.assign(all.vertices.size(), std::numeric_limits<float>::max());
    std::vector<Triangle> low;
    for (std::size_t t = 0; t < all.triangles.size(); ++t) {
        const double height = leastHeightOf(all.restCornersOf(t));
        if (height < longestTie) low.push_back(all.triangles[t]);
        for (const VertexIndex v : all.triangles[t])
            all.lowestHeights[all.sewnAs[v]] =
                std::min(all.lowestHeights[all.sewnAs[v]], static_cast<float>(height));
    }
    for (VertexIndex v = 0; v < all.vertices.size(); ++v)
        all.lowestHeights[v] = all.lowestHeights[all.sewnAs[v]];

    std::ranges::copy(distinctEdges(low), std::back_inserter(all.ties));
    for (const Link& stitch : all.stitches) {
        if (stitch.length < longestTie) all.ties.push_back(stitch.ends);
    }
    for (Edge& tie : all.ties) std::ranges::sort(tie);
    std::ranges::sort(all.ties);
}

}  // namespace

std::vector<Edge> distinctEdges(std::span<const Triangle> triangles) {
    std::vector<std::uint64_t> keys;
    for (const Triangle& triangle : triangles) {
        for (std::size_t k = 0; k < 3; ++k) {
            const auto [a, b] = std::minmax(triangle[k], triangle[(k + 1) % 3]);
            if (a != b) keys.push_back(std::uint64_t{a} << 32 | b);
        }
    }
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    std::vector<Edge> edges(keys.size());
    std::ranges::transform(keys, edges.begin(), [](std::uint64_t key) {
        return Edge{static_cast<VertexIndex>(key >> 32), static_cast<VertexIndex>(key)};
    });
    return edges;
}

double leastHeightOf(const TriangleCorners& corners) {
    return length(cross(corners[1] - corners[0], corners[2] - corners[0])) / longestEdgeOf(corners);
}

bool hasArea(const TriangleCorners& corners) {
    const double longest = longestEdgeOf(corners);
    return longest >= shortestEdge && leastHeightOf(corners) >= flattestTriangle * longest;
}

void Assembly::finish() {
    numberByPartition(*this);
    sortTriangles(*this);
    listEdges(*this);
    listNeighbours(*this);
    UnionFind components(vertices.size());
    for (const Link& edge : edges) components.unite(edge.ends[0], edge.ends[1]);
    for (VertexIndex v = 0; v < vertices.size(); ++v) vertices[v].component = components.find(v);
    double mass = 0;
    for (const Cloth& cloth : cloths) mass += cloth.mass;
    meanMass = mass / static_cast<double>(vertices.size());
}

void Assembly::join(std::span<const std::uint8_t> threads) {
    UnionFind joined(vertices.size());
    for (std::size_t k = 0; k < threads.size(); ++k) {
        if (threads[k] != 0) joined.unite(sewing.threads[k].ends[0], sewing.threads[k].ends[1]);
    }
    std::vector<VertexIndex> number(vertices.size());
    std::vector<ClothVertex> merged;
    for (VertexIndex v = 0; v < vertices.size(); ++v) {
        const ClothVertex& vertex = vertices[v];
        // A root is the lowest of its set, so it comes first.
        if (joined.find(v) == v) {
            number[v] = static_cast<VertexIndex>(merged.size());
            merged.push_back(vertex);
            continue;
        }
        ClothVertex& kept = merged[number[v] = number[joined.find(v)]];
        kept.mass += vertex.mass;
        if (!kept.pinned)
            kept.start += (vertex.start - kept.start) * (vertex.pinned ? 1 : vertex.mass / kept.mass);
        kept.pinned |= vertex.pinned;
    }
    vertices = std::move(merged);
    renumberVertices(*this, number);
    finish();
}

TriangleCorners Assembly::cutCornersOf(std::size_t triangle) const {
    if (faces[triangle].shape != Face::noShape) return restShapes[faces[triangle].shape].corners;
    const auto& [a, b, c] = triangles[triangle];
    return {vertices[a].rest, vertices[b].rest, vertices[c].rest};
}

TriangleCorners Assembly::restCornersOf(std::size_t triangle) const {
    TriangleCorners corners = cutCornersOf(triangle);
    const Fabric& fabric = fabricOf(triangle);
    if (fabric.shrinkageWarp == 0 && fabric.shrinkageWeft == 0) return corners;
    const Vec3 warp = faces[triangle].warp.as<double>();
    for (Vec3& corner : std::span(corners).subspan(1)) {
        const Vec3 offset = corner - corners[0], along = warp * dot(offset, warp);
        corner -= along * fabric.shrinkageWarp + (offset - along) * fabric.shrinkageWeft;
    }
    return corners;
}

double Assembly::strainLimitOf(std::size_t triangle, std::size_t corner) const {
    const Fabric& fabric = fabricOf(triangle);
    if (fabric.isIsotropic()) return fabric.strainLimit;
    const TriangleCorners corners = cutCornersOf(triangle);
    const Vec3 edge = corners[(corner + 2) % 3] - corners[(corner + 1) % 3];
    return fabric.strainLimitAt(dot(normalized(edge), faces[triangle].warp.as<double>()));
}

std::uint32_t Assembly::edgeBetween(VertexIndex a, VertexIndex b) const {
    return *std::ranges::find(edgesAt(a), Edge{std::min(a, b), std::max(a, b)},
                              [&](std::uint32_t e) { return edges[e].ends; });
}

bool Assembly::areTied(std::span<const VertexIndex> some, std::span<const VertexIndex> others) const {
    if (ties.empty()) return false;
    for (const VertexIndex a : some) {
        for (const VertexIndex b : others) {
            if (std::ranges::binary_search(ties, Edge{std::min(a, b), std::max(a, b)})) return true;
        }
    }
    return false;
}

void Assembly::measureLinks(FunctionRef<bool(VertexIndex)> stitchesAt) {
    for (Link& edge : edges) edge.length = infinity;
    edgeStrainLimits.resize(edges.size());
    for (std::size_t t = 0; t < triangles.size(); ++t) {
        const TriangleCorners corners = restCornersOf(t);
        for (std::size_t k = 0; k < 3; ++k) {
            const std::size_t from = (k + 1) % 3, to = (k + 2) % 3,
                              edge = edgeBetween(triangles[t][from], triangles[t][to]);
            const double restLength = length(corners[from] - corners[to]);
            if (restLength >= edges[edge].length) continue;
            edges[edge].length = restLength;
            edgeStrainLimits[edge] = static_cast<float>(strainLimitOf(t, k));
        }
    }
    for (auto& [ends, restLength] : stitches) {
        if (stitchesAt(ends[0]) && restLength >= longestTie)
            restLength = length(vertices[ends[0]].start - vertices[ends[1]].start);
    }
}

Result<std::vector<VertexIndex>> Cloth::verticesOf(const Indices& numbers) const {
    std::vector<VertexIndex> vertices;
    for (const std::uint32_t number : numbers) {
        if (number >= vertexOf.size()) {
            return badInput("there is no vertex %1; the mesh has vertices 0 to %2"_tr, number,
                            vertexOf.size() - 1);
        }
        vertices.push_back(vertexOf[number]);
    }
    return vertices;
}

Result<std::vector<VertexIndex>> Assembly::verticesHeldBy(const Object& holder, const Scene& scene) const {
    const auto cloth =
        std::ranges::find(cloths, scene.findByName(holder.value<std::string>("target"))->id, &Cloth::id);
    if (cloth == cloths.end()) return std::vector<VertexIndex>();
    auto held = cloth->verticesOf(holder.value<Indices>("vertices"));
    if (!held) return held.error().in(holder, "vertices");
    return held;
}

std::vector<Vec3f> Cloth::meshPositions(std::span<const Float4> positions) const {
    if (proxy) return proxy->carry(positions, vertexOf);
    std::vector<Vec3f> own(vertexOf.size());
    for (std::size_t v = 0; v < own.size(); ++v) own[v] = positions[vertexOf[v]].xyz;
    return own;
}

}  // namespace kinetake::cloth
