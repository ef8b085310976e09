#pragma once

#include <QImage>
#include <memory>

#include "model/core/result.h"
#include "views/render/core/render_module.h"

namespace kinetake {

/// Fills an image of 32-bit pixels from the bound framebuffer, which has its size.
void readPicture(QImage& picture);

/// Draws shots with OpenGL 3.3 core. Make, use and destroy it while one and the same context is current.
class Renderer {
public:
    explicit Renderer(RenderModules modules);
    ~Renderer();

    /// Whether the processor draws for the current context, so that a draft is worth its while.
    static bool isSoftware();

    /// Into a framebuffer of the shot's size in device pixels, with one sample and a 24-bit depth and 8-bit
    /// stencil buffer. It fails if the driver refuses a shader.
    Status draw(const Shot& shot, unsigned framebuffer);
    /// Whether a layer left work for another picture of the same shot.
    bool wantsAnother() const;
    /// The 2D part of the shot that was last drawn. It needs no context.
    void paint(Overlay& overlay);

private:
    class Pass;
    struct Resources;
    std::unique_ptr<Resources> resources_;
};

}  // namespace kinetake
