#include "model/solvers/cloth/cloth_module.h"

#include "model/solvers/cloth/cloth_solver.h"

namespace kinetake {
namespace {

Result<Solvers> makeClothSolvers(const SolverSetup& setup) {
    Solvers solvers;
    if (!setup.scene.objectsOfType(clothType()).empty()) {
        KT_ASSIGN(solvers.emplace_back(), cloth::ClothSolver::create(setup));
    }
    return solvers;
}

double estimateClothMemory(const Object& object, const MemoryQuery& query) {
    // Peak bytes while recording, rounded up from a run of 100,000 triangles.
    constexpr double bytesPerTriangle = 1200;
    return object.type == &clothType() ? bytesPerTriangle * query.trianglesOf(object) : 0;
}

std::vector<Preset> clothPresets() {
    const auto sheet = [](const char* name, Phrase label, std::string mesh, const char* part) {
        return Preset::named(clothType(), name, label, {{"mesh", std::move(mesh)}, {"part", Names{part}}});
    };
    return {sheet("sheet", "Flat sheet"_tr, "example:meshes/tablecloth.obj", "cloth"),
            sheet("flag", "Upright sheet"_tr, "example:meshes/flag.obj", "flag")};
}

}  // namespace

Module clothModule() {
    return {.label = "Cloth"_tr,
            .types = {&clothType(), &grabType()},
            .quantities = {{"strain", "Strain"_tr, ""},
                           {"contact", "Contact pressure"_tr, "Pa"},
                           {"clearance", "Clearance"_tr, "m"},
                           {"crossing", "Crossing"_tr, ""},
                           {"energy", "Total energy"_tr, "J"},
                           {"kinetic_energy", "Kinetic energy"_tr, "J"},
                           {"peak_strain", "Peak strain"_tr, ""},
                           {"contacts", "Contacts"_tr, ""},
                           {"crushed", "Crushed vertices"_tr, ""},
                           {"crossings", "Crossings"_tr, ""}},
            .makeSolvers = makeClothSolvers,
            .estimateMemory = estimateClothMemory,
            .presets = clothPresets()};
}

}  // namespace kinetake
