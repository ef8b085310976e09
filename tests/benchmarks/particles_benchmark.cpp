#include "tests/benchmarks/measure.h"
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

void millionParticles(benchmark::State& state, const char* title, unsigned extras) {
    const Conditions conditions(state);
    Engine engine = steadyFountain(extras);
    for ([[maybe_unused]] const auto iteration : state) {
        must(engine.step());
        if (extras & Published) benchmark::DoNotOptimize(engine.publish());
    }
    describeRow(state, title, "{} particles", million);
}

/// The dead are cleared away once in a second.
template <std::size_t alsoScalar>
void forOneSecond(Case* fountain) {
    atSizes(fountain->Iterations(60), {1'000'000}, alsoScalar);
}

BENCHMARK_CAPTURE(millionParticles, flying, "A fountain", Alone)
    ->Name("particles/flying")
    ->Apply(forOneSecond<1>);
BENCHMARK_CAPTURE(millionParticles, repelled, "With a repeller and a floor", WithRepeller | WithFloor)
    ->Name("particles/repelled")
    ->Apply(forOneSecond<0>);
BENCHMARK_CAPTURE(millionParticles, gusts, "In gusts", WithGusts)
    ->Name("particles/gusts")
    ->Apply(forOneSecond<0>);
BENCHMARK_CAPTURE(millionParticles, published, "With every frame published", Published)
    ->Name("particles/published")
    ->Apply(forOneSecond<0>);

void integrationKernel(benchmark::State& state) {
    const ThreadLimit limit(1);
    static Engine engine = steadyFountain(Alone);
    for ([[maybe_unused]] const auto iteration : state) must(engine.step());
    describeKernel(state, "Particles: a step of a million", "particle", million,
                   {{limits::floatProducts, 21}, {limits::floatOperations, 37}, {limits::memoryBytes, 48}});
}

BENCHMARK(integrationKernel)->Name("particles/kernel/flight")->Apply(bestOfSeveral);

}  // namespace
}  // namespace kinetake::test
