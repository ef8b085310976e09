#pragma once

#include <array>

#include "model/solvers/orbits/gravity.h"
#include "model/solvers/orbits/kepler.h"
#include "model/solvers/orbits/radau_kernel.h"

namespace kinetake::orbits {

/// The 15th-order Gauss–Radau method (Everhart 1985; Rein and Spiegel 2015). A trial fits each body's
/// acceleration over a step with a polynomial, and then any share of that step can be taken.
class Radau {
public:
    /// An acceleration over a step, as Newton's divided differences at the nodes.
    using Series = std::array<Vec3, radauNodes>;

    /// Fits the step that starts now, and returns the length that a step here should have.
    double trial(const Bodies& bodies, Gravity& gravity, double time, double step);
    /// Moves the bodies by this share of the last trial.
    void take(Bodies& bodies, double share);

    /// How far a body has moved at this share of the last trial, and its velocity there.
    OrbitState travelAt(const Bodies& bodies, std::size_t body, double share) const;
    /// No less than the body's acceleration anywhere in the last trial.
    double peakAcceleration(std::size_t body) const;

    /// Call it when anything else has changed the bodies.
    void forget();
    void save(ByteWriter& out) const;
    void restore(ByteReader& in, std::size_t bodies);

private:
    void predict(double step);
    /// Each turns the predicted values into the series, and returns the largest acceleration at the start.
    double fitAllNodesAtOnce(const Bodies& bodies, const Gravity& gravity);
    double fitNodeByNode(const Bodies& bodies, Gravity& gravity, double time);
    void findSeries();
    /// Brings one node's terms up to date, and returns by how much the fit missed it.
    template <std::size_t node>
    double correct(const Bodies& bodies, Gravity& gravity, double time);
    double idealStep(double largestAcceleration) const;

    std::vector<Series> series_;
    double step_ = 0;   ///< The length that the series span.
    double taken_ = 0;  ///< The share of it that lies in the past.
    /// What rounding left out of the positions and velocities.
    std::vector<Vec3> positionRests_, velocityRests_;

    // Scratch.
    std::vector<Vec3> shifts_, accelerations_;
    std::vector<VectorAtNodes> values_, forSweeps_;
};

}  // namespace kinetake::orbits
