#include <gtest/gtest.h>

#include "tests/contract/solver_contract.h"
#include "tests/model/solvers/particles/watch.h"
#include "tests/support/same_bits.h"

// One test for each way in which one kind of object acts on another.

namespace kinetake::test {
namespace {

Vec3 meanOf(const std::vector<Vec3>& vectors) {
    Vec3 sum;
    for (const Vec3& vector : vectors) sum += vector;
    return sum / static_cast<double>(vectors.size());
}

Vec3 clothCentre(const Frame& frame, ObjectId cloth) {
    std::vector<Vec3> vertices;
    for (const Vec3f& vertex : std::get<MeshGeometry>(frame.find(cloth)->geometry).positions) {
        vertices.push_back(vertex.as<double>());
    }
    return meanOf(vertices);
}

struct Cloud {
    Vec3 centre;
    double shareAbove = 0;
};

Cloud cloudOf(const Frame& frame, ObjectId smoke, double height = 0) {
    const auto& grid = std::get<GridGeometry>(frame.find(smoke)->geometry);
    const Attribute& density = *frame.find(smoke)->attribute("density");
    Cloud cloud;
    double total = 0;
    for (std::size_t k = 0; k < density.elementCount(); ++k) {
        const Vector3<std::size_t> cell{k / grid.cells[2] / grid.cells[1], k / grid.cells[2] % grid.cells[1],
                                        k % grid.cells[2]};
        const Vec3 place = grid.lowCorner + (cell.as<double>() + Vec3{0.5, 0.5, 0.5}) * grid.cellSize;
        total += density.number(k);
        cloud.centre += place * density.number(k);
        if (place.y > height) cloud.shareAbove += density.number(k);
    }
    return {cloud.centre / total, cloud.shareAbove / total};
}

/// A level square of cloth about the Y axis.
ObjectId addSheet(Stage& stage, double side, double height, bool pinned) {
    constexpr VertexIndex cells = 8;
    stage.assets->addMesh("sheet",
                          sheet({side, 0, 0}, {0, 0, side}, cells, cells, {-side / 2, height, -side / 2}));
    Indices rim;
    for (VertexIndex v = 0; pinned && v < (cells + 1) * (cells + 1); ++v) {
        if (v % (cells + 1) % cells == 0 || v / (cells + 1) % cells == 0) rim.push_back(v);
    }
    return stage.add("cloth", "sheet", {{"mesh", "sheet"}, {"pins", rim}});
}

/// A box of 2 m with a source near its floor.
ObjectId addPlume(Stage& stage, double buoyancy) {
    stage.set(sceneId, {{"fps", 30.0}});
    const ObjectId smoke = stage.add(
        "smoke", "smoke",
        {{"size", Vec3{2, 2, 2}}, {"resolution", 20.0}, {"buoyancy", buoyancy}, {"boundary", "open"}});
    stage.add("smoke_source", "source", {{"position", Vec3{0, -0.6, 0}}, {"radius", 0.2}, {"rate", 4.0}},
              smoke);
    return smoke;
}

Stage windy(Vec3 velocity) {
    Stage stage = weightless();
    stage.add("wind", "wind", {{"velocity", velocity}});
    return stage;
}

/// Beyond its greatest distance, so that its force is 1 N along +X everywhere near the origin.
Stage pushed() {
    Stage stage = weightless();
    stage.add("repeller", "repeller", {{"position", Vec3{-1e5, 0, 0}}, {"max_distance", 1.0}});
    return stage;
}

TEST(Wind, CarriesParticles) {
    Stage stage = windy({2, 0, 0});
    const ObjectId id = stage.add("emitter", "e", {{"spread", 0.0}, {"drag", 3.0}});
    const Frame end = stage.run(1).back();
    EXPECT_TRUE(isNear(velocityOf(end, id), {2 * (1 - std::exp(-3)), 0, 0}, 1e-5));
    EXPECT_TRUE(isNear(positionOf(end, id), {2 * (1 - (1 - std::exp(-3)) / 3), 0, 0}, 1e-5));
}

TEST(Wind, GustsAreTheSameForParticlesAsForTheWorld) {
    Stage stage = windy({2, 0, 0});
    stage.set(1, {{"turbulence", 0.8}});
    const ObjectId id = stage.add("emitter", "e", {{"drag", 1e6}});
    const std::vector<Frame> frames = stage.run(1);
    const Air air = must(World::create(stage.scene, *stage.assets)).airAt(59.5 / 60, {});
    for (std::size_t k = 0; k < 190; ++k) {
        const Vec3 halfway = positionOf(frames[59], id, k) + velocityOf(frames[59], id, k) / 120;
        EXPECT_TRUE(isNear(velocityOf(frames[60], id, k), air.velocityAt(halfway), 1e-4));
    }
}

TEST(Wind, MovesBallsOnlyWhenAskedTo) {
    Stage stage = windy({10, 0, 0});
    const ObjectId id = addBall(stage, {{"mass", 0.1}});
    EXPECT_EQ(velocityOf(stage.run(1).back(), id), Vec3{});
    stage.set(id, {{"drag_coefficient", 0.5}});
    const double perMetre = 0.5 * 1.2 * 0.5 * std::numbers::pi * 0.01 / 0.1;
    EXPECT_NEAR(velocityOf(stage.run(1).back(), id).x, 10 - 10 / (1 + 10 * perMetre), 1e-9);
}

TEST(Wind, HoldsAPendulumAside) {
    Stage stage;
    stage.add("wind", "wind", {{"velocity", Vec3{20, 0, 0}}});
    const ObjectId id = stage.add("pendulum", "p", {{"drag_coefficient", 1.0}, {"damping", 6.0}});
    const double push = 0.5 * 1.2 * std::numbers::pi * 0.08 * 0.08 * 400;
    EXPECT_NEAR(diagnosticOf(stage.run(6).back(), id, "angle") * radiansPerDegree, std::atan(push / g), 1e-6);
}

TEST(Wind, PushesCloth) {
    Stage stage = windy({0, 2, 0});
    const ObjectId id = addSheet(stage, 0.5, 0, false);
    const std::vector<Frame> frames = stage.run(1);
    EXPECT_NEAR((clothCentre(frames[60], id) - clothCentre(frames[59], id)).y * 60, 1.7, 0.3);
}

TEST(Wind, BendsSmoke) {
    Stage stage = windy({0.5, 0, 0});
    const ObjectId id = addPlume(stage, 0);
    EXPECT_NEAR(cloudOf(stage.run(1).back(), id).centre.x, 0.25, 0.08);
}

TEST(Repeller, AcceleratesParticlesBallsAndMoversByTheirMass) {
    Stage stage = pushed();
    const std::array ids{stage.add("emitter", "e", {{"spread", 0.0}, {"mass", 2.0}}),
                         addBall(stage, {{"mass", 2.0}}),
                         stage.add("movers", "m", {{"spread", 0.0}, {"mass", 2.0}})};
    const Frame end = stage.run(1).back();
    for (const ObjectId id : ids) EXPECT_TRUE(isNear(positionOf(end, id), {0.25, 0, 0}, 1e-5)) << id;
}

TEST(Repeller, ScattersParticlesAndKeepsTheirEnergy) {
    Stage stage = weightless();
    stage.add("repeller", "r", {{"strength", 0.2}, {"min_distance", 0.01}});
    const ObjectId id = stage.add(
        "emitter", "e", {{"position", Vec3{-2, 0.2, 0}}, {"velocity", Vec3{2, 0, 0}}, {"spread", 0.0}});
    const Frame end = stage.run(2).back();
    EXPECT_GT(velocityOf(end, id).y, 0.5);
    for (std::size_t k = 0; k < 400; k += 7) {
        const double energy =
            0.05 * squaredLength(velocityOf(end, id, k)) + 0.2 / length(positionOf(end, id, k));
        EXPECT_NEAR(energy, 0.2 + 0.2 / std::hypot(2, 0.2), 1e-5);
    }
}

TEST(Repeller, HoldsAPendulumAside) {
    Stage stage = pushed();
    stage.set(sceneId, {{"gravity", Vec3{0, -1, 0}}});
    const ObjectId id = stage.add("pendulum", "p", {{"angle", 0.0}, {"damping", 2.4}});
    EXPECT_NEAR(diagnosticOf(stage.run(12).back(), id, "angle"), 45, 0.01);
}

TEST(Repeller, PushesClothAsOneBody) {
    Stage stage = pushed();
    const ObjectId id = addSheet(stage, 1, 0, false);
    stage.set(id, {{"areal_density", 0.5}, {"damping", 0.0}, {"drag_coefficient", 0.0}});
    EXPECT_TRUE(isNear(clothCentre(stage.run(1).back(), id), {1, 0, 0}, 0.02));
}

TEST(Repeller, AcceleratesStarsByTheirMass) {
    Stage stage = pushed();
    const ObjectId id = stage.add("orbits", "system");
    stage.add("body", "star", {{"mass", 2.0}}, id);
    EXPECT_TRUE(isNear(positionOf(stage.run(1).back(), id), {0.25, 0, 0}, 1e-6));
}

TEST(Repeller, PushesSmoke) {
    Stage stage = pushed();
    const ObjectId id = addPlume(stage, 0);
    EXPECT_GT(cloudOf(stage.run(1).back(), id).centre.x, 0.05);
}

TEST(Collider, StopsParticlesBallsMoversWalkersAndCloth) {
    Stage stage;
    stage.add("collider", "floor", {{"shape", "plane"}, {"position", Vec3{0, -0.5, 0}}});
    stage.add("pointer", "below", {{"position", Vec3{0, -9, 0}}});
    const std::array ids{stage.add("emitter", "e", {{"position", Vec3{9, 0, 0}}}),
                         addBall(stage, {{"position", Vec3{-9, 0, 0}}}),
                         stage.add("movers", "m", {{"target", "below"}, {"position", Vec3{0, 1, 9}}}),
                         stage.add("walkers", "w", {{"target", "below"}, {"position", Vec3{0, 0, -3}}})};
    const ObjectId cloth = addSheet(stage, 0.5, 0, false);
    const std::vector<Frame> frames = stage.run(2);
    for (const ObjectId id : ids) {
        double lowest = infinity;
        for (std::size_t k = 1; k < frames.size(); ++k)
            lowest = std::min(lowest, frames[k].find(id)->bounds().low().y);
        EXPECT_NEAR(lowest - frames.back().find(id)->attribute("radius")->number(0), -0.5, 0.01) << id;
    }
    EXPECT_NEAR(clothCentre(frames.back(), cloth).y, -0.5, 0.01);
}

TEST(Collider, BlocksSmoke) {
    Stage stage;
    const ObjectId id = addPlume(stage, 2);
    EXPECT_GT(cloudOf(stage.run(1.5).back(), id, 0.1).shareAbove, 0.2);
    stage.add("collider", "lid", {{"shape", "box"}, {"size", Vec3{3, 0.2, 3}}});
    EXPECT_LT(cloudOf(stage.run(1.5).back(), id, 0.1).shareAbove, 0.001);
}

TEST(Smoke, CarriesParticlesAndFeelsNothingOfThem) {
    Stage stage;
    const ObjectId smoke = addPlume(stage, 2);
    const Frame alone = stage.run(2).back();
    const ObjectId id = stage.add(
        "emitter", "e", {{"position", Vec3{0, -0.6, 0}}, {"spread", 0.0}, {"drag", 40.0}, {"start", 1.0}});
    const Frame together = stage.run(2).back();
    EXPECT_GT(positionOf(together, id).y, -0.2);
    EXPECT_TRUE(sameBits({.objects = {*alone.find(smoke)}}, {.objects = {*together.find(smoke)}}));
}

TEST(Smoke, PushesCloth) {
    Stage stage = weightless();
    const ObjectId id = addSheet(stage, 0.3, -0.2, false);
    EXPECT_NEAR(clothCentre(stage.run(1.5).back(), id).y, -0.2, 1e-4);
    addPlume(stage, 2);
    EXPECT_GT(clothCentre(stage.run(1.5).back(), id).y, -0.1);
}

TEST(Cloth, BlocksSmoke) {
    Stage stage = weightless();
    const ObjectId id = addPlume(stage, 2);
    EXPECT_GT(cloudOf(stage.run(1.5).back(), id, 0.2).shareAbove, 0.15);
    addSheet(stage, 2.4, 0, true);
    EXPECT_LT(cloudOf(stage.run(1.5).back(), id, 0.2).shareAbove, 0.01);
}

TEST(Cloth, CatchesParticlesAndBallsAndFeelsNothingOfThem) {
    Stage stage;
    const ObjectId cloth = addSheet(stage, 2, 0, true);
    stage.set(cloth, {{"position", Vec3{0, -0.5, 0}}});
    stage.add("wind", "updraught", {{"velocity", Vec3{0, 1.5, 0}}, {"turbulence", 1.0}});
    const Frame alone = stage.run(2).back();
    const std::array ids{
        stage.add("emitter", "e",
                  {{"velocity", Vec3{0, -20, 0}}, {"radius", 0.0}, {"restitution", 0.0}, {"friction", 2.0}}),
        addBall(stage, {}, {{"restitution", 0.3}, {"friction", 1.0}})};
    const Frame together = stage.run(2).back();
    for (const ObjectId id : ids)
        EXPECT_GT(together.find(id)->bounds().low().y, together.find(cloth)->bounds().low().y - 0.01);
    EXPECT_TRUE(sameBits({.objects = {*alone.find(cloth)}}, {.objects = {*together.find(cloth)}}));
}

Stage everythingTogether() {
    Stage stage;
    addSheet(stage, 0.8, -0.1, true);
    addPlume(stage, 3);
    stage.set(2, {{"resolution", 12.0}});
    stage.add("wind", "wind", {{"velocity", Vec3{0.4, 0, 0}}, {"turbulence", 1.0}});
    stage.add("emitter", "sparks", {{"position", Vec3{0, 0.2, 0}}, {"rate", 6000.0}, {"drag", 5.0}});
    return stage;
}

void addRepellerAndEmitter(Stage& stage, double time) {
    stage.add("repeller", "repeller", {{"start", time}, {"position", Vec3{0.3, 0.3, 0}}, {"strength", 0.1}});
    stage.add("emitter", "more", {{"start", time}});
}

INSTANTIATE_TEST_SUITE_P(OneWorld, SolverContract,
                         ::testing::Values(ContractCase{"together", everythingTogether, addRepellerAndEmitter,
                                                        "sparks"}));

}  // namespace
}  // namespace kinetake::test
