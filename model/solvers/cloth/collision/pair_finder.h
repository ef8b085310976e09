#pragma once

#include <array>
#include <vector>

#include "model/solvers/cloth/collision/collision_kernels.h"
#include "model/solvers/cloth/collision/tangles.h"

namespace kinetake::cloth {

/// Keeps every vertex-triangle and edge-edge pair that can come within its gap.
///
/// For a window of a few steps each vertex gets a tube round its predicted path, and the pairs whose tubes
/// can meet are kept. Only a vertex that leaves its tube is searched for again.
class PairFinder {
public:
    PairFinder(const Assembly& assembly, const Bodies& bodies, const Tangles& tangles);

    /// Makes the pairs ready for a step, of which this many are left in the frame.
    void beginStep(Team& team, const Motion& motion, int stepsLeft);
    /// Makes them hold for the step's path from `Motion::base` to `Motion::end`. Returns the blocks of
    /// the vertices whose pairs changed.
    std::uint64_t follow(Team& team, const Motion& motion);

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
    bool overwhelmed() const { return overwhelmed_; }

    /// Each tube's width is learnt from the window before, so it is part of the state.
    void save(ByteWriter& out) const { out.write(strayed_); }
    void restore(ByteReader& in);

private:
    /// The trees of vertices, edges and triangles of one patch of cloth, or of one collider.
    struct Surface {
        const Body* collider = nullptr;
        std::array<FeatureTree, 3> trees;
        bool renewed = false;
        bool travels = false;  ///< Some tube of a collider is more than a point.
    };

    /// Some features of one of a patch's trees, and the pairs found from them.
    struct alignas(64) Chunk {
        std::size_t surface, tree, number;
        PairList pairs;
        std::uint64_t blocks = 0;
    };

    std::span<Surface> clothSurfaces() { return std::span(surfaces_).first(assembly_.patches.patchCount()); }
    std::span<Surface> colliderSurfaces() {
        return std::span(surfaces_).subspan(assembly_.patches.patchCount());
    }
    int chooseWindow() const;
    void beginWindow(Team& team, const Motion& motion);
    void setTube(VertexIndex vertex, Vec3f from, Vec3f to, float radius);
    float shareOfWindow(int steps) const { return static_cast<float>(steps) / static_cast<float>(steps_); }
    float distanceAstray(VertexIndex vertex, const Motion& motion) const;
    void redirectTube(VertexIndex vertex, const Motion& motion);
    void refit(Team& team);
    void search(Team& team, const Motion& motion, std::uint64_t renewedBlocks);
    void findCandidates(const Chunk& chunk, Candidates& candidates);
    void admit(Candidates& candidates, Chunk& chunk, const Motion& motion);
    void dropRenewedPairs(PairList& list) const;
    bool liesInATangle(PairKind kind, const Pair& pair, float startDistance) const;
    float gapOf(const Pair& pair, float startDistance, const Motion& motion) const;

    const Assembly& assembly_;
    const Bodies& bodies_;
    const Tangles& tangles_;
    const CollisionKernels& kernels_ = collisionKernels();
    std::vector<Surface> surfaces_;  ///< The patches, then the colliders.
    std::vector<Chunk> chunks_;      ///< Patch by patch, so that a thread keeps to one part of the cloth.
    Tubes tubes_;
    /// How far each cloth vertex has got from its predicted path, scaled to the longest window.
    /// It is padded to whole batches.
    std::vector<float> strayed_;
    std::vector<float> edgeAt_;  ///< The typical edge of each vertex's cloth.
    float thickest_ = 0;
    int blockShift_ = 0;
    bool clothMeetsCloth_ = false;
    int step_ = 0, steps_ = 0;  ///< Of the window.
    float windowShare_ = 1;     ///< How far a vertex strays in this window, over the longest.
    bool windowBegins_ = false;
    std::atomic<bool> overwhelmed_ = false;
};

}  // namespace kinetake::cloth
