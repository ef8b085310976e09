// Vectors of 3D vectors for the kernels. Highway includes this once for each instruction set.

#if defined(KINETAKE_CLOTH_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KINETAKE_CLOTH_LANES_INL
#undef KINETAKE_CLOTH_LANES_INL
#else
#define KINETAKE_CLOTH_LANES_INL
#endif

#include <hwy/highway.h>

#include "model/solvers/cloth/motion.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::cloth::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, batchSize>;
using Real = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
constexpr Tag tag;
/// A batch takes batchSize / width passes.
constexpr std::size_t width = hn::MaxLanes(tag);

HWY_INLINE Real all(float value) {
    return hn::Set(tag, value);
}
HWY_INLINE Real clamp01(Real value) {
    return hn::Min(hn::Max(value, all(0)), all(1));
}
HWY_INLINE Real load(const Lanes<float>& from, std::size_t lane) {
    return hn::Load(tag, from.data() + lane);
}
HWY_INLINE void store(Real value, Lanes<float>& to, std::size_t lane) {
    hn::Store(value, tag, to.data() + lane);
}
/// Bit k is lane k.
HWY_INLINE unsigned bitsOf(Mask mask) {
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(tag, mask, bits.data());
    return bits[0];
}

struct Real3 {
    Real x, y, z;
};
struct Real4 {
    Real3 xyz;
    Real w;
};

/// GCC copies these structs whole through memory, sixteen bytes at a time; this keeps them in registers.
HWY_INLINE void assign(Real3& to, Real3 from) {
    to.x = from.x;
    to.y = from.y;
    to.z = from.z;
}
HWY_INLINE void assign(Real4& to, Real4 from) {
    assign(to.xyz, from.xyz);
    to.w = from.w;
}

HWY_INLINE Real3 all(Vec3f v) {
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
/// a + b · s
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
/// Never zero, so that it can divide.
HWY_INLINE Real squaredLength(Real3 a) {
    return hn::MulAdd(a.x, a.x, hn::MulAdd(a.y, a.y, hn::MulAdd(a.z, a.z, all(1e-32F))));
}
HWY_INLINE Real length(Real3 a) {
    return hn::Sqrt(squaredLength(a));
}
HWY_INLINE Real3 select(Mask mask, Real3 yes, Real3 no) {
    return {hn::IfThenElse(mask, yes.x, no.x), hn::IfThenElse(mask, yes.y, no.y),
            hn::IfThenElse(mask, yes.z, no.z)};
}
HWY_INLINE Real3 load(const LaneVectors& from, std::size_t lane) {
    return {load(from.x, lane), load(from.y, lane), load(from.z, lane)};
}
HWY_INLINE void store(Real3 value, LaneVectors& to, std::size_t lane) {
    store(value.x, to.x, lane);
    store(value.y, to.y, lane);
    store(value.z, to.z, lane);
}

template <class Item>
HWY_INLINE Item& at(Item* items, std::uint32_t index) {
    return items[index];
}
template <class Item>
HWY_INLINE Item& at(Item* items, VertexOffset offset) {
    using Byte = std::conditional_t<std::is_const_v<Item>, const std::byte, std::byte>;
    return *reinterpret_cast<Item*>(reinterpret_cast<Byte*>(items) + static_cast<std::size_t>(offset));
}

#if HWY_TARGET == HWY_SCALAR

template <class Index>
HWY_INLINE Real4 gather(const Float4* items, const Index* indices, std::size_t /*stride*/ = 1) {
    return {all(at(items, *indices).xyz), all(at(items, *indices).w)};
}

template <class Index>
HWY_INLINE void scatter(Real4 value, Float4* items, const Index* indices) {
    at(items, *indices) = {{hn::GetLane(value.xyz.x), hn::GetLane(value.xyz.y), hn::GetLane(value.xyz.z)},
                           hn::GetLane(value.w)};
}

#else

constexpr hn::FixedTag<float, 4> quadTag;

/// Transposes each 128-bit block of four rows.
HWY_INLINE Real4 transpose(Real a, Real b, Real c, Real d) {
    constexpr hn::Repartition<std::uint64_t, Tag> pairs;
    const auto abLow = hn::BitCast(pairs, hn::InterleaveLower(tag, a, b));
    const auto abHigh = hn::BitCast(pairs, hn::InterleaveUpper(tag, a, b));
    const auto cdLow = hn::BitCast(pairs, hn::InterleaveLower(tag, c, d));
    const auto cdHigh = hn::BitCast(pairs, hn::InterleaveUpper(tag, c, d));
    return {{hn::BitCast(tag, hn::InterleaveLower(pairs, abLow, cdLow)),
             hn::BitCast(tag, hn::InterleaveUpper(pairs, abLow, cdLow)),
             hn::BitCast(tag, hn::InterleaveLower(pairs, abHigh, cdHigh))},
            hn::BitCast(tag, hn::InterleaveUpper(pairs, abHigh, cdHigh))};
}

template <class Index>
HWY_INLINE Real loadRow(const Float4* items, const Index* index, [[maybe_unused]] std::size_t stride) {
    const auto low = hn::Load(quadTag, &at(items, *index).xyz.x);
#if HWY_MAX_BYTES > 16
    return hn::Combine(tag, hn::Load(quadTag, &at(items, index[4 * stride]).xyz.x), low);
#else
    return low;
#endif
}

template <class Index>
HWY_INLINE void storeRow(Real row, Float4* items, const Index* index) {
#if HWY_MAX_BYTES > 16
    hn::Store(hn::LowerHalf(quadTag, row), quadTag, &at(items, index[0]).xyz.x);
    hn::Store(hn::UpperHalf(quadTag, row), quadTag, &at(items, index[4]).xyz.x);
#else
    hn::Store(row, quadTag, &at(items, *index).xyz.x);
#endif
}

/// One item for each lane, by whole loads and a transpose: several times as fast as gather instructions.
template <class Index>
HWY_INLINE Real4 gather(const Float4* items, const Index* indices, std::size_t stride = 1) {
    return transpose(loadRow(items, indices, stride), loadRow(items, indices + stride, stride),
                     loadRow(items, indices + 2 * stride, stride),
                     loadRow(items, indices + 3 * stride, stride));
}

template <class Index>
HWY_INLINE void scatter(Real4 value, Float4* items, const Index* indices) {
    const Real4 rows = transpose(value.xyz.x, value.xyz.y, value.xyz.z, value.w);
    storeRow(rows.xyz.x, items, indices);
    storeRow(rows.xyz.y, items, indices + 1);
    storeRow(rows.xyz.z, items, indices + 2);
    storeRow(rows.w, items, indices + 3);
}

#endif

/// The indices of consecutive items, for `gather` and `scatter`.
constexpr std::array<VertexIndex, batchSize> consecutive{0, 1, 2, 3, 4, 5, 6, 7};

}  // namespace kinetake::cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
