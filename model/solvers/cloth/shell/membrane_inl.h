// The work of a substep: moving vertices, and the membrane. Highway includes this once for each instruction
// set.

#if defined(KINETAKE_CLOTH_MEMBRANE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KINETAKE_CLOTH_MEMBRANE_INL
#undef KINETAKE_CLOTH_MEMBRANE_INL
#else
#define KINETAKE_CLOTH_MEMBRANE_INL
#endif

#include "model/solvers/cloth/shell/triangles_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::cloth::HWY_NAMESPACE {

/// A triangle's edges are pulled in at once, so each takes only this fraction of its excess strain.
constexpr float excessPerEdge = 0.6F;

HWY_INLINE Real3 edgeLengths(const Corners& p) {
    return {length(p.c.xyz - p.b.xyz), length(p.a.xyz - p.c.xyz), length(p.b.xyz - p.a.xyz)};
}

HWY_INLINE Mask anyBeyond(Real3 values, Real3 limits) {
    return hn::Or(values.x > limits.x, hn::Or(values.y > limits.y, values.z > limits.z));
}

inline void predict(Motion& motion, const Float4* acceleration, const Float4* damping, std::size_t begin,
                    std::size_t end, bool absorb) {
    float *velocity = &motion.velocity[0].xyz.x, *displacement = &motion.displacement[0].xyz.x,
          *predicted = &motion.predicted[0].xyz.x;
    const float *accelerations = &acceleration->xyz.x, *dampings = &damping->xyz.x;
    for (std::size_t k = 4 * begin; k < 4 * end; k += width) {
        const Real solved = hn::LoadU(tag, displacement + k);
        const Real correction = absorb ? solved - hn::LoadU(tag, predicted + k) : all(0);
        const Real u = (hn::LoadU(tag, velocity + k) + correction + hn::LoadU(tag, accelerations + k)) *
                       hn::LoadU(tag, dampings + k);
        hn::StoreU(u, tag, velocity + k);
        hn::StoreU(solved + u, tag, displacement + k);
        hn::StoreU(solved + u, tag, predicted + k);
    }
}

inline void absorbCorrections(Motion& motion, std::size_t begin, std::size_t end) {
    float* velocity = &motion.velocity[0].xyz.x;
    const float *displacement = &motion.displacement[0].xyz.x, *predicted = &motion.predicted[0].xyz.x;
    for (std::size_t k = 4 * begin; k < 4 * end; k += width) {
        const Real correction = hn::LoadU(tag, displacement + k) - hn::LoadU(tag, predicted + k);
        hn::StoreU(hn::LoadU(tag, velocity + k) + correction, tag, velocity + k);
    }
}

/// Real cloth buckles into wrinkles finer than its mesh, where a stiff triangle would lock it into creases.
/// So this takes the compressive principal part out of the stress Σ fᵢ eᵢ eᵢᵀ, given as each edge's push
/// over its length. The identity in those terms is the cotangent weights.
HWY_INLINE Real3 shedCompression(Real3 f, Real3 e1, Real3 e2, Real fraction) {
    const Real squared1 = dot(e1, e1), squared2 = dot(e2, e2), both = dot(e1, e2), zero = all(0);
    const Real product = squared1 * squared2;
    const Real squaredTwiceArea =
        hn::MulAdd(product, all(1e-4F), hn::NegMulAdd(both, both, product)) + all(1e-30F);
    const Real3 corners{hn::Neg(both), squared2 + both, squared1 + both};
    const Real mean = dot(f, {corners.y + corners.z, squared1, squared2}) * all(0.5F);
    const Real determinant = squaredTwiceArea * hn::MulAdd(f.x, f.y + f.z, f.y * f.z);
    const Real radius = hn::Sqrt(hn::Max(hn::MulSub(mean, mean, determinant), zero));
    const Real compression = hn::Max(mean + radius, zero), tension = hn::Max(radius - mean, zero);
    const Real shed = fraction * compression / (compression + tension + all(1e-30F));
    return minusScaled(f, plusScaled(f, corners, tension / squaredTwiceArea), shed);
}

