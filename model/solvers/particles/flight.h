#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "model/sim/repeller.h"
#include "model/sim/wind.h"
#include "model/simd/storage.h"
#include "model/solvers/particles/liquids.h"
#include "model/solvers/particles/solids.h"

// The vectorised flight of particles. Each lane is worked out alone, so a particle's bits don't depend on
// where in a column it lies.

namespace kinetake {

/// Particles fly in batches of at most this many, whose scratch fits the first-level cache.
inline constexpr std::size_t flightBatch = 512;
/// Columns have this much padding past their end, which the kernel overwrites.
inline constexpr std::size_t flightLanes = simd::maxFloatLanes;

using BatchColumn = std::array<float, flightBatch + flightLanes>;
using VectorColumns = std::array<float*, 3>;

/// One substep under a constant acceleration a and a linear drag, solved exactly:
/// x += v · coast + a · fall, and v = v · (1 − drag · coast) + a · coast.
struct FlightTiming {
    float seconds = 0;
    float coast = 0;
    float fall = 0;

    static FlightTiming of(double seconds, double drag);
};

/// What acts on all the particles of an emitter through a run of substeps.
struct FlightPlan {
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

struct FlightBatch {
    VectorColumns position;
    VectorColumns velocity;
    std::size_t count = 0;

    /// What other solvers' flows add to the wind, if there are any. Flight overwrites it.
    bool hasFlow = false;
    std::array<BatchColumn, 3> air;
    /// Where all have the same timing, only the first `flightLanes` values are read.
    bool sameTiming = true;
    BatchColumn seconds, coast, fall;
    std::array<BatchColumn, 3> push;  ///< Scratch: the acceleration by gravity and repellers.

    /// Flight lists those that came within a reach, and keeps how they started.
    std::size_t nearCount = 0;
    std::array<std::int32_t, flightBatch + flightLanes> near;
    std::array<BatchColumn, 3> startPosition, startVelocity;

    void setTiming(std::size_t lane, FlightTiming timing) {
        seconds[lane] = timing.seconds;
        coast[lane] = timing.coast;
        fall[lane] = timing.fall;
    }
};

/// Returns whether all are still finite.
bool flyBatch(const FlightPlan& plan, FlightBatch& batch);

}  // namespace kinetake
