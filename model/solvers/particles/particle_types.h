#pragma once

#include <cstdint>
#include <string>

#include "model/scene/common_settings.h"
#include "model/scene/object_type.h"

namespace kinetake {

struct PointerSettings {
    Animated<Vec3> position;
};

/// The contact material against colliders and cloth.
struct BounceSettings {
    Animated<double> restitution{0.8};
    Animated<double> friction;
};

struct BallsSettings : BounceSettings {
    double massVariation = 0;
    Animated<double> kicks;
    Animated<Vec3> kickVelocity{{0, 5, 0}};
    Animated<double> dragCoefficient;
};

struct BallSettings {
    Animated<double> mass{1};
    Animated<double> radius{0.1};
    Vec3 position;
    Vec3 velocity;
};

struct PendulumSettings : BounceSettings {
    Animated<Vec3> position;
    Animated<double> length{1};
    double angle = 45;
    double angularVelocity = 0;
    Animated<double> damping;
    Animated<double> mass{1};
    Animated<double> radius{0.08};
    Animated<double> dragCoefficient;
    Animated<bool> held;
    Animated<double> heldAngle;
};

/// Many of a kind that start together and head for a target.
struct CrowdSettings {
    Vec3 position;
    std::string target;
    Animated<double> radius{0.04};
};

struct MoversSettings : CrowdSettings, BounceSettings {
    std::int64_t count = 20;
    double spread = 1;
    Animated<double> acceleration{7.2};
    Animated<double> topSpeed{3};
    Animated<double> mass{1};
};

struct WalkersSettings : CrowdSettings {
    std::int64_t count = 1;
    Animated<double> bias{0.5};
    Animated<double> step{0.02};
    Animated<double> noise;
    Animated<double> noiseFrequency{1};
};

struct EmitterSettings : TimeWindow, BounceSettings {
    EmitterSettings() : BounceSettings{{0.4}, {0.1}} {}

    Animated<Vec3> position;
    std::string follow;
    Animated<double> rate{200};
    Animated<double> lifespan{2};
    Animated<Vec3> velocity;
    Animated<double> spread{1};
    Animated<double> scatter;
    Animated<double> mass{0.1};
    Animated<double> radius{0.015};
    Animated<double> drag;
};

const ObjectType& pointerType();
const ObjectType& ballsType();
const ObjectType& ballType();

const ObjectType& pendulumType();
const ObjectType& moversType();
const ObjectType& walkersType();
const ObjectType& emitterType();

}  // namespace kinetake
