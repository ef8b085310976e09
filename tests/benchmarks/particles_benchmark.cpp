#include <benchmark/benchmark.h>

#include "model/core/parallel.h"
#include "tests/support/outcome.h"
#include "tests/support/stage.h"

namespace kinetake::test {
namespace {

constexpr double million = 1e6, lifespan = 2;

enum Extras : unsigned { Alone = 0, WithRepeller = 1, WithFloor = 2, WithGusts = 4, Published = 8 };

/// A fountain that has run until as many die as are born, with a million alive.
Engine steadyFountain(unsigned extras) {
    Stage stage;
    stage.add("emitter", "fountain",
              {{"rate", million / lifespan},
               {"lifespan", lifespan},
               {"position", Vec3{0, 1, 0}},
               {"velocity", Vec3{0, 5, 0}},
               {"drag", 0.2}});
    stage.add("wind", "wind", {{"velocity", Vec3{1, 0, 0}}, {"turbulence", extras & WithGusts ? 0.5 : 0.0}});
    if (extras & WithRepeller)
        stage.add("repeller", "repeller", {{"position", Vec3{0.5, 1, 0}}, {"strength", 0.2}});
    if (extras & WithFloor) stage.add("collider", "floor", {{"shape", "plane"}});
    Engine engine = must(stage.start());
    while (stage.scene.settings().timeOf(engine.frame()) < lifespan) must(engine.step());
    return engine;
}

/// The argument is the number of threads.
void millionParticles(benchmark::State& state, unsigned extras) {
    const ThreadLimit limit(static_cast<int>(state.range(0)));
    Engine engine = steadyFountain(extras);
    for ([[maybe_unused]] const auto iteration : state) {
        must(engine.step());
        if (extras & Published) benchmark::DoNotOptimize(engine.publish());
    }
    state.counters["particles"] = engine.publish().objects.front().diagnostic("count")->value;
    state.counters["steps"] = {static_cast<double>(state.iterations()), benchmark::Counter::kIsRate};
}

void twoSecondsOnOneAndTwoThreads(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgName("threads")->Arg(1)->Arg(2)->Iterations(120)->UseRealTime()->MeasureProcessCPUTime();
    benchmark->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(millionParticles, flying, Alone)->Apply(twoSecondsOnOneAndTwoThreads);
BENCHMARK_CAPTURE(millionParticles, repellerAndFloor, WithRepeller | WithFloor)
    ->Apply(twoSecondsOnOneAndTwoThreads);
BENCHMARK_CAPTURE(millionParticles, gusts, WithGusts)->Apply(twoSecondsOnOneAndTwoThreads);
BENCHMARK_CAPTURE(millionParticles, published, Published)->Apply(twoSecondsOnOneAndTwoThreads);

}  // namespace
}  // namespace kinetake::test
