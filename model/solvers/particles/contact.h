#pragma once

#include "model/core/vec3.h"

namespace kinetake {

/// A sphere's contact with a surface, as the tangent plane at the end of a step.
struct Contact {
    Vec3 normal;
    double depth = 0;  ///< The penetration depth.
    Vec3 velocity;     ///< Of the surface.
    double friction = 0;
    double timeOfImpact = 1;  ///< As a fraction of the step; 1 if only its end overlaps.
    bool crossed = false;     ///< Its centre went through a thin surface.

    /// The earlier of two, or else the deeper, is resolved first.
    bool precedes(const Contact& other) const {
        return timeOfImpact != other.timeOfImpact ? timeOfImpact < other.timeOfImpact : depth > other.depth;
    }
};

/// One step of a sphere under a constant acceleration.
struct SphereStep {
    Vec3 from;
    Vec3 to;
    Vec3 velocity;  ///< At the end.
    Vec3 acceleration;
    double seconds = 0;
};

/// A sphere's radius and contact material.
struct ContactSphere {
    double radius = 0;
    double restitution = 0;
    double friction = 0;
};

/// Rewinds the parabola to the time of impact, and integrates the rest of the step from the bounce. So the
/// height of a bounce does not depend on where in a step it falls.
void resolveContact(SphereStep& motion, const Contact& contact, const ContactSphere& contactSphere);

}  // namespace kinetake
