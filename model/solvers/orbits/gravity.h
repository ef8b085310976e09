#pragma once

#include "model/solvers/orbits/bodies.h"
#include "model/solvers/orbits/force_sums.h"
#include "model/solvers/orbits/physics.h"

namespace kinetake::orbits {

/// Every force on the bodies, by the best sum for their number. It keeps only scratch memory.
class Gravity {
public:
    Physics physics;
    const std::atomic<bool>* stop = nullptr;

    /// With each body moved by its shift, if there are shifts. Returns the potential energy.
    double accelerate(const Bodies& bodies, std::span<const Vec3> shifts, double time,
                      std::vector<Vec3>& accelerations);
    bool stopped() const { return stop && stop->load(std::memory_order_relaxed); }

private:
    std::span<const double> massesAt(const Bodies& bodies, double share);
    double sum(Masses masses, std::span<const Vec3> shifts, std::span<Vec3> accelerations);

    DirectSum direct_;
    TreeSum tree_;
    std::vector<Vec3> shifted_;
    std::vector<double> ramped_;
};

}  // namespace kinetake::orbits
