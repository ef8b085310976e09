#pragma once

#include <QPolygonF>
#include <QString>

#include "views/render/core/overlay.h"

// The marks that tools share, so that they look alike.

namespace kinetake {

/// A round handle with a dark rim. A hot one is larger and lighter.
void paintKnob(QPainter& painter, QPointF place, const QColor& color, double radius, bool hot = false);
void paintArrow(QPainter& painter, QPointF from, QPointF to, const QColor& color, double width);
/// A short text on a dark pill, to the right of this place.
void paintTag(QPainter& painter, QPointF place, const QString& text);
void paintMarquee(QPainter& painter, const QRectF& box);
/// A dashed line with a knob at each of these points in the world.
void paintRubberBand(Overlay& overlay, const PointList& points);
/// A circle in the world as it appears; empty if any of it is behind the camera.
QPolygonF circleOnScreen(const Projection& projection, Vec3 centre, Vec3 normal, double radius);

}  // namespace kinetake
