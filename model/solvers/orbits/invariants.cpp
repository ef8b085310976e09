#include "model/solvers/orbits/invariants.h"

namespace kinetake::orbits {

Invariants Invariants::of(const Bodies& bodies, double potential) {
    Invariants invariants{.potential = potential};
    for (std::size_t k = 0; k < bodies.size(); ++k) {
        const Vec3 momentum = bodies.velocity[k] * bodies.mass[k];
        const double size = length(momentum);
        invariants.kinetic += dot(momentum, bodies.velocity[k]) / 2;
        invariants.momentum += momentum;
        invariants.angularMomentum += cross(bodies.position[k], momentum);
        invariants.momentumScale += size;
        invariants.angularMomentumScale += size * length(bodies.position[k]);
    }
    return invariants;
}

void ConservationErrors::accumulate(const Invariants& invariants, Conserved conserved) {
    if (conserved.energy) energyError_ += invariants.energy() - last_.energy();
    if (conserved.momentum) momentumError_ += invariants.momentum - last_.momentum;
    if (conserved.angularMomentum)
        angularMomentumError_ += invariants.angularMomentum - last_.angularMomentum;
    momentumScale_ = std::max(momentumScale_, invariants.momentumScale);
    angularMomentumScale_ = std::max(angularMomentumScale_, invariants.angularMomentumScale);
    last_ = invariants;
}

std::vector<Diagnostic> ConservationErrors::diagnostics() const {
    const auto relative = [](double error, double scale) { return scale > 0 ? error / scale : 0; };
    // A system that is only just bound has next to no energy to compare with.
    const double energyScale = std::max(std::abs(last_.energy()), 1e-3 * last_.kinetic);
    return {{"energy", last_.energy()},
            {"kinetic_energy", last_.kinetic},
            {"energy_error", relative(std::abs(energyError_), energyScale)},
            {"momentum_error", relative(length(momentumError_), momentumScale_)},
            {"angular_momentum_error", relative(length(angularMomentumError_), angularMomentumScale_)}};
}

}  // namespace kinetake::orbits