/// What the stages of the membrane's solve hand on.
struct MembraneWork {
    Corners displacement;
    Real3 edge1, edge2;
    Real3 slack, inverseLengths;
    Real3 impulse;  ///< Along each edge, over its length.
};

HWY_INLINE void measureEdges(const MembraneBatch& batch, std::size_t lane, const Float4* displacement,
                             MembraneWork& work) {
    const Corners p = gatherCorners(displacement, batch, lane);
    const Real3 e1 = load(batch.baseEdges[0], lane) + (p.a.xyz - p.c.xyz);
    const Real3 e2 = load(batch.baseEdges[1], lane) + (p.b.xyz - p.a.xyz);
    const Real3 lengths{length(e1 + e2), length(e1), length(e2)};
    assign(work.displacement.a, p.a);
    assign(work.displacement.b, p.b);
    assign(work.displacement.c, p.c);
    assign(work.edge1, e1);
    assign(work.edge2, e2);
    assign(work.slack, loadTriple(batch.restLengths, lane) - lengths);
    work.inverseLengths = {all(1) / lengths.x, all(1) / lengths.y, all(1) / lengths.z};
}

HWY_INLINE void solveBlock(const ShellArrays& shell, std::size_t number, std::size_t lane,
                           MembraneWork& work) {
    const MembraneBatch& batch = shell.membranes[number];
    const Real a = work.displacement.a.w, b = work.displacement.b.w, c = work.displacement.c.w;
    const Real3 &e1 = work.edge1, &e2 = work.edge2, &inverse = work.inverseLengths, back0 = e1 + e2;
    const Symmetric soft = loadSymmetric(batch.compliance, lane);
    const Real3 inverseMassSum{b + c, c + a, a + b};
    const Real gain = all(diagonalGain);
    Real3 impulse =
        solve({hn::MulAdd(inverseMassSum.x, gain, soft.m00), hn::MulAdd(inverseMassSum.y, gain, soft.m11),
               hn::MulAdd(inverseMassSum.z, gain, soft.m22),
               hn::MulAdd(c * dot(back0, e1), inverse.x * inverse.y, soft.m01),
               hn::NegMulAdd(a * dot(e1, e2), inverse.y * inverse.z, soft.m12),
               hn::MulAdd(b * dot(back0, e2), inverse.x * inverse.z, soft.m02)},
              work.slack);

    const Real3 rest = loadTriple(batch.restLengths, lane);
    if (HWY_UNLIKELY(!hn::AllFalse(tag, anyBeyond(rest * all(-shell.leastStrainLimit), work.slack)))) {
        const Real3 limit = loadTriple(shell.strainLimits[number], lane);
        const Real3 excess =
            -Real3{rest.x * limit.x, rest.y * limit.y, rest.z * limit.z} - times(soft, impulse);
        const Real fraction = all(excessPerEdge), least = all(1e-6F);
        impulse.x -= fraction * hn::Max(excess.x, all(0)) / (inverseMassSum.x + least);
        impulse.y -= fraction * hn::Max(excess.y, all(0)) / (inverseMassSum.y + least);
        impulse.z -= fraction * hn::Max(excess.z, all(0)) / (inverseMassSum.z + least);
    }
    work.impulse = {impulse.x * inverse.x, impulse.y * inverse.y, impulse.z * inverse.z};
}

HWY_INLINE void moveCorners(const MembraneBatch& batch, std::size_t lane, Float4* displacement,
                            const MembraneWork& work) {
    const Corners& p = work.displacement;
    const Real3 pull0 = (work.edge1 + work.edge2) * work.impulse.x, pull1 = work.edge1 * work.impulse.y,
                pull2 = work.edge2 * work.impulse.z;
    scatter({plusScaled(p.a.xyz, pull1 - pull2, p.a.w), p.a.w}, displacement, &batch.corners[0][lane]);
    scatter({plusScaled(p.b.xyz, pull2 + pull0, p.b.w), p.b.w}, displacement, &batch.corners[1][lane]);
    scatter({minusScaled(p.c.xyz, pull0 + pull1, p.c.w), p.c.w}, displacement, &batch.corners[2][lane]);
}

