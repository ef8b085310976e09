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

}  // namespace

Module clothModule() {
    return {"Cloth"_tr,
            {&clothType(), &grabType()},
            {{"strain", "Strain"_tr, ""},
             {"contact", "Contact pressure"_tr, "Pa"},
             {"energy", "Total energy"_tr, "J"},
             {"kinetic_energy", "Kinetic energy"_tr, "J"},
             {"peak_strain", "Peak strain"_tr, ""},
             {"contacts", "Contacts"_tr, ""},
             {"crushed", "Crushed vertices"_tr, ""}},
            makeClothSolvers};
}

}  // namespace kinetake
