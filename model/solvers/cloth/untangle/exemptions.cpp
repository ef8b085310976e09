#include "model/solvers/cloth/untangle/exemptions.h"

namespace kinetake::cloth {
namespace {

/// The least cosine between a solid's normal and the direction to cloth that counts as in front of it.
constexpr float leastFacing = 0.3F;

}  // namespace

Exemptions::Exemptions(const Assembly& assembly, const ColliderMeshes& colliders)
    : assembly_(assembly),
      colliders_(colliders),
      marks_(assembly.vertices.size()),
      startedTangled_(assembly.wasFitted) {}

void Exemptions::clear() {
    std::ranges::fill(marks_, 0);
    any_ = false;
}

void Exemptions::release(const std::array<VertexIndex, 4>& pair) {
    const VertexIndex last = colliderSideOf(pair);
    const int bits = last < marks_.size()         ? int{CrossesCloth}
                     : colliders_.isOnSolid(last) ? int{CrossesCollider}
                                                  : CrossesCollider | PassesSheets;
    for (const VertexIndex vertex : pair) {
        if (vertex < marks_.size()) mark(vertex, static_cast<std::uint8_t>(bits));
    }
}

bool Exemptions::exempts(PairKind kind, const Pair& pair, Vec3f axis, float distance,
                         const Motion& motion) const {
    std::array<int, 2> sides{};
    for (std::size_t k = 0; k < 4; ++k) {
        if (pair[k] < marks_.size()) sides[k < static_cast<std::size_t>(kind) ? 0 : 1] |= marks_[pair[k]];
    }
    const int either = sides[0] | sides[1];
    const bool touches = !(distance > touchingDistance);
    const VertexIndex last = colliderSideOf(pair);
    if (last < marks_.size()) return ((touches ? either : sides[0] & sides[1]) & CrossesCloth) != 0;
    if ((either & CrossesCollider) == 0) return false;
    if (touches) return true;
    return colliders_.isOnSolid(last) ? !isInFrontOfSolid(pair, axis, motion) : (either & PassesSheets) != 0;
}

bool Exemptions::isInFrontOfSolid(const Pair& pair, Vec3f axis, const Motion& motion) const {
    Vec3f normal;
    int corners = 0;
    for (const VertexIndex vertex : pair) {
        if (vertex < marks_.size()) continue;
        normal += colliders_.normalAt(vertex, motion.base);
        ++corners;
    }
    if (corners == 3) {
        const Vec3f corner = motion.base[pair[1]].xyz;
        const Vec3f face = cross(motion.base[pair[2]].xyz - corner, motion.base[pair[3]].xyz - corner);
        normal = dot(face, normal) < 0 ? -face : face;
    }
    return dot(normalized(normal), pair[0] < marks_.size() ? axis : -axis) > leastFacing;
}

float Exemptions::widenedGap(PairKind kind, const Pair& pair, float gap, float thickness) const {
    float least = thickness / 4;
    if (gap >= least) return gap;
    const auto split = static_cast<std::size_t>(kind);
    if (assembly_.areTied(std::span(pair).first(split), std::span(pair).subspan(split))) return gap;
    // Neighbours in the mesh are no further apart than its triangles are high.
    if (assembly_.vertices[pair[0]].component == assembly_.vertices[pair[3]].component) {
        for (const VertexIndex vertex : pair) least = std::min(least, assembly_.lowestHeights[vertex] / 4);
    }
    return std::max(gap, least);
}

}  // namespace kinetake::cloth
