#include "views/modules/cloth/editor/shape_tool.h"

#include "model/document/document.h"
#include "model/playback/simulation_model.h"
#include "views/modules/cloth/editor/cloth_edits.h"
#include "views/modules/cloth/editor/cloth_highlight.h"
#include "views/tools/viewport.h"
#include "views/viewport/picking.h"

namespace kinetake {

ShapeTool::ShapeTool(Viewport& viewport) : Tool(viewport) {
    connect(&viewport, &Viewport::toolModeChanged, this, [&viewport] {
        if (viewport.toolMode() == tool_mode::shape) viewport.simulation().pause();
    });
    connect(&viewport.document(), &Document::replaced, this, [this] {
        edit_.reset();
        press_.reset();
    });
}

void ShapeTool::beginEdit(const VertexSelection& chosen, bool movesPins) {
    edit_ = ShapeEdit::begin(viewport(), chosen.object, mode_);
    if (edit_) edit_->select(chosen.vertices, softRadius_, movesPins);
}

void ShapeTool::smoothSelection() {
    constexpr int passes = 8;
    if (!middleOfVertices()) return;
    beginEdit(viewport().document().vertexSelection(), false);
    if (!edit_) return;
    edit_->smooth(passes);
    std::exchange(edit_, nullptr)->finish(tr("Smooth"));
}

bool ShapeTool::hover(const Pointer& pointer) {
    const bool over = viewport().toolMode() == tool_mode::shape && pickCloth(viewport().shot(), pointer);
    if (std::exchange(hovering_, over) || over) viewport().updateOverlay();
    return over;
}

void ShapeTool::leave() {
    if (std::exchange(hovering_, false)) viewport().updateOverlay();
}

QString ShapeTool::hint() const {
    if (edit_) {
        return mode_ == ShapeMode::AsCloth ? tr("The cloth follows, and keeps its lengths. Esc cancels.")
                                           : tr("The rest shape changes. Esc cancels.");
    }
    return tr("Drag to shape, or with Shift to smooth. Click to select, and then G, R and S transform.");
}

bool ShapeTool::press(const Pointer& pointer) {
    const std::optional<ClothHit> hit =
        viewport().toolMode() == tool_mode::shape ? pickCloth(viewport().shot(), pointer) : std::nullopt;
    if (!hit) return false;
    if (!shownMeshCloth(viewport().shot(), hit->object)) {
        Q_EMIT viewport().notice(
            tr("A sewn garment takes its shape from its panels. Change those in the Pattern dock."));
        return false;
    }
    press_ = Press{*hit, pointer.pixel, pointer.modifiers.testFlag(Qt::ShiftModifier)};
    return true;
}

void ShapeTool::drag(const Pointer& pointer) {
    if (!press_->isDrag) {
        if (pixelsBetween(pointer.pixel, press_->pixel) <= clickSlopInPixels) return;
        press_->isDrag = true;
        beginEdit({press_->hit.object, verticesTakenAt(press_->hit, viewport().document().vertexSelection())},
                  !press_->smooths);
    }
    if (!edit_) return;
    if (press_->smooths) {
        constexpr int passesPerDab = 2;
        const std::optional<ClothHit> hit = pickMeshCloth(viewport().shot(), pointer);
        if (!hit || hit->object != edit_->cloth()) return;
        edit_->select({hit->nearest}, softRadius_, false);
        return edit_->smooth(passesPerDab);
    }
    const Projection& projection = viewport().projection();
    const Vec3 offset = projection.toWorld(pointer.pixel, press_->hit.point) -
                        projection.toWorld(press_->pixel, press_->hit.point);
    transform([&](double fraction) { return Transform::from(offset * fraction, {}); });
}

void ShapeTool::selectByClicking(const ClothHit& hit, Qt::KeyboardModifiers modifiers) {
    Document& document = viewport().document();
    const VertexSelection& present = document.vertexSelection();
    const Indices before = present.object == hit.object ? present.vertices : Indices(),
                  clicked = verticesTakenAt(hit, {});
    document.select({hit.object});
    document.selectVertices({hit.object, modifiers.testFlag(Qt::ControlModifier) ? without(before, clicked)
                                         : modifiers.testFlag(Qt::ShiftModifier) ? unionOf(before, clicked)
                                                                                 : clicked});
}

void ShapeTool::release(const Pointer& pointer) {
    const Press ended = *std::exchange(press_, std::nullopt);
    if (!ended.isDrag) selectByClicking(ended.hit, pointer.modifiers);
    if (edit_) std::exchange(edit_, nullptr)->finish(ended.smooths ? tr("Smooth") : tr("Shape"));
}

void ShapeTool::cancel() {
    press_.reset();
    cancelTransform();
}

std::optional<Vec3> ShapeTool::middleOfVertices() const {
    const VertexSelection& selection = viewport().document().vertexSelection();
    const MeshGeometry* mesh =
        selection.vertices.empty() ? nullptr : shownMeshCloth(viewport().shot(), selection.object);
    if (!mesh || selection.vertices.back() >= mesh->rest->vertices.size() ||
        isLocked(*viewport().shot().scene->find(selection.object)))
        return {};
    Aabb bounds;
    for (const VertexIndex vertex : selection.vertices) bounds.extend(mesh->worldVertex(vertex));
    return bounds.centre();
}

void ShapeTool::beginTransform() {
    beginEdit(viewport().document().vertexSelection(), true);
}

void ShapeTool::transform(PartialTransform partial) {
    if (edit_) edit_->transform(partial);
}

void ShapeTool::finishTransform() {
    if (edit_) std::exchange(edit_, nullptr)->finish(tr("Shape"));
}

void ShapeTool::cancelTransform() {
    if (edit_) std::exchange(edit_, nullptr)->cancel();
}

void ShapeTool::mark(Shot& shot) {
    const MeshGeometry* mesh = edit_ ? shownMeshCloth(shot, edit_->cloth()) : nullptr;
    if (!mesh) return;
    for (const auto [vertex, weight] : edit_->selection())
        shot.marks.dot(mesh->worldVertex(vertex), Rgba::of(selectionColor, 0.25 + 0.75 * weight),
                       2 + 2 * weight);
}

void ShapeTool::paint(Overlay& overlay) {
    if (!viewport().pointer() || (press_ ? !press_->smooths : !hovering_ || edit_)) return;
    const QPointF pixel = viewport().pointer()->pixel;
    if (const auto hit = pickMeshCloth(overlay.shot, {pixel, overlay.shot.projection.rayAt(pixel)}))
        paintClothHit(overlay, *hit, softRadius_);
}

}  // namespace kinetake
