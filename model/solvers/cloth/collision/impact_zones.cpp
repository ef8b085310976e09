#include "model/solvers/cloth/collision/impact_zones.h"

namespace kinetake::cloth {

void ImpactZones::clear() {
    members_.clear();
    crushed_.clear();
}

VertexIndex ImpactZones::rootOf(VertexIndex vertex) {
    Member* member = &members_.try_emplace(vertex, Member{vertex}).first->second;
    while (member->parent != vertex) {
        vertex = member->parent = members_.at(member->parent).parent;
        member = &members_.at(vertex);
    }
    return vertex;
}

bool ImpactZones::join(std::span<const VertexIndex, 4> vertices, const Motion& motion) {
    const std::size_t before = members_.size();
    const VertexIndex root =
        rootOf(*std::ranges::find_if(vertices, [&](VertexIndex v) { return motion.inverseMass(v) > 0; }));
    bool changed = members_.size() != before;
    for (const VertexIndex vertex : vertices) {
        if (motion.inverseMass(vertex) == 0) {
            changed |= attach(root, bodies_.indexOf(vertex));
        } else if (const VertexIndex other = rootOf(vertex); other != root) {
            Member& joined = members_.at(other);
            joined.parent = root;
            if (joined.carrier) attach(root, *joined.carrier);
            changed = true;
        }
    }
    return changed;
}

bool ImpactZones::attach(VertexIndex vertex, std::uint32_t body) {
    std::optional<std::uint32_t>& carrier = members_.at(rootOf(vertex)).carrier;
    if (!carrier) {
        carrier = body;
        return true;
    }
    if (bodies_.all()[*carrier].stepMotion != bodies_.all()[body].stepMotion) crushed_.push_back(vertex);
    return false;
}

void ImpactZones::forEachDisplacement(const Motion& motion, FunctionRef<void(VertexIndex, Vec3f)> move) {
    struct Total {
        Vec3 momentum;
        double mass = 0;
    };
    std::map<VertexIndex, Total> totals;
    for (const auto& [vertex, member] : members_) {
        Total& total = totals[rootOf(vertex)];
        total.momentum += motion.displacement[vertex].xyz.as<double>() * assembly_.vertices[vertex].mass;
        total.mass += assembly_.vertices[vertex].mass;
    }
    for (const auto& [vertex, member] : members_) {
        const VertexIndex root = rootOf(vertex);
        const std::optional<std::uint32_t> carrier = members_.at(root).carrier;
        const Vec3 point = motion.base[vertex].xyz.as<double>();
        const Vec3 displacement = carrier ? bodies_.all()[*carrier].stepMotion.point(point) - point
                                          : totals[root].momentum / totals[root].mass;
        move(vertex, displacement.as<float>());
    }
}

}  // namespace kinetake::cloth
