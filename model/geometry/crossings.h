#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "model/geometry/mesh.h"
#include "model/geometry/proximity.h"

namespace kinetake {

using TrianglePair = std::array<std::uint32_t, 2>;

/// Whether they cross or come within `margin` of each other, rounding included. Either may have no area.
bool trianglesTouch(const TriangleCorners& a, const TriangleCorners& b, double margin = 0);

/// The pairs of triangles that touch or cross and share no vertex: sorted, each with its lower number first.
/// To test several meshes against each other, join them into one. It stops after finding `most`.
std::vector<TrianglePair> findCrossings(std::span<const Vec3> vertices, std::span<const Triangle> triangles,
                                        double margin = 0,
                                        std::size_t most = std::numeric_limits<std::size_t>::max());

}  // namespace kinetake
