#include "model/catalog/catalog.h"
#include "model/sim/world_module.h"
#include "model/solvers/cloth/cloth_module.h"
#include "model/solvers/orbits/orbits_module.h"
#include "model/solvers/particles/particles_module.h"
#include "model/solvers/smoke/smoke_module.h"

namespace kinetake {

const std::vector<Module>& modules() {
    static const std::vector<Module> all{
        clothModule(), orbitsModule(), smokeModule(), particlesModule(), worldModule(),
    };
    return all;
}

}  // namespace kinetake
