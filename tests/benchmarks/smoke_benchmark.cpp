#include <benchmark/benchmark.h>

#include "model/core/parallel.h"
#include "model/io/file_assets.h"
#include "tests/support/outcome.h"
#include "tests/support/stage.h"

namespace kinetake::test {
namespace {

enum class Company { Alone, Ball, MovingBall, Horse };

Stage plumeWith(Company company, double resolution) {
    Stage stage;
    stage.set(sceneId, {{"fps", 24.0}});
    const ObjectId smoke = stage.add("smoke", "smoke", {{"size", Vec3{2, 2, 2}}, {"resolution", resolution}});
    stage.add("smoke_source", "source", {{"position", Vec3{0, -0.7, 0}}, {"radius", 0.2}}, smoke);
    if (company == Company::Horse) {
        stage.assets->addMesh("horse", must(FileAssets().mesh("example:meshes/horse.obj"))->mesh);
        stage.add("smoke_target", "horse",
                  {{"mesh", "horse"}, {"scale", Vec3{0.55, 0.55, 0.55}}, {"position", Vec3{0, -0.6, 0}}},
                  smoke);
    } else if (company != Company::Alone) {
        const Vec3 end{company == Company::MovingBall ? 0.6 : 0, 0, 0};
        stage.add("collider", "ball",
                  {{"shape", "sphere"}, {"radius", 0.3}, {"position", keys({{0, -end}, {2, end}})}});
    }
    return stage;
}

/// The first two seconds, with every frame published. The arguments are the resolution and the threads.
void smokeStep(benchmark::State& state, Company company) {
    const ThreadLimit limit(static_cast<int>(state.range(1)));
    Engine engine = must(plumeWith(company, static_cast<double>(state.range(0))).start());
    for ([[maybe_unused]] const auto iteration : state) {
        must(engine.step());
        benchmark::DoNotOptimize(engine.publish());
    }
}

template <int... resolutions>
void atResolutions(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgNames({"cells", "threads"})->ArgsProduct({{resolutions...}, {1, 2}})->Iterations(48);
    benchmark->UseRealTime()->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(smokeStep, plume, Company::Alone)->Apply(atResolutions<32, 64, 128, 256>);
BENCHMARK_CAPTURE(smokeStep, ball, Company::Ball)->Apply(atResolutions<64>);
BENCHMARK_CAPTURE(smokeStep, movingBall, Company::MovingBall)->Apply(atResolutions<64>);
BENCHMARK_CAPTURE(smokeStep, horse, Company::Horse)->Apply(atResolutions<64>);

}  // namespace
}  // namespace kinetake::test
