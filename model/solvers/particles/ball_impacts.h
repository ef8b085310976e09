#pragma once

#include <optional>
#include <vector>

#include "model/solvers/particles/obstacles.h"

namespace kinetake {

/// The balls of one substep, by column.
struct BallColumns {
    std::vector<Motion> motions;
    std::vector<Bouncer> bouncers;
    std::vector<double> masses;
};

/// Bounces the balls off each other and off the barriers, which have the last word. If too many are in one
/// place it changes nothing, and returns one of those.
std::optional<std::size_t> collideBalls(BallColumns& balls, const Barriers& barriers);

}  // namespace kinetake
