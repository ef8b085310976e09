#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "model/solvers/cloth/collision/bodies.h"

namespace kinetake::cloth {

/// Sets of cloth vertices that keep their shape through a step: with the collider or pins that they touch,
/// or else with their own momentum.
class ImpactZones {
public:
    ImpactZones(const Assembly& assembly, const Bodies& bodies) : assembly_(assembly), bodies_(bodies) {}

    void clear();
    /// Puts a pair's vertices in one zone. These two return whether that changed anything.
    bool join(std::span<const VertexIndex, 4> vertices, const Motion& motion);
    /// Makes a vertex's zone go with a body's keys.
    bool attach(VertexIndex vertex, std::uint32_t body);

    void forEachDisplacement(const Motion& motion, FunctionRef<void(VertexIndex, Vec3f)> move);
    /// Vertices whose zone would have to go with two bodies that move differently.
    std::span<const VertexIndex> crushed() const { return crushed_; }

private:
    struct Member {
        VertexIndex parent;
        std::optional<std::uint32_t> carrier;  ///< Of a root.
    };

    VertexIndex rootOf(VertexIndex vertex);

    const Assembly& assembly_;
    const Bodies& bodies_;
    std::map<VertexIndex, Member> members_;
    std::vector<VertexIndex> crushed_;
};

}  // namespace kinetake::cloth
