#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/geometry/mesh.h"

namespace kinetake {

enum class VertexRole : std::uint8_t {
    Free,
    Pinned,  ///< It may be merged only into another that is not free.
    Kept,
};

/// A surface to coarsen. Its borders, and the edges where its regions or UVs differ, keep their course.
struct FineSurface {
    std::span<const Vec3> points;
    std::span<const Triangle> triangles;
    std::span<const std::uint32_t> regions;  ///< By triangle.
    std::span<const VertexRole> roles;       ///< By vertex, or empty if all are free.
    std::span<const Uv> cornerUvs;           ///< It may be empty.
};

/// A point of a coarse surface.
struct Embedding {
    Triangle corners{};
    Vec3 weights{1, 0, 0};
};

/// Triangles over some of a fine surface's vertices, in the same numbering.
struct CoarseSurface {
    std::vector<Triangle> triangles;
    std::vector<std::uint32_t> sources;  ///< By triangle: a fine one nearby, in the same region.
    std::vector<Uv> cornerUvs;
    std::vector<VertexIndex> survivors;  ///< By fine vertex: itself, or the one that it was merged into.
    std::vector<Embedding> embeddings;   ///< By fine vertex: the nearest point of its own layer.
};

/// Collapses and flips edges until they are about this long, and nearly equal. They stay shorter where the
/// surface is tightly curved.
CoarseSurface coarsened(const FineSurface& fine, double edgeLength);

}  // namespace kinetake
