#pragma once

#include "model/solvers/cloth/assembly.h"

namespace kinetake::cloth {

/// Lets out the cloths that have `fit`: untangles them with time stopped, taking the result as their rest
/// shape again and again, until nothing crosses. A warning says by how much each has changed.
Result<Assembly> fitted(Assembly assembly, const SolverSetup& setup);

}  // namespace kinetake::cloth
