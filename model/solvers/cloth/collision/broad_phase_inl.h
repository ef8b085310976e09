// The broad phase. Highway includes this once for each instruction set.

#if defined(KINETAKE_CLOTH_BROAD_PHASE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KINETAKE_CLOTH_BROAD_PHASE_INL
#undef KINETAKE_CLOTH_BROAD_PHASE_INL
#else
#define KINETAKE_CLOTH_BROAD_PHASE_INL
#endif

#include <limits>
#include <utility>

#include "model/solvers/cloth/collision/collision_kernels.h"
#include "model/solvers/cloth/lanes_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::cloth::HWY_NAMESPACE {

HWY_INLINE void storeSides(Real3 corner, std::array<Lanes<float>, 6>& sides, std::size_t first,
                           std::size_t lane) {
    store(corner.x, sides[first], lane);
    store(corner.y, sides[first + 1], lane);
    store(corner.z, sides[first + 2], lane);
}

HWY_INLINE void boundGroup(FeatureBvh& bvh, std::size_t group, const SweptBounds& bounds, float margin) {
    AabbBatch& boxes = bvh.levels[0].boxes[group];
    const Real far = all(std::numeric_limits<float>::max());
    for (std::size_t lane = 0; lane < batchSize; lane += width) {
        const Mask used = hn::FirstN(tag, bvh.count - std::min(bvh.count, group * batchSize + lane));
        for (std::size_t time = 0; time < 2; ++time) {
            Real3 low{far, far, far}, high = -low;
            for (std::size_t k = 0; k < bvh.arity; ++k) {
                const auto [p, radius] =
                    gather(time == 0 ? bounds.from.data() : bounds.to.data(), &bvh.groups[group][k][lane]);
                const Real reach = hn::IfThenElse(used, radius + all(margin), hn::Neg(far));
                low = {hn::Min(low.x, p.x - reach), hn::Min(low.y, p.y - reach), hn::Min(low.z, p.z - reach)};
                high = {hn::Max(high.x, p.x + reach), hn::Max(high.y, p.y + reach),
                        hn::Max(high.z, p.z + reach)};
            }
            storeSides(low, boxes.low, 3 * time, lane);
            storeSides(high, boxes.high, 3 * time, lane);
        }
    }
}

inline void refitGroups(FeatureBvh& bvh, const SweptBounds& bounds, float margin) {
    const std::uint8_t* renewed = bounds.renewed.data();
    for (std::size_t group = 0; group < bvh.groups.size(); ++group) {
        unsigned bits = 0;
        for (std::size_t k = 0; k < bvh.arity; ++k) {
#pragma GCC unroll 8
            for (std::size_t lane = 0; lane < batchSize; ++lane)
                bits |= renewed[bvh.groups[group][k][lane]] << lane;
        }
        bvh.levels[0].renewed[group] = static_cast<std::uint8_t>(bits);
        if (bits != 0) boundGroup(bvh, group, bounds, margin);
    }
}

inline void refitLevels(FeatureBvh& bvh) {
    for (std::size_t depth = 1; depth < bvh.levels.size(); ++depth) {
        const FeatureBvh::Level& below = bvh.levels[depth - 1];
        FeatureBvh::Level& level = bvh.levels[depth];
        std::ranges::fill(level.renewed, 0);
        for (std::size_t child = 0; child < below.boxes.size(); ++child) {
            if (below.renewed[child] == 0) continue;
            level.renewed[child / batchSize] |= 1U << child % batchSize;
            for (std::size_t side = 0; side < 6; ++side) {
                Real low = load(below.boxes[child].low[side], 0),
                     high = load(below.boxes[child].high[side], 0);
                for (std::size_t lane = width; lane < batchSize; lane += width) {
                    low = hn::Min(low, load(below.boxes[child].low[side], lane));
                    high = hn::Max(high, load(below.boxes[child].high[side], lane));
                }
                AabbBatch& parent = level.boxes[child / batchSize];
                parent.low[side][child % batchSize] = hn::GetLane(hn::MinOfLanes(tag, low));
                parent.high[side][child % batchSize] = hn::GetLane(hn::MaxOfLanes(tag, high));
            }
        }
    }
}

inline void refit(FeatureBvh& bvh, const SweptBounds& bounds, float margin) {
    refitGroups(bvh, bounds, margin);
    refitLevels(bvh);
    bvh.anyRenewed = bvh.levels.back().renewed[0] != 0;
}

