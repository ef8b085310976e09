#include "model/solvers/smoke/sealed_regions.h"

#include <numeric>

namespace kinetake::smoke {

SealedRegions::SealedRegions(const Lattice& lattice, const FaceFields& openness) {
    // A union-find forest over the stretches. The first stands for the outside, and roots are the lowest.
    constexpr std::uint32_t outside = 0;
    stretches_.push_back({0, 0, outside});
    const auto rootOf = [&](std::uint32_t k) {
        while (stretches_[k].region != k) k = stretches_[k].region = stretches_[stretches_[k].region].region;
        return k;
    };
    const auto join = [&](std::uint32_t a, std::uint32_t b) {
        const std::uint32_t first = rootOf(a), second = rootOf(b);
        stretches_[std::max(first, second)].region = std::min(first, second);
    };

    std::vector<std::uint32_t> stretchAt(lattice.fieldSize(), outside);
    lattice.box().spanning(2, 0, 1).forEach([&](Cell start) {
        const auto row = static_cast<std::uint32_t>(lattice.index(start));
        for (std::uint32_t at = row; at < row + lattice.cells.z; ++at) {
            const auto next = static_cast<std::uint32_t>(stretches_.size());
            if (at == row || openness[2][at] == 0) stretches_.push_back({at, 0, next});
            ++stretches_.back().count;
            stretchAt[at] = static_cast<std::uint32_t>(stretches_.size() - 1);
        }
    });
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::ptrdiff_t step = lattice.strides[axis];
        std::uint32_t lastLow = outside, lastHigh = outside;
        lattice.freeFaces(axis).forEach([&](Cell face) {
            const std::ptrdiff_t at = lattice.index(face);
            const std::uint32_t low = stretchAt[at - step], high = stretchAt[at];
            if ((low == lastLow && high == lastHigh) || low == high || openness[axis][at] == 0) return;
            join(lastLow = low, lastHigh = high);
        });
    }
    for (std::uint32_t k = 0; k < stretches_.size(); ++k) stretches_[k].region = rootOf(k);
}

void SealedRegions::balance(Field& divergence) const {
    std::vector<double> sums(stretches_.size()), counts(stretches_.size());
    for (const Stretch& stretch : stretches_) {
        if (stretch.region == 0) continue;
        const float* values = &divergence[stretch.first];
        sums[stretch.region] += std::reduce(values, values + stretch.count, 0.0);
        counts[stretch.region] += stretch.count;
    }
    for (const Stretch& stretch : stretches_) {
        if (stretch.region == 0) continue;
        const auto mean = static_cast<float>(sums[stretch.region] / counts[stretch.region]);
        for (std::size_t k = 0; k < stretch.count; ++k) divergence[stretch.first + k] -= mean;
    }
}

}  // namespace kinetake::smoke
