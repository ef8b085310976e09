#include "views/render/core/overlay.h"

#include <QPainter>

namespace kinetake {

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
