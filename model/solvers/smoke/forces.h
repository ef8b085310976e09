#pragma once

#include <array>
#include <vector>

#include "model/core/random.h"
#include "model/solvers/smoke/density.h"

namespace kinetake::smoke {

/// A smooth, changing vector field with a root mean square of about 1 in each component. It is a sum of
/// products of waves along the three axes, so it costs a few multiplications a cell and no field of its own.
struct StirringNoise {
    static constexpr std::size_t terms = 2;

    StirringNoise(const Lattice& lattice, Random random, double time);

    /// By component, term, axis and cell.
    std::array<std::array<std::array<std::vector<float>, 3>, terms>, 3> waves;
};

/// What acts on the air where there is smoke, over one step.
struct SmokeForces {
    double seconds = 0;
    double buoyancy = 0;  ///< m/s² at density 1.
    double swirl = 0;     ///< 1/s

    // The rest needs a guide.
    const Guide* guide = nullptr;
    bool attracts = false;
    double drive = 0;     ///< The share by which the velocity is turned in this step.
    double stirring = 0;  ///< m/s²
    const StirringNoise* noise = nullptr;
};

/// Adds buoyancy, vorticity confinement (Fedkiw, Stam and Jensen 2001) and the forces of shape control to a
/// velocity whose ghosts are filled.
void addSmokeForces(const Lattice& lattice, const Density& density, const SmokeForces& forces,
                    Scratch& scratch, FaceFields& velocity);

/// The guide's shape with its density varied by this share of the noise. Stirring can't be seen in smoke that
/// is even, so gathering aims at this instead. It is written in and just round the guide's blurred box.
void storeMarbledShape(const Lattice& lattice, const Guide& guide, const StirringNoise& noise, double share,
                       Field& out);

}  // namespace kinetake::smoke
