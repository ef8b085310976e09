#pragma once

#include "model/solvers/cloth/assembly.h"

namespace kinetake::cloth {

/// The cloths, and the garments that have any panel.
std::vector<const Object*> simulatedCloths(const Scene& scene);

/// With every seam still open.
Result<Assembly> assemble(const SolverSetup& setup);

}  // namespace kinetake::cloth
