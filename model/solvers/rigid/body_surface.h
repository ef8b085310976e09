#pragma once

#include "model/sim/collision_surface.h"
#include "model/solvers/rigid/body.h"

namespace kinetake::rigid {

/// A body as the other solvers collide with it, along its path through the tick.
class BodySurface final : public RigidSurface {
public:
    BodySurface(const Body& body, DynamicBodies& solver);

    Transform transformAt(double time) const override;
    ShapePose shapeAt(double time) const override { return {transformAt(time), halfExtents_}; }

    void restartPath(double time, const BodyState& state) { path_ = {{time, state}}; }
    void extendPath(double time, const BodyState& state) { path_.push_back({time, state}); }

private:
    struct Sample {
        double time = 0;
        BodyState state;
    };

    BodyState start_;
    Vec3 halfExtents_;
    std::vector<Sample> path_;
};

}  // namespace kinetake::rigid
