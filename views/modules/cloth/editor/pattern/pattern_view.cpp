#include "views/modules/cloth/editor/pattern/pattern_view.h"

#include <QPainter>
#include <QPainterPath>
#include <QWheelEvent>

#include "model/scene/panel_looks.h"
#include "views/render/core/shot.h"
#include "views/tools/overlay_shapes.h"
#include "views/viewport/picking.h"
#include "views/widgets/text.h"
#include "views/widgets/theme.h"

namespace kinetake {
namespace {

constexpr double finestMetresPerPixel = 5e-5, coarsestMetresPerPixel = 0.2;

QColor withOpacity(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

/// Golden-ratio steps keep neighbours apart in hue. Red is left for a seam that has failed.
QColor seamColor(std::size_t number) {
    const double hue = 0.14 + 0.7 * std::fmod(0.45 + 0.381966 * static_cast<double>(number), 1.0);
    return QColor::fromHsvF(static_cast<float>(hue), 0.6F, theme().kind == ThemeKind::Dark ? 0.95F : 0.7F);
}

void paintCentredText(QPainter& painter, QPointF centre, const QString& text) {
    painter.drawText(QRectF(centre, centre), Qt::AlignCenter | Qt::TextDontClip, text);
}

}  // namespace

QString centimetres(double metres) {
    return formatQuantity(std::round(metres * 1000) / 10, "cm");
}

PatternView::PatternView(QWidget* parent) : QWidget(parent) {
    setMinimumSize(200, 160);
    setAccessibleName(tr("Pattern"));
}

void PatternView::setContent(PatternLayout content, std::shared_ptr<Assets> assets) {
    content_ = std::move(content);
    assets_ = std::move(assets);
    update();
}

void PatternView::setEmphasis(Emphasis emphasis) {
    emphasis_ = std::move(emphasis);
    update();
}

void PatternView::setFigure(const Mesh* mesh, const Transform& transform) {
    constexpr int tallestImage = 900;
    figure_ = {};
    figureBounds_ = mesh ? Aabb::of(mesh->vertices).transformed(transform) : Aabb();
    update();
    if (!mesh) return;
    const double scale = tallestImage / largestComponent(figureBounds_.size());
    figure_ =
        QImage(static_cast<int>(figureBounds_.size().x * scale) + 1,
               static_cast<int>(figureBounds_.size().y * scale) + 1, QImage::Format_ARGB32_Premultiplied);
    figure_.fill(Qt::transparent);
    QPainter painter(&figure_);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::gray);
    for (const Triangle& triangle : mesh->triangles) {
        std::array<QPointF, 3> corners;
        for (std::size_t k = 0; k < 3; ++k) {
            const Vec3 point = transform.point(mesh->vertices[triangle[k]]);
            corners[k] = QPointF(point.x - figureBounds_.low().x, figureBounds_.high().y - point.y) * scale;
        }
        painter.drawConvexPolygon(corners.data(), 3);
    }
}

void PatternView::frameAll() {
    constexpr double marginInPixels = 28;
    Aabb bounds = content_.bounds();
    if (bounds.empty()) bounds = {{-0.6, 0, 0}, {1.2, 1.8, 0}};
    centre_ = bounds.centre();
    metresPerPixel_ = std::clamp(std::max(bounds.size().x / std::max(width() - 2 * marginInPixels, 1.0),
                                          bounds.size().y / std::max(height() - 2 * marginInPixels, 1.0)),
                                 finestMetresPerPixel, coarsestMetresPerPixel);
    isFramed_ = true;
    update();
}

QPointF PatternView::toPixel(Vec3 point) const {
    return QRectF(rect()).center() + QPointF(point.x - centre_.x, centre_.y - point.y) / metresPerPixel_;
}

QPolygonF PatternView::toPixels(std::span<const Vec3> points) const {
    QPolygonF pixels;
    for (const Vec3& point : points) pixels << toPixel(point);
    return pixels;
}

Vec3 PatternView::toPlane(QPointF pixel) const {
    const QPointF offset = (pixel - QRectF(rect()).center()) * metresPerPixel_;
    return {centre_.x + offset.x(), centre_.y - offset.y(), 0};
}

bool PatternView::isSelected(ObjectId id) const {
    return std::ranges::count(emphasis_.selection, id) > 0;
}

void PatternView::resizeEvent(QResizeEvent* /*event*/) {
    if (isFramed_) frameAll();
}

void PatternView::mousePressEvent(QMouseEvent* event) {
    panPixel_ = event->position();
    hasPanned_ = isFramed_ = false;
}

void PatternView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) return;
    if (!hasPanned_ && pixelsBetween(event->position(), panPixel_) <= clickSlopInPixels) return;
    centre_ += toPlane(std::exchange(panPixel_, event->position())) - toPlane(event->position());
    hasPanned_ = true;
    update();
}

