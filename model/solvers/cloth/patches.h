#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/core/team.h"
#include "model/solvers/cloth/motion.h"

namespace kinetake::cloth {

/// Sorts `order` so that neighbours in space are neighbours in it, by cutting it in two again and again.
/// `firstShare` says how many of so many items go before a cut; `reach` weighs each axis's extent.
void sortSpatially(std::span<std::uint32_t> order, std::span<const Vec3> points,
                   FunctionRef<std::size_t(std::size_t)> firstShare, Vec3 reach = {1, 1, 1});

/// A region of the cloth: 1 is all of it, and the halves of r are 2r and 2r + 1.
using Region = std::uint32_t;

/// Cuts the vertices into patches that threads solve side by side. A constraint belongs to the smallest
/// region that holds its vertices, so regions of one level share none. The cuts depend on the cloth alone.
class Patches {
public:
    struct Range {
        VertexIndex begin, end;
    };

    Patches() = default;
    explicit Patches(std::size_t vertexCount);

    /// The order in which to number these vertices, so that each patch is compact.
    static std::vector<VertexIndex> order(std::span<const Vec3> points);

    std::size_t patchCount() const { return starts_.size() - 1; }
    /// One more than the highest region.
    std::size_t regionCount() const { return 2 * patchCount(); }
    Region regionOf(VertexIndex vertex) const { return regionOfBlock_[vertex / batchSize]; }
    /// The smallest region that holds both; 0 holds nothing.
    static Region join(Region a, Region b);
    Range verticesOf(Region patch) const {
        return {starts_[patch - patchCount()], starts_[patch - patchCount() + 1]};
    }

    /// A vertex that nothing moves, on a cache line of its own, for the region's empty lanes.
    VertexIndex spareOf(Region region) const { return paddedCount() + 4 * region; }
    VertexIndex countWithSpares() const { return spareOf(static_cast<Region>(regionCount())); }

    void forPatches(Team& team, FunctionRef<void(Region)> work) const;
    /// The regions above the patches, level by level.
    void forSeams(Team& team, FunctionRef<void(Region)> work) const;
    /// Every region at once, for work that writes to no vertex.
    void forAllAtOnce(Team& team, FunctionRef<void(Region)> work) const;

private:
    VertexIndex paddedCount() const { return static_cast<VertexIndex>(regionOfBlock_.size() * batchSize); }

    std::vector<VertexIndex> starts_{0, 0};
    std::vector<Region> regionOfBlock_;
};

/// Deals constraints into batches in which no two share a vertex.
class Batcher {
public:
    /// Add each constraint with the vertices that it moves, then `finish`.
    void add(std::span<const VertexIndex> vertices, std::span<std::uint64_t> coloursOfVertex);
    /// Leaves `coloursOfVertex` zero again, and returns the number of batches.
    std::size_t finish(std::span<std::uint64_t> coloursOfVertex);
    /// After `finish`: batch · batchSize + lane of each constraint, in the order added.
    std::span<const std::uint32_t> slots() const { return slots_; }

    /// After `finish`: the batch at which each colour ends. The batches of a colour share no vertex either.
    std::span<const std::uint32_t> colourEnds() const { return colourEnds_; }

private:
    std::vector<std::uint8_t> colours_;
    std::vector<VertexIndex> touched_;
    std::vector<std::uint32_t> slots_, colourEnds_;
};

}  // namespace kinetake::cloth
