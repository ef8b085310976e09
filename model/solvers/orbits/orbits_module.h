#pragma once

#include "model/sim/module.h"

namespace kinetake {

Module orbitsModule();

}  // namespace kinetake
