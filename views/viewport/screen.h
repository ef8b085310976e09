#pragma once

#include <QImage>
#include <QWidget>
#include <functional>

#include "views/render/offscreen/offscreen_renderer.h"
#include "views/render/renderer.h"

namespace kinetake {

/// A child widget that shows what a renderer draws. It belongs to its parent.
///
/// With a graphics card it is a QOpenGLWidget. But a window that holds one is composed with OpenGL whenever
/// any widget in it repaints, and in software that takes twice as long as drawing a dress. So there the
/// picture is drawn off screen and copied into a plain widget.
class Screen {
public:
    using Draw = std::function<void(Renderer& renderer, unsigned framebuffer)>;

    /// KINETAKE_SCREEN=embedded or =copied overrides the choice.
    static Screen* create(QWidget& parent, RenderModules modules, Draw draw);
    virtual ~Screen() = default;

    virtual QWidget& widget() = 0;
    /// Null until it has drawn, and without OpenGL 3.3.
    virtual Renderer* renderer() = 0;
    /// Soon, and once however often it is asked.
    virtual void redraw() = 0;
    /// Draws now, and returns the device pixels.
    virtual QImage picture() = 0;
    /// How long the last picture held up this thread.
    virtual double milliseconds() const { return 0; }
};

/// For drawing pictures on another thread. NVIDIA's driver gives no EGL context to a program whose window has
/// one from GLX. Make it and destroy it on the window's thread.
ContextMaker contextsLikeTheScreen();

}  // namespace kinetake
