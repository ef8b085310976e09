#include "views/render/core/camera.h"

namespace kinetake {
namespace {

// As fractions of the camera's distance, so that a galaxy and a button are drawn equally well.
constexpr double nearFraction = 0.02, farFraction = 2000, orthographicReach = 50;

double halfTangent(double fieldOfView) {
    return std::tan(fieldOfView * radiansPerDegree / 2);
}

}  // namespace

Camera Camera::lookingAt(Vec3 eye, Vec3 target) {
    Camera camera{.target = target};
    const Vec3 back = eye - target;
    const double gap = length(back);
    if (!(gap > 0) || !std::isfinite(gap)) return camera;
    camera.distance = gap;
    camera.yaw = std::atan2(back.x, back.z) / radiansPerDegree;
    camera.pitch = std::atan2(back.y, std::hypot(back.x, back.z)) / radiansPerDegree;
    return camera;
}

Transform Camera::pose() const {
    const Eigen::Quaterniond orientation =
        Eigen::AngleAxisd(yaw * radiansPerDegree, Eigen::Vector3d::UnitY()) *
        Eigen::AngleAxisd(-pitch * radiansPerDegree, Eigen::Vector3d::UnitX()) *
        Eigen::AngleAxisd(roll * radiansPerDegree, Eigen::Vector3d::UnitZ());
    Transform result;
    result.linear() = orientation.toRotationMatrix();
    result.translation() = toEigen(target + result.axis(2) * distance);
    return result;
}

double Camera::halfHeight() const {
    return distance * halfTangent(fieldOfView);
}

void Camera::frame(const Aabb& bounds, double aspect) {
    constexpr double margin = 1.12, sizeOfAPoint = 0.5;
    if (bounds.empty() || !isFinite(bounds.size())) return;
    target = bounds.centre();
    const Vec3 half = largestComponent(bounds.size()) > 0 ? bounds.size() / 2 : Vec3{1, 1, 1} * sizeOfAPoint;
    const Transform eye = pose();
    const double tangent = halfTangent(fieldOfView) / margin;
    distance = length(half);
    for (unsigned k = 0; k < 8; ++k) {
        const Vec3 corner = Aabb{-half, half}.corner(k);
        const double reach =
            std::max(std::abs(dot(corner, eye.axis(0))) / aspect, std::abs(dot(corner, eye.axis(1))));
        distance = std::max(distance, reach / tangent + (orthographic ? 0 : dot(corner, eye.axis(2))));
    }
}

Projection::Projection(const Camera& camera, QSizeF size)
    : camera_(camera),
      size_(size.expandedTo({1, 1})),
      pose_(camera.pose()),
      view_(pose_.inverse()),
      pixelAtTarget_(2 * camera.halfHeight() / size_.height()) {}

double Projection::nearPlane() const {
    return camera_.distance * (camera_.orthographic ? -orthographicReach : nearFraction);
}

double Projection::farPlane() const {
    return camera_.distance * (camera_.orthographic ? orthographicReach : farFraction);
}

Eigen::Matrix4d Projection::matrix() const {
    const double near = nearPlane(), far = farPlane(), depth = far - near;
    const double scale = (camera_.orthographic ? 1 : camera_.distance) / camera_.halfHeight();
    Eigen::Matrix4d result = Eigen::Matrix4d::Zero();
    result(0, 0) = scale * size_.height() / size_.width();
    result(1, 1) = scale;
    if (camera_.orthographic) {
        result.bottomRightCorner<2, 2>() << -2 / depth, -(far + near) / depth, 0, 1;
    } else {
        result.bottomRightCorner<2, 2>() << -(far + near) / depth, -2 * far * near / depth, -1, 0;
    }
    return result;
}

double Projection::metresPerPixelAt(double depth) const {
    if (camera_.orthographic) return pixelAtTarget_;
    return pixelAtTarget_ * std::max(depth / camera_.distance, nearFraction);
}

double Projection::metresPerPixel(Vec3 point) const {
    return metresPerPixelAt(depthOf(point));
}

std::optional<QPointF> Projection::toScreen(Vec3 point) const {
    const Vec3 offset = point - eye();
    const double depth = dot(offset, forward());
    if (!(depth >= nearPlane())) return {};
    const double scale = 1 / metresPerPixelAt(depth);
    return QPointF(size_.width() / 2 + dot(offset, right()) * scale,
                   size_.height() / 2 - dot(offset, up()) * scale);
}

Vec3 Projection::toWorld(QPointF pixel, Vec3 reference) const {
    const double depth = depthOf(reference);
    const Vec3 across = right() * (pixel.x() - size_.width() / 2) + up() * (size_.height() / 2 - pixel.y());
    return eye() + forward() * depth + across * metresPerPixelAt(depth);
}

Ray Projection::rayAt(QPointF pixel) const {
    const Vec3 through = toWorld(pixel, camera_.target);
    if (camera_.orthographic) return {through + forward() * (nearPlane() - camera_.distance), forward()};
    return {eye(), normalized(through - eye())};
}

}  // namespace kinetake
