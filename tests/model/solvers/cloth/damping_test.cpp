#include <gtest/gtest.h>

#include "tests/model/solvers/cloth/cloth_stage.h"

namespace kinetake::test {
namespace {

struct OwnDamping : ::testing::Test, Stage {
    OwnDamping() { set(sceneId, {{"air_density", 0.0}}); }

    static Vec3 middleOf(const Frame& frame, ObjectId cloth) { return frame.find(cloth)->bounds().centre(); }
    const Mesh banner = sheet({0.3, 0, 0}, {0, -0.4, 0}, 6, 8);
};

TEST_F(OwnDamping, LetsClothFallFreelyInAVacuum) {
    const ObjectId cloth = addCloth(*this, sheet({0.3, 0, 0}, {0, 0, 0.3}, 6, 6), {{"fabric", "wool"}});
    EXPECT_NEAR(-middleOf(run(1).back(), cloth).y, 9.81 / 2, 0.02);
}

TEST_F(OwnDamping, GivesWayToAStatedOneThatSlowsEverything) {
    const ObjectId cloth = addCloth(*this, sheet({0.3, 0, 0}, {0, 0, 0.3}, 6, 6), {{"damping", 1.0}});
    EXPECT_NEAR(-middleOf(run(1).back(), cloth).y, 9.81 * std::exp(-1.0), 0.02);
}

TEST_F(OwnDamping, DoesNotSlowClothThatSlidesWithoutFriction) {
    set(sceneId, {{"gravity", Vec3{2, -9.81, 0}}});
    add("collider", "floor", {{"shape", "plane"}, {"friction", 0.0}});
    const ObjectId cloth = addCloth(*this, sheet({0.3, 0, 0}, {0, 0, 0.3}, 6, 6, {-0.15, 0.002, 0}));
    EXPECT_NEAR(middleOf(run(1).back(), cloth).x, 1, 0.01);
}

TEST_F(OwnDamping, LetsABannerThatIsCarriedSteadilyHangStraightAndComeToRest) {
    constexpr double speed = 1, seconds = 12;
    const ObjectId cloth = addCloth(
        *this, banner,
        {{"pins", firstVertices(7)}, {"position", keys({{0, Vec3{}}, {100, Vec3{0, 0, 100 * speed}}})}});
    const std::vector<Frame> frames = run(seconds);
    // Absolute damping would hold it back by 0.4 m × speed × damping / g, which is 4 cm.
    for (const Frame& frame : std::span(frames).last(60))
        EXPECT_LT(frame.find(cloth)->bounds().size().z, 0.003);
}

}  // namespace
}  // namespace kinetake::test
