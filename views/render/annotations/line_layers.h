#pragma once

#include "views/render/core/layer.h"

namespace kinetake {

/// Trails, tethers and parts that are lines.
std::unique_ptr<RenderLayer> makeLineLayer();

/// The arrows of velocity and force, with their legend.
std::unique_ptr<RenderLayer> makeArrowLayer();

}  // namespace kinetake
