#include "model/geometry/connected_components.h"

#include <limits>
#include <numeric>

namespace kinetake {

ConnectedComponents connectedComponents(std::size_t vertexCount, std::span<const Triangle> triangles) {
    std::vector<VertexIndex> parent(vertexCount);
    std::iota(parent.begin(), parent.end(), 0);
    const auto root = [&](VertexIndex vertex) {
        while (parent[vertex] != vertex) vertex = parent[vertex] = parent[parent[vertex]];
        return vertex;
    };
    for (const Triangle& triangle : triangles) {
        for (const VertexIndex other : {triangle[1], triangle[2]}) {
            const VertexIndex a = root(triangle[0]), b = root(other);
            parent[std::max(a, b)] = std::min(a, b);
        }
    }

    constexpr std::uint32_t unnumbered = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> numberOfRoot(vertexCount, unnumbered);
    ConnectedComponents pieces;
    pieces.ofTriangle.reserve(triangles.size());
    for (const Triangle& triangle : triangles) {
        std::uint32_t& number = numberOfRoot[root(triangle[0])];
        if (number == unnumbered) number = pieces.count++;
        pieces.ofTriangle.push_back(number);
    }
    return pieces;
}

}  // namespace kinetake
