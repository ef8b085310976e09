#include <hwy/targets.h>

#include "model/core/parallel.h"
#include "model/core/random.h"
#include "model/io/import/file_assets.h"
#include "model/io/scene/scene_file.h"
#include "model/solvers/cloth/cloth_module.h"
#include "model/solvers/cloth/cloth_solver.h"
#include "tests/model/solvers/cloth/cloth_stage.h"
#include "tests/model/solvers/cloth/crossing_counter.h"

namespace kinetake::test {
namespace {

/// Pairs that touch during one collision step, and vertices that end it below a plane.
std::size_t touchesInStep(const cloth::Assembly& assembly, const cloth::Bodies& bodies,
                          const cloth::Motion& motion) {
    std::vector<PointPath> paths(motion.base.size());
    for (std::size_t v = 0; v < paths.size(); ++v)
        paths[v] = {motion.base[v].xyz.as<double>(), motion.end[v].xyz.as<double>()};
    std::vector<Triangle> triangles = assembly.triangles;
    std::size_t below = 0;
    for (const cloth::Body& body : bodies.all()) {
        triangles.insert(triangles.end(), body.triangles.begin(), body.triangles.end());
        if (body.kind != cloth::Body::Kind::Plane) continue;
        const Vec3 origin = body.endPose.origin(), up = body.endPose.axis(1);
        for (std::size_t v = 0; v < assembly.vertices.size(); ++v)
            below += dot(paths[v].to - origin, up) <= 0 ? 1 : 0;
    }
    return below + countTouchesOnTheWay(paths, triangles, assembly.vertices.size());
}

struct WatchedRun {
    std::vector<Frame> frames;
    std::vector<Warning> warnings;
    std::size_t steps = 0, touches = 0;
};

/// Steps the scene's cloth, and counts the touches in every so many of its collision steps.
WatchedRun watchSteps(const Scene& scene, Assets& assets, double seconds, std::size_t every = 1) {
    WatchedRun run;
    const World world = must(World::create(scene, assets));
    const auto solver = std::move(must(clothModule().makeSolvers({scene, world, assets, run.warnings}))[0]);
    static_cast<cloth::ClothSolver&>(*solver).observeSteps([&](const auto&... step) {
        if (run.steps++ % every == 0) run.touches += touchesInStep(step...);
    });
    const SceneSettings& settings = world.settings();
    for (FrameIndex k = 0;; ++k) {
        Frame& frame = run.frames.emplace_back(Frame{k, settings.timeOf(k)});
        solver->publish(frame);
        world.publish(frame);
        if (k == std::lround(seconds * settings.fps)) return run;
        must(solver->step({k, frame.time, settings.timeOf(k + 1), 1 / settings.fps, world, {}, nullptr}));
    }
}

struct IntersectionFree : ::testing::TestWithParam<const char*>, Stage {
    const Setting quality{"quality", GetParam()};
    /// Tests run side by side, and a solver's threads spin.
    const ThreadLimit oneThread{1};

    static void expectClear(const std::vector<Frame>& frames, std::size_t every = 1) {
        for (std::size_t k = 0; k < frames.size(); k += every)
            ASSERT_EQ(countCrossings(frames[k]), 0) << "frame " << k;
    }

    /// Checks the path of every collision step, and every so many of the frames.
    std::vector<Frame> runClear(double seconds, std::size_t every = 1) const {
        WatchedRun watched = watchSteps(scene, *assets, seconds);
        EXPECT_EQ(watched.steps, std::lround(480 * seconds));
        EXPECT_EQ(watched.touches, 0);
        expectClear(watched.frames, every);
        return std::move(watched.frames);
    }

    ObjectId addFallingStrip() {
        add("collider", "floor", {{"shape", "plane"}});
        return addCloth(*this, sheet({0.15, 0, 0.02}, {0.02, 0.7, 0.03}, 6, 28, {0, 0.05, 0}),
                        {quality, {"fabric", "silk"}, {"drag_coefficient", 0.0}});
    }
};

TEST_P(IntersectionFree, PileFoldsOnAFloorAndCrossesOnlyWithoutSelfCollision) {
    const ObjectId strip = addFallingStrip();
    const std::vector<Frame> frames = runClear(0.8);
    EXPECT_LT(meanOf(frames.back(), strip).y, 0.06);

    set(strip, {{"self_collision", false}});
    const WatchedRun crossing = watchSteps(scene, *assets, 0.8);
    EXPECT_GT(crossing.touches, 0);
    EXPECT_TRUE(
        std::ranges::any_of(crossing.frames, [](const Frame& frame) { return countCrossings(frame) > 0; }));
}

TEST_P(IntersectionFree, FlagInAStorm) {
    const ObjectId flag =
        addCloth(*this, sheet({0, -0.4, 0}, {0.6, 0, 0}, 10, 15), {quality, {"pins", firstVertices(11)}});
    add("wind", "storm",
        {{"velocity", keys({{0.3, Vec3{100, 0, 20}}, {0.35, Vec3{-60, 10, 0}}, {0.6, Vec3{}}})},
         {"turbulence", 0.6}});
    const std::vector<Frame> frames = runClear(0.8);
    for (const Frame& frame : frames) EXPECT_LT(length(frame.find(flag)->bounds().size()), 1.5);
}

TEST_P(IntersectionFree, RandomDragsThroughAnotherClothAndABox) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        scene = {};
        const Random random(seed);
        for (const char* name : {"front", "back"}) {
            const Vec3 corner{0, 0, *name == 'f' ? 0.0 : -0.006};
            addCloth(*this, sheet({0.3, 0, 0}, {0, -0.4, 0}, 10, 13, corner),
                     {quality, {"pins", Indices{0, 10}}}, name);
        }
        add("collider", "post",
            {{"shape", "box"}, {"size", Vec3{0.02, 0.6, 0.02}}, {"position", Vec3{0.15, -0.2, -0.08}}});
        for (std::uint64_t hand = 0; hand < 2; ++hand) {
            const Random draw = random.stream(hand);
            std::vector<Key<Value>> path{{0, Vec3{}}};
            for (std::uint64_t k = 1; k < 6; ++k)
                path.push_back({0.12 * static_cast<double>(k), draw.direction(k) * 0.4});
            add("grab", "hand",
                {{"target", hand == 0 ? "front" : "back"},
                 {"offset", keys(path)},
                 {"strength", draw.uniform(8, 2, 15)},
                 {"vertices", Indices{static_cast<std::uint32_t>(draw.uniform(9, 44, 154))}}});
        }
        SCOPED_TRACE(seed);
        runClear(0.7);
    }
}

