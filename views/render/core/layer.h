#pragma once

#include <QSize>
#include <map>
#include <memory>

#include "views/render/core/overlay.h"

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

/// Within each stage, layers draw in this order, and equals in the order in which they were added.
enum class DrawOrder { Meshes, Lines, Glyphs, Arrows, Charts, Points, Volumes };

using RenderLayers = std::multimap<DrawOrder, std::unique_ptr<RenderLayer>>;

}  // namespace kinetake
