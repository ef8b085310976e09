#include "views/modules/cloth/editor/grab_tool.h"

#include <QPainter>

#include "model/playback/simulation_model.h"
#include "model/scene/edits.h"
#include "model/solvers/cloth/cloth_types.h"
#include "views/tools/overlay_shapes.h"
#include "views/tools/rounding.h"
#include "views/tools/selection/select_tool.h"
#include "views/tools/viewport.h"
#include "views/viewport/picking.h"

namespace kinetake {
namespace {

/// Mouse events are rarer than ticks, and a hand that jumped to each would whip the cloth.
constexpr double easingSeconds = 0.08;

/// A key on every frame of the way, so that the next event can cut it short without changing the past.
void easeTowards(Property& path, Vec3 goal, const LiveTick& tick, const SceneSettings& settings,
                 double resolution) {
    const auto ticks = static_cast<FrameIndex>(std::ceil(easingSeconds * settings.fps));
    const Vec3 from = std::get<Vec3>(path.at(tick.from));
    for (FrameIndex k = 0; k < ticks; ++k) {
        const Vec3 place = blend(from, goal, static_cast<double>(k + 1) / static_cast<double>(ticks));
        recordChange(path, settings.timeOf(tick.frame + k), settings.timeOf(tick.frame + k + 1),
                     rounded(place, resolution));
    }
}

}  // namespace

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
    return held_ && held_->grab ? tr("Recording the drag. Esc cancels it.")
                                : tr("Drag to pull the cloth, or click to select it.");
}

Indices GrabTool::verticesFor(const ClothHit& hit) const {
    const VertexSelection& selection = viewport().document().vertexSelection();
    if (selection.object == hit.object && std::ranges::binary_search(selection.vertices, hit.nearest)) {
        return selection.vertices;
    }
    if (!hit.face) return {hit.nearest};
    Indices corners(hit.face->begin(), hit.face->end());
    std::ranges::sort(corners);
    return corners;
}

bool GrabTool::press(const Pointer& pointer) {
    if (viewport().toolMode() != tool_mode::drag) return false;
    const std::optional<ClothHit> hit = pickCloth(viewport().shot(), pointer);
    if (!hit) return false;
    held_ = Hold{*hit, verticesFor(*hit), pointer.pixel,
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
        if (!simulation.isPlaying()) hold.pausedAt = simulation.playhead();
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
            hold.grab = addObject(scene, std::move(grab), cloth->id).id;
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
    viewport().report(
        viewport().simulation().editLive(tr("Drag cloth"), [&](Scene& scene, const LiveTick& tick) {
            if (Object* grab = scene.find(*hold.grab)) {
                grab->setValue("end", std::max(tick.to, grab->get("offset").keys.back().time));
            }
        }));
    viewport().document().endGesture();
}

void GrabTool::cancel() {
    const Hold hold = *std::exchange(held_, std::nullopt);
    if (hold.pausedAt) {
        viewport().simulation().pause();
        viewport().simulation().seek(*hold.pausedAt);
    }
    if (viewport().document().inGesture()) viewport().document().cancelGesture();
}

void GrabTool::paintHighlight(Overlay& overlay, const ClothHit& hit) const {
    const MeshGeometry* mesh = shownCloth(overlay.shot, hit.object);
    const Projection& projection = overlay.shot.projection;
    const Indices corners = hit.face ? Indices(hit.face->begin(), hit.face->end()) : Indices{hit.nearest};
    if (!mesh || std::ranges::max(corners) >= mesh->rest->vertices.size()) return;
    QPolygonF outline;
    QPointF middle;
    for (const VertexIndex vertex : corners) {
        const std::optional<QPointF> pixel = projection.toScreen(mesh->worldVertex(vertex));
        if (!pixel) return;
        outline << *pixel;
        middle += *pixel / static_cast<double>(corners.size());
    }

    QPainter& painter = overlay.painter;
    const double reach = softRadius_ / projection.metresPerPixel(hit.point);
    painter.setPen(QPen(QColor(255, 255, 255, 120), 1));
    painter.setBrush(QColor(255, 255, 255, 28));
    if (reach > 1) painter.drawEllipse(middle, reach, reach);
    if (held_ && held_->grab && viewport().pointer()) {
        painter.setPen(QPen(Rgba::of(selectionColor).toQt(), 1.5));
        painter.drawLine(middle, viewport().pointer()->pixel);
        paintKnob(painter, viewport().pointer()->pixel, Rgba::of(selectionColor).toQt(), 3.5);
    }
    if (hit.face) {
        painter.setPen(QPen(Qt::white, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Rgba::of(selectionColor, 0.8).toQt());
        painter.drawPolygon(outline);
    } else {
        paintKnob(painter, middle, Qt::white, 4);
    }
}

void GrabTool::paint(Overlay& overlay) {
    if (held_) {
        paintHighlight(overlay, held_->hit);
    } else if (hovering_ && viewport().pointer()) {
        // Picked afresh, since the cloth and the camera may have moved under a resting mouse.
        const QPointF pixel = viewport().pointer()->pixel;
        if (const auto hit = pickCloth(overlay.shot, {pixel, overlay.shot.projection.rayAt(pixel)})) {
            paintHighlight(overlay, *hit);
        }
    }
}

}  // namespace kinetake
