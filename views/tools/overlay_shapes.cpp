#include "views/tools/overlay_shapes.h"

#include <QPainter>

#include "views/viewport/picking.h"

namespace kinetake {

void paintKnob(QPainter& painter, QPointF place, const QColor& color, double radius, bool hot) {
    if (hot) radius += 1.5;
    painter.setPen(QPen(QColor(14, 16, 20, 200), 1.3));
    painter.setBrush(hot ? color.lighter(135) : color);
    painter.drawEllipse(place, radius, radius);
}

void paintArrow(QPainter& painter, QPointF from, QPointF to, const QColor& color, double width) {
    const double span = pixelsBetween(from, to);
    if (span < 1) return;
    const QPointF along = (to - from) / span, across(-along.y(), along.x());
    const double head = std::min(8 + 2.5 * width, span);
    const QPointF base = to - along * head;
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(from, base);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({to, base + across * 0.4 * head, base - across * 0.4 * head}));
}

void paintTag(QPainter& painter, QPointF place, const QString& text) {
    const QFontMetricsF metrics(painter.font());
    const double height = metrics.height() + 4;
    const QRectF pill(place.x() + 13, place.y() - height / 2, metrics.horizontalAdvance(text) + 14, height);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 18, 23, 200));
    painter.drawRoundedRect(pill, 5, 5);
    painter.setPen(QColor(232, 235, 240));
    painter.drawText(pill, Qt::AlignCenter, text);
}

void paintMarquee(QPainter& painter, const QRectF& box) {
    const Rgba color = Rgba::of(selectionColor);
    painter.setPen(QPen(color.toQt(), 1));
    painter.setBrush(color.faded(0.1).toQt());
    painter.drawRect(box.translated(0.5, 0.5));
}

QPolygonF circleOnScreen(const Projection& projection, Vec3 centre, Vec3 normal, double radius) {
    DebugDraw circle;
    circle.circle({}, normal, 1, {});
    QPolygonF polygon;
    for (std::size_t k = 0; k < circle.lines.size(); k += 2) {
        const auto place = projection.toScreen(centre + circle.lines[k].position.as<double>() * radius);
        if (!place) return {};
        polygon << *place;
    }
    return polygon;
}

void paintRubberBand(Overlay& overlay, const PointList& points) {
    QPolygonF line;
    for (const Vec3& point : points) {
        if (const std::optional<QPointF> pixel = overlay.shot.projection.toScreen(point)) line << *pixel;
    }
    const QColor color = Rgba::of(selectionColor).toQt();
    overlay.painter.setPen(QPen(color, 1.5, Qt::DashLine));
    overlay.painter.drawPolyline(line);
    for (const QPointF& pixel : line) paintKnob(overlay.painter, pixel, color, 3.5);
}

}  // namespace kinetake
