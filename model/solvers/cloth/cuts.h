#pragma once

#include <vector>

#include "model/solvers/cloth/clearance.h"
#include "model/solvers/cloth/collision/pair_finder.h"

namespace kinetake::cloth {

/// For each body that has a cut in this interval, the rigid motion that best takes it from where it stands
/// to where it is at `time`. Nothing for the others.
std::vector<std::optional<Transform>> findJumps(const Bodies& bodies, double time, const Motion& motion);

/// Moves the cloth that a jumping body holds along with it, turning its velocities too. Cloth that touches
/// other cloth moves as one group. A group is held by its pins, or else by the collider that is nearest to
/// most of it.
void carryCloth(std::span<const std::optional<Transform>> jumps, const Assembly& assembly,
                const Bodies& bodies, const PairFinder& pairs, const Clearance& clearance, Motion& motion);

}  // namespace kinetake::cloth
