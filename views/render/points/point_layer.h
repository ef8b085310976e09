#pragma once

#include "views/render/core/render_module.h"

namespace kinetake {

/// Points as sphere impostors or splats, with their labels and ghosts.
std::unique_ptr<RenderLayer> makePointLayer(RenderModules modules);

}  // namespace kinetake
