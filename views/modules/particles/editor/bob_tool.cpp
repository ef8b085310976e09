#include "views/modules/particles/editor/bob_tool.h"

#include <QPainter>

#include "model/playback/simulation_model.h"
#include "model/solvers/particles/particle_types.h"
#include "views/tools/overlay_shapes.h"
#include "views/tools/selection/select_tool.h"
#include "views/tools/viewport.h"
#include "views/viewport/picking.h"
#include "views/widgets/quantity_text.h"

namespace kinetake {

std::optional<ObjectId> BobTool::bobAt(QPointF pixel) const {
    // Generous, since it is usually caught in flight.
    constexpr double marginPixels = 14;
    if (viewport().toolMode() != tool_mode::drag) return {};
    const Shot& shot = viewport().shot();
    std::optional<ObjectId> nearest;
    double least = marginPixels;
    for (const ObjectFrame& part : shot.frame->objects) {
        const Object* object = shot.shown(part);
        const Attribute* position =
            object && object->type == &pendulumType() ? part.attribute("position") : nullptr;
        if (!position || position->elementCount() != 1 || !part.diagnostic("angle")) continue;
        const Vec3 bob = position->vector(0);
        const std::optional<QPointF> centre = shot.projection.toScreen(bob);
        if (!centre) continue;
        const double radius =
            object->value<double>("radius", shot.frame->time) / shot.projection.metresPerPixel(bob);
        if (const double gap = pixelsBetween(pixel, *centre) - radius; gap < least) {
            least = gap;
            nearest = part.id;
        }
    }
    return nearest;
}

QString BobTool::hint() const {
    return hold_ && hold_->heldUntil ? tr("Let go, and it starts from rest. Esc cancels the drag.")
                                     : tr("Drag the bob along its arc.");
}

bool BobTool::press(const Pointer& pointer) {
    const std::optional<ObjectId> pendulum = bobAt(pointer.pixel);
    if (!pendulum) return false;
    hold_ = {*pendulum, pointer.pixel, viewport().shot().frame->find(*pendulum)->diagnostic("angle")->value};
    // A bob in flight is caught at once; while paused, a mere click selects it.
    if (viewport().simulation().isPlaying()) holdAt(pointer);
    return true;
}

void BobTool::drag(const Pointer& pointer) {
    if (hold_->heldUntil || pixelsBetween(pointer.pixel, hold_->pressPixel) > clickSlopInPixels)
        holdAt(pointer);
}

void BobTool::holdAt(const Pointer& pointer) {
    Hold& hold = *hold_;
    SimulationModel& simulation = viewport().simulation();
    const Object* pendulum = viewport().document().scene()->find(hold.pendulum);
    if (!pendulum) return;
    const Vec3 pivot = pendulum->value<Vec3>("position", simulation.time());
    const Vec3 rod = pointer.ray.intersectPlane(pivot, {0, 0, 1})
                         .value_or(viewport().projection().toWorld(pointer.pixel, pivot)) -
                     pivot;
    const double turn = std::remainder(std::atan2(rod.x, -rod.y) / radiansPerDegree - hold.degrees, 360);
    hold.degrees = std::round((hold.degrees + turn) * 10) / 10;

    if (!hold.heldUntil) {
        if (!simulation.isPlaying()) hold.pausedAt = simulation.playhead();
        viewport().document().beginGesture();
    }
    viewport().report(simulation.editLive(tr("Drag Bob"), [&](Scene& scene, const LiveTick& tick) {
        Object& held = *scene.find(hold.pendulum);
        if (!hold.heldUntil) held.recordChange("held", tick.from, tick.to, true);
        held.recordChange("held_angle", tick.from, tick.to, hold.degrees);
        hold.heldUntil = tick.to;
    }));
}

void BobTool::release(const Pointer& pointer) {
    const Hold hold = *std::exchange(hold_, std::nullopt);
    if (!hold.heldUntil) {
        selectByClick(viewport().document(), hold.pendulum, pointer.modifiers);
        return;
    }
    viewport().report(
        viewport().simulation().editLive(tr("Drag Bob"), [&](Scene& scene, const LiveTick& tick) {
            // Never before the last key of the hold, which a quick release would otherwise replace.
            const double from = std::max(tick.from, *hold.heldUntil);
            const FrameIndex next = tick.frame + (from > tick.from ? 2 : 1);
            if (Object* held = scene.find(hold.pendulum))
                held->recordChange("held", from, scene.settings().timeOf(next), false);
        }));
    viewport().document().endGesture();
}

void BobTool::cancel() {
    const Hold hold = *std::exchange(hold_, std::nullopt);
    if (hold.pausedAt) {
        viewport().simulation().pause();
        viewport().simulation().seek(*hold.pausedAt);
    }
    if (hold.heldUntil) viewport().document().cancelGesture();
}

void BobTool::paint(Overlay& overlay) {
    const Object* pendulum = hold_ && hold_->heldUntil ? overlay.shot.scene->find(hold_->pendulum) : nullptr;
    if (!pendulum || !viewport().pointer()) return;
    const double time = overlay.shot.frame->time;
    QPainter& painter = overlay.painter;
    painter.setPen(QPen(Rgba::of(overlay.shot.ink()).faded(0.3).toQt(), 1, Qt::DashLine));
    painter.drawPolygon(circleOnScreen(overlay.shot.projection, pendulum->value<Vec3>("position", time),
                                       {0, 0, 1}, pendulum->value<double>("length", time)));
    paintTag(painter, viewport().pointer()->pixel + QPointF(14, 0),
             formatQuantity(std::remainder(hold_->degrees, 360), "°", 4));
}

}  // namespace kinetake
