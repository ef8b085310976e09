// Nearest points of pairs. Highway includes this once for each instruction set.

#if defined(KINETAKE_CLOTH_NARROW_PHASE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KINETAKE_CLOTH_NARROW_PHASE_INL
#undef KINETAKE_CLOTH_NARROW_PHASE_INL
#else
#define KINETAKE_CLOTH_NARROW_PHASE_INL
#endif

#include <bit>
#include <limits>

#include "model/solvers/cloth/collision/collision_kernels.h"
#include "model/solvers/cloth/lanes_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::cloth::HWY_NAMESPACE {

struct Quad {
    Real4 a, b, c, d;
};

HWY_INLINE Quad gatherPairs(const Float4* items, const PairList& list, std::size_t pair) {
    const VertexIndex* vertices = &list.vertices[4 * pair];
    return {gather(items, vertices, 4), gather(items, vertices + 1, 4), gather(items, vertices + 2, 4),
            gather(items, vertices + 3, 4)};
}

struct Nearest {
    Real3 axis;
    Real distance;
    Real s, t;  ///< Along the triangle's edges from b, or along the two edges.
};

HWY_INLINE Nearest nearestOnTriangle(const Quad& q) {
    const Real3 p = q.a.xyz - q.b.xyz, u = q.c.xyz - q.b.xyz, v = q.d.xyz - q.b.xyz, w = v - u;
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
    const Real distance = length(apart);
    return {apart * (one / distance), distance, hn::IfThenElse(inside, insideS, s),
            hn::IfThenElse(inside, insideT, t)};
}

HWY_INLINE Nearest nearestOnEdges(const Quad& q) {
    const Real3 u = q.b.xyz - q.a.xyz, v = q.d.xyz - q.c.xyz, p = q.a.xyz - q.c.xyz, normal = cross(u, v);
    const Real perU = all(1) / squaredLength(u), perV = all(1) / squaredLength(v);
    Real s = clamp01(dot(cross(v, p), normal) / squaredLength(normal));
    const Real t = clamp01(dot(plusScaled(p, u, s), v) * perV);
    const Real3 fromT = minusScaled(p, v, t);
    s = clamp01(hn::Neg(dot(fromT, u)) * perU);
    Real3 apart = plusScaled(fromT, u, s);
    // Rounding tilts the axis towards a long edge, whose far end would then seem to be on the wrong side.
    apart = minusScaled(apart, v, hn::Min(hn::Max(dot(apart, v) * perV, hn::Neg(t)), all(1) - t));
    const Real distance = length(apart);
    return {apart * (all(1) / distance), distance, s, t};
}

HWY_INLINE Nearest nearest(PairKind kind, const Quad& q) {
    return kind == PairKind::EdgeEdge ? nearestOnEdges(q) : nearestOnTriangle(q);
}

/// The room along the axis between the two sides, each vertex being a ball of radius w.
HWY_INLINE Real separation(PairKind kind, const Quad& q, Real3 axis) {
    const Real b = dot(q.b.xyz - q.a.xyz, axis), c = dot(q.c.xyz - q.a.xyz, axis),
               d = dot(q.d.xyz - q.a.xyz, axis);
    const Real first = hn::Neg(q.a.w), second = hn::Max(c + q.c.w, d + q.d.w);
    return kind == PairKind::EdgeEdge ? hn::Min(first, b - q.b.w) - second
                                      : first - hn::Max(second, b + q.b.w);
}

/// A bit for each lane that is set in the mask and holds a pair.
HWY_INLINE unsigned pairsIn(Mask mask, const PairList& list, std::size_t pair) {
    return bitsOf(hn::And(mask, hn::FirstN(tag, list.count - pair)));
}

HWY_INLINE Lanes<float> spill(Real value) {
    Lanes<float> lanes;
    store(value, lanes, 0);
    return lanes;
}

HWY_INLINE Real4 between(Real4 from, Real4 to, float share) {
    return {plusScaled(from.xyz, to.xyz - from.xyz, all(share)), to.w};
}

