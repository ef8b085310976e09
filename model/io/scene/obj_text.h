// OBJ text that keeps a mesh file's own vertex numbers.
#pragma once

#include "model/frame/frame.h"
#include "model/scene/assets.h"

namespace kinetake {

/// Everything but its material library.
std::string objTextOf(const MeshFile& file);

/// Writes the object's mesh file again, with its vertices where `shape` has them, in the file's units and
/// axes. An OBJ keeps its polygons, groups, UVs and materials. Its normals no longer fit, and are left out.
Status writeReshapedObj(const Object& object, const MeshGeometry& shape, double time, Assets& assets,
                        const std::string& path);

}  // namespace kinetake
