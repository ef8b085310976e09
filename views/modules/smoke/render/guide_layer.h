#pragma once

#include <memory>

#include "views/render/core/layer.h"

namespace kinetake {

/// Draws what shapes the smoke: its box, its paths, and its targets' outlines and cells.
std::unique_ptr<RenderLayer> makeSmokeGuideLayer();

}  // namespace kinetake
