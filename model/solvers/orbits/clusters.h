#pragma once

#include "model/core/random.h"
#include "model/solvers/orbits/bodies.h"
#include "model/solvers/orbits/orbits_types.h"

namespace kinetake::orbits {

/// Appends a cluster's bodies from the centre outward, with the next ids, in equilibrium under the system's
/// gravity.
void appendCluster(Bodies& bodies, const ClusterSettings& cluster, const OrbitsSettings& system,
                   Random random);

}  // namespace kinetake::orbits
