#pragma once

#include "views/render/core/gl.h"
#include "views/render/core/layer.h"
#include "views/render/points/visible_points.h"

namespace kinetake {

/// Draws spheres and discs, each on one quad that faces the eye.
class ImpostorPainter {
public:
    /// The insides of those that are not translucent, with their depth.
    void drawSolid(RenderPass& pass, const VisiblePoints& points);
    /// All the rest: smooth rims, translucent ones and the glow of stars.
    void drawSoft(RenderPass& pass, const VisiblePoints& points);

private:
    void draw(RenderPass& pass, gl::Program& program, const VisiblePoints& points);

    std::vector<Impostor> chosen_;
    gl::Buffer buffer_;
    gl::VertexArray vertices_;
    gl::Program solid_{"impostor", "#define SOLID\n"}, soft_{"impostor", "#define SOFT\n"},
        glow_{"impostor", "#define GLOW\n"};
};

}  // namespace kinetake
