#include "views/modules/orbits/editor/add_body_tool.h"

#include <QLocale>
#include <limits>

#include "model/playback/simulation_model.h"
#include "model/scene/edits.h"
#include "views/modules/orbits/editor/manoeuvres.h"
#include "views/tools/overlay_shapes.h"
#include "views/tools/rounding.h"
#include "views/tools/viewport.h"
#include "views/viewport/picking.h"

namespace kinetake {
namespace {

/// The length of the arrow for the speed of a circular orbit.
constexpr double circularArrowPixels = 90;

Vec3 colorOfNewBody(bool star, std::size_t number) {
    constexpr std::array<Vec3, 3> stars{{{1, 0.82, 0.55}, {0.44, 0.66, 1}, {1, 0.45, 0.36}}};
    constexpr std::array<Vec3, 4> planets{
        {{0.5, 0.84, 0.66}, {0.36, 0.61, 0.88}, {0.88, 0.56, 0.38}, {0.78, 0.61, 0.94}}};
    return star ? stars[number % stars.size()] : planets[number % planets.size()];
}

/// To three digits, so that the scene holds numbers that a person might have typed.
double shortNumber(double value) {
    return value == 0 ? 0 : rounded(value, std::abs(value) / 100);
}

/// A star is a little smaller than the heaviest body; a planet is too light to upset the others.
void sizeNewBody(orbits::Body& body, bool star, const orbits::Bodies& bodies,
                 const OrbitsSettings& settings) {
    const auto heaviest =
        static_cast<std::size_t>(std::ranges::max_element(bodies.mass) - bodies.mass.begin());
    if (heaviest == bodies.size() || bodies.mass[heaviest] == 0) return;
    const double size = star ? 0.85 : 0.4;
    const bool sameDensity =
        star || settings.collisions == CollisionRule::Absorb || settings.collisions == CollisionRule::Bounce;
    body.radius = shortNumber(bodies.radius[heaviest] * size);
    body.mass = shortNumber(bodies.mass[heaviest] *
                            (sameDensity ? orbits::volumeOf(size, settings.dimensions) : 1e-3));
}

/// Beside a planet, one as heavy would make a double planet.
void shrinkToMoon(orbits::Body& body, const orbits::Bodies& bodies, double gravitation) {
    const auto orbit = orbitOf(body, bodies, gravitation);
    if (!orbit || !orbit->primary || bodies.mass[*orbit->primary] > 10 * body.mass) return;
    body.mass = shortNumber(bodies.mass[*orbit->primary] * moonMassRatio);
    body.radius = shortNumber(bodies.radius[*orbit->primary] * moonRadiusRatio);
}

}  // namespace

const Object* AddBodyTool::targetSystem() const {
    const Scene& scene = *viewport().shot().scene;
    for (const ObjectId id : viewport().document().selection()) {
        for (const Object* object : {scene.find(id), scene.parentOf(id)}) {
            if (object && object->type == &orbitsType()) return object;
        }
    }
    const std::vector<const Object*> systems = scene.objectsOfType(orbitsType());
    return systems.empty() ? nullptr : systems.front();
}

AddBodyTool::Plan AddBodyTool::makePlan() const {
    const Shot& shot = viewport().shot();
    const double time = shot.frame->time, pixel = shot.projection.metresPerPixel(aim_->place);
    const Object* system = targetSystem();
    const ObjectFrame* part = system ? shot.frame->find(system->id) : nullptr;
    const orbits::Bodies bodies = part ? orbits::bodiesOfFrame(*system, *part, time) : orbits::Bodies();
    const OrbitsSettings settings = system ? system->settings<OrbitsSettings>() : OrbitsSettings();

    Plan plan{system ? system->id : sceneId,
              {std::numeric_limits<std::uint32_t>::max(), 1, shortNumber(16 * pixel), aim_->place}};
    orbits::Body& body = plan.body;
    plan.star = aim_->star || bodies.size() == 0;
    plan.color = colorOfNewBody(plan.star, system ? system->children.size() : 0);
    sizeNewBody(body, plan.star, bodies, settings);
    if (!plan.star) shrinkToMoon(body, bodies, settings.gravitation.at(time));
    plan.drawnRadius = std::max(3 * pixel, body.radius * (system ? system->value<double>("size_scale") : 1));

    auto orbit = orbitOf(body, bodies, settings.gravitation.at(time));
    if (orbit && settings.law == ForceLaw::Constant) orbit->mu *= squaredLength(orbit->relative.position);
    if (aim_->tip) {
        // With nothing to go round, the arrow is the way that it goes in one second.
        const double speed =
            orbit ? std::sqrt(orbit->mu / length(orbit->relative.position)) / (circularArrowPixels * pixel)
                  : 1 / settings.timeScale.at(time);
        body.velocity = (*aim_->tip - aim_->place) * speed;
    } else if (orbit) {
        body.velocity = circularVelocity(*orbit);
        const bool lonePartner = bodies.size() == 1 && !bodies.flags[0].pinned &&
                                 system->children.size() == 1 && system->children[0].type == &bodyType();
        if (lonePartner && plan.star && isAtTheStart(viewport().simulation())) {
            plan.recoil = (body.velocity - bodies.velocity[0]) * (body.mass / (body.mass + bodies.mass[0]));
        }
    }
    orbits::Bodies partners = bodies;
    for (Vec3& velocity : partners.velocity) velocity -= plan.recoil;
    body.velocity -= plan.recoil;
    if (plan.recoil == Vec3{} && body.velocity != Vec3{})
        body.velocity = rounded(body.velocity, length(body.velocity) / 1e4);
    plan.prediction = predictTrajectory(body, partners, settings, time);
    return plan;
}

const AddBodyTool::Plan* AddBodyTool::plan() {
    if (!aim_ || viewport().toolMode() != tool_mode::addBody) return nullptr;
    if (!plan_) plan_ = makePlan();
    return &*plan_;
}

void AddBodyTool::aimAt(const Aim& aim) {
    aim_ = aim;
    plan_.reset();
    viewport().update();
    viewport().updateOverlay();
}

bool AddBodyTool::hover(const Pointer& pointer) {
    if (viewport().toolMode() != tool_mode::addBody) return false;
    const Projection& projection = viewport().projection();
    // In the plane of the bodies, or for the first one, of the XY axes.
    const Object* system = targetSystem();
    const ObjectFrame* part = system ? viewport().shot().frame->find(system->id) : nullptr;
    const Attribute* position = part ? part->attribute("position") : nullptr;
    Vec3 near = projection.camera().target;
    near.z = position && position->elementCount() > 0 ? position->vector(0).z : 0;
    const Vec3 place = placeInOrbitPlane(projection, pointer.pixel, near);
    aimAt({rounded(place, projection.metresPerPixel(place)), pointer.modifiers.testFlag(Qt::ShiftModifier)});
    return true;
}

void AddBodyTool::leave() {
    if (std::exchange(aim_, std::nullopt)) viewport().update();
}

QString AddBodyTool::hint() const {
    return aim_ && aim_->tip
               ? tr("Let go to launch it. Esc cancels.")
               : tr("Click for a circular orbit, or drag to set the velocity. Shift makes a star.");
}

bool AddBodyTool::press(const Pointer& pointer) {
    pressPixel_ = pointer.pixel;
    return hover(pointer);
}

void AddBodyTool::drag(const Pointer& pointer) {
    if (!aim_ || (!aim_->tip && pixelsBetween(pointer.pixel, pressPixel_) <= clickSlopInPixels)) return;
    aimAt({aim_->place, aim_->star, placeInOrbitPlane(viewport().projection(), pointer.pixel, aim_->place)});
}

void AddBodyTool::release(const Pointer& /*pointer*/) {
    if (!plan()) return;
    const Plan chosen = *plan();
    leave();
    ObjectId added = sceneId;
    const auto add = [&](Scene& scene, std::optional<double> start) {
        ObjectId system = chosen.system;
        if (system == sceneId) {
            Object& fresh = addObject(scene, {.name = tr("stars").toStdString(), .type = &orbitsType()});
            fresh.setValue("collisions", std::string("merge"));
            system = fresh.id;
        }
        if (chosen.recoil != Vec3{}) {
            Object& partner = scene.find(system)->children.front();
            partner.setValue("velocity", partner.value<Vec3>("velocity") - chosen.recoil);
        }
        Object body{.name = (chosen.star ? tr("star") : tr("planet")).toStdString(),
                    .type = start ? &lateBodyType() : &bodyType()};
        body.setValue("mass", chosen.body.mass);
        body.setValue("radius", chosen.body.radius);
        body.setValue("position", chosen.body.position);
        body.setValue("velocity", chosen.body.velocity);
        body.setValue("color", chosen.color);
        body.setValue("emissive", chosen.star);
        if (start) body.setValue("start", *start);
        added = addObject(scene, std::move(body), system).id;
    };
    Document& document = viewport().document();
    SimulationModel& simulation = viewport().simulation();
    const QString label = tr("Add a Body");
    // An empty project waits to frame its first object, which would snatch it from under the mouse.
    if (chosen.system == sceneId) viewport().setCamera(viewport().camera());
    const bool fromTheStart = isAtTheStart(simulation) || chosen.system == sceneId;
    const Status status =
        fromTheStart
            ? document.edit(label, [&](Scene& scene) { add(scene, {}); })
            : simulation.editLive(label, [&](Scene& scene, const LiveTick& tick) { add(scene, tick.from); });
    if (viewport().report(status)) document.select({added});
}

void AddBodyTool::mark(Shot& shot) {
    const Plan* shown = plan();
    if (!shown) return;
    drawPrediction(shot, shown->prediction, shown->color);
    const Vec3 place = shown->body.position;
    shot.marksOnTop.dot(place, Rgba::of(shown->color, 0.75),
                        std::min(120.0, 2 * shown->drawnRadius / shot.projection.metresPerPixel(place)));
}

void AddBodyTool::paint(Overlay& overlay) {
    const Plan* shown = plan();
    if (!shown || !aim_->tip) return;
    const auto base = overlay.shot.projection.toScreen(aim_->place),
               tip = overlay.shot.projection.toScreen(*aim_->tip);
    if (!base || !tip) return;
    paintArrow(overlay.painter, *base, *tip, Rgba::of(shown->color).toQt(), 2.5);
    paintTag(overlay.painter, *tip + QPointF(0, -16),
             QLocale().toString(length(shown->body.velocity), 'g', 3));
}

}  // namespace kinetake
