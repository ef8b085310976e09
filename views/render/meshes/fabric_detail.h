#pragma once

#include "views/render/core/debug_draw.h"
#include "views/render/meshes/mesh_layout.h"

namespace kinetake {

struct DrawnVertex {
    Vec3f position;
    VertexShape shape;
    Rgba color{255, 255, 255};
    Uv uv{};
    /// The fraction of their surroundings that its front and its back see.
    std::array<float, 2> openness{1, 1};
};

/// What cloth gains in a fine picture: one level of subdivision, rounded hems, and ambient occlusion.
class FabricDetail {
public:
    explicit FabricDetail(const MeshLayout& layout);

    /// Over the layout's corners and the vertices that `refine` adds.
    std::vector<Triangle> triangles;
    std::vector<MeshLayout::Batch> batches;

    /// `vertices` holds the corners. `thickness` is that of a hem, and `clearance` the gap that the solver
    /// keeps, which limits how far the surface may bulge.
    void refine(std::vector<DrawnVertex>& vertices, const MeshLayout& layout,
                std::span<const Vec3f> positions, float thickness, float clearance) const;

private:
    std::vector<Edge> splitEdges_;  ///< Of corners; each has a vertex in its middle.
    /// Corners at the start and the end of each edge on a border, as its face runs, and the vertex between.
    std::vector<Triangle> hems_;
};

}  // namespace kinetake