/// One XPBD block for each triangle, on the lengths of its three edges. A batch is one long chain of
/// dependent instructions, so several go through each stage together, for the CPU to overlap.
inline void solveMembrane(const ShellArrays& shell, BatchRange range, Motion& motion) {
    constexpr std::size_t passes = batchSize / width, mostTogether = 8;
    std::array<MembraneWork, mostTogether * passes> work;
    Float4* displacement = motion.displacement.data();
    for (std::size_t b = range.begin; b < range.end;) {
        const MembraneBatch* batches = &shell.membranes[b];
        const std::size_t count = std::min<std::size_t>(shell.independentRuns[b], mostTogether) * passes;
        for (std::size_t k = 0; k < count; ++k)
            measureEdges(batches[k / passes], k % passes * width, displacement, work[k]);
        for (std::size_t k = 0; k < count; ++k)
            solveBlock(shell, b + k / passes, k % passes * width, work[k]);
        for (std::size_t k = 0; k < count; ++k) {
            MembraneWork& w = work[k];
            assign(w.impulse, shedCompression(w.impulse, w.edge1, w.edge2,
                                              load(batches[k / passes].buckling, k % passes * width)));
        }
        for (std::size_t k = 0; k < count; ++k)
            moveCorners(batches[k / passes], k % passes * width, displacement, work[k]);
        b += count / passes;
    }
}

inline void findOverstretched(const ShellArrays& shell, BatchRange range, const Motion& motion, float margin,
                              std::vector<VertexIndex>& found) {
    for (std::size_t b = range.begin; b < range.end; ++b) {
        const MembraneBatch& batch = shell.membranes[b];
        for (std::size_t lane = 0; lane < batchSize; lane += width) {
            const Real3 lengths = edgeLengths(gatherCorners(motion.end.data(), batch, lane)),
                        rest = loadTriple(batch.restLengths, lane);
            if (hn::AllFalse(tag, anyBeyond(lengths, rest * all(1 + (shell.leastStrainLimit + margin)))))
                continue;
            const Real3 limit = loadTriple(shell.strainLimits[b], lane);
            const Real most = all(1 + margin);
            const Mask beyond = anyBeyond(
                lengths, {rest.x * (most + limit.x), rest.y * (most + limit.y), rest.z * (most + limit.z)});
            for (unsigned bits = bitsOf(beyond); bits != 0; bits &= bits - 1) {
                for (const auto& corner : batch.corners)
                    found.push_back(vertexAt(corner[lane + std::countr_zero(bits)]));
            }
        }
    }
}

inline void measure(const ShellArrays& shell, BatchRange range, const Motion& motion, Float4* measurements) {
    for (std::size_t b = range.begin; b < range.end; ++b) {
        const MembraneBatch& batch = shell.membranes[b];
        for (std::size_t lane = 0; lane < batchSize; lane += width) {
            const Real3 rest = loadTriple(batch.restLengths, lane);
            const Corners p = gatherCorners(motion.base.data(), batch, lane);
            const Real3 lengths = edgeLengths(p), stretch = lengths - rest;
            const Real3 acceleration = solve(loadSymmetric(batch.compliance, lane), -stretch);
            const Real3 kept = shedCompression(
                {acceleration.x / lengths.x, acceleration.y / lengths.y, acceleration.z / lengths.z},
                p.a.xyz - p.c.xyz, p.b.xyz - p.a.xyz, load(batch.buckling, lane));
            const Real energy =
                dot(stretch, {kept.x * lengths.x, kept.y * lengths.y, kept.z * lengths.z}) * all(-0.5F);
            scatter({{stretch.x / rest.x, stretch.y / rest.y, stretch.z / rest.z}, energy},
                    measurements + b * batchSize + lane, consecutive.data());
        }
    }
}

}  // namespace kinetake::cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
