#pragma once

#include "model/solvers/orbits/body_registry.h"
#include "model/solvers/orbits/prediction.h"

namespace kinetake::orbits {

/// A `burn`, with the ids of its bodies.
struct Burn {
    ObjectId id = sceneId;
    std::string name;
    double start = 0;
    std::uint32_t target = 0;
    std::optional<std::uint32_t> around;
    Vec3 deltaV;

    /// False if one of its bodies is absent, or the target is held in place.
    bool applyTo(Bodies& bodies, double gravitation, int dimensions) const;
};

/// Refuses one that names a body of another system.
Result<std::vector<Burn>> burnsOf(const Object& system, const BodyRegistry& registry);

/// A body's state relative to `around`, or else to what it orbits.
Orbit orbitFor(const Body& body, const Bodies& bodies, std::optional<std::size_t> around, double gravitation);

/// The directions of a burn's three numbers: prograde, normal and outward.
Transform burnAxesOf(const OrbitState& relative);

/// The burn that makes the orbit a circle through this point, in the same plane and sense.
Vec3 circularisingBurn(const OrbitState& relative, double mu);

/// In model time; nothing for an orbit that has no apocentre.
std::optional<double> timeToApocentre(const OrbitState& relative, double mu);

}  // namespace kinetake::orbits
