#include "model/solvers/cloth/collision/feature_bvh.h"

#include <numeric>

namespace kinetake::cloth {
namespace {

template <std::size_t Arity>
FeatureBvh buildBvh(const std::vector<std::array<VertexIndex, Arity>>& features,
                    std::span<const Vec3> points) {
    std::vector<Vec3> centres(features.size());
    for (std::size_t f = 0; f < features.size(); ++f) {
        for (const VertexIndex vertex : features[f]) centres[f] += points[vertex];
    }
    std::vector<std::uint32_t> order(features.size());
    std::iota(order.begin(), order.end(), 0);
    sortSpatially(order, centres, &cutForBvh);

    FeatureBvh bvh{Arity, features.size()};
    bvh.groups.resize((features.size() + batchSize - 1) / batchSize);
    for (std::size_t slot = 0; slot < bvh.groups.size() * batchSize; ++slot) {
        const auto& feature = features[order[std::min(slot, order.size() - 1)]];
        for (std::size_t k = 0; k < Arity; ++k)
            bvh.groups[slot / batchSize][k][slot % batchSize] = feature[k];
    }
    AabbBatch empty{};
    for (std::size_t side = 0; side < 6; ++side) {
        empty.low[side].fill(std::numeric_limits<float>::max());
        empty.high[side].fill(-std::numeric_limits<float>::max());
    }
    for (std::size_t batches = bvh.groups.size();
         bvh.levels.size() <= FeatureBvh::chunkLevel || bvh.levels.back().boxes.size() > 1;
         batches = std::max<std::size_t>((batches + batchSize - 1) / batchSize, 1)) {
        bvh.levels.push_back({std::vector(batches, empty), std::vector<std::uint8_t>(batches)});
    }
    return bvh;
}

struct Features {
    std::vector<std::array<VertexIndex, 1>> vertices;
    std::vector<Edge> edges;
    std::vector<Triangle> triangles;

    FeatureBvhs bvhs(std::span<const Vec3> points) const {
        return {buildBvh(vertices, points), buildBvh(edges, points), buildBvh(triangles, points)};
    }
};

}  // namespace

std::size_t cutForBvh(std::size_t count) {
    std::size_t unit = batchSize;
    while (unit * batchSize < count) unit *= batchSize;
    return (count + unit - 1) / unit / 2 * unit;
}

// A feature goes with the partition of its first vertex.
std::vector<FeatureBvhs> buildPartitionBvhs(const Assembly& assembly, std::span<const Vec3> points) {
    std::vector<Features> features(assembly.partitions.partitionCount());
    const auto with = [&](VertexIndex vertex) -> Features& {
        return features[assembly.partitions.regionOf(vertex) - features.size()];
    };
    for (VertexIndex v = 0; v < assembly.vertices.size(); ++v) {
        if (!assembly.edgesAt(v).empty()) with(v).vertices.push_back({v});
    }
    for (const Link& edge : assembly.edges) with(edge.ends[0]).edges.push_back(edge.ends);
    for (const Triangle& triangle : assembly.triangles)
        with(std::ranges::min(triangle)).triangles.push_back(triangle);
    std::vector<FeatureBvhs> bvhs(features.size());
    for (std::size_t partition = 0; partition < bvhs.size(); ++partition)
        bvhs[partition] = features[partition].bvhs(points);
    return bvhs;
}

FeatureBvhs buildColliderBvhs(const Body& collider, std::span<const Vec3> points) {
    Features features{{}, distinctEdges(collider.triangles), collider.triangles};
    std::vector<bool> used(points.size());
    for (const Edge& edge : features.edges) {
        for (const VertexIndex vertex : edge) {
            if (!used[vertex]) features.vertices.push_back({vertex});
            used[vertex] = true;
        }
    }
    return features.bvhs(points);
}

}  // namespace kinetake::cloth
