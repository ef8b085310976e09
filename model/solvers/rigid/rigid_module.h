#pragma once

#include "model/sim/module.h"

namespace kinetake {

/// Rigid bodies, joints and springs.
Module rigidModule();

}  // namespace kinetake
