#pragma once

#include "model/sim/solver.h"

namespace kinetake {

/// What tells how fast cloth can drive a body on its own account (m/s).
struct ClothMotion {
    Vec3 meanVelocity;
    double drivenSpeed = 0;  ///< Of its fastest pin; infinite while it is grabbed.
};

/// A solver whose bodies are colliders to all the others, and which cloth pushes back.
///
/// The coupling is staggered. Cloth steps first, and before each of its collision steps advances the bodies
/// through it, under the impulses that it returned in the one before. The bodies' own `step` finishes the
/// tick, so later solvers see their exact paths.
class DynamicBodies : public Solver {
public:
    /// The same objects for the solver's whole life.
    virtual CollisionSurfaces surfaces() const = 0;
    /// Makes the surfaces known from the tick's start up to this time.
    virtual Status advanceTo(const StepContext& tick, double time) = 0;
    /// Of the collision step whose impulses have just been returned.
    virtual void setClothMotion(const ClothMotion& motion) = 0;
};

}  // namespace kinetake
