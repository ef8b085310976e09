#include "views/render/annotations/vector_marks.h"

#include <QCoreApplication>
#include <QPainter>

#include "model/scene/display_options.h"
#include "model/scene/traits.h"
#include "views/render/core/per_frame_cache.h"

namespace kinetake {
namespace {

struct ArrowKind {
    const char* attribute;
    const char* label;
    double ArrowOptions::*scale;
    Vec3 color;  ///< Green and magenta stay apart with any common colour blindness.
};

constexpr std::array<ArrowKind, 2> arrowKinds{{
    {"velocity", QT_TRANSLATE_NOOP("Arrows", "Velocity"), &ArrowOptions::velocityScale, {0.3, 0.85, 0.5}},
    {"force", QT_TRANSLATE_NOOP("Arrows", "Force"), &ArrowOptions::forceScale, {1, 0.4, 0.75}},
}};

/// Calls `visit(element, position)` on at most about this many points or vertices; always the same ones.
template <class Visit>
void forSampledElements(const ObjectFrame& part, std::size_t most, const Visit& visit) {
    if (const auto* mesh = std::get_if<MeshGeometry>(&part.geometry)) {
        const std::size_t count = mesh->rest->vertices.size(), stride = subsamplingStride(count, most) | 1U;
        for (std::size_t k = 0; k < count; k += stride) visit(k, mesh->worldVertex(k));
    }
    const auto* points = std::get_if<PointsGeometry>(&part.geometry);
    const Attribute* position = part.attribute("position");
    if (!points || !position) return;
    const std::size_t skipped = subsamplingStride(points->ids.size(), most) - 1;
    for (std::size_t k = 0; k < points->ids.size(); ++k) {
        if ((points->ids[k] & skipped) == 0) visit(k, position->vector(k));
    }
}

/// Null unless the object asks for these arrows and has the data.
const Attribute* arrowSource(const Shot& shot, const ObjectFrame& part, const ArrowKind& kind) {
    const Object* object = shot.shown(part);
    const Attribute* vectors =
        object && arrowOptionsOf(*object).*kind.scale > 0 ? part.attribute(kind.attribute) : nullptr;
    return vectors && vectors->components == 3 ? vectors : nullptr;
}

void drawTethers(const Shot& shot, const Object& object, const ObjectFrame& part, DebugDraw& debugDraw) {
    constexpr std::size_t mostTethers = 256;
    const Attribute* anchors = part.attribute("anchor");
    if (!anchors || anchors->components != 3 ||
        (object.type->has(Trait::Tethered) && !object.value<bool>("tethers")))
        return;
    const bool isRod = anchors->elementCount() == 1;
    const Rgba color = isRod ? Rgba::of(shot.ink()).faded(0.85) : Rgba::of(shot.colorOf(object), 0.5);
    forSampledElements(part, mostTethers, [&](std::size_t k, Vec3 position) {
        debugDraw.line(anchors->vector(k), position, isRod ? color : color.faded(0.3), color,
                       isRod ? 2.5 : 1.3);
        if (isRod) debugDraw.dot(anchors->vector(k), Rgba::of(shot.ink()), 11);
    });
}

}  // namespace

void drawLines(const Shot& shot, DebugDraw& debugDraw) {
    for (const ObjectFrame& part : shot.frame->objects) {
        const Object* object = shot.shown(part);
        if (!object) continue;
        drawTethers(shot, *object, part, debugDraw);
        const auto* lines = std::get_if<LinesGeometry>(&part.geometry);
        const Rgba color = Rgba::of(shot.isSelected(part.id) ? selectionColor : shot.colorOf(*object));
        for (std::size_t k = 0; lines && k + 1 < lines->ends.size(); k += 2) {
            debugDraw.line(lines->ends[k].as<double>(), lines->ends[k + 1].as<double>(), color, 1.5);
        }
    }
}

void drawArrows(const Shot& shot, DebugDraw& debugDraw) {
    constexpr std::size_t mostArrows = 1024, mostBoldArrows = 64;
    constexpr double leastPixels = 2;
    for (const ObjectFrame& part : shot.frame->objects) {
        for (const ArrowKind& kind : arrowKinds) {
            const Attribute* vectors = arrowSource(shot, part, kind);
            if (!vectors) continue;
            const double scale = arrowOptionsOf(*shot.shown(part)).*kind.scale;
            const double width = vectors->elementCount() <= mostBoldArrows ? 2.5 : 1;
            // Side by side, since a falling body's force and velocity lie on one line.
            const double aside = &kind == &arrowKinds.front() ? -1 : 1;
            const bool paired = std::ranges::all_of(
                arrowKinds, [&](const ArrowKind& k) { return arrowSource(shot, part, k); });
            forSampledElements(part, mostArrows, [&](std::size_t k, Vec3 position) {
                const Vec3 arrow = vectors->vector(k) * scale;
                const double pixel = shot.projection.metresPerPixel(position);
                if (length(arrow) < leastPixels * pixel) return;
                if (paired) position += shot.projection.right() * (aside * 1.4 * width * pixel);
                debugDraw.arrow(shot.projection, position, position + arrow, Rgba::of(kind.color), width);
            });
        }
    }
}

void paintArrowLegend(Overlay& overlay) {
    constexpr double arrowLength = 22, gap = 7, spacing = 16;
    const Shot& shot = overlay.shot;
    QPainter& painter = overlay.painter;
    std::vector<std::pair<QString, QColor>> entries;
    double width = -spacing;
    for (const ArrowKind& kind : arrowKinds) {
        const auto shows = [&](const ObjectFrame& part) { return arrowSource(shot, part, kind) != nullptr; };
        if (std::ranges::none_of(shot.frame->objects, shows)) continue;
        entries.emplace_back(QCoreApplication::translate("Arrows", kind.label), Rgba::of(kind.color).toQt());
        width += arrowLength + gap + painter.fontMetrics().horizontalAdvance(entries.back().first) + spacing;
    }
    if (entries.empty()) return;
    QRectF room = overlay.addCard(Qt::BottomRightCorner, QSizeF(width, painter.fontMetrics().height()));
    for (const auto& [label, color] : entries) {
        const QPointF tip(room.left() + arrowLength, room.center().y());
        painter.fillRect(QRectF(room.left(), tip.y() - 1.25, arrowLength - 7, 2.5), color);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF({tip, tip + QPointF(-9, -4), tip + QPointF(-9, 4)}));
        room.setLeft(tip.x() + gap);
        painter.setPen(shot.ink());
        painter.drawText(room, Qt::AlignVCenter | Qt::TextDontClip, label);
        room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(label) + spacing);
    }
}

}  // namespace kinetake
