#pragma once

#include "model/sim/solver.h"

namespace kinetake::rigid {

/// One solver for all rigid bodies, joints and springs; none if there are no bodies.
Result<Solvers> makeRigidSolver(const SolverSetup& setup);

}  // namespace kinetake::rigid
