#include "model/solvers/cloth/partitions.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "model/geometry/aabb.h"

namespace kinetake::cloth {
namespace {

/// Below this many vertices, a partition's boundaries and barriers cost more than a thread gains.
constexpr std::size_t smallestPartition = 1000;
/// Boundaries are solved by fewer threads than partitions, so beyond this many the partitions are larger.
constexpr std::size_t manyPartitions = 16, smallestOfMany = 3000;

std::size_t halfInBatches(std::size_t count) {
    return (count / 2 + batchSize - 1) / batchSize * batchSize;
}

}  // namespace

void sortSpatially(std::span<std::uint32_t> order, std::span<const Vec3> points,
                   FunctionRef<std::size_t(std::size_t)> splitPoint, Vec3 reach) {
    if (order.size() <= batchSize) return;
    Aabb bounds;
    for (const std::uint32_t item : order) bounds.extend(points[item]);
    const Vec3 size = componentProduct(bounds.size(), reach);
    const double Vec3::*axis = size.x >= std::max(size.y, size.z) ? &Vec3::x
                               : size.y >= size.z                 ? &Vec3::y
                                                                  : &Vec3::z;
    const std::size_t cut = splitPoint(order.size());
    std::nth_element(order.begin(), order.begin() + static_cast<std::ptrdiff_t>(cut), order.end(),
                     [&](std::uint32_t a, std::uint32_t b) {
                         return std::pair(points[a].*axis, a) < std::pair(points[b].*axis, b);
                     });
    sortSpatially(order.first(cut), points, splitPoint, reach);
    sortSpatially(order.subspan(cut), points, splitPoint, reach);
}

Partitions::Partitions(std::size_t vertexCount) : starts_{0, static_cast<VertexIndex>(vertexCount)} {
    while (partitionCount() < Team::mostLeaves &&
           vertexCount / (2 * partitionCount()) >=
               (partitionCount() < manyPartitions ? smallestPartition : smallestOfMany)) {
        std::vector<VertexIndex> halved{0};
        for (std::size_t k = 0; k < partitionCount(); ++k) {
            halved.push_back(starts_[k] +
                             static_cast<VertexIndex>(halfInBatches(starts_[k + 1] - starts_[k])));
            halved.push_back(starts_[k + 1]);
        }
        starts_ = std::move(halved);
    }
    for (std::size_t k = 0; k < partitionCount(); ++k) {
        regionOfBlock_.resize((starts_[k + 1] + batchSize - 1) / batchSize,
                              static_cast<Region>(partitionCount() + k));
    }
}

std::vector<VertexIndex> Partitions::order(std::span<const Vec3> points) {
    std::vector<VertexIndex> order(points.size());
    std::iota(order.begin(), order.end(), 0);
    // Gravity gathers contacts at certain heights, so upright cuts share them out better.
    sortSpatially(order, points, &halfInBatches, {1, 0.5, 1});
    return order;
}

void Partitions::forPartitions(Team& team, FunctionRef<void(Region)> work) const {
    team.run(partitionCount(), [&](std::size_t k) { work(static_cast<Region>(partitionCount() + k)); });
}

void Partitions::forAllUpwards(Team& team, FunctionRef<void(Region)> work) const {
    team.runUpTree(partitionCount(), [work](std::size_t node) { work(static_cast<Region>(node)); });
}

void Partitions::forAllAtOnce(Team& team, FunctionRef<void(Region)> work) const {
    team.run(partitionCount(), [&](std::size_t k) {
        const auto partition = static_cast<Region>(partitionCount() + k);
        work(partition);
        // A boundary goes with the partition just before it, whose vertices are in the same cache.
        if (const Region boundary = partition >> std::countr_one(partition) >> 1; boundary != 0)
            work(boundary);
    });
}

}  // namespace kinetake::cloth
