#pragma once

#include <span>
#include <vector>

#include "model/geometry/mesh.h"

namespace kinetake {

/// One side of one triangle.
struct FaceSide {
    Edge ends{};  ///< The lower number first.
    std::uint32_t triangle = 0;
    bool rising = false;  ///< Whether the triangle runs along it from the lower number.
};

/// All three sides of each triangle, in order, so that those of one edge stand together.
std::vector<FaceSide> sortedSides(std::size_t vertexCount, std::span<const Triangle> triangles);

/// For each triangle, whether an earlier one has the same corners, as in a double-sided mesh.
std::vector<bool> repeatedFaces(std::span<const Triangle> triangles);

}  // namespace kinetake
