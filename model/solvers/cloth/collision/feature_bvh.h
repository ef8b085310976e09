#pragma once

#include "model/solvers/cloth/collision/bodies.h"
#include "model/solvers/cloth/collision/collision_kernels.h"

namespace kinetake::cloth {

/// Of vertices, edges and triangles. Their boxes are empty until they are first refitted.
using FeatureBvhs = std::array<FeatureBvh, 3>;

/// For each partition of the cloth. `points` are where all vertices start.
std::vector<FeatureBvhs> buildPartitionBvhs(const Assembly& assembly, std::span<const Vec3> points);
FeatureBvhs buildColliderBvhs(const Body& collider, std::span<const Vec3> points);

}  // namespace kinetake::cloth
