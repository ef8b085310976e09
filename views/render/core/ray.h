#pragma once

#include <optional>

#include "model/geometry/aabb.h"

namespace kinetake {

struct Ray {
    Vec3 origin;
    Vec3 direction;  ///< Of length 1.

    Vec3 at(double distance) const { return origin + direction * distance; }
    /// Where it meets a plane; nothing if it runs along it or away from it.
    std::optional<Vec3> intersectPlane(Vec3 point, Vec3 normal) const;
    /// How far along a line, whose direction has length 1, it passes closest; nothing if they are parallel.
    std::optional<double> closestAlong(Vec3 point, Vec3 along) const;
    /// How far it goes before it is inside the box; nothing if it misses.
    std::optional<double> intersectBox(const Aabb& box) const;
};

}  // namespace kinetake
