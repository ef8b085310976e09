#include <benchmark/benchmark.h>

#include "model/core/parallel.h"
#include "model/engine/engine.h"
#include "model/io/file_assets.h"
#include "model/io/scene_file.h"
#include "tests/support/outcome.h"

namespace kinetake::test {
namespace {

/// An example's first three seconds, in which it drapes. The argument is the number of threads.
void clothFrame(benchmark::State& state, const char* example) {
    const ThreadLimit limit(static_cast<int>(state.range(0)));
    const auto scene = std::make_shared<const Scene>(must(readSceneFile(example)));
    Engine engine = must(Engine::create(scene, std::make_shared<FileAssets>()));
    for ([[maybe_unused]] const auto iteration : state) must(engine.step());
    state.counters["real_time_factor"] = {scene->settings().timeOf(engine.frame()),
                                          benchmark::Counter::kIsRate};
}

void whileItDrapes(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgName("threads")->Arg(1)->Arg(2)->Iterations(180)->UseRealTime()->Unit(
        benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(clothFrame, dress, "example:dress")->Apply(whileItDrapes);
BENCHMARK_CAPTURE(clothFrame, linedDress, "example:lined-dress")->Apply(whileItDrapes);
BENCHMARK_CAPTURE(clothFrame, tablecloth, "example:tablecloth")->Apply(whileItDrapes);

}  // namespace
}  // namespace kinetake::test
