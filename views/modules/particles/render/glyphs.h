#pragma once

#include "views/render/core/shot.h"

// The parts of a mechanics scene that publish nothing, drawn from their properties.

namespace kinetake {

/// The size on the screen of a repeller's glyph, by which it is dragged.
inline constexpr double repellerPixels = 22;

/// Liquids, repellers and pointers.
void drawGlyphs(const Shot& shot, DebugDraw& debugDraw);

/// Makes room for liquids and repellers, and for where things will go that start as a point.
void extendByGlyphs(const Scene& scene, double time, Aabb& bounds);

}  // namespace kinetake
