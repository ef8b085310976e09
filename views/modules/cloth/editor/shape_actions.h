#pragma once

namespace kinetake {

class Workbench;

/// The commands for a cloth's starting and rest shapes, and the options of the tools that change them. Add
/// the tools first.
void addShapeActions(Workbench& bench);

}  // namespace kinetake
