#include "model/animation/point_cache.h"
#include "model/animation/rig.h"
#include "model/core/parallel.h"
#include "tests/contract/solver_contract.h"
#include "tests/model/solvers/cloth/cloth_stage.h"
#include "tests/model/solvers/cloth/crossing_counter.h"

namespace kinetake::test {
namespace {

/// A collider that plays `place(point, time)`, sampled 60 times a second.
ObjectId addDeformingBody(Stage& stage, const Mesh& mesh, double seconds,
                          const std::function<Vec3(Vec3, double)>& place, bool loops = false) {
    PointCache cache{mesh.vertices.size()};
    for (int sample = 0; sample <= std::lround(seconds * 60); ++sample) {
        for (const Vec3& point : mesh.vertices)
            cache.positions.push_back(place(point, sample / 60.0).as<float>());
    }
    stage.assets->addMesh("body", mesh);
    stage.assets->addPointCache("body.pc2", std::move(cache));
    return stage.add(
        "collider", "body",
        {{"mesh", "body"}, {"cache", "body.pc2"}, {"cache_fps", 60.0}, {"blend", 0.0}, {"loop", loops}});
}

/// Two limbs, of which the second swings into the first by 15 mm and back between 0.05 s and 0.45 s.
void addPinchingLimbs(Stage& stage) {
    Mesh second = closedTube(0.05, -0.1, 0.1);
    for (Vec3& point : second.vertices) point.x += 0.125;
    addDeformingBody(stage, joined(closedTube(0.05, -0.3, 0.3), second), 0.5, [](Vec3 point, double time) {
        const double swing = std::sin(std::numbers::pi * std::clamp((time - 0.05) / 0.4, 0.0, 1.0));
        return point.x > 0.06 ? point - Vec3{0.04 * swing * swing, 0, 0} : point;
    });
}

Stage pinchedSleeve() {
    Stage stage;
    addPinchingLimbs(stage);
    addCloth(stage, tube(0.0495, -0.2, 0.2, 32, 28), {{"quality", "draft"}}, "sleeve");
    stage.set(stage.scene.findByName("body")->id,
              {{"position", keys({{0, Vec3{}, Ease::Hold}, {0.3, Vec3{0.5, 0, 0}}})}});
    return stage;
}

void tiltTheBody(Stage& stage, double time) {
    const Object& body = *stage.scene.findByName("body");
    Property rotation = body.get("rotation");
    recordChange(rotation, time, time + 0.1, Vec3{10, 0, 0});
    stage.set(body.id, {{"rotation", rotation}});
}

/// About the Y axis, by 90° a second at y = 0.3 and not at all at y = -0.3.
Vec3 twisted(Vec3 point, double time) {
    return Transform::from({}, {0, 90 * time * (point.y + 0.3) / 0.6, 0}).point(point);
}

Stage pinnedSleeve() {
    Stage stage;
    addDeformingBody(stage, closedTube(0.05, -0.3, 0.3), 0.5, twisted);
    addCloth(stage, tube(0.06, 0, 0.2, 20, 10), {{"pins", firstVertices(20)}, {"pins_follow", "body"}},
             "sleeve");
    return stage;
}

INSTANTIATE_TEST_SUITE_P(ClothOnABody, SolverContract,
                         ::testing::Values(ContractCase{"pinched", pinchedSleeve, tiltTheBody, "sleeve"},
                                           ContractCase{"pinned", pinnedSleeve, tiltTheBody, "sleeve"}));

struct MovingBody : ::testing::Test, Stage {
    const ThreadLimit oneThread{1};
    const Mesh napkin = sheet({0.2, 0, 0}, {0, 0, 0.2}, 8, 8, {-0.1, 0.002, -0.1});
    const Mesh tableTop = sheet({0, 0, 1}, {1, 0, 0}, 10, 10, {-0.5, 0, -0.5});

