#include "model/sim/collision_surface.h"

#include <gtest/gtest.h>

#include "model/catalog/catalog.h"
#include "model/core/parallel.h"
#include "model/geometry/shapes.h"
#include "tests/support/outcome.h"
#include "tests/support/same_bits.h"
#include "tests/support/stage.h"

// Surfaces with known motions, against each solver.

namespace kinetake::test {
namespace {

constexpr ObjectId extraSurfaceId = 1000;
constexpr double standardGravity = 9.81;

/// Each vertex of the mesh moves at its own constant velocity.
class MorphingSurface final : public CollisionSurface {
public:
    MorphingSurface(Mesh rest, Vec3 (*velocityAt)(Vec3)) : velocityAt_(velocityAt) {
        id = extraSurfaceId;
        mesh = std::make_shared<const Mesh>(std::move(rest));
        friction = {1.0};
    }

    std::vector<Vec3> positionsAt(double time) const override {
        std::vector<Vec3> positions = mesh->vertices;
        for (Vec3& point : positions) point += velocityAt_(point) * time;
        return positions;
    }

private:
    Vec3 (*velocityAt_)(Vec3);
};

/// A slab or plane whose top passes through the origin.
class SlidingSurface final : public RigidSurface {
public:
    SlidingSurface(AnalyticShape kind, Vec3 velocity) : velocity_(velocity) {
        id = extraSurfaceId;
        shape = kind;
        mesh = std::make_shared<const Mesh>(boxMesh({4, 1, 4}));
        friction = {1.0};
        impulses = std::make_shared<ImpulseBuffer>();
    }

