#pragma once

#include <vector>

#include "model/geometry/mesh.h"
#include "model/pattern/pattern.h"

namespace kinetake {

/// The same key for both directions of an edge.
inline Edge sortedEdge(Edge edge) {
    return {std::min(edge[0], edge[1]), std::max(edge[0], edge[1])};
}

/// A pattern's panels as flat triangles, with a vertex at each end of every stitch.
struct PatternMesh {
    struct Piece {
        VertexIndex firstVertex = 0, endVertex = 0;
        VertexIndex outlineCount = 0;  ///< Its first vertices, which go round the outline.
        std::size_t firstTriangle = 0, endTriangle = 0;
        std::vector<Indices> edges;  ///< The vertices along each edge, with both corners.
    };
    /// An edge of the mesh that is bent at rest.
    struct Fold {
        Edge edge;
        double angle;  ///< In degrees, as for a FoldLine.
    };

    std::vector<Vec3> points;         ///< Each in its panel's coordinates.
    std::vector<Triangle> triangles;  ///< Anticlockwise from the right side.
    std::vector<Piece> pieces;        ///< By panel.
    /// By seam, in order along it: a vertex of its first side, and one of its second. At a dart's point
    /// they are the same.
    std::vector<std::vector<Edge>> stitches;
    std::vector<Fold> folds;

    std::span<const Vec3> pointsOf(const Piece& piece) const {
        return std::span(points).subspan(piece.firstVertex, piece.endVertex - piece.firstVertex);
    }
    std::span<const Triangle> trianglesOf(const Piece& piece) const {
        return std::span(triangles).subspan(piece.firstTriangle, piece.endTriangle - piece.firstTriangle);
    }
};

/// Checks the pattern, and fills it with triangles whose sides are about `edgeLength`.
Result<PatternMesh> meshPattern(const Pattern& pattern, double edgeLength);

/// About how many vertices that would give.
double estimateVertices(const Pattern& pattern, double edgeLength);

}  // namespace kinetake
