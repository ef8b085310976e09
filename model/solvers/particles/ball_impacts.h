#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "model/solvers/particles/obstacles.h"

namespace kinetake {

/// The balls of one substep, by column.
struct BallColumns {
    std::vector<Motion> motions;
    std::vector<Bouncer> bouncers;
    std::vector<double> masses;
};

using BallPair = std::pair<std::uint32_t, std::uint32_t>;

/// The pairs whose paths come near each other, in rising order.
std::vector<BallPair> nearbyBalls(const BallColumns& balls);

/// Bounces the balls off each other and off the barriers, which have the last word.
void collideBalls(BallColumns& balls, const Barriers& barriers);

}  // namespace kinetake
