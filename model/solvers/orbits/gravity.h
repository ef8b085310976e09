#pragma once

#include "model/solvers/orbits/bodies.h"
#include "model/solvers/orbits/force_sums.h"
#include "model/solvers/orbits/physics.h"

namespace kinetake::orbits {

/// Evaluates every force on the bodies, with the solver that suits their number. It keeps only scratch
/// memory.
class Gravity {
public:
    Physics physics;
    const std::atomic<bool>* stop = nullptr;

    /// With each body moved by its displacement, if those are given. Returns the potential energy.
    double accelerate(const Bodies& bodies, std::span<const Vec3> displacements, double time,
                      std::vector<Vec3>& accelerations);
    bool stopped() const { return stop && stop->load(std::memory_order_relaxed); }

private:
    std::span<const double> massesAt(const Bodies& bodies, double fraction);
    double sum(Masses masses, std::span<const Vec3> displacements, std::span<Vec3> accelerations);

    DirectSum direct_;
    BarnesHut tree_;
    std::vector<Vec3> displaced_;
    std::vector<double> ramped_;
};

}  // namespace kinetake::orbits
