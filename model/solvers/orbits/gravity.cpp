#include "model/solvers/orbits/gravity.h"

namespace kinetake::orbits {

std::span<const double> Gravity::massesAt(const Bodies& bodies, double fraction) {
    if (physics.masses.empty()) return bodies.mass;
    ramped_ = bodies.mass;
    for (const MassRamp& ramp : physics.masses) {
        if (const auto index = bodies.find(ramp.id)) ramped_[*index] = ramp.mass.at(fraction);
    }
    return ramped_;
}

double Gravity::sum(Masses masses, std::span<const Vec3> displacements, std::span<Vec3> accelerations) {
    constexpr std::size_t fewBodies = 24;
    const bool newton = physics.law == ForceLaw::Newton;
    if (newton && masses.mass.size() <= fewBodies) return sumFewBodies(masses, displacements, accelerations);
    if (!displacements.empty()) {
        // Relative to a body, since a moving system leaves the origin far behind.
        const Vec3 origin = masses.position[0];
        displaced_.resize(displacements.size());
        for (std::size_t k = 0; k < displacements.size(); ++k)
            displaced_[k] = masses.position[k] - origin + displacements[k];
        masses.position = displaced_;
    }
    if (newton) return physics.tree ? tree_.run(masses, accelerations) : direct_.run(masses, accelerations);
    // NaNs would break the sort.
    if (!std::ranges::all_of(masses.position, [](Vec3 p) { return isFinite(p); })) return 0;
    return sumConstantLaw(masses, accelerations);
}

double Gravity::accelerate(const Bodies& bodies, std::span<const Vec3> displacements, double time,
                           std::vector<Vec3>& accelerations) {
    const double fraction = time / physics.rampTime, strength = physics.gravitation.at(fraction);
    const std::span<const double> mass = massesAt(bodies, fraction);
    accelerations.resize(bodies.size());
    double potential = 0;
    if (strength == 0) {
        std::ranges::fill(accelerations, Vec3{});
    } else {
        potential =
            strength * sum({bodies.position, mass, physics.softening, stop}, displacements, accelerations);
    }
    const bool repelled = !physics.repulsion.empty();
    for (std::size_t k = 0; k < bodies.size(); ++k) {
        accelerations[k] *= strength;
        if (repelled && mass[k] > 0) {
            Vec3 force = physics.repulsion.forceAt(bodies.position[k] +
                                                   (displacements.empty() ? Vec3{} : displacements[k]));
            if (physics.dimensions == 2) force.z = 0;
            accelerations[k] += force / mass[k];
        }
        if (bodies.flags[k].pinned) accelerations[k] = {};
    }
    return potential;
}

}  // namespace kinetake::orbits
