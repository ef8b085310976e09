#pragma once

#include <span>
#include <vector>

#include "model/solvers/cloth/soft_radius.h"

namespace kinetake::cloth {

/// A cloth's connections, for tools that move its vertices. Vertices in one place count as one, so that no
/// seam opens.
class ShapingMesh {
public:
    ShapingMesh(std::vector<Vec3> positions, std::span<const Triangle> triangles);

    const std::vector<Vec3>& positions() const { return positions_; }
    std::vector<WeightedVertex> softSelection(std::span<const VertexIndex> seeds, double radius) const;
    /// One pass of Laplacian smoothing, across the surface only, so that a flat part and its texture stay as
    /// they are. A boundary is smoothed as a curve, and keeps its corners.
    void smooth(std::span<const WeightedVertex> selection, std::vector<Vec3>& points) const;
    /// Changes `rest` as `positions` has changed into `edited`, where the two may be turned or draped
    /// differently (deformation transfer; Sumner and Popović 2004). Vertices that were not edited stay.
    void transferEdit(std::span<const Vec3> edited, std::vector<Vec3>& rest) const;

private:
    Vec3 smoothingStep(VertexIndex vertex, std::span<const Vec3> points) const;

    std::vector<Vec3> positions_;
    std::vector<VertexIndex> representatives_;
    std::vector<Triangle> triangles_;  ///< Of representatives.
    /// By representative: the vertices that it stands for, and its triangles.
    std::vector<std::vector<std::uint32_t>> members_, trianglesAt_;
};

}  // namespace kinetake::cloth
