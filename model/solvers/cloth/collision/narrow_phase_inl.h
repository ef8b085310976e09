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

HWY_INLINE Real4 between(Real4 from, Real4 to, float share) {
    return {plusScaled(from.xyz, to.xyz - from.xyz, all(share)), to.w};
}

template <class T>
T* withRoom(std::vector<T>& items, std::size_t count) {
    if (items.size() < count + batchSize) items.resize(count + batchSize);
    return items.data();
}

template <PairKind Kind, bool AllNew>
HWY_FLATTEN void findApproachesOf(Candidates& candidates, const Motion& motion, const Tubes& tubes,
                                  float share, float reach) {
    const std::size_t count = candidates.pairs.size();
    const Pair* everyPair = candidates.pairs.begin();
    const Float4 *base = motion.base.data(), *from = tubes.from.data(), *to = tubes.to.data();
    Float4* axes = withRoom(candidates.axes, count);
    float* clearances = withRoom(candidates.clearances, count);
    struct Work {
        Spread now;
        Real3 axis;
    };
    inStages<Work>(
        0, count,
        [=](std::size_t first, Work& work) HWY_ATTR {
            // A window's tubes start at the vertices, so one gather serves for both.
            assign(work.now, gatherSpread<Kind>(AllNew ? from : base, ConsecutivePairs{everyPair + first}));
        },
        [](std::size_t, Work& work) HWY_ATTR { assign(work.axis, nearest<Kind>(work.now).apart); },
        [=](std::size_t first, Work& work) HWY_ATTR {
            assign(work.axis, work.axis * (all(1) / length(work.axis)));
            scatter({work.axis, separation<Kind>(work.now, work.axis)}, axes + first, consecutive.data());
        },
        [=](std::size_t first, Work& work) HWY_ATTR {
            const Spread last = gatherSpread<Kind>(to, ConsecutivePairs{everyPair + first});
            if constexpr (!AllNew) {
                const Spread start = gatherSpread<Kind>(from, ConsecutivePairs{everyPair + first});
                assign(work.now, {between(start.b, last.b, share), between(start.c, last.c, share),
                                  between(start.d, last.d, share)});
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

inline void findApproaches(Candidates& candidates, const Motion& motion, const Tubes& tubes, float share,
                           float reach) {
    using enum PairKind;
    padBatch(candidates.pairs);
    candidates.near.clear();
    const auto find =
        candidates.kind == EdgeEdge
            ? (share < 0 ? findApproachesOf<EdgeEdge, true> : findApproachesOf<EdgeEdge, false>)
            : (share < 0 ? findApproachesOf<VertexTriangle, true> : findApproachesOf<VertexTriangle, false>);
    find(candidates, motion, tubes, share, reach);
}

template <PairKind Kind>
void findStartDistancesOf(Candidates& candidates, const Float4* starts) {
    const std::size_t count = candidates.near.size();
    float* distances = withRoom(candidates.startDistances, count);
    for (std::size_t first = 0; first < count; first += width) {
        const ChosenPairs pairs{candidates.pairs.begin(), candidates.near.begin() + first};
        hn::StoreU(length(nearest<Kind>(gatherSpread<Kind>(starts, pairs)).apart), tag, distances + first);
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
    const float* rooms = list.rooms.data();
    float* endRooms = list.endRooms.data();
    list.watched.clear();
    std::uint32_t* watched = list.watched.roomFor(count + batchSize);
    struct Work {
        Real gap, room;
    };
    inStages<Work>(
        0, count,
        [=](std::size_t first, Work& work) HWY_ATTR {
            const auto [axis, gap] = gather(axes + first, consecutive.data());
            work.gap = gap;
            work.room = separation<Kind>(gatherSpread<Kind>(ends, ConsecutivePairs{pairs + first}), axis);
        },
        [&](std::size_t first, Work& work) HWY_ATTR {
            const Real room = work.room, gap = work.gap;
            hn::StoreU(room, tag, endRooms + first);
            const Real closing = hn::Max(hn::LoadU(tag, rooms + first) - room, all(0));
            const Mask near = hn::NegMulAdd(closing, all(closingAllowance), room) < gap * all(contactReach);
            watched = appendPlaces(firstBitsOf(near, count - first), first, watched);
            const unsigned suspects = firstBitsOf(room < gap * all(leastGapShare), count - first);
            if (HWY_UNLIKELY(suspects != 0))
                found.keepUpTo(appendPlaces(suspects, first, found.roomFor(batchSize)));
        });
    list.watched.keepUpTo(watched);
}

inline void findSuspects(PairList& list, const Motion& motion, Buffer<std::uint32_t>& found) {
    if (list.kind == PairKind::EdgeEdge) return findSuspectsOf<PairKind::EdgeEdge>(list, motion, found);
    findSuspectsOf<PairKind::VertexTriangle>(list, motion, found);
}

}  // namespace kinetake::cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
