#include "model/catalog/catalog.h"
#include "model/sim/world_module.h"
#include "model/solvers/cloth/cloth_module.h"
#include "model/solvers/orbits/orbits_module.h"
#include "model/solvers/particles/particles_module.h"
#include "model/solvers/rigid/rigid_module.h"
#include "model/solvers/smoke/smoke_module.h"

namespace kinetake {

const std::vector<Module>& modules() {
    // Solvers step in this order. Cloth advances the rigid bodies as it goes, and the rest see their paths.
    static const std::vector<Module> all{
        clothModule(),     rigidModule(), orbitsModule(),      smokeModule(),
        particlesModule(), worldModule(), instrumentsModule(),
    };
    return all;
}

}  // namespace kinetake
