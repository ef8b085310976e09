#pragma once

#include <array>
#include <vector>

#include "model/solvers/cloth/collision/collision_kernels.h"
#include "model/solvers/cloth/untangle/exemptions.h"

namespace kinetake::cloth {

/// The broad and narrow phases: keeps every vertex-triangle and edge-edge pair that can come within its gap.
///
/// For a window of a few steps each vertex gets a swept bound round its predicted path, and the pairs whose
/// swept bounds can meet are kept. Only a vertex that leaves its swept bound is searched for again.
class PairFinder {
public:
    PairFinder(const Assembly& assembly, const Bodies& bodies, const Exemptions& exemptions);

    /// Makes the pairs ready for a step, of which a window may cover this many.
    void beginStep(Team& team, const Motion& motion, int stepsLeft);
    /// Makes the next step search afresh, since the exemptions have changed or something has jumped.
    void endWindow() { steps_ = 0; }
    /// Makes them hold for the step's path from `Motion::base` to `Motion::end`. Returns the blocks of
    /// the vertices whose pairs changed.
    std::uint64_t update(Team& team, const Motion& motion);

    /// The lists are cut by the cloth alone, and one task can take each.
    std::size_t listCount() const { return chunks_.size(); }
    PairList& list(std::size_t index) { return chunks_[index].pairs; }
    const PairList& list(std::size_t index) const { return chunks_[index].pairs; }
    /// A quick test that is true if the list holds, or has held in this window, a vertex of these blocks.
    bool mayHold(std::size_t list, std::uint64_t blocks) const {
        return (chunks_[list].blocks & blocks) != 0;
    }
    std::uint64_t blockOf(VertexIndex vertex) const {
        return std::uint64_t{1} << (vertex >> blockShift_) % 64;
    }
    /// Whether the last search gave up because there were too many pairs to hold.
    bool overflowed() const { return overflowed_; }

    /// Each swept bound's width is learnt from the window before, so it is part of the state.
    void save(ByteWriter& out) const { out.write(deviations_); }
    void restore(ByteReader& in);

private:
    /// The BVHs of vertices, edges and triangles of one partition of cloth, or of one collider.
    struct Surface {
        const Body* collider = nullptr;
        std::array<FeatureBvh, 3> bvhs;
        bool renewed = false;
        bool moves = false;  ///< Some swept bound of a collider is more than a point.
    };

    /// Some features of one of a partition's BVHs, and the pairs found from them.
    struct alignas(64) Chunk {
        std::size_t surface, bvh, number;
        PairList pairs;
        std::uint64_t blocks = 0;
    };

    std::span<Surface> clothSurfaces() {
        return std::span(surfaces_).first(assembly_.partitions.partitionCount());
    }
    std::span<Surface> colliderSurfaces() {
        return std::span(surfaces_).subspan(assembly_.partitions.partitionCount());
    }
    int chooseWindow() const;
    int stepsWithinSweep(const Motion& motion);
    void beginWindow(Team& team, const Motion& motion);
    void setBound(VertexIndex vertex, Vec3f from, Vec3f to, float radius);
    float windowFraction(int steps) const { return static_cast<float>(steps) / static_cast<float>(steps_); }
    float deviationOf(VertexIndex vertex, const Motion& motion) const;
    void rebuildBound(VertexIndex vertex, const Motion& motion);
    void refit(Team& team);
    void broadPhase(Team& team, const Motion& motion, std::uint64_t renewedBlocks);
    void findCandidates(const Chunk& chunk, Candidates& candidates);
    void narrowPhase(Candidates& candidates, Chunk& chunk, const Motion& motion);
    void dropRenewedPairs(PairList& list) const;
    float gapWithinSewnCloth(PairKind kind, const Pair& pair, float thickness) const;
    float gapOf(PairKind kind, const Pair& pair, float startDistance, const Motion& motion) const;

    const Assembly& assembly_;
    const Bodies& bodies_;
    const Exemptions& exemptions_;
    const CollisionKernels& kernels_ = collisionKernels();
    std::vector<Surface> surfaces_;  ///< The partitions, then the colliders.
    std::vector<Chunk> chunks_;  ///< Partition by partition, so that a thread keeps to one part of the cloth.
    SweptBounds bounds_;
    /// How far each cloth vertex has got from its predicted path, scaled to the longest window.
    /// It is padded to whole batches.
    std::vector<float> deviations_;
    std::vector<float> edgeLengthAt_;  ///< The typical edge of each vertex's cloth.
    float thickest_ = 0;
    int blockShift_ = 0;
    bool clothMeetsCloth_ = false;
    int step_ = 0, steps_ = 0;  ///< Of the window.
    float deviationScale_ = 1;  ///< How far a vertex deviates in this window, over the longest.
    bool windowBegins_ = false;
    std::atomic<bool> overflowed_ = false;
};

}  // namespace kinetake::cloth
