#include <numeric>

#include "model/geometry/shapes.h"
#include "model/solvers/smoke/smoke_solver.h"
#include "tests/contract/solver_contract.h"
#include "tests/model/solvers/smoke/smoke_stage.h"

namespace kinetake::test {
namespace {

double sphereVolume(double radius) {
    return 4 * std::numbers::pi / 3 * radius * radius * radius;
}

void editLive(Stage& stage, double time) {
    const ObjectId smoke = stage.scene.findByName("smoke")->id;
    stage.set(smoke, {{"use_swirl", keys({{time, true}, {time + 0.02, false}})}});
    stage.add("smoke_stir", "stir",
              {{"start", time}, {"position", keys({{time, Vec3{}}, {time + 0.3, Vec3{0.3, 0, 0}}})}}, smoke);
    stage.add("smoke_path", "late path", {{"start", time + 0.2}}, smoke);
}

Stage plainPlume() {
    SmokeStage stage(Settings{{"resolution", 32.0}, {"size", Vec3{1, 1, 0.7}}});
    stage.addChild("smoke_source", {{"position", Vec3{0, -0.3, 0}}, {"rate", 8.0}});
    return stage;
}

Stage everythingAtOnce() {
    SmokeStage stage(
        {{"resolution", 30.0}, {"size", Vec3{1, 1, 0.6}}, {"boundary", "open"}, {"dissipation", 0.1}});
    stage.assets->addMesh("box", boxMesh({0.3, 0.3, 0.2}));
    stage.addChild("smoke_source", {{"position", Vec3{0, -0.3, 0}}, {"rate", 8.0}});
    stage.addChild(
        "smoke_target",
        {{"mesh", "box"}, {"start", 0.2}, {"rotation", keys({{0.3, Vec3{}}, {0.6, Vec3{0, 0, 40}}})}});
    stage.add("collider", "ball",
              {{"shape", "box"},
               {"size", Vec3{0.2, 0.2, 0.2}},
               {"position", keys({{0.25, Vec3{-0.3, -0.2, 0}}, {0.7, Vec3{0.2, -0.2, 0}}})}});
    stage.add("wind", "wind", {{"velocity", Vec3{0.2, 0, 0}}, {"turbulence", 0.5}});
    return stage;
}

INSTANTIATE_TEST_SUITE_P(Smoke, SolverContract,
                         testing::Values(ContractCase{"plume", plainPlume, editLive, "smoke"},
                                         ContractCase{"everything", everythingAtOnce, editLive, "smoke"}));

TEST(Smoke, ASourceOfAnySizeGivesItsRateTimesItsVolume) {
    for (const double radius : {0.001, 0.03, 0.08, 0.11, 0.3}) {
        SmokeStage stage;
        const Vec3 place{0.013, -0.101, 0.049};
        stage.addChild(
            "smoke_source",
            {{"position", place}, {"radius", radius}, {"rate", 3.0}, {"start", 0.01}, {"end", 0.07}});
        const SmokeShot shot = stage.at(0.125);
        EXPECT_NEAR(shot["mass"] / (3 * 0.06 * sphereVolume(radius)), 1, 0.01) << radius;
        EXPECT_LT(length(shot.centre() - place), 0.015) << radius;
    }
}

TEST(Smoke, AClosedBoxKeepsItsSmokeAndFramesShowAllOfIt) {
    SmokeStage stage(Settings{{"buoyancy", 8.0}});
    stage.addPuff({0.1, -0.3, 0});
    Engine engine = must(stage.start());
    const SmokeShot first = stage.stepTo(engine, 1.0 / 24), last = stage.stepTo(engine, 4);
    EXPECT_GT(last.centre().y, 0.2);
    EXPECT_NEAR(last["mass"] / first["mass"], 1, 1e-5);
    EXPECT_LT(last["divergence"], 1e-3);
    for (const SmokeShot& shot : {first, last})
        EXPECT_NEAR(shot.shareWhere([](Vec3) { return true; }), 1, 3e-4);
    EXPECT_EQ(first.shareWhere([](Vec3 p) { return p.y > 0; }), 0);
}

TEST(Smoke, LeavesAnOpenBox) {
    SmokeStage stage(Settings{{"buoyancy", 8.0}, {"boundary", "open"}});
    stage.addPuff({0, -0.3, 0});
    EXPECT_LT(stage.at(4)["mass"], 0.1 * sphereVolume(0.12));
}

TEST(Smoke, FadesExponentially) {
    SmokeStage stage(Settings{{"dissipation", 0.7}});
    stage.addPuff({});
    EXPECT_NEAR(stage.at(1.5)["mass"] / stage.at(0.5)["mass"], std::exp(-0.7), 1e-5);
}

/// Projection leaves a sphere two thirds of the force on it; the rest goes into the air round it.
TEST(Smoke, APuffStartsToRiseAtTwoThirdsOfItsBuoyancy) {
    SmokeStage stage(Settings{{"resolution", 48.0}, {"buoyancy", 0.3}, {"swirl", 0.0}, {"boundary", "open"}});
    stage.addPuff({}, 0.2);
    constexpr int frames = 8;
    const double exact = 2.0 / 3 * 0.3 / (24 * 24) * frames * (frames + 1) / 2;
    const double risen = stage.at(frames / 24.0).centre().y;
    testing::Test::RecordProperty("error", testing::PrintToString(risen / exact - 1));
    EXPECT_NEAR(risen, exact, 0.08 * exact);
}

TEST(Smoke, UniformSmokeInAClosedBoxStaysAtRest) {
    SmokeStage stage(Settings{{"buoyancy", 10.0}});
    stage.addPuff({}, 2);
    const SmokeShot shot = stage.at(1);
    EXPECT_NEAR(shot["mass"], 1, 1e-5);
    EXPECT_LT(shot["air_speed"], 1e-4);
}

TEST(Smoke, VorticityConfinementSustainsTheFlow) {
    const auto speedWith = [](const Settings& settings) {
        SmokeStage stage(settings);
        stage.addPuff({0, -0.3, 0}, 0.2);
        return stage.at(3)["air_speed"];
    };
    EXPECT_GT(speedWith({{"swirl", 4.0}}), 1.2 * speedWith({{"swirl", 0.0}}));
    EXPECT_EQ(speedWith({{"use_swirl", false}}), speedWith({{"swirl", 0.0}}));
}

TEST(Smoke, SurvivesViolentSettingsAndLongFrames) {
    SmokeStage stage(Settings{{"resolution", 16.0}, {"buoyancy", 1000.0}, {"swirl", 50.0}});
    stage.set(sceneId, {{"fps", 2.0}});
    stage.addChild("smoke_source", {{"rate", 1000.0}, {"radius", 0.2}, {"end", 0.5}});
    EXPECT_NEAR(stage.at(1.5)["mass"] / (500 * sphereVolume(0.2)), 1, 0.01);
}

TEST(SmokeObstacles, ASlantedWallOfOneQuadLetsNothingThrough) {
    SmokeStage stage(Settings{{"buoyancy", 4.0}});
    stage.assets->addMesh("wall", sheet({2, 0.6, 0}, {0, 0, 2}, 1, 1, {-1, -0.3, -1}));
    stage.add("collider", "wall", {{"mesh", "wall"}});
    stage.addPuff({0, -0.3, 0});
    const SmokeShot shot = stage.at(3);
    EXPECT_EQ(shot.shareWhere([](Vec3 p) { return p.y > 0.3 * p.x + 1e-3; }), 0);
    EXPECT_GT(shot.shareWhere([](Vec3 p) { return p.y > 0.3 * p.x - 0.15; }), 0.5);
}

TEST(SmokeObstacles, SmokeGoesRoundABallAndIsNeverEmittedInIt) {
    SmokeStage stage(Settings{{"buoyancy", 4.0}});
    stage.add("collider", "ball", {{"shape", "sphere"}, {"radius", 0.15}});
    stage.addPuff({0, -0.2, 0}, 0.15);
    const SmokeShot shot = stage.at(3);
    EXPECT_EQ(shot.shareWhere([](Vec3 p) { return length(p) < 0.148; }), 0);
    EXPECT_GT(shot.shareWhere([](Vec3 p) { return p.y > 0.15; }), 0.5);
}

TEST(SmokeObstacles, AMovingSolidPushesSmokeAsideAndLosesNone) {
    for (const double seconds : {0.25, 1.5}) {
        SmokeStage stage(Settings{{"buoyancy", 0.0}});
        stage.add("collider", "ball",
                  {{"shape", "sphere"},
                   {"radius", 0.15},
                   {"position", keys({{0.1, Vec3{-0.35, 0, 0}}, {0.1 + seconds, Vec3{0.05, 0, 0}}})}});
        stage.addPuff({});
        const SmokeShot shot = stage.at(seconds + 0.2);
        EXPECT_EQ(shot.shareWhere([](Vec3 p) { return length(p - Vec3{0.05, 0, 0}) < 0.148; }), 0);
        EXPECT_GT(shot.centre().x, 0.03);
        EXPECT_NEAR(shot["mass"] / stage.at(0.05)["mass"], 1, 1e-5);
    }
}

/// No incompressible flow exists on either side of it.
TEST(SmokeObstacles, APistonKeepsAllTheSmokeAheadOfIt) {
    for (const char* shape : {"mesh", "plane"}) {
        SmokeStage stage(Settings{{"buoyancy", 0.0}});
        stage.assets->addMesh("lid", planeMesh(3));
        stage.add("collider", "piston",
                  {{"shape", shape},
                   {"mesh", "lid"},
                   {"rotation", Vec3{0, 0, 10}},
                   {"position", keys({{0.1, Vec3{0, -0.4, 0}}, {1, Vec3{0, 0.2, 0}}})}});
        stage.addPuff({0, -0.2, 0});
        const SmokeShot shot = stage.at(1.25);
        EXPECT_EQ(shot.shareWhere([](Vec3 p) { return p.y < 0.199 + std::tan(10 * radiansPerDegree) * p.x; }),
                  0)
            << shape;
        EXPECT_NEAR(shot["mass"] / stage.at(0.05)["mass"], 1, 1e-5) << shape;
        EXPECT_LT(shot["air_speed"], 0.2) << shape;
    }
}

TEST(SmokeWorld, AnOpenBoxCarriesSmokeWithTheWindAndAddsNothingToIt) {
    SmokeStage stage(Settings{{"buoyancy", 0.0}, {"boundary", "open"}});
    const Vec3 wind{0.4, 0, -0.2};
    stage.add("wind", "wind", {{"velocity", wind}});
    stage.addPuff({-0.2, 0, 0.1});
    const SmokeShot shot = stage.at(1);
    EXPECT_LT(length(shot.centre() - Vec3{-0.2, 0, 0.1} - wind), 0.002);
    EXPECT_NEAR(shot["air_speed"], length(wind), 1e-3);
    EXPECT_LT(length(shot.part.attribute("coarse_velocity")->vector(700) - wind), 0.01);

    const World world = must(World::create(stage.scene, *stage.assets));
    std::vector<Warning> warnings;
    smoke::SmokeSolver solver(must(smoke::Setup::read(
        *stage.scene.find(stage.smoke), {stage.scene, world, *stage.assets, warnings}, nullptr)));
    CouplingState others;
    must(solver.step({0, 0, 0.04, 0.04, world, others, nullptr}));
    solver.present(others);
    for (const Vec3 point : {Vec3{0.1, 0.2, 0.3}, Vec3{5, 0, 0}}) {
        EXPECT_LT(length(world.airAt(0.04, others).velocityAt(point) - wind), 1e-5);
    }
}

TEST(SmokeWorld, WindRepellersAndStirsMoveSmokeInAClosedBox) {
    const auto shiftBy = [](const char* type, const Settings& settings) {
        SmokeStage stage(Settings{{"buoyancy", 0.0}});
        stage.addPuff({});
        stage.add(type, "cause", settings, stage.smoke);
        return stage.at(1).centre().x;
    };
    EXPECT_GT(shiftBy("wind", {{"velocity", Vec3{0.4, 0, 0}}}), 0.1);
    EXPECT_GT(shiftBy("repeller", {{"position", Vec3{-1, 0, 0}}, {"strength", 1.0}}), 0.1);
    EXPECT_GT(shiftBy("smoke_stir", {{"position", keys({{0, Vec3{-0.2, 0, 0}}, {0.5, Vec3{0.2, 0, 0}}})}}),
              0.05);
    EXPECT_NEAR(shiftBy("smoke_stir", {{"position", keys({{0, Vec3{-0.2, 0, 0}}, {0.5, Vec3{0.2, 0, 0}}})},
                                       {"start", 0.5}}),
                0, 1e-4);
}

TEST(SmokeWorld, ClothBlocksSmoke) {
    SmokeStage stage(Settings{{"buoyancy", 4.0}});
    stage.assets->addMesh("sheet", sheet({1.4, 0, 0}, {0, 0, 1.4}, 4, 4, {-0.7, 0.01, -0.7}));
    Indices all(25);
    std::iota(all.begin(), all.end(), 0);
    stage.add("cloth", "sheet", {{"mesh", "sheet"}, {"pins", all}});
    stage.addPuff({0, -0.3, 0});
    const SmokeShot shot = stage.at(2);
    EXPECT_EQ(shot.shareWhere([](Vec3 p) { return p.y > 0.01; }), 0);
    EXPECT_GT(shot.centre().y, -0.15);
}

TEST(SmokeWorld, APlumeLiftsCloth) {
    const auto heightWith = [](double buoyancy) {
        SmokeStage stage(Settings{{"buoyancy", buoyancy}});
        stage.set(sceneId, {{"gravity", Vec3{}}});
        stage.assets->addMesh("sheet", sheet({0.3, 0, 0}, {0, 0, 0.3}, 4, 4, {-0.15, 0.01, -0.15}));
        const ObjectId cloth = stage.add("cloth", "sheet", {{"mesh", "sheet"}, {"fabric", "silk"}});
        stage.addPuff({0, -0.3, 0}, 0.18);
        return stage.run(1.25).back().find(cloth)->bounds().centre().y - 0.01;
    };
    EXPECT_NEAR(heightWith(0), 0, 1e-4);
    EXPECT_GT(heightWith(4), 0.05);
}

TEST(SmokeSetup, CellsAreCubesInABoxOfAnyProportions) {
    const SmokeStage stage(Settings{{"size", Vec3{2, 0.01, 1.5}}, {"position", Vec3{3, 1, -2}}});
    const auto grid = std::get<GridGeometry>(stage.at(0.1).part.geometry);
    EXPECT_EQ(grid.cells, (std::array<std::uint32_t, 3>{24, 1, 18}));
    EXPECT_LT(length(grid.lowCorner - Vec3{2, 1 - 1.0 / 24, -2.75}), 1e-12);
}

TEST(SmokeSetup, ASourceOutsideTheBoxIsNamedAndLeavesAValidCheckpoint) {
    SmokeStage stage;
    stage.addChild("smoke_source", {{"position", Vec3{3, -3, 0}}});
    Engine engine = must(stage.start());
    ASSERT_EQ(engine.warnings().size(), 1);
    EXPECT_TRUE(engine.warnings()[0].message.english().starts_with("\"smoke_source\" is outside"));
    EXPECT_EQ(stage.stepTo(engine, 0.1)["mass"], 0);
    EXPECT_TRUE(engine.restore(engine.save()));
}

TEST(SmokeSetup, TooFineAGridIsRefusedWithTheMemoryItNeeds) {
    EXPECT_TRUE(failsSaying(SmokeStage(Settings{{"resolution", 1000.0}}).start(),
                            {"smoke.resolution", "98.5 GB", "256"}));
    const SmokeStage largest(Settings{{"resolution", 256.0}});
    EXPECT_TRUE(
        failsSaying(smoke::checkMemory(largest.scene, 1e9), {"smoke.resolution", "1.8 GB", "only 1 GB"}));
    EXPECT_TRUE(smoke::checkMemory(largest.scene, 2e9));
}

}  // namespace
}  // namespace kinetake::test
