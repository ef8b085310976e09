#include "model/solvers/cloth/collision/pair_finder.h"

#include <bit>

#include "model/solvers/cloth/collision/feature_trees.h"

namespace kinetake::cloth {
namespace {

constexpr int longestWindow = 8;
/// Far beyond any pile of cloth; they bound memory when a mesh is crushed into a point, or far too thick.
constexpr std::size_t mostPairsPerChunk = 1 << 20, mostPairsPerVertex = 256;

// A cloth vertex's tube, in its cloth's edges: wide tubes find many pairs, and narrow ones are often left.
constexpr float narrowestTube = 0.025F, widestTube = 0.4F;
/// A tube's radius over how far its vertex strayed before.
constexpr float tubeGrowth = 1.7F;
/// The share of a vertex's straying that still counts a window later.
constexpr float strayingRemembered = 0.5F;
/// A collider's tube over its travel: enough for a turn of 0.2 rad in a window.
constexpr float colliderTubeShare = 0.1F;

/// A pair of one cloth that starts closer than its thickness, as neighbours in a fine mesh do, keeps
/// this share of its distance, so that the cloth can still bend.
constexpr float keptShareWithinCloth = 2.0F / 3;

/// In edges: further apart than this, two sides lie in different tangles.
constexpr float tangleReach = 3;

std::size_t inWholeBatches(std::size_t count) {
    return (count + batchSize - 1) / batchSize * batchSize;
}

void grow(PairList& list) {
    const std::size_t padded = inWholeBatches(list.axes.size() * 3 / 2 + 1);
    list.pairs.resize(padded);
    list.axes.resize(padded);
    list.rooms.resize(padded);
    list.endRooms.resize(padded);
}

}  // namespace

PairFinder::PairFinder(const Assembly& assembly, const Bodies& bodies, const Tangles& tangles)
    : assembly_(assembly),
      bodies_(bodies),
      tangles_(tangles),
      tubes_{bodies.starts(), bodies.starts(), std::vector<std::uint8_t>(bodies.starts().size(), 1)} {
    std::vector<Vec3> points;
    for (const Float4& start : bodies.starts()) points.push_back(start.xyz.as<double>());
    for (FeatureTrees& trees : buildPatchTrees(assembly, points))
        surfaces_.push_back({nullptr, std::move(trees)});
    for (const Body& body : bodies.all()) {
        thickest_ = std::max(thickest_, body.thickness);
        if (!body.triangles.empty()) surfaces_.push_back({&body, buildColliderTrees(body, points), true});
    }
    clothMeetsCloth_ = assembly.cloths.size() > 1 || assembly.cloths[0].selfCollision;

    for (std::size_t patch = 0; patch < clothSurfaces().size(); ++patch) {
        // The cloth's triangles meet its vertices from the vertices' side, so they only search colliders.
        for (std::size_t tree = 0; tree < (colliderSurfaces().empty() ? 2 : 3); ++tree) {
            const PairList empty{tree == 1 ? PairKind::EdgeEdge : PairKind::VertexTriangle};
            for (std::size_t k = 0; k * FeatureTree::featuresPerChunk < surfaces_[patch].trees[tree].count;
                 ++k)
                chunks_.push_back({patch, tree, k, empty});
        }
    }
    constexpr float fallInFirstWindow = 1.4e-3F;
    strayed_.assign(inWholeBatches(assembly.vertices.size()), fallInFirstWindow);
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
    for (std::size_t v = 0; v < edgeAt_.size(); v += batchSize, ++count) total += strayed_[v] / edgeAt_[v];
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
            strayed_[v] *= strayingRemembered;
        }
    });
    for (Surface& surface : clothSurfaces()) surface.renewed = true;
    for (Surface& surface : colliderSurfaces()) {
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

/// From its tube's axis, at the step's end.
float PairFinder::distanceAstray(VertexIndex vertex, const Motion& motion) const {
    const Vec3f from = tubes_.from[vertex].xyz;
    return length((motion.end[vertex].xyz - from) -
                  (tubes_.to[vertex].xyz - from) * shareOfWindow(step_ + 1));
}

void PairFinder::redirectTube(VertexIndex vertex, const Motion& motion) {
    const float astray = distanceAstray(vertex, motion);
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
        thread_local Buffer<VertexIndex> strays;
        strays.clear();
        kernels_.findStrays(begin, end, motion, tubes_, shareOfWindow(step_ + 1), 1 / windowShare_,
                            strayed_.data(), strays);
        std::uint64_t blocks = 0;
        for (const VertexIndex v : strays) {
            redirectTube(v, motion);
            blocks |= blockOf(v);
        }
        if (blocks != 0) renewedBlocks |= blocks;
    });
    if (renewedBlocks != 0) {
        for (Surface& surface : clothSurfaces()) surface.renewed = true;
    }
    for (Surface& surface : colliderSurfaces()) {
        surface.travels |= surface.collider->moving;
        if (!surface.travels) continue;
        for (const VertexIndex v : surface.collider->keyedVertices) {
            if (distanceAstray(v, motion) <= tubes_.from[v].w) continue;
            redirectTube(v, motion);
            surface.renewed = true;
            renewedBlocks |= blockOf(v);
        }
    }
    if (renewedBlocks != 0) search(team, motion, renewedBlocks);
    return renewedBlocks;
}

void PairFinder::refit(Team& team) {
    std::vector<FeatureTree*> stale;
    for (Surface& surface : surfaces_) {
        // The edges are half of the work, so with them last even one surface balances two threads.
        for (const std::size_t tree : {0, 2, 1}) {
            if (surface.renewed) stale.push_back(&surface.trees[tree]);
            surface.trees[tree].anyRenewed = false;
        }
        surface.renewed = false;
    }
    team.run(stale.size(), [&](std::size_t task) { kernels_.refit(*stale[task], tubes_, thickest_ / 2); });
}

