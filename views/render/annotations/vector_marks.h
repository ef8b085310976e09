#pragma once

#include "views/render/core/layer.h"

// Straight marks made from one frame alone.

namespace kinetake {

/// Parts that are Lines, and the line from each point to its `anchor`.
void drawLines(const Shot& shot, DebugDraw& debugDraw);

/// The arrows of velocity and force that objects ask for. Of very many elements it takes an even sample.
void drawArrows(const Shot& shot, DebugDraw& debugDraw);
/// Says which colour is which.
void paintArrowLegend(Overlay& overlay);

}  // namespace kinetake
