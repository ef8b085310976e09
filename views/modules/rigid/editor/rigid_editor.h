#pragma once

namespace kinetake {

class Workbench;

/// Joining bodies with the mouse.
void installRigidEditor(Workbench& bench);

}  // namespace kinetake
