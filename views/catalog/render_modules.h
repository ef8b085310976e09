#pragma once

#include "views/render/core/render_module.h"

namespace kinetake {

/// What each family adds to the drawing of frames.
RenderModules renderModules();

}  // namespace kinetake
