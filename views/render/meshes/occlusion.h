#pragma once

#include "views/render/meshes/mesh_layout.h"

namespace kinetake {

/// Ambient occlusion of a sheet by itself: for each vertex, the fraction of the nearby directions that are
/// open before it and behind it.
std::vector<std::array<float, 2>> opennessOf(const MeshLayout& layout, std::span<const Vec3f> positions);

}  // namespace kinetake
