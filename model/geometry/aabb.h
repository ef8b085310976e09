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
    Vec3 low() const { return {m_min.x(), m_min.y(), m_min.z()}; }
    Vec3 high() const { return {m_max.x(), m_max.y(), m_max.z()}; }
    Vec3 size() const { return high() - low(); }
    Vec3 centre() const { return (low() + high()) / 2; }
    /// Bit k of a corner's number, from 0 to 7, is set where it is high along axis k.
    Vec3 corner(unsigned number) const;

    /// The box round its corners in their new places.
    Aabb transformed(const Transform& transform) const;
    Aabb grown(double margin) const {
        return {low() - Vec3{margin, margin, margin}, high() + Vec3{margin, margin, margin}};
    }
};

}  // namespace kinetake
