#pragma once

#include <QPointF>
#include <QSizeF>
#include <optional>

#include "model/geometry/aabb.h"
#include "model/geometry/transform.h"
#include "views/render/core/ray.h"

namespace kinetake {

/// A turntable camera. Angles are in degrees; with all at 0 it looks along -Z.
struct Camera {
    Vec3 target;
    double distance = 4;
    double yaw = 25;    ///< About +Y.
    double pitch = 12;  ///< Above the horizon.
    double roll = 0;
    double fieldOfView = 30;  ///< From top to bottom. An orthographic view shows as much at the target.
    bool orthographic = false;

    static Camera lookingAt(Vec3 eye, Vec3 target);

    /// Its axes are right, up and backward, and its origin is the eye.
    Transform pose() const;
    Vec3 eye() const { return pose().origin(); }
    /// Half of the height that it shows at the target, in metres.
    double halfHeight() const;
    /// Keeps its direction, and moves so that the box fills a picture of this width over height.
    void frame(const Aabb& bounds, double aspect);

    friend bool operator==(const Camera&, const Camera&) = default;
};

/// A camera with a picture. Pixels are logical ones from the top left, as in mouse events and QPainter.
class Projection {
public:
    Projection() : Projection({}, {1, 1}) {}
    Projection(const Camera& camera, QSizeF size);

    const Camera& camera() const { return camera_; }
    QSizeF size() const { return size_; }
    Vec3 eye() const { return pose_.origin(); }
    Vec3 right() const { return pose_.axis(0); }
    Vec3 up() const { return pose_.axis(1); }
    Vec3 forward() const { return -pose_.axis(2); }
    /// From the world to the eye's space, in which it looks along -Z.
    const Transform& view() const { return view_; }
    /// OpenGL's projection matrix: from the eye's space to clip space.
    Eigen::Matrix4d matrix() const;
    /// The depths between which things are drawn. The nearest is negative in an orthographic view.
    double nearPlane() const;
    double farPlane() const;

    double depthOf(Vec3 point) const { return dot(point - eye(), forward()); }
    /// Nothing for a point behind the camera.
    std::optional<QPointF> toScreen(Vec3 point) const;
    Ray rayAt(QPointF pixel) const;
    /// The point under this pixel that is as deep in the picture as `reference`.
    Vec3 toWorld(QPointF pixel, Vec3 reference) const;
    /// How much of the world one pixel covers at this point.
    double metresPerPixel(Vec3 point) const;

private:
    double metresPerPixelAt(double depth) const;

    Camera camera_;
    QSizeF size_;
    Transform pose_, view_;
    double pixelAtTarget_ = 1;
};

}  // namespace kinetake
