#pragma once

#include "model/sim/solver.h"

namespace kinetake {

Module orbitsModule();

}  // namespace kinetake
