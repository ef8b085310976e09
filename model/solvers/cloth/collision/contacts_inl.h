// Finding and solving contacts. Highway includes this once for each instruction set.

#if defined(KINETAKE_CLOTH_CONTACTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KINETAKE_CLOTH_CONTACTS_INL
#undef KINETAKE_CLOTH_CONTACTS_INL
#else
#define KINETAKE_CLOTH_CONTACTS_INL
#endif

#include "model/solvers/cloth/collision/nearest_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::cloth::HWY_NAMESPACE {

/// Where the nearest points lie this nearly on pins, the free vertices have too short a lever to separate
/// them.
constexpr float leastInverseMassSum = 1e-3F;

/// The nearest points of a batch of nearby pairs.
struct Proximity {
    RelativePair relative;
    Nearest nearest;
    Real3 axis;
    Real distance, gap;
    std::array<Real, 4> weights;
    Mask counts;
    std::array<Real, 4> gains;
    Real3 kinematicDisplacement;
    Lanes<float> friction;
    unsigned contacts;
};

template <PairKind Kind>
HWY_INLINE void updateAxes(PairList& list, ChosenPairs pairs, Proximity& proximity) {
    const Real zero = all(0), one = all(1), s = proximity.nearest.s, t = proximity.nearest.t;
    const RelativePair& q = proximity.relative;
    const Real distance = length(proximity.nearest.apart);
    const Real3 axis = proximity.nearest.apart * (one / distance);
    const Real gap = gather(list.axes.data(), pairs.numbers).w, distanceAlongAxis = separation<Kind>(q, axis);
    const Mask separates = distanceAlongAxis > gap * all(leastGapFraction / 2);
    scatter({select(separates, axis, {zero, zero, zero}), gap}, list.axes.data(), pairs.numbers);
    Lanes<float> separations;
    store(distanceAlongAxis, separations, 0);
#pragma GCC unroll 8
    for (std::size_t k = 0; k < width; ++k) list.separations[pairs.numbers[k]] = separations[k];

    constexpr bool edges = Kind == PairKind::EdgeEdge;
    assign(proximity.axis, axis);
    proximity.distance = distance;
    proximity.gap = gap;
    proximity.weights[0] = edges ? one - s : one;
    proximity.weights[1] = edges ? s : s + t - one;
    proximity.weights[2] = edges ? t - one : hn::Neg(s);
    proximity.weights[3] = hn::Neg(t);
    // Edges that are nearest at an end are the business of that vertex's own pairs.
    proximity.counts = edges ? hn::And(separates, hn::Min(s * (one - s), t * (one - t)) > zero) : separates;
}

/// Decides which of the first `count` lanes are contacts, and each vertex's fraction of a correction.
HWY_INLINE void computeGains(Proximity& proximity, ChosenPairs pairs, std::size_t count,
                             const Motion& motion) {
#pragma GCC unroll 8
    for (std::size_t k = 0; k < width; ++k)
        proximity.friction[k] = motion.sqrtFriction[pairs[k][0]] * motion.sqrtFriction[pairs[k][3]];

    const Real zero = all(0);
    Real3 relative{zero, zero, zero}, kinematic{zero, zero, zero};
    Real inverseMassSum = zero;
#pragma GCC unroll 4
    for (std::size_t k = 0; k < 4; ++k) {
        const auto [displacement, inverseMass] =
            gatherEach(cornerIn(motion.stepDisplacement.data(), pairs, k));
        const Real weight = hn::IfThenElseZero(inverseMass > zero, proximity.weights[k]);
        assign(relative, plusScaled(relative, displacement, proximity.weights[k]));
        assign(kinematic, plusScaled(kinematic, displacement, proximity.weights[k] - weight));
        proximity.weights[k] = weight;
        proximity.gains[k] = weight * inverseMass;
        inverseMassSum = hn::MulAdd(proximity.gains[k], weight, inverseMassSum);
    }
    const Real effectiveMass = all(1) / hn::Max(inverseMassSum, all(leastInverseMassSum));
#pragma GCC unroll 4
    for (Real& gain : proximity.gains) gain *= effectiveMass;
    assign(proximity.kinematicDisplacement, kinematic);
    const Real closest =
        hn::MulAdd(hn::Min(dot(relative, proximity.axis), zero), all(closingAllowance), proximity.distance);
    const Mask acts =
        hn::And(closest<proximity.gap * all(contactReach), inverseMassSum> all(leastInverseMassSum));
    proximity.contacts = firstBitsOf(hn::And(acts, proximity.counts), count);
}

