#include "views/render/annotations/instrument_layer.h"

#include "model/core/round_numbers.h"
#include "model/document/qt_text.h"
#include "model/frame/parts.h"
#include "model/scene/traits.h"
#include "model/sim/instruments.h"
#include "views/render/core/ground_grid.h"
#include "views/render/core/units.h"

#include <QPainter>

namespace kinetake {
namespace {

constexpr int noteFlags = Qt::AlignLeft | Qt::TextWordWrap;

/// Users' text stays text: it is never read as markup.
void paintLabel(QPainter& painter, QPointF centre, const QString& text, const QColor& color) {
    QRectF box = painter.boundingRect(QRectF(0, 0, 280, 0), noteFlags, text);
    box.moveCenter(centre);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(20, 22, 27, 205));
    painter.drawRoundedRect(box.adjusted(-7, -3, 7, 3), 6, 6);
    painter.setPen(color);
    painter.drawText(box, noteFlags | Qt::TextDontClip, text);
}

void paintRuler(Overlay& overlay, const Object& ruler, const Reading& reading, const QColor& color) {
    const Projection& projection = overlay.shot.projection;
    const Vec3 from = reading.points[0], to = reading.points[1];
    const auto first = projection.toScreen(from), last = projection.toScreen(to);
    if (!first || !last) return;
    QPainter& painter = overlay.painter;
    const QLineF line(*first, *last), normal = line.normalVector().unitVector();
    const QPointF across = line.length() > 0 ? QPointF(normal.dx(), normal.dy()) : QPointF(0, -1);
    painter.setPen(QPen(color, 1.5));
    painter.drawLine(line);
    for (const QPointF end : {*first, *last}) painter.drawLine(end - across * 7, end + across * 7);
    if (line.length() > 20 && line.length() < 1e4) {
        const double step = roundedUp(reading.value * 12 / line.length());
        for (int k = 1; k * step < reading.value; ++k) {
            if (const auto tick = projection.toScreen(from + (to - from) * (k * step / reading.value)))
                painter.drawLine(*tick, *tick - across * (k % 5 == 0 ? 7 : 4));
        }
    }
    const QString text = formatQuantity(reading.value, unitOfRuler(ruler, *overlay.shot.scene), 4);
    paintLabel(painter, line.center() + across * (16 + 26 * std::abs(across.x())), text, color);
}

void paintProtractor(Overlay& overlay, const Reading& reading, const QColor& color) {
    constexpr int pieces = 32;
    const Projection& projection = overlay.shot.projection;
    const Vec3 vertex = reading.points[1], first = normalized(reading.points[0] - vertex),
               second = normalized(reading.points[2] - vertex);
    const auto middle = projection.toScreen(vertex), a = projection.toScreen(reading.points[0]),
               b = projection.toScreen(reading.points[2]);
    if (!middle || !a || !b) return;
    const Vec3 side = normalized(second - first * dot(first, second));
    const auto onArc = [&](double fraction, double pixels) {
        const double angle = std::abs(reading.value) * radiansPerDegree * fraction;
        return projection
            .toScreen(vertex + (first * std::cos(angle) + side * std::sin(angle)) *
                                   (pixels * projection.metresPerPixel(vertex)))
            .value_or(*middle);
    };
    QPolygonF sector{*middle};
    for (int k = 0; k <= pieces; ++k) sector << onArc(static_cast<double>(k) / pieces, 64);
    QPainter& painter = overlay.painter;
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(Rgba::of(color).faded(0.2).toQt());
    painter.drawPolygon(sector);
    painter.drawPolyline(QPolygonF{*a, *middle, *b});
    paintLabel(painter, onArc(0.5, 98), formatQuantity(std::round(reading.value * 10) / 10, "°", 4), color);
}

void paintNote(Overlay& overlay, const Object& note, const QColor& color) {
    const Shot& shot = overlay.shot;
    QPainter& painter = overlay.painter;
    const QString text = toQt(note.value<std::string>("text", shot.frame->time));
    if (text.isEmpty()) return;
    if (note.value<std::string>("placement") == "corner") {
        const QRectF box = painter.boundingRect(
            QRectF(0, 0, std::min(300.0, 0.4 * shot.projection.size().width()), 0), noteFlags, text);
        const QRectF room = overlay.addCard(Qt::TopLeftCorner, box.size());
        painter.setPen(shot.ink());
        painter.drawText(room, noteFlags | Qt::TextDontClip, text);
        return;
    }
    const Object* followed = shot.scene->findByName(note.value<std::string>("follow"));
    const std::optional<Vec3> place = placeOf(*shot.scene, *shot.frame, followed ? *followed : note);
    const std::optional<QPointF> pixel = place ? shot.projection.toScreen(*place) : std::nullopt;
    if (pixel)
        paintLabel(
            painter,
            *pixel -
                QPointF(0, 18 + painter.boundingRect(QRectF(0, 0, 280, 0), noteFlags, text).height() / 2),
            text, color);
}

/// Along the two axes of the grid's plane, or along the picture's edges where the grid is seen square on.
void paintGridNumbers(Overlay& overlay) {
    const Projection& projection = overlay.shot.projection;
    const Camera& camera = projection.camera();
    const std::size_t normal = gridNormalOf(overlay.shot);
    const double step = roundedUp(60 * projection.metresPerPixel(camera.target));
    const QRectF view = QRectF({}, projection.size()).adjusted(8, 8, -44, -48);
    overlay.painter.setPen(Rgba::of(overlay.shot.ink()).faded(0.7).toQt());
    std::vector<QRectF> taken;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        for (int k = 0; k < 41 && axis != normal; ++k) {
            Vec3 point;
            point[axis] =
                (std::round(camera.target[axis] / step) + (k % 2 == 0 ? k : -k - 1) / 2.0) * step + 0.0;
            std::optional<QPointF> pixel = projection.toScreen(point);
            if (pixel && camera.orthographic && std::abs(projection.right()[axis]) > 0.9999)
                pixel->setY(view.bottom());
            if (pixel && camera.orthographic && std::abs(projection.up()[axis]) > 0.9999)
                pixel->setX(view.left());
            if (!pixel || !view.adjusted(-1, -1, 1, 1).contains(*pixel)) continue;
            const QString text = formatNumber(point[axis]);
            const QRectF room =
                overlay.painter.boundingRect(QRectF(*pixel + QPointF(4, 2), QSizeF()), Qt::AlignLeft, text);
            if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(room); }))
                continue;
            taken.push_back(room.adjusted(-6, -2, 6, 2));
            overlay.painter.drawText(room, Qt::TextDontClip, text);
        }
    }
}

class InstrumentLayer final : public RenderLayer {
public:
    void paint(Overlay& overlay) override {
        const Shot& shot = overlay.shot;
        if (shot.grid && shot.scene->root.value<bool>("grid_numbers")) paintGridNumbers(overlay);
        for (const Object* object : shot.scene->objects()) {
            const std::optional<Reading> reading = readingOf(*object, *shot.scene, *shot.frame);
            if ((!reading && object->type != &noteType()) || !isShown(*shot.scene, *object)) continue;
            const QColor color =
                Rgba::of(shot.isSelected(object->id) ? selectionColor : shot.colorOf(*object)).toQt();
            if (!reading) {
                paintNote(overlay, *object, color);
            } else if (object->type == &rulerType()) {
                paintRuler(overlay, *object, *reading, color);
            } else {
                paintProtractor(overlay, *reading, color);
            }
        }
    }
};

}  // namespace

std::unique_ptr<RenderLayer> makeInstrumentLayer() {
    return std::make_unique<InstrumentLayer>();
}

}  // namespace kinetake
