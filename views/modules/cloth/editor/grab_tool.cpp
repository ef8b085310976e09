#include "views/modules/cloth/editor/grab_tool.h"

#include <QPainter>

#include <QKeyEvent>
#include "model/playback/simulation_model.h"
#include "model/scene/edits.h"
#include "model/solvers/cloth/cloth_types.h"
#include "views/modules/cloth/editor/cloth_edits.h"
#include "views/modules/cloth/editor/cloth_highlight.h"
#include "views/modules/cloth/editor/pin_edits.h"
#include "views/tools/overlay_shapes.h"
#include "views/tools/placing.h"
#include "views/tools/rounding.h"
#include "views/tools/selection/select_tool.h"
#include "views/tools/viewport.h"
#include "views/viewport/picking.h"

namespace kinetake {

bool GrabTool::hover(const Pointer& pointer) {
    const bool over = viewport().toolMode() == tool_mode::drag && pickCloth(viewport().shot(), pointer);
    if (std::exchange(hovering_, over) || over) viewport().updateOverlay();
    // While a take plays, keeping up with it for a mouse that merely rests here would make it stutter.
    if (over && !viewport().simulation().isPlaying()) viewport().simulation().expectLiveEdit();
    return over;
}

void GrabTool::leave() {
    if (std::exchange(hovering_, false)) viewport().updateOverlay();
}

bool GrabTool::hasTargetAt(const Pointer& pointer) const {
    return pickCloth(viewport().shot(), pointer).has_value();
}

QString GrabTool::hint() const {
    return held_ && held_->grab ? tr("Recording the drag. P pins the cloth here, and Esc cancels.")
                                : tr("Drag to pull the cloth, or click to select it.");
}

Indices GrabTool::pinsAmong(ObjectId cloth, const Indices& vertices, double time) const {
    const Scene& scene = *viewport().document().scene();
    return without(vertices, without(vertices, pinnedAt(scene, *scene.find(cloth), time)));
}

bool GrabTool::press(const Pointer& pointer) {
    if (viewport().toolMode() != tool_mode::drag) return false;
    const std::optional<ClothHit> hit = pickCloth(viewport().shot(), pointer);
    if (!hit) return false;
    held_ = Hold{*hit, verticesTakenAt(*hit, viewport().document().vertexSelection()), pointer.pixel,
                 viewport().projection().toWorld(pointer.pixel, hit->point)};
    viewport().simulation().expectLiveEdit();
    return true;
}

void GrabTool::contentChanged() {
    if (held_ && !held_->grab) viewport().simulation().expectLiveEdit();
}

void GrabTool::drag(const Pointer& pointer) {
    Hold& hold = *held_;
    SimulationModel& simulation = viewport().simulation();
    if (!hold.grab) {
        if (pixelsBetween(pointer.pixel, hold.pressPixel) <= clickSlopInPixels) return;
        // A drag that follows another before the cloth has settled began from the same pause.
        if (!simulation.isPlaying() || (settling_ && settling_->isWatching()))
            hold.pausedAt = simulation.playhead();
        settling_.reset();
        viewport().document().beginGesture();
    }
    const Projection& projection = viewport().projection();
    const Vec3 offset = projection.toWorld(pointer.pixel, hold.pressPoint) - hold.pressPoint;
    const Status recorded = simulation.editLive(tr("Drag cloth"), [&](Scene& scene, const LiveTick& tick) {
        const Object* cloth = scene.find(hold.hit.object);
        if (!hold.grab && cloth) {
            Object grab{.name = tr("drag").toStdString(), .type = &grabType()};
            grab.setValue("target", cloth->name);
            grab.setValue("vertices", hold.vertices);
            grab.setValue("radius", softRadius_);
            grab.setValue("start", tick.from);
            // A face beside a pin is taken without it.
            if (!hold.hit.face || hold.vertices.size() > 3)
                hold.toPin = pinsAmong(cloth->id, hold.vertices, tick.from);
            hold.grab = addObject(scene, std::move(grab), cloth->id).id;
            if (!hold.toPin.empty()) releasePinsFrom(scene, hold.hit.object, hold.toPin, tick.from);
        }
        if (Object* grab = hold.grab ? scene.find(*hold.grab) : nullptr) {
            Property path = grab->get("offset");
            easeTowards(path, offset, tick, scene.settings(), projection.metresPerPixel(hold.pressPoint) / 4);
            grab->set("offset", std::move(path));
        }
    });
    if (!viewport().report(recorded)) viewport().cancelGesture();
}

void GrabTool::release(const Pointer& pointer) {
    const Hold hold = *std::exchange(held_, std::nullopt);
    if (!hold.grab) {
        const Shot& shot = viewport().shot();
        const std::optional<SurfaceHit> face = pickSurface(shot, pointer.ray);
        const bool isOnFace = face && face->object == hold.hit.object;
        selectByClick(viewport().document(),
                      isOnFace ? selectedBy(shot, face->object, face->triangle) : hold.hit.object,
                      pointer.modifiers);
        return;
    }
    double end = 0;
    viewport().report(
        viewport().simulation().editLive(tr("Drag cloth"), [&](Scene& scene, const LiveTick& tick) {
            Object* grab = scene.find(*hold.grab);
            if (!grab) return;
            end = std::max(tick.to, grab->get("offset").keys.back().time);
            // The cloth is given time to catch up with the hand before it is pinned.
            if (!hold.toPin.empty())
                end = scene.settings().timeOf(std::llround((end + easingSeconds) * scene.settings().fps));
            grab->setValue("end", end);
            setPinnedFrom(scene, hold.hit.object, hold.toPin, end, true);
        }));
    viewport().document().endGesture();
    if (hold.pausedAt) settling_.emplace(viewport().simulation(), hold.hit.object, end);
}

bool GrabTool::wantsKey(const QKeyEvent& event) const {
    return held_ && held_->grab && event.key() == Qt::Key_P;
}

void GrabTool::key(const QKeyEvent& /*event*/) {
    const bool isSelection = held_->vertices == viewport().document().vertexSelection().vertices;
    held_->toPin = isSelection ? held_->vertices : Indices{held_->hit.nearest};
    viewport().finishGesture();
}

void GrabTool::cancel() {
    const Hold hold = *std::exchange(held_, std::nullopt);
    if (hold.pausedAt) {
        viewport().simulation().pause();
        viewport().simulation().seek(*hold.pausedAt);
    }
    if (viewport().document().inGesture()) viewport().document().cancelGesture();
}

void GrabTool::paint(Overlay& overlay) {
    if (held_) {
        const std::optional<QPointF> middle = paintClothHit(overlay, held_->hit, softRadius_);
        if (!middle || !held_->grab || !viewport().pointer()) return;
        overlay.painter.setPen(QPen(Rgba::of(selectionColor).toQt(), 1.5));
        overlay.painter.drawLine(*middle, viewport().pointer()->pixel);
        paintKnob(overlay.painter, viewport().pointer()->pixel, Rgba::of(selectionColor).toQt(), 3.5);
    } else if (hovering_ && viewport().pointer()) {
        // Picked afresh, since the cloth and the camera may have moved under a resting mouse.
        const QPointF pixel = viewport().pointer()->pixel;
        if (const auto hit = pickCloth(overlay.shot, {pixel, overlay.shot.projection.rayAt(pixel)})) {
            paintClothHit(overlay, *hit, softRadius_);
        }
    }
}

}  // namespace kinetake
