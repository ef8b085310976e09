// Vectors of triangles' corners and matrices. Highway includes this once for each instruction set.

#if defined(KINETAKE_CLOTH_TRIANGLES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KINETAKE_CLOTH_TRIANGLES_INL
#undef KINETAKE_CLOTH_TRIANGLES_INL
#else
#define KINETAKE_CLOTH_TRIANGLES_INL
#endif

#include "model/solvers/cloth/lanes_inl.h"
#include "model/solvers/cloth/shell/shell_kernels.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::cloth::HWY_NAMESPACE {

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

struct Corners {
    Real4 a, b, c;
};

HWY_INLINE Corners gatherCorners(const Float4* items, const MembraneBatch& batch, std::size_t lane) {
    return {gather(items, &batch.corners[0][lane]), gather(items, &batch.corners[1][lane]),
            gather(items, &batch.corners[2][lane])};
}

}  // namespace kinetake::cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
