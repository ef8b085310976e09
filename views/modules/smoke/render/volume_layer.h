#pragma once

#include "views/render/core/layer.h"

namespace kinetake {

/// Draws smoke: as a lit volume, as its cells, or as the arrows of its air.
std::unique_ptr<RenderLayer> makeVolumeLayer();

}  // namespace kinetake
