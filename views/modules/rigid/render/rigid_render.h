#pragma once

#include "views/render/core/render_module.h"

namespace kinetake {

/// Draws joints and springs.
RenderModule rigidRenderModule();

}  // namespace kinetake
