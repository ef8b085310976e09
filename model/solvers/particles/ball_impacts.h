#pragma once

#include <optional>
#include <vector>

#include "model/solvers/particles/obstacles.h"

namespace kinetake {

/// The balls of one substep, as a structure of arrays.
struct BallColumns {
    std::vector<SphereStep> motions;
    std::vector<ContactSphere> contactSpheres;
    std::vector<double> masses;
};

/// Resolves the balls' collisions with each other, and last with the obstacles. If there are too many
/// candidate pairs it changes nothing, and returns one of the crowded balls.
std::optional<std::size_t> collideBalls(BallColumns& balls, const Barriers& barriers);

}  // namespace kinetake
