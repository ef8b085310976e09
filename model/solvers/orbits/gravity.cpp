#include "model/solvers/orbits/gravity.h"

namespace kinetake::orbits {

std::span<const double> Gravity::massesAt(const Bodies& bodies, double share) {
    if (physics.masses.empty()) return bodies.mass;
    ramped_ = bodies.mass;
    for (const MassRamp& ramp : physics.masses) {
        if (const auto place = bodies.find(ramp.id)) ramped_[*place] = ramp.mass.at(share);
    }
    return ramped_;
}

double Gravity::sum(Masses masses, std::span<const Vec3> shifts, std::span<Vec3> accelerations) {
    constexpr std::size_t fewBodies = 24;
    const bool newton = physics.law == ForceLaw::Newton;
    if (newton && masses.mass.size() <= fewBodies) return sumFewBodies(masses, shifts, accelerations);
    if (!shifts.empty()) {
        // From a body rather than the origin, which a travelling system leaves far behind.
        const Vec3 origin = masses.position[0];
        shifted_.resize(shifts.size());
        for (std::size_t k = 0; k < shifts.size(); ++k) shifted_[k] = masses.position[k] - origin + shifts[k];
        masses.position = shifted_;
    }
    if (newton) return physics.tree ? tree_.run(masses, accelerations) : direct_.run(masses, accelerations);
    // Sorting needs numbers that compare.
    if (!std::ranges::all_of(masses.position, [](Vec3 p) { return isFinite(p); })) return 0;
    return sumConstantLaw(masses, accelerations);
}

double Gravity::accelerate(const Bodies& bodies, std::span<const Vec3> shifts, double time,
                           std::vector<Vec3>& accelerations) {
    const double share = time / physics.rampTime, strength = physics.gravitation.at(share);
    const std::span<const double> mass = massesAt(bodies, share);
    accelerations.resize(bodies.size());
    double potential = 0;
    if (strength == 0) {
        std::ranges::fill(accelerations, Vec3{});
    } else {
        potential = strength * sum({bodies.position, mass, physics.softening, stop}, shifts, accelerations);
    }
    const bool repelled = !physics.repulsion.empty();
    for (std::size_t k = 0; k < bodies.size(); ++k) {
        accelerations[k] *= strength;
        if (repelled && mass[k] > 0) {
            Vec3 force =
                physics.repulsion.forceAt(bodies.position[k] + (shifts.empty() ? Vec3{} : shifts[k]));
            if (physics.dimensions == 2) force.z = 0;
            accelerations[k] += force / mass[k];
        }
        if (bodies.traits[k].pinned) accelerations[k] = {};
    }
    return potential;
}

}  // namespace kinetake::orbits
