#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "model/sim/liquid.h"
#include "model/sim/repeller.h"
#include "model/sim/wind.h"
#include "model/simd/storage.h"
#include "model/solvers/particles/solids.h"

// The SIMD integrator for particles. Lanes are independent, so a particle's bits don't depend on its index.

namespace kinetake {

/// The most particles in a batch, whose scratch then fits the L1 cache.
inline constexpr std::size_t particlesPerBatch = 512;
/// Columns have this much padding past their end, which the kernel overwrites.
inline constexpr std::size_t columnPadding = simd::maxFloatLanes;

using BatchColumn = std::array<float, particlesPerBatch + columnPadding>;
using VectorColumns = std::array<float*, 3>;

/// The exact (exponential) integrator for one substep under a constant acceleration a and linear drag:
/// x += v · phi1 + a · phi2, and v = v · (1 − drag · phi1) + a · phi1.
struct StepCoefficients {
    float seconds = 0;
    float phi1 = 0;
    float phi2 = 0;

    static StepCoefficients of(double seconds, double drag);
};

/// What acts on all the particles of an emitter through a run of substeps.
struct ParticleForces {
    Vec3 gravity;
    double drag = 0;
    double mass = 1;
    double volume = 0;
    std::vector<Repulsion> repulsions;  ///< One for each substep.
    LiquidLayers liquids;
    std::vector<Reach> reaches;
    Vec3 meanWind;
    std::vector<WindField::Wave> gusts;
};

struct ParticleBatch {
    VectorColumns position;
    VectorColumns velocity;
    VectorColumns residual{};  ///< If not null, positions are compensated sums, and these are their errors.
    std::size_t count = 0;

    /// What other solvers' flows add to the wind, if there are any. The kernel overwrites it.
    bool hasFlow = false;
    std::array<BatchColumn, 3> air;
    /// If all have the same step, only the first `columnPadding` values are read.
    bool uniformStep = true;
    BatchColumn seconds, phi1, phi2;
    std::array<BatchColumn, 3> push;  ///< Scratch: the acceleration by gravity and repellers.

    /// The kernel lists the collision candidates, and keeps their starting state.
    std::size_t candidateCount = 0;
    std::array<std::int32_t, particlesPerBatch + columnPadding> candidates;
    std::array<BatchColumn, 3> startPosition, startVelocity;

    void setCoefficients(std::size_t lane, StepCoefficients coefficients) {
        seconds[lane] = coefficients.seconds;
        phi1[lane] = coefficients.phi1;
        phi2[lane] = coefficients.phi2;
    }
};

/// Returns whether all are still finite.
bool integrateBatch(const ParticleForces& forces, ParticleBatch& batch);

}  // namespace kinetake
