#include "views/modules/particles/render/glyphs.h"
#include "views/render/annotations/chart_layer.h"
#include "views/render/annotations/trails.h"
#include "views/render/annotations/vector_marks.h"
#include "views/render/core/gl.h"

namespace kinetake {
namespace {

class LineLayer final : public RenderLayer {
public:
    void drawTransparent(RenderPass& pass) override {
        DebugDraw lines, apparatus, arrows;
        if (!trails_.draw(pass.shot, lines)) pass.askForAnother();
        drawLines(pass.shot, lines);
        pass.draw(lines);
        drawGlyphs(pass.shot, apparatus);
        pass.draw(apparatus);
        // An arrow starts at a body's centre, and a short one would be lost inside it.
        glDisable(GL_DEPTH_TEST);
        drawArrows(pass.shot, arrows);
        pass.draw(arrows);
    }

    void paint(Overlay& overlay) override { paintArrowLegend(overlay); }

private:
    Trails trails_;
};

}  // namespace

void addLineLayers(RenderLayers& layers) {
    layers.push_back(std::make_unique<LineLayer>());
    layers.push_back(makeChartLayer());
}

void stageLines(const Scene& scene, const Frame& frame, ViewHints& viewHints) {
    extendByGlyphs(scene, frame.time, viewHints.bounds);
}

}  // namespace kinetake
