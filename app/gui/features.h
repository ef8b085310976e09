#pragma once

namespace kinetake {

class Workbench;

/// Calls every file in app/gui/features, in the order of their names. The build generates it.
void installFeatures(Workbench& bench);

}  // namespace kinetake
