#pragma once

#include "model/solvers/rigid/body.h"
#include "model/solvers/rigid/narrow_phase.h"

namespace kinetake::rigid {

/// What the constraint solver needs of one point of contact.
struct Contact : ContactPoint {
    std::size_t a = 0, b = theWorld;  ///< Places in the list of bodies.
    Vec3 surfaceVelocity;             ///< Of the second side, if that is no body.
    double friction = 0, restitution = 0;
};

}  // namespace kinetake::rigid
