#pragma once

#include "views/render/core/layer.h"

namespace kinetake {

/// Histograms, bar charts and gauges, on cards, for every object that asks for one.
std::unique_ptr<RenderLayer> makeChartLayer();

}  // namespace kinetake
