#pragma once

#include "views/render/core/render_module.h"

namespace kinetake {

/// The bounds of every visible object, and then what each family makes of that.
ViewHints viewHintsOf(RenderModules modules, const Scene& scene, const Frame& frame);

}  // namespace kinetake
