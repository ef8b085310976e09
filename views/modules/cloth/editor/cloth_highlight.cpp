#include "views/modules/cloth/editor/cloth_highlight.h"

#include <QPainter>

#include "views/tools/overlay_shapes.h"

namespace kinetake {

std::optional<QPointF> paintClothHit(Overlay& overlay, const ClothHit& hit, double softRadius) {
    const MeshGeometry* mesh = shownCloth(overlay.shot, hit.object);
    const Projection& projection = overlay.shot.projection;
    const Indices corners = verticesTakenAt(hit, {});
    if (!mesh || corners.back() >= mesh->rest->vertices.size()) return {};
    QPolygonF outline;
    QPointF middle;
    for (const VertexIndex vertex : corners) {
        const std::optional<QPointF> pixel = projection.toScreen(mesh->worldVertex(vertex));
        if (!pixel) return {};
        outline << *pixel;
        middle += *pixel / static_cast<double>(corners.size());
    }

    QPainter& painter = overlay.painter;
    const double reach = softRadius / projection.metresPerPixel(hit.point);
    painter.setPen(QPen(QColor(255, 255, 255, 120), 1));
    painter.setBrush(QColor(255, 255, 255, 28));
    if (reach > 1) painter.drawEllipse(middle, reach, reach);
    if (hit.face) {
        painter.setPen(QPen(Qt::white, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Rgba::of(selectionColor, 0.8).toQt());
        painter.drawPolygon(outline);
    } else {
        paintKnob(painter, middle, Qt::white, 4);
    }
    return middle;
}

}  // namespace kinetake