/// Writes the contacts from `end` on, and returns the new end.
HWY_INLINE Contact* appendContacts(const Proximity& proximity, ChosenPairs pairs, Contact* end) {
    // The lanes that are no contact all go to one place beyond the rest.
    std::array<Contact*, width> places;
    Contact* const nowhere = end + width;
#pragma GCC unroll 8
    for (std::size_t k = 0; k < width; ++k) {
        const std::ptrdiff_t kept = proximity.contacts >> k & 1;
        places[k] = nowhere + ((end - nowhere) & -kept);
        end += kept;
    }
    const auto in = [&](auto field) {
        return [&places, field](std::size_t lane) -> auto& { return places[lane]->*field; };
    };

    const auto &w = proximity.weights, &gains = proximity.gains;
    auto corners = listed(gatherEach([=](std::size_t lane) -> auto& { return pairs[lane]; }));
    Real substitute = corners[0];
#pragma GCC unroll 3
    for (std::size_t k = 1; k < 4; ++k) substitute = hn::IfThenElse(w[k] == all(0), substitute, corners[k]);
#pragma GCC unroll 4
    for (std::size_t k = 0; k < 4; ++k) corners[k] = hn::IfThenElse(w[k] == all(0), substitute, corners[k]);
    scatterEach({{corners[0], corners[1], corners[2]}, corners[3]}, in(&Contact::vertices));
    scatterEach({{w[0], w[1], w[2]}, w[3]}, in(&Contact::weights));
    scatterEach({{gains[0], gains[1], gains[2]}, gains[3]}, in(&Contact::gains));
    scatterEach({proximity.axis, proximity.distance - proximity.gap}, in(&Contact::normal));
    scatterEach({proximity.kinematicDisplacement, load(proximity.friction, 0)},
                in(&Contact::kinematicDisplacement));
    return end;
}

template <PairKind Kind>
HWY_FLATTEN void findContactsOf(PairList& list, const Motion& motion, Buffer<Contact>& found, Pair* sources) {
    const std::size_t count = list.nearby.size();
    const auto pairsAt = [pairs = list.pairs.data(), nearby = list.nearby.begin()](std::size_t first) {
        return ChosenPairs{pairs, nearby + first};
    };
    Contact* end = found.roomFor(count + width + 1);
    inStages<Proximity>(
        0, count,
        [&](std::size_t first, Proximity& proximity) HWY_ATTR {
            assign(proximity.relative, gatherRelative<Kind>(motion.base.data(), pairsAt(first)));
        },
        [](std::size_t, Proximity& proximity) HWY_ATTR {
            const auto [apart, s, t] = nearest<Kind>(proximity.relative);
            assign(proximity.nearest.apart, apart);
            proximity.nearest.s = s;
            proximity.nearest.t = t;
        },
        [&](std::size_t first, Proximity& proximity)
            HWY_ATTR { updateAxes<Kind>(list, pairsAt(first), proximity); },
        [&](std::size_t first, Proximity& proximity)
            HWY_ATTR { computeGains(proximity, pairsAt(first), count - first, motion); },
        [&](std::size_t first, Proximity& proximity) HWY_ATTR {
            end = appendContacts(proximity, pairsAt(first), end);
            if (HWY_LIKELY(!sources)) return;
            for (unsigned bits = proximity.contacts; bits != 0; bits &= bits - 1)
                *sources++ = pairsAt(first)[std::countr_zero(bits)];
        });
    found.keepUpTo(end);
}

