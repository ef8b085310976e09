#pragma once

#include "model/sim/repeller.h"
#include "model/solvers/smoke/density.h"
#include "model/solvers/smoke/smoke_types.h"

// What stirs, paths and repellers do to the cells near them, between two times.

namespace kinetake::smoke {

/// Drags the air along the stir's displacement.
void stir(const Domain& domain, const SmokeStirSettings& stirrer, double from, double to,
          FaceFields& velocity);

/// Blends the velocity in these cells toward their targets by `fraction`.
void blendVelocity(const std::vector<VelocityTarget>& cells, double fraction, FaceFields& velocity);

/// A repeller's force is that on a kilogram, for smoke of density 1.
void repel(const Domain& domain, const Repulsion& repulsion, const Density& density, double seconds,
           FaceFields& velocity);

}  // namespace kinetake::smoke
