#include "model/solvers/particles/particle_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/particles/particle_kernel.cpp"
#include <hwy/foreach_target.h>

#include "model/simd/floats_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::HWY_NAMESPACE {
namespace {

using namespace simd::HWY_NAMESPACE;

/// Replaces the step of those in a liquid by backward Euler, whose terminal speed is exact.
HWY_INLINE void integrateInLiquid(const ParticleForces& forces, const Real3& x, const Real3& base,
                                  const Real3& v, const Real3& pushed, Real h, Real3& nextX, Real3& nextV) {
    const auto submerged = x.y < all(forces.liquids.front().level);
    if (hn::AllFalse(tag, submerged)) return;
    Real drag = all(0.0), lift = all(0.0);
    for (const LiquidLayer& layer : forces.liquids) {
        const auto inside = x.y < all(layer.level);
        drag = hn::IfThenElse(inside, all(layer.drag / forces.mass), drag);
        lift = hn::IfThenElse(inside, all(-layer.density * forces.volume / forces.mass), lift);
    }
    const Real3 free = plusScaled(v, plusScaled(pushed, all(forces.gravity), lift), h);
    const Real root = hn::Sqrt(hn::MulAdd(all(4.0) * drag * h, norm(free), all(1.0)));
    const Real3 slowed = free * (all(2.0) / (all(1.0) + root));
    nextV = select(submerged, slowed, nextV);
    nextX = select(submerged, plusScaled(base, slowed, h), nextX);
}

HWY_INLINE Mask spans(Real from, Real to, double low, double high) {
    return hn::And(hn::Max(from, to) >= all(low), hn::Min(from, to) <= all(high));
}

HWY_INLINE Mask withinReach(const ParticleForces& forces, const Real3& from, const Real3& to) {
    auto near = hn::FirstN(tag, 0);
    for (const Reach& reach : forces.reaches) {
        const Aabb& box = reach.box;
        const auto inBox = hn::And(spans(from.x, to.x, box.low().x, box.high().x),
                                   hn::And(spans(from.y, to.y, box.low().y, box.high().y),
                                           spans(from.z, to.z, box.low().z, box.high().z)));
        near = hn::Or(near, hn::And(inBox, dot(all(reach.normal), to) <= all(reach.offset)));
    }
    return near;
}

HWY_INLINE Real coefficientOf(const ParticleBatch& batch, const BatchColumn& column, std::size_t at) {
    return hn::LoadU(tag, &column[batch.uniformStep ? 0 : at]);
}

/// Saves each particle's starting state, and samples the air at the midpoint of its path.
void prepare(const ParticleForces& forces, ParticleBatch& batch) {
    const Real half = all(static_cast<double>(forces.repulsions.size()) / 2);
    const Real3 mean = all(forces.meanWind);
    for (std::size_t at = 0; at < batch.count; at += width) {
        const Real3 x = loadColumns(batch.position, at), v = loadColumns(batch.velocity, at);
        storeColumns(x, batch.startPosition, at);
        storeColumns(v, batch.startVelocity, at);
        Real3 air = batch.hasFlow ? mean + loadColumns(batch.air, at) : mean;
        const Real3 halfway = plusScaled(x, v, coefficientOf(batch, batch.seconds, at) * half);
        for (const WindField::Wave& wave : forces.gusts) {
            const Real cycles = dot(all(wave.number), halfway) + all(wave.phase);
            const Real part = cycles - hn::Round(cycles);
            air = plusScaled(air, all(wave.amplitude), all(16.0) * part * (all(0.5) - hn::Abs(part)));
        }
        storeColumns(air, batch.air, at);
    }
}

/// Evaluating the force at the substep's midpoint makes this a leapfrog, which is symplectic.
void repel(const ParticleForces& forces, const Repeller& repeller, bool first, ParticleBatch& batch) {
    const Real3 gravity = all(forces.gravity), offset = all(-repeller.position);
    const Real strength = all(repeller.strength / forces.mass);
    const Real least = all(repeller.minDistance * repeller.minDistance),
               most = all(repeller.maxDistance * repeller.maxDistance);
    const VectorColumns position = batch.position, velocity = batch.velocity;
    for (std::size_t at = 0; at < batch.count; at += width) {
        const Real3 away = plusScaled(loadColumns(position, at) + offset, loadColumns(velocity, at),
                                      coefficientOf(batch, batch.seconds, at) * all(0.5));
        const Real squared = dot(away, away);
        const Real size = strength / (hn::Min(hn::Max(squared, least), most) * hn::Sqrt(squared));
        const Real3 before = first ? gravity : loadColumns(batch.push, at);
        storeColumns(plusScaled(before, away, hn::IfThenElseZero(squared > all(1e-24), size)), batch.push,
                     at);
    }
}

void advance(const ParticleForces& forces, const Repulsion& repulsion, ParticleBatch& batch) {
    for (const Repeller& repeller : repulsion.repellers)
        repel(forces, repeller, &repeller == repulsion.repellers.data(), batch);
    const bool repelled = !repulsion.empty(), inLiquid = !forces.liquids.empty();
    const Real3 gravity = all(forces.gravity);
    const Real drag = all(forces.drag);

    const VectorColumns position = batch.position, velocity = batch.velocity, residual = batch.residual;
    for (std::size_t at = 0; at < batch.count; at += width) {
        const Real h = coefficientOf(batch, batch.seconds, at), phi1 = coefficientOf(batch, batch.phi1, at);
        const Real3 x = loadColumns(position, at), v = loadColumns(velocity, at);
        const Real3 pushed = repelled ? loadColumns(batch.push, at) : gravity;
        const Real3 acceleration = plusScaled(pushed, loadColumns(batch.air, at), drag);
        const Real3 base = residual[0] ? loadColumns(residual, at) : x;
        Real3 nextX =
            plusScaled(plusScaled(base, v, phi1), acceleration, coefficientOf(batch, batch.phi2, at));
        Real3 nextV = plusScaled(v * hn::NegMulAdd(drag, phi1, all(1.0)), acceleration, phi1);
        if (inLiquid) integrateInLiquid(forces, x, base, v, pushed, h, nextX, nextV);
        if (residual[0]) {
            const Real3 change = nextX;
            nextX = x + change;
            storeColumns(change - (nextX - x), residual, at);
        }
        storeColumns(nextX, position, at);
        storeColumns(flushToZero(nextV, 1e-18), velocity, at);
    }
}

/// The broad phase: lists the collision candidates. Returns whether all particles are finite.
bool findCandidates(const ParticleForces& forces, ParticleBatch& batch) {
    const hn::RebindToSigned<Tag> indexTag;
    const Real zero = all(0.0);
    Real nanProbe = zero;
    batch.candidateCount = 0;
    for (std::size_t at = 0; at < batch.count; at += width) {
        const Real3 x = loadColumns(batch.position, at), v = loadColumns(batch.velocity, at);
        const auto living = hn::FirstN(tag, batch.count - at);
        nanProbe = nanProbe + hn::IfThenElseZero(living, (x.x + x.y + x.z + v.x + v.y + v.z) * zero);
        const auto near = hn::And(living, withinReach(forces, loadColumns(batch.startPosition, at), x));
        if (hn::AllFalse(tag, near)) continue;
        batch.candidateCount += hn::CompressStore(hn::Iota(indexTag, static_cast<std::int32_t>(at)),
                                                  hn::RebindMask(indexTag, near), indexTag,
                                                  &batch.candidates[batch.candidateCount]);
    }
    return hn::AllTrue(tag, nanProbe == zero);
}

}  // namespace

/// One pass for each substep: a particle's substeps depend on each other, but different particles' don't.
bool integrateBatchKernel(const ParticleForces& forces, ParticleBatch& batch) {
    prepare(forces, batch);
    for (const Repulsion& repulsion : forces.repulsions) advance(forces, repulsion, batch);
    return findCandidates(forces, batch);
}

}  // namespace kinetake::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kinetake {

HWY_EXPORT(integrateBatchKernel);

bool integrateBatch(const ParticleForces& forces, ParticleBatch& batch) {
    return HWY_DYNAMIC_DISPATCH(integrateBatchKernel)(forces, batch);
}

StepCoefficients StepCoefficients::of(double seconds, double drag) {
    const double decay = drag * seconds;
    // Below this, the closed form of `phi2` loses more digits than the series does.
    constexpr double seriesLimit = 1e-3;
    const double phi2 = decay < seriesLimit ? 0.5 - decay / 6 + decay * decay / 24
                                            : (decay + std::expm1(-decay)) / (decay * decay);
    return {static_cast<float>(seconds), static_cast<float>(seconds * (1 - decay * phi2)),
            static_cast<float>(seconds * seconds * phi2)};
}

}  // namespace kinetake
#endif
