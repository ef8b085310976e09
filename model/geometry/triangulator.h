#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "model/geometry/mesh.h"

namespace kinetake {

/// Cuts polygons into triangles by clipping ears, reusing its memory from one to the next.
class Triangulator {
public:
    /// Two triangles fewer than corners, as places in `corners`, wound as the polygon is. They cover a simple
    /// polygon exactly, and none is flat unless it must be. The result lasts until the next call.
    std::span<const Triangle> cut(std::span<const Vec3> corners);

    /// How many corners it has tested against ears so far, which bounds its cost.
    std::size_t work() const { return work_; }

private:
    double turn(VertexIndex a, VertexIndex b, VertexIndex c) const;
    bool isEar(VertexIndex tip);

    std::span<const Vec3> corners_;
    Vec3 normal_;
    std::vector<VertexIndex> before_, after_, dents_;
    std::vector<bool> clipped_;
    std::vector<Triangle> triangles_;
    std::size_t work_ = 0;
};

}  // namespace kinetake
