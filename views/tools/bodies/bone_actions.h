#pragma once

namespace kinetake {

class Workbench;

/// The commands that set a body's `ignored_bones`, in the Object menu and in the viewport's.
void addBoneActions(Workbench& bench);

}  // namespace kinetake
