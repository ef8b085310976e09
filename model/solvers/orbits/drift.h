#pragma once

#include <span>

#include "model/solvers/orbits/gravity.h"

namespace kinetake::orbits {

/// The kick of the leapfrog step that a drift belongs to.
struct Kicks {
    std::span<const Vec3> accelerations;  ///< Empty for none.
    double step = 0;
};

/// Moves the bodies along straight lines for this time, resolving each collision at its time of impact. A
/// time of 0 resolves only the present contacts. Returns the number of impacts.
/// An approach no faster than what the `kicks` add is a resting contact, which does not bounce.
///
/// An approach no faster than what the `kicks` add is a resting contact, which does not bounce.
std::size_t driftWithImpacts(Bodies& bodies, const Gravity& gravity, double time, const Kicks& kicks);

}  // namespace kinetake::orbits
