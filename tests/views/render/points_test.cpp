#include "tests/views/render/rendering.h"
#include "views/render/view_hints.h"

namespace kinetake::test {
namespace {

TEST_F(Rendering, AStarLightsTheSideOfAPlanetThatFacesIt) {
    const ObjectId system = stage.add("orbits", "system", {{"headlight", false}, {"trail", "none"}});
    stage.add("body", "star", {{"position", Vec3{-9, 0, 0}}, {"radius", 0.2}, {"emissive", true}}, system);
    stage.add("body", "planet", {{"radius", 0.5}, {"color", Vec3{1, 1, 1}}}, system);
    const auto brightnessAt = [&](double x) { return colorAt(firstShot(), {x, 0, 0}).lightness(); };
    const int day = brightnessAt(-0.4), night = brightnessAt(0.3);
    EXPECT_GT(day, 180);
    EXPECT_LT(night, 50);

    stage.set(system, {{"attenuation", true}});
    const int dimmed = brightnessAt(-0.4);
    EXPECT_LT(dimmed, day - 60);
    stage.set(system, {{"brightness", 4.0}});
    EXPECT_GT(brightnessAt(-0.4), dimmed + 30);
    stage.set(system, {{"headlight", true}});
    EXPECT_GT(brightnessAt(0.3), night + 40);
}

TEST_F(Rendering, OnlyAnEmissiveBodyGlowsAndDiscsAreBrightestInTheMiddle) {
    const ObjectId system = stage.add("orbits", "system", {{"dimensions", 2.0}});
    const ObjectId body = stage.add("body", "disc", {{"radius", 0.2}, {"color", Vec3{1, 0, 0}}}, system);
    const Shot shot = firstShot();
    EXPECT_TRUE(viewHintsOf(renderModules(), *shot.scene, *shot.frame).flat);
    EXPECT_GT(colorAt(shot, {}).lightness(), colorAt(shot, {0.18, 0, 0}).lightness() + 60);
    EXPECT_EQ(colorAt(shot, {0.3, 0, 0}), QColor(Qt::black));
    stage.set(body, {{"emissive", true}});
    EXPECT_GT(colorAt(firstShot(), {0.3, 0, 0}).red(), 40);
}

TEST_F(Rendering, ACrowdIsSoftLightThatAMeshHides) {
    const ObjectId system = stage.add("orbits", "system", {{"integrator", "leapfrog"}, {"trail", "none"}});
    stage.add("cluster", "galaxy", {{"count", 5000.0}, {"size", 0.7}, {"position", Vec3{0, 0, -0.3}}},
              system);
    const Shot open = firstShot();
    EXPECT_GT(colorAt(open, {0.05, 0, 0}).lightness(), colorAt(open, {0.7, 0, 0}).lightness() + 30);
    EXPECT_EQ(colorAt(open, {1, 0.7, 0}), QColor(Qt::black));

    addCloth(square(), {{"color", Vec3{0, 0, 0.2}}});
    const QColor covered = colorAt(firstShot(), {0.05, 0, 0});
    stage.set(system, {{"visible", false}});
    EXPECT_EQ(covered, colorAt(firstShot(), {0.05, 0, 0}));
}

}  // namespace
}  // namespace kinetake::test
