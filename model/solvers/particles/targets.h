#pragma once

#include <map>
#include <optional>

#include "model/sim/solver.h"

namespace kinetake {

/// Where the simulated things that others aim at go during one tick.
struct Sightings {
    struct Passage {
        Vec3 from;
        Vec3 to;
    };

    double start = 0;
    double end = 0;
    std::map<ObjectId, Passage> passages;
};

/// What a `target` or `follow` names: a keyed position, or something of this family as it moves.
class Target {
public:
    Target() = default;
    /// Refuses an object that has no position in the world.
    static Result<Target> of(const Object& holder, const char* property, const SolverSetup& setup);

    /// The simulated object that it stands for; `sceneId` if there is none.
    ObjectId simulated() const { return simulated_; }
    /// Nothing if none is named, or while that has not started.
    std::optional<Vec3> at(double time, const Sightings& sightings) const;

private:
    Animated<Vec3> keyed_;
    ObjectId simulated_ = sceneId;
    double since_ = infinity;
};

}  // namespace kinetake
