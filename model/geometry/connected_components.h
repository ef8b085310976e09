#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "model/geometry/mesh.h"

namespace kinetake {

/// Sets of triangles joined through shared vertices, numbered in the order of their first triangles.
struct ConnectedComponents {
    std::uint32_t count = 0;
    std::vector<std::uint32_t> ofTriangle;
};

ConnectedComponents connectedComponents(std::size_t vertexCount, std::span<const Triangle> triangles);

}  // namespace kinetake
