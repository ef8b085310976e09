#include "model/geometry/connected_components.h"

#include <limits>

#include "model/core/union_find.h"

namespace kinetake {

ConnectedComponents connectedComponents(std::size_t vertexCount, std::span<const Triangle> triangles) {
    UnionFind sets(vertexCount);
    for (const auto& [a, b, c] : triangles) {
        sets.unite(a, b);
        sets.unite(a, c);
    }

    constexpr std::uint32_t unnumbered = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> numberOfRoot(vertexCount, unnumbered);
    ConnectedComponents components;
    components.ofTriangle.reserve(triangles.size());
    for (const Triangle& triangle : triangles) {
        std::uint32_t& number = numberOfRoot[sets.find(triangle[0])];
        if (number == unnumbered) number = components.count++;
        components.ofTriangle.push_back(number);
    }
    return components;
}

}  // namespace kinetake
