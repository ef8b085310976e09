#include "views/render/core/color_scale.h"

#include <QCoreApplication>
#include <QLinearGradient>
#include <QLocale>
#include <QPainter>

namespace kinetake {
namespace {

/// From blue through pale yellow to red, which reads the same with any kind of colour blindness.
constexpr std::array<Vec3, 6> ramp{{{0.22, 0.33, 0.74},
                                    {0.29, 0.62, 0.86},
                                    {0.62, 0.87, 0.82},
                                    {0.99, 0.90, 0.48},
                                    {0.97, 0.56, 0.22},
                                    {0.80, 0.12, 0.16}}};

/// It is nowhere on the ramp.
constexpr Rgba negativeColor{214, 60, 255};

}  // namespace

Rgba ColorScale::colorOf(double value) const {
    if (negativeLabel && value < 0) return negativeColor;
    if (!(value > 0)) return zeroColor.value_or(Rgba::of(reversed ? ramp.back() : ramp.front()));
    const double climbed = linearStep > 0 ? (value - lowest) / linearStep : std::log10(value / lowest);
    const double fraction = std::clamp(climbed / steps, 0.0, 1.0);
    const double place = (reversed ? 1 - fraction : fraction) * (ramp.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), ramp.size() - 2);
    return Rgba::of(blend(ramp[below], ramp[below + 1], place - static_cast<double>(below)));
}

void ColorScale::paintLegend(Overlay& overlay) const {
    QPainter& painter = overlay.painter;
    const double line = painter.fontMetrics().height();
    const QRectF room = overlay.addCard(Qt::BottomRightCorner, {220, 2 * line + 18});
    const QRectF bar(room.left(), room.top() + line + 4, room.width(), 10);

    QLinearGradient gradient(reversed ? bar.topRight() : bar.topLeft(),
                             reversed ? bar.topLeft() : bar.topRight());
    for (std::size_t k = 0; k < ramp.size(); ++k) {
        gradient.setColorAt(static_cast<double>(k) / (ramp.size() - 1), Rgba::of(ramp[k]).toQt());
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(gradient);
    painter.drawRoundedRect(bar, 3, 3);

    painter.setPen(overlay.shot.ink());
    painter.drawText(room, Qt::AlignLeft | Qt::AlignTop, QCoreApplication::translate("ColorScale", title));
    if (negativeLabel) {
        const QString label = QCoreApplication::translate("ColorScale", negativeLabel);
        painter.drawText(room, Qt::AlignRight | Qt::AlignTop, label);
        const double right = room.right() - painter.fontMetrics().horizontalAdvance(label) - 5;
        painter.fillRect(QRectF(right - 10, room.top() + line / 2 - 5, 10, 10), negativeColor.toQt());
    }
    for (int k = 0; k <= steps; ++k) {
        const double value = linearStep > 0 ? lowest + k * linearStep : lowest * std::pow(10.0, k);
        const QString text = QLocale().toString(value * shownPerUnit);
        const double fraction = static_cast<double>(k) / steps,
                     width = painter.fontMetrics().horizontalAdvance(text);
        const double left =
            std::clamp(bar.left() + fraction * bar.width() - width / 2, bar.left(), bar.right() - width);
        painter.drawText(QRectF(left, bar.bottom() + 4, width + 2, line), text);
    }
}

}  // namespace kinetake
