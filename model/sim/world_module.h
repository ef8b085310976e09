#pragma once

#include "model/sim/module.h"

namespace kinetake {

/// The types that need no solver: colliders, winds, repellers, key controls and cameras.
Module worldModule();

}  // namespace kinetake
