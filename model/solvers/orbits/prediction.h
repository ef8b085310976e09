#pragma once

#include "model/frame/frame.h"
#include "model/solvers/orbits/bodies.h"
#include "model/solvers/orbits/kepler.h"
#include "model/solvers/orbits/orbits_types.h"

// What a single frame says about one body: its osculating orbit, and its predicted trajectory.

namespace kinetake::orbits {

/// The bodies that a frame of this system shows, with what their scene objects say of them at this time.
Bodies bodiesOfFrame(const Object& system, const ObjectFrame& part, double time);

struct Orbit {
    /// The body that it orbits; nothing if it orbits the barycentre of all the others.
    std::optional<std::size_t> primary;
    OrbitState centre;
    OrbitState relative;
    double mu = 0;
};

/// The osculating orbit about the dominant mass; nothing if no mass attracts it. The bodies may include it.
std::optional<Orbit> orbitOf(const Body& body, const Bodies& bodies, double gravitation);

/// The velocity for a circular orbit, as nearly anticlockwise about +Z as the position allows.
Vec3 circularVelocity(const Orbit& orbit);

struct Prediction {
    PointList path;
    bool endsInImpact = false;
};

/// Its trajectory for one period, or else for some seconds of the timeline, under its twelve strongest
/// perturbers. The work is bounded, so among very tight orbits the trajectory is shorter.
Prediction predictTrajectory(const Body& body, const Bodies& bodies, const OrbitsSettings& settings,
                             double time);

}  // namespace kinetake::orbits
