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

/// Body i with each body from `begin` to `end`, one at a time.
double sumRow(const MassColumns<double>& b, std::size_t i, std::size_t begin, std::size_t end,
              double squaredSoftening, const VectorColumns<double>& out) {
    double depth = 0;
    for (std::size_t j = begin; j < end; ++j) {
        const double x = b.x[j] - b.x[i], y = b.y[j] - b.y[i], z = b.z[j] - b.z[i];
        const double square = x * x + y * y + z * z + squaredSoftening;
        const double inverseCube = 1 / (square * std::sqrt(square));
        const double pull = b.mass[j] * inverseCube, back = b.mass[i] * inverseCube;
        out.x[i] += pull * x, out.y[i] += pull * y, out.z[i] += pull * z;
        out.x[j] -= back * x, out.y[j] -= back * y, out.z[j] -= back * z;
        depth += pull * square;
    }
    return b.mass[i] * depth;
}

using DoubleTag = hn::CappedTag<double, widestVector / 2>;
using Doubles = hn::Vec<DoubleTag>;

/// x86 estimates an inverse root to 12 bits, and its divider is slow.
constexpr bool worthEstimating = HWY_ARCH_X86 && HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128;

HWY_INLINE Doubles estimateInverseRoot(Doubles square) {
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

/// Body i with every later one, a block at a time. Each pass over a block has short chains of instructions,
/// and takes every other vector's root without the divider, so that multipliers and divider work together.
double sumRowInVectors(const MassColumns<double> b, std::size_t i, double squaredSoftening,
                       const VectorColumns<double> out) {
    constexpr DoubleTag d;
    constexpr std::size_t lanes = hn::MaxLanes(d), block = 128;
    const std::size_t first = (i + lanes) / lanes * lanes, end = b.count / lanes * lanes;
    if (first >= end) return sumRow(b, i, i + 1, b.count, squaredSoftening, out);
    const auto soft = hn::Set(d, squaredSoftening), one = hn::Set(d, 1), ownMass = hn::Set(d, b.mass[i]);
    const auto x = hn::Set(d, b.x[i]), y = hn::Set(d, b.y[i]), z = hn::Set(d, b.z[i]);
    const auto squareAt = [&](std::size_t j) HWY_ATTR {
        const auto dx = hn::LoadU(d, b.x + j) - x, dy = hn::LoadU(d, b.y + j) - y,
                   dz = hn::LoadU(d, b.z + j) - z;
        return hn::MulAdd(dx, dx, hn::MulAdd(dy, dy, hn::MulAdd(dz, dz, soft)));
    };
    auto ax = hn::Zero(d), ay = ax, az = ax, depth = ax;
    HWY_ALIGN std::array<double, block> squares, cubes;
    for (std::size_t begin = first; begin < end; begin += block) {
        const std::size_t count = std::min(block, end - begin);
        for (std::size_t k = 0; k < count; k += 2 * lanes) {
            const auto square = squareAt(begin + k), next = squareAt(begin + k + lanes);
            hn::Store(square, d, &squares[k]);
            hn::Store(next, d, &squares[k + lanes]);
            hn::Store(worthEstimating ? estimateInverseRoot(square) : hn::Sqrt(square), d, &cubes[k]);
            hn::Store(hn::Sqrt(next), d, &cubes[k + lanes]);
        }
        for (std::size_t k = 0; k < count; k += 2 * lanes) {
            const auto square = hn::Load(d, &squares[k]), root = hn::Load(d, &cubes[k]);
            hn::Store(worthEstimating ? inverseCubeFrom(root, square) : one / (square * root), d, &cubes[k]);
            hn::Store(one / (hn::Load(d, &squares[k + lanes]) * hn::Load(d, &cubes[k + lanes])), d,
                      &cubes[k + lanes]);
        }
        for (std::size_t k = 0, j = begin; k < count; k += lanes, j += lanes) {
            const auto dx = hn::LoadU(d, b.x + j) - x, dy = hn::LoadU(d, b.y + j) - y,
                       dz = hn::LoadU(d, b.z + j) - z;
            const auto cube = hn::Load(d, &cubes[k]), pull = hn::LoadU(d, b.mass + j) * cube,
                       back = ownMass * cube;
            ax = hn::MulAdd(pull, dx, ax), ay = hn::MulAdd(pull, dy, ay), az = hn::MulAdd(pull, dz, az);
            depth = hn::MulAdd(pull, hn::Load(d, &squares[k]), depth);
            hn::StoreU(hn::NegMulAdd(back, dx, hn::LoadU(d, out.x + j)), d, out.x + j);
            hn::StoreU(hn::NegMulAdd(back, dy, hn::LoadU(d, out.y + j)), d, out.y + j);
            hn::StoreU(hn::NegMulAdd(back, dz, hn::LoadU(d, out.z + j)), d, out.z + j);
        }
    }
    out.x[i] += reduceSum(ax);
    out.y[i] += reduceSum(ay);
    out.z[i] += reduceSum(az);
    double binding = b.mass[i] * reduceSum(depth);
    binding += sumRow(b, i, i + 1, first, squaredSoftening, out);
    return binding + sumRow(b, i, end, b.count, squaredSoftening, out);
}

double sumPairsHere(const MassColumns<double>& bodies, std::size_t begin, std::size_t end,
                    double squaredSoftening, const VectorColumns<double>& out) {
    double binding = 0;
    for (std::size_t i = begin; i < end; ++i) binding += sumRowInVectors(bodies, i, squaredSoftening, out);
    return binding;
}

using Floats = hn::Vec<hn::ScalableTag<float>>;

struct Targets {
    Floats x, y, z, ax, ay, az, depth;
};

/// One Newton step mends the estimate of the inverse root. It leaves out its factor ½, for the caller to
/// apply.
template <bool mayMeetItself>
HWY_INLINE void addSources(const MassColumns<float> s, std::size_t begin, std::size_t end, Floats soft,
                           Targets& t) {
    const hn::ScalableTag<float> d;
    const auto three = hn::Set(d, 3);
    for (std::size_t j = begin; j < end; ++j) {
        const auto dx = hn::Set(d, s.x[j]) - t.x, dy = hn::Set(d, s.y[j]) - t.y,
                   dz = hn::Set(d, s.z[j]) - t.z;
        const auto square = hn::MulAdd(dx, dx, hn::MulAdd(dy, dy, hn::MulAdd(dz, dz, soft)));
        const auto estimate = hn::ApproximateReciprocalSqrt(square);
        auto inverse = estimate * hn::NegMulAdd(square * estimate, estimate, three);
        if constexpr (mayMeetItself) {
            inverse = hn::IfThenElseZero(hn::Abs(dx) + hn::Abs(dy) + hn::Abs(dz) > hn::Zero(d), inverse);
        }
        const auto depth = hn::Set(d, s.mass[j]) * inverse, pull = depth * (inverse * inverse);
        t.ax = hn::MulAdd(pull, dx, t.ax), t.ay = hn::MulAdd(pull, dy, t.ay),
        t.az = hn::MulAdd(pull, dz, t.az);
        t.depth = t.depth + depth;
    }
}

void sumOverSourcesHere(const MassColumns<float>& sources, std::size_t targets, float squaredSoftening,
                        const VectorColumns<float>& out, float* depths) {
    const hn::CappedTag<float, widestVector> d;
    const auto soft = hn::Set(d, squaredSoftening), zero = hn::Zero(d);
    const auto half = hn::Set(d, 0.5F), eighth = hn::Set(d, 0.125F);
    for (std::size_t i = 0; i < targets; i += hn::Lanes(d)) {
        Targets t{hn::LoadU(d, sources.x + i),
                  hn::LoadU(d, sources.y + i),
                  hn::LoadU(d, sources.z + i),
                  zero,
                  zero,
                  zero,
                  zero};
        addSources<false>(sources, targets, sources.count, soft, t);
        addSources<true>(sources, 0, targets, soft, t);
        hn::StoreU(t.ax * eighth, d, out.x + i);
        hn::StoreU(t.ay * eighth, d, out.y + i);
        hn::StoreU(t.az * eighth, d, out.z + i);
        hn::StoreU(t.depth * half, d, depths + i);
    }
}

}  // namespace kinetake::orbits::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kinetake::orbits {

HWY_EXPORT(sumPairsHere);
HWY_EXPORT(sumOverSourcesHere);

double sumPairs(const MassColumns<double>& bodies, std::size_t begin, std::size_t end,
                double squaredSoftening, const VectorColumns<double>& accelerations) {
    return HWY_DYNAMIC_DISPATCH(sumPairsHere)(bodies, begin, end, squaredSoftening, accelerations);
}

void sumOverSources(const MassColumns<float>& sources, std::size_t targets, float squaredSoftening,
                    const VectorColumns<float>& accelerations, float* depths) {
    HWY_DYNAMIC_DISPATCH(sumOverSourcesHere)(sources, targets, squaredSoftening, accelerations, depths);
}

}  // namespace kinetake::orbits
#endif