inline void findEscaped(VertexIndex begin, VertexIndex end, const Motion& motion, const SweptBounds& bounds,
                        float fraction, float scale, float* deviations, Buffer<VertexIndex>& found) {
    VertexIndex* escaped = found.roomFor(end - begin + batchSize);
    for (std::size_t first = begin; first < end; first += width) {
        const auto [from, radius] = gather(&bounds.from[first], consecutive.data());
        const Real3 planned = gather(&bounds.to[first], consecutive.data()).xyz - from;
        const Real deviation = length(
            minusScaled(gather(&motion.end[first], consecutive.data()).xyz - from, planned, all(fraction)));
        hn::StoreU(hn::Max(hn::LoadU(tag, deviations + first), deviation * all(scale)), tag,
                   deviations + first);
        escaped = appendPlaces(firstBitsOf(deviation > radius, end - first), first, escaped);
    }
    found.keepUpTo(escaped);
}

/// A bit for each of `boxes` that may meet box `which` of `others`.
HWY_INLINE unsigned overlapping(const AabbBatch& boxes, const AabbBatch& others, std::size_t which) {
    unsigned separated = 0;
    for (std::size_t lane = 0; lane < batchSize; lane += width) {
        Mask apart = hn::FirstN(tag, 0);
#pragma GCC unroll 3
        for (std::size_t a = 0; a < 3; ++a) {
            const Mask above = hn::And(load(boxes.low[a], lane) > all(others.high[a][which]),
                                       load(boxes.low[a + 3], lane) > all(others.high[a + 3][which]));
            const Mask beneath = hn::And(load(boxes.high[a], lane) < all(others.low[a][which]),
                                         load(boxes.high[a + 3], lane) < all(others.low[a + 3][which]));
            apart = hn::Or(apart, hn::Or(above, beneath));
        }
        separated |= bitsOf(apart) << lane;
    }
    return ~separated & 0xffU;
}

/// One level of a BVH.
struct BvhLevel {
    BvhLevel(const FeatureBvh& bvh, std::size_t level)
        : boxes(bvh.levels[level].boxes.data()),
          renewedBits(bvh.levels[level].renewed.data()),
          fresh(bvh.anyRenewed ? 0xffU : 0) {}

    unsigned renewedIn(std::size_t batch) const { return renewedBits[batch] & fresh; }

    const AabbBatch* boxes;
    const std::uint8_t* renewedBits;
    unsigned fresh;
};

/// Boxes of two BVHs that may meet, side by side.
struct Overlaps {
    Buffer<std::uint32_t> kept, opened;
};

/// Goes down two BVHs by turns, a level at a time. Long flat loops mispredict far less than recursion.
class Traversal {
public:
    Traversal(std::size_t chunk, std::size_t most) : most_(most) {
        now_.kept.clear();
        now_.opened.clear();
        std::uint32_t *kept = now_.kept.roomFor(1), *opened = now_.opened.roomFor(1);
        *kept = static_cast<std::uint32_t>(chunk);
        *opened = 0;
        now_.kept.keepUpTo(kept + 1);
        now_.opened.keepUpTo(opened + 1);
    }

    const Overlaps& overlaps() const { return now_; }
    bool gaveUp() const { return gaveUp_; }
    void changeSides() { std::swap(now_.kept, now_.opened); }

    /// Replaces each opened box by those inside it that may meet the kept one, if either is renewed.
    /// `wanted(kept, opened)` has a bit for each of the eight that counts.
    template <class Wanted>
    HWY_INLINE void open(const BvhLevel keptLevel, const BvhLevel insideLevel, Wanted wanted) {
        std::array<std::uint8_t, 256> hits;
        next_.kept.clear();
        next_.opened.clear();
        for (std::size_t first = 0; first < now_.kept.size() && !gaveUp_; first += hits.size()) {
            const std::size_t count = std::min(hits.size(), now_.kept.size() - first);
            const std::uint32_t *keptBoxes = now_.kept.begin() + first,
                                *openedBoxes = now_.opened.begin() + first;
            for (std::size_t k = 0; k < count; ++k) {
                const std::size_t box = keptBoxes[k], batch = openedBoxes[k], lane = box % batchSize;
                const unsigned renewed =
                    insideLevel.renewedIn(batch) | -(keptLevel.renewedIn(box / batchSize) >> lane & 1);
                hits[k] = static_cast<std::uint8_t>(
                    overlapping(insideLevel.boxes[batch], keptLevel.boxes[box / batchSize], lane) & renewed &
                    wanted(box, batch));
            }
            std::uint32_t *kept = next_.kept.roomFor(count * batchSize),
                          *opened = next_.opened.roomFor(count * batchSize);
            for (std::size_t k = 0; k < count; ++k) {
                for (std::size_t part = 0; part < batchSize; part += width)
                    hn::StoreU(hn::Set(indexTag, keptBoxes[k]), indexTag, kept + part);
                kept += hwy::PopCount(hits[k]);
                opened = appendPlaces(hits[k], openedBoxes[k] * batchSize, opened);
            }
            next_.kept.keepUpTo(kept);
            next_.opened.keepUpTo(opened);
            gaveUp_ = next_.kept.size() > most_;
        }
        std::swap(now_, next_);
    }

private:
    /// One pair for each thread stays in its cache.
    static std::array<Overlaps, 2>& buffers() {
        thread_local std::array<Overlaps, 2> kept;
        return kept;
    }

