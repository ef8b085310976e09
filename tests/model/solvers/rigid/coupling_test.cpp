#include "tests/model/solvers/rigid/bench.h"

namespace kinetake::test {
namespace {

struct BodiesAndCloth : Bench {
    ObjectId addSheet(double height, const std::vector<Setting>& settings = {}) {
        assets->addMesh("sheet", sheet({0.8, 0, 0}, {0, 0, 0.8}, 16, 16, {-0.4, height, -0.4}));
        const ObjectId id = add("cloth", "sheet", {{"mesh", "sheet"}});
        set(id, settings);
        set(sceneId, {{"air_density", 1.2}});
        return id;
    }
};

TEST_F(BodiesAndCloth, ANetCatchesBallsAndSagsByTheirWeight) {
    addSheet(0, {{"pins", Indices{0, 16, 272, 288}}, {"damping", 3.0}});
    const ObjectId ball = body("ball", "sphere", {0.02, 0.2, 0.01}, {{"radius", 0.08}});
    double heightOfLighter = 0.09;
    for (const double mass : {0.003, 0.3, 2.0}) {
        set(ball, {{"mass", mass}});
        const std::vector<Frame> frames = run(3);
        double height = 0;
        for (const Frame& frame : std::span(frames).last(60)) height += stateOf(frame, ball).y / 60;
        EXPECT_LT(height, heightOfLighter) << mass;
        EXPECT_GT(height, -0.15) << mass;
        EXPECT_LT(std::abs(stateOf(frames.back(), ball, "velocity").y), 0.15) << mass;
        heightOfLighter = height;
    }
}

TEST_F(BodiesAndCloth, ExchangeMomentum) {
    const ObjectId cloth = addSheet(0, {{"damping", 0.0}});
    set(sceneId, {{"air_density", 0.0}, {"gravity", Vec3{}}});
    constexpr double clothMass = 0.15 * 0.64;
    const ObjectId ball = body("ball", "sphere", {0, 0.15, 0}, {{"mass", 0.1}, {"velocity", Vec3{0, -1, 0}}});
    const std::vector<Frame> frames = run(0.6);
    const auto meanHeight = [&](const Frame& frame) {
        double sum = 0;
        for (const Vec3f& point : std::get<MeshGeometry>(frame.find(cloth)->geometry).positions)
            sum += point.y;
        return sum / 289;
    };
    const double ballMomentum = 0.1 * (stateOf(frames[36], ball).y - stateOf(frames[30], ball).y) / 0.1;
    EXPECT_GT(ballMomentum, -0.075);
    EXPECT_NEAR(ballMomentum + clothMass * (meanHeight(frames[36]) - meanHeight(frames[30])) / 0.1, -0.1,
                0.008);
}

TEST_F(BodiesAndCloth, ABoxRestsOnATableclothAndUnderACover) {
    addFloor();
    const ObjectId cloth = addSheet(0.002), box = body("box", "box", {0, 0.12, 0});
    for (const double clothHeight : {0.0, 0.25}) {
        set(cloth, {{"position", Vec3{0, clothHeight, 0}}});
        const Frame last = run(1.5).back();
        EXPECT_TRUE(isNear(stateOf(last, box), {0, 0.102, 0}, 0.005)) << clothHeight;
        EXPECT_LT(length(stateOf(last, box, "velocity")), 0.02) << clothHeight;
        EXPECT_EQ(last.find(cloth)->bounds().high().y > 0.2, clothHeight > 0);
    }
}

using BodiesAndOthers = Bench;

TEST_F(BodiesAndOthers, StirSmokeAndDeflectBalls) {
    set(sceneId, {{"gravity", Vec3{}}});
    body("block", "box", {-0.3, 0, 0}, {{"velocity", Vec3{1, 0, 0}}});
    const ObjectId smoke = add("smoke", "smoke", {{"resolution", 24.0}}),
                   balls = addBall(*this, {{"radius", 0.05}}, {{"restitution", 1.0}});
    const Frame last = run(0.4).back();
    EXPECT_GT(diagnosticOf(last, smoke, "air_speed"), 0.03);
    EXPECT_TRUE(isNear(velocityOf(last, balls), {2, 0, 0}, 0.01));
}

}  // namespace
}  // namespace kinetake::test
