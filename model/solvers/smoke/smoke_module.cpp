#include "model/solvers/smoke/smoke_module.h"

namespace kinetake {

Module smokeModule() {
    return {"Smoke"_tr};
}

}  // namespace kinetake
