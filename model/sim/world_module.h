#pragma once

#include "model/sim/module.h"

namespace kinetake {

/// The types that need no solver: colliders, winds, liquids, repellers, holds, key controls and cameras.
Module worldModule();
/// Rulers, protractors and notes.
Module instrumentsModule();

}  // namespace kinetake
