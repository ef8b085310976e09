#include "views/render/core/layer.h"

namespace kinetake {
namespace {

/// High, in front and to the left; from below the ground it comes from below.
Vec3 keyLightFor(const Camera& camera) {
    const double tilt = camera.pitch < 0 ? -camera.pitch * 0.8 : 0;
    return Transform::from({}, {tilt, camera.yaw, 0}).direction(normalized(Vec3{-0.66, 0.56, 0.52}));
}

}  // namespace

RenderPass::RenderPass(const Shot& picture)
    : shot(picture),
      pixels((picture.projection.size() * picture.pixelRatio).toSize()),
      keyLight(keyLightFor(picture.projection.camera())) {}

}  // namespace kinetake
