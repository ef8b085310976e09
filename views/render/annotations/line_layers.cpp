#include "views/modules/particles/render/glyphs.h"
#include "views/render/annotations/chart_layer.h"
#include "views/render/annotations/trails.h"
#include "views/render/annotations/vector_marks.h"
#include "views/render/core/gl.h"

namespace kinetake {
namespace {

class LineLayer final : public RenderLayer {
public:
    void drawBlended(RenderPass& pass) override {
        DebugDraw lines, apparatus, arrows;
        if (!trails_.draw(pass.shot, lines)) pass.askForAnother();
        sketchLines(pass.shot, lines);
        pass.draw(lines);
        sketchApparatus(pass.shot, apparatus);
        pass.draw(apparatus);
        // An arrow starts at a body's centre, and a short one would be lost inside it.
        glDisable(GL_DEPTH_TEST);
        sketchArrows(pass.shot, arrows);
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

void stageLines(const Scene& scene, const Frame& frame, Staging& staging) {
    includeApparatus(scene, frame.time, staging.bounds);
}

}  // namespace kinetake
