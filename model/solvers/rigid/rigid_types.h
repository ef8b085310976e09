#pragma once

#include "model/scene/common_settings.h"
#include "model/scene/object_type.h"

#include <optional>
#include <string>

namespace kinetake {

enum class BodyShape { Box, Sphere, Cylinder, Mesh };

struct RigidBodySettings : MeshSource {
    BodyShape shape = BodyShape::Box;
    Vec3 size{0.2, 0.2, 0.2};
    std::optional<double> radius, length;
    double mass = 1;
    Vec3 position, rotation;
    Vec3 scale{1, 1, 1};
    Vec3 velocity, angularVelocity;
    Animated<double> friction{0.5};
    Animated<double> restitution;
    double dragCoefficient = 0;

    /// Of a box, a sphere or a cylinder, with `scale` applied.
    Vec3 halfExtents() const;
};

enum class JointKind { Hinge, Ball, Slider, Fixed, Rope };

/// What joints and springs have in common.
struct ConnectionSettings {
    std::string a, b;
    Vec3 position;
};

struct JointSettings : ConnectionSettings {
    JointKind kind = JointKind::Hinge;
    Vec3 axis{0, 0, 1};
    std::optional<double> length;
    bool collide = false;
    std::optional<double> minAngle, maxAngle, minTravel, maxTravel;
    Animated<double> motorSpeed, motorTorque, motorVelocity, motorForce;
};

struct SpringSettings : ConnectionSettings {
    Animated<double> stiffness{40};
    Animated<double> restLength{1};
    Animated<double> damping;
};

const ObjectType& rigidBodyType();
const ObjectType& jointType();
const ObjectType& springType();

}  // namespace kinetake
