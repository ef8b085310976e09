#include "model/solvers/cloth/shell/shell_kernels.h"

#include <bit>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/cloth/shell/shell_kernels.cpp"
#include <hwy/foreach_target.h>

#include "model/solvers/cloth/lanes_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::cloth::HWY_NAMESPACE {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

struct Symmetric {
    Real m00, m11, m22, m01, m12, m02;
};

HWY_INLINE Symmetric loadSymmetric(const SymmetricLanes& m, std::size_t lane) {
    return {load(m[0], lane), load(m[1], lane), load(m[2], lane),
            load(m[3], lane), load(m[4], lane), load(m[5], lane)};
}

HWY_INLINE Real3 loadTriple(const std::array<Lanes<float>, 3>& triple, std::size_t lane) {
    return {load(triple[0], lane), load(triple[1], lane), load(triple[2], lane)};
}

HWY_INLINE Real3 times(const Symmetric& m, Real3 v) {
    return {dot({m.m00, m.m01, m.m02}, v), dot({m.m01, m.m11, m.m12}, v), dot({m.m02, m.m12, m.m22}, v)};
}

/// m⁻¹ v, by cofactors.
HWY_INLINE Real3 solve(const Symmetric& m, Real3 v) {
    const Symmetric c{hn::NegMulAdd(m.m12, m.m12, m.m11 * m.m22), hn::NegMulAdd(m.m02, m.m02, m.m00 * m.m22),
                      hn::NegMulAdd(m.m01, m.m01, m.m00 * m.m11), hn::NegMulAdd(m.m01, m.m22, m.m02 * m.m12),
                      hn::NegMulAdd(m.m00, m.m12, m.m01 * m.m02), hn::NegMulAdd(m.m02, m.m11, m.m01 * m.m12)};
    return times(c, v) * (all(1) / dot({m.m00, m.m01, m.m02}, {c.m00, c.m01, c.m02}));
}

/// Within 1.2e-5 (Abramowitz and Stegun 4.4.49), and within 0.02% of a small angle.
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

struct Corners {
    Real4 a, b, c;
};

HWY_INLINE Corners gatherCorners(const Float4* items, const MembraneBatch& batch, std::size_t lane) {
    return {gather(items, &batch.corners[0][lane]), gather(items, &batch.corners[1][lane]),
            gather(items, &batch.corners[2][lane])};
}

HWY_INLINE void scatterCorners(const Corners& corners, Float4* items, const MembraneBatch& batch,
                               std::size_t lane) {
    scatter(corners.a, items, &batch.corners[0][lane]);
    scatter(corners.b, items, &batch.corners[1][lane]);
    scatter(corners.c, items, &batch.corners[2][lane]);
}

HWY_INLINE Real3 edgeLengths(const Corners& p) {
    return {length(p.c.xyz - p.b.xyz), length(p.a.xyz - p.c.xyz), length(p.b.xyz - p.a.xyz)};
}

HWY_INLINE Mask anyBeyond(Real3 values, Real3 limits) {
    return hn::Or(values.x > limits.x, hn::Or(values.y > limits.y, values.z > limits.z));
}

void predict(Motion& motion, const Float4* push, const Float4* decay, std::size_t begin, std::size_t end,
             bool absorb) {
    float *velocity = &motion.velocity[0].xyz.x, *shift = &motion.shift[0].xyz.x,
          *predicted = &motion.predicted[0].xyz.x;
    const float *pushes = &push->xyz.x, *decays = &decay->xyz.x;
    for (std::size_t k = 4 * begin; k < 4 * end; k += width) {
        const Real solved = hn::LoadU(tag, shift + k);
        const Real correction = absorb ? solved - hn::LoadU(tag, predicted + k) : all(0);
        const Real u = (hn::LoadU(tag, velocity + k) + correction + hn::LoadU(tag, pushes + k)) *
                       hn::LoadU(tag, decays + k);
        hn::StoreU(u, tag, velocity + k);
        hn::StoreU(solved + u, tag, shift + k);
        hn::StoreU(solved + u, tag, predicted + k);
    }
}

