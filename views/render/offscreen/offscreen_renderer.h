#pragma once

#include <QImage>
#include <functional>
#include <memory>

#include "model/core/result.h"
#include "views/render/core/render_module.h"

namespace kinetake {

/// An OpenGL 3.3 core context that needs no window.
class DrawingContext {
public:
    virtual ~DrawingContext() = default;
    virtual bool makeCurrent() = 0;
};

/// Called on the thread that will draw. It gives null if the driver has no such context.
using ContextMaker = std::function<std::unique_ptr<DrawingContext>()>;

/// Draws pictures with no window. It belongs to the thread that made it.
/// Text needs a QGuiApplication; the "offscreen" platform will do.
class OffscreenRenderer {
public:
    /// Without a context from `makeContext` it uses EGL, which needs no display either.
    static Result<std::unique_ptr<OffscreenRenderer>> create(RenderModules modules,
                                                             const ContextMaker& makeContext = {});
    ~OffscreenRenderer();

    /// The shot with its overlay, at the projection's size times the pixel ratio.
    /// A transparent one is premultiplied. `paintMore` may be empty.
    Result<QImage> render(const Shot& shot, const std::function<void(Overlay&)>& paintMore = {});

private:
    struct Context;
    explicit OffscreenRenderer(std::unique_ptr<Context> context);

    std::unique_ptr<Context> context_;
};

}  // namespace kinetake
