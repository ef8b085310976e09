#include "views/tools/selection/select_tool.h"

#include "model/scene/traits.h"
#include "views/render/meshes/mesh_layer.h"
#include "views/tools/overlay_shapes.h"
#include "views/tools/selection/marker_tool.h"
#include "views/tools/viewport.h"
#include "views/viewport/picking.h"

namespace kinetake {

void selectByClick(Document& document, std::optional<ObjectId> object, Qt::KeyboardModifiers modifiers) {
    std::vector<ObjectId> selection;
    if (modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) selection = document.selection();
    if (object && std::erase(selection, *object) == 0) selection.push_back(*object);
    document.select(std::move(selection));
}

void ObjectDragTool::take(std::optional<ObjectId> object, const Pointer& pointer) {
    object_ = object;
    pressPixel_ = pointer.pixel;
}

void ObjectDragTool::drag(const Pointer& pointer) {
    if (!move_ && object_ && pixelsBetween(pointer.pixel, pressPixel_) > clickSlopInPixels) {
        viewport().document().selectVertices({});
        if (!viewport().document().isSelected(*object_)) viewport().document().select({*object_});
        if (const auto pivot = pivotOfSelection(viewport(), TransformKind::Move)) {
            move_.emplace(viewport(), TransformKind::Move, *pivot, AxisLock(), pressPixel_);
        }
    }
    if (move_) move_->drag(pointer);
}

void ObjectDragTool::release(const Pointer& pointer) {
    if (move_) {
        move_->finish();
    } else {
        selectByClick(viewport().document(), object_, pointer.modifiers);
    }
    move_.reset();
}

void ObjectDragTool::cancel() {
    if (move_) move_->cancel();
    move_.reset();
}

void ObjectDragTool::paint(Overlay& overlay) {
    if (move_) move_->paint(overlay);
}

QString SelectTool::hint() const {
    return move() ? move()->hint() : tr("Shift adds to the selection, and Ctrl takes from it.");
}

bool SelectTool::press(const Pointer& pointer) {
    const Shot& shot = viewport().shot();
    const std::optional<ObjectId> object = pickObject(shot, pointer.pixel);
    take(object, pointer);

    // A floor fills the view, so a drag that starts on it is meant as a box.
    const ObjectFrame* part = object ? shot.frame->find(*object) : nullptr;
    const auto* mesh = part ? std::get_if<MeshGeometry>(&part->geometry) : nullptr;
    const std::string& mode = viewport().toolMode();
    const bool isPanel = object && shot.scene->find(*object)->type->has(Trait::Panel);
    dragsObject_ = (isPanel || (mesh && !isFloor(*part, part->bounds()))) &&
                   !pointer.modifiers.testFlag(Qt::ShiftModifier) &&
                   (mode == tool_mode::drag || mode == tool_mode::move);
    return true;
}

void SelectTool::drag(const Pointer& pointer) {
    if (dragsObject_) {
        ObjectDragTool::drag(pointer);
    } else if (box_ || pixelsBetween(pointer.pixel, pressPixel()) > clickSlopInPixels) {
        box_ = QRectF(pressPixel(), pointer.pixel).normalized();
        viewport().updateOverlay();
    }
}

void SelectTool::release(const Pointer& pointer) {
    const std::optional<QRectF> box = std::exchange(box_, std::nullopt);
    if (!box) {
        ObjectDragTool::release(pointer);
        return;
    }
    std::vector<ObjectId> caught = objectsWithin(viewport().shot(), *box);
    for (const Marker& marker : markersOf(viewport())) {
        if (box->contains(marker.pixel) && !isLocked(*marker.object)) caught.push_back(marker.object->id);
    }
    std::vector<ObjectId> selection;
    if (pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
        selection = viewport().document().selection();
    }
    for (const ObjectId id : caught) {
        std::erase(selection, id);
        if (!pointer.modifiers.testFlag(Qt::ControlModifier)) selection.push_back(id);
    }
    viewport().document().select(std::move(selection));
}

void SelectTool::cancel() {
    box_.reset();
    ObjectDragTool::cancel();
}

void SelectTool::extendMenu(QMenu& /*menu*/, const Pointer& pointer) {
    // The window's entries act on the selection, so what was clicked must be in it.
    std::optional<ObjectId> object = markerAt(viewport(), pointer.pixel);
    if (!object) object = pickObject(viewport().shot(), pointer.pixel);
    if (object && !viewport().document().isSelected(*object)) viewport().document().select({*object});
}

void SelectTool::paint(Overlay& overlay) {
    ObjectDragTool::paint(overlay);
    if (box_) paintMarquee(overlay.painter, *box_);
}

}  // namespace kinetake
