#include "model/solvers/orbits/wisdom_holman.h"

#include <array>
#include <numeric>

#include "model/core/finite.h"

namespace kinetake::orbits {
namespace {

std::vector<std::uint32_t> jacobiOrder(const Bodies& bodies) {
    const auto heaviest =
        static_cast<std::size_t>(std::ranges::max_element(bodies.mass) - bodies.mass.begin());
    std::vector<std::uint32_t> order(bodies.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t k) {
        return k == heaviest ? -1 : squaredLength(bodies.position[k] - bodies.position[heaviest]);
    });
    return order;
}

}  // namespace

bool WisdomHolman::isApplicable(const Bodies& bodies, const Physics& physics) {
    return physics.isolated() && physics.hasGravity() && !bodies.anyPinned() &&
           std::ranges::any_of(bodies.mass, [](double mass) { return mass > 0; });
}

void WisdomHolman::sumInteriorMasses(const Bodies& bodies) {
    interiorMass_.resize(order_.size());
    double mass = 0;
    for (std::size_t rank = 0; rank < order_.size(); ++rank)
        interiorMass_[rank] = mass += bodies.mass[order_[rank]];
}

template <class Visit>
void WisdomHolman::toJacobi(const Bodies& bodies, const std::vector<Vec3>& vectors,
                            const Visit& visit) const {
    Vec3 mean = vectors[order_[0]];
    for (std::size_t rank = 1; rank < order_.size(); ++rank) {
        const Vec3 relative = vectors[order_[rank]] - mean;
        visit(rank, relative);
        mean += relative * (bodies.mass[order_[rank]] / interiorMass_[rank]);
    }
    visit(0, mean);
}

void WisdomHolman::fromJacobi(const Bodies& bodies, Vec3 OrbitState::*field,
                              std::vector<Vec3>& vectors) const {
    Vec3 mean;
    for (std::size_t rank = order_.size() - 1; rank > 0; --rank) {
        mean -= jacobi_[rank].*field * (bodies.mass[order_[rank]] / interiorMass_[rank]);
        vectors[order_[rank]] = mean + jacobi_[rank].*field;
    }
    vectors[order_[0]] = mean;
}

void WisdomHolman::drift(const Gravity& gravity, double time) {
    jacobi_[0].position += jacobi_[0].velocity * time;
    for (std::size_t rank = 1; rank < jacobi_.size(); ++rank) {
        keplerDrift(jacobi_[rank], gravity.physics.gravitation.from * interiorMass_[rank], time);
    }
}

/// The interaction kick: all the forces, less the Keplerian ones that the drift has integrated.
void WisdomHolman::kick(Bodies& bodies, Gravity& gravity, double time) {
    fromJacobi(bodies, &OrbitState::position, bodies.position);
    gravity.accelerate(bodies, {}, 0, accelerations_);
    toJacobi(bodies, accelerations_, [&](std::size_t rank, Vec3 acceleration) {
        if (rank == 0) return;
        OrbitState& orbit = jacobi_[rank];
        const double square = squaredLength(orbit.position),
                     mu = gravity.physics.gravitation.from * interiorMass_[rank];
        orbit.velocity += (acceleration + orbit.position * (mu / (square * std::sqrt(square)))) * time;
    });
}

void WisdomHolman::applyCorrector(Bodies& bodies, Gravity& gravity, double direction) {
    constexpr std::array<double, 3> kicks{0.053964399093127498722, -0.018270923246702131478,
                                          0.0024926811426922105779};
    const double unit = std::sqrt(7.0 / 40) * step_;
    double pending = 0;
    for (const int stage : {-3, -2, -1, 1, 2, 3}) {
        const double a = stage * unit;
        const double b =
            kicks[static_cast<std::size_t>(std::abs(stage) - 1)] * (stage < 0 ? -step_ : step_) * direction;
        drift(gravity, pending + a);
        kick(bodies, gravity, -b);
        drift(gravity, -2 * a);
        kick(bodies, gravity, b);
        pending = a;
    }
    drift(gravity, pending);
}

void WisdomHolman::enter(Bodies& bodies, Gravity& gravity, double step, bool corrected) {
    if (order_.empty()) order_ = jacobiOrder(bodies);
    sumInteriorMasses(bodies);
    jacobi_.resize(bodies.size());
    toJacobi(bodies, bodies.position, [&](std::size_t rank, Vec3 v) { jacobi_[rank].position = v; });
    toJacobi(bodies, bodies.velocity, [&](std::size_t rank, Vec3 v) { jacobi_[rank].velocity = v; });
    step_ = step;
    pendingDrift_ = 0;
    if (corrected) applyCorrector(bodies, gravity, 1);
}

void WisdomHolman::advance(Bodies& bodies, Gravity& gravity) {
    drift(gravity, pendingDrift_ + step_ / 2);
    kick(bodies, gravity, step_);
    pendingDrift_ = step_ / 2;
}

void WisdomHolman::leave(Bodies& bodies, Gravity& gravity, bool corrected) {
    drift(gravity, pendingDrift_);
    if (corrected) applyCorrector(bodies, gravity, -1);
    fromJacobi(bodies, &OrbitState::position, bodies.position);
    fromJacobi(bodies, &OrbitState::velocity, bodies.velocity);
    for (std::size_t k = 0; k < bodies.size(); ++k) {
        bodies.position[k] += jacobi_[0].position;
        bodies.velocity[k] += jacobi_[0].velocity;
    }
    jacobi_.clear();
}

void WisdomHolman::reset() {
    order_.clear();
    jacobi_.clear();
    interiorMass_.clear();
}

void WisdomHolman::save(ByteWriter& out) const {
    out.write(order_);
    out.write(interiorMass_);
    out.write(jacobi_);
    out.write(step_);
    out.write(pendingDrift_);
}

void WisdomHolman::restore(ByteReader& in, std::size_t bodies) {
    in.read(order_);
    in.read(interiorMass_);
    in.read(jacobi_);
    in.read(step_);
    in.read(pendingDrift_);
    in.require(std::ranges::all_of(jacobi_, allDoublesFinite) && allFinite(interiorMass_) &&
               std::isfinite(step_ + pendingDrift_));
    in.require((order_.empty() || order_.size() == bodies) && interiorMass_.size() == order_.size());
    in.require(jacobi_.empty() || jacobi_.size() == order_.size());
    in.require(std::ranges::all_of(order_, [&](std::size_t k) { return k < bodies; }));
}

}  // namespace kinetake::orbits
