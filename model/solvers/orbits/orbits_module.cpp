#include "model/solvers/orbits/orbits_module.h"

#include "model/solvers/orbits/orbits_solver.h"
#include "model/solvers/orbits/orbits_types.h"

namespace kinetake {

Module orbitsModule() {
    return {"Orbits"_tr,
            {&orbitsType(), &bodyType(), &lateBodyType(), &clusterType()},
            {{"mass", "Mass"_tr, ""},
             {"radius", "Radius"_tr, ""},
             {"energy", "Total energy"_tr, ""},
             {"kinetic_energy", "Kinetic energy"_tr, ""},
             {"energy_error", "Energy error"_tr, ""},
             {"momentum_error", "Momentum error"_tr, ""},
             {"angular_momentum_error", "Angular momentum error"_tr, ""},
             {"bodies", "Bodies"_tr, ""},
             {"impacts", "Impacts"_tr, ""}},
            makeOrbitsSolvers};
}

}  // namespace kinetake
