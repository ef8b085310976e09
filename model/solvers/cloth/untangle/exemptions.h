#pragma once

#include <vector>

#include "model/solvers/cloth/collision/collision_kernels.h"
#include "model/solvers/cloth/untangle/collider_meshes.h"

namespace kinetake::cloth {

/// Which pairs collision handling leaves alone for now. Held apart, the pairs round an intersection would
/// lock it in. Each survey decides afresh, so no exemption is permanent.
class Exemptions {
public:
    /// The bits of a cloth vertex's mark.
    enum Mark : std::uint8_t {
        /// It is inside a collider, or its triangle crosses one. Solids then block it in one direction only.
        CrossesCollider = 1,
        PassesSheets = 2,  ///< Colliders with no inside don't block it.
        CrossesCloth = 4,  ///< It passes through other vertices that have this mark.
        AllMarks = 7,
    };

    Exemptions(const Assembly& assembly, const ColliderMeshes& colliders);

    bool any() const { return any_; }
    std::span<const std::uint8_t> marks() const { return marks_; }
    void clear();
    void mark(VertexIndex vertex, std::uint8_t bits) {
        marks_[vertex] |= bits;
        any_ = true;
    }
    /// Gives up keeping a pair apart until the next survey.
    void release(const std::array<VertexIndex, 4>& pair);

    /// `axis` points from the pair's second side to its first, which are `distance` apart along it.
    bool exempts(PairKind kind, const Pair& pair, Vec3f axis, float distance, const Motion& motion) const;

    /// Whether distances at time 0 are no guide to the gaps to keep, since the cloth started tangled.
    bool startedTangled() const { return startedTangled_; }
    void setStartedTangled() { startedTangled_ = true; }
    /// The gap for a pair of cloth features that started nearly touching, and would otherwise keep `gap`.
    float widenedGap(PairKind kind, const Pair& pair, float gap, float thickness) const;

private:
    bool isInFrontOfSolid(const Pair& pair, Vec3f axis, const Motion& motion) const;

    const Assembly& assembly_;
    const ColliderMeshes& colliders_;
    std::vector<std::uint8_t> marks_;
    bool any_ = false;
    bool startedTangled_ = false;
};

}  // namespace kinetake::cloth
