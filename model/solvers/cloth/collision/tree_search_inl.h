// The broad phase. Highway includes this once for each instruction set.

#if defined(KINETAKE_CLOTH_TREE_SEARCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KINETAKE_CLOTH_TREE_SEARCH_INL
#undef KINETAKE_CLOTH_TREE_SEARCH_INL
#else
#define KINETAKE_CLOTH_TREE_SEARCH_INL
#endif

#include <bit>
#include <limits>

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

HWY_INLINE void boundGroup(FeatureTree& tree, std::size_t group, const Tubes& tubes, float margin) {
    BoxBatch& boxes = tree.levels[0].boxes[group];
    const Real far = all(std::numeric_limits<float>::max());
    for (std::size_t lane = 0; lane < batchSize; lane += width) {
        const Mask used = hn::FirstN(tag, tree.count - std::min(tree.count, group * batchSize + lane));
        for (std::size_t time = 0; time < 2; ++time) {
            Real3 low{far, far, far}, high = -low;
            for (std::size_t k = 0; k < tree.arity; ++k) {
                const auto [p, radius] =
                    gather(time == 0 ? tubes.from.data() : tubes.to.data(), &tree.groups[group][k][lane]);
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

inline void refitGroups(FeatureTree& tree, std::size_t begin, std::size_t end, const Tubes& tubes,
                        float margin) {
    const std::uint8_t* renewed = tubes.renewed.data();
    for (std::size_t group = begin; group < end; ++group) {
        unsigned bits = 0;
        for (std::size_t k = 0; k < tree.arity; ++k) {
#pragma GCC unroll 8
            for (std::size_t lane = 0; lane < batchSize; ++lane)
                bits |= renewed[tree.groups[group][k][lane]] << lane;
        }
        tree.levels[0].renewed[group] = static_cast<std::uint8_t>(bits);
        if (bits != 0) boundGroup(tree, group, tubes, margin);
    }
}

inline void refitLevels(FeatureTree& tree) {
    for (std::size_t depth = 1; depth < tree.levels.size(); ++depth) {
        const FeatureTree::Level& below = tree.levels[depth - 1];
        FeatureTree::Level& level = tree.levels[depth];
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
                BoxBatch& parent = level.boxes[child / batchSize];
                parent.low[side][child % batchSize] = hn::GetLane(hn::MinOfLanes(tag, low));
                parent.high[side][child % batchSize] = hn::GetLane(hn::MaxOfLanes(tag, high));
            }
        }
    }
}

/// A bit for each of `boxes` that may meet box `which` of `others`.
HWY_INLINE unsigned meeting(const BoxBatch& boxes, const BoxBatch& others, std::size_t which) {
    unsigned parted = 0;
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
        parted |= bitsOf(apart) << lane;
    }
    return ~parted & 0xffU;
}

HWY_INLINE unsigned renewedIn(const FeatureTree& tree, std::size_t depth, std::size_t batch) {
    return tree.anyRenewed ? tree.levels[depth].renewed[batch] : 0;
}

/// Pairs the features of eight groups, of `Own` corners, with those of a tree, of 4 - `Own`.
template <std::size_t Own>
struct GroupSearch {
    static constexpr std::size_t other = 4 - Own;

    const FeatureTree& from;
    const FeatureTree& among;
    std::size_t ownBatch;  ///< Of level 1.
    std::vector<VertexIndex>& pairs;

    void descend(std::size_t depth, std::size_t batch) const {
        unsigned children = renewedIn(from, 1, ownBatch) != 0 ? 0xffU : renewedIn(among, depth, batch);
        // Within one tree a pair is found from its earlier group alone.
        if (&from == &among && batch == ownBatch >> 3 * (depth - 1))
            children &= 0xffU << (ownBatch >> 3 * (depth - 2)) % batchSize;
        if (children == 0) return;
        const BoxBatch& boxes = among.levels[depth].boxes[batch];
        children &= meeting(boxes, from.levels[2].boxes[ownBatch / batchSize], ownBatch % batchSize);
        for (; children != 0; children &= children - 1) {
            const std::size_t lane = std::countr_zero(children), child = batch * batchSize + lane;
            if (depth > 2) {
                descend(depth - 1, child);
            } else {
                pairGroups(child, meeting(from.levels[1].boxes[ownBatch], boxes, lane));
            }
        }
    }

    /// Bit 8i + j says that own box i, of those in `near`, may meet box j of the target and one is renewed.
    /// Finding all the bits before looping over them mispredicts far fewer branches.
    HWY_INLINE std::uint64_t meetings(std::size_t depth, std::size_t own, std::size_t target,
                                      unsigned near) const {
        const unsigned ownBits = renewedIn(from, depth, own), targetBits = renewedIn(among, depth, target);
        if (targetBits == 0) near &= ownBits;
        std::uint64_t hits = 0;
        for (; near != 0; near &= near - 1) {
            const std::size_t lane = std::countr_zero(near);
            unsigned bits = meeting(among.levels[depth].boxes[target], from.levels[depth].boxes[own], lane);
            if (depth == 0) bits &= ~sharingVertex(own, lane, target);
            hits |= std::uint64_t{bits & (targetBits | -(ownBits >> lane & 1))} << batchSize * lane;
        }
        constexpr std::uint64_t aboveDiagonal = 0x0080c0e0f0f8fcfe, diagonal = 0x8040201008040201;
        if (&from == &among && own == target) hits &= depth == 0 ? aboveDiagonal : aboveDiagonal | diagonal;
        return hits;
    }

    void pairGroups(std::size_t targetBatch, unsigned near) const {
        for (std::uint64_t hits = meetings(1, ownBatch, targetBatch, near); hits != 0; hits &= hits - 1) {
            const std::size_t bit = std::countr_zero(hits), group = ownBatch * batchSize + bit / batchSize;
            pairFeatures(
                group, targetBatch * batchSize + bit % batchSize,
                meeting(from.levels[0].boxes[group], among.levels[1].boxes[targetBatch], bit % batchSize));
        }
    }

    HWY_INLINE unsigned sharingVertex(std::size_t group, std::size_t own, std::size_t target) const {
        constexpr hn::RebindToUnsigned<Tag> indexTag;
        unsigned bits = 0;
        for (std::size_t lane = 0; lane < batchSize; lane += width) {
            auto shared = hn::FirstN(indexTag, 0);
#pragma GCC unroll 4
            for (std::size_t k = 0; k < Own * other; ++k) {
                shared = hn::Or(shared, hn::Load(indexTag, &among.groups[target][k % other][lane]) ==
                                            hn::Set(indexTag, from.groups[group][k / other][own]));
            }
            bits |= bitsOf(hn::RebindMask(tag, shared)) << lane;
        }
        return bits;
    }

    HWY_INLINE void pairFeatures(std::size_t group, std::size_t target, unsigned near) const {
        std::uint64_t hits = meetings(0, group, target, near);
        if (hits == 0) return;

        std::array<VertexIndex, 4 * batchSize * batchSize> found;
        std::size_t count = 0;
        for (; hits != 0; hits &= hits - 1, count += 4) {
            const std::size_t bit = std::countr_zero(hits);
            // A vertex always comes before a triangle.
            for (std::size_t k = 0; k < Own; ++k)
                found[count + (Own == 3 ? 1 : 0) + k] = from.groups[group][k][bit / batchSize];
            for (std::size_t k = 0; k < other; ++k)
                found[count + (Own == 3 ? 0 : Own) + k] = among.groups[target][k][bit % batchSize];
        }
        pairs.insert(pairs.end(), found.data(), found.data() + count);
    }
};

inline void findPairs(const FeatureTree& from, std::size_t begin, std::size_t end, const FeatureTree& among,
                      std::size_t most, std::vector<VertexIndex>& pairs) {
    const std::size_t top = among.levels.size() - 1;
    for (std::size_t batch = begin / batchSize; batch * batchSize < end && pairs.size() < 4 * most; ++batch) {
        if (from.arity == 1) GroupSearch<1>{from, among, batch, pairs}.descend(top, 0);
        if (from.arity == 2) GroupSearch<2>{from, among, batch, pairs}.descend(top, 0);
        if (from.arity == 3) GroupSearch<3>{from, among, batch, pairs}.descend(top, 0);
    }
}

}  // namespace kinetake::cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
