#include "model/solvers/orbits/orbits_module.h"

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

}  // namespace

Module orbitsModule() {
    return {.label = "Orbits"_tr,
            .types = {&orbitsType(), &bodyType(), &lateBodyType(), &clusterType()},
            .quantities = {{"mass", "Mass"_tr, ""},
                           {"radius", "Radius"_tr, ""},
                           {"energy", "Total energy"_tr, ""},
                           {"kinetic_energy", "Kinetic energy"_tr, ""},
                           {"energy_error", "Energy error"_tr, ""},
                           {"momentum_error", "Momentum error"_tr, ""},
                           {"angular_momentum_error", "Angular momentum error"_tr, ""},
                           {"bodies", "Bodies"_tr, ""},
                           {"impacts", "Impacts"_tr, ""}},
            .makeSolvers = makeOrbitsSolvers,
            .estimateMemory = estimateOrbitsMemory};
}

}  // namespace kinetake
