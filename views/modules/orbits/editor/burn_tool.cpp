#include "views/modules/orbits/editor/burn_tool.h"

#include "model/frame/element_owners.h"
#include "model/playback/simulation_model.h"
#include "model/solvers/orbits/burns.h"
#include "model/solvers/orbits/orbit_quantities.h"
#include "views/tools/overlay_shapes.h"
#include "views/tools/rounding.h"
#include "views/tools/viewport.h"
#include "views/viewport/picking.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

constexpr Vec3 burnColor{1, 0.5, 0.25};

}  // namespace

std::optional<BurnTool::Plan> BurnTool::makePlan() const {
    const Scene& scene = *viewport().document().scene();
    const std::vector<ObjectId>& selection = viewport().document().selection();
    const Object* burn = selection.size() == 1 ? scene.find(selection[0]) : nullptr;
    if (!burn || burn->type != &burnType()) return {};
    const Object& system = *scene.parentOf(burn->id);
    const auto given = burn->settings<BurnSettings>();
    const auto settings = system.settings<OrbitsSettings>();

    const auto index = static_cast<FrameIndex>(std::min(given.start * scene.settings().fps + 1e-6, 1e15));
    const FramePtr frame = viewport().shot().frame->index == index ? viewport().shot().frame
                                                                   : viewport().simulation().frameAt(index);
    const ObjectFrame* part = frame ? frame->find(system.id) : nullptr;
    if (!part) return {};
    const auto elementOf = [&](const std::string& name) {
        const Object* body = scene.findByName(name);
        return body ? ElementOwners(system, *part).elementOf(body->id) : std::nullopt;
    };
    const std::optional<std::size_t> element = elementOf(given.target);
    if (!element) return {};

    const orbits::Bodies bodies = orbits::bodiesOfFrame(system, *part, frame->time);
    orbits::Body body = bodies.at(*element);
    orbits::Orbit orbit =
        orbitFor(body, bodies, elementOf(given.around), settings.gravitation.at(given.start));
    const bool orbits = orbit.mu > 0 && orbit.relative.position != Vec3{};
    if (orbits)
        keplerDrift(orbit.relative, orbit.mu,
                    (given.start - frame->time) * settings.timeScale.at(given.start));
    const Transform axes = burnAxesOf(orbit.relative);
    body.position = orbit.centre.position + orbit.relative.position;
    body.velocity = orbit.centre.velocity + orbit.relative.velocity + axes.direction(given.deltaV);
    return Plan{burn->id,
                body.position,
                given.deltaV,
                axes,
                orbits ? std::sqrt(orbit.mu / length(orbit.relative.position)) : 1,
                toQt(orbits::unitInSystem(system, "L/T")),
                predictTrajectory(body, bodies, settings, given.start)};
}

const BurnTool::Plan* BurnTool::plan() {
    if (const auto& selection = viewport().document().selection();
        std::exchange(planned_, selection) != selection)
        plan_ = makePlan();
    return plan_ ? &*plan_ : nullptr;
}

double BurnTool::metresPerSpeed(const Plan& plan) const {
    // The burn that escapes from a circle is then 200 pixels long.
    constexpr double circularPixels = 480;
    return circularPixels * viewport().projection().metresPerPixel(plan.place) / plan.circularSpeed;
}

Vec3 BurnTool::tipOf(const Plan& plan) const {
    return plan.place + plan.axes.direction(plan.deltaV) * metresPerSpeed(plan);
}

bool BurnTool::hover(const Pointer& pointer) {
    constexpr double reachPixels = 12;
    const std::optional<QPointF> tip =
        plan() ? viewport().projection().toScreen(tipOf(*plan())) : std::nullopt;
    return tip && pixelsBetween(*tip, pointer.pixel) < reachPixels;
}

QString BurnTool::hint() const {
    return tr("Drag to set the burn. It snaps along the velocity, unless Ctrl is held.");
}

bool BurnTool::press(const Pointer& pointer) {
    if (!hover(pointer)) return false;
    viewport().simulation().pause();
    viewport().document().beginGesture();
    return true;
}

void BurnTool::drag(const Pointer& pointer) {
    if (!plan()) return;
    const Plan shown = *plan();
    const Vec3 place = pointer.ray.intersectPlane(shown.place, shown.axes.axis(1))
                           .value_or(viewport().projection().toWorld(pointer.pixel, shown.place));
    const Vec3 change = (place - shown.place) / metresPerSpeed(shown);
    Vec3 deltaV{dot(change, shown.axes.axis(0)), 0, dot(change, shown.axes.axis(2))};
    if (std::abs(deltaV.z) < 0.15 * std::abs(deltaV.x) && !pointer.modifiers.testFlag(Qt::ControlModifier))
        deltaV.z = 0;
    deltaV = rounded(deltaV, shown.circularSpeed / 500);
    deltaV.y = shown.deltaV.y;
    viewport().report(viewport().document().edit(
        tr("Change the Burn"), [&](Scene& scene) { scene.find(shown.burn)->setValue("delta_v", deltaV); }));
}

void BurnTool::release(const Pointer& /*pointer*/) {
    viewport().document().endGesture();
}

void BurnTool::cancel() {
    viewport().document().cancelGesture();
}

void BurnTool::mark(Shot& shot) {
    if (plan()) drawPrediction(shot, plan()->prediction, burnColor);
}

void BurnTool::paint(Overlay& overlay) {
    if (!plan()) return;
    const auto base = overlay.shot.projection.toScreen(plan()->place),
               tip = overlay.shot.projection.toScreen(tipOf(*plan()));
    if (!base || !tip) return;
    const QColor color = Rgba::of(burnColor).toQt();
    if (pixelsBetween(*base, *tip) > 12) paintArrow(overlay.painter, *base, *tip, color, 2.5);
    paintKnob(overlay.painter, *tip, color, 4.5);
    paintTag(overlay.painter, *tip + QPointF(0, -16),
             "Δv " + formatQuantity(length(plan()->deltaV), plan()->unit, 3));
}

}  // namespace kinetake
