#include "views/tools/selection/hold_tool.h"

#include "model/scene/edits.h"
#include "model/scene/traits.h"
#include "model/sim/hold.h"
#include "views/tools/placing.h"
#include "views/tools/rounding.h"
#include "views/tools/viewport.h"
#include "views/widgets/text.h"

namespace kinetake {

std::optional<BodyHit> HoldTool::holdableAt(const Pointer& pointer) const {
    const Shot& shot = viewport().shot();
    const auto isHoldable = [](const Object* object) { return object->type->has(Trait::Holdable); };
    if (viewport().toolMode() != tool_mode::drag || std::ranges::none_of(shot.scene->objects(), isHoldable))
        return {};
    const std::optional<BodyHit> hit = pickBody(shot, pointer.pixel);
    return hit && isHoldable(hit->object) ? hit : std::nullopt;
}

bool HoldTool::movesTheStart() const {
    return viewport().simulation().playhead() == 0 && !viewport().simulation().isPlaying();
}

bool HoldTool::hover(const Pointer& pointer) {
    return holdableAt(pointer).has_value();
}

QString HoldTool::hint() const {
    if (move()) return move()->hint();
    if (carried_ && carried_->hold) return tr("Let go while moving to throw it. Esc cancels.");
    return movesTheStart() ? tr("Click to select it, or drag to move where it starts.")
                           : tr("Drag to carry or throw it: the take records that.");
}

bool HoldTool::press(const Pointer& pointer) {
    const std::optional<BodyHit> hit = holdableAt(pointer);
    if (!hit) return false;
    take(hit->object->id, pointer);
    if (movesTheStart()) return true;
    carried_ = {hit->object->id, hit->point, hit->pose.inverse().point(hit->point)};
    // One in flight is caught at once; while paused, a mere click selects it.
    if (viewport().simulation().isPlaying()) carryTo(pointer.pixel);
    return true;
}

void HoldTool::drag(const Pointer& pointer) {
    if (!carried_) return ObjectDragTool::drag(pointer);
    if (carried_->hold || pixelsBetween(pointer.pixel, pressPixel()) > clickSlopInPixels)
        carryTo(pointer.pixel);
}

void HoldTool::carryTo(QPointF pixel) {
    Carried& carried = *carried_;
    SimulationModel& simulation = viewport().simulation();
    const Object* body = viewport().document().scene()->find(carried.body);
    if (!body) return;
    if (!carried.hold) {
        if (!simulation.isPlaying()) carried.pausedAt = simulation.playhead();
        viewport().document().beginGesture();
    }
    const Projection& projection = viewport().projection();
    const double resolution = projection.metresPerPixel(carried.point) / 4;
    const Vec3 goal = carried.point + placeInWorkingPlane(projection, pixel, carried.point) -
                      placeInWorkingPlane(projection, pressPixel(), carried.point);
    viewport().report(
        simulation.editLive(tr("Drag %1").arg(toQt(body->name)), [&](Scene& scene, const LiveTick& tick) {
            if (!carried.hold) {
                Object hold{.name = tr("drag").toStdString(), .type = &holdType()};
                hold.setValue("target", scene.find(carried.body)->name);
                hold.setValue("point", rounded(carried.ownPoint, resolution));
                hold.setValue("path", rounded(carried.point, resolution));
                hold.setValue("start", tick.from);
                carried.hold = addObject(scene, std::move(hold)).id;
            }
            if (Object* hold = scene.find(*carried.hold)) {
                Property path = hold->get("path");
                easeTowards(path, goal, tick, scene.settings(), resolution);
                hold->set("path", std::move(path));
            }
        }));
}

void HoldTool::release(const Pointer& pointer) {
    const std::optional<Carried> carried = std::exchange(carried_, std::nullopt);
    if (!carried || !carried->hold) return ObjectDragTool::release(pointer);
    viewport().report(viewport().simulation().editLive({}, [&](Scene& scene, const LiveTick& tick) {
        Object* hold = scene.find(*carried->hold);
        if (!hold) return;
        // It opens where its path ends, while that still has the mouse's speed.
        const std::vector<Key<Value>>& keys = hold->get("path").keys;
        hold->setValue("end", std::max(tick.to, keys.empty() ? 0 : keys.back().time));
    }));
    viewport().document().endGesture();
}

void HoldTool::cancel() {
    const std::optional<Carried> carried = std::exchange(carried_, std::nullopt);
    ObjectDragTool::cancel();
    if (!carried || !carried->hold) return;
    if (carried->pausedAt) {
        viewport().simulation().pause();
        viewport().simulation().seek(*carried->pausedAt);
    }
    viewport().document().cancelGesture();
}

}  // namespace kinetake
