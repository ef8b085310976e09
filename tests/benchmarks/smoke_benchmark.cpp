#include "model/io/import/file_assets.h"
#include "model/solvers/smoke/density.h"
#include "model/solvers/smoke/fast_poisson_solver.h"
#include "model/solvers/smoke/velocity_advection.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/outcome.h"
#include "tests/support/stage.h"

namespace kinetake::test {
namespace {

enum class Setting { Alone, Ball, MovingBall, Horse, Fire };

Stage plumeWith(Setting setting, double resolution) {
    Stage stage;
    stage.set(sceneId, {{"fps", 24.0}});
    const ObjectId smoke = stage.add("smoke", "smoke", {{"size", Vec3{2, 2, 2}}, {"resolution", resolution}});
    const ObjectId source =
        stage.add("smoke_source", "source", {{"position", Vec3{0, -0.7, 0}}, {"radius", 0.2}}, smoke);
    if (setting == Setting::Fire) {
        stage.set(source, {{"fuel", 8.0}, {"turbulence", 0.4}});
    } else if (setting == Setting::Horse) {
        stage.assets->addMesh("horse", must(FileAssets().mesh("example:meshes/horse.obj"))->mesh);
        stage.add("smoke_target", "horse",
                  {{"mesh", "horse"}, {"scale", Vec3{0.55, 0.55, 0.55}}, {"position", Vec3{0, -0.6, 0}}},
                  smoke);
    } else if (setting != Setting::Alone) {
        const Vec3 end{setting == Setting::MovingBall ? 0.6 : 0, 0, 0};
        stage.add("collider", "ball",
                  {{"shape", "sphere"}, {"radius", 0.3}, {"position", keys({{0, -end}, {2, end}})}});
    }
    return stage;
}

/// The first two seconds, with every frame published.
void smokeStep(benchmark::State& state, const char* title, Setting setting) {
    const Conditions conditions(state);
    const auto cells = static_cast<double>(state.range(0));
    Engine engine = must(plumeWith(setting, cells).start());
    for ([[maybe_unused]] const auto iteration : state) {
        must(engine.step());
        benchmark::DoNotOptimize(engine.publish());
    }
    describeRow(state, title, std::to_string(state.range(0)) + "³ cells", cells * cells * cells);
}

template <std::size_t alsoScalar, int... resolutions>
void atResolutions(Case* plume) {
    atSizes(plume->Iterations(48), {resolutions...}, alsoScalar);
}

BENCHMARK_CAPTURE(smokeStep, plume, "A plume", Setting::Alone)
    ->Name("smoke/plume")
    ->Apply(atResolutions<2, 32, 64, 128, 256>);
BENCHMARK_CAPTURE(smokeStep, fire, "A fire", Setting::Fire)->Name("smoke/fire")->Apply(atResolutions<0, 64>);
BENCHMARK_CAPTURE(smokeStep, ball, "Round a ball", Setting::Ball)
    ->Name("smoke/ball")
    ->Apply(atResolutions<0, 64>);
BENCHMARK_CAPTURE(smokeStep, moving_ball, "Round a moving ball", Setting::MovingBall)
    ->Name("smoke/moving_ball")
    ->Apply(atResolutions<0, 64>);
BENCHMARK_CAPTURE(smokeStep, horse, "Forming the horse", Setting::Horse)
    ->Name("smoke/horse")
    ->Apply(atResolutions<0, 64>);

/// A cube full of smoke, which turns at up to half a cell in a step, on one thread.
struct VortexCube {
    static constexpr int side = 64;
    static constexpr double cells = side * side * side;

    VortexCube() {
        grid.box().forEach([&](Cell cell) {
            const Vec3 at = centreOf(cell) * (std::numbers::pi / side);
            const std::ptrdiff_t index = grid.index(cell);
            velocity[0][index] = static_cast<float>(std::sin(at.x) * std::cos(at.y) / 2);
            velocity[1][index] = static_cast<float>(-std::cos(at.x) * std::sin(at.y) / 2);
            density.values[index] = static_cast<float>(1 + std::cos(at.x + at.z) / 2);
        });
        smoke::fillVelocityGhosts(grid, velocity, {});
    }

    ThreadLimit limit{1};
    smoke::MacGrid grid{{side, side, side}, false};
    smoke::FaceFields velocity = grid.faceFields();
    smoke::Density density{grid.field(), grid.box()};
    smoke::Scratch scratch{grid.field(), grid.field(), grid.field(), grid.field()};
};

void advectionKernel(benchmark::State& state) {
    VortexCube vortex;
    smoke::FaceFields result = vortex.grid.faceFields();
    for ([[maybe_unused]] const auto iteration : state)
        smoke::advectVelocity(vortex.grid, vortex.velocity, {1}, vortex.scratch, result);
    describeKernel(
        state, "Smoke: velocity advection at 64³", "cell", VortexCube::cells,
        {{limits::floatProducts, 72}, {limits::floatOperations, 318}, {limits::lastCacheBytes, 156}});
}

void pressureKernel(benchmark::State& state) {
    VortexCube vortex;
    const smoke::FastPoissonSolver solver(vortex.grid);
    for ([[maybe_unused]] const auto iteration : state) {
        vortex.scratch[0] = vortex.velocity[0];
        solver.solve(vortex.scratch[0], vortex.scratch[1]);
    }
    // Four transforms of half the side each, and the elimination between them.
    describeKernel(state, "Smoke: pressure at 64³", "cell", VortexCube::cells,
                   {{limits::floatProducts, 2 * VortexCube::side + 3}, {limits::lastCacheBytes, 32}});
}

void transportKernel(benchmark::State& state) {
    VortexCube vortex;
    smoke::DensityTransport transport(vortex.grid);
    double direction = 1;
    for ([[maybe_unused]] const auto iteration : state) {
        // To and fro, so that the smoke stays where it is.
        transport.advect(vortex.density, vortex.velocity, {}, {direction, direction / 2}, vortex.scratch);
        direction = -direction;
    }
    describeKernel(
        state, "Smoke: density transport at 64³", "cell", VortexCube::cells,
        {{limits::floatProducts, 30}, {limits::floatOperations, 150}, {limits::lastCacheBytes, 64}});
}

BENCHMARK(advectionKernel)->Name("smoke/kernel/advection")->Apply(bestOfSeveral);
BENCHMARK(pressureKernel)->Name("smoke/kernel/pressure")->Apply(bestOfSeveral);
BENCHMARK(transportKernel)->Name("smoke/kernel/transport")->Apply(bestOfSeveral);

}  // namespace
}  // namespace kinetake::test
