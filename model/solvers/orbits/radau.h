#pragma once

#include <array>

#include "model/solvers/orbits/gravity.h"
#include "model/solvers/orbits/kepler.h"
#include "model/solvers/orbits/radau_kernel.h"

namespace kinetake::orbits {

/// The 15th-order Gauss–Radau method (Everhart 1985; IAS15 of Rein and Spiegel 2015). A trial fits a
/// polynomial to each body's acceleration over a step, and any fraction of that step can then be accepted.
class Radau {
public:
    /// An acceleration over a step, as Newton's divided differences at the nodes.
    using Series = std::array<Vec3, radauNodes>;

    /// Runs the predictor–corrector on a step that starts now, and returns the step size that its error calls
    /// for.
    double trial(const Bodies& bodies, Gravity& gravity, double time, double step);
    /// Advances the bodies by this fraction of the last trial.
    void accept(Bodies& bodies, double fraction);

    /// A body's displacement and velocity at this fraction of the last trial.
    OrbitState denseOutput(const Bodies& bodies, std::size_t body, double fraction) const;
    /// An upper bound on the body's acceleration during the last trial.
    double peakAcceleration(std::size_t body) const;

    /// Call it when anything else has changed the bodies.
    void reset();
    void save(ByteWriter& out) const;
    void restore(ByteReader& in, std::size_t bodies);

private:
    void predict(double step);
    /// Each turns the predicted values into the series, and returns the largest acceleration at the start.
    double fitAllNodesAtOnce(const Bodies& bodies, const Gravity& gravity);
    double fitNodeByNode(const Bodies& bodies, Gravity& gravity, double time);
    void findSeries();
    /// Corrects one node's terms, and returns the residual there.
    template <std::size_t node>
    double correct(const Bodies& bodies, Gravity& gravity, double time);
    double idealStep(double largestAcceleration) const;

    std::vector<Series> series_;
    double step_ = 0;      ///< The length that the series span.
    double accepted_ = 0;  ///< The fraction of it that was accepted.
    /// The low-order parts of the compensated sums.
    std::vector<Vec3> positionCompensation_, velocityCompensation_;

    // Scratch.
    std::vector<Vec3> displacements_, accelerations_;
    std::vector<VectorAtNodes> values_, sweepScratch_;
};

}  // namespace kinetake::orbits
