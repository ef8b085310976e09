#include <gtest/gtest.h>

#include <numbers>

#include "model/geometry/shapes.h"
#include "model/solvers/particles/crowds.h"
#include "tests/model/solvers/particles/watch.h"

namespace kinetake::test {
namespace {

using std::numbers::pi;

TEST(Pendulum, HasThePeriodOfTheEllipticIntegral) {
    for (const double degrees : {5.0, 90.0, 170.0}) {
        const double period = 4 * std::sqrt(0.7 / g) * std::comp_ellint_1(std::sin(degrees * pi / 360));
        Stage stage;
        stage.set(sceneId, {{"fps", 100 / period}});
        const ObjectId id = stage.add("pendulum", "p", {{"length", 0.7}, {"angle", degrees}});
        const std::vector<Frame> frames = stage.run(3.25 * period);
        EXPECT_NEAR(diagnosticOf(frames[300], id, "angle"), degrees, 1e-6);
        EXPECT_NEAR(diagnosticOf(frames[325], id, "angle"), 0, 1e-4);
        EXPECT_NEAR(diagnosticOf(frames[325], id, "energy"), g * 0.7 * (1 - std::cos(degrees * pi / 180)),
                    1e-8);
    }
}

TEST(Pendulum, SmallSwingsDecayAsTheLinearOscillatorDoes) {
    Stage stage;
    const ObjectId id = stage.add("pendulum", "p", {{"angle", 0.01}, {"damping", 0.6}});
    const double w = std::sqrt(g - 0.09), t = 5;
    const double exact = 0.01 * std::exp(-0.3 * t) * (std::cos(w * t) + 0.3 / w * std::sin(w * t));
    EXPECT_NEAR(diagnosticOf(stage.run(t).back(), id, "angle"), exact, 1e-9);
}

TEST(Pendulum, IsReleasedAtRestHoweverFastItWasDragged) {
    Stage held, fresh;
    const ObjectId id = held.add("pendulum", "p",
                                 {{"held", keys({{0, false}, {0.5, true}, {1, false}})},
                                  {"held_angle", keys({{0.5, 10.0}, {1, -120.0}})}});
    fresh.add("pendulum", "p", {{"angle", -120.0}});
    const std::vector<Frame> frames = held.run(2);
    EXPECT_NEAR(diagnosticOf(frames[45], id, "angle"), -55, 1e-9);
    EXPECT_EQ(velocityOf(frames[60], id), Vec3{});
    EXPECT_TRUE(isNear(positionOf(frames[120], id), positionOf(fresh.run(1).back(), id), 1e-9));
}

TEST(Pendulum, LagsBehindAPivotThatStartsToMove) {
    Stage stage = weightless();
    const ObjectId id =
        stage.add("pendulum", "p",
                  {{"angle", 0.0}, {"length", 2.0}, {"position", keys({{0, Vec3{}}, {9, Vec3{9, 0, 0}}})}});
    EXPECT_NEAR(diagnosticOf(stage.run(1).back(), id, "angle"), -0.5 * 180 / pi, 1e-6);
}

TEST(Pendulum, ReboundsFromAWallWithItsRestitution) {
    Stage stage;
    stage.add("collider", "wall",
              {{"shape", "plane"}, {"rotation", Vec3{0, 0, -90}}, {"position", Vec3{-0.08, 0, 0}}});
    const ObjectId id = stage.add("pendulum", "p", {{"angle", 60.0}, {"restitution", 0.5}});
    const std::vector<Frame> frames = stage.run(1);
    for (const Frame& frame : frames) EXPECT_GT(positionOf(frame, id).x, -1e-6);
    EXPECT_NEAR(diagnosticOf(frames.back(), id, "energy") / diagnosticOf(frames[0], id, "energy"), 0.25,
                1e-3);
}

TEST(Balls, ReboundToTheSquareOfTheRestitutionAtAnyFrameRate) {
    for (const double fps : {7.0, 60.0, 173.0}) {
        Stage stage;
        stage.set(sceneId, {{"fps", fps}});
        stage.add("collider", "floor", {{"shape", "plane"}});
        const ObjectId id = addBall(stage, {{"position", Vec3{0, 2.1, 0}}}, {{"restitution", 0.7}});
        const std::vector<Frame> frames = stage.run(5);
        const Frame& aloft = frames[static_cast<std::size_t>(fps)];
        EXPECT_NEAR(diagnosticOf(aloft, id, "energy") / g - 0.1, 2 * 0.49, 1e-9);
        EXPECT_TRUE(isNear(positionOf(frames.back(), id), {0, 0.1, 0}, 1e-9));
        EXPECT_TRUE(isNear(velocityOf(frames.back(), id), {}, 1e-9));
    }
}

TEST(Balls, FallThroughLiquidAsTheHyperbolicTangent) {
    for (const double mass : {1e-6, 0.5, 3.0}) {
        Stage stage;
        stage.add("liquid", "water", {{"level", 1.0}, {"drag", 4.0}});
        const ObjectId id = addBall(stage, {{"mass", mass}});
        const double terminal = std::sqrt(mass * g / 4);
        EXPECT_NEAR(velocityOf(stage.run(0.25).back(), id).y / terminal, -std::tanh(g * 0.25 / terminal),
                    1e-7);
    }
}

TEST(Balls, FloatHalfSunkAtHalfTheLiquidsDensity) {
    Stage stage;
    stage.add("liquid", "water", {{"drag", 5000.0}, {"density", 1000.0}});
    const ObjectId id = addBall(stage, {{"mass", 500 * 4 * pi / 3 * 1e-3}, {"position", Vec3{0, -0.15, 0}}});
    EXPECT_NEAR(positionOf(stage.run(10).back(), id).y, 0, 1e-4);
}

TEST(Balls, SlideDownASlopeWithCoulombFriction) {
    for (const double friction : {0.0, 0.3, 0.7}) {
        Stage stage;
        stage.add("collider", "slope",
                  {{"shape", "plane"}, {"rotation", Vec3{0, 0, 30}}, {"friction", friction}});
        const Vec3 start = Vec3{-0.5, std::sqrt(0.75), 0} * 0.1;
        const ObjectId id = addBall(stage, {{"position", start}}, {{"friction", friction}});
        const double acceleration = std::max(0.0, g * (0.5 - friction * std::sqrt(0.75)));
        EXPECT_NEAR(length(positionOf(stage.run(1).back(), id) - start), acceleration / 2, 1e-6) << friction;
    }
}

TEST(Balls, AHeadOnImpactFollowsNewtonsLawEvenWhenVeryFast) {
    for (const double speed : {2.0, 5000.0}) {
        Stage stage = weightless();
        const ObjectId id = addBall(stage, {{"velocity", Vec3{speed, 0, 0}}}, {{"restitution", 0.5}});
        stage.add("ball", "heavy", {{"mass", 3.0}, {"position", Vec3{1, 0, 0}}}, id);
        const Frame end = stage.run(1).back();
        EXPECT_TRUE(isNear(velocityOf(end, id, 0) / speed, {-0.125, 0, 0}, 1e-12));
        EXPECT_NEAR(positionOf(end, id, 1).x, 1 + 0.375 * (speed - 0.8), 1e-8);
    }
}

TEST(Balls, BehaveAsNewtonsCradle) {
    Stage stage = weightless();
    const ObjectId id =
        addBall(stage, {{"position", Vec3{1, 0, 0}}, {"velocity", Vec3{-1, 0, 0}}}, {{"restitution", 1.0}});
    for (int k = 0; k < 4; ++k) stage.add("ball", "", {{"position", Vec3{0.2 * (k - 3), 0, 0}}}, id);
    const std::vector<Vec3> velocities = vectorsOf(stage.run(1.5).back(), id, "velocity");
    for (std::size_t k = 0; k < 5; ++k)
        EXPECT_TRUE(isNear(velocities[k], {k == 1 ? -1.0 : 0, 0, 0}, 1e-9)) << k;
}

Stage gasInAMeshBox(double restitution, Vec3 gravity) {
    Stage stage;
    stage.set(sceneId, {{"gravity", gravity}});
    stage.assets->addMesh("box", boxMesh({1, 1, 1}));
    const ObjectId id = stage.add("balls", "gas", {{"restitution", restitution}});
    stage.add("collider", "box", {{"mesh", "box"}});
    const Random random(7);
    for (std::uint64_t k = 0; k < 64; ++k) {
        const Vec3 cell = Vector3<std::uint64_t>{k % 4, k / 4 % 4, k / 16}.as<double>();
        stage.add("ball", "",
                  {{"position", (cell - Vec3{1.5, 1.5, 1.5}) * 0.24},
                   {"radius", 0.08},
                   {"velocity", random.direction(k) * 2},
                   {"mass", random.uniform(100 + k, 0.5, 3)}},
                  id);
    }
    return stage;
}

TEST(Balls, AnElasticGasKeepsItsEnergy) {
    const std::vector<Frame> frames = gasInAMeshBox(1, {}).run(3);
    EXPECT_NEAR(diagnosticOf(frames.back(), 1, "energy") / diagnosticOf(frames[0], 1, "energy"), 1, 1e-9);
    for (const Vec3& p : vectorsOf(frames.back(), 1, "position")) {
        EXPECT_LT(largestComponent(componentMax(p, -p)), 0.42 + 1e-9);
    }
}

TEST(Balls, APileComesToRestWithoutSinkingIntoItself) {
    const Frame end = gasInAMeshBox(0.5, {0, -g, 0}).run(6).back();
    const std::vector<Vec3> positions = vectorsOf(end, 1, "position");
    for (std::size_t i = 0; i < positions.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) EXPECT_GT(length(positions[i] - positions[j]), 0.159);
    }
    EXPECT_LT(diagnosticOf(end, 1, "kinetic_energy"), 0.05);
}

TEST(Balls, AHeavyOneRestsOnALightOne) {
    Stage stage;
    const ObjectId id = addBall(stage, {{"position", Vec3{0, 0.1, 0}}});
    stage.add("ball", "heavy", {{"mass", 10.0}, {"position", Vec3{0, 0.3, 0}}}, id);
    stage.add("collider", "floor", {{"shape", "plane"}});
    const Frame end = stage.run(1).back();
    EXPECT_TRUE(isNear(positionOf(end, id, 1), {0, 0.3, 0}, 1e-6));
    EXPECT_TRUE(isNear(velocityOf(end, id, 1), {}, 1e-4));
}

TEST(Balls, ThousandsInOnePlaceStopTheRunByName) {
    Stage stage;
    const ObjectId heap = stage.add("balls", "heap");
    for (int k = 0; k < 3000; ++k) stage.add("ball", "b" + std::to_string(k), {}, heap);
    EXPECT_TRUE(failsSaying(must(stage.start()).step(), {"heap", "too many balls"}));
}

TEST(Balls, EachKickAddsItsVelocityWhateverTheMass) {
    Stage stage = weightless();
    const ObjectId id = addBall(stage, {{"mass", 7.0}}, {{"kicks", keys({{0.5, 0.0}, {0.6, 2.0}})}});
    EXPECT_TRUE(isNear(velocityOf(stage.run(1).back(), id), {0, 10, 0}, 1e-12));
}

TEST(Movers, AccelerateUniformlyUpToTheirTopSpeed) {
    Stage stage;
    stage.add("pointer", "mouse", {{"position", Vec3{0, 0, 100}}});
    const ObjectId id = stage.add(
        "movers", "m", {{"target", "mouse"}, {"spread", 0.0}, {"acceleration", 2.0}, {"top_speed", 3.0}});
    const std::vector<Frame> frames = stage.run(2);
    EXPECT_TRUE(isNear(positionOf(frames[60], id, 19), {0, 0, 1}, 1e-6));
    EXPECT_TRUE(isNear(velocityOf(frames[120], id), {0, 0, 3}, 1e-6));
    EXPECT_EQ(vectorsOf(frames[0], id, "anchor").at(19), (Vec3{0, 0, 100}));
}

TEST(Walkers, DriftAndSpreadAsTheBiasedWalkDoes) {
    Stage stage;
    stage.add("pointer", "mouse", {{"position", Vec3{1e4, 0, 0}}});
    const ObjectId id =
        stage.add("walkers", "w", {{"count", 8000.0}, {"target", "mouse"}, {"bias", 0.25}, {"step", 0.1}});
    const Frame end = stage.run(1).back();
    double meanX = 0, varianceY = 0;
    for (const Vec3& p : vectorsOf(end, id, "position")) {
        meanX += p.x / 8000;
        varianceY += p.y * p.y / 8000;
    }
    EXPECT_NEAR(meanX, 60 * 0.1 * 0.25, 0.025);
    EXPECT_NEAR(varianceY, 60 * 0.01 * 0.75 / 2, 0.015);
    for (const Vec3& v : vectorsOf(end, id, "velocity")) ASSERT_NEAR(length(v), 6, 1e-5);
}

TEST(Walkers, NoiseIsSmoothAndWithinItsAmplitude) {
    Stage stage;
    const ObjectId id = stage.add("walkers", "w", {{"step", 0.0}, {"noise", 0.1}});
    const std::vector<Frame> frames = stage.run(10);
    double largest = 0;
    for (std::size_t k = 2; k < frames.size(); ++k) {
        const Vec3 move = velocityOf(frames[k], id) / 60;
        largest = std::max({largest, std::abs(move.x), std::abs(move.y)});
        EXPECT_TRUE(isNear(move, velocityOf(frames[k - 1], id) / 60, 0.01));
    }
    EXPECT_GT(largest, 0.04);
    EXPECT_LE(largest, 0.1);
    EXPECT_EQ(perlinNoise(Random(1), -3), 0);
}

}  // namespace
}  // namespace kinetake::test
