#pragma once

namespace kinetake {

class Workbench;

/// Dragging bobs, emitters and repellers, and recording the mouse's path.
void installParticlesEditor(Workbench& bench);

}  // namespace kinetake
