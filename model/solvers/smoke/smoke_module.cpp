#include "model/solvers/smoke/smoke_module.h"

#include "model/platform/memory.h"
#include "model/solvers/smoke/smoke_solver.h"

namespace kinetake {
namespace {

Result<Solvers> makeSmokeSolvers(const SolverSetup& setup) {
    Solvers solvers;
    for (const Object* object : setup.scene.objectsOfType(smokeType())) {
        if (solvers.empty()) KT_TRY(smoke::checkMemory(setup.scene, usableMemory()));
        KT_ASSIGN(smoke::Setup read, smoke::Setup::read(*object, setup, nullptr));
        solvers.push_back(std::make_unique<smoke::SmokeSolver>(std::move(read)));
    }
    return solvers;
}

}  // namespace

Module smokeModule() {
    return {"Smoke"_tr,
            {&smokeType(), &smokeSourceType(), &smokeTargetType(), &smokePathType(), &smokeStirType()},
            {{"density", "Smoke density"_tr, ""},
             {"coarse_velocity", "Air velocity"_tr, "m/s"},
             {"mass", "Mass of smoke"_tr, "m³"},
             {"divergence", "Largest divergence"_tr, "1/s"},
             {"inside_target", "Share of the smoke inside the target"_tr, ""},
             {"target_covered", "Share of the target covered"_tr, ""},
             {"air_speed", "Mean air speed"_tr, "m/s"},
             {"pressure_iterations", "Pressure iterations"_tr, ""}},
            makeSmokeSolvers};
}

}  // namespace kinetake
