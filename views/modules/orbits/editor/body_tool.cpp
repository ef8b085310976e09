#include "views/modules/orbits/editor/body_tool.h"

#include "model/frame/element_owners.h"
#include "model/playback/simulation_model.h"
#include "views/modules/orbits/editor/orbit_menu.h"
#include "views/tools/rounding.h"
#include "views/tools/selection/select_tool.h"
#include "views/tools/viewport.h"
#include "views/viewport/picking.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

bool isOneBody(const Object& object) {
    return object.type == &bodyType() || object.type == &lateBodyType();
}

}  // namespace

std::optional<BodyTool::Pick> BodyTool::pickAt(QPointF pixel) const {
    const Shot& shot = viewport().shot();
    if (shot.scene->objectsOfType(orbitsType()).empty()) return {};
    const std::optional<PointHit> hit = pickPoint(shot, pixel);
    const Object* system = hit ? shot.scene->find(hit->object) : nullptr;
    if (!system || system->type != &orbitsType()) return {};
    const Object* owner = ElementOwners(*system, *shot.frame->find(system->id)).at(hit->element);
    if (owner && (isLocked(*owner) || !owner->value<bool>("visible"))) return {};
    const bool draggable = owner && isOneBody(*owner) && viewport().toolMode() == tool_mode::drag;
    return Pick{system->id, owner ? owner->id : system->id, hit->id, hit->centre, draggable};
}

bool BodyTool::hover(const Pointer& pointer) {
    hot_ = pickAt(pointer.pixel);
    return hot_.has_value();
}

Qt::CursorShape BodyTool::cursor() const {
    if (!hot_ || !hot_->draggable) return Qt::ArrowCursor;
    return hold_ ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
}

QString BodyTool::hint() const {
    if (!hot_ || !hot_->draggable) return tr("Click to see its orbit.");
    if (hold_ && hold_->live) return tr("Let go while moving to throw it. Esc cancels.");
    return isAtTheStart(viewport().simulation())
               ? tr("Click to see its orbit, or drag to move where it starts.")
               : tr("Click to see its orbit, or drag it: the take records that.");
}

bool BodyTool::press(const Pointer& pointer) {
    if (!hover(pointer)) return false;
    hold_ = Hold{viewport().projection(), pointer.pixel};
    return true;
}

void BodyTool::drag(const Pointer& pointer) {
    Document& document = viewport().document();
    SimulationModel& simulation = viewport().simulation();
    const Object* body = hot_ && hot_->draggable ? document.scene()->find(hot_->owner) : nullptr;
    if (!body || (!hold_->moved && pixelsBetween(pointer.pixel, hold_->pressPixel) <= clickSlopInPixels))
        return;
    const QString label = tr("Drag %1").arg(toQt(body->name));
    if (!std::exchange(hold_->moved, true)) {
        hold_->live = !isAtTheStart(simulation);
        hold_->wasFixed = body->value<bool>("fixed", simulation.time());
        document.beginGesture();
        document.select({hot_->owner});
    }
    const Projection& projection = hold_->projection;
    const Vec3 moved = placeInOrbitPlane(projection, pointer.pixel, hot_->centre) -
                       placeInOrbitPlane(projection, hold_->pressPixel, hot_->centre);
    const Vec3 place = rounded(hot_->centre + moved, projection.metresPerPixel(hot_->centre));
    if (!hold_->live) {
        viewport().report(simulation.setNow(label, {{hot_->owner, "position", place}}));
        return;
    }
    viewport().report(simulation.editLive(label, [&](Scene& scene, const LiveTick& tick) {
        Object& held = *scene.find(hot_->owner);
        held.recordChange("position", tick.from, tick.to, place);
        // It must stay in the hand even while the mouse rests, and whatever an earlier drag said.
        if (!held.value<bool>("fixed", tick.to) || !held.value<bool>("fixed", infinity))
            held.recordChange("fixed", tick.from, tick.to, true);
    }));
}

void BodyTool::release(const Pointer& pointer) {
    const Hold hold = *std::exchange(hold_, std::nullopt);
    Document& document = viewport().document();
    if (!hold.moved) {
        clicked_ = hot_;
        inspected_.reset();
        if (hot_) selectByClick(document, hot_->owner, pointer.modifiers);
        viewport().update();
        viewport().updateOverlay();
        return;
    }
    if (hold.live && !hold.wasFixed && hot_ && document.scene()->find(hot_->owner)) {
        viewport().report(viewport().simulation().editLive({}, [&](Scene& scene, const LiveTick& tick) {
            // A flick may end before the hold has begun, and it must last for one tick.
            Object& held = *scene.find(hot_->owner);
            const FrameIndex from = tick.frame + (held.value<bool>("fixed", tick.from) ? 0 : 1);
            const SceneSettings settings = scene.settings();
            held.recordChange("fixed", settings.timeOf(from), settings.timeOf(from + 1), false);
        }));
    }
    document.endGesture();
}

