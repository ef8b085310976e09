// SIMD floats, and 3D vectors of them with one vector in each lane. Highway includes this once for each
// target, hence the toggle in place of an include guard.

#if defined(KINETAKE_SIMD_FLOATS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KINETAKE_SIMD_FLOATS_INL
#undef KINETAKE_SIMD_FLOATS_INL
#else
#define KINETAKE_SIMD_FLOATS_INL
#endif

#include <hwy/highway.h>

#include "model/core/vec3.h"
#include "model/simd/reductions_inl.h"
#include "model/simd/storage.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::simd::HWY_NAMESPACE {

// A library whose arrays are padded to whole cache lines defines this.
#ifdef KINETAKE_FULL_WIDTH_FLOATS
inline namespace full_width {
using Tag = hn::CappedTag<float, cacheLineBytes / sizeof(float)>;
#else
inline namespace capped {
using Tag = hn::CappedTag<float, maxFloatLanes>;
#endif
using Real = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
inline constexpr Tag tag;
/// The number of lanes on this target.
inline constexpr std::size_t width = hn::MaxLanes(tag);

/// Broadcasts a number to all lanes.
HWY_INLINE Real all(double value) {
    return hn::Set(tag, static_cast<float>(value));
}

HWY_INLINE Real clamp01(Real value) {
    return hn::Min(hn::Max(value, all(0)), all(1));
}

HWY_INLINE Real lerp(Real from, Real to, Real fraction) {
    return hn::MulAdd(to - from, fraction, from);
}

/// Zeroes the lanes whose magnitude is under the threshold. Whatever decays needs this, or it ends in
/// subnormal numbers, which are slow.
HWY_INLINE Real flushToZero(Real value, double threshold) {
    return hn::IfThenZeroElse(hn::Abs(value) < all(threshold), value);
}

struct Real3 {
    Real x, y, z;
};

/// GCC copies the struct through memory, sixteen bytes at a time; this keeps it in registers.
HWY_INLINE void assign(Real3& to, Real3 from) {
    to.x = from.x;
    to.y = from.y;
    to.z = from.z;
}

template <class T>
HWY_INLINE Real3 all(Vector3<T> v) {
    return {all(v.x), all(v.y), all(v.z)};
}

HWY_INLINE Real3 operator+(Real3 a, Real3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

HWY_INLINE Real3 operator-(Real3 a, Real3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

HWY_INLINE Real3 operator-(Real3 a) {
    return {hn::Neg(a.x), hn::Neg(a.y), hn::Neg(a.z)};
}

HWY_INLINE Real3 operator*(Real3 a, Real s) {
    return {a.x * s, a.y * s, a.z * s};
}

/// a + b · s, fused where the target has FMA.
HWY_INLINE Real3 plusScaled(Real3 a, Real3 b, Real s) {
    return {hn::MulAdd(b.x, s, a.x), hn::MulAdd(b.y, s, a.y), hn::MulAdd(b.z, s, a.z)};
}

HWY_INLINE Real3 minusScaled(Real3 a, Real3 b, Real s) {
    return {hn::NegMulAdd(b.x, s, a.x), hn::NegMulAdd(b.y, s, a.y), hn::NegMulAdd(b.z, s, a.z)};
}

HWY_INLINE Real dot(Real3 a, Real3 b) {
    return hn::MulAdd(a.x, b.x, hn::MulAdd(a.y, b.y, a.z * b.z));
}

HWY_INLINE Real3 cross(Real3 a, Real3 b) {
    return {hn::NegMulAdd(a.z, b.y, a.y * b.z), hn::NegMulAdd(a.x, b.z, a.z * b.x),
            hn::NegMulAdd(a.y, b.x, a.x * b.y)};
}

HWY_INLINE Real norm(Real3 a) {
    return hn::Sqrt(dot(a, a));
}

HWY_INLINE Real3 select(Mask mask, Real3 yes, Real3 no) {
    return {hn::IfThenElse(mask, yes.x, no.x), hn::IfThenElse(mask, yes.y, no.y),
            hn::IfThenElse(mask, yes.z, no.z)};
}

HWY_INLINE Real3 flushToZero(Real3 v, double threshold) {
    return {flushToZero(v.x, threshold), flushToZero(v.y, threshold), flushToZero(v.z, threshold)};
}

/// From a structure of arrays: `columns[axis][index]`.
template <class Columns>
HWY_INLINE Real3 loadColumns(const Columns& columns, std::size_t index) {
    return {hn::LoadU(tag, &columns[0][index]), hn::LoadU(tag, &columns[1][index]),
            hn::LoadU(tag, &columns[2][index])};
}

template <class Columns>
HWY_INLINE void storeColumns(Real3 value, Columns& columns, std::size_t index) {
    hn::StoreU(value.x, tag, &columns[0][index]);
    hn::StoreU(value.y, tag, &columns[1][index]);
    hn::StoreU(value.z, tag, &columns[2][index]);
}

}  // namespace
}  // namespace kinetake::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
