#pragma once

#include <optional>
#include <vector>

#include "model/geometry/aabb.h"
#include "model/sim/repeller.h"
#include "model/solvers/orbits/orbits_types.h"

namespace kinetake::orbits {

/// A value that is linear over an interval of time.
struct Ramp {
    double from = 0;
    double to = 0;

    double at(double fraction) const { return from + (to - from) * fraction; }
};

struct MassRamp {
    std::uint32_t id = 0;
    Ramp mass;
};

/// The parameters of one interval of model time, which starts at 0.
struct Physics {
    int dimensions = 3;
    ForceLaw law = ForceLaw::Newton;
    double softening = 0;
    OrbitIntegrator integrator = OrbitIntegrator::Adaptive;
    double step = 0;
    bool tree = false;
    CollisionRule collisions = CollisionRule::None;
    double restitution = 1;
    std::optional<Aabb> walls;  ///< Infinite along an axis that has none.
    double timeScale = 1;

    double rampTime = infinity;  ///< When the ramps reach their ends.
    Ramp gravitation;
    std::vector<MassRamp> masses;
    Repulsion repulsion;

    /// The parameters that keys can't change. Barnes–Hut is too inexact for any integrator but leapfrog.
    static Result<Physics> of(const OrbitsSettings& settings, std::size_t bodies);

    bool hasContacts() const { return walls || collisions != CollisionRule::None; }
    bool preservesBodies() const {
        return collisions == CollisionRule::None || collisions == CollisionRule::Bounce;
    }
    bool hasGravity() const { return gravitation.from != 0 || gravitation.to != 0; }
    bool hasForces() const { return hasGravity() || !repulsion.empty(); }
    /// Whether the forces depend on nothing but where the bodies are relative to one another.
    bool isolated() const {
        return gravitation.from == gravitation.to && masses.empty() && repulsion.empty();
    }
};

}  // namespace kinetake::orbits
