#include "views/render/core/scene_camera.h"

#include "model/frame/parts.h"
#include "model/sim/camera_type.h"

namespace kinetake {
namespace {

Ray lineOfSightAt(const Object& camera, double time) {
    const Transform pose = camera.placement().transformAt(time);
    return {pose.origin(), -pose.axis(2)};
}

/// The point of the first line of sight that is nearest to the second; nothing if they meet behind either.
std::optional<Vec3> focusOf(const Ray& sight, const Ray& other) {
    if (dot(sight.direction, other.direction) < -0.999)
        return sight.at(std::max(0.0, dot(other.origin - sight.origin, sight.direction)) / 2);
    const std::optional<double> along = other.closestAlong(sight.origin, sight.direction),
                                back = sight.closestAlong(other.origin, other.direction);
    return along > 0 && back > 0 ? std::optional(sight.at(along.value_or(0))) : std::nullopt;
}

/// Between two keys, the angles and the distance from its subject are blended, not the position.
std::optional<Camera> orbitingView(const Object& camera, double time, std::optional<Vec3> subject) {
    const Property& position = camera.get("position");
    const auto next = position.keyAfter(time);
    if (camera.value<std::string>("path") != "orbit" || next == position.keys.begin() ||
        next == position.keys.end())
        return {};
    const Key<Value>& last = *(next - 1);
    const Ray before = lineOfSightAt(camera, last.time), after = lineOfSightAt(camera, next->time);
    const std::optional<Vec3> first = subject ? subject : focusOf(before, after),
                              second = subject ? subject : focusOf(after, before);
    if (!first || !second) return {};
    const Camera from = Camera::lookingAt(before.origin, *first),
                 to = Camera::lookingAt(after.origin, *second);
    const double fraction = Animated<double>{0, {{last.time, 0, last.ease}, {next->time, 1}}}.at(time);
    return Camera{blend(from.target, to.target, fraction), blend(from.distance, to.distance, fraction),
                  from.yaw + std::remainder(to.yaw - from.yaw, 360) * fraction,
                  blend(from.pitch, to.pitch, fraction)};
}

}  // namespace

std::optional<Camera> savedView(const Scene& scene) {
    const Object& root = scene.root;
    if (!root.isSet("view_eye") && !root.isSet("view_target")) return {};
    Camera camera = Camera::lookingAt(root.value<Vec3>("view_eye"), root.value<Vec3>("view_target"));
    camera.orthographic = root.value<bool>("view_orthographic");
    return camera;
}

void saveView(Scene& scene, const Camera& camera) {
    // From straight above, an eye and a target would not say which way is up in the picture.
    constexpr double steepest = 89.99;
    Camera tilted = camera;
    tilted.pitch = std::clamp(camera.pitch, -steepest, steepest);
    scene.root.setValue("view_eye", tilted.eye());
    scene.root.setValue("view_target", camera.target);
    scene.root.setValue("view_orthographic", camera.orthographic);
}

Camera constrained(Camera camera, const ViewHints& viewHints) {
    if (viewHints.flat) {
        camera.yaw = camera.pitch = 0;
        camera.orthographic = true;
    }
    camera.target = viewHints.follow.value_or(camera.target);
    return camera;
}

Camera framingView(const ViewHints& viewHints, double aspect) {
    Camera camera = constrained({.target = {0, 0.6, 0}, .distance = 5}, viewHints);
    camera.frame(viewHints.bounds, aspect);
    return camera;
}

const Object* activeCamera(const Scene& scene) {
    if (const Object* named = scene.findByName(scene.root.value<std::string>("camera"))) return named;
    const std::vector<const Object*> cameras = scene.objectsOfType(cameraType());
    return cameras.empty() ? nullptr : cameras.front();
}

Camera viewThrough(const Object& camera, const Scene& scene, const Frame& frame, const ViewHints& viewHints) {
    const Transform pose = camera.placement().transformAt(frame.time);
    Camera view;
    const Object* watched = scene.findByName(camera.value<std::string>("look_at"));
    const std::optional<Vec3> subject =
        watched ? std::optional(placeOf(scene, frame, *watched).value_or(watched->positionAt(frame.time)))
                : std::nullopt;
    if (const std::optional<Camera> orbiting = orbitingView(camera, frame.time, subject)) {
        view = *orbiting;
    } else if (subject) {
        view = Camera::lookingAt(pose.origin(), *subject);
    } else {
        // The distance changes nothing in a perspective picture but the range of depths that is drawn.
        const Aabb& bounds = viewHints.bounds;
        const double reach =
            bounds.empty() ? 0 : std::max(length(bounds.centre() - pose.origin()), length(bounds.size()) / 4);
        view = Camera::lookingAt(pose.origin(),
                                 pose.origin() - pose.axis(2) * (reach > 0 ? reach : view.distance));
        const Transform level = view.pose();
        view.roll =
            std::atan2(dot(pose.axis(0), level.axis(1)), dot(pose.axis(0), level.axis(0))) / radiansPerDegree;
    }
    view.fieldOfView = camera.value<double>("field_of_view", frame.time);
    view.orthographic = viewHints.flat;
    return view;
}

Transform poseOfCamera(const Scene& scene, const Object& camera, const Frame& frame) {
    return viewThrough(camera, scene, frame, {}).pose();
}

}  // namespace kinetake
