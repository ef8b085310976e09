#pragma once

#include "model/solvers/cloth/collision/bodies.h"
#include "model/solvers/cloth/collision/collision_kernels.h"

namespace kinetake::cloth {

/// Of vertices, edges and triangles. Their boxes are empty until they are first refitted.
using FeatureTrees = std::array<FeatureTree, 3>;

/// For each patch of the cloth. `points` are where all vertices start.
std::vector<FeatureTrees> buildPatchTrees(const Assembly& assembly, std::span<const Vec3> points);
FeatureTrees buildColliderTrees(const Body& collider, std::span<const Vec3> points);

}  // namespace kinetake::cloth
