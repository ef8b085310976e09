#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "model/core/team.h"
#include "model/solvers/cloth/motion.h"

namespace kinetake::cloth {

/// Sorts `order` so that neighbours in space are neighbours in it, by cutting it in two again and again.
/// `splitPoint` says how many of so many items go before a cut; `reach` weighs each axis's extent.
void sortSpatially(std::span<std::uint32_t> order, std::span<const Vec3> points,
                   FunctionRef<std::size_t(std::size_t)> splitPoint, Vec3 reach = {1, 1, 1});

/// A region of the cloth: 1 is all of it, and the halves of r are 2r and 2r + 1.
using Region = std::uint32_t;
inline constexpr Region wholeCloth = 1;

/// Cuts the vertices into partitions that threads solve side by side. A constraint belongs to the smallest
/// region that holds its vertices, so regions of one level share none. The cuts depend on the cloth alone.
class Partitions {
public:
    struct Range {
        VertexIndex begin, end;
    };

    Partitions() = default;
    explicit Partitions(std::size_t vertexCount);

    /// The order in which to number these vertices, so that each partition is compact.
    static std::vector<VertexIndex> order(std::span<const Vec3> points);

    std::size_t partitionCount() const { return starts_.size() - 1; }
    bool isPartition(Region region) const { return region >= partitionCount(); }
    /// One more than the highest region.
    std::size_t regionCount() const { return 2 * partitionCount(); }
    Region regionOf(VertexIndex vertex) const { return regionOfBlock_[vertex / batchSize]; }
    /// The smallest region that holds all of these vertices.
    template <std::size_t Count>
    Region regionOf(const std::array<VertexIndex, Count>& vertices) const {
        VertexIndex low = vertices[0], high = low;
        for (const VertexIndex vertex : vertices) {
            low = std::min(low, vertex);
            high = std::max(high, vertex);
        }
        return regionOf(low) >> std::bit_width(regionOf(low) ^ regionOf(high));
    }
    Range verticesOf(Region partition) const {
        return {starts_[partition - partitionCount()], starts_[partition - partitionCount() + 1]};
    }

    /// A vertex that nothing moves, for the region's empty lanes. They lie well apart, since a CPU
    /// fetches the cache lines round those that it uses.
    VertexIndex spareOf(Region region) const { return paddedCount() + 32 * region; }
    VertexIndex countWithSpares() const { return spareOf(static_cast<Region>(regionCount())); }

    void forPartitions(Team& team, FunctionRef<void(Region)> work) const;
    /// Every region after its two halves: first the partitions, then the boundaries between them.
    void forAllUpwards(Team& team, FunctionRef<void(Region)> work) const;
    /// Every region at once, for work that writes to no vertex.
    void forAllAtOnce(Team& team, FunctionRef<void(Region)> work) const;

private:
    VertexIndex paddedCount() const { return static_cast<VertexIndex>(regionOfBlock_.size() * batchSize); }

    std::vector<VertexIndex> starts_{0, 0};
    std::vector<Region> regionOfBlock_;
};

}  // namespace kinetake::cloth
