#pragma once

#include "model/core/random.h"
#include "model/solvers/orbits/bodies.h"
#include "model/solvers/orbits/orbits_types.h"

namespace kinetake::orbits {

/// Appends a cluster's bodies from the inside out, with the next ids, in balance under the system's gravity.
void appendCluster(Bodies& bodies, const ClusterSettings& cluster, const OrbitsSettings& system,
                   Random random);

}  // namespace kinetake::orbits
