#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QTableWidget>
#include <QUndoStack>

#include "model/engine/engine.h"
#include "tests/support/outcome.h"
#include "tests/support/same_bits.h"
#include "tests/window_support/window_test.h"
#include "views/modules/orbits/editor/add_body_tool.h"
#include "views/modules/orbits/editor/body_tool.h"
#include "views/tools/controls/control_tool.h"

namespace kinetake::test {
namespace {

class StarsWindow : public WindowTest {
protected:
    /// A planet on a circle of radius 2, slow enough to stay under the mouse.
    void openSunAndPlanet(const QByteArray& more = {}) {
        openScene(R"({"format": 1, "duration": 600, "view_eye": [0, 0, 14], "objects": [
            {"name": "system", "type": "orbits", "time_scale": 0.01, "trail": "none", "children": [
                {"name": "sun", "type": "body", "mass": 2, "radius": 0.3, "fixed": true, "radius_follows_mass": true},
                {"name": "planet", "type": "body", "mass": 0.01, "radius": 0.3, "position": [2, 0, 0], "velocity": [0, 1, 0]}]})" +
                  more + "]}");
        viewport().setFocus();
    }

    QPoint pixelOf(Vec3 place) const { return viewport().projection().toScreen(place)->toPoint(); }
    const Attribute& shown(const char* attribute) const {
        return *simulation().frame()->objects.at(0).attribute(attribute);
    }

    void playOn(FrameIndex frames) const {
        const FrameIndex wanted = simulation().playhead() + frames;
        simulation().play();
        waitUntil([&] { return simulation().frame()->index >= wanted; }, "more frames");
    }

