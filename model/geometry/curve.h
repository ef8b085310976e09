#pragma once

#include <span>
#include <vector>

#include "model/core/vec3.h"

namespace kinetake {

/// A smooth curve through the points, as a polyline with `steps` segments from each to the next. It is a
/// centripetal Catmull–Rom spline, which makes no loop or cusp between points however they are spaced.
/// A curve that ends where it starts is smooth there too.
std::vector<Vec3> smoothCurveThrough(std::span<const Vec3> points, int steps);

}  // namespace kinetake
