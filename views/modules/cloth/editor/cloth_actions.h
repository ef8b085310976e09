#pragma once

#include "views/widgets/workbench.h"

namespace kinetake {

/// The commands for pins, stitches and colouring. Add the tools first.
void addClothActions(Workbench& bench);

}  // namespace kinetake
