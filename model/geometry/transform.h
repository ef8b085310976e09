#pragma once

#include <array>

#include "model/core/vec3.h"

namespace kinetake {

/// An affine map: where the three axes go, and where the origin goes.
struct Transform {
    std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Vec3 origin;

    /// Scales, turns about X, then Y, then Z, and moves.
    static Transform from(Vec3 position, Vec3 rotationDegrees, Vec3 scale = {1, 1, 1});

    Vec3 direction(Vec3 v) const { return axes[0] * v.x + axes[1] * v.y + axes[2] * v.z; }
    Vec3 point(Vec3 p) const { return direction(p) + origin; }
    Transform inverse() const;

    /// `b` first, then `a`.
    friend Transform operator*(const Transform& a, const Transform& b) {
        return {{a.direction(b.axes[0]), a.direction(b.axes[1]), a.direction(b.axes[2])}, a.point(b.origin)};
    }
    friend bool operator==(const Transform&, const Transform&) = default;
};

}  // namespace kinetake
