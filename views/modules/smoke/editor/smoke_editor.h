#pragma once

namespace kinetake {

class Workbench;

/// Stirring, and the smoke's part of the viewport's menu.
void installSmokeEditor(Workbench& bench);

}  // namespace kinetake
