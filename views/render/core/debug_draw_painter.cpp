#include "views/render/core/debug_draw_painter.h"

namespace kinetake {

DebugDrawPainter::DebugDrawPainter() {
    using Vertex = DebugDraw::Vertex;
    const auto describe = [](const gl::VertexArray& array, const gl::Buffer& buffer, std::size_t stride) {
        array.attribute(0, buffer, 3, GL_FLOAT, stride, offsetof(Vertex, position));
        array.attribute(1, buffer, 4, GL_UNSIGNED_BYTE, stride, offsetof(Vertex, color));
        array.attribute(2, buffer, 1, GL_FLOAT, stride, offsetof(Vertex, size));
    };
    describe(vertexArray_, vertexBuffer_, sizeof(Vertex));
    describe(cornerArray_, cornerBuffer_, sizeof(QuadCorner));
    cornerArray_.attribute(3, cornerBuffer_, 4, GL_FLOAT, sizeof(QuadCorner), offsetof(QuadCorner, otherEnd));
    cornerArray_.indices(indexBuffer_);
}

void DebugDrawPainter::draw(RenderPass& pass, const DebugDraw& debugDraw) {
    if (debugDraw.empty()) return;
    const bool wasBlending = glIsEnabled(GL_BLEND);
    glEnable(GL_BLEND);
    drawPlain(pass, plain_, GL_TRIANGLES, debugDraw.triangles);
    drawLines(pass, debugDraw.lines);
    drawPlain(pass, dots_, GL_POINTS, debugDraw.dots);
    if (!wasBlending) glDisable(GL_BLEND);
}

void DebugDrawPainter::drawPlain(RenderPass& pass, gl::Program& program, GLenum primitive,
                                 const std::vector<DebugDraw::Vertex>& vertices) {
    if (vertices.empty()) return;
    pass.use(program);
    vertexBuffer_.upload(vertices);
    vertexArray_.bind();
    glDrawArrays(primitive, 0, static_cast<GLsizei>(vertices.size()));
}

void DebugDrawPainter::drawLines(RenderPass& pass, const std::vector<DebugDraw::Vertex>& ends) {
    constexpr double widestThinLine = 1.26;
    thin_.clear();
    corners_.clear();
    for (std::size_t k = 0; k + 1 < ends.size(); k += 2) {
        const DebugDraw::Vertex &from = ends[k], &to = ends[k + 1];
        if (from.size * pass.shot.pixelRatio <= widestThinLine) {
            thin_.insert(thin_.end(), {from, to});
        } else {
            corners_.insert(corners_.end(), {{from, to.position, 1},
                                             {from, to.position, -1},
                                             {to, from.position, 1},
                                             {to, from.position, -1}});
        }
    }
    drawPlain(pass, plain_, GL_LINES, thin_);
    if (corners_.empty()) return;

    if (corners_.size() > indexedCorners_) {
        indexedCorners_ = corners_.size() * 2;
        std::vector<GLuint> indices;
        for (GLuint k = 0; k < indexedCorners_; k += 4) {
            indices.insert(indices.end(), {k, k + 1, k + 2, k, k + 2, k + 3});
        }
        indexBuffer_.upload(indices);
    }
    pass.use(quads_);
    quads_.set("nearest", pass.shot.projection.nearPlane());
    cornerBuffer_.upload(corners_);
    cornerArray_.bind();
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(corners_.size() / 4 * 6), GL_UNSIGNED_INT, nullptr);
}

}  // namespace kinetake
