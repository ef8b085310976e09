#pragma once

#include "views/render/core/shot.h"

namespace kinetake {

inline constexpr std::array<Vec3, 3> axisColors{{{0.93, 0.33, 0.36}, {0.47, 0.78, 0.29}, {0.31, 0.56, 0.97}}};

/// The side of the grid's small squares: a power of ten that suits the camera's distance.
double gridSpacing(const Camera& camera);

/// The axis that the grid is square to.
std::size_t gridNormalOf(const Shot& shot);

/// Lines that fade with distance, on the ground or, in a flat scene or a square-on view, behind everything.
DebugDraw groundGrid(const Shot& shot);

}  // namespace kinetake
