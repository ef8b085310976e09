#pragma once

#include <span>
#include <vector>

#include "model/geometry/coarsening.h"
#include "model/solvers/cloth/motion.h"

namespace kinetake::cloth {

/// Carries a mesh on the coarser proxy that is simulated for it, by Phong deformation (James 2020): each
/// vertex follows its triangle, and half of what the deformation gradients at that triangle's corners add. So
/// the mesh is smooth across the proxy's edges, and keeps its detail.
class ProxyBinding {
public:
    ProxyBinding(const CoarseSurface& proxy, std::span<const Vec3> rest);

    /// Every vertex of the mesh. `vertexOf` gives the place in `positions` of each vertex of the proxy.
    std::vector<Vec3f> carry(std::span<const Float4> positions, std::span<const VertexIndex> vertexOf) const;

private:
    /// Corners are places in `survivors_`.
    struct Facet {
        Triangle corners;
        /// The rows of the inverse of its two edges and its normal at rest.
        std::array<Vec3f, 3> dual;
        std::array<float, 3> shares;  ///< In its corners' mean gradients.
    };
    struct Rider {
        Triangle corners;
        Vec3f weights;
        std::array<Vec3f, 3> offsets;  ///< What each corner's gradient acts on.
    };

    std::vector<VertexIndex> survivors_;
    std::vector<Facet> facets_;
    std::vector<Rider> riders_;
};

}  // namespace kinetake::cloth
