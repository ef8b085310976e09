#include <benchmark/benchmark.h>
#include <hwy/targets.h>

#include "model/core/parallel.h"
#include "model/solvers/orbits/clusters.h"
#include "model/solvers/orbits/force_sums.h"
#include "tests/model/solvers/orbits/star_system.h"

namespace kinetake::test {
namespace {

constexpr double softening = 0.01;

/// In Hénon's units, where half the mass lies within 0.77.
orbits::Bodies plummerSphere(std::int64_t count) {
    orbits::Bodies bodies;
    orbits::appendCluster(bodies, {.shape = ClusterShape::Sphere, .count = count, .size = 0.7686}, {},
                          Random(1));
    return bodies;
}

/// The median and the 99th percentile of the relative error, over a thousand of the bodies.
void reportForceError(benchmark::State& state, const orbits::Bodies& bodies, const std::vector<Vec3>& found) {
    std::vector<double> errors;
    for (std::size_t i = 0; i < bodies.size(); i += bodies.size() / 1000) {
        Vec3 exact;
        for (std::size_t j = 0; j < bodies.size(); ++j) {
            const Vec3 offset = bodies.position[j] - bodies.position[i];
            const double square = squaredLength(offset) + softening * softening;
            exact += offset * (bodies.mass[j] / (square * std::sqrt(square)));
        }
        errors.push_back(length(found[i] - exact) / length(exact));
    }
    std::ranges::sort(errors);
    state.counters["median_error"] = errors[errors.size() / 2];
    state.counters["p99_error"] = errors[errors.size() * 99 / 100];
}

/// The arguments are the number of bodies, the number of threads, and whether vector instructions may be
/// used.
template <class Sum>
void gravity(benchmark::State& state) {
    const ThreadLimit limit(static_cast<int>(state.range(1)));
    hwy::SetSupportedTargetsForTest(state.range(2) != 0 ? 0 : HWY_SCALAR | HWY_EMU128);
    const orbits::Bodies bodies = plummerSphere(state.range(0));
    std::vector<Vec3> accelerations(bodies.size());
    Sum sum;
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(sum.run({bodies.position, bodies.mass, softening}, accelerations));
    }
    hwy::SetSupportedTargetsForTest(0);
    reportForceError(state, bodies, accelerations);
}

void inMilliseconds(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgNames({"bodies", "threads", "vectors"})
        ->UseRealTime()
        ->MeasureProcessCPUTime()
        ->Unit(benchmark::kMillisecond);
}

BENCHMARK(gravity<orbits::DirectSum>)
    ->Name("orbits/direct")
    ->Apply(inMilliseconds)
    ->ArgsProduct({{1024, 4096, 16'384}, {1, 2}, {1}})
    ->Args({4096, 1, 0});
BENCHMARK(gravity<orbits::TreeSum>)
    ->Name("orbits/tree")
    ->Apply(inMilliseconds)
    ->ArgsProduct({{1000, 10'000, 100'000, 1'000'000}, {1, 2}, {1}})
    ->Args({100'000, 1, 0});

void hundredFigureEights(benchmark::State& state) {
    StarSystem system;
    system.addFigureEight();
    for ([[maybe_unused]] const auto iteration : state) {
        const auto states = system.evolve(632.591398);
        state.counters["energy_error"] = std::abs(states[1].energy() / states[0].energy() - 1);
    }
}

BENCHMARK(hundredFigureEights)->Name("orbits/figure_eight")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace kinetake::test