    void expectExactReplay() const {
        simulation().pause();
        const FramePtr live = simulation().frame();
        Engine replay = must(Engine::create(document().scene(), document().assets()));
        while (replay.frame() < live->index) must(replay.step());
        EXPECT_TRUE(sameBits(replay.publish(), *live));
    }
};

TEST_F(StarsWindow, ThreeClicksMakeABinaryWithAPlanet) {
    viewport().setFocus();
    key({"B"});
    const QPoint middle = viewport().rect().center();
    const auto addAt = [&](QPoint offset, Qt::KeyboardModifiers modifiers, std::size_t count) {
        click(viewport(), middle + offset, modifiers);
        waitUntil(
            [&] {
                return simulation().frame() && !simulation().frame()->objects.empty() &&
                       shown("mass").elementCount() == count;
            },
            "the new body");
    };
    addAt({-40, 0}, {}, 1);
    addAt({30, 0}, Qt::ShiftModifier, 2);
    addAt({260, 0}, {}, 3);
    EXPECT_TRUE(object("star 2").value<bool>("emissive"));
    EXPECT_LT(length(shown("velocity").vector(0) * shown("mass").number(0) +
                     shown("velocity").vector(1) * shown("mass").number(1)),
              1e-12);
    const BodyTool::OrbitInfo* planet = viewport().tool<BodyTool>()->orbitInfo();
    ASSERT_TRUE(planet && planet->orbit);
    EXPECT_LT(elementsOf(planet->orbit->relative, planet->orbit->mu).eccentricity, 1e-3);
    EXPECT_EQ(document().undoStack().count(), 3);
}

TEST_F(StarsWindow, ADraggedArrowSetsTheVelocityAndThePathIsForetold) {
    openSunAndPlanet();
    trigger("tool.add_body");
    const QPoint start = pixelOf({-3, 0, 0});
    press(viewport(), start);
    move(viewport(), start + QPoint(40, 0));
    EXPECT_EQ(scene().objects().size(), 3);
    const AddBodyTool::Plan plan = *viewport().tool<AddBodyTool>()->plan();
    EXPECT_GT(plan.body.velocity.x, 0);
    EXPECT_GT(plan.prediction.path.back().x, plan.prediction.path.front().x);
    release(viewport(), start + QPoint(40, 0));
    EXPECT_EQ(object("planet 2").value<Vec3>("velocity"), plan.body.velocity);

    press(viewport(), pixelOf({0, 3, 0}));
    key({"Esc"});
    release(viewport(), pixelOf({0, 3, 0}));
    EXPECT_EQ(scene().objects().size(), 4);
}

TEST_F(StarsWindow, ABodyAddedWhileItRunsJoinsThenAndReplaysExactly) {
    openSunAndPlanet();
    trigger("tool.add_body");
    playOn(3);
    click(viewport(), pixelOf({-3, 0, 0}));
    waitUntil([&] { return shown("mass").elementCount() == 3; }, "the late body");
    EXPECT_GT(object("planet 2").value<double>("start"), 0);
    EXPECT_EQ(simulation().takes().size(), 1);
    expectExactReplay();
}

TEST_F(StarsWindow, AClickShowsTheOrbitAndADragAtTheStartMovesTheStart) {
    openSunAndPlanet();
    click(viewport(), pixelOf({2, 0, 0}));
    const BodyTool::OrbitInfo* orbitInfo = viewport().tool<BodyTool>()->orbitInfo();
    ASSERT_TRUE(orbitInfo && orbitInfo->orbit);
    EXPECT_EQ(orbitInfo->primary, "sun");
    EXPECT_NEAR(semiMajorAxisOf(orbitInfo->orbit->relative, orbitInfo->orbit->mu), 2, 1e-12);
    for (const Vec3& place : orbitInfo->prediction.path) EXPECT_NEAR(length(place), 2, 1e-9);

    drag(viewport(), pixelOf({2, 0, 0}), pixelOf({3, -1, 0}));
    EXPECT_TRUE(object("planet").get("position").keys.empty());
    EXPECT_LT(length(object("planet").value<Vec3>("position") - Vec3{3, -1, 0}), 0.05);
    EXPECT_FALSE(simulation().isPlaying());
}

TEST_F(StarsWindow, ADragWhileItRunsIsOneStepAndReplaysExactly) {
    openSunAndPlanet();
    const Scene before = scene();
    playOn(3);
    press(viewport(), pixelOf(shown("position").vector(1)));
    move(viewport(), pixelOf({2.5, 1, 0}));
    move(viewport(), pixelOf({-1, 2, 0}));
    waitUntil(
        [&] {
            return length(shown("position").vector(1) - Vec3{-1, 2, 0}) < 0.2;
        },
        "the body under the mouse");
    playOn(10);
    EXPECT_EQ(shown("velocity").vector(1), Vec3{});
    release(viewport(), pixelOf({-1, 2, 0}));
    waitUntil([&] { return shown("velocity").vector(1).y < 0; }, "its fall");
    expectExactReplay();
    key({"Ctrl+Z"});
    EXPECT_EQ(scene(), before);
}

TEST_F(StarsWindow, KeysChangeMassesLiveAndAreListed) {
    openSunAndPlanet(R"(,
        {"name": "less", "type": "control", "key": "A", "target": "sun", "property": "mass", "amount": 0.5},
        {"name": "more", "type": "control", "key": "Right", "target": "sun", "property": "mass", "amount": 8},
        {"name": "same", "type": "control", "key": "S", "action": "match", "target": "planet", "property": "mass", "source": "sun"},
        {"name": "again", "type": "control", "key": "R", "action": "restart"},
        {"name": "typo", "type": "control", "key": "T", "target": "sun", "property": "mas"})");
    const auto lines = viewport().tool<ControlTool>()->lines();
    ASSERT_EQ(lines.size(), 4);
    EXPECT_EQ(lines[0].text, "sun: Mass");
    EXPECT_EQ(lines[0].keys, (std::vector<std::pair<QString, int>>{{"A", -1}, {"→", 1}}));
    EXPECT_TRUE(lines[3].text.contains("the nearest is \"mass\""));

    key({"Right"});
    waitUntil([&] { return shown("mass").number(0) == 16; }, "the heavier sun");
    EXPECT_NEAR(shown("radius").number(0), 0.6, 1e-12);
    key({"A"});
    key({"A"});
    key({"S"});
    waitUntil([&] { return shown("mass").number(1) == 4; }, "equal masses");
    expectExactReplay();
    key({"R"});
    EXPECT_EQ(object("sun").get("mass"), Property{2.0});
    EXPECT_TRUE(simulation().isPlaying());
}

TEST_F(StarsWindow, TheCameraFollowsABodyFromTheMenu) {
    openSunAndPlanet();
    expectMenu("Follow with the Camera");
    click(viewport(), pixelOf({2, 0, 0}), {}, Qt::RightButton);
    waitForExpected();
    simulation().seek(500);
    waitForFrame(500);
    EXPECT_LT((pixelOf(shown("position").vector(1)) - viewport().rect().center()).manhattanLength(), 4);
}

TEST_F(StarsWindow, APresentationHidesThePanelsAndOutlastsTheTimeline) {
    openScene(
        R"({"format": 1, "duration": 0.1, "objects": [{"name": "s", "type": "orbits", "children": [{"name": "b", "type": "body"}]}]})");
    const auto shownDocks = [&] {
        return std::ranges::count_if(window().findChildren<QDockWidget*>(), &QWidget::isVisible);
    };
    const auto docks = shownDocks();
    key({"F11"});
    waitUntil([&] { return simulation().frame()->index > 20; }, "frames beyond the end");
    EXPECT_EQ(viewport().size(), window().size());
    EXPECT_EQ(shownDocks(), 0);
    EXPECT_LE(simulation().recordedFrames(), 7);
    key({"Esc"});
    EXPECT_FALSE(window().isFullScreen() || simulation().isEndless());
    EXPECT_TRUE(window().menuBar()->isVisible());
    EXPECT_EQ(shownDocks(), docks);
}

TEST_F(StarsWindow, ATableIsPreviewedAndImportedAsOneStep) {
    expectFileDialog(writeFile("planets.csv", "name;a;e;albedo\nNear;1;0;0,3\nFar;4;0,5;0,1\n"));
    expectPopup([&](QWidget& dialog) {
        EXPECT_EQ(child<QTableWidget>({}, &dialog).item(1, 3)->text(), "2");
        EXPECT_TRUE(child<QLabel>("note", &dialog).text().contains("albedo"));
        click(child("add_sun", &dialog), QPoint(8, 8));
        EXPECT_FALSE(child("import", &dialog).isEnabled());
        click(child("add_sun", &dialog), QPoint(8, 8));
        choose(child("units", &dialog), "au, years, solar masses");
        click(child("import", &dialog));
    });
    trigger("file.import_bodies");
    waitForExpected();
    EXPECT_NEAR(object("Near").value<Vec3>("velocity").y, 2 * std::numbers::pi, 1e-3);
    EXPECT_TRUE(object("Sun").value<bool>("emissive"));
    EXPECT_EQ(document().undoStack().count(), 1);

    expectFileDialog(writeFile("bad.csv", "name,m,x,y,vx,vy\nA,heavy,0,0,0,0\n"));
    expectMessage(QMessageBox::Ok, {"line 2", "heavy"});
    trigger("file.import_bodies");
    waitForExpected();
    EXPECT_EQ(document().undoStack().count(), 1);
}

}  // namespace
}  // namespace kinetake::test
