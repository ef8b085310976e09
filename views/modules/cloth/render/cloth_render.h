#pragma once

#include <string_view>

#include "views/render/core/render_module.h"

namespace kinetake {

RenderModule clothRenderModule();

/// For a value of `color_by`; null for `material`.
const ColorScale* clothColorScale(std::string_view attribute);

}  // namespace kinetake
