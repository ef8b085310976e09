#pragma once

#include "model/solvers/smoke/lattice.h"

namespace kinetake::smoke {

/// Fills the ghosts that stencils and interpolation read. Air slips along closed walls and leaves open ones
/// freely; where it enters, it comes with the wind's velocity.
void fillVelocityGhosts(const Lattice& lattice, FaceFields& velocity, Vec3 wind);

struct AdvectionStep {
    double cellsPerVelocity;  ///< The step's seconds over the cell size.
    double damping = 1;       ///< The result is multiplied by it.
    Vec3 wind;
};

/// Carries the velocity along itself by MacCormack's method (Selle, Fedkiw, Kim, Liu and Rossignac 2008),
/// which is of second order, and stable since it is clamped to the values that it interpolates.
/// It needs the ghosts of `velocity` filled, and writes only the free faces of `result`.
void advectVelocity(const Lattice& lattice, const FaceFields& velocity, const AdvectionStep& step,
                    Scratch& scratch, FaceFields& result);

}  // namespace kinetake::smoke
