// Nearest points of pairs. Highway includes this once for each instruction set.

#if defined(KINETAKE_CLOTH_NARROW_PHASE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KINETAKE_CLOTH_NARROW_PHASE_INL
#undef KINETAKE_CLOTH_NARROW_PHASE_INL
#else
#define KINETAKE_CLOTH_NARROW_PHASE_INL
#endif

#include "model/solvers/cloth/collision/collision_kernels.h"
#include "model/solvers/cloth/lanes_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::cloth::HWY_NAMESPACE {

/// Where the nearest points lie this nearly on pins, the free vertices have too short a lever to part them.
constexpr float leastYield = 1e-3F;

/// The pair in each lane, from a list that is padded to whole batches.
struct ConsecutivePairs {
    const Pair* first;

    const Pair& operator[](std::size_t lane) const { return first[lane]; }
};

/// The same through their numbers.
struct ChosenPairs {
    const Pair* all;
    const std::uint32_t* numbers;

    const Pair& operator[](std::size_t lane) const { return all[numbers[lane]]; }
};

template <class Pairs>
HWY_INLINE auto cornerIn(const Float4* items, Pairs pairs, std::size_t corner) {
    return [=](std::size_t lane) -> auto& { return items[pairs[lane][corner]]; };
}

/// A pair's other vertices as seen from its first, a. Each w is that vertex's plus a's; on a's own edge,
/// minus.
struct Spread {
    Real4 b, c, d;
};

template <PairKind Kind, class Pairs>
HWY_INLINE Spread gatherSpread(const Float4* items, Pairs pairs) {
    const auto a = cornerIn(items, pairs, 0);
    return {gatherOffsets(cornerIn(items, pairs, 1), a, Kind == PairKind::EdgeEdge ? -1 : 1),
            gatherOffsets(cornerIn(items, pairs, 2), a, 1), gatherOffsets(cornerIn(items, pairs, 3), a, 1)};
}

HWY_INLINE void assign(Spread& to, const Spread& from) {
    assign(to.b, from.b);
    assign(to.c, from.c);
    assign(to.d, from.d);
}

struct Nearest {
    Real3 apart;  ///< From the second's nearest point to the first's.
    Real s, t;    ///< Along the triangle's edges from b, or along the two edges.
};

HWY_INLINE Nearest nearestOnTriangle(const Spread& q) {
    const Real3 p = -q.b.xyz, u = q.c.xyz - q.b.xyz, v = q.d.xyz - q.b.xyz, w = v - u;
    const Real zero = all(0), one = all(1);
    Real s = clamp01(dot(p, u) / squaredLength(u)), t = zero;
    Real3 apart = minusScaled(p, u, s);

    const Real alongV = clamp01(dot(p, v) / squaredLength(v));
    const Real3 fromV = minusScaled(p, v, alongV);
    Mask nearer = dot(fromV, fromV) < dot(apart, apart);
    apart = select(nearer, fromV, apart);
    s = hn::IfThenElse(nearer, zero, s);
    t = hn::IfThenElse(nearer, alongV, t);

    const Real alongW = clamp01(dot(p - u, w) / squaredLength(w));
    const Real3 fromW = minusScaled(p - u, w, alongW);
    nearer = dot(fromW, fromW) < dot(apart, apart);
    apart = select(nearer, fromW, apart);
    s = hn::IfThenElse(nearer, one - alongW, s);
    t = hn::IfThenElse(nearer, alongW, t);

    const Real3 normal = cross(u, v), turned = cross(normal, p);
    const Real scale = one / squaredLength(normal);
    const Real insideS = dot(turned, v) * scale, insideT = hn::Neg(dot(turned, u)) * scale;
    const Mask inside = hn::Min(hn::Min(insideS, insideT), one - insideS - insideT) > zero;
    apart = select(inside, normal * (dot(p, normal) * scale), apart);
    return {apart, hn::IfThenElse(inside, insideS, s), hn::IfThenElse(inside, insideT, t)};
}

HWY_INLINE Nearest nearestOnEdges(const Spread& q) {
    const Real3 u = q.b.xyz, v = q.d.xyz - q.c.xyz, p = -q.c.xyz, normal = cross(u, v);
    const Real perU = all(1) / squaredLength(u), perV = all(1) / squaredLength(v);
    Real s = clamp01(dot(cross(v, p), normal) / squaredLength(normal));
    const Real t = clamp01(dot(plusScaled(p, u, s), v) * perV);
    const Real3 fromT = minusScaled(p, v, t);
    s = clamp01(hn::Neg(dot(fromT, u)) * perU);
    Real3 apart = plusScaled(fromT, u, s);
    // Rounding tilts the axis towards a long edge, whose far end would then seem to be on the wrong side.
    apart = minusScaled(apart, v, hn::Min(hn::Max(dot(apart, v) * perV, hn::Neg(t)), all(1) - t));
    return {apart, s, t};
}

