#pragma once

#include <functional>
#include <queue>
#include <span>
#include <unordered_set>
#include <vector>

#include "model/geometry/mesh.h"

namespace kinetake::cloth {

struct WeightedVertex {
    VertexIndex vertex = 0;
    double weight = 1;
};

/// The seeds with a weight of 1, and then their surroundings, nearest first, falling smoothly to 0 at
/// `radius`. Distances go along the edges, which leaves other layers and folds alone. `forEachEdge(vertex,
/// visit)` calls `visit(neighbour, length)`.
template <class ForEachEdge>
std::vector<WeightedVertex> withinSoftRadius(std::span<const VertexIndex> seeds, double radius,
                                             const ForEachEdge& forEachEdge) {
    using Reached = std::pair<double, VertexIndex>;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> frontier;
    for (const VertexIndex vertex : seeds) frontier.emplace(0, vertex);
    std::unordered_set<VertexIndex> settled;
    std::vector<WeightedVertex> found;
    while (!frontier.empty()) {
        const double distance = frontier.top().first;
        const VertexIndex vertex = frontier.top().second;
        frontier.pop();
        if (!settled.insert(vertex).second) continue;
        const double nearness = distance > 0 ? 1 - distance / radius : 1;
        found.push_back({vertex, nearness * nearness * (3 - 2 * nearness)});
        forEachEdge(vertex, [&](VertexIndex neighbour, double edgeLength) {
            if (distance + edgeLength < radius) frontier.emplace(distance + edgeLength, neighbour);
        });
    }
    return found;
}

}  // namespace kinetake::cloth