    static double peakStrainOf(const std::vector<Frame>& frames, ObjectId cloth) {
        double peak = 0;
        for (const Frame& frame : frames) peak = std::max(peak, diagnosticOf(frame, cloth, "peak_strain"));
        return peak;
    }
};

TEST_F(MovingBody, CarriesClothByFrictionAlikeAtAnyFrameRate) {
    const ObjectId cloth = addCloth(*this, napkin, {{"damping", 0.0}});
    // The lift is a parabola in time, which one straight path for each frame would miss at 2 frames a second.
    addDeformingBody(*this, tableTop, 0.5, [](Vec3 point, double time) {
        return point + Vec3{0.4 * time * time, 0.4 * time * (0.5 - time) * time * std::cos(point.x), 0};
    });
    for (const double fps : {2.0, 24.0, 144.0}) {
        set(sceneId, {{"fps", fps}, {"air_density", 0.0}});
        const std::vector<Frame> frames = run(0.5);
        EXPECT_NEAR(meanOf(frames.back(), cloth).x, 0.1, 0.002) << fps;
        for (const Frame& frame : frames) ASSERT_EQ(countCrossings(frame), 0) << fps;
    }
}

TEST_F(MovingBody, APinchGivesWayWithoutStretchingAndHeals) {
    addPinchingLimbs(*this);
    const ObjectId sleeve = addCloth(*this, tube(0.054, -0.2, 0.2, 20, 20), {{"pins", firstVertices(20)}});
    const std::vector<Frame> frames = run(0.6);
    EXPECT_GT(diagnosticOf(frames[15], sleeve, "crossings"), 0);
    EXPECT_LT(peakStrainOf(frames, sleeve), 0.13);
    EXPECT_EQ(countCrossings(frames.back()), 0);
    for (const Vec3f& point : positionsOf(frames.back(), sleeve))
        EXPECT_GT(std::hypot(point.x, point.z), 0.049);
    EXPECT_EQ(warningsAfter(*this, 0.6), "");
}

TEST_F(MovingBody, ClothPassesThroughIgnoredTrianglesOnly) {
    Mesh tables = joined(tableTop, sheet({0, 0, 1}, {1, 0, 0}, 1, 1, {-0.5, -0.05, -0.5}));
    auto rig = std::make_shared<Rig>(Rig{{{"upper"}, {"lower"}}, {{0}, {1}}, {{{}, {}}}});
    rig->skin.jointCount = 2;
    for (const Vec3& point : tables.vertices)
        rig->skin.addVertex(point, std::array{SkinInfluence{point.y < 0 ? 1U : 0U, 1}});
    assets->addMeshFile("tables", {std::move(tables), {}, std::move(rig)});
    const ObjectId body = add("collider", "tables", {{"mesh", "tables"}});
    const ObjectId cloth = addCloth(*this, napkin);
    EXPECT_NEAR(meanOf(run(0.5).back(), cloth).y, 0.002, 1e-3);
    set(body, {{"ignored_bones", Names{"upper"}}});
    EXPECT_NEAR(meanOf(run(0.5).back(), cloth).y, -0.048, 1e-3);
}

TEST_F(MovingBody, AHoldKeyOnAColliderCarriesWhatItHoldsAndNothingElse) {
    const ObjectId held = addCloth(*this, napkin, {}, "held");
    const ObjectId upper = addCloth(*this, napkin, {{"position", Vec3{0.003, 0.003, 0.007}}}, "upper");
    const ObjectId fallen = addCloth(*this, napkin, {{"position", Vec3{0, -0.5, 0}}}, "fallen");
    add("collider", "floor", {{"shape", "plane"}, {"position", Vec3{0, -0.5, 0}}});
    assets->addMesh("table", tableTop);
    add("collider", "table",
        {{"mesh", "table"},
         {"position", keys({{0, Vec3{}, Ease::Hold}, {0.105, Vec3{2, 1, 0}}})},
         {"rotation", keys({{0, Vec3{}, Ease::Hold}, {0.105, Vec3{0, 90, 0}}})}});
    const std::vector<Frame> frames = run(0.3);
    EXPECT_LT(length(positionsOf(frames.back(), held)[0] - Vec3f{1.9F, 1.002F, 0.1F}), 1e-3);
    EXPECT_NEAR(meanOf(frames.back(), upper).y, 1.004, 1e-3);
    EXPECT_LT(length(meanOf(frames.back(), fallen) - Vec3{0, -0.498, 0}), 1e-3);
    EXPECT_LT(peakStrainOf(frames, held), 0.01);
}

TEST_F(MovingBody, AHoldKeyOnThePinsCarriesTheCloth) {
    const ObjectId banner = addCloth(
        *this, sheet({0.3, 0, 0}, {0, -0.3, 0}, 6, 6),
        {{"pins", firstVertices(7)}, {"position", keys({{0, Vec3{}, Ease::Hold}, {0.1, Vec3{0, 0, 1}}})}});
    const std::vector<Frame> frames = run(0.2);
    EXPECT_NEAR(meanOf(frames[5], banner).z, 0, 1e-4);
    EXPECT_NEAR(meanOf(frames[6], banner).z, 1, 1e-4);
    EXPECT_LT(peakStrainOf(frames, banner), 0.01);
}

TEST_F(MovingBody, PinsFollowTheNearestSkinThroughATwistAndACut) {
    Stage stage = pinnedSleeve();
    const ObjectId sleeve = stage.scene.findByName("sleeve")->id;
    stage.set(stage.scene.findByName("body")->id,
              {{"position", keys({{0, Vec3{}, Ease::Hold}, {0.305, Vec3{1, 0, 0}}})}});
    const std::vector<Frame> frames = stage.run(0.5);
    for (const Frame& frame : frames) {
        for (VertexIndex pin = 0; pin < 20; ++pin) {
            const Vec3 wanted = twisted(positionsOf(frames[0], sleeve)[pin].as<double>(), frame.time) +
                                Vec3{frame.time > 0.305 ? 1.0 : 0.0, 0, 0};
            ASSERT_LT(length(positionsOf(frame, sleeve)[pin].as<double>() - wanted), 1.5e-3) << frame.time;
        }
        ASSERT_EQ(countCrossings(frame), 0) << frame.time;
    }
    EXPECT_LT(peakStrainOf(frames, sleeve), 0.06);
}

TEST_F(MovingBody, AClipThatJumpsAsItLoopsCarriesTheGarmentIntoTheFirstPose) {
    // The limb travels 0.4 m and bends as it goes.
    addDeformingBody(
        *this, closedTube(0.05, -0.3, 0.3), 0.5,
        [](Vec3 point, double time) {
            return point + Vec3{1.6 * time * time, 0, 2 * time * point.y * point.y};
        },
        true);
    set(sceneId, {{"gravity", Vec3{}}});
    const ObjectId sleeve = addCloth(*this, tube(0.056, -0.2, 0.2, 20, 20));
    const std::vector<Frame> frames = run(0.7);
    EXPECT_NEAR(meanOf(frames[29], sleeve).x, 0.374, 0.02);
    EXPECT_NEAR(meanOf(frames[31], sleeve).x, 0, 0.02);
    EXPECT_LT(peakStrainOf(frames, sleeve), 0.13);
    for (const Frame& frame : frames) ASSERT_EQ(countCrossings(frame), 0) << "frame " << frame.index;
}

}  // namespace
}  // namespace kinetake::test
