#pragma once

#include "model/sim/solver.h"

namespace kinetake {

Module particlesModule();

}  // namespace kinetake
