#include "model/solvers/particles/flight.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/particles/flight.cpp"
#include <hwy/foreach_target.h>

#include "model/simd/floats_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::HWY_NAMESPACE {
namespace {

using namespace simd::HWY_NAMESPACE;

/// Replaces the step of those in a liquid by backward Euler, whose terminal speed is exact.
HWY_INLINE void swim(const FlightPlan& plan, const Real3& x, const Real3& v, const Real3& pushed, Real h,
                     Real3& nextX, Real3& nextV) {
    const auto submerged = x.y < all(plan.liquids.front().level);
    if (hn::AllFalse(tag, submerged)) return;
    Real drag = all(0.0), lift = all(0.0);
    for (const LiquidLayer& layer : plan.liquids) {
        const auto inside = x.y < all(layer.level);
        drag = hn::IfThenElse(inside, all(layer.drag / plan.mass), drag);
        lift = hn::IfThenElse(inside, all(-layer.density * plan.volume / plan.mass), lift);
    }
    const Real3 free = plusScaled(v, plusScaled(pushed, all(plan.gravity), lift), h);
    const Real root = hn::Sqrt(hn::MulAdd(all(4.0) * drag * h, norm(free), all(1.0)));
    const Real3 slowed = free * (all(2.0) / (all(1.0) + root));
    nextV = select(submerged, slowed, nextV);
    nextX = select(submerged, plusScaled(x, slowed, h), nextX);
}

HWY_INLINE Mask spans(Real from, Real to, double low, double high) {
    return hn::And(hn::Max(from, to) >= all(low), hn::Min(from, to) <= all(high));
}

HWY_INLINE Mask withinReach(const FlightPlan& plan, const Real3& from, const Real3& to) {
    auto near = hn::FirstN(tag, 0);
    for (const Reach& reach : plan.reaches) {
        const Aabb& box = reach.box;
        const auto inBox = hn::And(spans(from.x, to.x, box.low().x, box.high().x),
                                   hn::And(spans(from.y, to.y, box.low().y, box.high().y),
                                           spans(from.z, to.z, box.low().z, box.high().z)));
        near = hn::Or(near, hn::And(inBox, dot(all(reach.normal), to) <= all(reach.offset)));
    }
    return near;
}

HWY_INLINE Real timingOf(const FlightBatch& batch, const BatchColumn& column, std::size_t at) {
    return hn::LoadU(tag, &column[batch.sameTiming ? 0 : at]);
}

/// Keeps how each starts, and finds the air halfway along its way.
void prepare(const FlightPlan& plan, FlightBatch& batch) {
    const Real half = all(static_cast<double>(plan.repulsions.size()) / 2);
    const Real3 mean = all(plan.meanWind);
    for (std::size_t at = 0; at < batch.count; at += width) {
        const Real3 x = loadColumns(batch.position, at), v = loadColumns(batch.velocity, at);
        storeColumns(x, batch.startPosition, at);
        storeColumns(v, batch.startVelocity, at);
        Real3 air = batch.hasFlow ? mean + loadColumns(batch.air, at) : mean;
        const Real3 halfway = plusScaled(x, v, timingOf(batch, batch.seconds, at) * half);
        for (const WindField::Wave& wave : plan.gusts) {
            const Real cycles = dot(all(wave.number), halfway) + all(wave.phase);
            const Real part = cycles - hn::Round(cycles);
            air = plusScaled(air, all(wave.amplitude), all(16.0) * part * (all(0.5) - hn::Abs(part)));
        }
        storeColumns(air, batch.air, at);
    }
}

/// Taking the force halfway through the substep makes it the leapfrog, which keeps the energy.
void repel(const FlightPlan& plan, const Repeller& repeller, bool first, FlightBatch& batch) {
    const Real3 gravity = all(plan.gravity), offset = all(-repeller.position);
    const Real strength = all(repeller.strength / plan.mass);
    const Real least = all(repeller.minDistance * repeller.minDistance),
               most = all(repeller.maxDistance * repeller.maxDistance);
    const VectorColumns position = batch.position, velocity = batch.velocity;
    for (std::size_t at = 0; at < batch.count; at += width) {
        const Real3 away = plusScaled(loadColumns(position, at) + offset, loadColumns(velocity, at),
                                      timingOf(batch, batch.seconds, at) * all(0.5));
        const Real squared = dot(away, away);
        const Real size = strength / (hn::Min(hn::Max(squared, least), most) * hn::Sqrt(squared));
        const Real3 before = first ? gravity : loadColumns(batch.push, at);
        storeColumns(plusScaled(before, away, hn::IfThenElseZero(squared > all(1e-24), size)), batch.push,
                     at);
    }
}

void advance(const FlightPlan& plan, const Repulsion& repulsion, FlightBatch& batch) {
    for (const Repeller& repeller : repulsion.repellers)
        repel(plan, repeller, &repeller == repulsion.repellers.data(), batch);
    const bool repelled = !repulsion.empty(), inLiquid = !plan.liquids.empty();
    const Real3 gravity = all(plan.gravity);
    const Real drag = all(plan.drag);

    const VectorColumns position = batch.position, velocity = batch.velocity;
    for (std::size_t at = 0; at < batch.count; at += width) {
        const Real h = timingOf(batch, batch.seconds, at), coast = timingOf(batch, batch.coast, at);
        const Real3 x = loadColumns(position, at), v = loadColumns(velocity, at);
        const Real3 pushed = repelled ? loadColumns(batch.push, at) : gravity;
        const Real3 acceleration = plusScaled(pushed, loadColumns(batch.air, at), drag);
        Real3 nextX = plusScaled(plusScaled(x, v, coast), acceleration, timingOf(batch, batch.fall, at));
        Real3 nextV = plusScaled(v * hn::NegMulAdd(drag, coast, all(1.0)), acceleration, coast);
        if (inLiquid) swim(plan, x, v, pushed, h, nextX, nextV);
        storeColumns(nextX, position, at);
        storeColumns(flushToZero(nextV, 1e-18), velocity, at);
    }
}

/// Lists those that came within a reach, and returns whether all are finite.
bool inspect(const FlightPlan& plan, FlightBatch& batch) {
    const hn::RebindToSigned<Tag> indexTag;
    const Real zero = all(0.0);
    Real spoilt = zero;
    batch.nearCount = 0;
    for (std::size_t at = 0; at < batch.count; at += width) {
        const Real3 x = loadColumns(batch.position, at), v = loadColumns(batch.velocity, at);
        const auto living = hn::FirstN(tag, batch.count - at);
        spoilt = spoilt + hn::IfThenElseZero(living, (x.x + x.y + x.z + v.x + v.y + v.z) * zero);
        const auto near = hn::And(living, withinReach(plan, loadColumns(batch.startPosition, at), x));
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
