#include <hwy/aligned_allocator.h>

#include "tests/benchmarks/measure.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tests/benchmarks/limits_benchmark.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kinetake::test::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Repeats `step(value, operand, chain)` on enough independent vectors to hide its latency.
template <class T, class Step>
void peakRate(benchmark::State& state, const Step& step) {
    constexpr int chains = 14, rounds = 4096;
    constexpr hn::ScalableTag<T> tag;
    const volatile T unknown = 0.7;
    for ([[maybe_unused]] const auto iteration : state) {
        const auto operand = hn::Set(tag, unknown);
        hn::Vec<decltype(tag)> values[chains];
#pragma GCC unroll chains
        for (auto& value : values) value = hn::Set(tag, unknown);
        for (int round = 0; round < rounds; ++round) {
#pragma GCC unroll chains
            for (int chain = 0; chain < chains; ++chain) values[chain] = step(values[chain], operand, chain);
        }
#pragma GCC unroll chains
        for (const auto& value : values) benchmark::DoNotOptimize(hn::GetLane(hn::SumOfLanes(tag, value)));
    }
    describeRow(state, hwy::TargetName(HWY_TARGET), "", 1.0 * chains * rounds * hn::Lanes(tag));
}

/// Adds one half of so many bytes to the other, and counts what it reads and what it writes.
void bandwidth(benchmark::State& state, std::size_t bytes) {
    constexpr hn::ScalableTag<float> tag;
    const std::size_t half = bytes / sizeof(float) / 2;
    const auto room = hwy::AllocateAligned<float>(2 * half);
    float *sums = room.get(), *terms = sums + half;
    std::fill_n(sums, 2 * half, 1.0F);
    for ([[maybe_unused]] const auto iteration : state) {
#pragma GCC unroll 4
        for (std::size_t k = 0; k < half; k += hn::Lanes(tag))
            hn::Store(hn::Load(tag, sums + k) + hn::Load(tag, terms + k), tag, sums + k);
        benchmark::DoNotOptimize(sums);
    }
    describeRow(state, hwy::TargetName(HWY_TARGET), "", 1.5 * static_cast<double>(bytes));
}

template <class Measure, class Argument>
void addLimit(const char* name, Measure measure, Argument argument) {
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns its cases
    bestOfSeveral(benchmark::RegisterBenchmark((std::string("limits/") + name).c_str(), measure, argument));
}

template <class T, class Step>
void addPeakRate(const char* name, Step step) {
    addLimit(name, peakRate<T, Step>, step);
}

}  // namespace

bool addLimits() {
    using Floats = hn::Vec<hn::ScalableTag<float>>;
    using Doubles = hn::Vec<hn::ScalableTag<double>>;
    addPeakRate<float>(limits::floatProducts,
                       [](Floats v, Floats c, int) HWY_ATTR { return hn::MulAdd(v, c, c); });
    // Some processors have adders apart from their multipliers.
    addPeakRate<float>(limits::floatOperations, [](Floats v, Floats c, int chain) HWY_ATTR {
        return chain % 2 == 0 ? v * hn::Set(hn::ScalableTag<float>(), 0.99999F) : v + c;
    });
    addPeakRate<float>(limits::floatEstimates,
                       [](Floats v, Floats, int) HWY_ATTR { return hn::ApproximateReciprocalSqrt(v); });
    addPeakRate<float>(limits::floatDivisions, [](Floats v, Floats c, int) HWY_ATTR { return c / v; });
    addPeakRate<double>(limits::doubleProducts,
                        [](Doubles v, Doubles c, int) HWY_ATTR { return hn::MulAdd(v, c, c); });
    addPeakRate<double>(limits::doubleRoots,
                        [](Doubles v, Doubles c, int) HWY_ATTR { return c / hn::Sqrt(v); });
    addLimit(limits::firstCacheBytes, bandwidth, std::size_t{16} << 10);
    addLimit(limits::secondCacheBytes, bandwidth, std::size_t{256} << 10);
    addLimit(limits::lastCacheBytes, bandwidth, std::size_t{8} << 20);
    addLimit(limits::memoryBytes, bandwidth, std::size_t{512} << 20);
    return true;
}

}  // namespace kinetake::test::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kinetake::test {
namespace {

HWY_EXPORT(addLimits);
[[maybe_unused]] const bool limitsAdded = HWY_DYNAMIC_DISPATCH(addLimits)();

}  // namespace
}  // namespace kinetake::test
#endif