inline void findApproaches(const PairList& list, const Tubes& tubes, float share, float reach,
                           const Float4* starts, std::vector<Approach>& found) {
    for (std::size_t pair = 0; pair < list.count; pair += width) {
        const Quad last = gatherPairs(tubes.to.data(), list, pair);
        Quad now = gatherPairs(tubes.from.data(), list, pair);
        if (share > 0) {
            now = {between(now.a, last.a, share), between(now.b, last.b, share),
                   between(now.c, last.c, share), between(now.d, last.d, share)};
        }
        const Real3 axis = nearest(list.kind, now).axis;
        const Real clearance = hn::Min(separation(list.kind, now, axis), separation(list.kind, last, axis));
        unsigned bits = pairsIn(clearance < all(reach), list, pair);
        if (bits == 0) continue;
        const auto clearances = spill(clearance),
                   distances = spill(nearest(list.kind, gatherPairs(starts, list, pair)).distance);
        for (; bits != 0; bits &= bits - 1) {
            const int lane = std::countr_zero(bits);
            found.push_back({static_cast<std::uint32_t>(pair + lane), clearances[lane], distances[lane]});
        }
    }
}

inline void findTouches(PairList& list, std::size_t first, const Motion& motion, std::vector<Touch>& found) {
    const Real zero = all(0), one = all(1);
    for (std::size_t pair = first / width * width; pair < list.count; pair += width) {
        const Quad q = gatherPairs(motion.base.data(), list, pair);
        const auto [axis, distance, s, t] = nearest(list.kind, q);
        const Real gap = gather(&list.axes[pair], consecutive.data()).w;
        const Mask parts = separation(list.kind, q, axis) > gap * all(leastGapShare / 2);
        scatter({select(parts, axis, {zero, zero, zero}), gap}, &list.axes[pair], consecutive.data());

        // Edges that are nearest at an end are the business of that vertex's own pairs.
        const bool edges = list.kind == PairKind::EdgeEdge;
        const Mask counts = edges ? hn::And(parts, hn::Min(s * (one - s), t * (one - t)) > zero) : parts;
        if (hn::AllFalse(tag, counts)) continue;
        const std::array<Real, 4> w = edges ? std::array{one - s, s, t - one, hn::Neg(t)}
                                            : std::array{one, s + t - one, hn::Neg(s), hn::Neg(t)};
        const Quad travel = gatherPairs(motion.travel.data(), list, pair);
        const Real opening = dot(
            plusScaled(plusScaled(plusScaled(travel.a.xyz * w[0], travel.b.xyz, w[1]), travel.c.xyz, w[2]),
                       travel.d.xyz, w[3]),
            axis);
        const Mask near = hn::MulAdd(hn::Min(opening, zero), all(1.5F), distance) < gap * all(contactReach);
        unsigned bits = pairsIn(hn::And(near, counts), list, pair);
        if (bits == 0) continue;
        const std::array lanes{spill(w[0]), spill(w[1]), spill(w[2]), spill(w[3]), spill(distance)};
        for (; bits != 0; bits &= bits - 1) {
            const int k = std::countr_zero(bits);
            found.push_back({static_cast<std::uint32_t>(pair + k),
                             lanes[4][k],
                             {lanes[0][k], lanes[1][k], lanes[2][k], lanes[3][k]}});
        }
    }
}

inline void findSuspects(const PairList& list, const Motion& motion, std::vector<std::uint32_t>& found) {
    for (std::size_t pair = 0; pair < list.count; pair += width) {
        const auto [axis, gap] = gather(&list.axes[pair], consecutive.data());
        const Real room = separation(list.kind, gatherPairs(motion.end.data(), list, pair), axis);
        for (unsigned bits = pairsIn(room < gap * all(leastGapShare), list, pair); bits != 0;
             bits &= bits - 1) {
            found.push_back(static_cast<std::uint32_t>(pair + std::countr_zero(bits)));
        }
    }
}

}  // namespace kinetake::cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
