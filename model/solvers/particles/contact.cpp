#include "model/solvers/particles/contact.h"

namespace kinetake {

void rebound(Motion& motion, const Contact& contact, const Bouncer& bouncer) {
    const Vec3 relative = motion.velocity - contact.velocity;
    const double approach = -dot(relative, contact.normal);
    const double pull = -dot(motion.acceleration, contact.normal);

    // Unless it rebounds, it ends at rest on the surface, which pushed evenly all through the step.
    double height = 0, leaving = std::max(0.0, -approach), sincePush = motion.seconds / 2;
    const double squaredImpact = approach * approach - 2 * pull * contact.depth;
    const double restingSpeed = 0.5 * pull * motion.seconds;
    if (approach > 0 && squaredImpact > 0 && (pull <= 0 || squaredImpact > restingSpeed * restingSpeed)) {
        const double impact = std::sqrt(squaredImpact);
        const double sinceImpact = 2 * contact.depth / (approach + impact);
        // An overlap older than the step is only pushed out.
        const double since = sinceImpact <= 1.001 * motion.seconds ? sinceImpact : 0;
        const double rise = (bouncer.restitution * impact - pull * since / 2) * since;
        if (rise >= 0) {
            height = rise;
            leaving = bouncer.restitution * impact - pull * since;
            sincePush = since;
        }
    }
    const double push = leaving + approach;
    motion.to += contact.normal * (contact.depth + height);
    motion.velocity += contact.normal * push;

    const double squaredFriction = bouncer.friction * contact.friction;
    if (squaredFriction <= 0 || push <= 0) return;
    const Vec3 sliding = relative + contact.normal * approach;
    const double squaredGrip = squaredFriction * push * push, squaredSpeed = squaredLength(sliding);
    const Vec3 braking =
        squaredGrip >= squaredSpeed ? sliding : sliding * std::sqrt(squaredGrip / squaredSpeed);
    motion.velocity -= braking;
    motion.to -= braking * sincePush;
}

}  // namespace kinetake
