#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "model/geometry/mesh.h"

namespace kinetake {

/// A mesh arranged for drawing. It is worked out once for each topology.
struct MeshLayout {
    static constexpr std::uint32_t noFace = std::numeric_limits<std::uint32_t>::max();

    /// A vertex, repeated wherever its UVs or, in a solid, its normals part.
    struct Corner {
        VertexIndex vertex = 0;
        Uv uv{};
        Vec3f normal;  ///< At rest; only in a solid.
    };
    struct Batch {
        std::uint32_t material = 0, firstTriangle = 0, triangleCount = 0;
    };
    struct SharedEdge {
        Edge vertices{};
        std::array<std::uint32_t, 2> faces{};  ///< The second is `noFace` on a border.
    };

    /// A solid keeps its creases sharp; fabric is smooth everywhere.
    MeshLayout(const Mesh& mesh, bool solid);

    /// The mesh's triangles, flipped so that neighbours agree which side is the front.
    std::vector<Triangle> faces;
    std::vector<SharedEdge> edges;

    std::vector<Corner> corners;
    std::vector<Triangle> cornerTriangles;  ///< By material.
    std::vector<Batch> batches;
    std::vector<Edge> cornerEdges;
};

/// A vertex's normal, and the surface's mean curvature there, from -1 to 1.
struct VertexShape {
    Vec3f normal;
    float curvature = 0;
};

/// `foldRadius` is the radius of curvature at which a fold counts in full.
std::vector<VertexShape> shapeOf(const MeshLayout& layout, std::span<const Vec3f> positions,
                                 float foldRadius);

/// The normals of a solid that deforms, which stays sharp where it has creases at rest.
class SolidNormals {
public:
    SolidNormals(const MeshLayout& layout, std::span<const Vec3> rest);

    /// One for each corner.
    std::vector<Vec3f> at(const MeshLayout& layout, std::span<const Vec3f> positions) const;

private:
    struct CreaseFace {
        std::uint32_t corner, face;
    };

    std::vector<CreaseFace> creaseFaces_;  ///< The faces on each corner's own side of a crease.
};

}  // namespace kinetake