void BodyTool::cancel() {
    if (std::exchange(hold_, std::nullopt)->moved) viewport().document().cancelGesture();
}

void BodyTool::extendMenu(QMenu& menu, const Pointer& pointer) {
    const Scene& scene = *viewport().document().scene();
    const std::optional<Pick> pick = pickAt(pointer.pixel);
    const std::vector<const Object*> systems = scene.objectsOfType(orbitsType());
    if (pick && pick->owner != pick->system)
        addBodyEntries(menu, viewport(), *scene.find(pick->system), *scene.find(pick->owner));
    if (pick || (!systems.empty() && !viewport().shot().viewHints.ground)) {
        addStarSystemEntries(menu, viewport(), pick ? *scene.find(pick->system) : *systems.front());
    }
}

void BodyTool::contentChanged() {
    inspected_.reset();
}

std::optional<BodyTool::OrbitInfo> BodyTool::inspectSelection() const {
    const Shot& shot = viewport().shot();
    const std::vector<ObjectId>& selection = viewport().document().selection();
    const Object* selected = selection.size() == 1 ? shot.scene->find(selection[0]) : nullptr;
    if (!selected || (!isOneBody(*selected) && !(clicked_ && clicked_->owner == selected->id))) return {};
    const Object* system = selected->type == &orbitsType() ? selected : shot.scene->parentOf(selected->id);
    const ObjectFrame* part =
        system && system->type == &orbitsType() ? shot.frame->find(system->id) : nullptr;
    if (!part) return {};
    const double time = shot.frame->time;
    const orbits::Bodies bodies = orbits::bodiesOfFrame(*system, *part, time);
    if (bodies.size() == 0) return {};
    const ElementOwners owners(*system, *part);
    const auto element = isOneBody(*selected) ? owners.elementOf(selected->id) : bodies.find(clicked_->id);
    if (!element) return {};

    const auto nameOf = [&](std::size_t k) {
        const QString name = toQt(std::string(owners.nameAt(k)));
        const bool shared = name.isEmpty() || (owners.at(k) && !isOneBody(*owners.at(k)));
        return shared ? tr("body %1").arg(bodies.ids[k]) : name;
    };
    const auto settings = system->settings<OrbitsSettings>();
    OrbitInfo orbitInfo{system->id, nameOf(*element), {}, shot.colorOf(*selected), bodies.at(*element)};
    if (settings.law == ForceLaw::Newton && !orbitInfo.body.flags.pinned)
        orbitInfo.orbit = orbitOf(orbitInfo.body, bodies, settings.gravitation.at(time));
    if (orbitInfo.orbit && orbitInfo.orbit->primary) orbitInfo.primary = nameOf(*orbitInfo.orbit->primary);
    if (!viewport().simulation().isPlaying())
        orbitInfo.prediction = predictTrajectory(orbitInfo.body, bodies, settings, time);
    return orbitInfo;
}

const BodyTool::OrbitInfo* BodyTool::orbitInfo() {
    const std::pair wanted(viewport().document().selection(), viewport().simulation().isPlaying());
    if (std::exchange(inspected_, wanted) != wanted) orbitInfo_ = inspectSelection();
    return orbitInfo_ ? &*orbitInfo_ : nullptr;
}

void BodyTool::mark(Shot& shot) {
    const OrbitInfo* shown = orbitInfo();
    if (!shown) return;
    drawPrediction(shot, shown->prediction, shown->color);
    // The renderer rings only bodies that are objects.
    if (isOneBody(*shot.scene->find(viewport().document().selection()[0]))) return;
    const Vec3 place = shown->body.position;
    shot.marksOnTop.circle(place, shot.projection.forward(),
                           shown->body.radius + 6 * shot.projection.metresPerPixel(place),
                           Rgba::of(selectionColor), 1.5);
}

void BodyTool::paint(Overlay& overlay) {
    if (const OrbitInfo* shown = orbitInfo())
        paintOrbitCard(overlay, *overlay.shot.scene->find(shown->system), shown->name, shown->body,
                       shown->orbit, shown->primary);
}

}  // namespace kinetake
