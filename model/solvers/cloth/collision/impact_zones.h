#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "model/core/union_find.h"
#include "model/solvers/cloth/collision/bodies.h"

namespace kinetake::cloth {

/// Rigid impact zones (Provot 1997): sets of cloth vertices that keep their shape through a step, so that
/// nothing inside one can cross. A zone moves with the kinematic body that it touches, or else translates
/// with its own momentum.
class ImpactZones {
public:
    ImpactZones(const Assembly& assembly, const Bodies& bodies) : assembly_(assembly), bodies_(bodies) {}

    void clear();
    /// Puts a pair's vertices in one zone. These two return whether that changed anything.
    bool join(std::span<const VertexIndex, 4> vertices, const Motion& motion);
    /// Makes a vertex's zone move with a rigid body.
    bool attach(VertexIndex vertex, std::uint32_t body) {
        return attach(vertex, {body, bodies_.all()[body].stepMotion});
    }

    /// Whether the zone of a joined pair follows another motion than that of the pair's kinematic vertices.
    bool leavesBehind(std::span<const VertexIndex, 4> vertices, const Motion& motion);
    /// Gives each member's displacement over the step, and the body that its zone moves with, if any.
    void forEachDisplacement(const Motion& motion,
                             FunctionRef<void(VertexIndex, Vec3f, std::optional<std::uint32_t>)> move);
    /// Vertices whose zone would have to follow two kinematic motions that differ.
    std::span<const VertexIndex> crushed() const { return crushed_; }

private:
    struct Attachment {
        std::uint32_t body;
        Transform stepMotion;
    };
    struct Member {
        VertexIndex vertex;
        std::optional<Attachment> attachment;  ///< Of a root.
    };

    bool attach(VertexIndex vertex, const Attachment& attachment);
    /// Its root in `members_`. A new vertex gets a zone of its own.
    std::uint32_t zoneOf(VertexIndex vertex);

    const Assembly& assembly_;
    const Bodies& bodies_;
    /// Zones are rare and small, so only their vertices are numbered.
    std::map<VertexIndex, std::uint32_t> memberOf_;
    std::vector<Member> members_;
    UnionFind zones_;
    std::vector<VertexIndex> crushed_;
};

}  // namespace kinetake::cloth
