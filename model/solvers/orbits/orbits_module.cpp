#include "model/solvers/orbits/orbits_module.h"

#include "model/solvers/orbits/orbit_quantities.h"
#include "model/solvers/orbits/orbits_solver.h"
#include "model/solvers/orbits/orbits_types.h"

namespace kinetake {
namespace {

double estimateOrbitsMemory(const Object& object, const MemoryQuery& query) {
    constexpr double mostRowsOfOneTable = 2e6;
    if (object.type == &clusterType()) return bytesPerPoint * object.value<double>("count");
    if (object.type != &orbitsType() || !object.isSet("table")) return 0;
    const auto text = query.assets.text(object.value<std::string>("table"));
    const double rows = text ? static_cast<double>(std::ranges::count(**text, '\n')) : 0;
    return bytesPerPoint * std::min(rows, mostRowsOfOneTable);
}

/// The adaptive integrator would follow every close pair of a crowd, and its trails would hide it.
void suitSystemToCluster(Scene& scene, ObjectId added) {
    const Object& cluster = *scene.find(added);
    if (cluster.type != &clusterType()) return;
    Object& system = *scene.find(scene.parentOf(added)->id);
    const auto suggest = [&](const char* property, Value value) {
        if (!system.isSet(property)) system.setValue(property, std::move(value));
    };
    constexpr double stepsPerSecond = 120, softeningsAcross = 50;
    suggest("integrator", std::string("leapfrog"));
    suggest("step", std::max(system.value<double>("time_scale") / stepsPerSecond, 1e-9));
    suggest("softening", cluster.value<double>("size") / softeningsAcross);
    suggest("trail", std::string("none"));
}

}  // namespace

Module orbitsModule() {
    return {.label = "Orbits"_tr,
            .types = {&orbitsType(), &bodyType(), &lateBodyType(), &clusterType(), &burnType()},
            .quantities = {{"mass", "Mass"_tr, "M"},
                           {"radius", "Radius"_tr, "L"},
                           {"energy", "Total energy"_tr, "M·L²/T²"},
                           {"kinetic_energy", "Kinetic energy"_tr, "M·L²/T²"},
                           {"orbit_radius", "Distance from its primary"_tr, "L"},
                           {"semi_major_axis", "Semi-major axis"_tr, "L"},
                           {"eccentricity", "Eccentricity"_tr, ""},
                           {"pericentre", "Pericentre"_tr, "L"},
                           {"period", "Period"_tr, "T"},
                           {"inclination", "Inclination"_tr, "°"},
                           {"ascending_node", "Ascending node"_tr, "°"},
                           {"pericentre_argument", "Argument of pericentre"_tr, "°"},
                           {"orbital_energy", "Specific orbital energy"_tr, "L²/T²"},
                           {"energy_error", "Energy error"_tr, ""},
                           {"momentum_error", "Momentum error"_tr, ""},
                           {"angular_momentum_error", "Angular momentum error"_tr, ""},
                           {"bodies", "Bodies"_tr, ""},
                           {"impacts", "Impacts"_tr, ""}},
            .makeSolvers = makeOrbitsSolvers,
            .estimateMemory = estimateOrbitsMemory,
            .adaptAdded = suitSystemToCluster,
            .derived = orbits::orbitalElements(),
            .ownUnit = orbits::unitInSystem,
            .timeScale = [](const Object& system, double time) {
                return system.value<double>("time_scale", time);
            }};
}

}  // namespace kinetake
