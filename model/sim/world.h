#pragma once

#include <vector>

#include "model/frame/frame.h"
#include "model/scene/assets.h"
#include "model/sim/coupling_state.h"
#include "model/sim/repeller.h"
#include "model/sim/wind.h"

namespace kinetake {

/// The air at one instant: the sum of the winds and of other solvers' flows.
struct Air {
    double density = 0;
    std::vector<WindField> winds;
    std::vector<std::shared_ptr<const Flow>> flows;

    bool isUniform() const;
    Vec3 velocityAt(Vec3 point) const;
};

/// What acts on every solver and is known from the scene alone, at any time.
class World {
public:
    /// Reuses what it can of `earlier`, the world before a live edit.
    static Result<World> create(const Scene& scene, Assets& assets, const World* earlier = nullptr);

    const SceneSettings& settings() const { return settings_; }
    /// The kinematic surfaces, which are known at every time.
    const CollisionSurfaces& colliders() const { return colliders_; }
    /// Before any solver is made from this world.
    void addCollider(std::shared_ptr<const CollisionSurface> surface);
    /// All that a solver can collide with in a tick: the colliders, then what other solvers move.
    CollisionSurfaces surfacesWith(const CouplingState& others) const;
    Air airAt(double time, const CouplingState& others) const;
    /// Ask about a time strictly inside a step, as for TimeWindow::activeAt.
    Repulsion repulsionAt(double time) const;
    /// The object's own stream of random numbers.
    Random randomFor(ObjectId object) const;

    void publish(Frame& frame) const;

private:
    struct Wind : WindSettings {
        ObjectId id = sceneId;
    };

    SceneSettings settings_;
    std::vector<Wind> winds_;
    CollisionSurfaces colliders_;
    std::vector<RepellerSettings> repellers_;
};

}  // namespace kinetake
