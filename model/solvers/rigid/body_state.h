#pragma once

#include "model/geometry/transform.h"

#include <array>

namespace kinetake::rigid {

/// In the world.
struct BodyState {
    Vec3 position;                               ///< Of the centre of mass.
    std::array<double, 4> rotation{1, 0, 0, 0};  ///< A unit quaternion: w, x, y, z.
    Vec3 velocity;
    Vec3 spin;  ///< rad/s

    /// At rest in a pose that has no scale.
    static BodyState at(const Transform& pose);

    Transform pose() const;
    Vec3 velocityAt(Vec3 point) const { return velocity + cross(spin, point - position); }
    /// Moves it on at its velocity and spin.
    void drift(double seconds);
    /// Only the pose is blended.
    BodyState blendedTo(const BodyState& next, double fraction) const;
};

/// A force at the centre of mass, and a torque.
struct Wrench {
    Vec3 force, torque;

    void add(Vec3 push, Vec3 arm) {
        force += push;
        torque += cross(arm, push);
    }
};

}  // namespace kinetake::rigid