void absorbCorrections(Motion& motion, std::size_t begin, std::size_t end) {
    float* velocity = &motion.velocity[0].xyz.x;
    const float *shift = &motion.shift[0].xyz.x, *predicted = &motion.predicted[0].xyz.x;
    for (std::size_t k = 4 * begin; k < 4 * end; k += width) {
        const Real correction = hn::LoadU(tag, shift + k) - hn::LoadU(tag, predicted + k);
        hn::StoreU(hn::LoadU(tag, velocity + k) + correction, tag, velocity + k);
    }
}

/// Real cloth buckles into wrinkles finer than its mesh, where a stiff triangle would lock it into creases.
/// So this takes the compressive principal part out of the stress Σ fᵢ eᵢ eᵢᵀ, given as each edge's push
/// over its length. The identity in those terms is the cotangent weights.
HWY_INLINE Real3 shedCompression(Real3 f, Real3 e1, Real3 e2, Real share) {
    const Real squared1 = dot(e1, e1), squared2 = dot(e2, e2), both = dot(e1, e2), zero = all(0);
    const Real product = squared1 * squared2;
    const Real squaredTwiceArea =
        hn::MulAdd(product, all(1e-4F), hn::NegMulAdd(both, both, product)) + all(1e-30F);
    const Real3 corners{hn::Neg(both), squared2 + both, squared1 + both};
    const Real mean = dot(f, {corners.y + corners.z, squared1, squared2}) * all(0.5F);
    const Real determinant = squaredTwiceArea * hn::MulAdd(f.x, f.y + f.z, f.y * f.z);
    const Real radius = hn::Sqrt(hn::Max(hn::MulSub(mean, mean, determinant), zero));
    const Real compression = hn::Max(mean + radius, zero), tension = hn::Max(radius - mean, zero);
    const Real shed = share * compression / (compression + tension + all(1e-30F));
    return minusScaled(f, plusScaled(f, corners, tension / squaredTwiceArea), shed);
}

/// What the stages of the membrane's solve hand on.
struct MembraneWork {
    Corners shift;
    Real3 edge1, edge2;
    Real3 slack, inverseLengths;
    Real3 impulse;  ///< Along each edge, over its length.
};

HWY_INLINE void measureEdges(const MembraneBatch& batch, std::size_t lane, const Float4* shift,
                             MembraneWork& work) {
    const Corners p = gatherCorners(shift, batch, lane);
    const Real3 e1 = load(batch.baseEdges[0], lane) + (p.a.xyz - p.c.xyz);
    const Real3 e2 = load(batch.baseEdges[1], lane) + (p.b.xyz - p.a.xyz);
    const Real3 lengths{length(e1 + e2), length(e1), length(e2)};
    assign(work.shift.a, p.a);
    assign(work.shift.b, p.b);
    assign(work.shift.c, p.c);
    assign(work.edge1, e1);
    assign(work.edge2, e2);
    assign(work.slack, loadTriple(batch.restLengths, lane) - lengths);
    work.inverseLengths = {all(1) / lengths.x, all(1) / lengths.y, all(1) / lengths.z};
}

HWY_INLINE void solveBlock(const MembraneBatch& batch, std::size_t lane, MembraneWork& work) {
    const Real a = work.shift.a.w, b = work.shift.b.w, c = work.shift.c.w;
    const Real3 &e1 = work.edge1, &e2 = work.edge2, &inverse = work.inverseLengths, back0 = e1 + e2;
    const Symmetric soft = loadSymmetric(batch.compliance, lane);
    const Real3 yield{b + c, c + a, a + b};
    const Real gain = all(diagonalGain);
    Real3 impulse = solve(
        {hn::MulAdd(yield.x, gain, soft.m00), hn::MulAdd(yield.y, gain, soft.m11),
         hn::MulAdd(yield.z, gain, soft.m22), hn::MulAdd(c * dot(back0, e1), inverse.x * inverse.y, soft.m01),
         hn::NegMulAdd(a * dot(e1, e2), inverse.y * inverse.z, soft.m12),
         hn::MulAdd(b * dot(back0, e2), inverse.x * inverse.z, soft.m02)},
        work.slack);

    const Real3 allowed = loadTriple(batch.restLengths, lane) * all(-substepStrainLimit);
    if (HWY_UNLIKELY(!hn::AllFalse(tag, anyBeyond(allowed, work.slack)))) {
        // The three edges are pulled in at once, so each takes only part of its excess.
        const Real3 excess = allowed - times(soft, impulse);
        const Real share = all(0.6F), least = all(1e-6F);
        impulse.x -= share * hn::Max(excess.x, all(0)) / (yield.x + least);
        impulse.y -= share * hn::Max(excess.y, all(0)) / (yield.y + least);
        impulse.z -= share * hn::Max(excess.z, all(0)) / (yield.z + least);
    }
    work.impulse = {impulse.x * inverse.x, impulse.y * inverse.y, impulse.z * inverse.z};
}

