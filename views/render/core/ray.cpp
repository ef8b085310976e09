#include "views/render/core/ray.h"

namespace kinetake {

std::optional<Vec3> Ray::intersectPlane(Vec3 point, Vec3 normal) const {
    if (std::abs(dot(direction, normal)) < 1e-6 * length(normal)) return {};
    const Eigen::ParametrizedLine<double, 3> line(toEigen(origin), toEigen(direction));
    const double distance =
        line.intersectionParameter(Eigen::Hyperplane<double, 3>(toEigen(normal), toEigen(point)));
    if (!(distance >= 0)) return {};
    return at(distance);
}

std::optional<double> Ray::closestAlong(Vec3 point, Vec3 along) const {
    // Least squares for point + s along = origin + t direction. The determinant is the squared sine between
    // them.
    Eigen::Matrix<double, 3, 2> directions;
    directions << toEigen(along), toEigen(-direction);
    const Eigen::Matrix2d gram = directions.transpose() * directions;
    if (gram.determinant() < 1e-4) return {};
    const Eigen::Vector2d solution = gram.inverse() * (directions.transpose() * toEigen(origin - point));
    return solution.x();
}

std::optional<double> Ray::intersectBox(const Aabb& box) const {
    // The slab test.
    const Eigen::Array3d start = toEigen(origin), step = toEigen(direction);
    const Eigen::Array3d toLow = (box.min().array() - start) / step,
                         toHigh = (box.max().array() - start) / step;
    const double enter = std::max(0.0, toLow.min(toHigh).maxCoeff()), exit = toLow.max(toHigh).minCoeff();
    return enter <= exit ? std::optional(enter) : std::nullopt;
}

}  // namespace kinetake
