#include "model/solvers/smoke/smoke_module.h"

#include "model/platform/memory.h"
#include "model/scene/traits.h"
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
    return object.type->has(Trait::MeshSource) ? bytesPerRigidTriangle * query.trianglesOf(object) : 0;
}

/// A path's own points and a text's size suit a box of one metre about the origin.
void fitIntoSmoke(Scene& scene, ObjectId added) {
    Object& child = *scene.find(added);
    const Object& box = *scene.parentOf(added);
    if (box.type != &smokeType()) return;
    const auto size = box.value<Vec3>("size"), centre = box.value<Vec3>("position");
    if (child.type == &smokeTargetType() && !child.isSet("mesh"))
        child.setValue("scale", Vec3{1, 1, 1} * (0.85 * std::min(size.x, 2 * size.y)));
    if (child.type != &smokePathType()) return;
    auto points = child.value<PointList>("points");
    for (Vec3& point : points) point = centre + componentProduct(point, size);
    child.setValue("points", points);
    const double radius = child.value<double>("radius") * smallestComponent(size);
    child.setValue("radius", child.type->find("radius")->nearestAllowed(radius));
}

}  // namespace

Module smokeModule() {
    return {
        .label = "Smoke"_tr,
        .types = {&smokeType(), &smokeSourceType(), &smokeTargetType(), &smokePathType(), &smokeStirType()},
        .quantities = {{"density", "Smoke density"_tr, ""},
                       {"coarse_velocity", "Air velocity"_tr, "m/s"},
                       {"velocity", "Air velocity"_tr, "m/s"},
                       {"color", "Smoke colour"_tr, ""},
                       {"flame", "Flame"_tr, ""},
                       {"temperature", "Temperature"_tr, "K"},
                       {"mass", "Mass of smoke"_tr, "m³"},
                       {"divergence", "Largest divergence"_tr, "1/s"},
                       {"inside_target", "Fraction of the smoke inside the target"_tr, ""},
                       {"target_covered", "Fraction of the target covered"_tr, ""},
                       {"air_speed", "Mean air speed"_tr, "m/s"},
                       {"pressure_iterations", "Pressure iterations"_tr, ""}},
        .makeSolvers = makeSmokeSolvers,
        .estimateMemory = estimateSmokeMemory,
        .presets = {Preset::named(
                        smokeSourceType(), "fire", "Fire"_tr,
                        {{"rate", 0.0}, {"fuel", 8.0}, {"turbulence", 0.4}, {"position", Vec3{0, -0.35, 0}}}),
                    Preset::plain(smokeSourceType(), {{"turbulence", 0.25}}),
                    Preset::named(smokeTargetType(), "text", "Text target"_tr,
                                  {{"shape", std::string("text")}, {"text", std::string("Hi")}})},
        .adaptAdded = fitIntoSmoke};
}

}  // namespace kinetake
