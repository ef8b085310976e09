#include "views/modules/cloth/editor/vertex_tool.h"

#include <QPainter>

#include "model/playback/simulation_model.h"
#include "views/modules/cloth/editor/cloth_edits.h"
#include "views/modules/cloth/editor/pin_edits.h"
#include "views/tools/overlay_shapes.h"
#include "views/tools/viewport.h"
#include "views/viewport/picking.h"

namespace kinetake {
namespace {

constexpr Rgba pinColor{70, 190, 255}, stitchColor{150, 240, 150}, rimColor{12, 14, 18, 220};
/// How much of a mark shows through whatever is in front of it.
constexpr double occludedOpacity = 0.3;

void markVertices(Shot& shot, const MeshGeometry& mesh, const Indices& vertices, Rgba color,
                  double diameter) {
    for (const VertexIndex vertex : vertices) {
        if (vertex >= mesh.rest->vertices.size()) continue;
        const Vec3 point = mesh.worldVertex(vertex);
        shot.marks.dot(point, rimColor, diameter + 2);
        shot.marks.dot(point, color, diameter);
        shot.marksOnTop.dot(point, color.faded(occludedOpacity), diameter - 1.5);
    }
}

void markStitches(Shot& shot, const Object& cloth, const MeshGeometry& mesh) {
    const auto stitches = cloth.value<Indices>("stitches");
    for (std::size_t k = 0; k + 1 < stitches.size(); k += 2) {
        if (std::max(stitches[k], stitches[k + 1]) >= mesh.rest->vertices.size()) continue;
        const Vec3 a = mesh.worldVertex(stitches[k]), b = mesh.worldVertex(stitches[k + 1]);
        shot.marks.line(a, b, stitchColor, 2);
        shot.marksOnTop.line(a, b, stitchColor.faded(occludedOpacity), 1.5);
        for (const Vec3& end : {a, b}) shot.marks.dot(end, stitchColor, 3.5);
    }
}

}  // namespace

VertexTool::VertexTool(Viewport& viewport) : Tool(viewport) {
    connect(&viewport, &Viewport::toolModeChanged, this, [this] { firstEnd_.reset(); });
    connect(&viewport.document(), &Document::opened, this, [this] { firstEnd_.reset(); });
}

bool VertexTool::inMode(std::string_view mode) const {
    return viewport().toolMode() == mode;
}

bool VertexTool::isActive() const {
    return inMode(tool_mode::boxVertices) || inMode(tool_mode::brushVertices) || inMode(tool_mode::pin) ||
           inMode(tool_mode::stitch);
}

bool VertexTool::hover(const Pointer& /*pointer*/) {
    hovering_ = isActive();
    if (hovering_) viewport().updateOverlay();
    return hovering_;
}

void VertexTool::leave() {
    if (std::exchange(hovering_, false)) viewport().updateOverlay();
}

QString VertexTool::hint() const {
    if (inMode(tool_mode::boxVertices))
        return tr(
            "Drag a box round vertices. Shift adds, and Ctrl takes away. Right-click to pin or stitch them.");
    if (inMode(tool_mode::brushVertices))
        return tr("Paint to select vertices. Ctrl takes away, and [ and ] change the brush's size.");
    if (inMode(tool_mode::pin))
        return tr("Click a vertex to pin or unpin it. Drag a box to pin many, or with Ctrl to unpin them.");
    return firstEnd_ ? tr("Click the vertex to stitch it to. Esc cancels.")
                     : tr("Click the first of two vertices to stitch together.");
}

VertexSelection VertexTool::verticesWithin(const QRectF& box) const {
    const Shot& shot = viewport().shot();
    const Document& document = viewport().document();
    // A selection is of one cloth: the one being worked on, or else the one with most in the box.
    VertexSelection best;
    std::pair bestRank(false, std::size_t{0});
    for (const ObjectFrame& part : shot.frame->objects) {
        const MeshGeometry* mesh = shownMeshCloth(shot, part.id);
        if (!mesh || isLocked(*shot.shown(part))) continue;
        VertexSelection caught{part.id};
        for (VertexIndex v = 0; v < mesh->rest->vertices.size(); ++v) {
            const std::optional<QPointF> pixel = shot.projection.toScreen(mesh->worldVertex(v));
            if (pixel && box.contains(*pixel)) caught.vertices.push_back(v);
        }
        const std::pair rank(document.isSelected(part.id), caught.vertices.size());
        if (caught.vertices.empty() || rank <= bestRank) continue;
        bestRank = rank;
        best = std::move(caught);
    }
    return best;
}

VertexSelection VertexTool::verticesUnderBrush(QPointF pixel) const {
    const Shot& shot = viewport().shot();
    const std::optional<ClothHit> hit = pickMeshCloth(shot, {pixel, shot.projection.rayAt(pixel)});
    if (!hit) return {};
    // A ball rather than a circle, so that the far side of a skirt is left alone.
    const MeshGeometry& mesh = *shownMeshCloth(shot, hit->object);
    const double radius = brushPixels_ * shot.projection.metresPerPixel(hit->point);
    VertexSelection caught{hit->object};
    for (VertexIndex v = 0; v < mesh.rest->vertices.size(); ++v) {
        if (length(mesh.worldVertex(v) - hit->point) <= radius) caught.vertices.push_back(v);
    }
    return caught;
}

void VertexTool::select(const VertexSelection& caught, bool adds, bool removes) {
    Document& document = viewport().document();
    VertexSelection selection = document.vertexSelection();
    const bool sameCloth = selection.object == caught.object;
    if (removes) {
        if (sameCloth) selection.vertices = without(selection.vertices, caught.vertices);
    } else if (adds && (sameCloth || caught.vertices.empty())) {
        selection.vertices = unionOf(selection.vertices, caught.vertices);
    } else {
        selection = caught;
    }
    if (!selection.vertices.empty()) document.select({selection.object});
    document.selectVertices(selection.vertices.empty() ? VertexSelection() : selection);
}

void VertexTool::brushAlong(QPointF from, const Pointer& to) {
    const int dabs = static_cast<int>(2 * pixelsBetween(from, to.pixel) / brushPixels_) + 1;
    for (int k = 1; k <= dabs; ++k) {
        const VertexSelection caught = verticesUnderBrush(from + (to.pixel - from) * k / dabs);
        const VertexSelection& present = viewport().document().vertexSelection();
        // A stroke that strays onto another cloth must not throw away what it has gathered.
        if (present != beforeGesture_ && caught.object != present.object) continue;
        select(caught, true, to.modifiers.testFlag(Qt::ControlModifier));
    }
}

void VertexTool::clickToStitch(const std::optional<ClothHit>& hit) {
    const std::optional<ClothHit> first = std::exchange(firstEnd_, std::nullopt);
    if (!first || !hit) {
        firstEnd_ = hit;
    } else if (first->object != hit->object) {
        Q_EMIT viewport().notice(tr(
            "A stitch joins vertices of one cloth. To join two parts of a file, select vertices and choose Stitch to Nearest Cloth."));
    } else {
        viewport().report(viewport().document().edit(tr("Stitch"), [&](Scene& scene) {
            addStitch(*scene.find(hit->object), first->nearest, hit->nearest);
        }));
    }
}

bool VertexTool::press(const Pointer& pointer) {
    if (!isActive()) return false;
    pressPixel_ = lastPixel_ = pointer.pixel;
    beforeGesture_ = viewport().document().vertexSelection();
    if (inMode(tool_mode::brushVertices)) brushAlong(pointer.pixel, pointer);
    return true;
}

void VertexTool::drag(const Pointer& pointer) {
    if (inMode(tool_mode::brushVertices)) {
        brushAlong(std::exchange(lastPixel_, pointer.pixel), pointer);
    } else if (!inMode(tool_mode::stitch) &&
               (box_ || pixelsBetween(pointer.pixel, pressPixel_) > clickSlopInPixels)) {
        box_ = QRectF(pressPixel_, pointer.pixel).normalized();
    }
    viewport().updateOverlay();
}

void VertexTool::release(const Pointer& pointer) {
    if (inMode(tool_mode::brushVertices)) return;
    const std::optional<QRectF> box = std::exchange(box_, std::nullopt);
    const std::optional<ClothHit> hit = box ? std::nullopt : pickMeshCloth(viewport().shot(), pointer);
    VertexSelection caught = box ? verticesWithin(*box) : VertexSelection();
    if (hit) caught = {hit->object, {hit->nearest}};

    const bool removes = pointer.modifiers.testFlag(Qt::ControlModifier);
    if (inMode(tool_mode::boxVertices)) {
        select(caught, pointer.modifiers.testFlag(Qt::ShiftModifier), removes);
    } else if (inMode(tool_mode::stitch)) {
        clickToStitch(hit);
    } else if (hit) {
        const Scene& scene = *viewport().shot().scene;
        const Indices pins = pinnedAt(scene, *scene.find(hit->object), viewport().simulation().time());
        pinAtPlayhead(viewport(), caught, !std::ranges::binary_search(pins, hit->nearest));
    } else {
        pinAtPlayhead(viewport(), caught, !removes);
    }
}

void VertexTool::cancel() {
    box_.reset();
    firstEnd_.reset();
    viewport().document().selectVertices(beforeGesture_);
}

bool VertexTool::wantsKey(const QKeyEvent& event) const {
    if (event.key() == Qt::Key_Escape) {
        return viewport().guidesShown() &&
               (firstEnd_ || !viewport().document().vertexSelection().vertices.empty());
    }
    return inMode(tool_mode::brushVertices) &&
           (event.key() == Qt::Key_BracketLeft || event.key() == Qt::Key_BracketRight);
}

void VertexTool::key(const QKeyEvent& event) {
    if (event.key() != Qt::Key_Escape) {
        brushPixels_ =
            std::clamp(brushPixels_ * (event.key() == Qt::Key_BracketLeft ? 0.8 : 1.25), 4.0, 300.0);
    } else if (!std::exchange(firstEnd_, std::nullopt)) {
        viewport().document().selectVertices({});
    }
    viewport().updateOverlay();
}

void VertexTool::mark(Shot& shot) {
    const VertexSelection& selection = viewport().document().vertexSelection();
    for (const ObjectFrame& part : shot.frame->objects) {
        if (const MeshGeometry* any = shownCloth(shot, part.id))
            markVertices(shot, *any, pinnedAt(*shot.scene, *shot.shown(part), shot.frame->time), pinColor, 6);
        const MeshGeometry* mesh = shownMeshCloth(shot, part.id);
        if (!mesh) continue;
        if (isActive()) {
            const Rgba faint = Rgba::of(shot.ink()).faded(0.45);
            for (std::size_t v = 0; v < mesh->rest->vertices.size(); ++v)
                shot.marks.dot(mesh->worldVertex(v), faint, 2);
        }
        markStitches(shot, *shot.shown(part), *mesh);
        if (selection.object == part.id)
            markVertices(shot, *mesh, selection.vertices, Rgba::of(selectionColor), 3.5);
    }
}

void VertexTool::paint(Overlay& overlay) {
    QPainter& painter = overlay.painter;
    const Shot& shot = overlay.shot;
    if (box_) paintMarquee(painter, *box_);
    if (!hovering_ || !viewport().pointer() || box_) return;
    const QPointF pixel = viewport().pointer()->pixel;
    if (inMode(tool_mode::brushVertices)) {
        painter.setPen(QPen(Rgba::of(selectionColor).toQt(), 1.3));
        painter.setBrush(Rgba::of(selectionColor, 0.1).toQt());
        painter.drawEllipse(pixel, brushPixels_, brushPixels_);
        return;
    }
    const auto placeOf = [&](const std::optional<ClothHit>& hit) -> std::optional<QPointF> {
        const MeshGeometry* mesh = hit ? shownMeshCloth(shot, hit->object) : nullptr;
        if (!mesh || hit->nearest >= mesh->rest->vertices.size()) return {};
        return shot.projection.toScreen(mesh->worldVertex(hit->nearest));
    };
    const std::optional<ClothHit> hit = pickMeshCloth(shot, {pixel, shot.projection.rayAt(pixel)});
    if (const auto first = placeOf(firstEnd_)) {
        painter.setPen(QPen(stitchColor.toQt(), 1.5, Qt::DashLine));
        painter.drawLine(*first, placeOf(hit).value_or(pixel));
        paintKnob(painter, *first, stitchColor.toQt(), 4);
    }
    if (const auto place = placeOf(hit)) {
        paintKnob(painter, *place, Qt::white, 4);
        paintTag(painter, *place + QPointF(0, -16), QString::number(hit->nearest));
    }
}

}  // namespace kinetake
