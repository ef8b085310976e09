#include "model/geometry/shapes.h"
#include "tests/views/render/rendering.h"
#include "views/modules/smoke/render/grid_debug_draw.h"

namespace kinetake::test {
namespace {

class SmokeRendering : public Rendering {
protected:
    /// A still ball of smoke of density 1, with a radius of 0.3 m.
    SmokeRendering() {
        smoke = stage.add(
            "smoke", "smoke",
            {{"resolution", 32.0}, {"buoyancy", 0.0}, {"color", Vec3{0.8, 0.8, 0.8}}, {"wisps", 0.0}});
        stage.add("smoke_source", "source", {{"radius", 0.3}, {"rate", 60.0}}, smoke);
    }

    Shot puff() const { return shotOf(stage.run(1.0 / 60).back()); }

    ObjectId smoke = sceneId;
};

TEST_F(SmokeRendering, ItsOpacityFollowsBeerAndLambertAndItShadowsItself) {
    stage.set(smoke, {{"opacity", 0.05}, {"color", Vec3{}}});
    Shot shot = puff();
    shot.viewHints.background = QColor(Qt::white);
    EXPECT_NEAR(colorAt(shot, {}).redF(), std::exp(-0.05 * 22 * 0.6), 0.02);
    EXPECT_EQ(colorAt(shot, {0.45, 0, 0}), QColor(Qt::white));

    stage.set(smoke, {{"opacity", 1.0}, {"color", Vec3{0.8, 0.8, 0.2}}});
    for (const double side : {-1.0, 1.0}) {
        stage.set(smoke, {{"light", Vec3{side, 0, 0.2}}});
        const QColor lit = colorAt(puff(), {0.2 * side, 0, 0}), shaded = colorAt(puff(), {-0.2 * side, 0, 0});
        EXPECT_GT(lit.red(), 1.5 * shaded.red());
        EXPECT_NEAR(lit.blueF() / lit.redF(), 0.25, 0.03);
    }
    stage.set(smoke, {{"shadow", 0.0}});
    EXPECT_NEAR(colorAt(puff(), {0.2, 0, 0}).red(), colorAt(puff(), {-0.2, 0, 0}).red(), 3);
}

TEST_F(SmokeRendering, AMeshHidesTheSmokeBehindItAndNotThatInFront) {
    const ObjectId wall = stage.add(
        "collider", "wall", {{"shape", "box"}, {"size", Vec3{0.3, 0.3, 0.01}}, {"color", Vec3{1, 0, 0}}});
    for (const bool orthographic : {false, true}) {
        for (const double z : {0.45, -0.45}) {
            stage.set(wall, {{"position", Vec3{0, 0, z}}});
            Shot shot = puff();
            Camera camera = shot.projection.camera();
            camera.orthographic = orthographic;
            // Large enough for a draft to be marched at a reduced size.
            shot.projection = Projection(camera, {1000, 800});
            const QImage picture = draw(shot);
            const QPoint edge = shot.projection.toScreen({0.15, 0.1, z})->toPoint();
            EXPECT_EQ(picture.pixelColor(edge - QPoint(2, 0)).green() < 30, z > 0);
            EXPECT_GT(picture.pixelColor(edge + QPoint(3, 0)).green(), 60);
        }
    }
}

TEST_F(SmokeRendering, WispsGhostsPointsAndTargetCellsAllShow) {
    const QImage plain = draw(puff());
    stage.set(smoke, {{"wisps", 1.0}});
    EXPECT_NE(draw(puff()), plain);

    Shot shot = firstShot();
    EXPECT_EQ(litPixels(draw(shot)), 0);
    shot.ghost = puff().frame;
    EXPECT_GT(colorAt(shot, {}).blue(), colorAt(shot, {}).red() + 30);

    shot = puff();
    shot.mode = DrawMode::Points;
    EXPECT_GT(litPixels(draw(shot)), litPixels(plain) / 4);
    EXPECT_LT(litPixels(draw(shot)), litPixels(plain));

    stage.assets->addMesh("cube", boxMesh({0.4, 0.4, 0.4}));
    stage.add("smoke_target", "cube", {{"mesh", "cube"}, {"cells", "slice"}}, smoke);
    shot = firstShot();
    shot.assets = stage.assets;
    const auto kindAt = [&](int cell) { return colorAt(shot, Vec3{cell + 0.5, 0.5, 1} / 32).hue(); };
    EXPECT_NEAR(kindAt(0), colorOf(CellKind::Interior).toQt().hue(), 2);
    EXPECT_NEAR(kindAt(6), colorOf(CellKind::Boundary).toQt().hue(), 2);
    EXPECT_NEAR(kindAt(9), colorOf(CellKind::Exterior).toQt().hue(), 6);
}

TEST_F(SmokeRendering, ArrowsShowTheAirInOneSlice) {
    stage.set(smoke, {{"boundary", "open"}});
    stage.add("wind", "wind", {{"velocity", Vec3{0.5, 0, 0}}});
    Shot shot = puff();
    const ObjectFrame& part = *shot.frame->find(smoke);
    const VelocitySlice slice(part, *DensityGrid::of(part), 1, shot.projection);
    EXPECT_NEAR(slice.fastest, 0.5, 0.01);
    ASSERT_GE(slice.debugDraw.lines.size(), 2 * 16 * 16);
    const Vec3f from = slice.debugDraw.lines[0].position, to = slice.debugDraw.lines[1].position;
    EXPECT_GT(normalized(to - from).x, 0.99);
    EXPECT_NEAR(from.z, 15.0 / 32, 1e-6);
    shot.mode = DrawMode::Lines;
    EXPECT_GT(litPixels(draw(shot)), 2000);
}

}  // namespace
}  // namespace kinetake::test
