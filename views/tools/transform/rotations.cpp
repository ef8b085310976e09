#include "views/tools/transform/rotations.h"

#include "model/core/units.h"

namespace kinetake {

Transform rotationAbout(Vec3 axis, double degrees) {
    Transform result;
    result.linear() = Eigen::AngleAxisd(degrees * radiansPerDegree, toEigen(axis)).toRotationMatrix();
    return result;
}

Vec3 eulerAnglesOf(const Transform& rotation, Vec3 near) {
    const Eigen::Matrix3d matrix = rotation.linear();
    Vec3 first = fromEigen(matrix.eulerAngles(2, 1, 0).reverse()) / radiansPerDegree;
    if (matrix.col(0).head<2>().norm() < 1e-9) {
        // Gimbal lock: Y has brought X and Z into line, so X keeps its angle and Z does the rest.
        first.z -= matrix(2, 0) * (near.x - first.x);
        first.x = near.x;
    }
    Vec3 second{first.x + 180, 180 - first.y, first.z + 180};
    for (Vec3* angles : {&first, &second}) {
        for (std::size_t k = 0; k < 3; ++k)
            (*angles)[k] = near[k] + std::remainder((*angles)[k] - near[k], 360);
    }
    return squaredLength(first - near) <= squaredLength(second - near) ? first : second;
}

}  // namespace kinetake
