#include "model/solvers/cloth/collision/pair_finder.h"

#include <bit>
#include <numeric>
#include <utility>

namespace kinetake::cloth {
namespace {

constexpr std::size_t groupsPerChunk = 64;
constexpr int longestWindow = 8;
/// Far beyond any pile of cloth; it bounds memory when a mesh is crushed into a point.
constexpr std::size_t mostPairsPerChunk = 1 << 20;

// A cloth vertex's tube, in its cloth's edges: wide tubes find many pairs, and narrow ones are often left.
constexpr float narrowestTube = 0.025F, widestTube = 0.4F;
/// A tube's radius over how far its vertex strayed before.
constexpr float tubeGrowth = 1.7F;
/// A collider's tube over its travel: enough for a turn of 0.2 rad in a window.
constexpr float colliderTubeShare = 0.1F;

/// A pair of one cloth that starts closer than its thickness, as neighbours in a fine mesh do, keeps
/// this share of its distance, so that the cloth can still bend.
constexpr float keptShareWithinCloth = 2.0F / 3;

/// In edges: further apart than this, two sides lie in different tangles.
constexpr float tangleReach = 3;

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
         tree.levels.size() < 3 || tree.levels.back().boxes.size() > 1;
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

void reserveBatches(PairList& list, std::size_t pairs) {
    const std::size_t padded = (pairs + batchSize - 1) / batchSize * batchSize;
    if (padded <= list.axes.size()) return;
    list.vertices.resize(4 * padded);
    list.axes.resize(padded);
    list.rooms.resize(padded);
    list.endRooms.resize(padded);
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
            chunks_.push_back({tree, begin, std::min(groups, begin + groupsPerChunk), empty});
        }
    }
    constexpr float fallInFirstWindow = 1.4e-3F;
    strayed_.assign(assembly.vertices.size(), fallInFirstWindow);
    for (const ClothVertex& vertex : assembly.vertices)
        edgeAt_.push_back(static_cast<float>(assembly.cloths[vertex.cloth].medianEdge));
    blockShift_ = static_cast<int>(std::bit_width(assembly.vertices.size() / 64));
}

void PairFinder::restore(ByteReader& in) {
    in.readSameSize(strayed_);
    steps_ = 0;
}

void PairFinder::setTube(VertexIndex vertex, Vec3f from, Vec3f to, float radius) {
    tubes_.from[vertex] = {from, radius};
    tubes_.to[vertex] = {to, radius};
    tubes_.renewed[vertex] = 1;
}

/// Agitated cloth needs wide tubes, which find pairs by the square of their width; shorter windows cost less.
int PairFinder::chooseWindow() const {
    float total = 0, count = 0;
    for (std::size_t v = 0; v < strayed_.size(); v += batchSize, ++count) total += strayed_[v] / edgeAt_[v];
    constexpr float calm = 0.045F, lively = 0.2F;
    return total < calm * count     ? longestWindow
           : total < lively * count ? longestWindow / 2
                                    : longestWindow / 4;
}

void PairFinder::beginStep(Team& team, const Motion& motion, int stepsLeft) {
    if (++step_ < steps_) {
        for (Chunk& chunk : chunks_) chunk.pairs.rooms.swap(chunk.pairs.endRooms);
        return;
    }
    step_ = 0;
    steps_ = std::min(chooseWindow(), stepsLeft);
    // Jitter strays in proportion to the time, and acceleration to its square.
    const float share = static_cast<float>(steps_) / longestWindow;
    windowShare_ = share * std::sqrt(share);
    beginWindow(team, motion);
}

