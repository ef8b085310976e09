#pragma once

#include "model/sim/solver.h"

namespace kinetake {

/// The one solver of this family. A scene always has it, since an emitter may be added while it runs.
Result<Solvers> makeParticleSolver(const SolverSetup& setup);

}  // namespace kinetake
