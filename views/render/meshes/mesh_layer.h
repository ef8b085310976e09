#pragma once

#include "views/render/core/render_module.h"

namespace kinetake {

/// Meshes, with their shadows, outlines, ghosts and legends.
std::unique_ptr<RenderLayer> makeMeshLayer(RenderModules modules);

/// A rigid mesh that is level and has no thickness. It takes shadows and casts none.
bool isFloor(const ObjectFrame& part, const Aabb& bounds);

}  // namespace kinetake
