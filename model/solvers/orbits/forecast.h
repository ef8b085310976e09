#pragma once

#include "model/frame/frame.h"
#include "model/solvers/orbits/bodies.h"
#include "model/solvers/orbits/kepler.h"
#include "model/solvers/orbits/orbits_types.h"

// What can be told about one body from a single frame: its orbit, and its path for a while.

namespace kinetake::orbits {

/// The bodies that a frame of this system shows, with what their scene objects say of them at this time.
Bodies bodiesOfFrame(const Object& system, const ObjectFrame& part, double time);

struct Orbit {
    /// The body that it goes round; nothing if that is the centre of mass of all the others.
    std::optional<std::size_t> primary;
    OrbitState centre;
    OrbitState relative;
    double mu = 0;
};

/// The two-body orbit that best describes the body; nothing if no mass pulls it. The bodies may include it.
std::optional<Orbit> orbitOf(const Body& body, const Bodies& bodies, double gravitation);

/// The velocity for a circular orbit, anticlockwise about +Z as far as the place allows.
Vec3 circularVelocity(const Orbit& orbit);

struct Forecast {
    PointList path;
    bool endsInImpact = false;
};

/// Its path for one orbit, or else for some seconds of the timeline, under the dozen bodies that pull it
/// most. The work is bounded, so among very tight orbits the path is shorter.
Forecast forecastPath(const Body& body, const Bodies& bodies, const OrbitsSettings& settings, double time);

}  // namespace kinetake::orbits
