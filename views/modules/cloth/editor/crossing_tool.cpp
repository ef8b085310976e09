#include "views/modules/cloth/editor/crossing_tool.h"

#include <QPainter>

#include <QLocale>
#include "views/modules/cloth/editor/cloth_picking.h"
#include "views/tools/viewport.h"

namespace kinetake {
namespace {

constexpr Rgba crossingColor{255, 240, 60}, crossingRim{30, 24, 0};

std::vector<Vec3> crossingPoints(const Shot& shot) {
    std::vector<Vec3> points;
    for (const ObjectFrame& part : shot.frame->objects) {
        const Attribute* crossing = part.attribute("crossing");
        const MeshGeometry* mesh = crossing ? shownCloth(shot, part.id) : nullptr;
        if (!mesh) continue;
        for (std::size_t v = 0; v < std::min(crossing->elementCount(), mesh->rest->vertices.size()); ++v) {
            if (crossing->number(v) > 0) points.push_back(mesh->worldVertex(v));
        }
    }
    return points;
}

}  // namespace

void CrossingTool::setShown(bool shown) {
    shown_ = shown;
    viewport().update();
}

void CrossingTool::mark(Shot& shot) {
    if (!shown_) return;
    for (const Vec3& point : crossingPoints(shot)) {
        // It may be just under the skin. Those on the far side show through faintly.
        constexpr double lift = 0.02;
        const Vec3 towardsEye = shot.projection.camera().orthographic
                                    ? -shot.projection.forward()
                                    : normalized(shot.projection.eye() - point);
        shot.marks.dot(point + towardsEye * lift, crossingColor, 4);
        shot.marksOnTop.dot(point, crossingColor.faded(0.3), 3);
    }
}

void CrossingTool::paint(Overlay& overlay) {
    const std::size_t count = shown_ ? crossingPoints(overlay.shot).size() : 0;
    if (count == 0) return;
    QPainter& painter = overlay.painter;
    const QString text = tr("Vertices at a crossing: %1").arg(QLocale().toString(qulonglong{count}));
    const QFontMetricsF metrics(painter.font());
    const QRectF room =
        overlay.addCard(Qt::BottomLeftCorner, {metrics.horizontalAdvance(text) + 18, metrics.height()});
    painter.setPen(crossingRim.toQt());
    painter.setBrush(crossingColor.toQt());
    painter.drawEllipse(QPointF(room.left() + 5, room.center().y()), 4, 4);
    painter.setPen(overlay.shot.ink());
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, text);
}

}  // namespace kinetake
