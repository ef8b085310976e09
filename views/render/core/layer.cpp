#include "views/render/core/layer.h"

#include <QPainter>

#include "views/render/core/gl.h"

namespace kinetake {
namespace {

QMatrix4x4 projectionMatrixOf(const Projection& projection) {
    const Camera& camera = projection.camera();
    const double aspect = projection.size().width() / projection.size().height();
    const double nearest = projection.nearPlane(), farthest = projection.farPlane(),
                 depth = farthest - nearest;
    const double scale = (camera.orthographic ? 1 : camera.distance) / camera.halfHeight();
    // By hand and in double: Qt's own works in float, and overflows at astronomical distances.
    QMatrix4x4 matrix;
    const auto put = [&](int row, int column, double value) {
        matrix(row, column) = static_cast<float>(value);
    };
    put(0, 0, scale / aspect);
    put(1, 1, scale);
    if (camera.orthographic) {
        put(2, 2, -2 / depth);
        put(2, 3, -(farthest + nearest) / depth);
    } else {
        put(2, 2, -(farthest + nearest) / depth);
        put(2, 3, -2 * farthest * nearest / depth);
        put(3, 2, -1);
        put(3, 3, 0);
    }
    return matrix;
}

/// High, in front and to the left; from below the ground it comes from below.
Vec3 keyLightFor(const Camera& camera) {
    const double tilt = camera.pitch < 0 ? -camera.pitch * 0.8 : 0;
    return Transform::from({}, {tilt, camera.yaw, 0}).direction(normalized(Vec3{-0.66, 0.56, 0.52}));
}

}  // namespace

RenderPass::RenderPass(const Shot& picture)
    : shot(picture),
      pixels((picture.projection.size() * picture.pixelRatio).toSize()),
      viewMatrix(gl::matrixOf(picture.projection.view())),
      projectionMatrix(projectionMatrixOf(picture.projection)),
      keyLight(keyLightFor(picture.projection.camera())) {}

void Overlay::reserve(Qt::Corner corner, double height) {
    taken_[corner] = std::max(taken_[corner], height);
}

QRectF Overlay::addCard(Qt::Corner corner, QSizeF size) {
    constexpr double gap = 10, padding = 10;
    const QSizeF whole = shot.projection.size(), card = size + QSizeF(2 * padding, 2 * padding);
    const bool left = corner == Qt::TopLeftCorner || corner == Qt::BottomLeftCorner;
    const bool top = corner == Qt::TopLeftCorner || corner == Qt::TopRightCorner;
    const double offset = taken_[corner] + gap;
    taken_[corner] = offset + card.height();
    const QRectF place(QPointF(left ? gap : whole.width() - gap - card.width(),
                               top ? offset : whole.height() - taken_[corner]),
                       card);

    const bool dark = shot.ink().lightnessF() > 0.5;
    painter.save();
    painter.setPen(dark ? QColor(255, 255, 255, 22) : QColor(0, 0, 0, 30));
    painter.setBrush(dark ? QColor(20, 22, 27, 190) : QColor(255, 255, 255, 205));
    painter.drawRoundedRect(place, 7, 7);
    painter.restore();
    return place.adjusted(padding, padding, -padding, -padding);
}

}  // namespace kinetake
