// SIMD loads, stores, gathers and masks on the cloth's packed storage. Included once for each Highway target.

#if defined(KINETAKE_CLOTH_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KINETAKE_CLOTH_LANES_INL
#undef KINETAKE_CLOTH_LANES_INL
#else
#define KINETAKE_CLOTH_LANES_INL
#endif

#include <bit>

#include "model/simd/floats_inl.h"
#include "model/solvers/cloth/motion.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::cloth::HWY_NAMESPACE {

using namespace simd::HWY_NAMESPACE;

// A batch takes batchSize / width passes.
static_assert(batchSize == simd::maxFloatLanes);

constexpr hn::RebindToUnsigned<Tag> indexTag;

constexpr std::size_t passesTogether = 8;

/// Calls each stage for a few passes in turn, with the pass's first item and a `Work` of its own to hand on.
/// One long loop body is a chain of dependent instructions; short ones let the CPU overlap the passes.
template <class Work, class... Stages>
HWY_INLINE void inStages(std::size_t begin, std::size_t end, Stages... stages) {
    std::array<Work, passesTogether> work;
    for (std::size_t first = begin; first < end; first += work.size() * width) {
        const std::size_t passes = std::min(work.size(), (end - first + width - 1) / width);
        (
            [&]() HWY_ATTR {
                for (std::size_t k = 0; k < passes; ++k) stages(first + k * width, work[k]);
            }(),
            ...);
    }
}

