// Nearest points of pairs. Highway includes this once for each instruction set.

#if defined(KINETAKE_CLOTH_NEAREST_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KINETAKE_CLOTH_NEAREST_INL
#undef KINETAKE_CLOTH_NEAREST_INL
#else
#define KINETAKE_CLOTH_NEAREST_INL
#endif

#include "model/solvers/cloth/collision/collision_kernels.h"
#include "model/solvers/cloth/lanes_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::cloth::HWY_NAMESPACE {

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

/// Repeats the last item to the end of its batch, so that a kernel's idle lanes read something harmless.
template <class T>
void padBatch(Buffer<T>& items) {
    if (items.empty()) return;
    const T last = items[items.size() - 1];
    std::fill_n(items.roomFor(batchSize), batchSize, last);
}

template <class Pairs>
HWY_INLINE auto cornerIn(const Float4* items, Pairs pairs, std::size_t corner) {
    return [=](std::size_t lane) -> auto& { return items[pairs[lane][corner]]; };
}

/// A pair's other vertices as seen from its first, a. Each w is that vertex's plus a's; on a's own edge,
/// minus.
struct RelativePair {
    Real4 b, c, d;
};

template <PairKind Kind, class Pairs>
HWY_INLINE RelativePair gatherRelative(const Float4* items, Pairs pairs) {
    const auto a = cornerIn(items, pairs, 0);
    return {gatherOffsets(cornerIn(items, pairs, 1), a, Kind == PairKind::EdgeEdge ? -1 : 1),
            gatherOffsets(cornerIn(items, pairs, 2), a, 1), gatherOffsets(cornerIn(items, pairs, 3), a, 1)};
}

HWY_INLINE void assign(RelativePair& to, const RelativePair& from) {
    assign(to.b, from.b);
    assign(to.c, from.c);
    assign(to.d, from.d);
}

struct Nearest {
    Real3 apart;  ///< From the second's nearest point to the first's.
    Real s, t;    ///< Along the triangle's edges from b, or along the two edges.
};

HWY_INLINE Nearest nearestOnTriangle(const RelativePair& q) {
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

HWY_INLINE Nearest nearestOnEdges(const RelativePair& q) {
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
HWY_INLINE Nearest nearest(const RelativePair& q) {
    if constexpr (Kind == PairKind::EdgeEdge) return nearestOnEdges(q);
    return nearestOnTriangle(q);
}

/// The separation of the two sides, from how far each other vertex reaches along the axis towards the far
/// one.
template <PairKind Kind>
HWY_INLINE Real separationBetween(Real b, Real c, Real d) {
    return (Kind == PairKind::EdgeEdge ? hn::Min(b, all(0)) - hn::Max(c, d)
                                       : hn::Neg(hn::Max(b, hn::Max(c, d))));
}

template <PairKind Kind>
HWY_INLINE Real separation(const RelativePair& q, Real3 axis) {
    return separationBetween<Kind>(dot(q.b.xyz, axis), dot(q.c.xyz, axis), dot(q.d.xyz, axis));
}

/// The same if each vertex is a ball of radius w.
template <PairKind Kind>
HWY_INLINE Real separationOfBalls(const RelativePair& q, Real3 axis) {
    const Real b = dot(q.b.xyz, axis);
    return separationBetween<Kind>(Kind == PairKind::EdgeEdge ? b - q.b.w : b + q.b.w,
                                   dot(q.c.xyz, axis) + q.c.w, dot(q.d.xyz, axis) + q.d.w);
}

}  // namespace kinetake::cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
