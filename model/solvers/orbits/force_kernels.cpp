#include "model/solvers/orbits/force_kernels.h"

#include <algorithm>
#include <array>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/orbits/force_kernels.cpp"
#include <hwy/foreach_target.h>

#include "model/simd/reductions_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::orbits::HWY_NAMESPACE {

using namespace simd::HWY_NAMESPACE;

/// The scalar loop: body i with each body from `begin` to `end`.
double sumRow(const MassColumns<double>& b, std::size_t i, std::size_t begin, std::size_t end,
              double squaredSoftening, const VectorColumns<double>& out) {
    double potential = 0;
    for (std::size_t j = begin; j < end; ++j) {
        const double x = b.x[j] - b.x[i], y = b.y[j] - b.y[i], z = b.z[j] - b.z[i];
        const double square = x * x + y * y + z * z + squaredSoftening;
        const double inverseCube = 1 / (square * std::sqrt(square));
        const double pull = b.mass[j] * inverseCube, reaction = b.mass[i] * inverseCube;
        out.x[i] += pull * x, out.y[i] += pull * y, out.z[i] += pull * z;
        out.x[j] -= reaction * x, out.y[j] -= reaction * y, out.z[j] -= reaction * z;
        potential += pull * square;
    }
    return b.mass[i] * potential;
}

using DoubleTag = hn::CappedTag<double, widestVector / 2>;
using Doubles = hn::Vec<DoubleTag>;

/// x86 has a 12-bit reciprocal square root, and a slow divider.
constexpr bool useFastRsqrt = HWY_ARCH_X86 && HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128;

/// With AVX-512 the divider is so far behind the multipliers that it is better left idle.
constexpr bool avoidDivider = HWY_TARGET == HWY_AVX3;

HWY_INLINE Doubles fastRsqrt(Doubles square) {
    const hn::Rebind<float, DoubleTag> singles;
    return hn::PromoteTo(DoubleTag(), hn::ApproximateReciprocalSqrt(hn::DemoteTo(singles, square)));
}

/// The square to the power -3/2, from the binomial series in the estimate's error. That is exact to
/// rounding unless the square is beyond a float's range, and then the divider does it.
HWY_INLINE Doubles inverseCubeFrom(Doubles estimate, Doubles square) {
    const DoubleTag d;
    const auto one = hn::Set(d, 1), squared = estimate * estimate,
               error = hn::NegMulAdd(square, squared, one);
    if (HWY_UNLIKELY(!hn::AllTrue(d, hn::Abs(error) < hn::Set(d, 7.5e-4))))
        return one / (square * hn::Sqrt(square));
    auto series = hn::MulAdd(hn::Set(d, 315.0 / 128), error, hn::Set(d, 35.0 / 16));
    series = hn::MulAdd(series, error, hn::Set(d, 15.0 / 8));
    series = hn::MulAdd(series, error, hn::Set(d, 3.0 / 2));
    return squared * estimate * hn::MulAdd(series, error, one);
}