/// Asks for one of so many parts of an item ahead of its use.
template <std::size_t Parts, class Item>
HWY_INLINE void prefetchPart(const Item& item, std::size_t part) {
    constexpr std::size_t line = 64, size = sizeof(Item) / Parts;
#pragma GCC unroll 32
    for (std::size_t offset = 0; offset < size; offset += line)
        __builtin_prefetch(reinterpret_cast<const std::byte*>(&item) + part * size + offset);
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

/// The same, of the first `count` lanes.
HWY_INLINE unsigned firstBitsOf(Mask mask, std::size_t count) {
    return bitsOf(mask) & ((1U << std::min(count, width)) - 1);
}

/// For each byte, the places of its set bits.
constexpr auto setBits = [] {
    std::array<std::array<std::uint8_t, batchSize>, 256> places{};
    for (unsigned byte = 0; byte < places.size(); ++byte) {
        for (unsigned bits = byte, k = 0; bits != 0; bits &= bits - 1)
            places[byte][k++] = static_cast<std::uint8_t>(std::countr_zero(bits));
    }
    return places;
}();

/// Writes `first` plus the place of each set bit, and returns the new end. It may write a whole batch.
/// A loop over the bits would be mispredicted, and GCC copies the table of Highway's Compress at each use.
HWY_INLINE std::uint32_t* appendPlaces(unsigned bits, std::size_t first, std::uint32_t* end) {
    constexpr hn::Rebind<std::uint8_t, Tag> byteTag;
    for (std::size_t lane = 0; lane < batchSize; lane += width) {
        hn::StoreU(hn::PromoteTo(indexTag, hn::LoadU(byteTag, &setBits[bits][lane])) +
                       hn::Set(indexTag, static_cast<std::uint32_t>(first)),
                   indexTag, end + lane);
    }
    return end + hwy::PopCount(bits);
}

struct Real4 {
    Real3 xyz;
    Real w;
};

HWY_INLINE std::array<Real, 4> listed(Real4 v) {
    return {v.xyz.x, v.xyz.y, v.xyz.z, v.w};
}

HWY_INLINE void assign(Real4& to, Real4 from) {
    assign(to.xyz, from.xyz);
    to.w = from.w;
}

/// Never zero, so that it can divide.
HWY_INLINE Real squaredLength(Real3 a) {
    return hn::MulAdd(a.x, a.x, hn::MulAdd(a.y, a.y, hn::MulAdd(a.z, a.z, all(1e-32F))));
}
HWY_INLINE Real length(Real3 a) {
    return hn::Sqrt(squaredLength(a));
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

// In these, `itemAt(lane)` is a Float4, or any other four numbers of 32 bits on a 16-byte boundary.

#if HWY_TARGET == HWY_SCALAR

template <class ItemAt>
HWY_INLINE Real4 gatherEach(ItemAt itemAt) {
    const auto item = std::bit_cast<Float4>(itemAt(0));
    return {all(item.xyz), all(item.w)};
}

template <class ItemAt, class OriginAt>
HWY_INLINE Real4 gatherOffsets(ItemAt itemAt, OriginAt originAt, float wSign) {
    return {all(itemAt(0).xyz - originAt(0).xyz), all(itemAt(0).w + wSign * originAt(0).w)};
}

template <class ItemAt>
HWY_INLINE void scatterEach(Real4 value, ItemAt itemAt) {
    itemAt(0) = std::bit_cast<std::remove_reference_t<decltype(itemAt(0))>>(
        Float4{{hn::GetLane(value.xyz.x), hn::GetLane(value.xyz.y), hn::GetLane(value.xyz.z)},
               hn::GetLane(value.w)});
}

template <class Index>
HWY_INLINE void addEach(Real4 change, Float4* items, const Index* indices) {
    Float4& item = at(items, *indices);
    item.xyz += {hn::GetLane(change.xyz.x), hn::GetLane(change.xyz.y), hn::GetLane(change.xyz.z)};
    item.w += hn::GetLane(change.w);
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

template <class ItemAt>
HWY_INLINE Real loadRow(ItemAt itemAt, std::size_t lane) {
    const auto low = hn::Load(quadTag, reinterpret_cast<const float*>(&itemAt(lane)));
#if HWY_MAX_BYTES > 16
    return hn::Combine(tag, hn::Load(quadTag, reinterpret_cast<const float*>(&itemAt(lane + 4))), low);
#else
    return low;
#endif
}

template <class ItemAt>
HWY_INLINE void storeRow(Real row, ItemAt itemAt, std::size_t lane) {
#if HWY_MAX_BYTES > 16
    hn::Store(hn::LowerHalf(quadTag, row), quadTag, reinterpret_cast<float*>(&itemAt(lane)));
    hn::Store(hn::UpperHalf(quadTag, row), quadTag, reinterpret_cast<float*>(&itemAt(lane + 4)));
#else
    hn::Store(row, quadTag, reinterpret_cast<float*>(&itemAt(lane)));
#endif
}

/// One item for each lane, by whole loads and a transpose: several times as fast as gather instructions.
template <class ItemAt>
HWY_INLINE Real4 gatherEach(ItemAt itemAt) {
    return transpose(loadRow(itemAt, 0), loadRow(itemAt, 1), loadRow(itemAt, 2), loadRow(itemAt, 3));
}

/// Each item's xyz less its origin's, and its w plus `wSign` times its origin's. Origins need no transpose.
template <class ItemAt, class OriginAt>
HWY_INLINE Real4 gatherOffsets(ItemAt itemAt, OriginAt originAt, float wSign) {
    const Float4 signs{{-1, -1, -1}, wSign};
    const Real sign = hn::LoadDup128(tag, &signs.xyz.x);
    return transpose(hn::MulAdd(loadRow(originAt, 0), sign, loadRow(itemAt, 0)),
                     hn::MulAdd(loadRow(originAt, 1), sign, loadRow(itemAt, 1)),
                     hn::MulAdd(loadRow(originAt, 2), sign, loadRow(itemAt, 2)),
                     hn::MulAdd(loadRow(originAt, 3), sign, loadRow(itemAt, 3)));
}

template <class ItemAt>
HWY_INLINE void scatterEach(Real4 value, ItemAt itemAt) {
    const Real4 rows = transpose(value.xyz.x, value.xyz.y, value.xyz.z, value.w);
    storeRow(rows.xyz.x, itemAt, 0);
    storeRow(rows.xyz.y, itemAt, 1);
    storeRow(rows.xyz.z, itemAt, 2);
    storeRow(rows.w, itemAt, 3);
}

/// Adds each lane to its item, which needs no transpose.
template <class Index>
HWY_INLINE void addEach(Real4 change, Float4* items, const Index* indices) {
    const auto itemAt = [=](std::size_t lane) -> auto& { return at(items, indices[lane]); };
    const auto rows = listed(transpose(change.xyz.x, change.xyz.y, change.xyz.z, change.w));
    const std::array sums{rows[0] + loadRow(itemAt, 0), rows[1] + loadRow(itemAt, 1),
                          rows[2] + loadRow(itemAt, 2), rows[3] + loadRow(itemAt, 3)};
#pragma GCC unroll 4
    for (std::size_t lane = 0; lane < 4; ++lane) storeRow(sums[lane], itemAt, lane);
}

#endif

template <class Index>
HWY_INLINE Real4 gather(const Float4* items, const Index* indices) {
    return gatherEach([=](std::size_t lane) -> auto& { return at(items, indices[lane]); });
}

template <class Index>
HWY_INLINE void scatter(Real4 value, Float4* items, const Index* indices) {
    scatterEach(value, [=](std::size_t lane) -> auto& { return at(items, indices[lane]); });
}

/// The indices of consecutive items, for `gather` and `scatter`.
constexpr std::array<VertexIndex, batchSize> consecutive{0, 1, 2, 3, 4, 5, 6, 7};

}  // namespace kinetake::cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