HWY_INLINE void moveCorners(const MembraneBatch& batch, std::size_t lane, Float4* shift,
                            const MembraneWork& work) {
    const Corners& p = work.shift;
    const Real3 pull0 = (work.edge1 + work.edge2) * work.impulse.x, pull1 = work.edge1 * work.impulse.y,
                pull2 = work.edge2 * work.impulse.z;
    scatter({plusScaled(p.a.xyz, pull1 - pull2, p.a.w), p.a.w}, shift, &batch.corners[0][lane]);
    scatter({plusScaled(p.b.xyz, pull2 + pull0, p.b.w), p.b.w}, shift, &batch.corners[1][lane]);
    scatter({minusScaled(p.c.xyz, pull0 + pull1, p.c.w), p.c.w}, shift, &batch.corners[2][lane]);
}

/// One XPBD block for each triangle, on the lengths of its three edges. A batch is one long chain of
/// dependent instructions, so several go through each stage together, for the CPU to overlap.
void solveMembrane(const ShellArrays& shell, BatchRange range, Motion& motion) {
    constexpr std::size_t passes = batchSize / width, mostTogether = 8;
    std::array<MembraneWork, mostTogether * passes> work;
    Float4* shift = motion.shift.data();
    for (std::size_t b = range.begin; b < range.end;) {
        const MembraneBatch* batches = &shell.membranes[b];
        const std::size_t count = std::min<std::size_t>(shell.independentRuns[b], mostTogether) * passes;
        for (std::size_t k = 0; k < count; ++k)
            measureEdges(batches[k / passes], k % passes * width, shift, work[k]);
        for (std::size_t k = 0; k < count; ++k) solveBlock(batches[k / passes], k % passes * width, work[k]);
        for (std::size_t k = 0; k < count; ++k) {
            MembraneWork& w = work[k];
            assign(w.impulse, shedCompression(w.impulse, w.edge1, w.edge2,
                                              load(batches[k / passes].buckling, k % passes * width)));
        }
        for (std::size_t k = 0; k < count; ++k)
            moveCorners(batches[k / passes], k % passes * width, shift, work[k]);
        b += count / passes;
    }
}

void averageAir(ShellArrays& shell, BatchRange range, const Float4* airAt) {
    for (std::size_t b = range.begin; b < range.end; ++b) {
        for (std::size_t lane = 0; lane < batchSize; lane += width) {
            const Corners air = gatherCorners(airAt, shell.membranes[b], lane);
            store((air.a.xyz + air.b.xyz + air.c.xyz) * all(1.0F / 3), shell.faces[b].gust, lane);
            store((air.a.w + air.b.w + air.c.w) / all(3), shell.faces[b].exposure, lane);
        }
    }
}

