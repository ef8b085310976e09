#pragma once

#include <span>

#include "model/core/units.h"
#include "model/geometry/transform.h"

namespace kinetake {

/// An axis-aligned box, empty until it includes a point.
struct Aabb {
    Vec3 low{infinity, infinity, infinity};
    Vec3 high{-infinity, -infinity, -infinity};

    static Aabb around(Vec3 centre, double radius) { return Aabb{centre, centre}.grown(radius); }
    static Aabb of(std::span<const Vec3> points) {
        Aabb bounds;
        for (const Vec3& point : points) bounds.include(point);
        return bounds;
    }

    void include(Vec3 point) { include(Aabb{point, point}); }
    void include(const Aabb& other) {
        low = componentMin(low, other.low);
        high = componentMax(high, other.high);
    }

    bool empty() const { return low.x > high.x; }
    Vec3 size() const { return high - low; }
    Vec3 centre() const { return (low + high) * 0.5; }
    /// Bit k of a corner's number, from 0 to 7, is set where it is high along axis k.
    Vec3 corner(unsigned number) const {
        return {number & 1U ? high.x : low.x, number & 2U ? high.y : low.y, number & 4U ? high.z : low.z};
    }
    /// The box round its corners in their new places.
    Aabb transformed(const Transform& transform) const {
        Aabb bounds;
        for (unsigned k = 0; k < 8; ++k) bounds.include(transform.point(corner(k)));
        return bounds;
    }
    Aabb grown(double margin) const {
        return {low - Vec3{margin, margin, margin}, high + Vec3{margin, margin, margin}};
    }
    bool overlaps(const Aabb& other) const {
        return largestComponent(componentMax(low - other.high, other.low - high)) <= 0;
    }
};

}  // namespace kinetake
