#include "model/solvers/cloth/shaping/shaping_forces.h"

namespace kinetake::cloth {
namespace {

/// In m/s². The folds of a drape have held its weight, so friction must hold as much.
constexpr double frictionAcceleration = 9.81;
/// The pull is enough to drag the whole cloth against that friction, and never less than a grab's (N).
constexpr double pullOverFriction = 2.5, leastPull = 5;
/// How far a vertex is drawn in one step (m). Further would whip the cloth.
constexpr float longestLead = 0.003F;

Vec3f shortenedTo(Vec3f vector, float longest) {
    const float present = length(vector);
    return present > longest ? vector * (longest / present) : vector;
}

}  // namespace

ShapingForces::ShapingForces(const Assembly& assembly, const Cloth& cloth, std::span<const ShapeGoal> goals)
    : pulls_(assembly.vertices.size()) {
    for (const ShapeGoal& goal : goals)
        pulls_[cloth.vertexOf[goal.vertex]] = {goal.position.as<float>(), static_cast<float>(goal.weight)};
    double weightedMass = 0;
    for (std::size_t v = 0; v < pulls_.size(); ++v) weightedMass += pulls_[v].w * assembly.vertices[v].mass;
    if (weightedMass == 0) return;
    const double pull = std::max(leastPull, pullOverFriction * frictionAcceleration * cloth.mass);
    for (Float4& each : pulls_) each.w *= static_cast<float>(pull / weightedMass);
}

void ShapingForces::apply(VertexIndex begin, VertexIndex end, double substep, Motion& motion) const {
    const auto squaredSubstep = static_cast<float>(substep * substep);
    for (VertexIndex v = begin; v < end; ++v) {
        if (motion.inverseMass(v) == 0) continue;
        const auto [goal, pull] = pulls_[v];
        const bool isPulled = pull > frictionAcceleration;
        const Vec3f aim = isPulled ? shortenedTo(goal - motion.base[v].xyz, longestLead) : Vec3f{};
        const float acceleration = isPulled ? pull : static_cast<float>(frictionAcceleration);
        Vec3f& displacement = motion.displacement[v].xyz;
        displacement += shortenedTo(aim - displacement, acceleration * squaredSubstep);
    }
}

}  // namespace kinetake::cloth
