#pragma once

#include "model/sim/solver.h"

namespace kinetake {

Module smokeModule();

}  // namespace kinetake
