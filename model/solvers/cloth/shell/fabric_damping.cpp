#include "model/solvers/cloth/shell/fabric_damping.h"

#include <Eigen/Cholesky>

#include "model/core/union_find.h"

namespace kinetake::cloth {

FabricDamping::FabricDamping(const Assembly& assembly, double step)
    : assembly_(assembly), componentOf_(assembly.vertices.size()), losses_(assembly.vertices.size()) {
    UnionFind joined(assembly.vertices.size());
    for (const auto* links : {&assembly.edges, &assembly.stitches}) {
        for (const Link& link : *links) joined.unite(link.ends[0], link.ends[1]);
    }
    for (VertexIndex v = 0; v < assembly.vertices.size(); ++v) {
        // A root is the lowest of its set, so it comes first.
        const VertexIndex root = joined.find(v);
        componentOf_[v] = root == v ? static_cast<std::uint32_t>(components_.size()) : componentOf_[root];
        Component& component = root == v ? components_.emplace_back() : components_[componentOf_[v]];
        (assembly.vertices[v].pinned ? component.pins : component.vertices).push_back(v);
        const Fabric& fabric = assembly.fabrics[assembly.vertices[v].fabric];
        if (fabric.statesDamping) continue;
        losses_[v] = static_cast<float>(-std::expm1(-fabric.damping * step));
        component.isDamped |= losses_[v] > 0;
    }
}

void FabricDamping::loadPins(const Motion& motion) {
    for (Component& component : components_) {
        component.pins.clear();
        component.vertices.clear();
    }
    for (VertexIndex v = 0; v < componentOf_.size(); ++v) {
        Component& component = components_[componentOf_[v]];
        (motion.inverseMass(v) == 0 ? component.pins : component.vertices).push_back(v);
    }
}

void FabricDamping::fitRigidMotion(Component& component, const Motion& motion) const {
    double mass = 0;
    Vec3 moment, momentum;
    for (const VertexIndex v : component.vertices) {
        const double own = assembly_.vertices[v].mass;
        mass += own;
        moment += motion.base[v].xyz.as<double>() * own;
        momentum += motion.velocity[v].xyz.as<double>() * own;
    }
    const Vec3 centre = moment / mass, velocity = momentum / mass;
    Vec3 angularMomentum;
    Eigen::Matrix3d spread = Eigen::Matrix3d::Zero();
    for (const VertexIndex v : component.vertices) {
        const Vec3 arm = motion.base[v].xyz.as<double>() - centre,
                   weighted = arm * assembly_.vertices[v].mass;
        angularMomentum += cross(weighted, motion.velocity[v].xyz.as<double>() - velocity);
        spread += toEigen(weighted) * toEigen(arm).transpose();
    }
    // Vertices in a line have no inertia about it.
    constexpr double regularisation = 1e-9;
    const Eigen::Matrix3d inertia =
        Eigen::Matrix3d::Identity() * (spread.trace() * (1 + regularisation)) - spread;
    component.centre = centre.as<float>();
    component.velocity = velocity.as<float>();
    component.spin = fromEigen(inertia.ldlt().solve(toEigen(angularMomentum))).as<float>();
}

void FabricDamping::apply(Team& team, Motion& motion) {
    for (Component& component : components_) {
        MeanVelocity supports = std::exchange(component.contacts, {});
        if (!component.pins.empty()) supports = {};
        for (const VertexIndex pin : component.pins) supports.add(motion.velocity[pin].xyz.as<double>());
        if (supports.count > 0) {
            component.velocity = (supports.sum / supports.count).as<float>();
            component.spin = {};
        } else if (component.isDamped) {
            fitRigidMotion(component, motion);
        }
    }
    assembly_.partitions.forPartitions(team, [&](Region partition) {
        const auto [begin, end] = assembly_.partitions.verticesOf(partition);
        // In runs of one component, so that its reference motion stays in registers.
        for (VertexIndex v = begin; v < end;) {
            const std::uint32_t number = componentOf_[v];
            const Component& component = components_[number];
            const Vec3f velocity = component.velocity, spin = component.spin, centre = component.centre;
            const bool spins = spin != Vec3f{};
            for (; v < end && componentOf_[v] == number; ++v) {
                if (losses_[v] == 0 || motion.inverseMass(v) == 0) continue;
                const Vec3f reference =
                    spins ? velocity + cross(spin, motion.base[v].xyz - centre) : velocity;
                motion.velocity[v].xyz -= (motion.velocity[v].xyz - reference) * losses_[v];
            }
        }
    });
}

}  // namespace kinetake::cloth