template <PairKind Kind>
HWY_INLINE Nearest nearest(const Spread& q) {
    if constexpr (Kind == PairKind::EdgeEdge) return nearestOnEdges(q);
    return nearestOnTriangle(q);
}

/// The room between the two sides, from how far each other vertex reaches along the axis towards the far one.
template <PairKind Kind>
HWY_INLINE Real roomBetween(Real b, Real c, Real d) {
    return (Kind == PairKind::EdgeEdge ? hn::Min(b, all(0)) - hn::Max(c, d)
                                       : hn::Neg(hn::Max(b, hn::Max(c, d))));
}

template <PairKind Kind>
HWY_INLINE Real separation(const Spread& q, Real3 axis) {
    return roomBetween<Kind>(dot(q.b.xyz, axis), dot(q.c.xyz, axis), dot(q.d.xyz, axis));
}

/// The same if each vertex is a ball of radius w.
template <PairKind Kind>
HWY_INLINE Real separationOfBalls(const Spread& q, Real3 axis) {
    const Real b = dot(q.b.xyz, axis);
    return roomBetween<Kind>(Kind == PairKind::EdgeEdge ? b - q.b.w : b + q.b.w, dot(q.c.xyz, axis) + q.c.w,
                             dot(q.d.xyz, axis) + q.d.w);
}

HWY_INLINE Real4 between(Real4 from, Real4 to, float share) {
    return {plusScaled(from.xyz, to.xyz - from.xyz, all(share)), to.w};
}

