#include "views/modules/smoke/render/smoke_render.h"

#include "views/modules/smoke/render/guide_layer.h"
#include "views/modules/smoke/render/volume_layer.h"

namespace kinetake {
namespace {

void addSmokeLayers(RenderLayers& layers) {
    layers.emplace(DrawOrder::Volumes, makeSmokeGuideLayer());
    layers.emplace(DrawOrder::Volumes, makeVolumeLayer());
}

}  // namespace

RenderModule smokeRenderModule() {
    return {.addLayers = addSmokeLayers};
}

}  // namespace kinetake
