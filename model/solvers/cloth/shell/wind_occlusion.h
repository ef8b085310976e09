#pragma once

#include <cstdint>
#include <vector>

#include "model/core/eigen.h"
#include "model/solvers/cloth/assembly.h"

namespace kinetake::cloth {

/// Which vertices lie close behind other cloth, as seen from upwind.
class WindOcclusion {
public:
    explicit WindOcclusion(const Assembly& assembly) : assembly_(assembly) {}

    void update(const Motion& motion, Vec3 wind);
    /// The fraction of the wind's speed that reaches it: low just behind another layer, 1 in the open.
    float exposureOf(VertexIndex vertex) const;

private:
    /// A triangle that faces the wind.
    struct Occluder {
        Vec3f corner;
        Eigen::Matrix<float, 2, 2, Eigen::DontAlign> toBarycentric;  ///< From an offset from `corner`.
        float depthA, depthB;
        float opacity;
        std::uint32_t triangle;
    };

    void addOccluder(std::uint32_t triangle);
    void binOccluders();

    const Assembly& assembly_;
    std::vector<Vec3f> projected_;  ///< Vertices: x and y in cells across the wind, z in metres along it.
    float cellSize_ = 1;
    std::size_t columns_ = 0;
    std::vector<Occluder> occluders_;
    std::vector<std::uint32_t> cellStarts_, occludersByCell_;
};

}  // namespace kinetake::cloth
