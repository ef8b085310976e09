#pragma once

#include "model/sim/solver.h"

namespace kinetake {

/// One solver for each star system of the scene.
Result<Solvers> makeOrbitsSolvers(const SolverSetup& setup);

}  // namespace kinetake
