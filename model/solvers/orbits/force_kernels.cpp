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

/// Body i with every later one. The divider is the bottleneck and never rests: each vector's square, root
/// and inverse are begun one round before they are needed.
double sumRowInVectors(const MassColumns<double> b, std::size_t i, double squaredSoftening,
                       const VectorColumns<double> out) {
    const hn::CappedTag<double, widestVector / 2> d;
    const std::size_t lanes = hn::Lanes(d), first = (i + lanes) / lanes * lanes,
                      end = b.count / lanes * lanes;
    if (first >= end) return sumRow(b, i, i + 1, b.count, squaredSoftening, out);
    const auto soft = hn::Set(d, squaredSoftening), one = hn::Set(d, 1), ownMass = hn::Set(d, b.mass[i]);
    const auto x = hn::Set(d, b.x[i]), y = hn::Set(d, b.y[i]), z = hn::Set(d, b.z[i]);
    auto ax = hn::Zero(d), ay = ax, az = ax, depth = ax, square = one, root = one, next = one;
    for (std::size_t ahead = first; ahead < end + 3 * lanes; ahead += lanes) {
        const auto inverse = next;
        next = one / root;
        root = hn::Sqrt(square);
        const auto sx = hn::LoadU(d, b.x + ahead) - x, sy = hn::LoadU(d, b.y + ahead) - y,
                   sz = hn::LoadU(d, b.z + ahead) - z;
        square = hn::MulAdd(sx, sx, hn::MulAdd(sy, sy, hn::MulAdd(sz, sz, soft)));
        if (ahead < first + 3 * lanes) continue;

        const std::size_t j = ahead - 3 * lanes;
        const auto dx = hn::LoadU(d, b.x + j) - x, dy = hn::LoadU(d, b.y + j) - y,
                   dz = hn::LoadU(d, b.z + j) - z;
        const auto mass = hn::LoadU(d, b.mass + j), cube = inverse * inverse * inverse, pull = mass * cube,
                   back = ownMass * cube;
        ax = hn::MulAdd(pull, dx, ax), ay = hn::MulAdd(pull, dy, ay), az = hn::MulAdd(pull, dz, az);
        depth = hn::MulAdd(mass, inverse, depth);
        hn::StoreU(hn::NegMulAdd(back, dx, hn::LoadU(d, out.x + j)), d, out.x + j);
        hn::StoreU(hn::NegMulAdd(back, dy, hn::LoadU(d, out.y + j)), d, out.y + j);
        hn::StoreU(hn::NegMulAdd(back, dz, hn::LoadU(d, out.z + j)), d, out.z + j);
    }
    out.x[i] += hn::GetLane(hn::SumOfLanes(d, ax));
    out.y[i] += hn::GetLane(hn::SumOfLanes(d, ay));
    out.z[i] += hn::GetLane(hn::SumOfLanes(d, az));
    double binding = b.mass[i] * hn::GetLane(hn::SumOfLanes(d, depth));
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
