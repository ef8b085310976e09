#pragma once

namespace kinetake {

class Workbench;

/// Adding, dragging and importing bodies.
void installOrbitsEditor(Workbench& bench);

}  // namespace kinetake
