#include "model/solvers/orbits/force_kernels.h"

#include <cmath>

#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/orbits/force_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kinetake::orbits::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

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

/// The divider is the bottleneck, so two rows go together and share one division: 1/a = b · 1/(a·b).
double sumTwoRows(const MassColumns<double> b, std::size_t i, double squaredSoftening,
                  const VectorColumns<double> out) {
    const hn::ScalableTag<double> d;
    const auto soft = hn::Set(d, squaredSoftening), one = hn::Set(d, 1);
    const auto x0 = hn::Set(d, b.x[i]), y0 = hn::Set(d, b.y[i]), z0 = hn::Set(d, b.z[i]);
    const auto x1 = hn::Set(d, b.x[i + 1]), y1 = hn::Set(d, b.y[i + 1]), z1 = hn::Set(d, b.z[i + 1]);
    const auto m0 = hn::Set(d, b.mass[i]), m1 = hn::Set(d, b.mass[i + 1]);
    auto ax0 = hn::Zero(d), ay0 = ax0, az0 = ax0, ax1 = ax0, ay1 = ax0, az1 = ax0, binding = ax0;
    std::size_t j = i + 2;
    for (; j + hn::Lanes(d) <= b.count; j += hn::Lanes(d)) {
        const auto x = hn::LoadU(d, b.x + j), y = hn::LoadU(d, b.y + j), z = hn::LoadU(d, b.z + j);
        const auto dx0 = x - x0, dy0 = y - y0, dz0 = z - z0, dx1 = x - x1, dy1 = y - y1, dz1 = z - z1;
        const auto square0 = hn::MulAdd(dx0, dx0, hn::MulAdd(dy0, dy0, hn::MulAdd(dz0, dz0, soft)));
        const auto square1 = hn::MulAdd(dx1, dx1, hn::MulAdd(dy1, dy1, hn::MulAdd(dz1, dz1, soft)));
        const auto cube0 = square0 * hn::Sqrt(square0), cube1 = square1 * hn::Sqrt(square1);
        const auto both = one / (cube0 * cube1), inverse0 = both * cube1, inverse1 = both * cube0;
        const auto mass = hn::LoadU(d, b.mass + j);
        const auto pull0 = mass * inverse0, pull1 = mass * inverse1, back0 = m0 * inverse0,
                   back1 = m1 * inverse1;
        ax0 = hn::MulAdd(pull0, dx0, ax0), ay0 = hn::MulAdd(pull0, dy0, ay0),
        az0 = hn::MulAdd(pull0, dz0, az0);
        ax1 = hn::MulAdd(pull1, dx1, ax1), ay1 = hn::MulAdd(pull1, dy1, ay1),
        az1 = hn::MulAdd(pull1, dz1, az1);
        binding = hn::MulAdd(mass, hn::MulAdd(back0, square0, back1 * square1), binding);
        hn::StoreU(hn::NegMulAdd(back0, dx0, hn::NegMulAdd(back1, dx1, hn::LoadU(d, out.x + j))), d,
                   out.x + j);
        hn::StoreU(hn::NegMulAdd(back0, dy0, hn::NegMulAdd(back1, dy1, hn::LoadU(d, out.y + j))), d,
                   out.y + j);
        hn::StoreU(hn::NegMulAdd(back0, dz0, hn::NegMulAdd(back1, dz1, hn::LoadU(d, out.z + j))), d,
                   out.z + j);
    }
    out.x[i] += hn::GetLane(hn::SumOfLanes(d, ax0));
    out.y[i] += hn::GetLane(hn::SumOfLanes(d, ay0));
    out.z[i] += hn::GetLane(hn::SumOfLanes(d, az0));
    out.x[i + 1] += hn::GetLane(hn::SumOfLanes(d, ax1));
    out.y[i + 1] += hn::GetLane(hn::SumOfLanes(d, ay1));
    out.z[i + 1] += hn::GetLane(hn::SumOfLanes(d, az1));
    double total = hn::GetLane(hn::SumOfLanes(d, binding));
    total += sumRow(b, i, i + 1, i + 2, squaredSoftening, out);
    total += sumRow(b, i, j, b.count, squaredSoftening, out);
    return total + sumRow(b, i + 1, j, b.count, squaredSoftening, out);
}

double sumPairsHere(const MassColumns<double>& bodies, std::size_t begin, std::size_t end,
                    double squaredSoftening, const VectorColumns<double>& out) {
    double binding = 0;
    for (; begin + 2 <= end; begin += 2) binding += sumTwoRows(bodies, begin, squaredSoftening, out);
    if (begin < end) binding += sumRow(bodies, begin, begin + 1, bodies.count, squaredSoftening, out);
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
