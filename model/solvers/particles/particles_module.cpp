#include "model/solvers/particles/particles_module.h"

namespace kinetake {

Module particlesModule() {
    return {"Particles"_tr};
}

}  // namespace kinetake
