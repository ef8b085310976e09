#include "views/modules/particles/editor/pointer_tool.h"

#include "model/playback/simulation_model.h"
#include "model/scene/edits.h"
#include "model/sim/control.h"
#include "model/solvers/particles/particle_types.h"
#include "views/tools/rounding.h"
#include "views/tools/viewport.h"

namespace kinetake {
namespace {

std::vector<const Object*> objectsWithFlag(const Scene& scene, const ObjectType& type, const char* flag) {
    std::vector<const Object*> objects = scene.objectsOfType(type);
    std::erase_if(objects, [&](const Object* object) { return !object->value<bool>(flag); });
    return objects;
}

/// The point under the mouse in the plane of two world axes that best faces the camera, so that a flat
/// scene stays flat. Towards that plane's horizon it keeps to the depth of `present`.
Vec3 underMouse(const Projection& projection, const Pointer& pointer, Vec3 present) {
    constexpr double leastSlope = 0.2;
    const Vec3 facing = componentAbs(projection.forward());
    const std::size_t axis = facing.z == largestComponent(facing) ? 2 : facing.y > facing.x ? 1 : 0;
    Vec3 normal;
    normal[axis] = 1;
    const bool steep = std::abs(pointer.ray.direction[axis]) > leastSlope;
    const std::optional<Vec3> met = steep ? pointer.ray.intersectPlane(present, normal) : std::nullopt;
    Vec3 place = rounded(met.value_or(projection.toWorld(pointer.pixel, present)),
                         projection.metresPerPixel(present) / 4);
    place[axis] = present[axis];
    return place;
}

/// The mouse leaves keys a frame apart, and a person hardly ever does.
bool hasRecordedKeysAfter(const Property& path, double time, double fps) {
    const auto adjacent = [&](const auto& a, const auto& b) { return (b.time - a.time) * fps < 1.5; };
    return std::adjacent_find(path.keyAfter(time), path.keys.end(), adjacent) != path.keys.end();
}

bool hasClickControl(const Scene& scene) {
    return std::ranges::any_of(scene.objectsOfType(controlType()), [](const Object* control) {
        return QString::fromStdString(control->value<std::string>("key"))
                   .compare("Click", Qt::CaseInsensitive) == 0;
    });
}

}  // namespace

PointerTool::PointerTool(Viewport& viewport) : Tool(viewport) {
    constexpr int restMilliseconds = 8;
    resting_.setSingleShot(true);
    resting_.setInterval(restMilliseconds);
    connect(&resting_, &QTimer::timeout, this, [this] {
        if (moved_ && isRunning() && !isReplaying()) follow();
    });
}

std::vector<const Object*> PointerTool::pointers() const {
    return objectsWithFlag(*viewport().document().scene(), pointerType(), "follows_mouse");
}

std::vector<const Object*> PointerTool::copiedEmitters() const {
    return objectsWithFlag(*viewport().document().scene(), emitterType(), "click_copies");
}

bool PointerTool::isRunning() const {
    const SimulationModel& simulation = viewport().simulation();
    return viewport().toolMode() == tool_mode::drag && simulation.isPlaying() && simulation.speed() > 0;
}

bool PointerTool::isReplaying() const {
    // The recording may be this far ahead of the playhead while it is live.
    constexpr FrameIndex lead = 4;
    const SimulationModel& simulation = viewport().simulation();
    const SceneSettings settings = viewport().document().scene()->settings();
    const FrameIndex ahead = simulation.playhead() + lead;
    if (!simulation.isEndless() && !simulation.isSimulating() && ahead < simulation.recordedFrames())
        return true;
    // A project's recorded path is kept too, while its frames are computed afresh.
    const double ownUntil = settings.timeOf(wasFollowing_ ? std::max(ahead, lastMoved_ + glide_) : ahead);
    return std::ranges::any_of(pointers(), [&](const Object* object) {
        return hasRecordedKeysAfter(object->get("position"), ownUntil, settings.fps);
    });
}

bool PointerTool::hover(const Pointer& pointer) {
    if (viewport().toolMode() != tool_mode::drag || (pointers().empty() && copiedEmitters().empty()))
        return false;
    followSoon();
    return !viewport().hasTargetAt(pointer);
}

Qt::CursorShape PointerTool::cursor() const {
    return isRunning() ? Qt::CrossCursor : Qt::ArrowCursor;
}

QString PointerTool::hint() const {
    if (!isRunning())
        return pointers().empty() ? QString() : tr("While the scene plays, the pointer follows the mouse.");
    if (isReplaying()) return tr("This is a replay. Click to take over from here.");
    return copiedEmitters().empty() ? tr("The mouse's path is being recorded.")
                                    : tr("Click to leave an emitter here.");
}

bool PointerTool::press(const Pointer& pointer) {
    if (!isRunning() || (pointers().empty() && copiedEmitters().empty())) return false;
    if (viewport().hasTargetAt(pointer)) return false;
    const bool takesOver = isReplaying() && !pointers().empty();
    follow();
    if (!takesOver) leaveCopies(pointer);
    return !hasClickControl(*viewport().document().scene());
}

void PointerTool::drag(const Pointer& /*pointer*/) {
    followSoon();
}

/// A mouse that rests in the view takes hold as soon as the scene runs live.
void PointerTool::contentChanged() {
    const FrameIndex playhead = viewport().simulation().playhead();
    if (std::exchange(lastShown_, playhead) > playhead) wasFollowing_ = false;
    const bool following = viewport().pointer() && !pointers().empty() && isRunning() && !isReplaying();
    if (std::exchange(wasFollowing_, following) || !following) return;
    moved_ = true;
    resting_.start();
}

void PointerTool::followSoon() {
    moved_ = isRunning() && !isReplaying();
    if (moved_ && !resting_.isActive()) follow();
}

void PointerTool::follow() {
    moved_ = false;
    if (!viewport().pointer() || pointers().empty()) return;
    resting_.start();
    const auto record = [&](Scene& scene, const LiveTick& tick) {
        // A move takes as many ticks as the mouse was silent for, or a slow window would record a staircase.
        constexpr FrameIndex longestGlide = 4;
        const FrameIndex silence = tick.frame - std::exchange(lastMoved_, tick.frame);
        if (silence != 0) glide_ = std::clamp<FrameIndex>(silence, 1, longestGlide);
        const SceneSettings settings = scene.settings();
        for (const Object* object : objectsWithFlag(scene, pointerType(), "follows_mouse")) {
            Property path = object->get("position");
            const Vec3 from = std::get<Vec3>(path.at(tick.from));
            const Vec3 to = underMouse(viewport().projection(), *viewport().pointer(), from);
            // A key for each tick, since cutting a longer stretch short would change its past.
            for (FrameIndex k = 1; k <= glide_; ++k) {
                const Vec3 between = blend(from, to, static_cast<double>(k) / static_cast<double>(glide_));
                recordChange(
                    path, settings.timeOf(tick.frame + k - 1), settings.timeOf(tick.frame + k),
                    k == glide_ ? to : rounded(between, viewport().projection().metresPerPixel(to) / 4));
            }
            scene.find(object->id)->set("position", std::move(path));
        }
        wasFollowing_ = true;
    };
    viewport().report(viewport().simulation().editLive(tr("Move Pointer"), record, "pointer"));
}

void PointerTool::leaveCopies(const Pointer& pointer) {
    if (copiedEmitters().empty()) return;
    const auto leave = [&](Scene& scene, const LiveTick& tick) {
        std::vector<Object> copies;
        for (const Object* emitter : objectsWithFlag(scene, emitterType(), "click_copies")) {
            if (!emitter->timeWindow().activeAt(tick.from)) continue;
            const Object* followed = scene.findByName(emitter->value<std::string>("follow"));
            const Vec3 present = (followed ? followed : emitter)->positionAt(tick.to);
            Object& copy = copies.emplace_back(*emitter);
            copy.children.clear();
            copy.unset("follow");
            copy.unset("click_copies");
            copy.setValue("position", underMouse(viewport().projection(), pointer, present));
            copy.setValue("start", tick.from);
        }
        for (Object& copy : copies) addObject(scene, std::move(copy));
    };
    viewport().report(viewport().simulation().editLive(tr("Leave Emitter"), leave));
}

}  // namespace kinetake
