#pragma once

#include "model/geometry/transform.h"

namespace kinetake {

/// The axis has length 1.
Transform rotationAbout(Vec3 axis, double degrees);

/// The angles about X, Y and Z, in degrees, that give this rotation and lie nearest to `near`.
Vec3 eulerAnglesOf(const Transform& rotation, Vec3 near);

}  // namespace kinetake
