#include "views/render/core/layer.h"
#include "views/render/core/lighting.h"

namespace kinetake {
namespace {

/// From below the ground it comes from below.
Vec3 keyLightFor(const Shot& shot) {
    const Camera& camera = shot.projection.camera();
    const double turn = shot.scene->root.value<double>("light_angle", shot.frame->time);
    const double tilt = camera.pitch < 0 ? -camera.pitch * 0.8 : 0;
    return Transform::from({}, {tilt, camera.yaw + turn, 0})
        .direction(normalized(Lighting::of(*shot.scene).keyDirection));
}

}  // namespace

RenderPass::RenderPass(const Shot& picture)
    : shot(picture),
      pixels((picture.projection.size() * picture.pixelRatio).toSize()),
      keyLight(keyLightFor(picture)) {}

}  // namespace kinetake
