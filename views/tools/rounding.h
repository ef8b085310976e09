#pragma once

#include "model/core/vec3.h"

namespace kinetake {

/// Rounded to a decimal place finer than `resolution`, so that a drag leaves short numbers in the scene.
double rounded(double value, double resolution);
Vec3 rounded(Vec3 value, double resolution);

}  // namespace kinetake