    Overlaps &now_ = buffers()[0], &next_ = buffers()[1];
    std::size_t most_;
    bool gaveUp_ = false;
};

/// A bit for each box of the batch whose number is at least `least`, which is in no later batch.
HWY_INLINE unsigned boxesFrom(std::size_t least, std::size_t batch) {
    return 0xffU << (std::max(least, batch * batchSize) - batch * batchSize);
}

using FeatureGroup = std::array<Lanes<VertexIndex>, 3>;

/// A bit for each feature of `others` that shares a vertex with this one, of `Own` corners.
template <std::size_t Own>
HWY_INLINE unsigned sharingVertex(const FeatureGroup& group, std::size_t own, const FeatureGroup& others) {
    constexpr std::size_t other = 4 - Own;
    unsigned bits = 0;
    for (std::size_t lane = 0; lane < batchSize; lane += width) {
        auto shared = hn::FirstN(indexTag, 0);
#pragma GCC unroll 4
        for (std::size_t k = 0; k < Own * other; ++k) {
            shared = hn::Or(shared, hn::Load(indexTag, &others[k % other][lane]) ==
                                        hn::Set(indexTag, group[k / other][own]));
        }
        bits |= bitsOf(hn::RebindMask(tag, shared)) << lane;
    }
    return bits;
}

/// The last level: features of `Own` corners with those of 4 - `Own`.
template <std::size_t Own>
void pairFeatures(Traversal& traversal, const FeatureBvh& from, const FeatureBvh& among,
                  Buffer<Pair>& pairs) {
    const FeatureGroup *own = from.groups.data(), *others = among.groups.data();
    const std::size_t within = &from == &among ? ~std::size_t{0} : 0;
    traversal.open({from, 0}, {among, 0}, [=](std::size_t feature, std::size_t group) HWY_ATTR {
        return ~sharingVertex<Own>(own[feature / batchSize], feature % batchSize, others[group]) &
               boxesFrom(feature & within, group);
    });
    if (traversal.gaveUp()) return;

    const std::size_t count = traversal.overlaps().kept.size();
    const std::uint32_t *firsts = traversal.overlaps().kept.begin(),
                        *seconds = traversal.overlaps().opened.begin();
    Pair* pair = pairs.roomFor(count);
    for (std::size_t n = 0; n < count; ++n, ++pair) {
        const std::size_t first = firsts[n], second = seconds[n];
        // A vertex always comes before a triangle.
#pragma GCC unroll 3
        for (std::size_t k = 0; k < Own; ++k)
            (*pair)[(Own == 3 ? 1 : 0) + k] = own[first / batchSize][k][first % batchSize];
#pragma GCC unroll 3
        for (std::size_t k = 0; k < 4 - Own; ++k)
            (*pair)[(Own == 3 ? 0 : Own) + k] = others[second / batchSize][k][second % batchSize];
    }
    pairs.keepUpTo(pair);
}

inline bool findPairs(const FeatureBvh& from, std::size_t chunk, const FeatureBvh& among, std::size_t most,
                      Buffer<Pair>& pairs) {
    constexpr std::size_t top = FeatureBvh::chunkLevel;
    // Within one BVH a pair is found from its earlier box alone.
    const std::size_t within = &from == &among ? ~std::size_t{0} : 0;
    Traversal traversal(chunk, most);
    for (std::size_t level = among.levels.size() - 1; level > 0; --level) {
        const std::size_t above = 3 * (std::max(level, top) - top);

        traversal.open({from, std::min(level, top)}, {among, level}, [=](std::size_t box, std::size_t batch) {
            return boxesFrom(box >> above & within, batch);
        });
        if (traversal.overlaps().kept.empty() || traversal.gaveUp()) return !traversal.gaveUp();
        if (level > top) continue;
        traversal.changeSides();
        traversal.open({among, level}, {from, level - 1}, [](std::size_t, std::size_t) { return 0xffU; });
        traversal.changeSides();
    }
    (from.arity == 1   ? pairFeatures<1>
     : from.arity == 2 ? pairFeatures<2>
                       : pairFeatures<3>)(traversal, from, among, pairs);
    return !traversal.gaveUp();
}

}  // namespace kinetake::cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
