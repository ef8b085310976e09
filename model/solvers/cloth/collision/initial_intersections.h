#pragma once

#include <map>
#include <vector>

#include "model/solvers/cloth/collision/bodies.h"

namespace kinetake::cloth {

/// Pairs that start closer than this (m) count as touching, and pass through each other.
inline constexpr float touchingDistance = 1e-5F;

/// Where cloth starts touching or crossing something. CCD needs a separated start, so these are exempt.
class InitialIntersections {
public:
    InitialIntersections(const Assembly& assembly, const Bodies& bodies);

    bool empty() const { return countByBodies_.empty(); }
    /// Whether it is a corner of a triangle that starts touching or crossing another.
    bool involves(VertexIndex vertex) const { return intersecting_[vertex] != 0; }
    void warn(std::vector<Warning>& warnings) const;

private:
    const Assembly& assembly_;
    const Bodies& bodies_;
    std::vector<std::uint8_t> intersecting_;
    std::map<std::array<std::uint32_t, 2>, std::size_t> countByBodies_;  ///< Pairs of triangles, by bodies.
};

}  // namespace kinetake::cloth
