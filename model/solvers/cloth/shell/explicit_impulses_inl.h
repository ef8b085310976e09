// Explicit impulses of bending and air pressure. Highway includes this once for each instruction set.

#if defined(KINETAKE_CLOTH_EXPLICIT_IMPULSES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KINETAKE_CLOTH_EXPLICIT_IMPULSES_INL
#undef KINETAKE_CLOTH_EXPLICIT_IMPULSES_INL
#else
#define KINETAKE_CLOTH_EXPLICIT_IMPULSES_INL
#endif

#include <numbers>

#include "model/solvers/cloth/shell/triangles_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::cloth::HWY_NAMESPACE {

constexpr float pi = std::numbers::pi_v<float>;
/// Below this fraction of its area at rest, a triangle counts as crushed.
constexpr float crushedAreaFraction = 0.9F;

/// Within 1.2e-5 (Abramowitz and Stegun 4.4.47), and within 0.02% of a small angle.
HWY_INLINE Real angleOf(Real sine, Real cosine) {
    const Real y = hn::Abs(sine), x = hn::Abs(cosine);
    const Real t = hn::Min(x, y) / hn::Max(hn::Max(x, y), all(1e-20F)), t2 = t * t;
    Real sum = hn::MulAdd(t2, all(0.0208351F), all(-0.0851330F));
    sum = hn::MulAdd(t2, sum, all(0.1801410F));
    sum = hn::MulAdd(t2, sum, all(-0.3302995F));
    Real angle = t * hn::MulAdd(t2, sum, all(0.9998660F));
    angle = hn::IfThenElse(y > x, all(pi / 2) - angle, angle);
    return hn::CopySignToAbs(hn::IfThenElse(cosine < all(0), all(pi) - angle, angle), sine);
}

inline void averageAir(ShellArrays& shell, BatchRange range, const Float4* airAt) {
    for (std::size_t b = range.begin; b < range.end; ++b) {
        for (std::size_t lane = 0; lane < batchSize; lane += width) {
            const Corners air = gatherCorners(airAt, shell.membranes[b], lane);
            store((air.a.xyz + air.b.xyz + air.c.xyz) * all(1.0F / 3), shell.faces[b].gust, lane);
            store((air.a.w + air.b.w + air.c.w) / all(3), shell.faces[b].exposure, lane);
        }
    }
}

inline void findNormals(ShellArrays& shell, BatchRange range, const Motion& motion, bool stepStarts) {
    for (std::size_t b = range.begin; b < range.end; ++b) {
        MembraneBatch& batch = shell.membranes[b];
        for (std::size_t lane = 0; lane < batchSize; lane += width) {
            const Corners p =
                gatherCorners(stepStarts ? motion.base.data() : motion.displacement.data(), batch, lane);
            Real3 e1 = p.a.xyz - p.c.xyz, e2 = p.b.xyz - p.a.xyz;
            if (stepStarts) {
                store(e1, batch.baseEdges[0], lane);
                store(e2, batch.baseEdges[1], lane);
            } else {
                e1 = e1 + load(batch.baseEdges[0], lane);
                e2 = e2 + load(batch.baseEdges[1], lane);
            }
            store(e1, shell.faces[b].edges[0], lane);
            store(e2, shell.faces[b].edges[1], lane);
            const Real3 normal = cross(e1, e2);
            const Real twiceArea = length(normal);
            scatter({normal * (all(1) / twiceArea), twiceArea}, &shell.normals[b * batchSize + lane],
                    consecutive.data());
        }
    }
}

/// The faces that take this slot's place in the next round of stages. Faces outgrow the nearer caches, and
/// are read in an order that the CPU doesn't foresee.
HWY_INLINE const FaceBatch& faceAfter(const ShellArrays& shell, std::size_t slot) {
    return shell.faces[std::min((slot + passesTogether * width) / batchSize, shell.faces.size() - 1)];
}