TEST_P(IntersectionFree, WrappedByASpinningSphere) {
    const ObjectId cloth = addCloth(*this, sheet({0.5, 0, 0}, {0, 0, 0.5}, 16, 16, {-0.25, 0.205, -0.25}),
                                    {quality, {"friction", 0.8}});
    add("collider", "ball",
        {{"shape", "sphere"},
         {"radius", 0.1},
         {"position", Vec3{0, 0.1, 0}},
         {"friction", 1.0},
         {"rotation", keys({{0.3, Vec3{}}, {1, Vec3{0, 180, 0}}})}});
    add("collider", "floor", {{"shape", "plane"}});
    const std::vector<Frame> frames = runClear(1, 4);
    const Vec3f besideCentre = positionsOf(frames.back(), cloth)[8 * 17 + 9];
    EXPECT_LT(besideCentre.x, 0) << "friction turns the cloth with the sphere";
}

TEST_P(IntersectionFree, FastThinColliderCarriesClothAlong) {
    set(sceneId, {{"gravity", Vec3{}}, {"air_density", 0.0}});
    const ObjectId cloth = addCloth(*this, sheet({0.2, 0, 0}, {0, 0.2, 0}, 8, 8), {quality});
    assets->addMesh("paddle", sheet({1, 0, 0}, {0, 1, 0.1}, 1, 1, {-0.4, -0.4, -0.3}));
    add("collider", "paddle",
        {{"mesh", "paddle"}, {"position", keys({{0, Vec3{}}, {0.05, Vec3{0, 0, 2.5}}})}});
    const std::vector<Frame> frames = runClear(0.05);
    EXPECT_GT(frames.back().find(cloth)->bounds().low().z, 2.2);
}

INSTANTIATE_TEST_SUITE_P(Quality, IntersectionFree, ::testing::Values("draft", "normal", "fine"));

struct IntersectionFreeAtDraft : IntersectionFree {};

TEST_P(IntersectionFreeAtDraft, LinedDressOnAShakenHanger) {
    scene = must(readSceneFile("example:lined-dress"));
    const ObjectId dress = scene.findByName("dress")->id;
    set(dress, {quality});
    set(scene.findByName("hanger")->id,
        {{"position", keys({{0.1, Vec3{}}, {0.3, Vec3{0, 0, 0.15}}, {0.5, Vec3{0, 0, -0.1}}})}});
    FileAssets files;
    // Coprime with the steps of a frame and of a window, so it samples every place in them.
    const auto [frames, warnings, steps, touches] = watchSteps(scene, files, 0.7, 5);
    EXPECT_EQ(touches, 0);
    expectClear(frames, 6);
    EXPECT_TRUE(warnings.empty());
    EXPECT_NEAR(frames.back().find(dress)->bounds().high().y, frames.front().find(dress)->bounds().high().y,
                0.03);
}

TEST_P(IntersectionFreeAtDraft, HoldsOnEveryInstructionSet) {
    const ObjectId strip = addFallingStrip();
    for (const std::int64_t target : {HWY_SSE4, HWY_SCALAR}) {
        if ((hwy::SupportedTargets() & target) == 0) continue;
        hwy::SetSupportedTargetsForTest(target);
        const std::vector<Frame> frames = runClear(0.6);
        hwy::SetSupportedTargetsForTest(0);
        EXPECT_LT(meanOf(frames.back(), strip).y, 0.06);
    }
}

TEST_P(IntersectionFreeAtDraft, CrushingIsReportedAndStaysFinite) {
    const ObjectId cloth = addCloth(*this, sheet({0.2, 0, 0}, {0, 0, 0.2}, 6, 6, {0, 0.002, 0}), {quality});
    add("collider", "floor", {{"shape", "plane"}});
    add("collider", "press",
        {{"shape", "box"}, {"position", keys({{0, Vec3{0, 0.52, 0}}, {0.2, Vec3{0, 0.48, 0}}})}});
    const std::vector<Frame> frames = run(0.3);
    EXPECT_EQ(diagnosticOf(frames[3], cloth, "crushed"), 0);
    EXPECT_TRUE(
        std::ranges::any_of(frames, [&](const Frame& f) { return diagnosticOf(f, cloth, "crushed") > 0; }));
    EXPECT_LT(length(frames.back().find(cloth)->bounds().size()), 0.4);
}

INSTANTIATE_TEST_SUITE_P(Quality, IntersectionFreeAtDraft, ::testing::Values("draft"));

}  // namespace
}  // namespace kinetake::test
