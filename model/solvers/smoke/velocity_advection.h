#pragma once

#include "model/solvers/smoke/mac_grid.h"

namespace kinetake::smoke {

/// Fills the ghost cells that stencils and interpolation read. Closed walls are free-slip. Open ones have
/// free outflow, and inflow at the wind's velocity.
void fillVelocityGhosts(const MacGrid& grid, FaceFields& velocity, Vec3 wind);

struct AdvectionStep {
    double cellsPerVelocity;  ///< The step's seconds over the cell size.
    double damping = 1;       ///< The result is multiplied by it.
    Vec3 wind;
};

/// Semi-Lagrangian MacCormack self-advection (Selle, Fedkiw, Kim, Liu and Rossignac 2008): second order, and
/// stable since it is clamped to the values that it interpolates. It needs the ghost cells of `velocity`
/// filled, and writes only the free faces of `result`.
void advectVelocity(const MacGrid& grid, const FaceFields& velocity, const AdvectionStep& step,
                    Scratch& scratch, FaceFields& result);

}  // namespace kinetake::smoke