/// What the stages of finding loads hand on, edge by edge.
struct BendWork {
    std::array<Real, 3> sines, cosines, lengths, bends;
};

/// The sine and cosine of each hinge's angle, both times its length.
HWY_INLINE void measureHinges(const ShellArrays& shell, std::size_t slot, BendWork& work) {
    const FaceBatch& face = shell.faces[slot / batchSize];
    const std::size_t lane = slot % batchSize;
    const Real3 normal = gather(&shell.normals[slot], consecutive.data()).xyz;
    const Real3 e1 = load(face.edges[0], lane), e2 = load(face.edges[1], lane);
#pragma GCC unroll 3
    for (std::size_t edge = 0; edge < 3; ++edge) {
        const Real3 along = edge == 0 ? -(e1 + e2) : edge == 1 ? e1 : e2;
        const Real3 other = gather(shell.normals.data(), &face.neighbours[edge][lane]).xyz;
        const Real winding = load(face.winding[edge], lane);
        work.lengths[edge] = length(along);
        work.sines[edge] = dot(cross(normal, other), along) * winding;
        work.cosines[edge] = dot(normal, other) * winding * work.lengths[edge];
    }
}

/// How far the hinge at one edge has turned from rest; 0 where there is no neighbour.
HWY_INLINE void findBend(const FaceBatch& face, std::size_t edge, std::size_t lane, BendWork& work) {
    const Real bend = angleOf(work.sines[edge], work.cosines[edge]) - load(face.restAngles[edge], lane);
    work.bends[edge] = hn::NegMulAdd(hn::Round(bend * all(0.5F / pi)), all(2 * pi), bend) *
                       hn::Abs(load(face.winding[edge], lane));
}

HWY_INLINE void findMoments(ShellArrays& shell, std::size_t slot, const BendWork& work) {
    const Real3 bends{work.bends[0], work.bends[1], work.bends[2]};
    const Real3 moments =
        times(loadSymmetric(shell.faces[slot / batchSize].stiffness, slot % batchSize), bends);
    scatter({{moments.x / work.lengths[0], moments.y / work.lengths[1], moments.z / work.lengths[2]},
             dot(moments, bends) * all(0.5F)},
            &shell.moments[slot], consecutive.data());
}

/// Implicit, so that no wind can push a face faster than itself.
HWY_INLINE void findAirForce(ShellArrays& shell, std::size_t slot, const Motion& motion,
                             const ImpulseSettings& settings) {
    FaceBatch& face = shell.faces[slot / batchSize];
    const std::size_t lane = slot % batchSize;
    if (settings.airDensity == 0) return store(all(0), face.airForce, lane);
    const Real3 normal = gather(&shell.normals[slot], consecutive.data()).xyz;
    const Corners u = gatherCorners(motion.velocity.data(), shell.membranes[slot / batchSize], lane);
    const Real3 air = (all(settings.wind) + load(face.gust, lane)) * load(face.exposure, lane);
    const Real speed =
        dot(minusScaled(air, u.a.xyz + u.b.xyz + u.c.xyz, all(settings.substepsPerSecond / 3)), normal);
    const Real rate = load(face.dragPerMass, lane) * all(settings.airDensity) * hn::Abs(speed);
    store(load(face.cornerMass, lane) * speed * rate / hn::MulAdd(rate, all(settings.interval), all(1)),
          face.airForce, lane);
}

