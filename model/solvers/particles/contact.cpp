#include "model/solvers/particles/contact.h"

namespace kinetake {

void resolveContact(SphereStep& motion, const Contact& contact, const ContactSphere& contactSphere) {
    const Vec3 relative = motion.velocity - contact.velocity;
    const double approach = -dot(relative, contact.normal);
    const double normalAcceleration = -dot(motion.acceleration, contact.normal);

    // Unless it rebounds it is a resting contact, whose normal force acted throughout the step.
    double height = 0, leaving = std::max(0.0, -approach), sinceImpulse = motion.seconds / 2;
    const double squaredImpact = approach * approach - 2 * normalAcceleration * contact.depth;
    const double restingSpeed = 0.5 * normalAcceleration * motion.seconds;
    if (approach > 0 && squaredImpact > 0 &&
        (normalAcceleration <= 0 || squaredImpact > restingSpeed * restingSpeed)) {
        const double impact = std::sqrt(squaredImpact);
        const double sinceImpact = 2 * contact.depth / (approach + impact);
        // An overlap older than the step is only pushed out.
        const double since = sinceImpact <= 1.001 * motion.seconds ? sinceImpact : 0;
        const double rise = (contactSphere.restitution * impact - normalAcceleration * since / 2) * since;
        if (rise >= 0) {
            height = rise;
            leaving = contactSphere.restitution * impact - normalAcceleration * since;
            sinceImpulse = since;
        }
    }
    const double impulse = leaving + approach;
    motion.to += contact.normal * (contact.depth + height);
    motion.velocity += contact.normal * impulse;

    const double squaredFriction = contactSphere.friction * contact.friction;
    if (squaredFriction <= 0 || impulse <= 0) return;
    const Vec3 sliding = relative + contact.normal * approach;
    const double squaredFrictionLimit = squaredFriction * impulse * impulse,
                 squaredSpeed = squaredLength(sliding);
    const Vec3 frictionImpulse = squaredFrictionLimit >= squaredSpeed
                                     ? sliding
                                     : sliding * std::sqrt(squaredFrictionLimit / squaredSpeed);
    motion.velocity -= frictionImpulse;
    motion.to -= frictionImpulse * sinceImpulse;
}

}  // namespace kinetake
