#pragma once

#include "model/sim/module.h"

namespace kinetake {

Module particlesModule();

}  // namespace kinetake
