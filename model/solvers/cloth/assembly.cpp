#include "model/solvers/cloth/assembly.h"

#include <numeric>

#include "model/core/union_find.h"
#include "model/geometry/weld.h"

namespace kinetake::cloth {
namespace {

/// A triangle lower than this fraction of its longest edge has no usable normal.
constexpr double flattestTriangle = 2e-3;
/// Floats resolve 0.06 mm this far from the origin, and contacts need finer.
constexpr double furthestStart = 1000;
constexpr double shortestEdge = 1e-7;
/// A stitch or a triangle's height under this (m) holds its two sides in touch.
constexpr double longestTie = 1e-4;

double longestRestEdge(const Assembly& assembly, const Triangle& triangle) {
    const Vec3 a = assembly.vertices[triangle[0]].rest, b = assembly.vertices[triangle[1]].rest,
               c = assembly.vertices[triangle[2]].rest;
    return std::max({length(b - a), length(c - b), length(a - c)});
}

class Assembler {
public:
    explicit Assembler(const SolverSetup& setup) : setup_(setup) {}

    Result<Assembly> run() {
        for (const Object* object : setup_.scene.objectsOfType(clothType())) KT_TRY(addCloth(*object));
        renumberByPartition();
        listEdges();
        listTies();
        labelComponents();
        double mass = 0;
        for (const Cloth& cloth : all_.cloths) mass += cloth.mass;
        all_.meanMass = mass / static_cast<double>(all_.vertices.size());
        return std::move(all_);
    }

private:
    Status addCloth(const Object& object) {
        const auto settings = object.settings<ClothSettings>();
        Result<Mesh> mesh = loadMesh(setup_.assets, settings);
        if (!mesh) return mesh.error().in(object);
        Cloth& cloth = all_.cloths.emplace_back(
            Cloth{object.id, object.name, settings.fabric(), settings.selfCollision, settings.quality,
                  std::make_shared<const Mesh>(*std::move(mesh)), settings.transformAt(0)});
        cloth.statesDamping = settings.damping.has_value();
        cloth.untangle = settings.untangle;
        cloth.fit = settings.fit;
        cloth.hasStartShape = !settings.startShape.empty();
        const std::size_t firstVertex = all_.vertices.size();
        KT_TRY(addVertices(cloth, settings));
        KT_TRY(addTriangles(cloth));
        clampMasses(cloth, std::span(all_.vertices).subspan(firstVertex));
        return addPinsAndStitches(cloth, settings);
    }

    Status addVertices(Cloth& cloth, const ClothSettings& settings) {
        std::vector<Vec3> rest = cloth.mesh->vertices;
        if (!settings.startShape.empty() && settings.startShape.size() != rest.size()) {
            return badInput("it has %1 points, but the mesh has %2 vertices"_tr, settings.startShape.size(),
                            rest.size())
                .in(cloth, "start_shape");
        }
        for (Vec3& point : rest) point = cloth.transform.point(point);
        std::vector<VertexIndex> representative(rest.size());
        std::iota(representative.begin(), representative.end(), 0);
        if (settings.weld > 0) representative = weldRepresentatives(rest, settings.weld);

        for (std::size_t v = 0; v < rest.size(); ++v) {
            if (representative[v] != v) {
                cloth.vertexOf.push_back(cloth.vertexOf[representative[v]]);
                continue;
            }
            const Vec3 start =
                settings.startShape.empty() ? rest[v] : cloth.transform.point(settings.startShape[v]);
            if (!(std::max(length(start), length(rest[v])) <= furthestStart)) {
                return badInput(
                           "vertex %1 is more than %2 m from the origin; check the units, scale and position"_tr,
                           v, furthestStart)
                    .in(cloth);
            }
            cloth.vertexOf.push_back(static_cast<VertexIndex>(all_.vertices.size()));
            all_.vertices.push_back({rest[v], start, 0, static_cast<std::uint32_t>(all_.cloths.size() - 1)});
        }
        return {};
    }

    Status addTriangles(Cloth& cloth) {
        std::vector<Triangle> flat;
        std::vector<double> sides;
        for (Triangle triangle : cloth.mesh->triangles) {
            for (VertexIndex& vertex : triangle) vertex = cloth.vertexOf[vertex];
            const Vec3 a = all_.vertices[triangle[0]].rest, b = all_.vertices[triangle[1]].rest,
                       c = all_.vertices[triangle[2]].rest;
            const double area = length(cross(b - a, c - a)) / 2;
            if (!all_.hasArea(triangle)) {
                flat.push_back(triangle);
                continue;
            }
            all_.triangles.push_back(triangle);
            // The side of an equilateral triangle of this area.
            sides.push_back(std::sqrt(area * 4 / std::sqrt(3.0)));
            for (const VertexIndex vertex : triangle)
                all_.vertices[vertex].mass += cloth.fabric.arealDensity * area / 3;
        }
        if (sides.empty()) {
            return badInput("none of its triangles has an area; check the mesh, its scale and weld"_tr)
                .in(cloth);
        }
        const auto middle = sides.begin() + std::ssize(sides) / 2;
        std::ranges::nth_element(sides, middle);
        cloth.medianEdge = *middle;
        for (const Edge& ends : distinctEdges(flat)) {
            all_.ties.push_back(ends);
            all_.stitches.push_back(
                {ends, length(all_.vertices[ends[0]].rest - all_.vertices[ends[1]].rest)});
        }
        if (!flat.empty()) {
            setup_.warnings.push_back(
                {cloth.id,
                 Message("%1: %2 triangles have no area, so they only tie their corners together"_tr,
                         cloth.name, flat.size())});
        }
        return {};
    }

