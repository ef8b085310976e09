#pragma once

#include <algorithm>

#include "model/frame/frame.h"

namespace kinetake {

/// Where a grid's attribute `coarse_velocity` is sampled: at every few cells, in the order of the grid's own.
/// A full velocity field would make a take ten times larger, and arrows need no more than this.
struct CoarseCells {
    static constexpr const char* velocityName = "coarse_velocity";
    static constexpr std::uint32_t mostAlongASide = 22;

    explicit CoarseCells(const GridGeometry& geometry)
        : grid(geometry), stride((std::ranges::max(grid.cells) + mostAlongASide - 1) / mostAlongASide) {
        for (std::size_t axis = 0; axis < 3; ++axis) counts[axis] = (grid.cells[axis] + stride - 1) / stride;
    }

    std::size_t count() const { return std::size_t{counts[0]} * counts[1] * counts[2]; }
    /// A sample's place along each axis, among the samples.
    std::array<std::size_t, 3> place(std::size_t sample) const {
        return {sample / counts[2] / counts[1], sample / counts[2] % counts[1], sample % counts[2]};
    }
    /// Samples lie symmetrically about the grid's centre.
    Vec3 position(std::size_t sample) const {
        Vec3 cells;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const double fromCentre = static_cast<double>(place(sample)[axis]) - (counts[axis] - 1) / 2.0;
            cells[axis] = grid.cells[axis] / 2.0 + fromCentre * stride;
        }
        return grid.lowCorner + cells * grid.cellSize;
    }

    GridGeometry grid;
    std::uint32_t stride;
    std::array<std::uint32_t, 3> counts{};
};

}  // namespace kinetake
