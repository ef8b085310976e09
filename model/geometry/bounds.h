#pragma once

#include <span>

#include "model/core/units.h"
#include "model/geometry/transform.h"

namespace kinetake {

/// An axis-aligned box, empty until it includes a point.
struct Bounds {
    Vec3 low{infinity, infinity, infinity};
    Vec3 high{-infinity, -infinity, -infinity};

    static Bounds around(Vec3 centre, double radius) { return Bounds{centre, centre}.grown(radius); }
    static Bounds of(std::span<const Vec3> points) {
        Bounds bounds;
        for (const Vec3& point : points) bounds.include(point);
        return bounds;
    }

    void include(Vec3 point) { include(Bounds{point, point}); }
    void include(const Bounds& other) {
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
    Bounds transformed(const Transform& transform) const {
        Bounds bounds;
        for (unsigned k = 0; k < 8; ++k) bounds.include(transform.point(corner(k)));
        return bounds;
    }
    Bounds grown(double margin) const {
        return {low - Vec3{margin, margin, margin}, high + Vec3{margin, margin, margin}};
    }
    bool overlaps(const Bounds& other) const {
        return largestComponent(componentMax(low - other.high, other.low - high)) <= 0;
    }
};

}  // namespace kinetake
