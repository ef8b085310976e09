#include "model/solvers/cloth/cloth_module.h"

#include "model/pattern/pattern_mesh.h"
#include "model/pattern/pattern_objects.h"
#include "model/solvers/cloth/drafting/pattern_edits.h"
#include "model/solvers/cloth/fit.h"
#include "model/solvers/cloth/garment_types.h"
#include "model/solvers/cloth/setup/assembler.h"
#include "model/solvers/cloth/sewing/sewing_solver.h"

namespace kinetake {
namespace {

Result<Solvers> makeClothSolvers(const SolverSetup& setup) {
    using namespace cloth;
    Solvers solvers;
    if (simulatedCloths(setup.scene).empty()) return solvers;
    KT_ASSIGN(Assembly assembly, assemble(setup));
    if (std::ranges::any_of(assembly.cloths, &Cloth::fit)) {
        KT_ASSIGN(assembly, fitted(std::move(assembly), setup));
    }
    if (std::ranges::any_of(assembly.cloths, &Cloth::isSewn)) {
        KT_ASSIGN(solvers.emplace_back(), SewingSolver::create(std::move(assembly), setup));
        return solvers;
    }
    KT_ASSIGN(auto solver, ClothSolver::fromAssembly(std::make_unique<const Assembly>(std::move(assembly)),
                                                     setup.world.settings().fps, setup.scene, setup.world));
    solver->untangler().warnOfStart(setup.warnings);
    solvers.push_back(std::move(solver));
    return solvers;
}

double estimateClothMemory(const Object& object, const MemoryQuery& query) {
    // Peak bytes while recording, rounded up from a run of 100,000 triangles.
    constexpr double bytesPerTriangle = 1200;
    if (object.type == &clothType()) return bytesPerTriangle * query.trianglesOf(object);
    const Result<Pattern> pattern = object.type == &garmentType() ? patternOf(object) : Pattern();
    if (!pattern || pattern->panels.empty()) return 0;
    // Two triangles for each vertex, in the solvers of two stages at once. Meshing refuses more than the
    // limit.
    return 4 * bytesPerTriangle *
           std::min<double>(estimateVertices(*pattern, object.value<double>("edge_length")),
                            pattern_limits::vertices);
}

std::vector<Preset> clothPresets() {
    const auto sheet = [](const char* name, Phrase label, std::string mesh, const char* part) {
        return Preset::named(clothType(), name, label, {{"mesh", std::move(mesh)}, {"part", Names{part}}});
    };
    return {sheet("sheet", "Flat sheet"_tr, "example:meshes/tablecloth.obj", "cloth"),
            sheet("flag", "Upright sheet"_tr, "example:meshes/flag.obj", "flag")};
}

/// Gives each part of a pattern a shape that can be simulated at once.
void adaptPatternPart(Scene& scene, ObjectId id) {
    const auto rectangle = [](Vec3 centre, double x, double y) {
        return PointList{centre + Vec3{-x, -y, 0}, centre + Vec3{x, -y, 0}, centre + Vec3{x, y, 0},
                         centre + Vec3{-x, y, 0}};
    };
    Object& added = *scene.find(id);
    Object& parent = *scene.find(scene.parentOf(id)->id);
    for (Object* panel : {&added, &parent}) {
        if (panel->type != &panelType() || panel->isSet("outline")) continue;
        panel->setValue("outline", rectangle({}, 0.2, 0.3));
        panel->setValue("position", panel->value<Vec3>("position") + Vec3{0, 1.1, 0.6});
    }
    if (added.type == &holeType() || added.type == &foldLineType()) {
        const Aabb bounds = Aabb::of(parent.value<PointList>("outline"));
        const Vec3 across{bounds.size().x / 2, 0, 0};
        if (added.type == &holeType())
            added.setValue("outline", rectangle(bounds.centre(), bounds.size().x / 10, bounds.size().y / 10));
        if (added.type == &foldLineType())
            added.setValue("points", PointList{bounds.centre() - across, bounds.centre() + across});
    }
    if (added.type != &seamType()) return;
    for (const std::string side : {"a", "b"}) {
        const Object& panel = *scene.findByName(added.value<std::string>(side));
        std::uint32_t edge = 0;
        while (drafting::seamAt(scene, panel, edge)) ++edge;
        added.setValue(side + "_edges", Indices{edge});
    }
}

}  // namespace

Module clothModule() {
    return {.label = "Cloth"_tr,
            .types = {&clothType(), &fabricZoneType(), &grabType(), &pinType(), &garmentType(), &panelType(),
                      &seamType(), &holeType(), &foldLineType()},
            .quantities = {{"strain", "Strain"_tr, ""},
                           {"contact", "Contact pressure"_tr, "Pa"},
                           {"clearance", "Clearance"_tr, "m"},
                           {"crossing", "Crossing"_tr, ""},
                           {"energy", "Total energy"_tr, "J"},
                           {"kinetic_energy", "Kinetic energy"_tr, "J"},
                           {"peak_strain", "Peak strain"_tr, ""},
                           {"contacts", "Contacts"_tr, ""},
                           {"crushed", "Crushed vertices"_tr, ""},
                           {"crossings", "Crossings"_tr, ""},
                           {"open_stitches", "Open stitches"_tr, ""}},
            .makeSolvers = makeClothSolvers,
            .estimateMemory = estimateClothMemory,
            .presets = clothPresets(),
            .adaptAdded = adaptPatternPart};
}

}  // namespace kinetake
