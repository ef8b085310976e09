#include <hwy/targets.h>

#include "model/core/parallel.h"
#include "model/core/random.h"
#include "model/io/import/file_assets.h"
#include "model/io/scene/scene_file.h"
#include "tests/model/solvers/cloth/cloth_stage.h"
#include "tests/model/solvers/cloth/crossing_counter.h"

namespace kinetake::test {
namespace {

struct IntersectionFree : ::testing::TestWithParam<const char*>, Stage {
    const Setting quality{"quality", GetParam()};
    /// Tests run side by side, and a solver's threads spin.
    const ThreadLimit oneThread{1};

    static void expectClear(const std::vector<Frame>& frames, std::size_t every = 1) {
        for (std::size_t k = 0; k < frames.size(); k += every)
            ASSERT_EQ(countCrossings(frames[k]), 0) << "frame " << k;
    }

    ObjectId addFallingStrip() {
        add("collider", "floor", {{"shape", "plane"}});
        return addCloth(*this, sheet({0.15, 0, 0.02}, {0.02, 0.7, 0.03}, 6, 28, {0, 0.05, 0}),
                        {quality, {"fabric", "silk"}, {"drag_coefficient", 0.0}});
    }
};

TEST_P(IntersectionFree, PileFoldsOnAFloorAndCrossesOnlyWithoutSelfCollision) {
    const ObjectId strip = addFallingStrip();
    const std::vector<Frame> frames = run(0.8);
    expectClear(frames);
    EXPECT_LT(meanOf(frames.back(), strip).y, 0.06);

    set(strip, {{"self_collision", false}});
    EXPECT_TRUE(std::ranges::any_of(run(0.8), [](const Frame& frame) { return countCrossings(frame) > 0; }));
}

TEST_P(IntersectionFree, FlagInAStorm) {
    const ObjectId flag =
        addCloth(*this, sheet({0, -0.4, 0}, {0.6, 0, 0}, 10, 15), {quality, {"pins", firstVertices(11)}});
    add("wind", "storm",
        {{"velocity", keys({{0.3, Vec3{100, 0, 20}}, {0.35, Vec3{-60, 10, 0}}, {0.6, Vec3{}}})},
         {"turbulence", 0.6}});
    const std::vector<Frame> frames = run(0.8);
    expectClear(frames);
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
        expectClear(run(0.7));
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
    const std::vector<Frame> frames = run(1);
    expectClear(frames, 4);
    const Vec3f besideCentre = positionsOf(frames.back(), cloth)[8 * 17 + 9];
    EXPECT_LT(besideCentre.x, 0) << "friction turns the cloth with the sphere";
}

TEST_P(IntersectionFree, FastThinColliderCarriesClothAlong) {
    set(sceneId, {{"gravity", Vec3{}}, {"air_density", 0.0}});
    const ObjectId cloth = addCloth(*this, sheet({0.2, 0, 0}, {0, 0.2, 0}, 8, 8), {quality});
    assets->addMesh("paddle", sheet({1, 0, 0}, {0, 1, 0.1}, 1, 1, {-0.4, -0.4, -0.3}));
    add("collider", "paddle",
        {{"mesh", "paddle"}, {"position", keys({{0, Vec3{}}, {0.05, Vec3{0, 0, 2.5}}})}});
    const std::vector<Frame> frames = run(0.05);
    expectClear(frames);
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
    Engine engine =
        must(Engine::create(std::make_shared<const Scene>(scene), std::make_shared<FileAssets>()));
    std::vector<Frame> frames{engine.publish()};
    while (engine.frame() < 42) {
        must(engine.step());
        frames.push_back(engine.publish());
    }
    expectClear(frames, 6);
    EXPECT_TRUE(engine.warnings().empty());
    EXPECT_NEAR(frames.back().find(dress)->bounds().high().y, frames.front().find(dress)->bounds().high().y,
                0.03);
}

TEST_P(IntersectionFreeAtDraft, HoldsOnEveryInstructionSet) {
    const ObjectId strip = addFallingStrip();
    for (const std::int64_t target : {HWY_SSE4, HWY_SCALAR}) {
        if ((hwy::SupportedTargets() & target) == 0) continue;
        hwy::SetSupportedTargetsForTest(target);
        const std::vector<Frame> frames = run(0.6);
        hwy::SetSupportedTargetsForTest(0);
        expectClear(frames);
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
