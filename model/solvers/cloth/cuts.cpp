#include "model/solvers/cloth/cuts.h"

#include <Eigen/SVD>
#include <map>

#include "model/core/union_find.h"

namespace kinetake::cloth {
namespace {

Transform nearestRotation(const Eigen::Matrix3d& matrix) {
    Transform general, rotation;
    general.linear() = matrix;
    rotation.linear() = general.rotation();
    return rotation;
}

/// Kabsch's method.
Transform bestRigidMotion(const Body& body, double time, const Motion& motion) {
    const std::vector<Vec3> targets = body.surface->positionsAt(time);
    const auto sourceAt = [&](std::size_t k) {
        return motion.end[body.kinematicVertices[k]].xyz.as<double>();
    };
    Vec3 from, to;
    for (std::size_t k = 0; k < targets.size(); ++k) {
        from += sourceAt(k) / static_cast<double>(targets.size());
        to += targets[k] / static_cast<double>(targets.size());
    }
    Eigen::Matrix3d covariance = Eigen::Matrix3d::Zero();
    for (std::size_t k = 0; k < targets.size(); ++k)
        covariance += toEigen(targets[k] - to) * toEigen(sourceAt(k) - from).transpose();
    Transform best = nearestRotation(covariance);
    best.translation() = toEigen(to - best.direction(from));
    return best;
}

UnionFind groupTouchingCloth(const Assembly& assembly, const PairFinder& pairs) {
    UnionFind groups(assembly.vertices.size());
    for (const auto* links : {&assembly.edges, &assembly.stitches}) {
        for (const Link& link : *links) groups.unite(link.ends[0], link.ends[1]);
    }
    for (std::size_t index = 0; index < pairs.listCount(); ++index) {
        const PairList& list = pairs.list(index);
        for (const Pair& pair : std::span(list.pairs).first(list.count)) {
            if (colliderSideOf(pair) < assembly.vertices.size()) groups.unite(pair[0], pair[3]);
        }
    }
    return groups;
}

struct ClothGroup {
    std::vector<VertexIndex> vertices;
    std::optional<std::uint32_t> pinnedCloth;
    std::map<std::uint32_t, std::size_t> nearestCounts;  ///< By collider.

    std::optional<Transform> jumpAmong(std::span<const std::optional<Transform>> jumps) const {
        if (pinnedCloth) return jumps[*pinnedCloth];
        if (nearestCounts.empty()) return {};
        return jumps[std::ranges::max_element(nearestCounts, {}, [](const auto& n) {
                         return n.second;
                     })->first];
    }
};

}  // namespace

std::vector<std::optional<Transform>> findJumps(const Bodies& bodies, double time, const Motion& motion) {
    std::vector<std::optional<Transform>> jumps;
    for (const Body& body : bodies.all()) {
        std::optional<Transform>& jump = jumps.emplace_back();
        if (body.cutTime == infinity) continue;
        jump =
            body.deforms ? bestRigidMotion(body, time, motion) : body.poseAt(time) * body.endPose.inverse();
        if (!jump->matrix().allFinite()) jump.reset();
    }
    for (std::size_t k = 0; k < jumps.size(); ++k) {
        const std::optional<std::uint32_t> leader = bodies.all()[k].deformingLeader;
        if (leader && jumps[*leader]) jumps[k] = jumps[k].value_or(Transform{}) * *jumps[*leader];
    }
    return jumps;
}

void carryCloth(std::span<const std::optional<Transform>> jumps, const Assembly& assembly,
                const Bodies& bodies, const PairFinder& pairs, const Clearance& clearance, Motion& motion) {
    UnionFind roots = groupTouchingCloth(assembly, pairs);
    std::map<VertexIndex, ClothGroup> groups;
    for (VertexIndex v = 0; v < assembly.vertices.size(); ++v) {
        ClothGroup& group = groups[roots.find(v)];
        group.vertices.push_back(v);
        const std::uint32_t cloth = bodies.indexOf(v);
        if (assembly.vertices[v].pinned && !bodies.of(v).isDetached(v) &&
            (!group.pinnedCloth || jumps[cloth]))
            group.pinnedCloth = cloth;
        if (const auto collider = clearance.nearestTo(motion.end[v].xyz).body)
            ++group.nearestCounts[*collider];
    }
    for (const auto& [root, group] : groups) {
        const std::optional<Transform> jump = group.jumpAmong(jumps);
        if (!jump) continue;
        // A jump in scale moves the group's centre, but must not stretch it.
        const Transform rotation = nearestRotation(jump->linear());
        Vec3 centre;
        for (const VertexIndex v : group.vertices)
            centre += motion.end[v].xyz.as<double>() / static_cast<double>(group.vertices.size());
        const Vec3 newCentre = jump->point(centre);
        for (const VertexIndex v : group.vertices) {
            motion.base[v].xyz = motion.end[v].xyz =
                (newCentre + rotation.direction(motion.end[v].xyz.as<double>() - centre)).as<float>();
            for (Float4* vector : {&motion.velocity[v], &motion.stepDisplacement[v]})
                vector->xyz = rotation.direction(vector->xyz.as<double>()).as<float>();
        }
    }
}

}  // namespace kinetake::cloth
