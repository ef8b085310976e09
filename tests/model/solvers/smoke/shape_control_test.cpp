#include "model/geometry/shapes.h"
#include "tests/model/solvers/smoke/smoke_stage.h"

namespace kinetake::test {
namespace {

/// A puff in a far corner, and a bar for it to fill, both `scale` times their size in the unit cube.
struct BarStage : SmokeStage {
    explicit BarStage(const Settings& settings = {}, double scale = 1)
        : SmokeStage(Settings{{"size", Vec3{scale, scale, scale}}, {"buoyancy", scale}}) {
        assets->addMesh("bar", boxMesh(Vec3{0.56, 0.15, 0.15} * scale));
        addPuff(Vec3{-0.3, -0.35, 0.3} * scale, 0.14 * scale);
        bar = addChild("smoke_target", {{"mesh", "bar"}});
        set(bar, settings);
    }

    ObjectId bar = sceneId;
};

double differenceBetween(const SmokeShot& a, const SmokeShot& b) {
    const Attribute &first = *a.part.attribute("density"), &second = *b.part.attribute("density");
    double difference = 0, sum = 0;
    for (std::size_t k = 0; k < first.elementCount(); ++k) {
        difference += std::abs(first.number(k) - second.number(k));
        sum += first.number(k);
    }
    return difference / sum;
}

TEST(SmokeShapes, TheGuidedMethodFillsAShapeAtAnyScaleAndKeepsMoving) {
    for (const double scale : {0.02, 1.0, 300.0}) {
        const BarStage stage({}, scale);
        Engine engine = must(stage.start());
        const SmokeShot first = stage.stepTo(engine, 0.1), earlier = stage.stepTo(engine, 6),
                        last = stage.stepTo(engine, 7);
        EXPECT_LT(first["inside_target"], 0.01);
        EXPECT_GT(last["inside_target"], 0.85) << scale;
        EXPECT_GT(last["target_covered"], 0.97) << scale;
        const auto inBar = [&](Vec3 p) {
            return std::abs(p.x) < 0.292 * scale && std::max(std::abs(p.y), std::abs(p.z)) < 0.084 * scale;
        };
        EXPECT_NEAR(last.shareWhere(inBar), last["inside_target"], 1e-3);
        EXPECT_NEAR(last["mass"] / first["mass"], 1, 1e-4);
        EXPECT_GT(differenceBetween(earlier, last), 0.1) << scale;
    }
}

TEST(SmokeShapes, TheBoundaryMethodPullsOnlyWithinItsReach) {
    const auto insideWith = [](double reach, bool attracts) {
        BarStage stage(Settings{{"method", "boundary"}, {"reach", reach}});
        stage.set(stage.smoke, {{"buoyancy", 0.0}, {"use_attraction", attracts}});
        return stage.at(4)["inside_target"];
    };
    EXPECT_GT(insideWith(0.6, true), 0.25);
    EXPECT_EQ(insideWith(0.1, true), 0);
    EXPECT_EQ(insideWith(0.6, false), 0);
}

TEST(SmokeShapes, SwitchingDriveOffIsTheSameAsNoDrive) {
    const auto coveredWith = [](double drive, bool used) {
        SmokeStage stage(Settings{{"use_drive", used}});
        stage.assets->addMesh("room", boxMesh({0.9, 0.5, 0.5}));
        stage.addPuff({-0.25, -0.1, 0}, 0.14);
        stage.addChild("smoke_target", {{"mesh", "room"}, {"method", "boundary"}, {"drive", drive}});
        return stage.at(2)["target_covered"];
    };
    EXPECT_NE(coveredWith(0.3, true), coveredWith(0, true));
    EXPECT_EQ(coveredWith(0.3, false), coveredWith(0, true));
}

TEST(SmokeShapes, OneShapeTurnsIntoAnotherAndIsReleased) {
    BarStage stage(Settings{{"end", 5.0}});
    stage.add("smoke_target", "upright",
              {{"mesh", "bar"},
               {"rotation", Vec3{0, 0, 90}},
               {"position", Vec3{0.25, -0.1, 0}},
               {"start", 5.0},
               {"end", 10.0}},
              stage.smoke);
    const auto inUpright = [](Vec3 p) {
        return std::abs(p.x - 0.25) < 0.13 && std::abs(p.y + 0.1) < 0.33 && std::abs(p.z) < 0.13;
    };
    Engine engine = must(stage.start());
    EXPECT_LT(stage.stepTo(engine, 5).shareWhere(inUpright), 0.4);
    const SmokeShot turned = stage.stepTo(engine, 10);
    EXPECT_GT(turned.shareWhere(inUpright), 0.9);
    EXPECT_GT(turned["target_covered"], 0.97);
    const SmokeShot released = stage.stepTo(engine, 13);
    EXPECT_LT(released.shareWhere(inUpright), 0.4);
    EXPECT_EQ(released["inside_target"], 0);
}

TEST(SmokeShapes, AMovingTargetTakesItsSmokeAlong) {
    const BarStage stage(Settings{{"position", keys({{5, Vec3{0, -0.25, 0}}, {6, Vec3{0, 0.25, 0}}})}});
    const SmokeShot shot = stage.at(6);
    EXPECT_GT(shot.centre().y, 0.18);
    EXPECT_GT(shot["target_covered"], 0.95);
}

TEST(SmokeShapes, SmokeFlowsAlongAPathTheWayOfItsSpeed) {
    const auto after = [](double speed, double seconds) {
        SmokeStage stage(Settings{{"buoyancy", 0.0}});
        stage.addPuff({0, 0.2, 0}, 0.08);
        stage.addChild("smoke_path", {{"points", PointList{{-0.35, -0.3, 0}, {0, 0.2, 0}, {0.35, -0.3, 0}}},
                                      {"radius", 0.08},
                                      {"speed", speed}});
        return stage.at(seconds);
    };
    EXPECT_GT(after(0.4, 1).centre().x, 0.08);
    EXPECT_LT(after(-0.4, 1).centre().x, -0.08);
    EXPECT_GT(after(0.4, 2)["inside_target"], 0.7);
}

TEST(SmokeShapes, TargetsThatCannotWorkAreNamedOnceInAWarning) {
    const auto warningsFor = [](const Settings& settings) {
        const BarStage stage(settings);
        Engine engine = must(stage.start());
        stage.stepTo(engine, 0.1);
        must(engine.update(engine.scene()));
        std::string said;
        for (const Warning& warning : engine.warnings())
            said += warning.message.english().substr(0, 37) + '\n';
        return said;
    };
    EXPECT_EQ(warningsFor({}), "");
    EXPECT_EQ(warningsFor({{"position", Vec3{3, 0, 0}}}), "\"smoke_target\" is outside the box of \n");
    EXPECT_EQ(warningsFor({{"position", Vec3{0.4, 0, 0}}}), "part of \"smoke_target\" is outside the\n");
    for (const Vec3 rotation : {Vec3{}, Vec3{30, 20, 40}}) {
        EXPECT_EQ(warningsFor({{"scale", Vec3{1, 0.1, 1}}, {"rotation", rotation}}),
                  "\"smoke_target\" is thinner than a cell\n");
    }
    EXPECT_TRUE(failsSaying(BarStage(Settings{{"mesh", "gone.obj"}}).start(), {"smoke_target", "gone.obj"}));
}

}  // namespace
}  // namespace kinetake::test
