#include <gtest/gtest.h>

#include "model/geometry/shapes.h"
#include "model/scene/edits.h"
#include "tests/contract/solver_contract.h"
#include "tests/model/solvers/particles/watch.h"

namespace kinetake::test {
namespace {

TEST(Emitter, SpawnsEvenlyAlongThePathOfWhatItFollows) {
    Stage stage;
    stage.add("pointer", "mouse", {{"position", keys({{0, Vec3{}}, {3, Vec3{3, 0, 0}}})}});
    const ObjectId id = stage.add("emitter", "e",
                                  {{"follow", "mouse"},
                                   {"rate", 317.0},
                                   {"lifespan", 1.0},
                                   {"velocity", Vec3{0, 4, 0}},
                                   {"spread", 0.0}});
    const Frame end = stage.run(2).back();
    const std::vector<std::uint32_t>& ids = std::get<PointsGeometry>(end.find(id)->geometry).ids;
    ASSERT_EQ(ids.size(), 317);
    const std::vector<Vec3> positions = vectorsOf(end, id, "position");
    for (std::size_t k = 0; k < ids.size(); ++k) {
        const double birth = ids[k] / 317.0, age = 2 - birth;
        EXPECT_TRUE(isNear(positions[k], {birth, 4 * age - g * age * age / 2, 0}, 2e-5));
        EXPECT_NEAR(end.find(id)->attribute("opacity")->number(k), 1 - age, 1e-6);
    }
}

TEST(Emitter, SpawnsTheIntegralOfAKeyedRateWithinItsTimeWindow) {
    Stage stage;
    const ObjectId ramp =
        stage.add("emitter", "ramp", {{"rate", keys({{0, 0.0}, {1, 1000.0}})}, {"end", 1.5}});
    const ObjectId burst = stage.add(
        "emitter", "burst",
        {{"rate", keys({{0, 0.0, Ease::Hold}, {0.501, 1e6, Ease::Hold}, {0.502, 0.0}})}, {"start", 0.25}});
    const std::vector<Frame> frames = stage.run(1.9);
    EXPECT_EQ(diagnosticOf(frames.back(), ramp, "count"), 1000);
    EXPECT_EQ(diagnosticOf(frames.back(), burst, "count"), 1000);
    EXPECT_EQ(frames[15].find(burst), nullptr);
}

TEST(Emitter, SpreadFillsABallOfVelocities) {
    Stage stage = weightless();
    const ObjectId id = stage.add("emitter", "e", {{"rate", 1e5}, {"spread", 2.0}});
    Vec3 mean;
    double meanSquare = 0;
    for (const Vec3& v : vectorsOf(stage.run(0.1).back(), id, "velocity")) {
        ASSERT_LE(length(v), 2 + 1e-6);
        mean += v / 1e4;
        meanSquare += squaredLength(v) / 1e4;
    }
    EXPECT_TRUE(isNear(mean, {}, 0.04));
    EXPECT_NEAR(meanSquare, 0.6 * 4, 0.04);
}

TEST(Emitter, ScatterFillsABallOfPositions) {
    Stage stage = weightless();
    const ObjectId id = stage.add("emitter", "e", {{"rate", 1e5}, {"spread", 0.0}, {"scatter", 0.5}});
    double meanSquare = 0;
    for (const Vec3& p : vectorsOf(stage.run(0.1).back(), id, "position"))
        meanSquare += squaredLength(p) / 1e4;
    EXPECT_NEAR(meanSquare, 0.6 * 0.25, 0.003);
}

TEST(Emitter, FollowsAPendulumsBob) {
    Stage stage;
    const ObjectId id = stage.add("emitter", "e", {{"follow", "p"}, {"rate", 6000.0}, {"spread", 0.0}});
    const ObjectId pendulum = stage.add("pendulum", "p");
    const Frame end = stage.run(0.5).back();
    EXPECT_TRUE(isNear(vectorsOf(end, id, "position").back(), positionOf(end, pendulum), 1e-3));
}

TEST(Emitter, ReachesItsTerminalSpeedInALiquid) {
    Stage stage;
    stage.add("liquid", "water", {{"level", -0.1}, {"drag", 3.0}});
    const ObjectId id = stage.add("emitter", "e", {{"spread", 0.0}, {"mass", 0.2}});
    EXPECT_NEAR(velocityOf(stage.run(1.5).back(), id).y, -std::sqrt(0.2 * g / 3), 1e-5);
}

/// A stream of fast points at a solid that fills x > 1 for |y|, |z| < 0.4.
class Walls : public ::testing::TestWithParam<int> {
protected:
    static std::vector<Setting> wall(Stage& stage, const Property& centre) {
        stage.assets->addMesh("slab", boxMesh({2, 2, 2}));
        const std::vector<std::vector<Setting>> shapes{
            {{"shape", "box"}, {"size", Vec3{1, 9, 9}}, {"scale", Vec3{2, 1, 1}}},
            {{"shape", "sphere"}, {"radius", 1.0}},
            {{"mesh", "slab"}, {"scale", Vec3{5, 1, 5}}, {"rotation", Vec3{0, 0, 90}}},
            {{"shape", "sphere"}, {"radius", 1.0}, {"scale", Vec3{1, 50, 50}}}};
        std::vector<Setting> settings = shapes[static_cast<std::size_t>(GetParam())];
        settings.emplace_back("position", centre);
        return settings;
    }
};

TEST_P(Walls, ReturnFastParticlesWithTheRestitution) {
    Stage stage = weightless();
    stage.add("collider", "wall", wall(stage, {Vec3{2, 0, 0}}));
    const ObjectId id = stage.add("emitter", "e",
                                  {{"velocity", Vec3{400, 0, 0}},
                                   {"spread", 0.0},
                                   {"radius", 0.0},
                                   {"restitution", 0.5},
                                   {"end", 0.1}});
    for (const Vec3& v : vectorsOf(stage.run(0.2).back(), id, "velocity"))
        EXPECT_TRUE(isNear(v, {-200, 0, 0}, 1.5));
}

TEST_P(Walls, ThatMoveHitABallAwayAtTwiceTheirSpeed) {
    Stage stage = weightless();
    stage.add("collider", "wall", wall(stage, keys({{0, Vec3{2, 0, 0}}, {1, Vec3{-1, 0, 0}}})));
    const ObjectId id = addBall(stage, {}, {{"restitution", 1.0}});
    const Frame end = stage.run(1).back();
    EXPECT_TRUE(isNear(velocityOf(end, id), {-6, 0, 0}, 0.02));
    EXPECT_NEAR(positionOf(end, id).x, -6 * 0.7, 0.01);
}

INSTANTIATE_TEST_SUITE_P(Particles, Walls, ::testing::Range(0, 4));

TEST(Emitter, NoParticleLeavesATumblingClosedMesh) {
    for (const double radius : {0.0, 0.02}) {
        Stage stage;
        stage.assets->addMesh("drum", boxMesh({1, 1, 1}));
        const ObjectId drum =
            stage.add("collider", "drum",
                      {{"mesh", "drum"}, {"rotation", keys({{0, Vec3{}}, {2, Vec3{200, 90, 400}}})}});
        const ObjectId id = stage.add(
            "emitter", "e", {{"rate", 2000.0}, {"spread", 30.0}, {"radius", radius}, {"lifespan", 9.0}});
        const Frame end = stage.run(2).back();
        const Transform intoDrum = std::get<MeshGeometry>(end.find(drum)->geometry).transform.inverse();
        for (const Vec3& position : vectorsOf(end, id, "position")) {
            const Vec3 p = intoDrum.point(position);
            ASSERT_LT(largestComponent(componentMax(p, -p)), 0.5) << radius;
        }
    }
}

TEST(Emitter, ParticlesSettleOnAFloor) {
    Stage stage;
    stage.add("collider", "floor", {{"shape", "plane"}, {"position", Vec3{0, -1, 0}}});
    const ObjectId id = stage.add("emitter", "e", {{"end", 0.5}, {"lifespan", 9.0}, {"radius", 0.01}});
    const Frame end = stage.run(3).back();
    for (const Vec3& p : vectorsOf(end, id, "position")) EXPECT_NEAR(p.y, -0.99, 1e-6);
    for (const Vec3& v : vectorsOf(end, id, "velocity")) EXPECT_TRUE(isNear(v, {}, 1e-4));
}

TEST(Particles, TooManyAreRefusedByName) {
    Stage flood, crowd, burst;
    flood.add("emitter", "flood", {{"rate", 5e7}});
    EXPECT_TRUE(failsSaying(flood.start(), {"flood.rate", "lifespan"}));
    crowd.add("walkers", "crowd", {{"count", 1e12}});
    EXPECT_TRUE(failsSaying(crowd.start(), {"crowd.count"}));
    burst.add("emitter", "burst", {{"rate", 5e7}, {"end", 0.01}});
    EXPECT_TRUE(burst.start());
}

TEST(Particles, BadReferencesAreRefusedByName) {
    Stage stage;
    const ObjectId one = stage.add("emitter", "one", {{"follow", "tow"}});
    const ObjectId two = stage.add("emitter", "two");
    EXPECT_TRUE(failsSaying(stage.start(), {"one.follow", "tow", "two"}));
    stage.set(one, {{"follow", "two"}});
    stage.set(two, {{"follow", "one"}});
    EXPECT_TRUE(failsSaying(stage.start(), {"follow", "lead back"}));
    const ObjectId water = stage.add("liquid", "water");
    stage.set(two, {{"follow", "water"}});
    EXPECT_TRUE(failsSaying(stage.start(), {"follow", "water", "no position"}));
    removeObject(stage.scene, water);
    EXPECT_TRUE(stage.start());
}

/// One object of this type among all that can act on it.
Stage arena(const char* type, const std::vector<Setting>& settings) {
    Stage stage;
    stage.assets->addMesh("rock", sphereMesh(0.3, 1));
    stage.add(type, "subject", settings);
    stage.add("pointer", "mouse", {{"position", Vec3{0.2, 0.3, 0}}});
    stage.add("repeller", "repeller", {{"position", Vec3{0.5, 0.1, 0.1}}, {"strength", 0.2}});
    stage.add("wind", "wind", {{"velocity", Vec3{2, 0, 0}}, {"turbulence", 0.5}});
    stage.add("liquid", "water", {{"level", -0.2}});
    stage.add("collider", "floor", {{"shape", "plane"}, {"position", Vec3{0, -1.2, 0}}});
    stage.add("collider", "rock",
              {{"mesh", "rock"}, {"position", keys({{0, Vec3{-0.5, 0, 0}}, {1, Vec3{}}})}});
    return stage;
}

void change(Stage& stage, const char* object, const char* property, double time, Value value) {
    Object& target = *stage.scene.find(stage.scene.findByName(object)->id);
    Property content = target.get(property);
    recordChange(content, time, time + 0.05, std::move(value));
    target.set(property, content);
}

void movePointer(Stage& stage, double time) {
    change(stage, "mouse", "position", time, Vec3{-1, 1, 0});
}

Stage ballArena() {
    Stage stage = arena("balls", {{"drag_coefficient", 0.5}});
    const Random random(3);
    for (std::uint64_t k = 0; k < 300; ++k) {
        stage.add(
            "ball", "",
            {{"position", random.direction(k)}, {"radius", 0.04}, {"velocity", random.direction(k) * -3}}, 1);
    }
    return stage;
}

INSTANTIATE_TEST_SUITE_P(
    Particles, SolverContract,
    ::testing::Values(
        ContractCase{
            "emitter",
            [] {
                return arena(
                    "emitter",
                    {{"follow", "mouse"}, {"rate", 6e4}, {"lifespan", 0.15}, {"drag", 2.0}, {"spread", 5.0}});
            },
            [](Stage& stage, double time) {
                movePointer(stage, time);
                stage.add("emitter", "clicked", {{"start", time}});
            },
            "subject"},
        ContractCase{"balls", ballArena,
                     [](Stage& stage, double time) { change(stage, "subject", "kicks", time, 1.0); },
                     "subject"},
        ContractCase{"pendulum",
                     [] {
                         return arena("pendulum", {{"drag_coefficient", 0.5}});
                     },
                     [](Stage& stage, double time) { change(stage, "subject", "held", time, true); },
                     "subject"},
        ContractCase{"movers",
                     [] {
                         return arena("movers", {{"count", 3000.0}, {"target", "mouse"}});
                     },
                     movePointer, "subject"},
        ContractCase{"walkers",
                     [] {
                         return arena("walkers", {{"count", 3000.0}, {"target", "mouse"}, {"noise", 0.01}});
                     },
                     movePointer, "subject"}));

TEST(Emitter, SlowParticlesMoveFarFromTheOrigin) {
    Stage stage = weightless();
    const ObjectId id = stage.add(
        "emitter", "e",
        {{"position", Vec3{1e4, 0, 0}}, {"velocity", Vec3{0.002, 0, 0}}, {"spread", 0.0}, {"rate", 2.0}});
    Engine engine = must(stage.start()), resumed = must(stage.start());
    while (engine.frame() < 30) must(engine.step());
    must(resumed.restore(engine.save()));
    while (resumed.frame() < 60) must(resumed.step());
    EXPECT_NEAR(vectorsOf(resumed.publish(), id, "position").at(0).x, 1e4 + 0.002, 1e-8);
}

}  // namespace
}  // namespace kinetake::test
