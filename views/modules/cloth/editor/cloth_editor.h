#pragma once

namespace kinetake {

class Workbench;

/// Dragging, shaping, pinning and stitching, and the report on a mesh's defects.
void installClothEditor(Workbench& bench);

}  // namespace kinetake
