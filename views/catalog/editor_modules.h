#pragma once

namespace kinetake {

class Workbench;

/// Adds each family's tools, actions and menus to a new window.
void installEditorModules(Workbench& bench);

}  // namespace kinetake