void PatternView::wheelEvent(QWheelEvent* event) {
    const Vec3 held = toPlane(event->position());
    metresPerPixel_ = std::clamp(metresPerPixel_ * std::pow(0.85, event->angleDelta().y() / 120.0),
                                 finestMetresPerPixel, coarsestMetresPerPixel);
    centre_ += held - toPlane(event->position());
    isFramed_ = false;
    update();
}

void PatternView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().sunken);
    paintGrid(painter);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (!figure_.isNull()) {
        painter.setOpacity(0.16);
        painter.drawImage(QRectF(toPixel(figureBounds_.low()), toPixel(figureBounds_.high())).normalized(),
                          figure_);
        painter.setOpacity(1);
    }
    paintPanels(painter);
    paintSeams(painter);
    for (std::size_t k = 0; k < content_.pieces.size(); ++k) {
        if (isSelected(content_.pattern.panels[k].id)) paintLengths(painter, k);
    }
    if (content_.problem) {
        painter.setPen(theme().danger);
        painter.drawText(rect().adjusted(20, 20, -20, -20), Qt::AlignCenter | Qt::TextWordWrap,
                         sentence(content_.problem->message));
    }
    paintGuides(painter);
}

void PatternView::paintGrid(QPainter& painter) const {
    constexpr double leastGapInPixels = 9;
    const Vec3 low = toPlane(rect().bottomLeft()), high = toPlane(rect().topRight());
    for (const double step : {0.01, 0.1, 1.0}) {
        if (step / metresPerPixel_ < leastGapInPixels) continue;
        painter.setPen(withOpacity(theme().text, 0.045));
        for (auto k = std::llround(low.x / step); k <= std::llround(high.x / step); ++k) {
            const double x = toPixel({static_cast<double>(k) * step, 0, 0}).x();
            painter.drawLine(QLineF(x, 0, x, height()));
        }
        for (auto k = std::llround(low.y / step); k <= std::llround(high.y / step); ++k) {
            const double y = toPixel({0, static_cast<double>(k) * step, 0}).y();
            painter.drawLine(QLineF(0, y, width(), y));
        }
    }
}

void PatternView::paintPanels(QPainter& painter) {
    if (content_.pieces.empty()) return;
    const std::vector<PanelLook> looks = panelLooksOf(*content_.garment, 0, assets_.get());
    std::erase_if(prints_, [&](const auto& entry) {
        return std::ranges::count(looks, entry.first, &PanelLook::print) == 0;
    });
    for (std::size_t k = 0; k < content_.pieces.size(); ++k) {
        const PatternLayout::Piece& piece = content_.pieces[k];
        const Panel& panel = content_.pattern.panels[k];
        if (piece.polygon.empty()) continue;
        QPainterPath shape;
        shape.addPolygon(toPixels(piece.polygon));
        shape.closeSubpath();
        for (const PanelHole& hole : panel.holes) {
            shape.addPolygon(
                toPixels(hole.outline.polygon()).translated(toPixel(piece.origin) - toPixel({})));
            shape.closeSubpath();
        }
        QBrush fill(Rgba::of(looks[k].color).toQt());
        if (const auto& print = looks[k].print) {
            QImage& image = prints_[print];
            if (image.isNull()) image = QImage::fromData(QByteArrayView(print->file));
            const double scale = looks[k].printWidth / metresPerPixel_ / print->width;
            const QPointF origin = toPixel(piece.origin);
            fill = QBrush(image);
            fill.setTransform(QTransform::fromTranslate(origin.x(), origin.y())
                                  .rotate(-looks[k].grain)
                                  .scale(scale, scale));
        }
        const bool selected = isSelected(panel.id);
        painter.setOpacity(selected ? 0.6 : 0.42);
        painter.fillPath(shape, fill);
        painter.setOpacity(1);
        painter.strokePath(
            shape, selected ? QPen(Rgba::of(selectionColor).toQt(), 1.8) : QPen(theme().dimText, 1.2));
        paintPanelMarks(painter, k);
    }
}

