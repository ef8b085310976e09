#pragma once

#include "views/modules/smoke/render/smoke_volume.h"

namespace kinetake {

/// A cube of noise that tiles, with the spectrum of turbulence. Red, green and blue are a displacement free
/// of divergence; alpha is a fourth, independent field.
struct TurbulenceNoise {
    static constexpr int side = 48;

    TurbulenceNoise();

    std::vector<Rgba> cells;
};

/// The coarse flow that carries the noise.
struct CarryingFlow {
    explicit CarryingFlow(const DensityGrid& smoke);

    Cell size{1, 1, 1};
    /// Red, green and blue are the velocity from -`fastest` to `fastest`; alpha is the strength of the
    /// turbulence, from the kinetic energy there.
    std::vector<Rgba> cells{{128, 128, 128, 128}};
    double fastest = 0;  ///< In cells of the smoke per second.
    double stride = 1;   ///< Cells of the smoke for each of its own.
};

}  // namespace kinetake
