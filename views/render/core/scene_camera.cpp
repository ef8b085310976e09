#include "views/render/core/scene_camera.h"

#include "model/sim/camera_type.h"

namespace kinetake {
namespace {

Vec3 middleOf(const Object& object, const Frame& frame) {
    if (const ObjectFrame* part = frame.find(object.id)) {
        if (const Aabb bounds = part->bounds(); !bounds.empty()) return bounds.centre();
    }
    return object.positionAt(frame.time);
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
    if (const Object* subject = scene.findByName(camera.value<std::string>("look_at"))) {
        view = Camera::lookingAt(pose.origin(), middleOf(*subject, frame));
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

}  // namespace kinetake
