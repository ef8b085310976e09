#include "model/solvers/cloth/patches.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "model/geometry/bounds.h"

namespace kinetake::cloth {
namespace {

/// Below this many vertices, a patch's seams and barriers cost more than a thread gains.
constexpr std::size_t smallestPatch = 1000;
/// Seams are solved by fewer threads than patches, so a large cloth gets larger patches, not more.
constexpr std::size_t mostPatches = 16;

std::size_t halfInBatches(std::size_t count) {
    return (count / 2 + batchSize - 1) / batchSize * batchSize;
}

}  // namespace

void sortSpatially(std::span<std::uint32_t> order, std::span<const Vec3> points,
                   FunctionRef<std::size_t(std::size_t)> firstShare, Vec3 reach) {
    if (order.size() <= batchSize) return;
    Bounds bounds;
    for (const std::uint32_t item : order) bounds.include(points[item]);
    const Vec3 size = componentProduct(bounds.size(), reach);
    const double Vec3::*axis = size.x >= std::max(size.y, size.z) ? &Vec3::x
                               : size.y >= size.z                 ? &Vec3::y
                                                                  : &Vec3::z;
    const std::size_t cut = firstShare(order.size());
    std::nth_element(order.begin(), order.begin() + static_cast<std::ptrdiff_t>(cut), order.end(),
                     [&](std::uint32_t a, std::uint32_t b) {
                         return std::pair(points[a].*axis, a) < std::pair(points[b].*axis, b);
                     });
    sortSpatially(order.first(cut), points, firstShare, reach);
    sortSpatially(order.subspan(cut), points, firstShare, reach);
}

Patches::Patches(std::size_t vertexCount) : starts_{0, static_cast<VertexIndex>(vertexCount)} {
    while (vertexCount / (2 * patchCount()) >= smallestPatch && patchCount() < mostPatches) {
        std::vector<VertexIndex> halved{0};
        for (std::size_t k = 0; k < patchCount(); ++k) {
            halved.push_back(starts_[k] +
                             static_cast<VertexIndex>(halfInBatches(starts_[k + 1] - starts_[k])));
            halved.push_back(starts_[k + 1]);
        }
        starts_ = std::move(halved);
    }
    for (std::size_t k = 0; k < patchCount(); ++k) {
        regionOfBlock_.resize((starts_[k + 1] + batchSize - 1) / batchSize,
                              static_cast<Region>(patchCount() + k));
    }
}

std::vector<VertexIndex> Patches::order(std::span<const Vec3> points) {
    std::vector<VertexIndex> order(points.size());
    std::iota(order.begin(), order.end(), 0);
    // Gravity gathers contacts at certain heights, so upright cuts share them out better.
    sortSpatially(order, points, &halfInBatches, {1, 0.5, 1});
    return order;
}

Region Patches::join(Region a, Region b) {
    if (a == 0 || b == 0) return a | b;
    while (a != b) (a > b ? a : b) /= 2;
    return a;
}

void Patches::forPatches(Team& team, FunctionRef<void(Region)> work) const {
    team.run(patchCount(), [&](std::size_t k) { work(static_cast<Region>(patchCount() + k)); });
}

void Patches::forSeams(Team& team, FunctionRef<void(Region)> work) const {
    for (std::size_t width = patchCount() / 2; width > 0; width /= 2) {
        team.run(width, [&](std::size_t k) { work(static_cast<Region>(width + k)); });
    }
}

void Patches::forAllAtOnce(Team& team, FunctionRef<void(Region)> work) const {
    team.run(patchCount(), [&](std::size_t k) {
        work(static_cast<Region>(patchCount() + k));
        if (k > 0) work(static_cast<Region>(k));
    });
}

void Batcher::add(std::span<const VertexIndex> vertices, std::span<std::uint64_t> coloursOfVertex) {
    std::uint64_t taken = 0;
    for (const VertexIndex vertex : vertices) taken |= coloursOfVertex[vertex];
    const int colour = std::countr_one(taken);
    colours_.push_back(static_cast<std::uint8_t>(colour));
    if (colour == 64) return;
    for (const VertexIndex vertex : vertices) {
        if (coloursOfVertex[vertex] == 0) touched_.push_back(vertex);
        coloursOfVertex[vertex] |= std::uint64_t{1} << colour;
    }
}

std::size_t Batcher::finish(std::span<std::uint64_t> coloursOfVertex) {
    // A constraint that found all 64 colours taken gets a batch to itself.
    const auto room = [](std::uint8_t colour) -> std::uint32_t { return colour == 64 ? batchSize : 1; };
    std::array<std::uint32_t, 65> next{};
    for (const std::uint8_t colour : colours_) next[colour] += room(colour);
    std::uint32_t total = 0;
    colourEnds_.clear();
    for (std::uint32_t& start : next) {
        const std::uint32_t lanes = (start + batchSize - 1) / batchSize * batchSize;
        start = total;
        total += lanes;
        if (&start != &next.back()) colourEnds_.push_back(total / batchSize);
    }
    slots_.clear();
    for (const std::uint8_t colour : colours_) {
        slots_.push_back(next[colour]);
        next[colour] += room(colour);
    }
    for (const VertexIndex vertex : touched_) coloursOfVertex[vertex] = 0;
    touched_.clear();
    colours_.clear();
    return total / batchSize;
}

}  // namespace kinetake::cloth
