#pragma once

#include "model/playback/problem_list_model.h"
#include "views/widgets/workbench.h"

namespace kinetake {

/// Asks where the file is now, and points the scene there. Other missing files beside it are found too.
/// Pass a copy of the model's row, which goes when the file is found.
void locateMissingFile(Workbench& bench, const Problem& problem);

}  // namespace kinetake
