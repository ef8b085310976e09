#pragma once

#include "views/widgets/workbench.h"

namespace kinetake {

/// Imports a table of bodies from the File menu, or when one is dropped on the window.
void addBodyImport(Workbench& bench);

}  // namespace kinetake