void findNormals(ShellArrays& shell, BatchRange range, const Motion& motion, bool stepStarts) {
    for (std::size_t b = range.begin; b < range.end; ++b) {
        MembraneBatch& batch = shell.membranes[b];
        for (std::size_t lane = 0; lane < batchSize; lane += width) {
            const Corners p =
                gatherCorners(stepStarts ? motion.base.data() : motion.shift.data(), batch, lane);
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
    std::array<Real, 3> sines, cosines, lengths, turns;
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
HWY_INLINE void findTurn(const FaceBatch& face, std::size_t edge, std::size_t lane, BendWork& work) {
    const Real turn = angleOf(work.sines[edge], work.cosines[edge]) - load(face.restAngles[edge], lane);
    work.turns[edge] = hn::NegMulAdd(hn::Round(turn * all(0.5F / pi)), all(2 * pi), turn) *
                       hn::Abs(load(face.winding[edge], lane));
}

HWY_INLINE void findMoments(ShellArrays& shell, std::size_t slot, const BendWork& work) {
    const Real3 turns{work.turns[0], work.turns[1], work.turns[2]};
    const Real3 moments =
        times(loadSymmetric(shell.faces[slot / batchSize].stiffness, slot % batchSize), turns);
    scatter({{moments.x / work.lengths[0], moments.y / work.lengths[1], moments.z / work.lengths[2]},
             dot(moments, turns) * all(0.5F)},
            &shell.moments[slot], consecutive.data());
}

/// Implicit, so that no wind can push a face faster than itself.
HWY_INLINE void findAirForce(ShellArrays& shell, std::size_t slot, const Motion& motion,
                             const KickSettings& kick) {
    FaceBatch& face = shell.faces[slot / batchSize];
    const std::size_t lane = slot % batchSize;
    const Real3 normal = gather(&shell.normals[slot], consecutive.data()).xyz;
    const Corners u = gatherCorners(motion.velocity.data(), shell.membranes[slot / batchSize], lane);
    const Real3 air = (all(kick.wind) + load(face.gust, lane)) * load(face.exposure, lane);
    const Real speed =
        dot(minusScaled(air, u.a.xyz + u.b.xyz + u.c.xyz, all(kick.substepsPerSecond / 3)), normal);
    const Real rate = load(face.dragPerMass, lane) * all(kick.airDensity) * hn::Abs(speed);
    store(load(face.cornerMass, lane) * speed * rate / hn::MulAdd(rate, all(kick.interval), all(1)),
          face.airForce, lane);
}

HWY_FLATTEN void findLoads(ShellArrays& shell, BatchRange range, const Motion& motion,
                           const KickSettings& kick) {
    const auto turnAt = [&](std::size_t edge) {
        return [&shell, edge](std::size_t slot, BendWork& work) HWY_ATTR {
            prefetchPart<3>(faceAfter(shell, slot), edge);
            findTurn(shell.faces[slot / batchSize], edge, slot % batchSize, work);
        };
    };
    inStages<BendWork>(
        range.begin * batchSize, range.end * batchSize,
        [&](std::size_t slot, BendWork& work) HWY_ATTR { measureHinges(shell, slot, work); }, turnAt(0),
        turnAt(1), turnAt(2),
        [&](std::size_t slot, BendWork& work) HWY_ATTR {
            prefetchPart<1>(shell.membranes[slot / batchSize].corners, 0);
            findMoments(shell, slot, work);
        },
        [&](std::size_t slot, BendWork&) HWY_ATTR { findAirForce(shell, slot, motion, kick); });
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
struct KickWork {
    Real3 normal, gains;
};

HWY_INLINE void findGains(const ShellArrays& shell, std::size_t slot, const KickSettings& kick,
                          KickWork& work) {
    const FaceBatch& face = shell.faces[slot / batchSize];
    const std::size_t lane = slot % batchSize;
    const Real4 normal = gather(&shell.normals[slot], consecutive.data());
    const Real3 own = gather(&shell.moments[slot], consecutive.data()).xyz;
    const Real3 e1 = load(face.edges[0], lane), e2 = load(face.edges[1], lane), e0 = -(e1 + e2);
    Real3 couple = e0 * hingeLoad(shell, face, 0, lane, own.x);
    couple = plusScaled(couple, e1, hingeLoad(shell, face, 1, lane, own.y));
    couple = plusScaled(couple, e2, hingeLoad(shell, face, 2, lane, own.z));
    // A crushed triangle has shorter levers than the kick rate allows for, so it pushes less.
    const Real restArea = load(face.restTwiceArea, lane);
    const Real crushed = hn::Min(normal.w / (restArea * all(0.9F)), all(1));
    couple = couple * (crushed / hn::Max(normal.w, restArea * all(0.9F)));

    const Real air = load(face.airForce, lane);
    const Real3 scale = loadTriple(face.inverseMasses, lane) * all(kick.velocityPerForce);
    assign(work.normal, normal.xyz);
    assign(work.gains, {(dot(couple, e0) + air) * scale.x, (dot(couple, e1) + air) * scale.y,
                        (dot(couple, e2) + air) * scale.z});
}

HWY_FLATTEN void applyLoads(const ShellArrays& shell, BatchRange range, Motion& motion,
                            const KickSettings& kick) {
    inStages<KickWork>(
        range.begin * batchSize, range.end * batchSize,
        [&](std::size_t slot, KickWork& work) HWY_ATTR {
            prefetchPart<1>(shell.membranes[slot / batchSize].corners, 0);
            findGains(shell, slot, kick, work);
        },
        [&, velocity = motion.velocity.data()](std::size_t slot, KickWork& work) HWY_ATTR {
            const auto& corners = shell.membranes[slot / batchSize].corners;
            prefetchPart<1>(faceAfter(shell, slot), 0);
            addEach({work.normal * work.gains.x, all(0)}, velocity, &corners[0][slot % batchSize]);
            addEach({work.normal * work.gains.y, all(0)}, velocity, &corners[1][slot % batchSize]);
            addEach({work.normal * work.gains.z, all(0)}, velocity, &corners[2][slot % batchSize]);
        });
}

void findOverstretched(const ShellArrays& shell, BatchRange range, const Motion& motion, float strain,
                       std::vector<VertexIndex>& found) {
    for (std::size_t b = range.begin; b < range.end; ++b) {
        const MembraneBatch& batch = shell.membranes[b];
        for (std::size_t lane = 0; lane < batchSize; lane += width) {
            const Mask beyond = anyBeyond(edgeLengths(gatherCorners(motion.end.data(), batch, lane)),
                                          loadTriple(batch.restLengths, lane) * all(1 + strain));
            for (unsigned bits = bitsOf(beyond); bits != 0; bits &= bits - 1) {
                for (const auto& corner : batch.corners)
                    found.push_back(vertexAt(corner[lane + std::countr_zero(bits)]));
            }
        }
    }
}

void measure(const ShellArrays& shell, BatchRange range, const Motion& motion, Float4* readings) {
    for (std::size_t b = range.begin; b < range.end; ++b) {
        const MembraneBatch& batch = shell.membranes[b];
        for (std::size_t lane = 0; lane < batchSize; lane += width) {
            const Real3 rest = loadTriple(batch.restLengths, lane);
            const Corners p = gatherCorners(motion.base.data(), batch, lane);
            const Real3 lengths = edgeLengths(p), stretch = lengths - rest;
            const Real3 push = solve(loadSymmetric(batch.compliance, lane), -stretch);
            const Real3 kept =
                shedCompression({push.x / lengths.x, push.y / lengths.y, push.z / lengths.z},
                                p.a.xyz - p.c.xyz, p.b.xyz - p.a.xyz, load(batch.buckling, lane));
            const Real energy =
                dot(stretch, {kept.x * lengths.x, kept.y * lengths.y, kept.z * lengths.z}) * all(-0.5F);
            scatter({{stretch.x / rest.x, stretch.y / rest.y, stretch.z / rest.z}, energy},
                    readings + b * batchSize + lane, consecutive.data());
        }
    }
}

}  // namespace

const ShellKernels* shellTable() {
    static constexpr ShellKernels table{predict,    absorbCorrections, solveMembrane,
                                        averageAir, findNormals,       findLoads,
                                        applyLoads, findOverstretched, measure};
    return &table;
}

}  // namespace kinetake::cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kinetake::cloth {

HWY_EXPORT(shellTable);

const ShellKernels& shellKernels() {
    return *HWY_DYNAMIC_DISPATCH(shellTable)();
}

}  // namespace kinetake::cloth
#endif
