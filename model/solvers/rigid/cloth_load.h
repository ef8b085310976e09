#pragma once

#include "model/sim/collision_surface.h"
#include "model/sim/dynamic_bodies.h"
#include "model/solvers/rigid/contact.h"

namespace kinetake::rigid {

/// What cloth did to one body in its last collision step, which is the guess for the next.
///
/// Cloth that is squeezed against another solid is as stiff as that solid, and a force that lags a step would
/// shake the body off. So there it gives contacts instead.
class ClothLoad {
public:
    /// Takes the impulses of a step of this length, and corrects the state for the error of the last guess.
    void take(std::span<const PointImpulse> impulses, double seconds, const ClothMotion& cloth,
              const Body& body, BodyState& state);
    void apply(std::size_t place, double friction, Wrench& wrench, std::vector<Contact>& contacts) const;

    void save(ByteWriter& out) const;
    void restore(ByteReader& in);

private:
    struct Support {
        Vec3 point, normal, velocity;
    };

    double passiveFractionOf(Vec3 force, double seconds, double drivenSpeed, double mass,
                             Vec3 velocity) const;

    Wrench wrench_;
    /// The work that cloth may still do on the body, from what the body has done on it (J).
    double storedEnergy_ = 0;
    Vec3 lastVelocity_;    ///< The body's, after the last correction.
    Vec3 steadyVelocity_;  ///< The cloth's, smoothed.
    std::vector<Support> supports_;
};

}  // namespace kinetake::rigid
