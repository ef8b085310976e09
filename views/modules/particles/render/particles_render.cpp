#include "views/modules/particles/render/particles_render.h"

#include "views/modules/particles/render/glyphs.h"

namespace kinetake {
namespace {

class GlyphLayer final : public RenderLayer {
public:
    void drawTransparent(RenderPass& pass) override {
        DebugDraw glyphs;
        drawGlyphs(pass.shot, glyphs);
        pass.draw(glyphs);
    }
};

void addGlyphLayer(RenderLayers& layers) {
    layers.emplace(DrawOrder::Glyphs, std::make_unique<GlyphLayer>());
}

void hintAtGlyphs(const Scene& scene, const Frame& frame, ViewHints& hints) {
    extendByGlyphs(scene, frame.time, hints.bounds);
}

}  // namespace

RenderModule particlesRenderModule() {
    return {.addLayers = addGlyphLayer, .adjustViewHints = hintAtGlyphs};
}

}  // namespace kinetake
