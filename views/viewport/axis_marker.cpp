#include "views/viewport/axis_marker.h"

#include <QPainter>

#include "views/render/core/ground_grid.h"
#include "views/viewport/picking.h"

namespace kinetake {
namespace {

constexpr double armLength = 28, knobRadius = 8, markerRadius = 40, markerMargin = 6;

struct Knob {
    std::size_t axis = 0;
    Vec3 side;
    QPointF place;
    double nearness = 0;  ///< From -1 to 1.
};

QPointF markerCentre(const Projection& projection) {
    return {projection.size().width() - markerRadius - markerMargin, markerRadius + markerMargin};
}

/// From the farthest to the nearest.
std::array<Knob, 6> knobsOf(const Projection& projection) {
    std::array<Knob, 6> knobs;
    for (std::size_t k = 0; k < knobs.size(); ++k) {
        Vec3 side;
        side[k % 3] = k < 3 ? 1 : -1;
        const Vec3 seen = projection.view().direction(side);
        knobs[k] = {k % 3, side, markerCentre(projection) + QPointF(seen.x, -seen.y) * armLength, seen.z};
    }
    std::ranges::sort(knobs, {}, &Knob::nearness);
    return knobs;
}

}  // namespace

void paintAxisMarker(Overlay& overlay) {
    QPainter& painter = overlay.painter;
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(10);
    font.setBold(true);
    painter.setFont(font);
    for (const Knob& knob : knobsOf(overlay.shot.projection)) {
        const Rgba color = Rgba::of(axisColors[knob.axis] * (0.88 + 0.12 * knob.nearness));
        if (knob.side[knob.axis] < 0) {
            painter.setPen(QPen(color.faded(0.7).toQt(), 1.2));
            painter.setBrush(color.faded(0.2).toQt());
            painter.drawEllipse(knob.place, knobRadius - 2.5, knobRadius - 2.5);
            continue;
        }
        painter.setPen(QPen(color.toQt(), 2));
        painter.drawLine(markerCentre(overlay.shot.projection), knob.place);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color.toQt());
        painter.drawEllipse(knob.place, knobRadius, knobRadius);
        painter.setPen(QColor(16, 18, 22));
        const QPointF half(knobRadius, knobRadius);
        painter.drawText(QRectF(knob.place - half, knob.place + half), Qt::AlignCenter,
                         QChar("XYZ"[knob.axis]));
    }
    painter.restore();
}

bool isOnAxisMarker(const Projection& projection, QPointF pixel) {
    return pixelsBetween(pixel, markerCentre(projection)) <= markerRadius;
}

std::optional<Vec3> axisMarkerSideAt(const Projection& projection, QPointF pixel) {
    std::optional<Vec3> side;
    for (const Knob& knob : knobsOf(projection)) {
        // The knob that already faces the viewer turns the view round.
        if (pixelsBetween(pixel, knob.place) <= knobRadius + 1)
            side = knob.nearness > 0.9999 ? -knob.side : knob.side;
    }
    return side;
}

}  // namespace kinetake
