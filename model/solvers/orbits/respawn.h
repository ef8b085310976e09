#pragma once

#include "model/solvers/orbits/body_registry.h"
#include "model/solvers/orbits/physics.h"

namespace kinetake::orbits {

/// The absorbed bodies that are waiting to respawn. Late bodies never do.
class Respawns {
public:
    /// Queues the initial bodies that have disappeared since the last call.
    void watch(const Bodies& bodies, const BodyRegistry& registry, double returnTime);
    bool anyDue(double time) const;
    /// Respawns those that are due, each at a free position within the walls or else where it started.
    void release(Bodies& bodies, const BodyRegistry& registry, const Physics& physics, double time,
                 Random random);

    void save(ByteWriter& out) const { out.write(waiting_); }
    void restore(ByteReader& in, const BodyRegistry& registry);

private:
    struct Waiting {
        std::uint64_t id = 0;
        double returnTime = 0;
    };

    std::vector<Waiting> waiting_;
};

}  // namespace kinetake::orbits
