#pragma once

namespace kinetake {

class Viewport;

/// Selects and drags repellers, emitters and pendulums.
void addGlyphTool(Viewport& viewport);

}  // namespace kinetake