    /// Gives the corners of slivers and of flat triangles enough mass not to be flung about.
    static void clampMasses(Cloth& cloth, std::span<ClothVertex> vertices) {
        const double typical =
            cloth.fabric.arealDensity * cloth.medianEdge * cloth.medianEdge * std::sqrt(0.75);
        for (ClothVertex& vertex : vertices) {
            vertex.mass = vertex.mass > 0 ? std::max(vertex.mass, 0.05 * typical) : 0.25 * typical;
            cloth.mass += vertex.mass;
        }
    }

    Status addPinsAndStitches(const Cloth& cloth, const ClothSettings& settings) {
        const auto pins = cloth.verticesOf(settings.pins), stitched = cloth.verticesOf(settings.stitches);
        if (!pins) return pins.error().in(cloth, "pins");
        if (!stitched) return stitched.error().in(cloth, "stitches");
        for (const VertexIndex pin : *pins) all_.vertices[pin].pinned = true;
        for (std::size_t k = 0; k < stitched->size(); k += 2) {
            const VertexIndex a = (*stitched)[k], b = (*stitched)[k + 1];
            if (a != b)
                all_.stitches.push_back({{a, b}, length(all_.vertices[a].start - all_.vertices[b].start)});
        }
        return {};
    }

    void renumberByPartition() {
        std::vector<Vec3> starts(all_.vertices.size());
        std::ranges::transform(all_.vertices, starts.begin(), &ClothVertex::start);
        std::vector<VertexIndex> number(starts.size());
        std::vector<ClothVertex> ordered;
        for (const VertexIndex old : Partitions::order(starts)) {
            number[old] = static_cast<VertexIndex>(ordered.size());
            ordered.push_back(all_.vertices[old]);
        }
        all_.vertices = std::move(ordered);
        all_.partitions = Partitions(all_.vertices.size());

        const auto renumber = [&](auto& vertices) {
            for (VertexIndex& vertex : vertices) vertex = number[vertex];
        };
        for (Cloth& cloth : all_.cloths) renumber(cloth.vertexOf);
        for (Triangle& triangle : all_.triangles) renumber(triangle);
        for (Link& stitch : all_.stitches) renumber(stitch.ends);
        for (Edge& tie : all_.ties) renumber(tie);
        std::ranges::stable_sort(all_.triangles, {}, [](const Triangle& t) {
            return std::min({t[0], t[1], t[2]});
        });
    }

    void listEdges() {
        all_.firstEdge.assign(all_.vertices.size() + 1, 0);
        for (const Edge& ends : distinctEdges(all_.triangles)) {
            all_.edges.push_back({ends, length(all_.vertices[ends[0]].rest - all_.vertices[ends[1]].rest)});
            for (const VertexIndex vertex : ends) ++all_.firstEdge[vertex];
        }
        std::partial_sum(all_.firstEdge.begin(), all_.firstEdge.end(), all_.firstEdge.begin());
        all_.edgesByVertex.resize(2 * all_.edges.size());
        for (std::uint32_t edge = 0; edge < all_.edges.size(); ++edge) {
            for (const VertexIndex vertex : all_.edges[edge].ends)
                all_.edgesByVertex[--all_.firstEdge[vertex]] = edge;
        }
    }

    void listTies() {
        std::vector<Triangle> low;
        std::ranges::copy_if(all_.triangles, std::back_inserter(low),
                             [&](const Triangle& t) { return all_.restHeightOf(t) < longestTie; });
        std::ranges::copy(distinctEdges(low), std::back_inserter(all_.ties));
        for (const Link& stitch : all_.stitches) {
            if (stitch.length < longestTie) all_.ties.push_back(stitch.ends);
        }
        for (Edge& tie : all_.ties) std::ranges::sort(tie);
        std::ranges::sort(all_.ties);
    }

    void labelComponents() {
        UnionFind components(all_.vertices.size());
        for (const Link& edge : all_.edges) components.unite(edge.ends[0], edge.ends[1]);
        for (VertexIndex v = 0; v < all_.vertices.size(); ++v)
            all_.vertices[v].component = components.find(v);
    }

    const SolverSetup& setup_;
    Assembly all_;
};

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

double Assembly::restHeightOf(const Triangle& triangle) const {
    const Vec3 corner = vertices[triangle[0]].rest;
    return length(cross(vertices[triangle[1]].rest - corner, vertices[triangle[2]].rest - corner)) /
           longestRestEdge(*this, triangle);
}

bool Assembly::hasArea(const Triangle& triangle) const {
    const double longest = longestRestEdge(*this, triangle);
    return longest >= shortestEdge && restHeightOf(triangle) >= flattestTriangle * longest;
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
    for (auto& [ends, restLength] : edges)
        restLength = length(vertices[ends[0]].rest - vertices[ends[1]].rest);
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

Result<Assembly> assemble(const SolverSetup& setup) {
    return Assembler(setup).run();
}

}  // namespace kinetake::cloth
