#include "model/solvers/orbits/radau.h"

#include "model/core/finite.h"

namespace kinetake::orbits {
namespace {

constexpr std::size_t nodeCount = radauNodes;
using Weights = std::array<double, nodeCount>;

/// The roots of P7 + P8, the Legendre polynomials, moved to [0, 1].
constexpr Weights spacings{0.0,
                           0.05626256053692214646565219,
                           0.18024069173689236498757994,
                           0.35262471711316963737390777,
                           0.54715362633055538300144856,
                           0.73421017721541053152321061,
                           0.88532094683909576809035977,
                           0.97752061356128750189117449};

/// The weight of each term of a series at this fraction of the step, integrated from 0 `order` times, or
/// differentiated if that is negative. Term k's polynomial is zero at the first k nodes.
constexpr Weights weightsAt(double fraction, int order) {
    Weights weights{};
    std::array<long double, nodeCount + 1> polynomial{1};
    for (std::size_t k = 0; k < nodeCount; ++k) {
        long double sum = 0;
        for (int power = std::max(0, -order); power <= static_cast<int>(k); ++power) {
            long double term = polynomial[static_cast<std::size_t>(power)];
            for (int n = 1; n <= order; ++n) term /= power + n;
            for (int n = 0; n < -order; ++n) term *= power - n;
            for (int n = 0; n < power + order; ++n) term *= fraction;
            sum += term;
        }
        weights[k] = static_cast<double>(sum);
        for (std::size_t power = k + 1; power > 0; --power) {
            polynomial[power] = polynomial[power - 1] - spacings[k] * polynomial[power];
        }
        polynomial[0] *= -spacings[k];
    }
    return weights;
}

/// The value at one node enters every term from its own on, divided by its distances from the other nodes.
constexpr NodeRule makeNodeRule() {
    NodeRule rule{};
    for (std::size_t reached = 0; reached < nodeCount; ++reached) {
        rule.spacings[reached] = spacings[reached];
        const Weights displacement = weightsAt(spacings[reached], 2);
        for (std::size_t node = 0; node < nodeCount; ++node) {
            long double sum = 0, distances = 1;
            for (std::size_t term = 0; term < nodeCount; ++term) {
                if (term != node) distances *= static_cast<long double>(spacings[node]) - spacings[term];
                if (term >= node) sum += displacement[term] / distances;
            }
            rule.displacementWeights[node][reached] = static_cast<double>(sum);
        }
    }
    return rule;
}

/// Iterates the corrector until its residual is within `tolerance`, or stops falling.
template <class Sweep>
void sweepUntil(double tolerance, const Gravity& gravity, const Sweep& sweep) {
    constexpr int maxSweeps = 12;
    double lastResidual = infinity;
    for (int done = 0; done < maxSweeps && !gravity.stopped(); ++done) {
        const double residual = sweep();
        if (residual <= tolerance || (done >= 2 && residual >= lastResidual)) break;
        lastResidual = residual;
    }
}

/// Smallest terms first, to lose least to rounding.
inline Vec3 weighted(const Radau::Series& series, const Weights& weights) {
    Vec3 sum;
#pragma GCC unroll 8
    for (std::size_t k = 1; k <= nodeCount; ++k) sum += series[nodeCount - k] * weights[nodeCount - k];
    return sum;
}

/// Turns a value at this node into its term, given the terms before it.
inline Vec3 dividedDifference(const Radau::Series& series, std::size_t node, Vec3 value) {
#pragma GCC unroll 8
    for (std::size_t k = 0; k < node; ++k) value = (value - series[k]) * (1 / (spacings[node] - spacings[k]));
    return value;
}

double largestMagnitude(Vec3 v) {
    return largestComponent(Vec3{std::abs(v.x), std::abs(v.y), std::abs(v.z)});
}

/// Compensated summation by Knuth's two-sum: `compensation` keeps exactly what `sum` can't hold.
void compensatedAdd(Vec3& sum, Vec3& compensation, Vec3 change) {
    change += compensation;
    const Vec3 total = sum + change, absorbed = total - sum;
    compensation = (sum - (total - absorbed)) + (change - absorbed);
    sum = total;
}

}  // namespace

/// Extrapolates each polynomial into the new step, so that few corrections are needed.
void Radau::predict(double step) {
    constexpr double farthestExtrapolation = 5;
    const double ratio = step / step_;
    if (!(ratio < farthestExtrapolation)) {
        std::ranges::fill(values_, VectorAtNodes{});
        return;
    }
    std::array<AtNodes, nodeCount - 1> distances;
    for (std::size_t k = 0; k < distances.size(); ++k) {
        for (std::size_t node = 0; node < nodeCount; ++node)
            distances[k][node] = accepted_ + ratio * spacings[node] - spacings[k];
    }
    for (std::size_t body = 0; body < series_.size(); ++body) {
        const Series series = series_[body];
#pragma GCC unroll 3
        for (std::size_t axis = 0; axis < 3; ++axis) {
            for (std::size_t node = 0; node < nodeCount; ++node) {
                double value = series.back()[axis];
#pragma GCC unroll 8
                for (std::size_t k = nodeCount - 1; k > 0; --k)
                    value = value * distances[k - 1][node] + series[k - 1][axis];
                values_[body][axis][node] = value;
            }
        }
    }
}

void Radau::findSeries() {
    for (std::size_t body = 0; body < series_.size(); ++body) {
        const auto& [x, y, z] = values_[body];
        Series& series = series_[body];
#pragma GCC unroll 8
        for (std::size_t node = 0; node < nodeCount; ++node)
            series[node] = dividedDifference(series, node, {x[node], y[node], z[node]});
    }
}

double Radau::fitAllNodesAtOnce(const Bodies& bodies, const Gravity& gravity) {
    static constexpr NodeRule rule = makeNodeRule();
    const Physics& physics = gravity.physics;
    const NodeSweep sweep{
        rule, bodies, positionCompensation_, step_, physics.gravitation.from, physics.softening};
    sweepScratch_.resize(2 * bodies.size());
    const double firstResidual = sweepNodes(sweep, values_, sweepScratch_);
    double largest = 0;
    for (const auto& [x, y, z] : values_) largest = std::max(largest, largestMagnitude({x[0], y[0], z[0]}));
    // These sweeps gain a little less than those from node to node, so they go on for a digit more.
    const double tolerance = 1e-14 * largest;
    if (firstResidual > tolerance)
        sweepUntil(tolerance, gravity, [&] { return sweepNodes(sweep, values_, sweepScratch_); });
    findSeries();
    return largest;
}

template <std::size_t node>
double Radau::correct(const Bodies& bodies, Gravity& gravity, double time) {
    static constexpr Weights displacement = weightsAt(spacings[node], 2);
    constexpr double termsWeight = weightsAt(spacings[node], 0)[node];
    const double step = step_, elapsed = step * spacings[node];
    for (std::size_t k = 0; k < bodies.size(); ++k) {
        displacements_[k] = positionCompensation_[k] + weighted(series_[k], displacement) * (step * step) +
                            bodies.velocity[k] * elapsed;
    }
    gravity.accelerate(bodies, displacements_, time + elapsed, accelerations_);
    double change = 0;
    for (std::size_t k = 0; k < bodies.size(); ++k) {
        const Vec3 term = dividedDifference(series_[k], node, accelerations_[k]);
        change = std::max(change, largestMagnitude(term - series_[k][node]));
        series_[k][node] = term;
    }
    if constexpr (node + 1 < nodeCount)
        return std::max(change * termsWeight, correct<node + 1>(bodies, gravity, time));
    return change * termsWeight;
}

double Radau::fitNodeByNode(const Bodies& bodies, Gravity& gravity, double time) {
    findSeries();
    displacements_.resize(bodies.size());
    gravity.accelerate(bodies, positionCompensation_, time, accelerations_);
    double largest = 0;
    for (std::size_t k = 0; k < bodies.size(); ++k) {
        series_[k][0] = accelerations_[k];
        largest = std::max(largest, largestMagnitude(accelerations_[k]));
    }
    // Each sweep gains three digits or more, so after one that changes this little the fit is exact.
    sweepUntil(1e-13 * largest, gravity, [&] { return correct<1>(bodies, gravity, time); });
    return largest;
}

double Radau::trial(const Bodies& bodies, Gravity& gravity, double time, double step) {
    // Beyond this, SIMD across bodies fills the lanes as well as SIMD across nodes does, and needs fewer
    // sweeps.
    constexpr std::size_t maxBodiesForNodeSimd = 48;
    const std::size_t count = bodies.size();
    series_.resize(count);
    values_.resize(count);
    for (auto* column : {&positionCompensation_, &velocityCompensation_}) column->resize(count);
    predict(step);
    step_ = step;
    accepted_ = 0;
    const Physics& physics = gravity.physics;
    const bool plain = physics.law == ForceLaw::Newton && physics.hasGravity() && physics.isolated();
    return idealStep(plain && count <= maxBodiesForNodeSimd ? fitAllNodesAtOnce(bodies, gravity)
                                                            : fitNodeByNode(bodies, gravity, time));
}

/// Aarseth's (1985) time scale, which stays finite where a force passes through zero. The floor keeps a
/// body whose force is nothing but rounding from stalling the rest.
double Radau::idealStep(double largestAcceleration) const {
    constexpr double timeScaleFraction = 0.175, roundingFloor = 1e-7;
    static constexpr std::array<Weights, 4> derivatives{weightsAt(1, 0), weightsAt(1, -1), weightsAt(1, -2),
                                                        weightsAt(1, -3)};
    const double floor = roundingFloor * largestAcceleration;
    double squaredRate = 0;
    for (const Series& series : series_) {
        std::array<double, 4> y{};
        for (std::size_t order = 0; order < y.size(); ++order)
            y[order] = length(weighted(series, derivatives[order]));
        const double fast = y[1] * y[3] + y[2] * y[2], slow = y[0] * y[2] + y[1] * y[1] + floor * floor;
        if (!std::isfinite(fast)) return 0;
        if (slow > 0) squaredRate = std::max(squaredRate, fast / slow);
    }
    return timeScaleFraction * step_ / std::sqrt(squaredRate);
}

void Radau::accept(Bodies& bodies, double fraction) {
    static constexpr Weights wholeDisplacement = weightsAt(1, 2), wholeVelocityChange = weightsAt(1, 1);
    const Weights displacement = fraction == 1 ? wholeDisplacement : weightsAt(fraction, 2);
    const Weights velocityChange = fraction == 1 ? wholeVelocityChange : weightsAt(fraction, 1);
    const double elapsed = step_ * fraction;
    for (std::size_t k = 0; k < bodies.size(); ++k) {
        compensatedAdd(bodies.position[k], positionCompensation_[k],
                       weighted(series_[k], displacement) * (step_ * step_) +
                           velocityCompensation_[k] * elapsed + bodies.velocity[k] * elapsed);
        compensatedAdd(bodies.velocity[k], velocityCompensation_[k],
                       weighted(series_[k], velocityChange) * step_);
    }
    accepted_ = fraction;
}

OrbitState Radau::denseOutput(const Bodies& bodies, std::size_t body, double fraction) const {
    if (fraction == 0) return {{}, bodies.velocity[body]};
    // Horner's rule on the Newton form, carrying the polynomial's coefficients.
    std::array<Vec3, nodeCount> powers{};
    for (std::size_t k = nodeCount; k-- > 0;) {
        for (std::size_t power = nodeCount - 1 - k; power > 0; --power) {
            powers[power] = powers[power - 1] - powers[power] * spacings[k];
        }
        powers[0] = series_[body][k] - powers[0] * spacings[k];
    }
    Vec3 displacement, velocityChange;
    for (std::size_t power = nodeCount; power-- > 0;) {
        const auto n = static_cast<double>(power + 1);
        velocityChange = velocityChange * fraction + powers[power] * (1 / n);
        displacement = displacement * fraction + powers[power] * (1 / (n * (n + 1)));
    }
    const double elapsed = step_ * fraction;
    return {(bodies.velocity[body] + displacement * elapsed) * elapsed,
            bodies.velocity[body] + velocityChange * elapsed};
}

double Radau::peakAcceleration(std::size_t body) const {
    // No term's polynomial exceeds 1 within the step.
    double peak = 0;
    for (const Vec3& term : series_[body]) peak += length(term);
    return peak;
}

void Radau::reset() {
    series_.clear();
    positionCompensation_.clear();
    velocityCompensation_.clear();
    step_ = accepted_ = 0;
}

void Radau::save(ByteWriter& out) const {
    out.write(series_);
    out.write(positionCompensation_);
    out.write(velocityCompensation_);
    out.write(step_);
    out.write(accepted_);
}

void Radau::restore(ByteReader& in, std::size_t bodies) {
    in.read(series_);
    in.read(positionCompensation_);
    in.read(velocityCompensation_);
    in.read(step_);
    in.read(accepted_);
    in.require(series_.empty() || series_.size() == bodies);
    in.require(std::ranges::all_of(series_, allDoublesFinite) && allFinite(positionCompensation_) &&
               allFinite(velocityCompensation_) && std::isfinite(step_ + accepted_));
}

}  // namespace kinetake::orbits
