#include "model/solvers/orbits/totals.h"

namespace kinetake::orbits {

Totals Totals::of(const Bodies& bodies, double potential) {
    Totals totals{.potential = potential};
    for (std::size_t k = 0; k < bodies.size(); ++k) {
        const Vec3 momentum = bodies.velocity[k] * bodies.mass[k];
        const double size = length(momentum);
        totals.kinetic += dot(momentum, bodies.velocity[k]) / 2;
        totals.momentum += momentum;
        totals.spin += cross(bodies.position[k], momentum);
        totals.momentumScale += size;
        totals.spinScale += size * length(bodies.position[k]);
    }
    return totals;
}

void ErrorLedger::enter(const Totals& totals, Conserved conserved) {
    if (conserved.energy) energyError_ += totals.energy() - last_.energy();
    if (conserved.momentum) momentumError_ += totals.momentum - last_.momentum;
    if (conserved.spin) spinError_ += totals.spin - last_.spin;
    momentumScale_ = std::max(momentumScale_, totals.momentumScale);
    spinScale_ = std::max(spinScale_, totals.spinScale);
    last_ = totals;
}

std::vector<Diagnostic> ErrorLedger::diagnostics() const {
    const auto share = [](double error, double scale) { return scale > 0 ? error / scale : 0; };
    // A system that is only just bound has next to no energy to compare with.
    const double energyScale = std::max(std::abs(last_.energy()), 1e-3 * last_.kinetic);
    return {{"energy", last_.energy()},
            {"kinetic_energy", last_.kinetic},
            {"energy_error", share(std::abs(energyError_), energyScale)},
            {"momentum_error", share(length(momentumError_), momentumScale_)},
            {"angular_momentum_error", share(length(spinError_), spinScale_)}};
}

}  // namespace kinetake::orbits
