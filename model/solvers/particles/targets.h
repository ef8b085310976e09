#pragma once

#include <map>
#include <optional>

#include "model/sim/solver.h"

namespace kinetake {

/// The motion during one tick of the simulated objects that others target.
struct TargetPaths {
    struct Segment {
        Vec3 from;
        Vec3 to;
    };

    double start = 0;
    double end = 0;
    std::map<ObjectId, Segment> segments;
};

/// What a `target` or `follow` names: a keyframed position, or a simulated object of this family.
class Target {
public:
    Target() = default;
    /// Refuses an object that has no position in the world.
    static Result<Target> of(const Object& holder, const char* property, const SolverSetup& setup);

    /// The simulated object that it stands for; `sceneId` if there is none.
    ObjectId simulated() const { return simulated_; }
    /// Nothing if none is named, or while that has not started.
    std::optional<Vec3> at(double time, const TargetPaths& targetPaths) const;

private:
    Animated<Vec3> keyed_;
    ObjectId simulated_ = sceneId;
    double since_ = infinity;
};

}  // namespace kinetake
