#pragma once

#include <span>

#include "model/solvers/orbits/gravity.h"

namespace kinetake::orbits {

/// What forces add to the velocities in the step that a drift is part of.
struct Kicks {
    std::span<const Vec3> accelerations;  ///< Empty for none.
    double step = 0;
};

/// Moves the bodies along straight lines for this time, and handles every impact on the way at its own
/// instant. A time of 0 settles what touches now. Returns the number of impacts.
///
/// An approach no faster than what the `kicks` add is a resting contact, which does not bounce.
std::size_t driftWithImpacts(Bodies& bodies, const Gravity& gravity, double time, const Kicks& kicks);

}  // namespace kinetake::orbits