HWY_FLATTEN inline void findLoads(ShellArrays& shell, BatchRange range, const Motion& motion,
                                  const ImpulseSettings& settings) {
    const auto bendAt = [&](std::size_t edge) {
        return [&shell, edge](std::size_t slot, BendWork& work) HWY_ATTR {
            prefetchPart<3>(faceAfter(shell, slot), edge);
            findBend(shell.faces[slot / batchSize], edge, slot % batchSize, work);
        };
    };
    inStages<BendWork>(
        range.begin * batchSize, range.end * batchSize,
        [&](std::size_t slot, BendWork& work) HWY_ATTR { measureHinges(shell, slot, work); }, bendAt(0),
        bendAt(1), bendAt(2),
        [&](std::size_t slot, BendWork& work) HWY_ATTR {
            prefetchPart<1>(shell.membranes[slot / batchSize].corners, 0);
            findMoments(shell, slot, work);
        },
        [&](std::size_t slot, BendWork&) HWY_ATTR { findAirForce(shell, slot, motion, settings); });
}

/// The moment that both triangles put on an edge, over its length.
HWY_INLINE Real hingeLoad(const ShellArrays& shell, const FaceBatch& face, std::size_t edge, std::size_t lane,
                          Real own) {
    constexpr hn::RebindToSigned<Tag> signedTag;
    const Real twin =
        hn::GatherIndex(tag, &shell.moments[0].xyz.x, hn::Load(signedTag, &face.twinMoments[edge][lane]));
    const Real winding = load(face.winding[edge], lane);
    return hn::MulAdd(own, hn::Abs(winding), twin * winding);
}

/// What each corner's velocity gains along the normal.
struct ImpulseWork {
    Real3 normal, gains;
};

HWY_INLINE void findGains(const ShellArrays& shell, std::size_t slot, const ImpulseSettings& settings,
                          ImpulseWork& work) {
    const FaceBatch& face = shell.faces[slot / batchSize];
    const std::size_t lane = slot % batchSize;
    const Real4 normal = gather(&shell.normals[slot], consecutive.data());
    const Real3 own = gather(&shell.moments[slot], consecutive.data()).xyz;
    const Real3 e1 = load(face.edges[0], lane), e2 = load(face.edges[1], lane), e0 = -(e1 + e2);
    Real3 couple = e0 * hingeLoad(shell, face, 0, lane, own.x);
    couple = plusScaled(couple, e1, hingeLoad(shell, face, 1, lane, own.y));
    couple = plusScaled(couple, e2, hingeLoad(shell, face, 2, lane, own.z));
    // A crushed triangle has shorter levers than the impulse rate allows for, so it pushes less.
    const Real restArea = load(face.restTwiceArea, lane);
    const Real crushed = hn::Min(normal.w / (restArea * all(crushedAreaFraction)), all(1));
    couple = couple * (crushed / hn::Max(normal.w, restArea * all(crushedAreaFraction)));

    const Real air = load(face.airForce, lane);
    const Real3 scale = loadTriple(face.inverseMasses, lane) * all(settings.velocityPerForce);
    assign(work.normal, normal.xyz);
    assign(work.gains, {(dot(couple, e0) + air) * scale.x, (dot(couple, e1) + air) * scale.y,
                        (dot(couple, e2) + air) * scale.z});
}

HWY_FLATTEN inline void applyLoads(const ShellArrays& shell, BatchRange range, Motion& motion,
                                   const ImpulseSettings& settings) {
    inStages<ImpulseWork>(
        range.begin * batchSize, range.end * batchSize,
        [&](std::size_t slot, ImpulseWork& work) HWY_ATTR {
            prefetchPart<1>(shell.membranes[slot / batchSize].corners, 0);
            findGains(shell, slot, settings, work);
        },
        [&, velocity = motion.velocity.data()](std::size_t slot, ImpulseWork& work) HWY_ATTR {
            const auto& corners = shell.membranes[slot / batchSize].corners;
            prefetchPart<1>(faceAfter(shell, slot), 0);
            addEach({work.normal * work.gains.x, all(0)}, velocity, &corners[0][slot % batchSize]);
            addEach({work.normal * work.gains.y, all(0)}, velocity, &corners[1][slot % batchSize]);
            addEach({work.normal * work.gains.z, all(0)}, velocity, &corners[2][slot % batchSize]);
        });
}

}  // namespace kinetake::cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
