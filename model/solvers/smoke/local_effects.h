#pragma once

#include "model/sim/repeller.h"
#include "model/solvers/smoke/obstacles.h"
#include "model/solvers/smoke/smoke_types.h"

// What sources, stirs, paths and repellers do to the cells near them, between two times.

namespace kinetake::smoke {

/// Adds `rate` to each cell by the fraction of it that the sphere covers. Solid cells get none.
void emit(const Domain& domain, const SmokeSourceSettings& source, double from, double to,
          const Obstacles& obstacles, Density& density);

/// Drags the air along the stir's displacement.
void stir(const Domain& domain, const SmokeStirSettings& stirrer, double from, double to,
          FaceFields& velocity);

/// Blends the velocity in these cells toward their targets by `fraction`.
void blendVelocity(const std::vector<VelocityTarget>& cells, double fraction, FaceFields& velocity);

/// A repeller's force is that on a kilogram, for smoke of density 1.
void repel(const Domain& domain, const Repulsion& repulsion, const Density& density, double seconds,
           FaceFields& velocity);

}  // namespace kinetake::smoke
