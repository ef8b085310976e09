#include "model/io/import/file_assets.h"
#include "model/io/scene/scene_file.h"
#include "model/solvers/cloth/collision/bodies.h"
#include "model/solvers/cloth/setup/assembler.h"
#include "model/solvers/cloth/shell/shell.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/outcome.h"
#include "tests/support/stage.h"

namespace kinetake::test {
namespace {

void timeClothFrames(benchmark::State& state, const char* title, Engine engine) {
    for ([[maybe_unused]] const auto iteration : state) must(engine.step());
    double vertices = 0;
    for (const ObjectFrame& object : engine.publish().objects) {
        if (const auto* mesh = std::get_if<MeshGeometry>(&object.geometry))
            vertices += static_cast<double>(mesh->positions.size());
    }
    describeRow(state, title, "{} vertices", vertices);
}

void clothExample(benchmark::State& state, const std::string& id) {
    const Conditions conditions(state);
    const auto scene = std::make_shared<const Scene>(must(readSceneFile("example:" + id)));
    timeClothFrames(state, ("Example `" + id + "`, first 3 s").c_str(),
                    must(Engine::create(scene, std::make_shared<FileAssets>())));
}

void whileItDrapes(Case* example) {
    atSizes(example->Iterations(180), {1}, 0);
}

BENCHMARK_CAPTURE(clothExample, dress, "dress")->Name("cloth/dress")->Apply(whileItDrapes);
BENCHMARK_CAPTURE(clothExample, lined_dress, "lined-dress")->Name("cloth/lined-dress")->Apply(whileItDrapes);

/// More cloth of the same fineness: so many dresses on their hangers, in rows of six.
void dresses(benchmark::State& state) {
    const Conditions conditions(state);
    Stage stage;
    for (int k = 0; k < state.range(0); ++k) {
        const auto [row, place] = std::div(k, 6);
        for (const auto& [type, part] : {std::pair{"cloth", "dress"}, std::pair{"collider", "hanger"}}) {
            stage.add(type, part + std::to_string(k),
                      {{"mesh", "example:meshes/dress.obj"},
                       {"part", std::vector<std::string>{part}},
                       {"position", Vec3{1.0 * place, 0, 1.0 * row}}});
        }
    }
    timeClothFrames(
        state, "Dresses on hangers, first 0.2 s",
        must(Engine::create(std::make_shared<const Scene>(stage.scene), std::make_shared<FileAssets>())));
}

BENCHMARK(dresses)->Name("cloth/dresses")->Iterations(12)->Apply([](Case* c) { atSizes(c, {1, 3, 10, 30}); });

/// A square of 2 m, which starts at rest just above a ball.
Stage sheetOnBall(std::int64_t vertices) {
    const auto cells = static_cast<VertexIndex>(std::lround(std::sqrt(vertices)) - 1);
    Stage stage;
    stage.assets->addMesh("sheet", sheet({2, 0, 0}, {0, 0, 2}, cells, cells, {-1, 0.505, -1}));
    stage.add("cloth", "sheet", {{"mesh", "sheet"}});
    stage.add("collider", "ball", {{"shape", "sphere"}, {"radius", 0.5}});
    return stage;
}

void finerSheet(benchmark::State& state) {
    const Conditions conditions(state);
    timeClothFrames(state, "A 2 m sheet on a ball, first 0.2 s", must(sheetOnBall(state.range(0)).start()));
}

BENCHMARK(finerSheet)->Name("cloth/sheet")->Iterations(12)->Apply([](Case* c) {
    atSizes(c, {3000, 10'000, 30'000, 100'000});
});

void membraneKernel(benchmark::State& state) {
    const Stage stage = sheetOnBall(3000);
    const World world = must(World::create(stage.scene, *stage.assets));
    std::vector<Warning> warnings;
    const cloth::Assembly assembly = must(cloth::assemble({stage.scene, world, *stage.assets, warnings}));
    const cloth::Bending bending(assembly);
    const cloth::StepSchedule schedule = must(cloth::StepSchedule::choose(assembly, bending, 60));
    cloth::Shell shell(assembly, bending, schedule);
    cloth::Motion motion = cloth::Bodies(assembly, world).startingMotion();
    Team::gather(1, [&](Team& team) { shell.applyExplicitImpulses(team, motion, true, 0, {}); });
    for ([[maybe_unused]] const auto iteration : state) {
        for (cloth::Region region = 1; region < assembly.partitions.regionCount(); ++region)
            shell.solve(region, motion);
    }
    // A root keeps the divider for longer than a division, so counting it as one errs on the low side.
    describeKernel(
        state, "Cloth: one membrane sweep", "triangle", static_cast<double>(assembly.triangles.size()),
        {{limits::floatProducts, 109},
         {limits::floatOperations, 161},
         {limits::floatDivisions, 10},
         {limits::secondCacheBytes, sizeof(cloth::MembraneBatch) / 8.0 + 6 * sizeof(cloth::Float4)}});
}

BENCHMARK(membraneKernel)->Name("cloth/kernel/membrane")->Apply(bestOfSeveral);

}  // namespace
}  // namespace kinetake::test
