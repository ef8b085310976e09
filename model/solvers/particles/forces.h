#pragma once

#include "model/sim/liquid.h"
#include "model/sim/world.h"

namespace kinetake {

/// What the forces on a ball or a bob depend on.
struct Sphere {
    double mass = 1;
    double radius = 0;
    double dragCoefficient = 0;
};

/// The forces on a sphere at one position. Air and liquid resist with quadratic drag, −drag · |v| · v.
struct SphereForces {
    Vec3 conservative;  ///< Weight, buoyancy and repellers.
    double liquidDrag = 0;
    double airDrag = 0;
    Vec3 airVelocity;

    Vec3 forceAt(Vec3 velocity) const {
        const Vec3 throughAir = velocity - airVelocity;
        return conservative - velocity * (liquidDrag * length(velocity)) -
               throughAir * (airDrag * length(throughAir));
    }
    /// How fast the drag changes with the velocity, in kg/s.
    double stiffnessAt(Vec3 velocity) const;
    /// A backward Euler step, which is stable for any drag.
    Vec3 velocityAfter(Vec3 velocity, double secondsPerKilogram) const;
};

/// The force fields that act on spheres at one instant.
struct Forces {
    Vec3 gravity;
    LiquidLayers liquids;
    Repulsion repulsion;
    Air air;

    static Forces at(double time, const World& world, const Liquids& liquids, const CouplingState& others);
    /// For frame 0, which feels nothing that starts at time 0.
    static Forces atFrameZero(const World& world, const Liquids& liquids);

    SphereForces on(const Sphere& sphere, Vec3 position) const;
};

}  // namespace kinetake
