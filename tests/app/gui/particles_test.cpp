// The mechanics examples, played with the mouse.

#include <QUndoStack>

#include "tests/model/solvers/particles/watch.h"
#include "tests/support/same_bits.h"
#include "tests/window_support/window_test.h"

namespace kinetake::test {
namespace {

class Mechanics : public WindowTest {
protected:
    void openExample(const std::string& id) {
        must(document().open("example:" + id));
        waitUntil([&] { return simulation().frame() && viewport().shot().frame == simulation().frame(); },
                  "frame 0");
        viewport().setFocus();
    }

    QPoint pixelOf(Vec3 point) const { return viewport().projection().toScreen(point)->toPoint(); }
    Vec3 lastKeyOf(const char* name) const { return object(name).value<Vec3>("position", 1e9); }

    void runTo(FrameIndex frame) const {
        waitUntil([&] { return simulation().playhead() >= frame; }, "more frames");
    }
    void runFor(FrameIndex frames) const { runTo(simulation().playhead() + frames); }

    FrameIndex frameOfLastKey(const char* name, const char* property) const {
        const Property& content = object(name).get(property);
        if (content.keys.empty()) throw std::runtime_error(std::string(property) + " has no keys");
        return std::llround(content.keys.back().time * scene().settings().fps);
    }

    /// Every recorded frame is what the scene alone gives.
    void expectExactReplay() const {
        simulation().pause();
        waitForFrame(simulation().playhead());
        Engine engine = must(Engine::create(document().scene(), document().assets()));
        while (engine.frame() < simulation().playhead()) {
            must(engine.step());
            ASSERT_TRUE(sameBits(engine.publish(), *simulation().frameAt(engine.frame())));
        }
    }
};

TEST_F(Mechanics, TheFountainFollowsTheMouseAndReplaysExactly) {
    openExample("fountain");
    const ScenePtr untouched = document().scene();
    move(viewport(), pixelOf({-1, 2, 0}));
    EXPECT_EQ(document().scene(), untouched);

    key({"Space"});
    runFor(5);
    const Vec3 left{-1.5, 1.5, 0};
    move(viewport(), pixelOf(left));
    waitUntil([&] { return length(lastKeyOf("mouse") - left) < 0.02; }, "the pointer");
    EXPECT_EQ(lastKeyOf("mouse").z, 0);
    click(viewport(), pixelOf(left));
    EXPECT_TRUE(isNear(lastKeyOf("fountain 2"), left, 0.02));
    EXPECT_GT(object("fountain 2").value<double>("start"), 0);
    runFor(5);
    drag(viewport(), pixelOf(lastKeyOf("repeller")), pixelOf({0, 2.5, 0}));
    EXPECT_TRUE(isNear(lastKeyOf("repeller"), {0, 2.5, 0}, 0.2));
    EXPECT_FALSE(object("repeller").get("position").keys.empty());
    runTo(frameOfLastKey("repeller", "position") + 15);
    expectExactReplay();
    EXPECT_GT(diagnosticOf(*simulation().frame(), object("fountain 2").id, "count"), 250);

    // Slowly, so that it is still a replay when the mouse comes.
    const ScenePtr recorded = document().scene();
    simulation().seek(0);
    simulation().setSpeed(0.01);
    simulation().play();
    waitUntil([&] { return !simulation().isSimulating(); }, "the replay");
    const Vec3 right{1.5, 3, 0};
    move(viewport(), pixelOf(right));
    EXPECT_EQ(document().scene(), recorded);
    click(viewport(), pixelOf(right));
    EXPECT_TRUE(isNear(lastKeyOf("mouse"), right, 0.02));
    EXPECT_EQ(scene().objects().size(), recorded->objects().size());
}

TEST_F(Mechanics, TheBobIsReleasedAtRestAndAClickKicksTheBalls) {
    openExample("pendulum");
    const ObjectId pendulum = object("pendulum").id;
    const QPoint level = pixelOf({-1, 0, 0});
    press(viewport(), pixelOf(positionOf(*simulation().frame(), pendulum)));
    move(viewport(), level);
    waitUntil(
        [&] {
            return length(positionOf(*simulation().frame(), pendulum) - Vec3{-1.5, 0, 0}) < 0.02;
        },
        "the bob");
    release(viewport(), level);
    const FrameIndex released = frameOfLastKey("pendulum", "held");
    runTo(released + 10);
    expectExactReplay();
    EXPECT_EQ(velocityOf(*simulation().frameAt(released), pendulum), Vec3{});
    EXPECT_NEAR(velocityOf(*simulation().frameAt(released + 1), pendulum).y, -g / 60, 1e-3);
    EXPECT_EQ(document().undoStack().count(), 1);
    key({"Ctrl+Z"});
    EXPECT_FALSE(object("pendulum").isSet("held"));

    openExample("liquid");
    const ObjectId balls = object("balls").id;
    key({"Space"});
    runFor(3);
    click(viewport(), pixelOf({2, 2.2, 0}));
    const FrameIndex kicked = frameOfLastKey("balls", "kicks");
    runTo(kicked + 5);
    expectExactReplay();
    for (const Vec3& velocity : vectorsOf(*simulation().frameAt(kicked), balls, "velocity"))
        EXPECT_GT(velocity.y, 0);
    FrameIndex earliest = kicked;
    const QObject listener;
    QObject::connect(&simulation(), &SimulationModel::frameChanged, &listener,
                     [&] { earliest = std::min(earliest, simulation().playhead()); });
    key({"R"});
    EXPECT_EQ(earliest, 0);
    EXPECT_FALSE(object("balls").isSet("kicks"));
}

}  // namespace
}  // namespace kinetake::test
