#include "model/solvers/particles/flight.h"

// Two x86 targets and the baseline: each further one adds build time and no speed.
#define HWY_DISABLED_TARGETS \
    (HWY_SSSE3 | HWY_AVX3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/particles/flight.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kinetake::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, flightLanes>;
using Floats = hn::Vec<Tag>;

struct Triple {
    Floats x, y, z;
};

HWY_INLINE Floats all(double value) {
    return hn::Set(Tag(), static_cast<float>(value));
}

HWY_INLINE Triple all(Vec3 value) {
    return {all(value.x), all(value.y), all(value.z)};
}

template <class Columns>
HWY_INLINE Triple loadTriple(const Columns& columns, std::size_t at) {
    return {hn::LoadU(Tag(), &columns[0][at]), hn::LoadU(Tag(), &columns[1][at]),
            hn::LoadU(Tag(), &columns[2][at])};
}

template <class Columns>
HWY_INLINE void storeTriple(const Triple& value, Columns& columns, std::size_t at) {
    hn::StoreU(value.x, Tag(), &columns[0][at]);
    hn::StoreU(value.y, Tag(), &columns[1][at]);
    hn::StoreU(value.z, Tag(), &columns[2][at]);
}

/// a + b · s
HWY_INLINE Triple addScaled(const Triple& a, const Triple& b, Floats s) {
    return {hn::MulAdd(b.x, s, a.x), hn::MulAdd(b.y, s, a.y), hn::MulAdd(b.z, s, a.z)};
}

HWY_INLINE Triple scaled(const Triple& a, Floats s) {
    return {a.x * s, a.y * s, a.z * s};
}

HWY_INLINE Floats dotted(const Triple& a, const Triple& b) {
    return hn::MulAdd(a.x, b.x, hn::MulAdd(a.y, b.y, a.z * b.z));
}

HWY_INLINE Triple select(hn::Mask<Tag> mask, const Triple& yes, const Triple& no) {
    return {hn::IfThenElse(mask, yes.x, no.x), hn::IfThenElse(mask, yes.y, no.y),
            hn::IfThenElse(mask, yes.z, no.z)};
}

/// Drag would take a speed down into the subnormal numbers, which many processors are slow at.
HWY_INLINE Triple withoutDust(const Triple& v) {
    const Floats least = all(1e-18);
    return {hn::IfThenZeroElse(hn::Abs(v.x) < least, v.x), hn::IfThenZeroElse(hn::Abs(v.y) < least, v.y),
            hn::IfThenZeroElse(hn::Abs(v.z) < least, v.z)};
}

/// Replaces the step of those in a liquid by backward Euler, whose terminal speed is exact.
HWY_INLINE void swim(const FlightPlan& plan, const Triple& x, const Triple& v, const Triple& pushed, Floats h,
                     Triple& nextX, Triple& nextV) {
    const auto submerged = x.y < all(plan.liquids.front().level);
    if (hn::AllFalse(Tag(), submerged)) return;
    Floats drag = all(0.0), lift = all(0.0);
    for (const LiquidLayer& layer : plan.liquids) {
        const auto inside = x.y < all(layer.level);
        drag = hn::IfThenElse(inside, all(layer.drag / plan.mass), drag);
        lift = hn::IfThenElse(inside, all(-layer.density * plan.volume / plan.mass), lift);
    }
    const Triple free = addScaled(v, addScaled(pushed, all(plan.gravity), lift), h);
    const Floats root = hn::Sqrt(hn::MulAdd(all(4.0) * drag * h, hn::Sqrt(dotted(free, free)), all(1.0)));
    const Triple slowed = scaled(free, all(2.0) / (all(1.0) + root));
    nextV = select(submerged, slowed, nextV);
    nextX = select(submerged, addScaled(x, slowed, h), nextX);
}

HWY_INLINE hn::Mask<Tag> spans(Floats from, Floats to, double low, double high) {
    return hn::And(hn::Max(from, to) >= all(low), hn::Min(from, to) <= all(high));
}

HWY_INLINE hn::Mask<Tag> withinReach(const FlightPlan& plan, const Triple& from, const Triple& to) {
    auto near = hn::FirstN(Tag(), 0);
    for (const Reach& reach : plan.reaches) {
        const Aabb& box = reach.box;
        const auto inBox = hn::And(spans(from.x, to.x, box.low().x, box.high().x),
                                   hn::And(spans(from.y, to.y, box.low().y, box.high().y),
                                           spans(from.z, to.z, box.low().z, box.high().z)));
        near = hn::Or(near, hn::And(inBox, dotted(all(reach.normal), to) <= all(reach.offset)));
    }
    return near;
}

constexpr std::size_t lanes = hn::MaxLanes(Tag());

HWY_INLINE Floats timingOf(const FlightBatch& batch, const BatchColumn& column, std::size_t at) {
    return hn::LoadU(Tag(), &column[batch.sameTiming ? 0 : at]);
}

/// Keeps how each starts, and finds the air halfway along its way.
void prepare(const FlightPlan& plan, FlightBatch& batch) {
    const Floats half = all(static_cast<double>(plan.repulsions.size()) / 2);
    const Triple mean = all(plan.meanWind);
    for (std::size_t at = 0; at < batch.count; at += lanes) {
        const Triple x = loadTriple(batch.position, at), v = loadTriple(batch.velocity, at);
        storeTriple(x, batch.startPosition, at);
        storeTriple(v, batch.startVelocity, at);
        Triple air = batch.hasFlow ? addScaled(mean, loadTriple(batch.air, at), all(1.0)) : mean;
        const Triple halfway = addScaled(x, v, timingOf(batch, batch.seconds, at) * half);
        for (const WindField::Wave& wave : plan.gusts) {
            const Floats cycles = dotted(all(wave.number), halfway) + all(wave.phase);
            const Floats part = cycles - hn::Round(cycles);
            air = addScaled(air, all(wave.amplitude), all(16.0) * part * (all(0.5) - hn::Abs(part)));
        }
        storeTriple(air, batch.air, at);
    }
}

/// Taking the force halfway through the substep makes it the leapfrog, which keeps the energy.
void repel(const FlightPlan& plan, const Repeller& repeller, bool first, FlightBatch& batch) {
    const Triple gravity = all(plan.gravity), offset = all(-repeller.position);
    const Floats strength = all(repeller.strength / plan.mass);
    const Floats least = all(repeller.minDistance * repeller.minDistance),
                 most = all(repeller.maxDistance * repeller.maxDistance);
    const VectorColumns position = batch.position, velocity = batch.velocity;
    for (std::size_t at = 0; at < batch.count; at += lanes) {
        const Triple away =
            addScaled(addScaled(loadTriple(position, at), offset, all(1.0)), loadTriple(velocity, at),
                      timingOf(batch, batch.seconds, at) * all(0.5));
        const Floats squared = dotted(away, away);
        const Floats size = strength / (hn::Min(hn::Max(squared, least), most) * hn::Sqrt(squared));
        const Triple before = first ? gravity : loadTriple(batch.push, at);
        storeTriple(addScaled(before, away, hn::IfThenElseZero(squared > all(1e-24), size)), batch.push, at);
    }
}

void advance(const FlightPlan& plan, const Repulsion& repulsion, FlightBatch& batch) {
    for (const Repeller& repeller : repulsion.repellers)
        repel(plan, repeller, &repeller == repulsion.repellers.data(), batch);
    const bool repelled = !repulsion.empty(), inLiquid = !plan.liquids.empty();
    const Triple gravity = all(plan.gravity);
    const Floats drag = all(plan.drag);

    const VectorColumns position = batch.position, velocity = batch.velocity;
    for (std::size_t at = 0; at < batch.count; at += lanes) {
        const Floats h = timingOf(batch, batch.seconds, at), coast = timingOf(batch, batch.coast, at);
        const Triple x = loadTriple(position, at), v = loadTriple(velocity, at);
        const Triple pushed = repelled ? loadTriple(batch.push, at) : gravity;
        const Triple acceleration = addScaled(pushed, loadTriple(batch.air, at), drag);
        Triple nextX = addScaled(addScaled(x, v, coast), acceleration, timingOf(batch, batch.fall, at));
        Triple nextV = addScaled(scaled(v, hn::NegMulAdd(drag, coast, all(1.0))), acceleration, coast);
        if (inLiquid) swim(plan, x, v, pushed, h, nextX, nextV);
        storeTriple(nextX, position, at);
        storeTriple(withoutDust(nextV), velocity, at);
    }
}

/// Lists those that came within a reach, and returns whether all are finite.
bool inspect(const FlightPlan& plan, FlightBatch& batch) {
    const Tag tag;
    const hn::RebindToSigned<Tag> indexTag;
    const Floats zero = all(0.0);
    Floats spoilt = zero;
    batch.nearCount = 0;
    for (std::size_t at = 0; at < batch.count; at += lanes) {
        const Triple x = loadTriple(batch.position, at), v = loadTriple(batch.velocity, at);
        const auto living = hn::FirstN(tag, batch.count - at);
        spoilt = spoilt + hn::IfThenElseZero(living, (x.x + x.y + x.z + v.x + v.y + v.z) * zero);
        const auto near = hn::And(living, withinReach(plan, loadTriple(batch.startPosition, at), x));
        if (hn::AllFalse(tag, near)) continue;
        batch.nearCount +=
            hn::CompressStore(hn::Iota(indexTag, static_cast<std::int32_t>(at)),
                              hn::RebindMask(indexTag, near), indexTag, &batch.near[batch.nearCount]);
    }
    return hn::AllTrue(tag, spoilt == zero);
}

}  // namespace

/// One pass for each substep: a particle's substeps wait on each other, but its neighbours' don't.
bool flyLanes(const FlightPlan& plan, FlightBatch& batch) {
    prepare(plan, batch);
    for (const Repulsion& repulsion : plan.repulsions) advance(plan, repulsion, batch);
    return inspect(plan, batch);
}

}  // namespace kinetake::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kinetake {

HWY_EXPORT(flyLanes);

bool flyBatch(const FlightPlan& plan, FlightBatch& batch) {
    return HWY_DYNAMIC_DISPATCH(flyLanes)(plan, batch);
}

FlightTiming FlightTiming::of(double seconds, double drag) {
    const double decay = drag * seconds;
    // Below this the closed form of `fall` loses more digits than the series does.
    constexpr double seriesLimit = 1e-3;
    const double fall = decay < seriesLimit ? 0.5 - decay / 6 + decay * decay / 24
                                            : (decay + std::expm1(-decay)) / (decay * decay);
    return {static_cast<float>(seconds), static_cast<float>(seconds * (1 - decay * fall)),
            static_cast<float>(seconds * seconds * fall)};
}

}  // namespace kinetake
#endif
