#pragma once

#include "model/solvers/cloth/collision/bodies.h"
#include "model/solvers/cloth/collision/collision_kernels.h"

namespace kinetake::cloth {

/// Of vertices, edges and triangles. Their boxes are empty until they are first refitted.
using FeatureBvhs = std::array<FeatureBvh, 3>;

/// For `sortSpatially`: cuts at a power of eight, so that each box of a BVH holds one compact cluster.
std::size_t cutForBvh(std::size_t count);

/// For each partition of the cloth. `points` are where all vertices start.
std::vector<FeatureBvhs> buildPartitionBvhs(const Assembly& assembly, std::span<const Vec3> points);
FeatureBvhs buildColliderBvhs(const Body& collider, std::span<const Vec3> points);

}  // namespace kinetake::cloth
