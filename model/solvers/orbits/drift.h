#pragma once

#include <span>

#include "model/solvers/orbits/gravity.h"

namespace kinetake::orbits {

/// Moves the bodies along straight lines for this time, and handles every impact on the way at its own
/// instant. A time of 0 settles what touches now. Returns the number of impacts.
///
/// `accelerations` may be empty. With them, an approach no faster than one step's kick is a resting contact.
std::size_t driftWithImpacts(Bodies& bodies, const Gravity& gravity, double time,
                             std::span<const Vec3> accelerations);

}  // namespace kinetake::orbits
