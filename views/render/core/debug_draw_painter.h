#pragma once

#include <vector>

#include "views/render/core/gl.h"
#include "views/render/core/layer.h"

namespace kinetake {

/// Draws debugDrawPainter with OpenGL. The core profile has no wide lines, so those become quads.
class DebugDrawPainter {
public:
    DebugDrawPainter();

    void draw(RenderPass& pass, const DebugDraw& debugDraw);

private:
    struct QuadCorner {
        DebugDraw::Vertex end;
        Vec3f otherEnd;
        float side = 1;
    };

    void drawPlain(RenderPass& pass, gl::Program& program, GLenum primitive,
                   const std::vector<DebugDraw::Vertex>& vertices);
    void drawLines(RenderPass& pass, const std::vector<DebugDraw::Vertex>& ends);

    gl::Program plain_{"debug_draw"}, dots_{"debug_draw", "#define DOTS"},
        quads_{"debug_draw", "#define QUADS"};
    gl::Buffer vertexBuffer_, cornerBuffer_, indexBuffer_;
    gl::VertexArray vertexArray_, cornerArray_;
    std::vector<DebugDraw::Vertex> thin_;
    std::vector<QuadCorner> corners_;
    std::size_t indexedCorners_ = 0;
};

}  // namespace kinetake
