#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "model/geometry/mesh.h"

namespace kinetake {

/// How many times a mesh wraps round a point: 1 inside, 0 outside, and in between near holes. Far triangles
/// are summed as dipoles (Barill, Dickson, Schmidt, Levin and Jacobson 2018), which is good to a few per
/// cent.
class WindingNumber {
public:
    explicit WindingNumber(const Mesh& mesh);

    double at(Vec3 point) const;

private:
    using Corners = std::array<Vec3, 3>;

    /// Nodes lie in depth-first order, so a node's first child follows it.
    struct Node {
        Vec3 centre;
        Vec3 areaNormal;
        double farSquared = 0;
        std::uint32_t first = 0, last = 0;  ///< Its triangles.
        std::uint32_t after = 0;            ///< The first node that is not below it.
    };

    void addNode(std::uint32_t first, std::uint32_t last);

    std::vector<Corners> triangles_;
    std::vector<Node> nodes_;
};

}  // namespace kinetake
