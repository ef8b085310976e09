#include "views/render/annotations/line_layers.h"

#include "views/render/annotations/trails.h"
#include "views/render/annotations/vector_marks.h"
#include "views/render/core/gl.h"

namespace kinetake {
namespace {

class LineLayer final : public RenderLayer {
public:
    void drawTransparent(RenderPass& pass) override {
        DebugDraw lines;
        if (const Shot& shot = pass.shot; shot.ghost) {
            const Shot ghost{.scene = shot.scene,
                             .frame = shot.ghost,
                             .history = shot.ghostHistory,
                             .projection = shot.projection,
                             .quality = shot.quality,
                             .interactive = shot.interactive};
            if (!ghostTrails_.draw(ghost, lines)) pass.askForAnother();
        }
        if (!trails_.draw(pass.shot, lines)) pass.askForAnother();
        drawLines(pass.shot, lines);
        pass.draw(lines);
    }

private:
    Trails trails_, ghostTrails_{ghostColor};
};

class ArrowLayer final : public RenderLayer {
public:
    void drawTransparent(RenderPass& pass) override {
        // An arrow starts at a body's centre, and a short one would be lost inside it.
        glDisable(GL_DEPTH_TEST);
        DebugDraw arrows;
        drawArrows(pass.shot, arrows);
        pass.draw(arrows);
    }

    void paint(Overlay& overlay) override { paintArrowLegend(overlay); }
};

}  // namespace

std::unique_ptr<RenderLayer> makeLineLayer() {
    return std::make_unique<LineLayer>();
}

std::unique_ptr<RenderLayer> makeArrowLayer() {
    return std::make_unique<ArrowLayer>();
}

}  // namespace kinetake
