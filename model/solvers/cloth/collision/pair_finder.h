#pragma once

#include <array>
#include <vector>

#include "model/solvers/cloth/collision/bodies.h"
#include "model/solvers/cloth/collision/collision_kernels.h"

namespace kinetake::cloth {

/// Keeps every vertex-triangle and edge-edge pair that can come within its gap.
///
/// For a window of a few steps each vertex gets a tube round its predicted path, and the pairs whose tubes
/// can meet are kept. Only a vertex that leaves its tube is searched for again.
class PairFinder {
public:
    PairFinder(const Assembly& assembly, const Bodies& bodies);

    void beginWindow(Team& team, const Motion& motion, int steps);
    /// Makes the pairs hold for this step of the window, from `Motion::base` to `Motion::end`.
    void follow(Team& team, const Motion& motion, int step);

    /// The lists are cut by the cloth alone, and one task can take each.
    std::size_t listCount() const { return chunks_.size(); }
    PairList& list(std::size_t index) { return chunks_[index].pairs; }
    const PairList& list(std::size_t index) const { return chunks_[index].pairs; }
    /// Whether the last search gave up because there were too many pairs to hold.
    bool overwhelmed() const { return overwhelmed_; }

    /// Each tube's width is learnt from the window before, so it is part of the state.
    void save(ByteWriter& out) const { out.write(strayed_); }
    void restore(ByteReader& in) { in.readSameSize(strayed_); }

private:
    /// The trees of vertices, edges and triangles of all cloth, or of one collider.
    struct Surface {
        const Body* collider = nullptr;
        std::array<FeatureTree, 3> trees;
        bool renewed = false;
        bool travels = false;  ///< Some tube of a collider is more than a point.
    };

    /// Some groups of one of the cloth's trees, and the pairs found from them.
    struct alignas(64) Chunk {
        std::size_t tree, begin, end;
        PairList pairs, candidates;
        std::vector<Approach> approaches;
        std::vector<Touch> unusedTouches;
    };

    void setTube(VertexIndex vertex, Vec3f from, Vec3f to, float radius);
    bool keepInTube(VertexIndex vertex, const Motion& motion, int step);
    void refit(Team& team);
    void search(Team& team, const Motion& motion, int step);
    void search(Chunk& chunk, const Motion& motion, int step);
    void dropRenewedPairs(PairList& pairs) const;
    float gapOf(std::span<const VertexIndex, 4> pair, float startDistance, const Motion& motion) const;

    const Assembly& assembly_;
    const Bodies& bodies_;
    const CollisionKernels& kernels_ = collisionKernels();
    std::vector<Surface> surfaces_;
    std::vector<Chunk> chunks_;
    Tubes tubes_;
    std::vector<float> strayed_;  ///< How far each cloth vertex has got from its predicted path.
    float thickest_ = 0;
    float steps_ = 1;
    bool clothMeetsCloth_ = false;
    bool windowBegins_ = false;
    std::atomic<bool> overwhelmed_ = false;
};

}  // namespace kinetake::cloth
