#include "model/solvers/smoke/sealed_regions.h"

#include <numeric>

#include "model/core/union_find.h"

namespace kinetake::smoke {

SealedRegions::SealedRegions(const MacGrid& grid, const FaceFields& openness) {
    // The first run stands for the outside. It is the lowest, so it stays a root.
    constexpr std::uint32_t outside = 0;
    runs_.push_back({0, 0, outside});
    std::vector<std::uint32_t> runAt(grid.fieldSize(), outside);
    grid.box().spanning(2, 0, 1).forEach([&](Cell start) {
        const auto row = static_cast<std::uint32_t>(grid.index(start));
        for (std::uint32_t at = row; at < row + grid.cells.z; ++at) {
            const auto next = static_cast<std::uint32_t>(runs_.size());
            if (at == row || openness[2][at] == 0) runs_.push_back({at, 0, next});
            ++runs_.back().count;
            runAt[at] = static_cast<std::uint32_t>(runs_.size() - 1);
        }
    });
    UnionFind regions(runs_.size());
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::ptrdiff_t step = grid.strides[axis];
        std::uint32_t lastLow = outside, lastHigh = outside;
        grid.freeFaces(axis).forEach([&](Cell face) {
            const std::ptrdiff_t at = grid.index(face);
            const std::uint32_t low = runAt[at - step], high = runAt[at];
            if ((low == lastLow && high == lastHigh) || low == high || openness[axis][at] == 0) return;
            regions.unite(lastLow = low, lastHigh = high);
        });
    }
    for (std::uint32_t k = 0; k < runs_.size(); ++k) runs_[k].region = regions.find(k);
}

void SealedRegions::balance(Field& divergence) const {
    std::vector<double> sums(runs_.size()), counts(runs_.size());
    for (const Run& run : runs_) {
        if (run.region == 0) continue;
        const float* values = &divergence[run.first];
        sums[run.region] += std::reduce(values, values + run.count, 0.0);
        counts[run.region] += run.count;
    }
    for (const Run& run : runs_) {
        if (run.region == 0) continue;
        const auto mean = static_cast<float>(sums[run.region] / counts[run.region]);
        for (std::size_t k = 0; k < run.count; ++k) divergence[run.first + k] -= mean;
    }
}

}  // namespace kinetake::smoke
