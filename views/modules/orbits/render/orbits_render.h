#pragma once

#include "views/render/core/render_module.h"

namespace kinetake {

RenderModule orbitsRenderModule();

}  // namespace kinetake