void PairFinder::beginWindow(Team& team, const Motion& motion) {
    const auto steps = static_cast<float>(steps_);
    assembly_.patches.forPatches(team, [&](Region patch) {
        const auto [begin, end] = assembly_.patches.verticesOf(patch);
        for (VertexIndex v = begin; v < end; ++v) {
            const float radius =
                std::min(widestTube * edgeAt_[v],
                         narrowestTube * edgeAt_[v] + tubeGrowth * windowShare_ * strayed_[v]);
            setTube(v, motion.base[v].xyz, motion.base[v].xyz + motion.travel[v].xyz * steps, radius);
            strayed_[v] *= 0.5F;
        }
    });
    surfaces_[0].renewed = true;
    for (Surface& surface : std::span(surfaces_).subspan(1)) {
        surface.travels = surface.collider->moving;
        for (const VertexIndex v : surface.collider->keyedVertices) {
            const Vec3f from = motion.base[v].xyz, travel = motion.travel[v].xyz * steps;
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

/// Returns whether the vertex ends the step outside its tube, and so needed another.
inline bool PairFinder::keepInTube(VertexIndex vertex, const Motion& motion) {
    const Float4& from = tubes_.from[vertex];
    const Vec3f planned =
        (tubes_.to[vertex].xyz - from.xyz) * (static_cast<float>(step_ + 1) / static_cast<float>(steps_));
    const float astray = length((motion.end[vertex].xyz - from.xyz) - planned);
    if (vertex < strayed_.size()) strayed_[vertex] = std::max(strayed_[vertex], astray / windowShare_);
    if (astray <= from.w) return false;
    redirectTube(vertex, motion, astray);
    return true;
}

void PairFinder::redirectTube(VertexIndex vertex, const Motion& motion, float astray) {
    const Vec3f base = motion.base[vertex].xyz, travel = motion.end[vertex].xyz - base;
    const float widest = vertex < edgeAt_.size() ? widestTube * edgeAt_[vertex] : tubes_.from[vertex].w;
    setTube(vertex, base - travel * static_cast<float>(step_),
            base + travel * static_cast<float>(steps_ - step_),
            std::max(std::min(tubeGrowth * astray, widest), colliderTubeShare * length(travel)));
}

std::uint64_t PairFinder::follow(Team& team, const Motion& motion) {
    std::atomic<std::uint64_t> renewedBlocks = 0;
    assembly_.patches.forPatches(team, [&](Region patch) {
        const auto [begin, end] = assembly_.patches.verticesOf(patch);
        std::uint64_t blocks = 0;
        for (VertexIndex v = begin; v < end; ++v) {
            if (keepInTube(v, motion)) blocks |= blockOf(v);
        }
        if (blocks != 0) renewedBlocks |= blocks;
    });
    surfaces_[0].renewed = renewedBlocks != 0;
    for (Surface& surface : std::span(surfaces_).subspan(1)) {
        surface.travels |= surface.collider->moving;
        if (!surface.travels) continue;
        for (const VertexIndex v : surface.collider->keyedVertices) {
            if (!keepInTube(v, motion)) continue;
            surface.renewed = true;
            renewedBlocks |= blockOf(v);
        }
    }
    if (renewedBlocks != 0) search(team, motion, renewedBlocks);
    return renewedBlocks;
}

void PairFinder::refit(Team& team) {
    for (Surface& surface : surfaces_) {
        for (FeatureTree& tree : surface.trees) tree.anyRenewed = surface.renewed;
        if (!std::exchange(surface.renewed, false)) continue;
        // The edges are half of the work, so the two tasks at either end of the list balance.
        constexpr std::array<std::size_t, 3> order{0, 2, 1};
        team.run(order.size(), [&](std::size_t task) {
            FeatureTree& tree = surface.trees[order[task]];
            kernels_.refitGroups(tree, 0, tree.groups.size(), tubes_, thickest_ / 2);
            kernels_.refitLevels(tree);
        });
    }
}

void PairFinder::search(Team& team, const Motion& motion, std::uint64_t renewedBlocks) {
    overwhelmed_ = overwhelmed_ && !windowBegins_;
    refit(team);
    team.run(chunks_.size(), [&](std::size_t index) {
        Chunk& chunk = chunks_[index];
        if (windowBegins_) {
            chunk.pairs.count = chunk.blocks = 0;
            chunk.pairs.watched.clear();
        }
        if (mayHold(index, renewedBlocks)) dropRenewedPairs(chunk.pairs);
        // One buffer for each thread stays in its cache.
        thread_local PairList candidates;
        findCandidates(chunk, candidates);
        if (candidates.count > 0) admit(candidates, chunk, motion);
    });
    std::ranges::fill(tubes_.renewed, 0);
}

void PairFinder::findCandidates(const Chunk& chunk, PairList& candidates) {
    const FeatureTree& from = surfaces_[0].trees[chunk.tree];
    candidates.kind = chunk.pairs.kind;
    candidates.vertices.clear();
    for (const Surface& surface : surfaces_) {
        const FeatureTree& among = surface.trees[2 - chunk.tree];
        // The cloth's triangles meet its vertices from the vertices' side.
        if (!surface.collider && (!clothMeetsCloth_ || from.arity == 3)) continue;
        if (!from.anyRenewed && !among.anyRenewed) continue;
        kernels_.findPairs(from, chunk.begin, chunk.end, among, mostPairsPerChunk, candidates.vertices);
    }
    candidates.count = candidates.vertices.size() / 4;
    if (candidates.count + chunk.pairs.count >= mostPairsPerChunk) overwhelmed_ = true;
    candidates.vertices.resize(4 * (candidates.count + batchSize));
}

/// Adds the candidates whose tubes come within their gap to the chunk's pairs.
void PairFinder::admit(PairList& candidates, Chunk& chunk, const Motion& motion) {
    thread_local std::vector<Approach> approaches;
    thread_local std::vector<float> startDistances;
    approaches.clear();
    const float share = windowBegins_ ? -1 : static_cast<float>(step_) / static_cast<float>(steps_);
    kernels_.findApproaches(candidates, motion, tubes_, share, thickest_, approaches);
    candidates.count = approaches.size();
    for (std::size_t k = 0; k < approaches.size(); ++k) candidates.set(k, candidates[approaches[k].pair]);
    startDistances.resize(approaches.size() + batchSize);
    kernels_.findDistances(candidates, bodies_.starts().data(), startDistances.data());

    PairList& pairs = chunk.pairs;
    reserveBatches(pairs, pairs.count + approaches.size());
    const float perStep = closingAllowance / static_cast<float>(steps_);
    for (std::size_t k = 0; k < approaches.size(); ++k) {
        const auto [candidate, clearance, room, axis] = approaches[k];
        const auto v = candidates[k];
        const float gap = gapOf(v, startDistances[k], motion);
        if (gap == 0 || clearance >= gap || liesInATangle(pairs.kind, v, startDistances[k])) continue;
        if (room - (room - clearance) * perStep < contactReach * gap)
            pairs.watched.push_back(static_cast<std::uint32_t>(pairs.count));
        pairs.set(pairs.count, v);
        pairs.rooms[pairs.count] = room;
        pairs.axes[pairs.count++] = {room > gap * leastGapShare / 2 ? axis : Vec3f{}, gap};
        chunk.blocks |= blockOf(v[0]) | blockOf(v[1]) | blockOf(v[2]) | blockOf(v[3]);
    }
}

void PairFinder::dropRenewedPairs(PairList& pairs) const {
    const std::uint8_t* renewed = tubes_.renewed.data();
    for (std::size_t pair = pairs.count; pair-- > 0;) {
        const auto v = pairs[pair];
        if ((renewed[v[0]] | renewed[v[1]] | renewed[v[2]] | renewed[v[3]]) == 0) continue;
        pairs.set(pair, pairs[--pairs.count]);
        pairs.rooms[pair] = pairs.rooms[pairs.count];
        pairs.axes[pair] = pairs.axes[pairs.count];
    }
}

/// Held apart, the pairs in a tangle would hook it tight. Left alone, a shallow one can slip free.
inline bool PairFinder::liesInATangle(PairKind kind, std::span<const VertexIndex, 4> pair,
                                      float startDistance) const {
    const auto tangled = [&](std::size_t k) { return bodies_.startsTangled(pair[k]); };
    const bool bothSides = kind == PairKind::EdgeEdge
                               ? (tangled(0) || tangled(1)) && (tangled(2) || tangled(3))
                               : tangled(0) && (tangled(1) || tangled(2) || tangled(3));
    // Cloth is numbered before colliders.
    return bothSides && startDistance < tangleReach * edgeAt_[std::min(pair[0], pair[3])];
}

/// 0 for a pair that is not to collide.
inline float PairFinder::gapOf(std::span<const VertexIndex, 4> pair, float startDistance,
                               const Motion& motion) const {
    const Body &first = bodies_.of(pair[0]), &second = bodies_.of(pair[3]);
    const bool withinCloth = &first == &second;
    if (startDistance < touchingDistance || (withinCloth && !first.selfCollision)) return 0;
    if (motion.inverseMass(pair[0]) + motion.inverseMass(pair[1]) + motion.inverseMass(pair[2]) +
            motion.inverseMass(pair[3]) ==
        0)
        return 0;
    return std::min(std::max(first.thickness, second.thickness),
                    startDistance * (withinCloth ? keptShareWithinCloth : 1));
}

}  // namespace kinetake::cloth
