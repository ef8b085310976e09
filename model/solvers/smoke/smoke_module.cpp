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

/// The grids have a check of their own, whose message names the resolution that is to blame.
double estimateSmokeMemory(const Object& object, const MemoryQuery& query) {
    return object.type == &smokeTargetType() ? bytesPerRigidTriangle * query.trianglesOf(object) : 0;
}

/// A path's own points suit a box of one metre about the origin.
void fitPathIntoSmoke(Scene& scene, ObjectId added) {
    Object& path = *scene.find(added);
    if (path.type != &smokePathType()) return;
    const Object& box = *scene.parentOf(added);
    const auto size = box.value<Vec3>("size"), centre = box.value<Vec3>("position");
    auto points = path.value<PointList>("points");
    for (Vec3& point : points) point = centre + componentProduct(point, size);
    path.setValue("points", points);
    const double radius = path.value<double>("radius") * smallestComponent(size);
    path.setValue("radius", path.type->find("radius")->nearestAllowed(radius));
}

}  // namespace

Module smokeModule() {
    return {
        .label = "Smoke"_tr,
        .types = {&smokeType(), &smokeSourceType(), &smokeTargetType(), &smokePathType(), &smokeStirType()},
        .quantities = {{"density", "Smoke density"_tr, ""},
                       {"coarse_velocity", "Air velocity"_tr, "m/s"},
                       {"mass", "Mass of smoke"_tr, "m³"},
                       {"divergence", "Largest divergence"_tr, "1/s"},
                       {"inside_target", "Fraction of the smoke inside the target"_tr, ""},
                       {"target_covered", "Fraction of the target covered"_tr, ""},
                       {"air_speed", "Mean air speed"_tr, "m/s"},
                       {"pressure_iterations", "Pressure iterations"_tr, ""}},
        .makeSolvers = makeSmokeSolvers,
        .estimateMemory = estimateSmokeMemory,
        .adaptAdded = fitPathIntoSmoke};
}

}  // namespace kinetake
