#include "model/geometry/transform.h"

#include "model/core/units.h"

namespace kinetake {

Transform::Transform(const std::array<Vec3, 3>& axes, Vec3 origin) {
    matrix() << toEigen(axes[0]), toEigen(axes[1]), toEigen(axes[2]), toEigen(origin);
}

Transform Transform::from(Vec3 position, Vec3 rotationDegrees, Vec3 scale) {
    Transform result;
    result.linear() = toEigen(scale).asDiagonal();
    for (int axis = 0; axis < 3; ++axis) {
        const double angle = rotationDegrees[axis] * radiansPerDegree;
        if (angle != 0) result.prerotate(Eigen::AngleAxisd(angle, Eigen::Vector3d::Unit(axis)));
    }
    result.translation() = toEigen(position);
    return result;
}

Transform Transform::inverse() const {
    return Affine::inverse();
}

Transform Transform::operator*(const Transform& first) const {
    return Affine::operator*(static_cast<const Affine&>(first));
}

bool Transform::operator==(const Transform& other) const {
    return matrix() == other.matrix();
}

}  // namespace kinetake
