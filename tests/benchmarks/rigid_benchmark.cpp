#include "model/core/random.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/outcome.h"
#include "tests/support/stage.h"

namespace kinetake::test {
namespace {

/// The first three seconds, in layers of 25 tilted boxes.
void rigidPile(benchmark::State& state) {
    const Conditions conditions(state);
    Stage stage;
    stage.add("collider", "floor", {{"shape", "plane"}});
    const Random random(1);
    for (std::int64_t k = 0; k < state.range(0); ++k) {
        const Vec3 cell = Vector3<std::int64_t>{k % 5, k / 25 + 1, k / 5 % 5}.as<double>();
        stage.add(
            "rigid_body", "box " + std::to_string(k),
            {{"position", cell * 0.35}, {"rotation", random.direction(static_cast<std::uint64_t>(k)) * 40}});
    }
    Engine engine = must(stage.start());
    for ([[maybe_unused]] const auto iteration : state) {
        must(engine.step());
        benchmark::DoNotOptimize(engine.publish());
    }
    describeRow(state, "Boxes that fall into a pile", "{} boxes", static_cast<double>(state.range(0)));
}

BENCHMARK(rigidPile)->Name("rigid/pile")->Apply([](Case* pile) {
    atSizes(pile->Iterations(180), {16, 64, 200, 1000}, 0);
});

}  // namespace
}  // namespace kinetake::test