inline void findContacts(PairList& list, const Motion& motion, Buffer<Contact>& found, Pair* sources) {
    padBatch(list.nearby);
    if (list.kind == PairKind::EdgeEdge)
        return findContactsOf<PairKind::EdgeEdge>(list, motion, found, sources);
    findContactsOf<PairKind::VertexTriangle>(list, motion, found, sources);
}

template <class Field>
HWY_INLINE Real4 gatherField(const Contact* const* contacts, Field Contact::*field) {
    return gatherEach([=](std::size_t lane) -> auto& { return contacts[lane]->*field; });
}

inline void fillBatches(std::span<ContactBatch> batches, const Contact* const* contacts, VertexIndex spare,
                        int substeps) {
    const Real zero = all(0), perSubstep = all(1.0F / static_cast<float>(substeps));
    const Real spares = hn::BitCast(tag, hn::Set(indexTag, spare));
    for (ContactBatch& batch : batches) {
        for (std::size_t lane = 0; lane < batchSize; lane += width, contacts += width) {
            const auto vertices = listed(gatherField(contacts, &Contact::vertices));
            const auto weights = listed(gatherField(contacts, &Contact::weights));
            const auto gains = listed(gatherField(contacts, &Contact::gains));
#pragma GCC unroll 4
            for (std::size_t k = 0; k < 4; ++k) {
                const auto indices =
                    hn::BitCast(indexTag, hn::IfThenElse(weights[k] == zero, spares, vertices[k]));
                const auto offsets = hn::ShiftLeft<std::countr_zero(sizeof(Float4))>(indices);
                hn::Store(offsets, indexTag, reinterpret_cast<std::uint32_t*>(&batch.vertices[k][lane]));
                store(weights[k], batch.weights[k], lane);
                store(gains[k], batch.gains[k], lane);
            }
            const auto [normal, clearance] = gatherField(contacts, &Contact::normal);
            const auto [displacement, friction] = gatherField(contacts, &Contact::kinematicDisplacement);
            const Real recovery = hn::Min(clearance, zero) * all(recoveryPerStep);
            store(normal, batch.normal, lane);
            store(plusScaled(displacement, normal, recovery) * perSubstep, batch.drift, lane);
            store({zero, zero, zero}, batch.anchor, lane);
            store(hn::Max(clearance, zero), batch.clearance, lane);
            store(friction, batch.friction, lane);
            store(zero, batch.pushed, lane);
        }
    }
}

inline void solveContacts(std::span<ContactBatch> batches, Motion& motion, int substeps) {
    Float4* displacement = motion.displacement.data();
    for (ContactBatch& batch : batches) {
        for (std::size_t lane = 0; lane < batchSize; lane += width) {
            std::array<Real4, 4> d;
            Real3 relative = load(batch.drift, lane) * all(static_cast<float>(substeps));
#pragma GCC unroll 4
            for (std::size_t k = 0; k < 4; ++k) {
                d[k] = gather(displacement, &batch.vertices[k][lane]);
                relative = plusScaled(relative, d[k].xyz, load(batch.weights[k], lane));
            }
            const Real3 normal = load(batch.normal, lane);
            const Real along = dot(relative, normal);
            const Real depth = hn::Max(hn::Neg(along + load(batch.clearance, lane)), all(0));
            const Real3 across = minusScaled(relative, normal, along);
            if (hn::AllFalse(tag, depth > all(0))) {
                store(across, batch.anchor, lane);
                continue;
            }
            // Slip counts from an anchor, so what one sweep leaves undone the next undoes: nothing creeps.
            const Real3 slip = across - load(batch.anchor, lane);
            const Real3 held = slip * hn::Min(load(batch.friction, lane) * depth / length(slip), all(1));
            store(across - held, batch.anchor, lane);
            store(load(batch.pushed, lane) + depth, batch.pushed, lane);
            const Real3 correction = normal * depth - held;
#pragma GCC unroll 4
            for (std::size_t k = 0; k < 4; ++k) {
                d[k].xyz = plusScaled(d[k].xyz, correction, load(batch.gains[k], lane));
                scatter(d[k], displacement, &batch.vertices[k][lane]);
            }
        }
    }
}

}  // namespace kinetake::cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
