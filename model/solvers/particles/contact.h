#pragma once

#include "model/core/vec3.h"

namespace kinetake {

/// A surface that a sphere has run into, as the plane that touches it at the end of a step.
struct Contact {
    Vec3 normal;
    double depth = 0;  ///< How far the sphere reaches behind the plane.
    Vec3 velocity;     ///< Of the surface.
    double friction = 0;
    double fraction = 1;   ///< How far along its path the sphere met it; 1 if only its end overlaps.
    bool crossed = false;  ///< Its centre went through a thin surface.

    /// The earlier of two, or else the deeper, is dealt with first.
    bool precedes(const Contact& other) const {
        return fraction != other.fraction ? fraction < other.fraction : depth > other.depth;
    }
};

/// One step of a sphere under a constant acceleration.
struct Motion {
    Vec3 from;
    Vec3 to;
    Vec3 velocity;  ///< At the end.
    Vec3 acceleration;
    double seconds = 0;
};

/// What a sphere brings to a contact.
struct Bouncer {
    double radius = 0;
    double restitution = 0;
    double friction = 0;
};

/// Goes back along the parabola to the instant of impact, and replays the rest of the step after it.
/// So the height of a bounce does not depend on where in a step it falls.
void rebound(Motion& motion, const Contact& contact, const Bouncer& bouncer);

}  // namespace kinetake
