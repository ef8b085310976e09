#pragma once

#include <span>

#include "views/render/core/gl.h"
#include "views/render/core/layer.h"
#include "views/render/points/visible_points.h"

namespace kinetake {

/// Draws a crowd of soft spots. They are summed in floating point on the processor, which for a million
/// is far quicker than a software rasteriser, and lets a galaxy's core brighten without clipping.
class SplatPainter {
public:
    /// As light that adds up, with a bloom round it.
    void drawAdditive(RenderPass& pass, std::span<const Splat> splats, double brightness);
    /// As matter that hides what is behind it.
    void drawAlphaBlended(RenderPass& pass, std::span<const Splat> splats);

private:
    /// Colours in linear light, each weighted by its coverage.
    struct Sum {
        Vec3f color;
        float coverage = 0;
    };

    void begin(QSize pixels);
    void add(const Splat& splat, float radius, float area);
    template <class Shade>
    void show(RenderPass& pass, const Shade& shade, bool withBloom);
    void uploadBloom();

    QSize size_, bloomSize_;
    int lowestRow_ = 0, rowsEnd_ = 0;
    std::vector<Sum> sums_;  ///< All zero between pictures.
    std::vector<float> depths_;
    std::vector<Rgba> shaded_;
    std::vector<Vec3f> bloom_;
    gl::Texture colorTexture_, depthTexture_, bloomTexture_;
    gl::Program program_{"splats"};
};

}  // namespace kinetake
