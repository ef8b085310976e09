#pragma once

#include "model/sim/module.h"

namespace kinetake {

/// Cloths, garments, grabs and pins. One solver moves every cloth of a scene, so that they collide with each
/// other.
Module clothModule();

}  // namespace kinetake
