// Which pairs come close. Highway includes this once for each instruction set.

#if defined(KINETAKE_CLOTH_NARROW_PHASE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KINETAKE_CLOTH_NARROW_PHASE_INL
#undef KINETAKE_CLOTH_NARROW_PHASE_INL
#else
#define KINETAKE_CLOTH_NARROW_PHASE_INL
#endif

#include "model/solvers/cloth/collision/nearest_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::cloth::HWY_NAMESPACE {

HWY_INLINE Real4 between(Real4 from, Real4 to, float fraction) {
    return {plusScaled(from.xyz, to.xyz - from.xyz, all(fraction)), to.w};
}

template <class T>
T* withRoom(std::vector<T>& items, std::size_t count) {
    if (items.size() < count + batchSize) items.resize(count + batchSize);
    return items.data();
}

template <PairKind Kind, bool AllNew>
HWY_FLATTEN void findApproachesOf(Candidates& candidates, const Motion& motion, const SweptBounds& bounds,
                                  float fraction, float reach) {
    const std::size_t count = candidates.pairs.size();
    const Pair* everyPair = candidates.pairs.begin();
    const Float4 *base = motion.base.data(), *from = bounds.from.data(), *to = bounds.to.data();
    Float4* axes = withRoom(candidates.axes, count);
    float* clearances = withRoom(candidates.clearances, count);
    struct Work {
        RelativePair now;
        Real3 axis;
    };
    inStages<Work>(
        0, count,
        [=](std::size_t first, Work& work) HWY_ATTR {
            // A window's swept bounds start at the vertices, so one gather serves for both.
            assign(work.now, gatherRelative<Kind>(AllNew ? from : base, ConsecutivePairs{everyPair + first}));
        },
        [](std::size_t, Work& work) HWY_ATTR { assign(work.axis, nearest<Kind>(work.now).apart); },
        [=](std::size_t first, Work& work) HWY_ATTR {
            assign(work.axis, work.axis * (all(1) / length(work.axis)));
            scatter({work.axis, separation<Kind>(work.now, work.axis)}, axes + first, consecutive.data());
        },
        [=](std::size_t first, Work& work) HWY_ATTR {
            const RelativePair last = gatherRelative<Kind>(to, ConsecutivePairs{everyPair + first});
            if constexpr (!AllNew) {
                const RelativePair start = gatherRelative<Kind>(from, ConsecutivePairs{everyPair + first});
                assign(work.now, {between(start.b, last.b, fraction), between(start.c, last.c, fraction),
                                  between(start.d, last.d, fraction)});
            }
            hn::StoreU(hn::Min(separationOfBalls<Kind>(work.now, work.axis),
                               separationOfBalls<Kind>(last, work.axis)),
                       tag, clearances + first);
        });
    std::uint32_t* near = candidates.near.roomFor(count + batchSize);
    for (std::size_t first = 0; first < count; first += width)
        near = appendPlaces(firstBitsOf(hn::LoadU(tag, clearances + first) < all(reach), count - first),
                            first, near);
    candidates.near.keepUpTo(near);
}

inline void findApproaches(Candidates& candidates, const Motion& motion, const SweptBounds& bounds,
                           float fraction, float reach) {
    using enum PairKind;
    padBatch(candidates.pairs);
    candidates.near.clear();
    const auto find =
        candidates.kind == EdgeEdge
            ? (fraction < 0 ? findApproachesOf<EdgeEdge, true> : findApproachesOf<EdgeEdge, false>)
            : (fraction < 0 ? findApproachesOf<VertexTriangle, true>
                            : findApproachesOf<VertexTriangle, false>);
    find(candidates, motion, bounds, fraction, reach);
}

template <PairKind Kind>
void findStartDistancesOf(Candidates& candidates, const Float4* starts) {
    const std::size_t count = candidates.near.size();
    float* distances = withRoom(candidates.startDistances, count);
    for (std::size_t first = 0; first < count; first += width) {
        const ChosenPairs pairs{candidates.pairs.begin(), candidates.near.begin() + first};
        hn::StoreU(length(nearest<Kind>(gatherRelative<Kind>(starts, pairs)).apart), tag, distances + first);
    }
}

inline void findStartDistances(Candidates& candidates, const Float4* starts) {
    padBatch(candidates.near);
    if (candidates.kind == PairKind::EdgeEdge)
        return findStartDistancesOf<PairKind::EdgeEdge>(candidates, starts);
    findStartDistancesOf<PairKind::VertexTriangle>(candidates, starts);
}

template <PairKind Kind>
HWY_FLATTEN void findSuspectsOf(PairList& list, const Motion& motion, Buffer<std::uint32_t>& found) {
    const std::size_t count = list.count;
    const Pair* pairs = list.pairs.data();
    const Float4 *axes = list.axes.data(), *ends = motion.end.data();
    const float* separations = list.separations.data();
    float* endSeparations = list.endSeparations.data();
    list.nearby.clear();
    std::uint32_t* nearby = list.nearby.roomFor(count + batchSize);
    struct Work {
        Real gap, distanceAlongAxis;
    };
    inStages<Work>(
        0, count,
        [=](std::size_t first, Work& work) HWY_ATTR {
            const auto [axis, gap] = gather(axes + first, consecutive.data());
            work.gap = gap;
            work.distanceAlongAxis =
                separation<Kind>(gatherRelative<Kind>(ends, ConsecutivePairs{pairs + first}), axis);
        },
        [&](std::size_t first, Work& work) HWY_ATTR {
            const Real distanceAlongAxis = work.distanceAlongAxis, gap = work.gap;
            hn::StoreU(distanceAlongAxis, tag, endSeparations + first);
            const Real closing = hn::Max(hn::LoadU(tag, separations + first) - distanceAlongAxis, all(0));
            const Mask near =
                hn::NegMulAdd(closing, all(closingAllowance), distanceAlongAxis) < gap * all(contactReach);
            nearby = appendPlaces(firstBitsOf(near, count - first), first, nearby);
            const unsigned suspects =
                firstBitsOf(distanceAlongAxis < gap * all(leastGapFraction), count - first);
            if (HWY_UNLIKELY(suspects != 0))
                found.keepUpTo(appendPlaces(suspects, first, found.roomFor(batchSize)));
        });
    list.nearby.keepUpTo(nearby);
}

inline void findUnseparated(PairList& list, const Motion& motion, Buffer<std::uint32_t>& found) {
    if (list.kind == PairKind::EdgeEdge) return findSuspectsOf<PairKind::EdgeEdge>(list, motion, found);
    findSuspectsOf<PairKind::VertexTriangle>(list, motion, found);
}

}  // namespace kinetake::cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
