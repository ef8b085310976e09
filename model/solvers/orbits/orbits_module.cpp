#include "model/solvers/orbits/orbits_module.h"

namespace kinetake {

Module orbitsModule() {
    return {"Orbits"_tr};
}

}  // namespace kinetake
