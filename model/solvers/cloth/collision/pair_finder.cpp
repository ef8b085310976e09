#include "model/solvers/cloth/collision/pair_finder.h"

#include <bit>

#include "model/core/finite.h"
#include "model/solvers/cloth/collision/feature_bvh.h"

namespace kinetake::cloth {
namespace {

constexpr int longestWindow = 8;
/// Far beyond any pile of cloth; they bound memory when a mesh is crushed into a point, or far too thick.
constexpr std::size_t mostPairsPerChunk = 1 << 20, mostPairsPerVertex = 256;

// Radii of swept bounds, in edge lengths: wide ones find many pairs, and narrow ones are often escaped.
constexpr float smallestRadius = 0.025F, largestRadius = 0.4F;
/// A swept bound's radius over its vertex's earlier deviation from the predicted path.
constexpr float radiusGrowth = 1.7F;
/// The fraction of a vertex's deviation that still counts a window later.
constexpr float deviationDecay = 0.5F;
/// A collider's radius over its displacement: enough for a turn of 0.2 rad in a window.
constexpr float colliderRadiusFraction = 0.1F;

/// A pair of one cloth that starts closer than its thickness, as neighbours in a fine mesh do, keeps
/// this fraction of its distance, so that the cloth can still bend.
constexpr float keptFractionWithinCloth = 2.0F / 3;

/// A deforming collider goes straight through a window, so its swept bounds only cover rounding.
float roundingRadiusAt(Vec3f point) {
    return 1e-5F + 1e-6F * largestComponent(componentAbs(point));
}

std::size_t inWholeBatches(std::size_t count) {
    return (count + batchSize - 1) / batchSize * batchSize;
}

void grow(PairList& list) {
    const std::size_t padded = inWholeBatches(list.axes.size() * 3 / 2 + 1);
    list.pairs.resize(padded);
    list.axes.resize(padded);
    list.separations.resize(padded);
    list.endSeparations.resize(padded);
}

}  // namespace

PairFinder::PairFinder(const Assembly& assembly, const Bodies& bodies, const Exemptions& exemptions)
    : assembly_(assembly),
      bodies_(bodies),
      exemptions_(exemptions),
      bounds_{bodies.starts(), bodies.starts(), std::vector<std::uint8_t>(bodies.starts().size(), 1)} {
    std::vector<Vec3> points;
    for (const Float4& start : bodies.starts()) points.push_back(start.xyz.as<double>());
    for (FeatureBvhs& bvhs : buildPartitionBvhs(assembly, points))
        surfaces_.push_back({nullptr, std::move(bvhs)});
    for (const Body& body : bodies.all()) {
        thickest_ = std::max(thickest_, body.thickness);
        if (!body.triangles.empty()) surfaces_.push_back({&body, buildColliderBvhs(body, points), true});
    }
    clothMeetsCloth_ = assembly.cloths.size() > 1 || assembly.cloths[0].selfCollision;

    for (std::size_t partition = 0; partition < clothSurfaces().size(); ++partition) {
        // The cloth's triangles meet its vertices from the vertices' side, so they only search colliders.
        for (std::size_t bvh = 0; bvh < (colliderSurfaces().empty() ? 2 : 3); ++bvh) {
            const PairList empty{bvh == 1 ? PairKind::EdgeEdge : PairKind::VertexTriangle};
            for (std::size_t k = 0; k * FeatureBvh::featuresPerChunk < surfaces_[partition].bvhs[bvh].count;
                 ++k)
                chunks_.push_back({partition, bvh, k, empty});
        }
    }
    constexpr float fallInFirstWindow = 1.4e-3F;
    deviations_.assign(inWholeBatches(assembly.vertices.size()), fallInFirstWindow);
    for (const ClothVertex& vertex : assembly.vertices)
        edgeLengthAt_.push_back(static_cast<float>(assembly.cloths[vertex.cloth].medianEdge));
    blockShift_ = static_cast<int>(std::bit_width(assembly.vertices.size() / 64));
}

void PairFinder::restore(ByteReader& in) {
    in.readSameSize(deviations_);
    in.require(allFinite(deviations_));
    steps_ = 0;
}

void PairFinder::setBound(VertexIndex vertex, Vec3f from, Vec3f to, float radius) {
    bounds_.from[vertex] = {from, radius};
    bounds_.to[vertex] = {to, radius};
    bounds_.renewed[vertex] = 1;
}

/// Agitated cloth needs wide swept bounds, which find pairs by the square of their width; shorter windows
/// cost less.
int PairFinder::chooseWindow() const {
    float total = 0, count = 0;
    for (std::size_t v = 0; v < edgeLengthAt_.size(); v += batchSize, ++count)
        total += deviations_[v] / edgeLengthAt_[v];
    constexpr float calm = 0.045F, agitated = 0.2F;
    return total < calm * count       ? longestWindow
           : total < agitated * count ? longestWindow / 2
                                      : longestWindow / 4;
}

/// A fast collider would sweep all of its features past much of the cloth.
int PairFinder::stepsWithinSweep(const Motion& motion) {
    constexpr float longestSweep = 0.06F;
    float fastest = 0;
    for (const Surface& surface : colliderSurfaces()) {
        if (!surface.collider->moving || surface.collider->deforms) continue;
        for (const VertexIndex v : surface.collider->kinematicVertices)
            fastest = std::max(fastest, squaredLength(motion.stepDisplacement[v].xyz));
    }
    return static_cast<int>(std::clamp<float>(longestSweep / std::sqrt(fastest), 1, longestWindow));
}

void PairFinder::beginStep(Team& team, const Motion& motion, int stepsLeft) {
    if (++step_ < steps_) {
        for (Chunk& chunk : chunks_) chunk.pairs.separations.swap(chunk.pairs.endSeparations);
        return;
    }
    step_ = 0;
    steps_ = std::min({chooseWindow(), stepsWithinSweep(motion), stepsLeft});
    // Jitter deviates in proportion to the time, and acceleration to its square.
    const float fraction = static_cast<float>(steps_) / longestWindow;
    deviationScale_ = fraction * std::sqrt(fraction);
    beginWindow(team, motion);
}

void PairFinder::beginWindow(Team& team, const Motion& motion) {
    const auto steps = static_cast<float>(steps_);
    assembly_.partitions.forPartitions(team, [&](Region partition) {
        const auto [begin, end] = assembly_.partitions.verticesOf(partition);
        for (VertexIndex v = begin; v < end; ++v) {
            const float radius =
                std::min(largestRadius * edgeLengthAt_[v],
                         smallestRadius * edgeLengthAt_[v] + radiusGrowth * deviationScale_ * deviations_[v]);
            setBound(v, motion.base[v].xyz, motion.base[v].xyz + motion.stepDisplacement[v].xyz * steps,
                     radius);
            deviations_[v] *= deviationDecay;
        }
    });
    for (Surface& surface : clothSurfaces()) surface.renewed = true;
    for (Surface& surface : colliderSurfaces()) {
        const bool deforms = surface.collider->deforms;
        surface.moves = surface.collider->moving;
        for (const VertexIndex v : surface.collider->kinematicVertices) {
            const Vec3f from = motion.base[v].xyz, displacement = motion.stepDisplacement[v].xyz * steps;
            const float radius = deforms || (steps_ == 1 && surface.moves)
                                     ? roundingRadiusAt(from)
                                     : colliderRadiusFraction * length(displacement);
            if (bounds_.from[v].xyz == from && bounds_.to[v].xyz == from + displacement &&
                bounds_.from[v].w == radius)
                continue;
            setBound(v, from, from + displacement, radius);
            surface.renewed = true;
        }
    }
    windowBegins_ = true;
    broadPhase(team, motion, 0);
    windowBegins_ = false;
}

/// From its swept bound's axis, at the step's end.
float PairFinder::deviationOf(VertexIndex vertex, const Motion& motion) const {
    const Vec3f from = bounds_.from[vertex].xyz;
    return length((motion.end[vertex].xyz - from) -
                  (bounds_.to[vertex].xyz - from) * windowFraction(step_ + 1));
}

void PairFinder::rebuildBound(VertexIndex vertex, const Motion& motion) {
    const float deviation = deviationOf(vertex, motion);
    const Vec3f base = motion.base[vertex].xyz, displacement = motion.end[vertex].xyz - base;
    const float widest =
        vertex < edgeLengthAt_.size() ? largestRadius * edgeLengthAt_[vertex] : bounds_.from[vertex].w;
    setBound(
        vertex, base - displacement * static_cast<float>(step_),
        base + displacement * static_cast<float>(steps_ - step_),
        std::max(std::min(radiusGrowth * deviation, widest), colliderRadiusFraction * length(displacement)));
}

std::uint64_t PairFinder::update(Team& team, const Motion& motion) {
    std::atomic<std::uint64_t> renewedBlocks = 0;
    assembly_.partitions.forPartitions(team, [&](Region partition) {
        const auto [begin, end] = assembly_.partitions.verticesOf(partition);
        thread_local Buffer<VertexIndex> escaped;
        escaped.clear();
        kernels_.findEscaped(begin, end, motion, bounds_, windowFraction(step_ + 1), 1 / deviationScale_,
                             deviations_.data(), escaped);
        std::uint64_t blocks = 0;
        for (const VertexIndex v : escaped) {
            rebuildBound(v, motion);
            blocks |= blockOf(v);
        }
        if (blocks != 0) renewedBlocks |= blocks;
    });
    if (renewedBlocks != 0) {
        for (Surface& surface : clothSurfaces()) surface.renewed = true;
    }
    for (Surface& surface : colliderSurfaces()) {
        surface.moves |= surface.collider->moving;
        if (!surface.moves || surface.collider->deforms) continue;
        for (const VertexIndex v : surface.collider->kinematicVertices) {
            if (deviationOf(v, motion) <= bounds_.from[v].w) continue;
            rebuildBound(v, motion);
            surface.renewed = true;
            renewedBlocks |= blockOf(v);
        }
    }
    if (renewedBlocks != 0) broadPhase(team, motion, renewedBlocks);
    return renewedBlocks;
}

void PairFinder::refit(Team& team) {
    std::vector<FeatureBvh*> stale;
    for (Surface& surface : surfaces_) {
        // The edges are half of the work, so with them last even one surface balances two threads.
        for (const std::size_t bvh : {0, 2, 1}) {
            if (surface.renewed) stale.push_back(&surface.bvhs[bvh]);
            surface.bvhs[bvh].anyRenewed = false;
        }
        surface.renewed = false;
    }
    team.run(stale.size(), [&](std::size_t task) { kernels_.refit(*stale[task], bounds_, thickest_ / 2); });
}

void PairFinder::broadPhase(Team& team, const Motion& motion, std::uint64_t renewedBlocks) {
    overflowed_ = overflowed_ && !windowBegins_;
    refit(team);
    const std::size_t most = 2 * mostPairsPerChunk + mostPairsPerVertex * edgeLengthAt_.size();
    alignas(64) std::atomic<std::size_t> total = 0;
    team.run(chunks_.size(), [&](std::size_t index) {
        Chunk& chunk = chunks_[index];
        if (windowBegins_) {
            chunk.pairs.count = chunk.blocks = 0;
            chunk.pairs.nearby.clear();
        }
        if (mayHold(index, renewedBlocks)) dropRenewedPairs(chunk.pairs);
        // One buffer for each thread stays in its cache.
        thread_local Candidates candidates;
        if (!overflowed_) findCandidates(chunk, candidates);
        if (!overflowed_ && !candidates.pairs.empty()) narrowPhase(candidates, chunk, motion);
        // Short lists add up to little, and counting one costs a trip between cores.
        const std::size_t count = chunk.pairs.count;
        if (count > most / chunks_.size() / 4 && total.fetch_add(count) + count > most) overflowed_ = true;
    });
    std::ranges::fill(bounds_.renewed, 0);
}

void PairFinder::findCandidates(const Chunk& chunk, Candidates& candidates) {
    const FeatureBvh& from = surfaces_[chunk.surface].bvhs[chunk.bvh];
    candidates.kind = chunk.pairs.kind;
    candidates.pairs.clear();
    // Two edges are found from the earlier one's partition.
    const std::size_t first = !clothMeetsCloth_ || from.arity == 3 ? clothSurfaces().size()
                              : from.arity == 2                    ? chunk.surface
                                                                   : 0;
    for (const Surface& surface : std::span(surfaces_).subspan(first)) {
        const FeatureBvh& among = surface.bvhs[2 - chunk.bvh];
        if (!from.anyRenewed && !among.anyRenewed) continue;
        if (!kernels_.findPairs(from, chunk.number, among, mostPairsPerChunk, candidates.pairs) ||
            candidates.pairs.size() + chunk.pairs.count >= mostPairsPerChunk) {
            overflowed_ = true;
            return;
        }
    }
}

/// Adds the candidates whose swept bounds come within their gap to the chunk's pairs.
void PairFinder::narrowPhase(Candidates& candidates, Chunk& chunk, const Motion& motion) {
    kernels_.findApproaches(candidates, motion, bounds_, windowBegins_ ? -1 : windowFraction(step_),
                            thickest_);
    kernels_.findStartDistances(candidates, bodies_.starts().data());

    PairList& list = chunk.pairs;
    const std::size_t nearCount = candidates.near.size();

    const float perStep = closingAllowance / static_cast<float>(steps_);

    auto count = static_cast<std::uint32_t>(list.count);
    std::uint64_t blocks = chunk.blocks;
    for (std::size_t k = 0; k < nearCount; ++k) {
        const std::uint32_t candidate = candidates.near[k];
        const Pair pair = candidates.pairs[candidate];
        const auto [axis, distanceAlongAxis] = candidates.axes[candidate];
        const float clearance = candidates.clearances[candidate],
                    startDistance = candidates.startDistances[k];
        const float gap = gapOf(list.kind, pair, startDistance, motion);
        if (gap == 0 || clearance >= gap) continue;
        if (startDistance < touchingDistance && !(distanceAlongAxis > touchingDistance)) continue;
        if (exemptions_.any() && exemptions_.exempts(list.kind, pair, axis, distanceAlongAxis, motion))
            continue;
        if (count == list.axes.size()) grow(list);
        std::uint32_t* nearby = list.nearby.roomFor(1);
        *nearby = count;
        list.nearby.keepUpTo(
            nearby +
            (distanceAlongAxis - (distanceAlongAxis - clearance) * perStep < contactReach * gap ? 1 : 0));
        list.pairs[count] = pair;
        list.separations[count] = distanceAlongAxis;
        list.axes[count++] = {distanceAlongAxis > gap * leastGapFraction / 2 ? axis : Vec3f{}, gap};
        blocks |= blockOf(pair[0]) | blockOf(pair[1]) | blockOf(pair[2]) | blockOf(pair[3]);
    }
    list.count = count;
    chunk.blocks = blocks;
}

void PairFinder::dropRenewedPairs(PairList& list) const {
    const std::uint8_t* renewed = bounds_.renewed.data();
    for (std::size_t pair = list.count; pair-- > 0;) {
        const Pair& v = list.pairs[pair];
        if ((renewed[v[0]] | renewed[v[1]] | renewed[v[2]] | renewed[v[3]]) == 0) continue;
        list.pairs[pair] = list.pairs[--list.count];
        list.separations[pair] = list.separations[list.count];
        list.axes[pair] = list.axes[list.count];
    }
}

/// The two sides of a seam are neighbours already, and neighbours are no further apart than their triangles
/// are high.
float PairFinder::gapWithinSewnCloth(PairKind kind, const Pair& pair, float thickness) const {
    const auto split = static_cast<std::size_t>(kind);
    if (assembly_.willMeet(std::span(pair).first(split), std::span(pair).subspan(split))) return 0;
    for (const VertexIndex vertex : pair)
        thickness = std::min(thickness, assembly_.lowestHeights[vertex] / 3);
    return thickness;
}

/// 0 for a pair that is not to collide.
[[gnu::always_inline]] inline float PairFinder::gapOf(PairKind kind, const Pair& pair, float startDistance,
                                                      const Motion& motion) const {
    const Body &first = bodies_.of(pair[0]), &second = bodies_.of(pair[3]);
    const bool withinCloth = &first == &second;
    if (withinCloth && !first.selfCollision) return 0;
    if (motion.inverseMass(pair[0]) + motion.inverseMass(pair[1]) + motion.inverseMass(pair[2]) +
            motion.inverseMass(pair[3]) ==
        0)
        return 0;
    const float thickness = std::max(first.thickness, second.thickness);
    if (first.deforms || second.deforms) return thickness;
    if (first.isSewn || second.isSewn)
        return withinCloth ? gapWithinSewnCloth(kind, pair, thickness) : thickness;
    const float gap = startDistance < touchingDistance
                          ? 0
                          : std::min(thickness, startDistance * (withinCloth ? keptFractionWithinCloth : 1));
    if (!exemptions_.startedTangled()) return gap;
    return first.surface || second.surface ? thickness : exemptions_.widenedGap(kind, pair, gap, thickness);
}

}  // namespace kinetake::cloth
