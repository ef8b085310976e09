#pragma once

namespace kinetake {

class Workbench;

/// The Pattern dock, the commands for pattern files, and re-draping after an edit.
void installPatternEditor(Workbench& bench);

}  // namespace kinetake
