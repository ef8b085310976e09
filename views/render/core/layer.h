#pragma once

#include <QMatrix4x4>
#include <QRectF>
#include <QSize>
#include <memory>
#include <vector>

#include "views/render/core/shot.h"

class QPainter;

namespace kinetake {

namespace gl {
class Program;
}

/// One picture in the making, and what the renderer offers to its layers.
class RenderPass {
public:
    explicit RenderPass(const Shot& picture);
    virtual ~RenderPass() = default;

    const Shot& shot;
    const QSize pixels;  ///< In device pixels.
    const QMatrix4x4 viewMatrix, projectionMatrix;
    const Vec3 keyLight;  ///< Towards the main light, in the world. It turns with the camera's yaw.

    /// Binds the program, and sets the uniforms of common.glsl.
    virtual void use(gl::Program& program) = 0;
    /// Blends it in, behind whatever surfaces are in front. Changes the bound program and vertex array.
    virtual void draw(const DebugDraw& debugDraw) = 0;
    /// One triangle that covers the viewport. Its vertex shader calls `screenCorner()`.
    virtual void drawScreen() = 0;
    /// Binds the depth of everything opaque, as a 2D texture of `pixels`. Only while blending.
    virtual void bindSceneDepth(unsigned unit) = 0;
    /// Goes back to the picture's framebuffer and viewport, after drawing into one's own.
    virtual void restoreTarget() = 0;
    /// In an interactive shot: this picture is not complete, so draw another soon.
    virtual void askForAnother() = 0;
};

/// The 2D part of a picture, in logical pixels. Cards take their places from it, so that none overlap.
class Overlay {
public:
    Overlay(QPainter& canvas, const Shot& picture) : painter(canvas), shot(picture) {}

    QPainter& painter;  ///< Antialiased. Its state is restored after each layer and tool.
    const Shot& shot;

    /// Draws the backing of the next card in this corner, and returns the room of `size` inside it.
    QRectF addCard(Qt::Corner corner, QSizeF size);
    /// Keeps this much of a corner free of cards, measured from the top or bottom edge.
    void reserve(Qt::Corner corner, double height);

private:
    std::array<double, 4> taken_{};
};

/// Draws one kind of thing from frames and display properties. It lives while the context is current.
/// Colours are written as sRGB. The renderer resets the state named below before each call.
class RenderLayer {
public:
    virtual ~RenderLayer() = default;

    /// The depth test and depth writes are on; blending and culling are off.
    virtual void drawOpaque(RenderPass& /*pass*/) {}
    /// After all that is opaque, and the ground. The depth test is on and depth writes are off.
    /// Blending is (ONE, ONE_MINUS_SRC_ALPHA): write premultiplied colour, with alpha 0 to add light.
    virtual void drawTransparent(RenderPass& /*pass*/) {}
    /// Labels, legends and charts, after the picture is drawn. No context is current.
    virtual void paint(Overlay& /*overlay*/) {}
};

using RenderLayers = std::vector<std::unique_ptr<RenderLayer>>;

// Each family of geometry appends its layers, and adjusts the viewHints of scenes that hold it.

void addPointLayers(RenderLayers& layers);
void stagePoints(const Scene& scene, const Frame& frame, ViewHints& viewHints);

void addLineLayers(RenderLayers& layers);
void stageLines(const Scene& scene, const Frame& frame, ViewHints& viewHints);

void addVolumeLayers(RenderLayers& layers);

}  // namespace kinetake
