#include <hwy/targets.h>
#include "model/solvers/orbits/clusters.h"
#include "model/solvers/orbits/force_kernels.h"
#include "model/solvers/orbits/force_sums.h"
#include "tests/benchmarks/measure.h"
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

template <class Sum>
void timeSum(benchmark::State& state, std::int64_t count) {
    const orbits::Bodies bodies = plummerSphere(count);
    std::vector<Vec3> accelerations(bodies.size());
    Sum sum;
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(sum.run({bodies.position, bodies.mass, softening}, accelerations));
    }
}

template <class Sum>
void gravity(benchmark::State& state) {
    const Conditions conditions(state);
    timeSum<Sum>(state, state.range(0));
    describeRow(state, std::is_same_v<Sum, orbits::BarnesHut> ? "Barnes–Hut" : "Direct sum", "{} bodies",
                static_cast<double>(state.range(0)));
}

BENCHMARK(gravity<orbits::DirectSum>)->Name("orbits/direct")->Apply([](Case* c) {
    atSizes(c, {1000, 4096, 10'000}, 2);
});
BENCHMARK(gravity<orbits::BarnesHut>)->Name("orbits/tree")->Apply([](Case* c) {
    atSizes(c, {1000, 10'000, 100'000, 1'000'000}, 3);
});

void figureEights(benchmark::State& state) {
    const Conditions conditions(state);
    StarSystem system;
    system.addFigureEight();
    for ([[maybe_unused]] const auto iteration : state) benchmark::DoNotOptimize(system.evolve(632.591398));
    describeRow(state, "100 figure-eights", "{} bodies", 3);
}

BENCHMARK(figureEights)->Name("orbits/figure_eight")->Apply([](Case* c) { atSizes(c, {3}); });

/// Half of the pairs take a root and a division, and the others seven more products instead.
void pairKernel(benchmark::State& state) {
    constexpr std::int64_t count = 4096;
    const ThreadLimit limit(1);
    timeSum<orbits::DirectSum>(state, count);
    // With AVX-512 every root is a series, and otherwise every other one.
    const bool allSeries = (hwy::SupportedTargets() & HWY_AVX3) != 0;
    describeKernel(state, "Stars: direct sum", "pair", count * (count - 1.0) / 2,
                   {{limits::doubleProducts, allSeries ? 20 : 16.5},
                    {limits::doubleRoots, allSeries ? 0 : 0.5},
                    {limits::firstCacheBytes, 80}});
}

BENCHMARK(pairKernel)->Name("orbits/kernel/pairs")->Apply(bestOfSeveral);

void groupKernel(benchmark::State& state) {
    constexpr std::size_t targets = 128, sources = 2000;
    const orbits::Bodies bodies = plummerSphere(sources + orbits::columnSlack);
    std::array<std::vector<float>, 4> in, out;
    for (std::size_t k = 0; k < bodies.size(); ++k) {
        for (std::size_t axis = 0; axis < 3; ++axis)
            in[axis].push_back(static_cast<float>(bodies.position[k][axis]));
        in[3].push_back(static_cast<float>(bodies.mass[k]));
    }
    out.fill(in[3]);
    for ([[maybe_unused]] const auto iteration : state) {
        orbits::sumOverSources({in[0].data(), in[1].data(), in[2].data(), in[3].data(), sources}, targets,
                               1e-4F, {out[0].data(), out[1].data(), out[2].data()}, out[3].data());
    }
    describeKernel(state, "Stars: Barnes–Hut interaction list", "source", targets * sources,
                   {{limits::floatProducts, 12}, {limits::floatOperations, 16}, {limits::floatEstimates, 1}});
}

BENCHMARK(groupKernel)->Name("orbits/kernel/sources")->Apply(bestOfSeveral);

}  // namespace
}  // namespace kinetake::test
