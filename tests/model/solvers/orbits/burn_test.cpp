#include "model/solvers/orbits/burns.h"
#include "tests/contract/solver_contract.h"
#include "tests/model/solvers/particles/watch.h"

#include <numbers>

namespace kinetake::test {
namespace {

Stage craftOnACircle() {
    Stage stage;
    const ObjectId system = stage.add("orbits", "system");
    stage.add("body", "sun", {}, system);
    stage.add("body", "craft", {{"mass", 0.0}, {"position", Vec3{1, 0, 0}}, {"velocity", Vec3{0, 1, 0}}},
              system);
    return stage;
}

ObjectId addBurn(Stage& stage, double start, Vec3 deltaV) {
    return stage.add("burn", "", {{"target", "craft"}, {"start", start}, {"delta_v", deltaV}},
                     stage.scene.findByName("system")->id);
}

TEST(Burns, TwoMakeAHohmannTransfer) {
    Stage stage = craftOnACircle();
    const double speed = std::sqrt(4.0 / 3);
    orbits::OrbitState transfer{{1, 0, 0}, {0, speed, 0}};
    const double wait = orbits::timeToApocentre(transfer, 1).value_or(0);
    EXPECT_NEAR(wait, std::numbers::pi * std::pow(1.5, 1.5), 1e-12);
    keplerDrift(transfer, 1, wait);
    addBurn(stage, 0.123, {speed - 1, 0, 0});
    addBurn(stage, 0.123 + wait, circularisingBurn(transfer, 1));
    for (const Frame& frame : stage.run(12)) {
        if (frame.time < 0.123 + wait) continue;
        ASSERT_NEAR(length(positionOf(frame, 1, 1)), 2, 1e-10);
    }
}

TEST(Burns, PointAlongTheVelocityTheNormalAndOutward) {
    Stage stage = craftOnACircle();
    stage.set(1, {{"G", 1e-12}});
    addBurn(stage, 0, {0.1, 0.2, 0.3});
    const std::vector<Frame> frames = stage.run(0.1);
    EXPECT_EQ(velocityOf(frames[0], 1, 1), (Vec3{0, 1, 0}));
    EXPECT_TRUE(isNear(velocityOf(frames[1], 1, 1), {0.3, 1.1, 0.2}, 1e-9));
}

TEST(Burns, OfAnotherSystemsBodyAreRefusedByName) {
    Stage stage = craftOnACircle();
    stage.add("body", "stranger", {}, stage.add("orbits", "other"));
    stage.set(addBurn(stage, 1, {}), {{"around", "stranger"}});
    EXPECT_TRUE(failsSaying(stage.start(), {"burn.around", "stranger"}));
}

INSTANTIATE_TEST_SUITE_P(Burns, SolverContract,
                         ::testing::Values(ContractCase{"burn", craftOnACircle,
                                                        [](Stage& stage, double time) {
                                                            addBurn(stage, time, {0.1, 0, 0});
                                                        },
                                                        "system"}));

}  // namespace
}  // namespace kinetake::test