/// Body i with those from `first` to `end`, which are whole vectors, a block at a time. Each pass over a
/// block has short dependency chains, and every other vector avoids the divider, so that the multipliers and
/// the divider run in parallel.
double sumRowSimd(const MassColumns<double> b, std::size_t i, std::size_t first, std::size_t end,
                  double squaredSoftening, const VectorColumns<double> out) {
    constexpr DoubleTag d;
    constexpr std::size_t lanes = hn::MaxLanes(d), block = 128;
    const auto epsilon2 = hn::Set(d, squaredSoftening), one = hn::Set(d, 1), ownMass = hn::Set(d, b.mass[i]);
    const auto x = hn::Set(d, b.x[i]), y = hn::Set(d, b.y[i]), z = hn::Set(d, b.z[i]);
    const auto squareAt = [&](std::size_t j) HWY_ATTR {
        const auto dx = hn::LoadU(d, b.x + j) - x, dy = hn::LoadU(d, b.y + j) - y,
                   dz = hn::LoadU(d, b.z + j) - z;
        return hn::MulAdd(dx, dx, hn::MulAdd(dy, dy, hn::MulAdd(dz, dz, epsilon2)));
    };
    auto ax = hn::Zero(d), ay = ax, az = ax, potential = ax;
    HWY_ALIGN std::array<double, block> squares, cubes;
    for (std::size_t begin = first; begin < end; begin += block) {
        const std::size_t count = std::min(block, end - begin);
        for (std::size_t k = 0; k < count; k += 2 * lanes) {
            const auto square = squareAt(begin + k), next = squareAt(begin + k + lanes);
            hn::Store(square, d, &squares[k]);
            hn::Store(next, d, &squares[k + lanes]);
            hn::Store(useFastRsqrt ? fastRsqrt(square) : hn::Sqrt(square), d, &cubes[k]);
            hn::Store(avoidDivider ? fastRsqrt(next) : hn::Sqrt(next), d, &cubes[k + lanes]);
        }
        for (std::size_t k = 0; k < count; k += 2 * lanes) {
            const auto square = hn::Load(d, &squares[k]), root = hn::Load(d, &cubes[k]);
            hn::Store(useFastRsqrt ? inverseCubeFrom(root, square) : one / (square * root), d, &cubes[k]);
            const auto next = hn::Load(d, &squares[k + lanes]), nextRoot = hn::Load(d, &cubes[k + lanes]);
            hn::Store(avoidDivider ? inverseCubeFrom(nextRoot, next) : one / (next * nextRoot), d,
                      &cubes[k + lanes]);
        }
        for (std::size_t k = 0, j = begin; k < count; k += lanes, j += lanes) {
            const auto dx = hn::LoadU(d, b.x + j) - x, dy = hn::LoadU(d, b.y + j) - y,
                       dz = hn::LoadU(d, b.z + j) - z;
            const auto cube = hn::Load(d, &cubes[k]), pull = hn::LoadU(d, b.mass + j) * cube,
                       reaction = ownMass * cube;
            ax = hn::MulAdd(pull, dx, ax), ay = hn::MulAdd(pull, dy, ay), az = hn::MulAdd(pull, dz, az);
            potential = hn::MulAdd(pull, hn::Load(d, &squares[k]), potential);
            hn::StoreU(hn::NegMulAdd(reaction, dx, hn::LoadU(d, out.x + j)), d, out.x + j);
            hn::StoreU(hn::NegMulAdd(reaction, dy, hn::LoadU(d, out.y + j)), d, out.y + j);
            hn::StoreU(hn::NegMulAdd(reaction, dz, hn::LoadU(d, out.z + j)), d, out.z + j);
        }
    }
    out.x[i] += reduceSum(ax);
    out.y[i] += reduceSum(ay);
    out.z[i] += reduceSum(az);
    return b.mass[i] * reduceSum(potential);
}

double sumPairsKernel(const MassColumns<double>& bodies, std::size_t begin, std::size_t end,
                      double squaredSoftening, const VectorColumns<double>& out) {
    // Every row goes over one tile of the later bodies before the next, so that the tile stays in the L1
    // cache.
    constexpr std::size_t lanes = hn::MaxLanes(DoubleTag()), tile = 512;
    const std::size_t whole = bodies.count / lanes * lanes;
    const auto firstVectorAfter = [&](std::size_t i) { return (i + lanes) / lanes * lanes; };
    double binding = 0;
    for (std::size_t from = begin / tile * tile; from < whole; from += tile) {
        const std::size_t to = std::min(from + tile, whole);
        for (std::size_t i = begin; i < end && firstVectorAfter(i) < to; ++i)
            binding += sumRowSimd(bodies, i, std::max(from, firstVectorAfter(i)), to, squaredSoftening, out);
    }
    for (std::size_t i = begin; i < end; ++i) {
        const std::size_t first = std::min(firstVectorAfter(i), bodies.count);
        binding += sumRow(bodies, i, i + 1, first, squaredSoftening, out);
        binding += sumRow(bodies, i, std::max(first, whole), bodies.count, squaredSoftening, out);
    }
    return binding;
}