    Transform transformAt(double time) const override {
        return Transform::from(velocity_ * time - Vec3{0, shape == AnalyticShape::Plane ? 0 : 0.5, 0}, {});
    }
    ShapePose shapeAt(double time) const override { return {transformAt(time), {2, 0.5, 2}}; }

private:
    Vec3 velocity_;
};

/// Steps the solvers of a scene that has one family of objects, with one more collider.
Frame runAgainst(const Stage& stage, std::shared_ptr<const CollisionSurface> surface, double seconds) {
    World world = must(World::create(stage.scene, *stage.assets));
    world.addCollider(std::move(surface));
    std::vector<Warning> warnings;
    const SceneSettings& settings = world.settings();
    Frame frame{static_cast<FrameIndex>(std::lround(seconds * settings.fps)), seconds};
    for (const Module& family : modules()) {
        if (!family.makeSolvers) continue;
        for (const auto& solver : must(family.makeSolvers({stage.scene, world, *stage.assets, warnings}))) {
            for (FrameIndex k = 0; k < frame.index; ++k)
                must(solver->step(
                    {k, settings.timeOf(k), settings.timeOf(k + 1), 1 / settings.fps, world, {}, nullptr}));
            solver->publish(frame);
        }
    }
    world.publish(frame);
    return frame;
}

/// A level square that folds into a roof, of height 0.3 t (1 - |x|).
std::shared_ptr<MorphingSurface> risingRoof() {
    return std::make_shared<MorphingSurface>(sheet({2, 0, 0}, {0, 0, 2}, 2, 2, {-1, 0, -1}), [](Vec3 p) {
        return Vec3{0, 0.3 * (1 - std::abs(p.x)), 0};
    });
}

Stage inVacuum() {
    Stage stage;
    stage.set(sceneId, {{"air_density", 0.0}});
    return stage;
}

ObjectId addNapkin(Stage& stage, Vec3 centre, VertexIndex cells = 8) {
    stage.assets->addMesh("napkin",
                          sheet({0.4, 0, 0}, {0, 0, 0.4}, cells, cells, centre - Vec3{0.2, 0, 0.2}));
    return stage.add("cloth", "napkin", {{"mesh", "napkin"}, {"damping", 0.0}, {"friction", 1.0}});
}
constexpr double napkinMass = 0.15 * 0.4 * 0.4;

ObjectId addOneBall(Stage& stage, const std::vector<Setting>& settings, double restitution) {
    const ObjectId set = stage.add("balls", "balls", {{"restitution", restitution}, {"friction", 0.0}});
    stage.add("ball", "ball", settings, set);
    return set;
}

TEST(DeformingSurface, IsPublishedWhereItIs) {
    const Frame frame = runAgainst({}, risingRoof(), 0.5);
    EXPECT_NEAR(frame.find(extraSurfaceId)->bounds().high().y, 0.15, 1e-6);
}

TEST(DeformingSurface, LiftsClothIntoItsShape) {
    Stage stage = inVacuum();
    const ObjectId cloth = addNapkin(stage, {0, 0.003, 0.013});
    const Frame frame = runAgainst(stage, risingRoof(), 1);
    for (const Vec3f& point : std::get<MeshGeometry>(frame.find(cloth)->geometry).positions) {
        const double above = point.y - 0.3 * (1 - std::abs(point.x));
        EXPECT_GT(above, 0);
        EXPECT_LT(above, 0.01);
    }
}

TEST(DeformingSurface, StrikesABallAtItsOwnVelocity) {
    Stage stage = inVacuum();
    stage.set(sceneId, {{"gravity", Vec3{}}});
    const ObjectId ball = addOneBall(stage, {{"position", Vec3{0.5, 0.0501, 0.3}}, {"radius", 0.05}}, 1);
    const Vec3 velocity = runAgainst(stage, risingRoof(), 0.1).find(ball)->attribute("velocity")->vector(0);
    EXPECT_NEAR(velocity.y, 2 * 0.15, 1e-3);
}

TEST(DeformingSurface, PushesSmokeOutOfItsWay) {
    Stage stage;
    const ObjectId smoke = stage.add("smoke", "smoke",
                                     {{"resolution", 16.0},
                                      {"size", Vec3{2, 2, 2}},
                                      {"position", Vec3{}},
                                      {"buoyancy", 0.0},
                                      {"dissipation", 0.0}});
    stage.add("smoke_source", "puff", {{"position", Vec3{0.4, 0, 0}}, {"radius", 0.2}, {"end", 0.05}}, smoke);
    const auto smokeWithin = [&](Vec3 (*velocityAt)(Vec3)) {
        const Frame frame =
            runAgainst(stage, std::make_shared<MorphingSurface>(boxMesh({0.2, 0.7, 0.7}), velocityAt), 1);
        const auto& grid = std::get<GridGeometry>(frame.find(smoke)->geometry);
        const Attribute& density = *frame.find(smoke)->attribute("density");
        double within = 0, total = 0;
        for (std::size_t k = 0; k < density.elementCount(); ++k) {
            const Vector3<std::size_t> cell{k / 256, k / 16 % 16, k % 16};
            const Vec3 place =
                componentAbs(grid.lowCorner + (cell.as<double>() + Vec3{0.5, 0.5, 0.5}) * grid.cellSize);
            total += density.number(k);
            if (place.x < 0.7 && place.y < 0.35 && place.z < 0.35) within += density.number(k);
        }
        EXPECT_GT(total, 0);
        return within / total;
    };
    EXPECT_GT(smokeWithin([](Vec3) { return Vec3{}; }), 0.9);
    // The box grows along x, to ±0.7.
    EXPECT_EQ(smokeWithin([](Vec3 p) { return Vec3{6 * p.x, 0, 0}; }), 0);
}

struct ReturnedImpulses : ::testing::TestWithParam<AnalyticShape> {};

TEST_P(ReturnedImpulses, OfRestingClothAreItsWeight) {
    Stage stage = inVacuum();
    addNapkin(stage, {0.7, 0.0021, -0.5});
    const auto table = std::make_shared<SlidingSurface>(GetParam(), Vec3{});
    runAgainst(stage, table, 0.5);
    const Vec3 expected{0, -napkinMass * standardGravity * 0.5, 0};
    EXPECT_LT(length(table->impulses->linear() - expected), 0.005 * length(expected));
    EXPECT_LT(length(table->impulses->angularAbout({}) - cross({0.7, 0, -0.5}, expected)),
              0.005 * length(expected));
}

TEST_P(ReturnedImpulses, OfDraggedClothIncludeFriction) {
    Stage stage = inVacuum();
    addNapkin(stage, {0.7, 0.0021, -0.5});
    const auto belt = std::make_shared<SlidingSurface>(GetParam(), Vec3{0.5, 0, 0});
    runAgainst(stage, belt, 0.3);
    EXPECT_NEAR(belt->impulses->linear().x, -napkinMass * 0.5, 0.01 * napkinMass * 0.5);
}

TEST_P(ReturnedImpulses, ChangeNothingAndDoNotDependOnThreads) {
    Stage stage = inVacuum();
    addNapkin(stage, {0.7, 0.003, -0.5}, 45);
    const auto runOn = [&](int threads, const std::shared_ptr<ImpulseBuffer>& impulses) {
        const ThreadLimit limit(threads);
        const auto belt = std::make_shared<SlidingSurface>(GetParam(), Vec3{0.5, 0, 0});
        belt->impulses = impulses;
        return runAgainst(stage, belt, 0.05);
    };
    const auto alone = std::make_shared<ImpulseBuffer>(), together = std::make_shared<ImpulseBuffer>();
    const Frame unrecorded = runOn(1, nullptr);
    EXPECT_TRUE(sameBits(runOn(1, alone), unrecorded));
    EXPECT_TRUE(sameBits(runOn(2, together), unrecorded));
    EXPECT_LT(alone->linear().y, 0);
    EXPECT_EQ(alone->linear(), together->linear());
}

INSTANTIATE_TEST_SUITE_P(Shape, ReturnedImpulses,
                         ::testing::Values(AnalyticShape::None, AnalyticShape::Plane, AnalyticShape::Box));

}  // namespace
}  // namespace kinetake::test
