#include "model/geometry/aabb.h"

namespace kinetake {

Aabb Aabb::of(std::span<const Vec3> points) {
    Aabb box;
    for (const Vec3& point : points) box.extend(point);
    return box;
}

Vec3 Aabb::corner(unsigned number) const {
    return fromEigen(AlignedBox::corner(static_cast<CornerType>(number)));
}

Aabb Aabb::transformed(const Transform& transform) const {
    // Eigen's own rounds the centre and the size apart, so a level face would gain a thickness.
    Aabb box;
    for (unsigned k = 0; k < 8; ++k) box.extend(transform.point(corner(k)));
    return box;
}

}  // namespace kinetake