void PatternView::paintPanelMarks(QPainter& painter, std::size_t index) const {
    const PatternLayout::Piece& piece = content_.pieces[index];
    const Panel& panel = content_.pattern.panels[index];
    const Object& object = *content_.scene->find(panel.id);
    const QPointF shift = toPixel(piece.origin) - toPixel({});
    const QRectF box = toPixels(piece.polygon).boundingRect();
    for (const FoldLine& line : panel.foldLines) {
        painter.setPen(
            QPen(isSelected(line.id) ? Rgba::of(selectionColor).toQt() : theme().text, 1.2, Qt::DashDotLine));
        painter.drawPolyline(toPixels(line.points).translated(shift));
    }
    if (object.value<bool>("symmetric")) {
        const double x = toPixel(piece.origin).x();
        painter.setPen(QPen(withOpacity(theme().text, 0.3), 1, Qt::DashLine));
        painter.drawLine(QLineF(x, box.top() - 8, x, box.bottom() + 8));
    }
    for (const auto& [property, style] :
         {std::pair("pinned_edges", Qt::DotLine), {"elastic_edges", Qt::DashLine}}) {
        painter.setPen(QPen(style == Qt::DotLine ? theme().danger : theme().good, 4, style, Qt::FlatCap));
        for (const std::uint32_t edge : object.value<Indices>(property)) {
            if (edge < piece.edges.size()) painter.drawPolyline(toPixels(piece.edges[edge].points()));
        }
    }
    const QPolygonF grain = toPixels(grainLineOf(panel)).translated(shift);
    paintArrow(painter, grain[0], grain[1], withOpacity(theme().text, 0.5), 1);
    painter.setPen(theme().text);
    const QString name = toQt(panel.name);
    const QRectF room = painter.boundingRect(box, Qt::AlignCenter | Qt::TextWordWrap, name);
    if (!box.contains(room)) return;
    const double top = std::min(std::max(grain[0].y(), grain[1].y()) + 2, box.bottom() - room.height());
    painter.drawText(room.translated(0, top - room.top()), Qt::AlignCenter | Qt::TextWordWrap, name);
}

void PatternView::paintSeams(QPainter& painter) const {
    const std::vector<Seam>& seams = content_.pattern.seams;
    for (std::size_t k = 0; k < seams.size(); ++k) {
        painter.setPen(QPen(seamColor(k), 2.6, Qt::SolidLine, Qt::FlatCap));
        for (const auto& [panel, edges] : seams[k].sides) {
            for (const std::uint32_t edge : edges)
                painter.drawPolyline(toPixels(content_.runOf({panel, {edge}}).points()));
        }
    }
    for (std::size_t k = 0; k < seams.size(); ++k) {
        if (std::ranges::count(emphasis_.failedSeams, seams[k].id) > 0) {
            paintSeam(painter, seams[k], theme().danger);
        } else if (isSelected(seams[k].id)) {
            paintSeam(painter, seams[k], seamColor(k));
        }
    }
}

void PatternView::paintSeam(QPainter& painter, const Seam& seam, const QColor& color) const {
    const std::array runs{content_.runOf(seam.sides[0]), content_.runOf(seam.sides[1])};
    if (!seam.sides[1].edges.empty()) {
        painter.setPen(QPen(withOpacity(color, 0.55), 1));
        for (const auto& [from, to] : sampleThreads(runs[0], runs[1], seam.flipped))
            painter.drawLine(toPixel(from), toPixel(to));
    }
    for (std::size_t side = 0; side < 2; ++side) {
        if (seam.sides[side].edges.empty()) continue;
        painter.setPen(QPen(color, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(toPixels(runs[side].points()));
        // The two arrows point at ends that meet.
        const bool isBackward = side == 1 && !seam.flipped;
        const double place = isBackward ? 0.2 : 0.8;
        const Vec3 half = runs[side].tangentAt(place) * (isBackward ? -9 : 9) * metresPerPixel_;
        paintArrow(painter, toPixel(runs[side].at(place) - half), toPixel(runs[side].at(place) + half), color,
                   4);
        // Each length stands on the side that faces away from the other run.
        const QString text = centimetres(runs[side].length());
        const bool isLeft = runs[side].at(0.5).x < runs[1 - side].at(0.5).x;
        constexpr double tagMargins = 40;
        paintTag(painter,
                 toPixel(runs[side].at(0.5)) -
                     QPointF(isLeft ? fontMetrics().horizontalAdvance(text) + tagMargins : 0, 0),
                 text);
    }
}

void PatternView::paintLengths(QPainter& painter, std::size_t index) const {
    const double outward = -content_.pattern.panels[index].facing();
    painter.setPen(theme().dimText);
    for (const Polyline& edge : content_.pieces[index].edges) {
        const QString text = formatNumber(std::round(edge.length() * 1000) / 10);
        const double textWidth = fontMetrics().horizontalAdvance(text);
        if (edge.length() / metresPerPixel_ < 2 * textWidth) continue;
        const Vec3 normal = leftOf(edge.tangentAt(0.5)) * outward;
        const double gap =
            7 + (std::abs(normal.x) * textWidth + std::abs(normal.y) * fontMetrics().ascent()) / 2;
        paintCentredText(painter, toPixel(edge.at(0.5) + normal * gap * metresPerPixel_), text);
    }
}

}  // namespace kinetake
