#pragma once

#include "views/render/core/layer.h"

// Straight marks made from one frame alone.

namespace kinetake {

/// Parts that are Lines, and the line from each point to its `anchor`.
void sketchLines(const Shot& shot, DebugDraw& sketch);

/// The arrows of velocity and force that objects ask for. Of very many elements it takes an even sample.
void sketchArrows(const Shot& shot, DebugDraw& sketch);
/// Says which colour is which.
void paintArrowLegend(Overlay& overlay);

}  // namespace kinetake