void PairFinder::search(Team& team, const Motion& motion, std::uint64_t renewedBlocks) {
    overwhelmed_ = overwhelmed_ && !windowBegins_;
    refit(team);
    const std::size_t most = 2 * mostPairsPerChunk + mostPairsPerVertex * edgeAt_.size();
    alignas(64) std::atomic<std::size_t> total = 0;
    team.run(chunks_.size(), [&](std::size_t index) {
        Chunk& chunk = chunks_[index];
        if (windowBegins_) {
            chunk.pairs.count = chunk.blocks = 0;
            chunk.pairs.watched.clear();
        }
        if (mayHold(index, renewedBlocks)) dropRenewedPairs(chunk.pairs);
        // One buffer for each thread stays in its cache.
        thread_local Candidates candidates;
        if (!overwhelmed_) findCandidates(chunk, candidates);
        if (!overwhelmed_ && !candidates.pairs.empty()) admit(candidates, chunk, motion);
        // Short lists add up to little, and counting one costs a trip between cores.
        const std::size_t count = chunk.pairs.count;
        if (count > most / chunks_.size() / 4 && total.fetch_add(count) + count > most) overwhelmed_ = true;
    });
    std::ranges::fill(tubes_.renewed, 0);
}

void PairFinder::findCandidates(const Chunk& chunk, Candidates& candidates) {
    const FeatureTree& from = surfaces_[chunk.surface].trees[chunk.tree];
    candidates.kind = chunk.pairs.kind;
    candidates.pairs.clear();
    // Two edges are found from the earlier one's patch.
    const std::size_t first = !clothMeetsCloth_ || from.arity == 3 ? clothSurfaces().size()
                              : from.arity == 2                    ? chunk.surface
                                                                   : 0;
    for (const Surface& surface : std::span(surfaces_).subspan(first)) {
        const FeatureTree& among = surface.trees[2 - chunk.tree];
        if (!from.anyRenewed && !among.anyRenewed) continue;
        if (!kernels_.findPairs(from, chunk.number, among, mostPairsPerChunk, candidates.pairs) ||
            candidates.pairs.size() + chunk.pairs.count >= mostPairsPerChunk) {
            overwhelmed_ = true;
            return;
        }
    }
}

/// Adds the candidates whose tubes come within their gap to the chunk's pairs.
void PairFinder::admit(Candidates& candidates, Chunk& chunk, const Motion& motion) {
    kernels_.findApproaches(candidates, motion, tubes_, windowBegins_ ? -1 : shareOfWindow(step_), thickest_);
    kernels_.findStartDistances(candidates, bodies_.starts().data());

    PairList& list = chunk.pairs;
    const std::size_t nearCount = candidates.near.size();

    const float perStep = closingAllowance / static_cast<float>(steps_);

    auto count = static_cast<std::uint32_t>(list.count);
    std::uint64_t blocks = chunk.blocks;
    for (std::size_t k = 0; k < nearCount; ++k) {
        const std::uint32_t candidate = candidates.near[k];
        const Pair pair = candidates.pairs[candidate];
        const auto [axis, room] = candidates.axes[candidate];
        const float clearance = candidates.clearances[candidate],
                    startDistance = candidates.startDistances[k];
        const float gap = gapOf(pair, startDistance, motion);
        if (gap == 0 || clearance >= gap || liesInATangle(list.kind, pair, startDistance)) continue;
        if (count == list.axes.size()) grow(list);
        std::uint32_t* watched = list.watched.roomFor(1);
        *watched = count;
        list.watched.keepUpTo(watched + (room - (room - clearance) * perStep < contactReach * gap ? 1 : 0));
        list.pairs[count] = pair;
        list.rooms[count] = room;
        list.axes[count++] = {room > gap * leastGapShare / 2 ? axis : Vec3f{}, gap};
        blocks |= blockOf(pair[0]) | blockOf(pair[1]) | blockOf(pair[2]) | blockOf(pair[3]);
    }
    list.count = count;
    chunk.blocks = blocks;
}

void PairFinder::dropRenewedPairs(PairList& list) const {
    const std::uint8_t* renewed = tubes_.renewed.data();
    for (std::size_t pair = list.count; pair-- > 0;) {
        const Pair& v = list.pairs[pair];
        if ((renewed[v[0]] | renewed[v[1]] | renewed[v[2]] | renewed[v[3]]) == 0) continue;
        list.pairs[pair] = list.pairs[--list.count];
        list.rooms[pair] = list.rooms[list.count];
        list.axes[pair] = list.axes[list.count];
    }
}

/// Held apart, the pairs in a tangle would hook it tight. Left alone, a shallow one can slip free.
inline bool PairFinder::liesInATangle(PairKind kind, const Pair& pair, float startDistance) const {
    if (tangles_.empty()) return false;
    const auto tangled = [&](std::size_t k) { return tangles_.holds(pair[k]); };
    const bool bothSides = kind == PairKind::EdgeEdge
                               ? (tangled(0) || tangled(1)) && (tangled(2) || tangled(3))
                               : tangled(0) && (tangled(1) || tangled(2) || tangled(3));
    // Cloth is numbered before colliders.
    return bothSides && startDistance < tangleReach * edgeAt_[std::min(pair[0], pair[3])];
}

/// 0 for a pair that is not to collide.
inline float PairFinder::gapOf(const Pair& pair, float startDistance, const Motion& motion) const {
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
