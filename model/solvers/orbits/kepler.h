#pragma once

#include "model/core/vec3.h"

// Two-body motion. `mu` is G times the sum of both masses, and states are relative to the primary.

namespace kinetake::orbits {

struct OrbitState {
    Vec3 position;
    Vec3 velocity;
};

/// Angles are in radians, from the XY plane and the X axis. They hold for any conic.
struct Elements {
    double pericentre = 1;  ///< The distance of closest approach.
    double eccentricity = 0;
    double inclination = 0;
    double node = 0;      ///< Longitude of the ascending node; 0 for an orbit in the XY plane.
    double argument = 0;  ///< Of the pericentre, from the node; 0 for a circle.
    double trueAnomaly = 0;

    /// Negative for a hyperbola.
    double semiMajorAxis() const { return pericentre / (1 - eccentricity); }
};

OrbitState stateOf(const Elements& elements, double mu);
/// The same, at a mean anomaly instead of the elements' true one. Not for a parabola.
OrbitState stateAtMeanAnomaly(Elements elements, double meanAnomaly, double mu);
Elements elementsOf(const OrbitState& state, double mu);

/// From the energy, so it holds for a radial orbit too. Negative for a hyperbola.
double semiMajorAxisOf(const OrbitState& state, double mu);
/// Infinite for an orbit that is not bound.
double periodOf(const OrbitState& state, double mu);

/// Propagates the Kepler orbit by this time, forwards or backwards.
void keplerDrift(OrbitState& state, double mu, double time);

}  // namespace kinetake::orbits
