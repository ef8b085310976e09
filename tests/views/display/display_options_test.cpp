#include <gtest/gtest.h>

#include <numeric>

#include "tests/model/solvers/particles/watch.h"
#include "views/render/annotations/chart_data.h"
#include "views/render/annotations/trails.h"
#include "views/render/annotations/vector_marks.h"

namespace kinetake::test {
namespace {

/// A stage's frames, shown square on at 100 pixels to the metre.
class Screening {
public:
    Screening(const Stage& stage, double seconds) : scene_(std::make_shared<const Scene>(stage.scene)) {
        for (Frame& frame : stage.run(seconds))
            frames_.push_back(std::make_shared<const Frame>(std::move(frame)));
    }

    Shot shot(FrameIndex index, std::uint64_t revision = 0) {
        const Camera camera{.distance = 10, .yaw = 0, .pitch = 0, .orthographic = true};
        Shot shot{.scene = scene_, .frame = frames_.at(index)};
        shot.projection = Projection(camera, QSizeF(200, 200) * camera.halfHeight());
        shot.history = {[this](FrameIndex k) {
                            ++reads;
                            return recorded ? frames_.at(k) : nullptr;
                        },
                        revision};
        return shot;
    }

    int reads = 0;
    bool recorded = true;

private:
    ScenePtr scene_;
    std::vector<FramePtr> frames_;
};

/// A ball that moves along X by 0.1 m in each frame.
Stage coasting(const std::vector<Setting>& display) {
    Stage stage = weightless();
    addBall(stage, {{"velocity", Vec3{6, 0, 0}}}, display);
    return stage;
}

DebugDraw trailsOf(Trails& trails, const Shot& shot) {
    DebugDraw debugDraw;
    EXPECT_TRUE(trails.draw(shot, debugDraw));
    return debugDraw;
}

TEST(Trails, AFadingOneCoversItsLengthAndFadesTowardsItsTail) {
    Screening screening(coasting({{"trail", "fading"}, {"trail_length", 0.5}}), 2);
    Trails trails;
    const DebugDraw debugDraw = trailsOf(trails, screening.shot(100));
    ASSERT_EQ(debugDraw.lines.size(), 2 * 30);
    EXPECT_NEAR(debugDraw.lines.front().position.x, 7, 1e-5);
    EXPECT_NEAR(debugDraw.lines.back().position.x, 10, 1e-5);
    EXPECT_EQ(debugDraw.lines.front().color.a, 0);
    EXPECT_TRUE(
        std::ranges::is_sorted(debugDraw.lines, {}, [](const DebugDraw::Vertex& v) { return v.color.a; }));
    EXPECT_GT(debugDraw.lines.back().color.a, 200);
}

TEST(Trails, ALastingOneFollowsAScrubAndReadsNoFrameTwice) {
    Screening screening(coasting({{"trail", "lasting"}}), 2);
    Trails trails;
    for (const FrameIndex index : {50, 51, 20, 120, 70}) {
        const DebugDraw debugDraw = trailsOf(trails, screening.shot(index));
        ASSERT_EQ(debugDraw.lines.size(), 2 * index);
        EXPECT_EQ(debugDraw.lines.front().position.x, 0);
        EXPECT_NEAR(debugDraw.lines.back().position.x, 0.1 * index, 1e-5);
    }
    EXPECT_LE(screening.reads, 120);
}

TEST(Trails, ForgetAnotherTakeAndRememberWhatIsNotRecorded) {
    Stage rising = coasting({{"trail", "lasting"}});
    rising.set(2, {{"velocity", Vec3{0, 6, 0}}});
    Screening first(coasting({{"trail", "lasting"}}), 1), second(rising, 1);
    Trails trails;
    trailsOf(trails, first.shot(60));
    second.recorded = false;
    for (FrameIndex index = 0; index < 30; ++index) trailsOf(trails, second.shot(index, 1));
    const DebugDraw debugDraw = trailsOf(trails, second.shot(30, 1));
    EXPECT_EQ(debugDraw.lines.size(), 2 * 30);
    for (const DebugDraw::Vertex& vertex : debugDraw.lines) EXPECT_EQ(vertex.position.x, 0);
}

TEST(Trails, OfACrowdAreBoundedAndNeverJoinTwoParticles) {
    Stage stage = weightless();
    stage.add("emitter", "e",
              {{"rate", 2e4},
               {"lifespan", 0.5},
               {"velocity", Vec3{6, 0, 0}},
               {"spread", 0.0},
               {"scatter", 1.0},
               {"trail", "fading"}});
    Screening screening(stage, 1);
    Trails trails;
    const DebugDraw debugDraw = trailsOf(trails, screening.shot(60));
    EXPECT_GT(debugDraw.lines.size(), 10'000);
    EXPECT_LT(debugDraw.lines.size(), 100'000);
    for (std::size_t k = 0; k < debugDraw.lines.size(); k += 2)
        ASSERT_EQ(debugDraw.lines[k].position.y, debugDraw.lines[k + 1].position.y);
}

TEST(Arrows, AreAsLongAsTheirVectorsTimesTheScale) {
    Stage stage;
    const ObjectId id = addBall(stage, {{"mass", 2.0}, {"velocity", Vec3{3, 0, 0}}});
    const auto tips = [&] {
        DebugDraw debugDraw;
        drawArrows(Screening(stage, 0).shot(0), debugDraw);
        std::vector<Vec3> found;
        for (std::size_t k = 0; k < debugDraw.triangles.size(); k += 3)
            found.push_back(debugDraw.triangles[k].position.as<double>());
        return found;
    };
    EXPECT_TRUE(tips().empty());
    stage.set(id, {{"velocity_arrows", true}, {"velocity_scale", 0.5}});
    EXPECT_TRUE(isNear(tips().at(0), {1.5, 0, 0}, 1e-6));
    stage.set(id, {{"velocity_arrows", false}, {"force_arrows", true}, {"force_scale", 0.1}});
    EXPECT_TRUE(isNear(tips().at(0), {0, -0.2 * g, 0}, 1e-6));
}

TEST(Lines, JoinEachMoverToItsTargetAndDrawPublishedSegments) {
    Stage stage;
    const ObjectId mouse = stage.add("pointer", "mouse", {{"position", Vec3{1, 2, 0}}});
    stage.add("movers", "m", {{"target", "mouse"}});
    Shot shot = Screening(stage, 0).shot(0);
    DebugDraw tethers, segments;
    drawLines(shot, tethers);
    ASSERT_EQ(tethers.lines.size(), 2 * 20);
    EXPECT_EQ(tethers.lines[38].position, (Vec3f{1, 2, 0}));

    shot.frame = std::make_shared<const Frame>(Frame{.objects = {{mouse, LinesGeometry{{{}, {3, 0, 0}}}}}});
    drawLines(shot, segments);
    ASSERT_EQ(segments.lines.size(), 2);
    EXPECT_EQ(segments.lines[1].position, (Vec3f{3, 0, 0}));
}

TEST(Histogram, CountsEveryValueInItsOwnBinAtAnyScale) {
    const Random random(5);
    for (std::uint64_t trial = 0; trial < 300; ++trial) {
        const Random draw = random.stream(trial);
        const double scale = std::pow(10.0, draw.uniform(0, -12, 12)),
                     centre = draw.uniform(1, -3, 3) * scale;
        const int bins = static_cast<int>(draw.uniform(2, 2, 100));
        Measurements sample{{}, 2};
        for (std::uint64_t k = 0; k < 50; ++k)
            sample.values.push_back(centre + (trial % 5 ? draw.normal(k) * scale : 0));
        const Histogram histogram = Histogram::of({&sample}, bins);
        EXPECT_LE(histogram.counts.size(), bins);
        EXPECT_EQ(std::reduce(histogram.counts.begin(), histogram.counts.end()), 100);
        const auto inFirstBin = [&](double value) { return value < histogram.low + histogram.binWidth; };
        EXPECT_EQ(histogram.counts.front(), 2 * std::ranges::count_if(sample.values, inFirstBin));
    }
    EXPECT_TRUE(Histogram::of({}, 32).counts.empty());
}

TEST(Charts, MeasurePointsAndMeshes) {
    Stage stage;
    const ObjectId balls =
        addBall(stage, {{"position", Vec3{3, 4, 0}}, {"velocity", Vec3{0, 0, -2}}, {"mass", 7.0}});
    const ObjectId box = stage.add("collider", "box", {{"shape", "box"}, {"position", Vec3{0, 0, 9}}});
    const Frame frame = stage.run(0).back();
    for (const auto& [quantity, value] : {std::pair{"y", 4.0}, {"distance", 5}, {"speed", 2}, {"mass", 7}}) {
        EXPECT_EQ(measure(*frame.find(balls), quantity, 10).values, std::vector{value}) << quantity;
    }
    EXPECT_EQ(std::ranges::max(measure(*frame.find(box), "z", 100).values), 9.5);
    EXPECT_TRUE(measure(*frame.find(box), "speed", 100).values.empty());
}

}  // namespace
}  // namespace kinetake::test
