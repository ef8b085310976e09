#pragma once

#include <map>
#include "model/scene/scene.h"

namespace kinetake {

/// What a `hold` may name says `kindOf(holdableType)`, and has the trait Holdable.
inline constexpr const char* holdableType = "free_body";

/// A hand that carries one point of a body, on a critically damped spring. A drag records one.
struct HoldSettings : TimeWindow {
    std::string target;
    Vec3 point;  ///< From the body's centre, in its own axes.
    Animated<Vec3> path;

    /// What the held point needs between these times, gravity included. It keeps the hand's speed on release.
    Vec3 accelerationOf(Vec3 position, Vec3 velocity, double from, double to) const;
};

const ObjectType& holdType();

/// By the id of what they hold.
using Holds = std::multimap<ObjectId, HoldSettings>;
Holds holdsIn(const Scene& scene);

}  // namespace kinetake
