#pragma once

#include <QImage>
#include <memory>

#include "model/core/result.h"
#include "views/render/shot.h"

namespace kinetake {

/// Draws pictures with no window or display, through EGL. It belongs to the thread that made it.
/// Text needs a QGuiApplication; the "offscreen" platform will do.
class OffscreenRenderer {
public:
    static Result<std::unique_ptr<OffscreenRenderer>> create();
    ~OffscreenRenderer();

    /// The shot with its overlay, at the projection's size times the pixel ratio.
    Result<QImage> render(const Shot& shot);

private:
    struct Context;
    explicit OffscreenRenderer(std::unique_ptr<Context> context);

    std::unique_ptr<Context> context_;
};

}  // namespace kinetake
