#include <map>

#include "model/core/units.h"
#include "model/pattern/drape_transfer.h"
#include "model/pattern/pattern_objects.h"
#include "model/solvers/cloth/garment_types.h"
#include "model/solvers/cloth/setup/cloth_source.h"
#include "model/solvers/cloth/sewing/planner.h"

namespace kinetake::cloth {
namespace {

void addFaces(const PatternMesh& mesh, const PatternMesh::Piece& piece, std::uint32_t fabric,
              const std::map<Edge, double>& folds, ClothSource& source) {
    const double grain = source.fabrics[fabric].grain * radiansPerDegree;
    for (const Triangle& triangle : mesh.trianglesOf(piece)) {
        source.faces.push_back({fabric, static_cast<std::uint32_t>(source.restShapes.size()),
                                Vec3{-std::sin(grain), std::cos(grain), 0}.as<float>()});
        RestShape& shape = source.restShapes.emplace_back(RestShape{.isFlat = true});
        for (std::size_t k = 0; k < 3; ++k) {
            shape.corners[k] = mesh.points[triangle[k]];
            const auto fold = folds.find(sortedEdge({triangle[(k + 1) % 3], triangle[(k + 2) % 3]}));
            if (fold != folds.end()) shape.folds[k] = static_cast<float>(fold->second * radiansPerDegree);
        }
    }
}

Status addPinsAndElastics(const Object& panel, const PatternMesh& mesh, const PatternMesh::Piece& piece,
                          ClothSource& source) {
    for (const char* property : {"pinned_edges", "elastic_edges"}) {
        for (const std::uint32_t edge : panel.value<Indices>(property)) {
            if (edge >= piece.edges.size())
                return badInput("the outline has no edge %1"_tr, edge).in(panel, property);
        }
    }
    const auto settings = panel.settings<PanelSettings>();
    for (const std::uint32_t edge : settings.pinnedEdges)
        std::ranges::copy(piece.edges[edge], std::back_inserter(source.pins));
    for (const std::uint32_t edge : settings.elasticEdges) {
        const Indices& vertices = piece.edges[edge];
        for (std::size_t k = 1; k < vertices.size(); ++k) {
            const double restLength =
                settings.elasticRatio * length(mesh.points[vertices[k]] - mesh.points[vertices[k - 1]]);
            if (restLength > 0)
                source.elastics.push_back(
                    {{vertices[k - 1], vertices[k]}, restLength, settings.elasticStiffness / restLength});
        }
    }
    return {};
}

/// Each panel is a material, whose name and look come from the scene.
Mesh publishedMesh(const PatternMesh& flat, std::vector<Vec3> positions) {
    Mesh mesh{.vertices = std::move(positions),
              .triangles = flat.triangles,
              .materials = std::vector<Material>(flat.pieces.size())};
    for (std::uint32_t panel = 0; panel < flat.pieces.size(); ++panel)
        mesh.triangleMaterials.resize(flat.pieces[panel].endTriangle, panel);
    for (const Triangle& triangle : flat.triangles) {
        for (const VertexIndex v : triangle)
            mesh.cornerUvs.push_back(
                {static_cast<float>(flat.points[v].x), static_cast<float>(flat.points[v].y)});
    }
    return mesh;
}

}  // namespace

Result<ClothSource> sourceOfGarment(const Object& object, const SolverSetup& setup, const Assembly& earlier) {
    const auto settings = object.settings<GarmentSettings>();
    KT_ASSIGN(const Pattern pattern, patternOf(object));
    const Result<PatternMesh> mesh = meshPattern(pattern, settings.edgeLength);
    if (!mesh) return mesh.error().in(object);
    std::map<Edge, double> folds;
    for (const auto& [edge, angle] : mesh->folds) folds[sortedEdge(edge)] = angle;

    ClothSource source(object, settings);
    // For its warning, which the panels that inherit the fabric do not repeat.
    source.addFabric(object, nullptr, setup.warnings);
    std::vector<PanelStart> starts;
    for (std::size_t k = 0; k < pattern.panels.size(); ++k) {
        const Object& panel = *std::ranges::find(object.children, pattern.panels[k].id, &Object::id);
        addFaces(*mesh, mesh->pieces[k], source.addFabric(panel, &object, setup.warnings), folds, source);
        KT_TRY(addPinsAndElastics(panel, *mesh, mesh->pieces[k], source));
        starts.push_back(
            {transferDrape(pattern.panels[k].drape, *mesh, mesh->pieces[k]), panel.isSet("pinned_edges")});
        const bool isDraped = !starts.back().draped.empty();
        source.cloth.isSewn |= isDraped || !pattern.seams.empty();
        source.cloth.startsFlat |= !isDraped;
    }
    PlannedSewing planned = planSewing(pattern, *mesh, starts, settings.edgeLength, setup.world, earlier);
    source.sewing = std::move(planned.plan);
    source.rest = source.start = planned.positions;
    source.cloth.mesh = std::make_shared<const Mesh>(publishedMesh(*mesh, std::move(planned.positions)));
    return source;
}

}  // namespace kinetake::cloth
