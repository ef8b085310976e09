#include "model/geometry/transform.h"

#include "model/core/units.h"

namespace kinetake {
namespace {

Transform turnAbout(std::size_t axis, double degrees) {
    const double sine = std::sin(degrees * radiansPerDegree), cosine = std::cos(degrees * radiansPerDegree);
    const std::size_t u = (axis + 1) % 3, v = (axis + 2) % 3;
    Transform turn;
    turn.axes[u][u] = turn.axes[v][v] = cosine;
    turn.axes[u][v] = sine;
    turn.axes[v][u] = -sine;
    return turn;
}

}  // namespace

Transform Transform::from(Vec3 position, Vec3 rotationDegrees, Vec3 scale) {
    Transform result;
    for (std::size_t axis = 0; axis < 3; ++axis) result.axes[axis] *= scale[axis];
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (rotationDegrees[axis] != 0) result = turnAbout(axis, rotationDegrees[axis]) * result;
    }
    result.origin = position;
    return result;
}

Transform Transform::inverse() const {
    const std::array rows{cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1])};
    const double determinant = dot(axes[0], rows[0]);
    Transform result;
    for (std::size_t k = 0; k < 3; ++k)
        result.axes[k] = Vec3{rows[0][k], rows[1][k], rows[2][k]} / determinant;
    result.origin = -result.direction(origin);
    return result;
}

}  // namespace kinetake
