// Nearest points of pairs. Highway includes this once for each instruction set.

#if defined(KINETAKE_CLOTH_NARROW_PHASE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KINETAKE_CLOTH_NARROW_PHASE_INL
#undef KINETAKE_CLOTH_NARROW_PHASE_INL
#else
#define KINETAKE_CLOTH_NARROW_PHASE_INL
#endif

#include <bit>
#include <cstring>
#include <limits>

#include "model/solvers/cloth/collision/collision_kernels.h"
#include "model/solvers/cloth/lanes_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::cloth::HWY_NAMESPACE {

struct Quad {
    Real4 a, b, c, d;
};

HWY_INLINE Quad gatherPairs(const Float4* items, const VertexIndex* vertices) {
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

/// A bit for each of the first `count` lanes that is set in the mask.
HWY_INLINE unsigned firstBitsOf(Mask mask, std::size_t count) {
    return bitsOf(hn::And(mask, hn::FirstN(tag, count)));
}

HWY_INLINE Lanes<float> spill(Real value) {
    Lanes<float> lanes;
    store(value, lanes, 0);
    return lanes;
}

HWY_INLINE Real4 between(Real4 from, Real4 to, float share) {
    return {plusScaled(from.xyz, to.xyz - from.xyz, all(share)), to.w};
}

inline void findApproaches(const PairList& list, const Motion& motion, const Tubes& tubes, float share,
                           float reach, std::vector<Approach>& found) {
    for (std::size_t pair = 0; pair < list.count; pair += width) {
        const VertexIndex* vertices = &list.vertices[4 * pair];
        // A window's tubes start at the vertices, so one gather serves for both.
        const Quad first = gatherPairs(tubes.from.data(), vertices);
        const Quad now = share >= 0 ? gatherPairs(motion.base.data(), vertices) : first;
        const Real3 axis = nearest(list.kind, now).axis;
        const Quad last = gatherPairs(tubes.to.data(), vertices);
        const Quad tube = share >= 0 ? Quad{between(first.a, last.a, share), between(first.b, last.b, share),
                                            between(first.c, last.c, share), between(first.d, last.d, share)}
                                     : first;
        const Real clearance = hn::Min(separation(list.kind, tube, axis), separation(list.kind, last, axis));
        unsigned bits = firstBitsOf(clearance < all(reach), list.count - pair);
        if (bits == 0) continue;
        const Real room = separation(
            list.kind, {{now.a.xyz, all(0)}, {now.b.xyz, all(0)}, {now.c.xyz, all(0)}, {now.d.xyz, all(0)}},
            axis);
        const std::array lanes{spill(clearance), spill(room), spill(axis.x), spill(axis.y), spill(axis.z)};
        for (; bits != 0; bits &= bits - 1) {
            const int k = std::countr_zero(bits);
            found.push_back({static_cast<std::uint32_t>(pair + k),
                             lanes[0][k],
                             lanes[1][k],
                             {lanes[2][k], lanes[3][k], lanes[4][k]}});
        }
    }
}

inline void findDistances(const PairList& list, const Float4* points, float* distances) {
    for (std::size_t pair = 0; pair < list.count; pair += width) {
        hn::StoreU(nearest(list.kind, gatherPairs(points, &list.vertices[4 * pair])).distance, tag,
                   distances + pair);
    }
}

inline void findTouches(PairList& list, const Motion& motion, std::vector<Touch>& found) {
    const Real zero = all(0), one = all(1);
    const std::size_t count = list.watched.size();
    for (std::size_t first = 0; first < count; first += width) {
        std::array<std::uint32_t, width> pairs;
        std::array<VertexIndex, 4 * width> vertices;
        for (std::size_t k = 0; k < width; ++k) {
            pairs[k] = list.watched[std::min(first + k, count - 1)];
            std::memcpy(&vertices[4 * k], list[pairs[k]].data(), 4 * sizeof(VertexIndex));
        }
        const Quad q = gatherPairs(motion.base.data(), vertices.data());
        const auto [axis, distance, s, t] = nearest(list.kind, q);
        const Real gap = gather(list.axes.data(), pairs.data()).w, room = separation(list.kind, q, axis);
        const Mask parts = room > gap * all(leastGapShare / 2);
        scatter({select(parts, axis, {zero, zero, zero}), gap}, list.axes.data(), pairs.data());
        const Lanes<float> rooms = spill(room);
        for (std::size_t k = 0; k < width; ++k) list.rooms[pairs[k]] = rooms[k];

        // Edges that are nearest at an end are the business of that vertex's own pairs.
        const bool edges = list.kind == PairKind::EdgeEdge;
        const Mask counts = edges ? hn::And(parts, hn::Min(s * (one - s), t * (one - t)) > zero) : parts;
        if (hn::AllFalse(tag, counts)) continue;
        const std::array<Real, 4> w = edges ? std::array{one - s, s, t - one, hn::Neg(t)}
                                            : std::array{one, s + t - one, hn::Neg(s), hn::Neg(t)};
        const Quad travel = gatherPairs(motion.travel.data(), vertices.data());
        const Real3 relative =
            plusScaled(plusScaled(travel.a.xyz * w[0], travel.b.xyz, w[1]), travel.c.xyz, w[2]);
        const Real opening = dot(plusScaled(relative, travel.d.xyz, w[3]), axis);
        const Mask near =
            hn::MulAdd(hn::Min(opening, zero), all(closingAllowance), distance) < gap * all(contactReach);
        const std::array lanes{spill(w[0]), spill(w[1]), spill(w[2]), spill(w[3]), spill(distance)};
        for (unsigned bits = firstBitsOf(hn::And(near, counts), count - first); bits != 0; bits &= bits - 1) {
            const int k = std::countr_zero(bits);
            found.push_back({pairs[k], lanes[4][k], {lanes[0][k], lanes[1][k], lanes[2][k], lanes[3][k]}});
        }
    }
}

inline void findSuspects(PairList& list, const Motion& motion, std::vector<std::uint32_t>& found) {
    list.watched.clear();
    for (std::size_t pair = 0; pair < list.count; pair += width) {
        const auto append = [&](unsigned bits, std::vector<std::uint32_t>& pairs) {
            for (; bits != 0; bits &= bits - 1)
                pairs.push_back(static_cast<std::uint32_t>(pair + std::countr_zero(bits)));
        };
        const auto [axis, gap] = gather(&list.axes[pair], consecutive.data());
        const Real room =
            separation(list.kind, gatherPairs(motion.end.data(), &list.vertices[4 * pair]), axis);
        hn::StoreU(room, tag, &list.endRooms[pair]);
        const Real closing = hn::Max(hn::LoadU(tag, &list.rooms[pair]) - room, all(0));
        const Mask near = hn::NegMulAdd(closing, all(closingAllowance), room) < gap * all(contactReach);
        if (hn::AllFalse(tag, near)) continue;
        append(firstBitsOf(near, list.count - pair), list.watched);
        append(firstBitsOf(room < gap * all(leastGapShare), list.count - pair), found);
    }
}

}  // namespace kinetake::cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
