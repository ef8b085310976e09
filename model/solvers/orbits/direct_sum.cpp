#include <numeric>

#include "model/core/parallel.h"
#include "model/solvers/orbits/force_kernels.h"
#include "model/solvers/orbits/force_sums.h"

namespace kinetake::orbits {
namespace {

constexpr std::size_t doublesInLine = simd::cacheLineBytes / sizeof(double);

/// The first row of each strip and the end of the last, so that all strips have about as many pairs.
std::vector<std::size_t> stripsOf(std::size_t rows, std::size_t bodies) {
    constexpr std::size_t minPairs = 30'000, maxStrips = 32, maxSums = std::size_t{1} << 22;
    const std::size_t pairs = rows * bodies - rows * (rows + 1) / 2;
    const std::size_t strips =
        std::max<std::size_t>(1, std::min({pairs / minPairs, maxStrips, maxSums / bodies}));
    std::vector<std::size_t> edges{0};
    std::size_t done = 0;
    for (std::size_t row = 0; row + 1 < rows; ++row) {
        done += bodies - row - 1;
        if (edges.size() < strips && done * strips >= pairs * edges.size()) edges.push_back(row + 1);
    }
    edges.push_back(rows);
    return edges;
}

}  // namespace

double sumFewBodies(const Masses& masses, std::span<const Vec3> displacements,
                    std::span<Vec3> accelerations) {
    const double squaredSoftening = masses.softening * masses.softening;
    double potential = 0;
    for (std::size_t i = 0; i < masses.mass.size(); ++i) {
        const double mass = masses.mass[i];
        Vec3 sum;
        for (std::size_t j = 0; j < i; ++j) {
            if (mass == 0 && masses.mass[j] == 0) continue;
            Vec3 offset = masses.position[j] - masses.position[i];
            if (!displacements.empty()) offset += displacements[j] - displacements[i];
            const double square = squaredLength(offset) + squaredSoftening;
            const double inverseCube = 1 / (square * std::sqrt(square)), pull = masses.mass[j] * inverseCube;
            sum += offset * pull;
            accelerations[j] -= offset * (mass * inverseCube);
            potential -= mass * pull * square;
        }
        accelerations[i] = sum;
    }
    return potential;
}

double sumConstantLaw(const Masses& masses, std::span<Vec3> accelerations) {
    const double total = std::accumulate(masses.mass.begin(), masses.mass.end(), 0.0);
    std::vector<std::pair<double, std::size_t>> sorted(masses.mass.size());
    double potential = 0;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        for (std::size_t k = 0; k < sorted.size(); ++k) sorted[k] = {masses.position[k][axis], k};
        std::sort(sorted.begin(), sorted.end());
        double below = 0;
        for (std::size_t begin = 0, end = 0; begin < sorted.size(); begin = end) {
            double coincident = 0;
            for (; end < sorted.size() && sorted[end].first == sorted[begin].first; ++end) {
                coincident += masses.mass[sorted[end].second];
            }
            const double pull = end - begin == sorted.size() ? 0 : total - coincident - 2 * below;
            for (std::size_t k = begin; k < end; ++k) accelerations[sorted[k].second][axis] = pull;
            below += coincident;
            if (end < sorted.size())
                potential += below * (total - below) * (sorted[end].first - sorted[begin].first);
        }
    }
    return potential;
}

double DirectSum::run(const Masses& masses, std::span<Vec3> accelerations) {
    const std::size_t count = masses.mass.size();
    order_.clear();
    for (std::uint32_t k = 0; k < count; ++k) {
        if (masses.mass[k] != 0) order_.push_back(k);
    }
    const std::size_t massive = order_.size();
    for (std::uint32_t k = 0; k < count; ++k) {
        if (masses.mass[k] == 0) order_.push_back(k);
    }

    // Columns a power of two apart would compete for the same cache sets.
    const std::size_t stride = (count + 15) / 16 * 16 + columnSlack + doublesInLine;
    columns_.resize(4 * stride);
    double* const in = columns_.data();
    for (std::size_t k = 0; k < count; ++k) {
        for (std::size_t axis = 0; axis < 3; ++axis) in[axis * stride + k] = masses.position[order_[k]][axis];
        in[3 * stride + k] = masses.mass[order_[k]];
    }
    const MassColumns<double> bodies{in, in + stride, in + 2 * stride, in + 3 * stride, count};

    // Each strip of rows has its own accumulators, which are added in order so that threads can't change the
    // bits.
    const std::vector<std::size_t> edges = stripsOf(massive, count);
    const std::size_t strips = edges.size() - 1;
    sums_.resize(3 * stride * strips);
    double* const sums = sums_.data();
    const auto sumStrip = [&](std::size_t strip, std::size_t /*end*/) {
        constexpr std::size_t rowsBetweenStopChecks = 64;
        double* out = sums + 3 * stride * strip;
        std::fill_n(out, 3 * stride, 0.0);
        double binding = 0;
        for (std::size_t row = edges[strip]; row < edges[strip + 1] && !masses.stopped();
             row += rowsBetweenStopChecks) {
            binding += sumPairs(bodies, row, std::min(row + rowsBetweenStopChecks, edges[strip + 1]),
                                masses.softening * masses.softening, {out, out + stride, out + 2 * stride});
        }
        return binding;
    };
    const double binding = parallelReduce(strips, 1, 0.0, sumStrip, std::plus());

    parallelFor(count, 1024, [&](std::size_t begin, std::size_t end) {
        for (std::size_t column = 3; column < 3 * strips; ++column) {
            double* total = sums + column % 3 * stride;
            const double* part = sums + column * stride;
            for (std::size_t k = begin; k < end; ++k) total[k] += part[k];
        }
        for (std::size_t k = begin; k < end; ++k) {
            accelerations[order_[k]] = {sums[k], sums[stride + k], sums[2 * stride + k]};
        }
    });
    return -binding;
}

}  // namespace kinetake::orbits
