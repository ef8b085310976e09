#pragma once

#include <array>
#include <vector>

#include "model/core/random.h"
#include "model/solvers/smoke/density.h"

namespace kinetake::smoke {

/// A smooth, time-varying vector field with an RMS of about 1 in each component. It is a sum of separable
/// products of waves, so it costs a few multiplications a cell and no grid of its own.
struct StirringNoise {
    static constexpr std::size_t terms = 2;

    StirringNoise(const MacGrid& grid, Random random, double time);

    /// By component, term, axis and cell.
    std::array<std::array<std::array<std::vector<float>, 3>, terms>, 3> waves;
};

/// What acts on the air where there is smoke, over one step.
struct SmokeForces {
    double seconds = 0;
    double buoyancy = 0;     ///< m/s² at density 1.
    double confinement = 0;  ///< Vorticity confinement, in 1/s.

    // The rest applies only with control fields.
    const ControlFields* controlFields = nullptr;
    bool attracts = false;
    double drive = 0;     ///< The fraction by which the velocity is steered in this step.
    double stirring = 0;  ///< m/s²
    const StirringNoise* noise = nullptr;
};

/// Adds buoyancy, vorticity confinement (Fedkiw, Stam and Jensen 2001) and the forces of shape control to a
/// velocity whose ghosts are filled.
void addSmokeForces(const MacGrid& grid, const Density& density, const SmokeForces& forces, Scratch& scratch,
                    FaceFields& velocity);

/// The shape's indicator function, modulated by noise of this amplitude. Stirring is invisible in uniform
/// smoke, so gathering aims at this instead. It is written in and just round the blurred shape's box.
void storeModulatedShape(const MacGrid& grid, const ControlFields& controlFields, const StirringNoise& noise,
                         double amplitude, Field& out);

}  // namespace kinetake::smoke
