#include "model/solvers/cloth/collision/impact_zones.h"

namespace kinetake::cloth {

void ImpactZones::clear() {
    memberOf_.clear();
    members_.clear();
    zones_.clear();
    crushed_.clear();
}

std::uint32_t ImpactZones::zoneOf(VertexIndex vertex) {
    const auto [entry, isNew] = memberOf_.try_emplace(vertex);
    if (isNew) {
        entry->second = zones_.add();
        members_.push_back({vertex});
    }
    return zones_.find(entry->second);
}

bool ImpactZones::join(std::span<const VertexIndex, 4> vertices, const Motion& motion) {
    const std::size_t before = members_.size();
    const std::uint32_t zone =
        zoneOf(*std::ranges::find_if(vertices, [&](VertexIndex v) { return motion.inverseMass(v) > 0; }));
    const VertexIndex root = members_[zone].vertex;
    bool changed = members_.size() != before;
    for (const VertexIndex vertex : vertices) {
        if (motion.inverseMass(vertex) == 0) {
            changed |= attach(root, bodies_.indexOf(vertex));
        } else if (const std::uint32_t other = zoneOf(vertex); other != zone) {
            zones_.mergeInto(zone, other);
            if (const std::optional<Attachment> attachment = members_[other].attachment)
                attach(root, *attachment);
            changed = true;
        }
    }
    return changed;
}

bool ImpactZones::attach(VertexIndex vertex, const Attachment& attachment) {
    const std::uint32_t zone = zoneOf(vertex);
    std::optional<Attachment>& present = members_[zone].attachment;
    if (!present) {
        present = attachment;
        return true;
    }
    if (present->stepMotion != attachment.stepMotion) crushed_.push_back(vertex);
    return false;
}

bool ImpactZones::leavesBehind(std::span<const VertexIndex, 4> vertices, const Motion& motion) {
    const std::uint32_t zone =
        zoneOf(*std::ranges::find_if(vertices, [&](VertexIndex v) { return motion.inverseMass(v) > 0; }));
    const std::optional<Attachment>& attachment = members_[zone].attachment;
    return attachment && std::ranges::any_of(vertices, [&](VertexIndex v) {
               // Pins on a deforming surface have no motion in common.
               const Body& body = bodies_.of(v);
               return motion.inverseMass(v) == 0 &&
                      (body.deformingLeader || body.stepMotion != attachment->stepMotion);
           });
}

void ImpactZones::forEachDisplacement(
    const Motion& motion, FunctionRef<void(VertexIndex, Vec3f, std::optional<std::uint32_t>)> move) {
    // Mass-weighted sums in homogeneous coordinates, so that dividing by w gives the mean.
    Eigen::Matrix4Xd sums = Eigen::Matrix4Xd::Zero(4, std::ssize(members_));
    for (const auto& [vertex, member] : memberOf_) {
        const Vec3 displacement = motion.displacement[vertex].xyz.as<double>();
        sums.col(zones_.find(member)) +=
            toEigen(displacement).homogeneous().eval() * assembly_.vertices[vertex].mass;
    }
    for (const auto& [vertex, member] : memberOf_) {
        const std::uint32_t zone = zones_.find(member);
        if (const std::optional<Attachment>& attachment = members_[zone].attachment) {
            const Vec3 point = motion.base[vertex].xyz.as<double>();
            move(vertex, (attachment->stepMotion.point(point) - point).as<float>(), attachment->body);
        } else {
            move(vertex, fromEigen(sums.col(zone).hnormalized()).as<float>(), std::nullopt);
        }
    }
}

}  // namespace kinetake::cloth
