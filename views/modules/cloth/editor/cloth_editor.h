#pragma once

namespace kinetake {

class Workbench;

/// Dragging, pinning and stitching, and the report on a mesh's defects.
void installClothEditor(Workbench& bench);

}  // namespace kinetake
