#include "model/solvers/cloth/collision/pair_finder.h"

#include <numeric>
#include <utility>

namespace kinetake::cloth {
namespace {

constexpr std::size_t groupsPerChunk = 64;
/// Far beyond any pile of cloth; it bounds memory when a mesh is crushed into a point.
constexpr std::size_t mostPairsPerChunk = 1 << 20;

// A cloth vertex's tube, in its cloth's edges: wide tubes find many pairs, and narrow ones are often left.
constexpr float narrowestTube = 0.04F, widestTube = 0.4F;
/// A tube's radius over how far its vertex strayed before.
constexpr float tubeGrowth = 1.7F;
/// A collider's tube over its travel: enough for a turn of 0.2 rad in a window.
constexpr float colliderTubeShare = 0.1F;

/// A pair of one cloth that starts closer than its thickness, as neighbours in a fine mesh do, keeps
/// this share of its distance, so that the cloth can still bend.
constexpr float keptShareWithinCloth = 2.0F / 3;

/// Cuts at a power of eight, so that each box of the tree holds one compact cluster.
std::size_t cutForTree(std::size_t count) {
    std::size_t unit = batchSize;
    while (unit * batchSize < count) unit *= batchSize;
    return (count + unit - 1) / unit / 2 * unit;
}

template <std::size_t Arity>
FeatureTree buildTree(const std::vector<std::array<VertexIndex, Arity>>& features,
                      std::span<const Vec3> points) {
    std::vector<Vec3> centres(features.size());
    for (std::size_t f = 0; f < features.size(); ++f) {
        for (const VertexIndex vertex : features[f]) centres[f] += points[vertex];
    }
    std::vector<std::uint32_t> order(features.size());
    std::iota(order.begin(), order.end(), 0);
    sortSpatially(order, centres, &cutForTree);

    FeatureTree tree{Arity, features.size()};
    tree.groups.resize((features.size() + batchSize - 1) / batchSize);
    for (std::size_t slot = 0; slot < tree.groups.size() * batchSize; ++slot) {
        const auto& feature = features[order[std::min(slot, order.size() - 1)]];
        for (std::size_t k = 0; k < Arity; ++k)
            tree.groups[slot / batchSize][k][slot % batchSize] = feature[k];
    }
    BoxBatch empty{};
    for (std::size_t side = 0; side < 6; ++side) {
        empty.low[side].fill(std::numeric_limits<float>::max());
        empty.high[side].fill(-std::numeric_limits<float>::max());
    }
    for (std::size_t batches = tree.groups.size();
         tree.levels.size() < 2 || tree.levels.back().boxes.size() > 1;
         batches = std::max<std::size_t>((batches + batchSize - 1) / batchSize, 1)) {
        tree.levels.push_back({std::vector(batches, empty), std::vector<std::uint8_t>(batches)});
    }
    return tree;
}

std::array<FeatureTree, 3> buildTrees(const std::vector<Triangle>& triangles, const std::vector<Edge>& edges,
                                      std::span<const Vec3> points) {
    std::vector<bool> used(points.size());
    std::vector<std::array<VertexIndex, 1>> vertices;
    for (const Edge& edge : edges) {
        for (const VertexIndex vertex : edge) {
            if (!used[vertex]) vertices.push_back({vertex});
            used[vertex] = true;
        }
    }
    return {buildTree(vertices, points), buildTree(edges, points), buildTree(triangles, points)};
}

void padToBatches(PairList& list) {
    const std::size_t padded = (list.count + batchSize - 1) / batchSize * batchSize;
    list.vertices.resize(4 * padded);
    list.axes.resize(padded);
}

}  // namespace

PairFinder::PairFinder(const Assembly& assembly, const Bodies& bodies)
    : assembly_(assembly),
      bodies_(bodies),
      tubes_{bodies.starts(), bodies.starts(), std::vector<std::uint8_t>(bodies.starts().size(), 1)} {
    std::vector<Vec3> points;
    for (const Float4& start : bodies.starts()) points.push_back(start.xyz.as<double>());
    std::vector<Edge> edges(assembly.edges.size());
    std::ranges::transform(assembly.edges, edges.begin(), &Link::ends);
    surfaces_.push_back({nullptr, buildTrees(assembly.triangles, edges, points)});
    for (const Body& body : bodies.all()) {
        thickest_ = std::max(thickest_, body.thickness);
        if (body.triangles.empty()) continue;
        surfaces_.push_back({&body, buildTrees(body.triangles, distinctEdges(body.triangles), points), true});
    }
    clothMeetsCloth_ = assembly.cloths.size() > 1 || assembly.cloths[0].selfCollision;

    for (std::size_t tree = 0; tree < 3; ++tree) {
        const std::size_t groups = surfaces_[0].trees[tree].groups.size();
        const PairList empty{tree == 1 ? PairKind::EdgeEdge : PairKind::VertexTriangle};
        for (std::size_t begin = 0; begin < groups; begin += groupsPerChunk) {
            chunks_.push_back({tree, begin, std::min(groups, begin + groupsPerChunk), empty, empty});
        }
    }
    constexpr float fallInFirstWindow = 1.4e-3F;
    strayed_.assign(assembly.vertices.size(), fallInFirstWindow);
}

void PairFinder::setTube(VertexIndex vertex, Vec3f from, Vec3f to, float radius) {
    tubes_.from[vertex] = {from, radius};
    tubes_.to[vertex] = {to, radius};
    tubes_.renewed[vertex] = 1;
}

void PairFinder::beginWindow(Team& team, const Motion& motion, int steps) {
    steps_ = static_cast<float>(steps);
    assembly_.patches.forPatches(team, [&](Region patch) {
        const auto [begin, end] = assembly_.patches.verticesOf(patch);
        for (VertexIndex v = begin; v < end; ++v) {
            const auto edge = static_cast<float>(assembly_.cloths[bodies_.indexOf(v)].medianEdge);
            const float radius = std::min(widestTube * edge, narrowestTube * edge + tubeGrowth * strayed_[v]);
            setTube(v, motion.base[v].xyz, motion.base[v].xyz + motion.travel[v].xyz * steps_, radius);
            strayed_[v] *= 0.5F;
        }
    });
    surfaces_[0].renewed = true;
    for (Surface& surface : std::span(surfaces_).subspan(1)) {
        surface.travels = surface.collider->moving;
        for (const VertexIndex v : surface.collider->keyedVertices) {
            const Vec3f from = motion.base[v].xyz, travel = motion.travel[v].xyz * steps_;
            const float radius = colliderTubeShare * length(travel);
            if (tubes_.from[v].xyz == from && tubes_.to[v].xyz == from + travel && tubes_.from[v].w == radius)
                continue;
            setTube(v, from, from + travel, radius);
            surface.renewed = true;
        }
    }
    windowBegins_ = true;
    search(team, motion, 0);
    windowBegins_ = false;
}

/// Gives a vertex that ends the step outside its tube a wider one along the step, and says so.
bool PairFinder::keepInTube(VertexIndex vertex, const Motion& motion, int step) {
    const Float4 from = tubes_.from[vertex];
    const Vec3f planned = (tubes_.to[vertex].xyz - from.xyz) * (static_cast<float>(step + 1) / steps_);
    const float astray = length((motion.end[vertex].xyz - from.xyz) - planned);
    if (vertex < strayed_.size()) strayed_[vertex] = std::max(strayed_[vertex], astray);
    if (astray <= from.w) return false;
    const Vec3f base = motion.base[vertex].xyz, travel = motion.end[vertex].xyz - base;
    const auto before = static_cast<float>(step);
    const float widest = vertex < strayed_.size()
                             ? widestTube * static_cast<float>(assembly_.clothOf(vertex).medianEdge)
                             : from.w;
    setTube(vertex, base - travel * before, base + travel * (steps_ - before),
            std::max(std::min(tubeGrowth * astray, widest), colliderTubeShare * length(travel)));
    return true;
}

void PairFinder::follow(Team& team, const Motion& motion, int step) {
    std::atomic<bool> clothLeft = false;
    assembly_.patches.forPatches(team, [&](Region patch) {
        const auto [begin, end] = assembly_.patches.verticesOf(patch);
        bool left = false;
        for (VertexIndex v = begin; v < end; ++v) left |= keepInTube(v, motion, step);
        if (left) clothLeft = true;
    });
    surfaces_[0].renewed = clothLeft;
    for (Surface& surface : std::span(surfaces_).subspan(1)) {
        surface.travels |= surface.collider->moving;
        if (!surface.travels) continue;
        for (const VertexIndex v : surface.collider->keyedVertices)
            surface.renewed |= keepInTube(v, motion, step);
    }
    if (std::ranges::any_of(surfaces_, &Surface::renewed)) search(team, motion, step);
}

void PairFinder::refit(Team& team) {
    for (Surface& surface : surfaces_) {
        for (FeatureTree& tree : surface.trees) tree.anyRenewed = surface.renewed;
        if (!std::exchange(surface.renewed, false)) continue;
        // The edges are half of the work, so the two tasks at either end of the list balance.
        constexpr std::array<std::size_t, 3> order{0, 2, 1};
        team.run(order.size(), [&](std::size_t task) {
            FeatureTree& tree = surface.trees[order[task]];
            kernels_.refitGroups(tree, 0, tree.groups.size(), tubes_, contactReach * thickest_ / 2);
            kernels_.refitLevels(tree);
        });
    }
}

void PairFinder::search(Team& team, const Motion& motion, int step) {
    overwhelmed_ = overwhelmed_ && !windowBegins_;
    refit(team);
    team.run(chunks_.size(), [&](std::size_t chunk) { search(chunks_[chunk], motion, step); });
    std::ranges::fill(tubes_.renewed, 0);
}

void PairFinder::search(Chunk& chunk, const Motion& motion, int step) {
    PairList &pairs = chunk.pairs, &candidates = chunk.candidates;
    if (windowBegins_) pairs.count = 0;
    dropRenewedPairs(pairs);

    const FeatureTree& from = surfaces_[0].trees[chunk.tree];
    candidates.vertices.clear();
    for (const Surface& surface : surfaces_) {
        const FeatureTree& among = surface.trees[2 - chunk.tree];
        // The cloth's triangles meet its vertices from the vertices' side.
        if (!surface.collider && (!clothMeetsCloth_ || from.arity == 3)) continue;
        if (!from.anyRenewed && !among.anyRenewed) continue;
        for (std::size_t group = chunk.begin;
             group < chunk.end && candidates.vertices.size() < 4 * mostPairsPerChunk; ++group) {
            kernels_.findPairs(from, group, group + 1, among, candidates.vertices);
        }
    }
    candidates.count = candidates.vertices.size() / 4;
    if (candidates.count + pairs.count >= mostPairsPerChunk) overwhelmed_ = true;
    candidates.vertices.resize(4 * (candidates.count + batchSize));

    chunk.approaches.clear();
    kernels_.findApproaches(candidates, tubes_, static_cast<float>(step) / steps_, contactReach * thickest_,
                            bodies_.starts().data(), chunk.approaches);
    const std::size_t firstNew = pairs.count;
    pairs.count += chunk.approaches.size();
    padToBatches(pairs);
    pairs.count = firstNew;
    for (const Approach& approach : chunk.approaches) {
        const float gap = gapOf(candidates[approach.pair], approach.startDistance, motion);
        if (gap == 0 || approach.clearance >= contactReach * gap) continue;
        std::ranges::copy(candidates[approach.pair], &pairs.vertices[4 * pairs.count]);
        pairs.axes[pairs.count++] = {{}, gap};
    }
    padToBatches(pairs);
    if (windowBegins_ || pairs.count == firstNew) return;
    chunk.unusedTouches.clear();
    kernels_.findTouches(pairs, firstNew, motion, chunk.unusedTouches);
}

void PairFinder::dropRenewedPairs(PairList& pairs) const {
    const std::uint8_t* renewed = tubes_.renewed.data();
    for (std::size_t pair = pairs.count; pair-- > 0;) {
        const auto v = pairs[pair];
        if ((renewed[v[0]] | renewed[v[1]] | renewed[v[2]] | renewed[v[3]]) == 0) continue;
        if (pair == --pairs.count) continue;
        std::ranges::copy(pairs[pairs.count], &pairs.vertices[4 * pair]);
        pairs.axes[pair] = pairs.axes[pairs.count];
    }
}

/// 0 for a pair that is not to collide.
float PairFinder::gapOf(std::span<const VertexIndex, 4> pair, float startDistance,
                        const Motion& motion) const {
    const Body &first = bodies_.of(pair[0]), &second = bodies_.of(pair[3]);
    const bool withinCloth = &first == &second;
    if (startDistance < touchingDistance || (withinCloth && !first.selfCollision)) return 0;
    if (std::ranges::all_of(pair, [&](VertexIndex v) { return motion.inverseMass(v) == 0; })) return 0;
    return std::min(std::max(first.thickness, second.thickness),
                    startDistance * (withinCloth ? keptShareWithinCloth : 1));
}

}  // namespace kinetake::cloth
