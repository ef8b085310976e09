#pragma once

#include "model/sim/module.h"

namespace kinetake {

Module smokeModule();

}  // namespace kinetake
