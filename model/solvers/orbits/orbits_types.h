#pragma once

#include <cstdint>
#include <string>

#include "model/scene/common_settings.h"
#include "model/scene/object_type.h"

namespace kinetake {

enum class ForceLaw { Newton, Constant };
enum class OrbitIntegrator { Adaptive, Leapfrog, WisdomHolman };
enum class ForceMethod { Auto, Direct, Tree };
enum class CollisionRule { None, Bounce, Merge, Absorb };

/// The limit for one system, which is twice the largest benchmark.
inline constexpr std::size_t maxBodies = 2'000'000;

/// Lengths, masses and model time are in any consistent units, which G sets.
struct OrbitsSettings {
    Animated<double> gravitation{1};
    Animated<double> timeScale{1};
    int dimensions = 3;
    ForceLaw law = ForceLaw::Newton;
    double softening = 0;
    OrbitIntegrator integrator = OrbitIntegrator::Adaptive;
    double step = 0.01;
    ForceMethod force = ForceMethod::Auto;
    CollisionRule collisions = CollisionRule::None;
    Animated<double> restitution{1};
    PointList walls;
    bool respawn = false;
    double respawnDelay = 1;
    std::string table;
    bool compact = false;
};

/// Of both `body` and `late_body`; only the second has a time window.
struct BodySettings : TimeWindow {
    Animated<double> mass{1};
    Animated<double> radius{0.1};
    Animated<Vec3> position;
    Vec3 velocity;
    Animated<bool> fixed{false};
    bool attractor = false;
    bool radiusFollowsMass = false;
};

enum class ClusterShape { Disc, Sphere, Ring, Scatter };

struct ClusterSettings {
    ClusterShape shape = ClusterShape::Disc;
    std::int64_t count = 500;
    double mass = 1;
    double size = 1;
    double bodyRadius = 0.005;
    double coreFraction = 0.7;
    double centralMass = 1;
    double ringWidth = 0.3;
    double speed = 0.5;
    Vec3 position;
    Vec3 rotation;
    Vec3 velocity;
};

struct BurnSettings : TimeWindow {
    std::string target, around;
    Vec3 deltaV;
};

const ObjectType& orbitsType();
const ObjectType& bodyType();
/// A body that joins a running system, as one added by a click during playback does.
const ObjectType& lateBodyType();
const ObjectType& clusterType();
const ObjectType& burnType();

}  // namespace kinetake