using Floats = hn::Vec<hn::ScalableTag<float>>;

struct Targets {
    Floats x, y, z, ax, ay, az, potential;
};

/// AVX-512's estimate has 14 bits, which is a tenth of the tree's own error. Other targets need a Newton
/// step, whose factor of ½ the caller applies.
constexpr bool refinesEstimate = HWY_TARGET != HWY_AVX3;

template <bool skipSelf>
HWY_INLINE void addSources(const MassColumns<float> s, std::size_t begin, std::size_t end, Floats epsilon2,
                           Targets& t) {
    const hn::ScalableTag<float> d;
    const auto three = hn::Set(d, 3);
    for (std::size_t j = begin; j < end; ++j) {
        const auto dx = hn::Set(d, s.x[j]) - t.x, dy = hn::Set(d, s.y[j]) - t.y,
                   dz = hn::Set(d, s.z[j]) - t.z;
        const auto square = hn::MulAdd(dx, dx, hn::MulAdd(dy, dy, hn::MulAdd(dz, dz, epsilon2)));
        const auto estimate = hn::ApproximateReciprocalSqrt(square);
        auto inverse =
            refinesEstimate ? estimate * hn::NegMulAdd(square * estimate, estimate, three) : estimate;
        if constexpr (skipSelf) {
            inverse = hn::IfThenElseZero(hn::Abs(dx) + hn::Abs(dy) + hn::Abs(dz) > hn::Zero(d), inverse);
        }
        const auto potential = hn::Set(d, s.mass[j]) * inverse, pull = potential * (inverse * inverse);
        t.ax = hn::MulAdd(pull, dx, t.ax), t.ay = hn::MulAdd(pull, dy, t.ay),
        t.az = hn::MulAdd(pull, dz, t.az);
        t.potential = t.potential + potential;
    }
}

void sumOverSourcesKernel(const MassColumns<float>& sources, std::size_t targets, float squaredSoftening,
                          const VectorColumns<float>& out, float* potentials) {
    const hn::CappedTag<float, widestVector> d;
    const auto epsilon2 = hn::Set(d, squaredSoftening), zero = hn::Zero(d);
    const auto factor = hn::Set(d, refinesEstimate ? 0.5F : 1), cubed = factor * factor * factor;
    for (std::size_t i = 0; i < targets; i += hn::Lanes(d)) {
        Targets t{hn::LoadU(d, sources.x + i),
                  hn::LoadU(d, sources.y + i),
                  hn::LoadU(d, sources.z + i),
                  zero,
                  zero,
                  zero,
                  zero};
        addSources<false>(sources, targets, sources.count, epsilon2, t);
        addSources<true>(sources, 0, targets, epsilon2, t);
        hn::StoreU(t.ax * cubed, d, out.x + i);
        hn::StoreU(t.ay * cubed, d, out.y + i);
        hn::StoreU(t.az * cubed, d, out.z + i);
        hn::StoreU(t.potential * factor, d, potentials + i);
    }
}

}  // namespace kinetake::orbits::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kinetake::orbits {

HWY_EXPORT(sumPairsKernel);
HWY_EXPORT(sumOverSourcesKernel);

double sumPairs(const MassColumns<double>& bodies, std::size_t begin, std::size_t end,
                double squaredSoftening, const VectorColumns<double>& accelerations) {
    return HWY_DYNAMIC_DISPATCH(sumPairsKernel)(bodies, begin, end, squaredSoftening, accelerations);
}

void sumOverSources(const MassColumns<float>& sources, std::size_t targets, float squaredSoftening,
                    const VectorColumns<float>& accelerations, float* potentials) {
    HWY_DYNAMIC_DISPATCH(sumOverSourcesKernel)(sources, targets, squaredSoftening, accelerations, potentials);
}

}  // namespace kinetake::orbits
#endif
