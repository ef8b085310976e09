#pragma once

#include <vector>

#include "views/render/gl.h"
#include "views/render/layer.h"

namespace kinetake {

/// Draws sketches with OpenGL. The core profile has no wide lines, so those become quads.
class SketchPainter {
public:
    SketchPainter();

    void draw(RenderPass& pass, const Sketch& sketch);

private:
    struct QuadCorner {
        Sketch::Vertex end;
        Vec3f otherEnd;
        float side = 1;
    };

    void drawPlain(RenderPass& pass, gl::Program& program, GLenum primitive,
                   const std::vector<Sketch::Vertex>& vertices);
    void drawLines(RenderPass& pass, const std::vector<Sketch::Vertex>& ends);

    gl::Program plain_{"sketch"}, dots_{"sketch", "#define DOTS"}, quads_{"sketch", "#define QUADS"};
    gl::Buffer vertexBuffer_, cornerBuffer_, indexBuffer_;
    gl::VertexArray vertexArray_, cornerArray_;
    std::vector<Sketch::Vertex> thin_;
    std::vector<QuadCorner> corners_;
    std::size_t indexedCorners_ = 0;
};

}  // namespace kinetake
