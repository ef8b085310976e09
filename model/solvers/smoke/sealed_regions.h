#pragma once

#include <cstdint>
#include <vector>

#include "model/solvers/smoke/mac_grid.h"

namespace kinetake::smoke {

/// The parts of a box that walls and obstacles cut off from the outside. A piston can squeeze one, and no
/// incompressible flow then exists; its air is compressed evenly instead.
class SealedRegions {
public:
    SealedRegions() = default;
    SealedRegions(const MacGrid& grid, const FaceFields& openness);

    /// Subtracts from each region its mean, so that the pressure equation has a solution.
    void balance(Field& divergence) const;

private:
    /// Connected cells along z.
    struct Run {
        std::uint32_t first, count, region;
    };

    std::vector<Run> runs_;
};

}  // namespace kinetake::smoke
