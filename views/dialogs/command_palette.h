#pragma once

#include "views/widgets/workbench.h"

namespace kinetake {

/// Finds any action, example, recent project or object by a few letters, and runs, opens or selects it.
void showCommandPalette(Workbench& bench);

/// How well a name answers what was typed: higher is better, and 0 is not at all.
int matchScore(const QString& typed, const QString& name);

}  // namespace kinetake
