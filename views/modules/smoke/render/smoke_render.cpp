#include "views/modules/smoke/render/smoke_render.h"

#include "model/solvers/smoke/smoke_types.h"
#include "views/modules/smoke/render/guide_layer.h"
#include "views/modules/smoke/render/smoke_volume.h"
#include "views/modules/smoke/render/volume_layer.h"

namespace kinetake {
namespace {

void addSmokeLayers(RenderLayers& layers) {
    layers.emplace(DrawOrder::Volumes, makeSmokeGuideLayer());
    layers.emplace(DrawOrder::Volumes, makeVolumeLayer());
}

/// The brightest fire lights the meshes.
void hintAtFire(const Scene& scene, const Frame& frame, ViewHints& hints) {
    for (const ObjectFrame& part : frame.objects) {
        const std::optional<DensityGrid> smoke = DensityGrid::of(part);
        const Object* object = smoke ? scene.find(part.id) : nullptr;
        if (!object || object->type != &smokeType() || !isShown(scene, *object)) continue;
        Glow glow = glowOf(*smoke);
        glow.color *= object->value<double>("flame_brightness", frame.time);
        if (glow.color.x * glow.radius > hints.glow.color.x * hints.glow.radius) hints.glow = glow;
    }
}

}  // namespace

RenderModule smokeRenderModule() {
    return {.addLayers = addSmokeLayers, .adjustViewHints = hintAtFire};
}

}  // namespace kinetake
