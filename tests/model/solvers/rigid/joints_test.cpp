#include "tests/model/solvers/rigid/bench.h"

#include <numbers>

namespace kinetake::test {
namespace {

using Joints = Bench;

TEST_F(Joints, EveryKindThatSwingsHasThePendulumsPeriodAndKeepsItsEnergy) {
    constexpr double angle = 0.1;
    const ObjectId bob = body("bob", "sphere", {std::sin(angle), -std::cos(angle), 0}),
                   joint = add("joint", "joint", {{"a", "bob"}});
    for (const char* kind : {"hinge", "ball", "rope"}) {
        set(joint, {{"kind", kind}});
        // On a rope the bob does not turn, so its own inertia does not count.
        const double frequency =
            std::sqrt(g / (kind == std::string("rope") ? 1 : 1.004)) * (1 - angle * angle / 16);
        for (const Frame& frame : run(4))
            ASSERT_NEAR(std::asin(stateOf(frame, bob).x), angle * std::cos(frequency * frame.time), 1e-4)
                << kind;
        EXPECT_NEAR(diagnosticOf(run(0.5).back(), joint, "tension"), g * (3 - 2 * std::cos(angle)), 0.01)
            << kind;
    }
}

TEST_F(Joints, ADoublePendulumKeepsItsEnergy) {
    const ObjectId upper = body("upper", "sphere", {0.5, 0, 0}, {{"radius", 0.02}}),
                   lower = body("lower", "sphere", {1, 0, 0}, {{"radius", 0.02}});
    add("joint", "top", {{"a", "upper"}});
    add("joint", "elbow", {{"a", "lower"}, {"b", "upper"}, {"position", Vec3{0.5, 0, 0}}});
    for (const Frame& frame : run(10))
        ASSERT_NEAR(diagnosticOf(frame, upper, "energy") + diagnosticOf(frame, lower, "energy"), 0,
                    0.005 * 1.5 * g);
}

TEST_F(Joints, ASlackRopeLetsGoAndAFixedJointHolds) {
    const ObjectId bob = body("bob", "sphere", {0, -0.5, 0}), arm = body("arm", "box", {3, 0, 0});
    add("joint", "rope", {{"kind", "rope"}, {"a", "bob"}, {"length", 1.0}});
    add("joint", "weld", {{"kind", "fixed"}, {"a", "arm"}, {"position", Vec3{2, 0, 0}}});
    const std::vector<Frame> frames = run(1);
    EXPECT_NEAR(stateOf(frames[12], bob).y, -0.5 - g * 0.02, 1e-9);
    EXPECT_NEAR(stateOf(frames.back(), bob).y, -1, 1e-4);
    EXPECT_TRUE(isNear(stateOf(frames.back(), arm), {3, 0, 0}, 1e-6));
}

TEST_F(Joints, MotorsDriveUpToTheLimits) {
    body("wheel", "box", {});
    body("cart", "box", {2, 0, 0});
    const ObjectId hinge =
        add("joint", "hinge",
            {{"a", "wheel"}, {"motor_speed", 90.0}, {"motor_torque", 5.0}, {"max_angle", 60.0}});
    const ObjectId slider = add("joint", "slider",
                                {{"kind", "slider"},
                                 {"a", "cart"},
                                 {"axis", Vec3{2, 0, 0}},
                                 {"motor_velocity", -9.0},
                                 {"motor_force", 2.0},
                                 {"min_travel", -0.5}});
    const std::vector<Frame> frames = run(1);
    EXPECT_NEAR(diagnosticOf(frames[30], hinge, "angle"), 45, 0.1);
    EXPECT_NEAR(diagnosticOf(frames[30], slider, "travel"), -0.25, 1e-3);
    EXPECT_NEAR(diagnosticOf(frames.back(), hinge, "angle"), 60, 0.1);
    EXPECT_NEAR(diagnosticOf(frames.back(), slider, "travel"), -0.5, 1e-3);
}

TEST_F(Joints, ADampedSpringFollowsItsClosedFormAndAStiffOneStaysBounded) {
    const ObjectId weight = body("weight", "box", {}),
                   spring = add("spring", "spring",
                                {{"a", "weight"}, {"position", Vec3{0, 1, 0}}, {"damping", 0.4}});
    const double frequency = std::sqrt(40 - 0.04);
    for (const Frame& frame : run(5)) {
        const double phase = frequency * frame.time,
                     swing =
                         std::exp(-0.2 * frame.time) * (std::cos(phase) + 0.2 / frequency * std::sin(phase));
        ASSERT_NEAR(stateOf(frame, weight).y, g / 40 * (swing - 1), 3e-4);
    }
    set(spring, {{"stiffness", 1e9}, {"damping", 0.0}});
    set(weight, {{"mass", 1e-3}});
    EXPECT_NEAR(stateOf(run(0.2).back(), weight).y, 0, 1e-6);
}

}  // namespace
}  // namespace kinetake::test