/// Repeats the last item to the end of its batch, so that a kernel's idle lanes read something harmless.
template <class T>
void padBatch(Buffer<T>& items) {
    if (items.empty()) return;
    const T last = items[items.size() - 1];
    std::fill_n(items.roomFor(batchSize), batchSize, last);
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

/// The nearest points of a batch of watched pairs.
struct Touch {
    Spread spread;
    Nearest nearest;
    Real3 axis;
    Real distance, gap;
    std::array<Real, 4> weights;
    Mask counts;
    std::array<Real, 4> gains;
    Real3 keyedTravel;
    Lanes<float> friction;
    unsigned contacts;
};

template <PairKind Kind>
HWY_INLINE void renewAxes(PairList& list, ChosenPairs pairs, Touch& touch) {
    const Real zero = all(0), one = all(1), s = touch.nearest.s, t = touch.nearest.t;
    const Spread& q = touch.spread;
    const Real distance = length(touch.nearest.apart);
    const Real3 axis = touch.nearest.apart * (one / distance);
    const Real gap = gather(list.axes.data(), pairs.numbers).w, room = separation<Kind>(q, axis);
    const Mask parts = room > gap * all(leastGapShare / 2);
    scatter({select(parts, axis, {zero, zero, zero}), gap}, list.axes.data(), pairs.numbers);
    Lanes<float> rooms;
    store(room, rooms, 0);
#pragma GCC unroll 8
    for (std::size_t k = 0; k < width; ++k) list.rooms[pairs.numbers[k]] = rooms[k];

    constexpr bool edges = Kind == PairKind::EdgeEdge;
    assign(touch.axis, axis);
    touch.distance = distance;
    touch.gap = gap;
    touch.weights[0] = edges ? one - s : one;
    touch.weights[1] = edges ? s : s + t - one;
    touch.weights[2] = edges ? t - one : hn::Neg(s);
    touch.weights[3] = hn::Neg(t);
    // Edges that are nearest at an end are the business of that vertex's own pairs.
    touch.counts = edges ? hn::And(parts, hn::Min(s * (one - s), t * (one - t)) > zero) : parts;
}

/// Decides which of the first `count` lanes are contacts, and how their vertices give way.
HWY_INLINE void weigh(Touch& touch, ChosenPairs pairs, std::size_t count, const Motion& motion) {
#pragma GCC unroll 8
    for (std::size_t k = 0; k < width; ++k)
        touch.friction[k] = motion.grip[pairs[k][0]] * motion.grip[pairs[k][3]];

    const Real zero = all(0);
    Real3 relative{zero, zero, zero}, keyed{zero, zero, zero};
    Real yield = zero;
#pragma GCC unroll 4
    for (std::size_t k = 0; k < 4; ++k) {
        const auto [travel, inverseMass] = gatherEach(cornerIn(motion.travel.data(), pairs, k));
        const Real weight = hn::IfThenElseZero(inverseMass > zero, touch.weights[k]);
        assign(relative, plusScaled(relative, travel, touch.weights[k]));
        assign(keyed, plusScaled(keyed, travel, touch.weights[k] - weight));
        touch.weights[k] = weight;
        touch.gains[k] = weight * inverseMass;
        yield = hn::MulAdd(touch.gains[k], weight, yield);
    }
    const Real perYield = all(1) / hn::Max(yield, all(leastYield));
#pragma GCC unroll 4
    for (Real& gain : touch.gains) gain *= perYield;
    assign(touch.keyedTravel, keyed);
    const Real closest =
        hn::MulAdd(hn::Min(dot(relative, touch.axis), zero), all(closingAllowance), touch.distance);
    const Mask acts = hn::And(closest<touch.gap * all(contactReach), yield> all(leastYield));
    touch.contacts = firstBitsOf(hn::And(acts, touch.counts), count);
}

/// Writes the contacts from `end` on, and returns the new end.
HWY_INLINE Contact* appendContacts(const Touch& touch, ChosenPairs pairs, Contact* end) {
    // The lanes that are no contact all go to one place beyond the rest.
    std::array<Contact*, width> places;
    Contact* const nowhere = end + width;
#pragma GCC unroll 8
    for (std::size_t k = 0; k < width; ++k) {
        const std::ptrdiff_t kept = touch.contacts >> k & 1;
        places[k] = nowhere + ((end - nowhere) & -kept);
        end += kept;
    }
    const auto in = [&](auto field) {
        return [&places, field](std::size_t lane) -> auto& { return places[lane]->*field; };
    };

    const auto &w = touch.weights, &gains = touch.gains;
    auto corners = listed(gatherEach([=](std::size_t lane) -> auto& { return pairs[lane]; }));
    Real standIn = corners[0];
#pragma GCC unroll 3
    for (std::size_t k = 1; k < 4; ++k) standIn = hn::IfThenElse(w[k] == all(0), standIn, corners[k]);
#pragma GCC unroll 4
    for (std::size_t k = 0; k < 4; ++k) corners[k] = hn::IfThenElse(w[k] == all(0), standIn, corners[k]);
    scatterEach({{corners[0], corners[1], corners[2]}, corners[3]}, in(&Contact::vertices));
    scatterEach({{w[0], w[1], w[2]}, w[3]}, in(&Contact::weights));
    scatterEach({{gains[0], gains[1], gains[2]}, gains[3]}, in(&Contact::gains));
    scatterEach({touch.axis, touch.distance - touch.gap}, in(&Contact::normal));
    scatterEach({touch.keyedTravel, load(touch.friction, 0)}, in(&Contact::travel));
    return end;
}

template <PairKind Kind>
HWY_FLATTEN void findContactsOf(PairList& list, const Motion& motion, Buffer<Contact>& found) {
    const std::size_t count = list.watched.size();
    const auto pairsAt = [pairs = list.pairs.data(), watched = list.watched.begin()](std::size_t first) {
        return ChosenPairs{pairs, watched + first};
    };
    Contact* end = found.roomFor(count + width + 1);
    inStages<Touch>(
        0, count,
        [&](std::size_t first, Touch& touch)
            HWY_ATTR { assign(touch.spread, gatherSpread<Kind>(motion.base.data(), pairsAt(first))); },
        [](std::size_t, Touch& touch) HWY_ATTR {
            const auto [apart, s, t] = nearest<Kind>(touch.spread);
            assign(touch.nearest.apart, apart);
            touch.nearest.s = s;
            touch.nearest.t = t;
        },
        [&](std::size_t first, Touch& touch) HWY_ATTR { renewAxes<Kind>(list, pairsAt(first), touch); },
        [&](std::size_t first, Touch& touch)
            HWY_ATTR { weigh(touch, pairsAt(first), count - first, motion); },
        [&](std::size_t first, Touch& touch) HWY_ATTR { end = appendContacts(touch, pairsAt(first), end); });
    found.keepUpTo(end);
}

inline void findContacts(PairList& list, const Motion& motion, Buffer<Contact>& found) {
    padBatch(list.watched);
    if (list.kind == PairKind::EdgeEdge) return findContactsOf<PairKind::EdgeEdge>(list, motion, found);
    findContactsOf<PairKind::VertexTriangle>(list, motion, found);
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
