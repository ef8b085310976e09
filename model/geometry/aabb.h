#pragma once

#include <span>

#include "model/core/units.h"
#include "model/geometry/transform.h"

namespace kinetake {

/// Eigen's axis-aligned bounding box, over Vec3. Extending it by a NaN leaves it as it was.
class Aabb : public Eigen::AlignedBox3d {
public:
    /// Empty. Eigen's own empty box has finite limits, so it would intersect an endless one.
    Aabb() : Aabb({infinity, infinity, infinity}, {-infinity, -infinity, -infinity}) {}
    Aabb(Vec3 low, Vec3 high) : AlignedBox(toEigen(low), toEigen(high)) {}

    static Aabb around(Vec3 centre, double radius) { return Aabb{centre, centre}.grown(radius); }
    static Aabb of(std::span<const Vec3> points);

    using AlignedBox::extend;
    void extend(Vec3 point) { extend(toEigen(point)); }

    bool empty() const { return isEmpty(); }
    Vec3 low() const { return fromEigen(min()); }
    Vec3 high() const { return fromEigen(max()); }
    Vec3 size() const { return fromEigen(sizes()); }
    Vec3 centre() const { return fromEigen(center()); }
    /// Bit k of a corner's number, from 0 to 7, is set where it is high along axis k.
    Vec3 corner(unsigned number) const;

    /// The box round its corners in their new places.
    Aabb transformed(const Transform& transform) const;
    Aabb grown(double margin) const {
        return {low() - Vec3{margin, margin, margin}, high() + Vec3{margin, margin, margin}};
    }
};

}  // namespace kinetake
