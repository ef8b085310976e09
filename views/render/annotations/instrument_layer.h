#pragma once

#include "views/render/core/layer.h"

namespace kinetake {

/// Rulers, protractors, notes and the numbers of the grid.
std::unique_ptr<RenderLayer> makeInstrumentLayer();

}  // namespace kinetake
