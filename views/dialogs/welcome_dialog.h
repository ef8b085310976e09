#pragma once

#include "views/widgets/workbench.h"

namespace kinetake {

/// The gallery of examples, beside New, Open, Import and the recent projects. It opens what is chosen.
void showWelcome(Workbench& bench);

/// Whether a person has asked for it at every start.
bool welcomesAtStart();

}  // namespace kinetake
