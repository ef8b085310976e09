#pragma once

#include <span>
#include <vector>

#include "model/geometry/mesh.h"

namespace kinetake {

/// For each vertex, the one that stands for it: itself, or else the nearest earlier representative no further
/// than `distance` away. So no vertex moves further than that, and 0 joins only equal positions.
std::vector<VertexIndex> weldRepresentatives(std::span<const Vec3> vertices, double distance);

/// The mesh's triangles, with each vertex replaced by its representative.
std::vector<Triangle> weldedTriangles(const Mesh& mesh, double distance);

}  // namespace kinetake
