#include "views/modules/cloth/editor/mesh_defect_tool.h"

#include <QLocale>
#include <QPainter>

#include "model/document/document.h"
#include "views/modules/cloth/editor/cloth_picking.h"
#include "views/tools/overlay_shapes.h"
#include "views/tools/viewport.h"
#include "views/viewport/mesh_defects.h"
#include "views/widgets/text.h"
#include "views/widgets/theme.h"

namespace kinetake {

MeshDefectTool::MeshDefectTool(Viewport& viewport) : Tool(viewport) {
    collecting_.setInterval(40);
    connect(&collecting_, &QTimer::timeout, this, &MeshDefectTool::collect);
}

void MeshDefectTool::setShown(bool shown) {
    shown_ = shown;
    buttons_.clear();
    contentChanged();
    viewport().update();
}

void MeshDefectTool::contentChanged() {
    const Shot& shot = viewport().shot();
    std::erase_if(analyses_, [&](const auto& entry) {
        return !entry.second.pending.valid() && !shot.scene->find(entry.first);
    });
    if (!shown_) return;
    for (const ObjectFrame& part : shot.frame->objects) {
        const MeshGeometry* cloth = shownMeshCloth(shot, part.id);
        if (!cloth) continue;
        Analysis& known = analyses_[part.id];
        const auto weld = shot.shown(part)->value<double>("weld");
        const bool sameMesh =
            known.mesh == cloth->rest || (known.mesh && known.mesh->vertices == cloth->rest->vertices &&
                                          known.mesh->triangles == cloth->rest->triangles);
        if (known.pending.valid()) continue;
        known.mesh = cloth->rest;
        if (sameMesh && known.weld == weld) continue;
        known.weld = weld;
        known.report.reset();
        known.pending =
            std::async(std::launch::async, [mesh = known.mesh, weld] { return reportOn(*mesh, weld); });
        collecting_.start();
    }
}

void MeshDefectTool::collect() {
    bool waiting = false;
    for (auto& entry : analyses_) {
        std::future<MeshReport>& pending = entry.second.pending;
        if (pending.valid() && pending.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            entry.second.report = pending.get();
            viewport().update();
        }
        waiting = waiting || pending.valid();
    }
    if (!waiting) collecting_.stop();
    contentChanged();
}

const MeshDefectTool::WeldButton* MeshDefectTool::buttonAt(QPointF pixel) const {
    const auto found =
        std::ranges::find_if(buttons_, [&](const WeldButton& b) { return b.place.contains(pixel); });
    return found == buttons_.end() || !viewport().guidesShown() ? nullptr : &*found;
}

bool MeshDefectTool::hover(const Pointer& pointer) {
    return buttonAt(pointer.pixel) != nullptr;
}

QString MeshDefectTool::hint() const {
    return tr("Joins the vertices on each side of the open seams, so that the panels hold together.");
}

void MeshDefectTool::release(const Pointer& pointer) {
    const WeldButton* button = buttonAt(pointer.pixel);
    if (!button) return;
    viewport().report(viewport().document().edit(tr("Weld"), [&](Scene& scene) {
        if (Object* cloth = scene.find(button->cloth)) cloth->setValue("weld", button->distance);
    }));
}

void MeshDefectTool::mark(Shot& shot) {
    if (!shown_) return;
    for (const auto& [id, analysis] : analyses_) {
        const MeshGeometry* cloth = shownMeshCloth(shot, id);
        if (cloth && analysis.report) markDefects(shot.marks, *cloth, analysis.report->findings);
    }
}

void MeshDefectTool::paintCard(Overlay& overlay, const Object& cloth, const Analysis& analysis) {
    constexpr double widest = 380, indent = 16;
    struct Row {
        QString text;
        QColor color;
    };
    const std::optional<MeshReport>& report = analysis.report;
    std::vector<Row> rows;
    if (report) {
        for (const MeshFinding& finding : report->findings) {
            rows.push_back({translated(finding.summary()), defectColor(finding.defect)});
        }
    }
    if (!report) rows.push_back({tr("Looking at the mesh…"), theme().dimText});
    if (rows.empty()) rows.push_back({tr("This mesh has no defects."), theme().good});
    const bool offersWeld = report && report->suggestedWeld > analysis.weld;
    const QString offer =
        offersWeld ? tr("Weld within %1 mm").arg(QLocale().toString(report->suggestedWeld * 1000, 'g', 3))
                   : QString();

    QPainter& painter = overlay.painter;
    const QFontMetrics metrics = painter.fontMetrics();
    const double line = metrics.height() + 3, buttonWidth = metrics.horizontalAdvance(offer) + 24;
    double width = std::max<double>(buttonWidth, metrics.horizontalAdvance(toQt(cloth.name)));
    for (const Row& row : rows) width = std::max(width, indent + metrics.horizontalAdvance(row.text) + 2);
    width = std::min(width, widest);
    const QRectF room =
        overlay.addCard(Qt::TopLeftCorner,
                        {width, line * static_cast<double>(rows.size() + 1) + (offersWeld ? line + 14 : 0)});

    QRectF place(room.topLeft(), QSizeF(width, line));
    const auto write = [&](const QRectF& box, const QString& text) {
        painter.setPen(overlay.shot.ink());
        painter.drawText(box, Qt::AlignVCenter, metrics.elidedText(text, Qt::ElideRight, qCeil(box.width())));
    };
    write(place, toQt(cloth.name));
    for (const Row& row : rows) {
        place.translate(0, line);
        paintKnob(painter, {place.left() + 5, place.center().y()}, row.color, 4.5);
        write(place.adjusted(indent, 0, 0, 0), row.text);
    }
    if (!offersWeld) return;
    const QRectF button(place.left(), place.bottom() + 7, buttonWidth, line + 7);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent);
    painter.drawRoundedRect(button, 5, 5);
    painter.setPen(Qt::white);
    painter.drawText(button, Qt::AlignCenter, offer);
    buttons_.push_back({button, cloth.id, report->suggestedWeld});
}

void MeshDefectTool::paint(Overlay& overlay) {
    buttons_.clear();
    if (!shown_) return;
    for (const auto& [id, analysis] : analyses_) {
        if (shownMeshCloth(overlay.shot, id)) paintCard(overlay, *overlay.shot.scene->find(id), analysis);
    }
}

}  // namespace kinetake
