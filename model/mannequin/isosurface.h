#pragma once

#include "model/geometry/mesh.h"

namespace kinetake::figure {

/// Roughly the distance to a surface, negative inside, and symmetric about x = 0.
using SymmetricField = double (*)(Vec3);

/// The half of the surface that has x ≥ 0, by surface nets (Gibson 1998). Its border has x = 0 exactly.
/// The surface lies between `low` and `high`, and has no gap or part thinner than a cell.
Mesh extractHalf(SymmetricField field, Vec3 low, Vec3 high, double cell);

/// The half and its mirror image as one surface. The half's vertices come first.
Mesh joinedWithMirrorImage(Mesh half);

}  // namespace kinetake::figure
