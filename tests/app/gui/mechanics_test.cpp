#include "model/frame/parts.h"
#include "model/sim/hold.h"
#include "model/sim/instruments.h"
#include "model/solvers/orbits/prediction.h"
#include "tests/window_support/window_test.h"
#include "views/modules/orbits/editor/burn_tool.h"
#include "views/plots/plot_panel.h"

#include <QDockWidget>
#include "model/scene/edits.h"
#include "tests/support/outcome.h"

namespace kinetake::test {
namespace {

struct MechanicsBench : WindowTest {
    QPoint pixelOf(Vec3 point) const {
        return viewport().projection().toScreen(point).value_or(QPointF()).toPoint();
    }

    Vec3 placeOfObject(const char* name) const {
        return placeOf(scene(), *simulation().frame(), object(name)).value_or(Vec3{});
    }

    void goTo(FrameIndex frame) {
        simulation().seek(frame);
        waitForFrame(frame);
    }

    void openBobs() {
        openScene(R"({"view_eye": [0, 0.5, 6], "view_target": [0, 0.5, 0], "objects": [
            {"name": "upper", "type": "rigid_body", "shape": "sphere", "position": [0.5, 1, 0]},
            {"name": "lower", "type": "rigid_body", "shape": "sphere", "position": [1, 1, 0]}]})");
    }

    void openOrbit() {
        openScene(
            R"({"duration": 30, "view_eye": [0, 0, 9], "objects": [{"name": "stars", "type": "orbits", "collisions": "merge", "children": [
            {"name": "sun", "type": "body"},
            {"name": "planet", "type": "body", "mass": 0.001, "radius": 0.05, "position": [1, 0, 0], "velocity": [0, 0.9, 0]}]}]})");
    }

    void chooseForPlanet(const QString& entry) {
        expectMenu(entry);
        click(viewport(), pixelOf(placeOfObject("planet")), {}, Qt::RightButton);
        waitForExpected();
    }
};

TEST_F(MechanicsBench, ClicksJoinTwoBobsIntoADoublePendulum) {
    openBobs();
    trigger("tool.connect");
    for (const double x : {0.5, 1.0}) {
        click(viewport(), pixelOf({x, 1, 0}));
        expectMenu("Hinge");
        click(viewport(), pixelOf({x - 0.5, 1, 0}));
        waitForExpected();
    }
    EXPECT_EQ(object("hinge 2").value<std::string>("b"), "upper");
    goTo(30);
    EXPECT_LT(placeOfObject("lower").y, 0.5);
    EXPECT_NEAR(length(placeOfObject("lower") - placeOfObject("upper")), 0.5, 1e-4);
    key({"Ctrl+Z"});
    EXPECT_EQ(scene().findByName("hinge 2"), nullptr);
}

TEST_F(MechanicsBench, ADragMovesTheStartAndLaterRecordsAHold) {
    openBobs();
    drag(viewport(), pixelOf({0.5, 1, 0}), pixelOf({-0.5, 1, 0}));
    EXPECT_NEAR(object("upper").positionAt(0).x, -0.5, 0.02);
    goTo(6);
    const Vec3 taken = placeOfObject("lower");
    press(viewport(), pixelOf(taken));
    move(viewport(), pixelOf(taken + Vec3{0.5, 0, 0}));
    waitUntil([&] { return simulation().frame()->index > 60; });
    EXPECT_LT(length(placeOfObject("lower") - taken - Vec3{0.5, 0, 0}), 0.2);
    release(viewport(), pixelOf(taken + Vec3{0.5, 0, 0}));
    ASSERT_EQ(scene().objectsOfType(holdType()).size(), 1);
    EXPECT_LT(scene().objectsOfType(holdType())[0]->timeWindow().end, infinity);
}

TEST_F(MechanicsBench, InstrumentsFollowBodiesAndArePlotted) {
    openBobs();
    trigger("tool.ruler");
    for (const Vec3 point : {Vec3{0.5, 1.5, 0}, Vec3{0.5, 1, 0}}) click(viewport(), pixelOf(point));
    trigger("tool.protractor");
    for (const Vec3 point : {Vec3{1, 1, 0}, Vec3{0.5, 1, 0}, Vec3{0.5, 1.5, 0}})
        click(viewport(), pixelOf(point));
    goTo(30);
    const Frame& frame = *simulation().frame();
    EXPECT_NEAR(channelsOf(object("ruler"), frame).at(0).valueIn(scene(), frame, nullptr), 0.5 + 9.81 / 8,
                0.02);
    EXPECT_NEAR(readingOf(object("protractor"), scene(), frame).value_or(Reading{}).value, 90, 1e-6);
    const Channel falling{Channel::Source::Element, object("upper").id, "acceleration", 1};
    EXPECT_NEAR(falling.valueIn(scene(), frame, simulation().frameAt(29).get()), -9.81, 1e-9);
}

TEST_F(MechanicsBench, AVelocityIsTypedAsSpeedAndAngle) {
    openBobs();
    document().select({object("upper").id});
    waitUntil([&] { return window().findChild<QWidget*>("velocity.speed"); });
    enter(child("velocity.speed"), "10");
    enter(child("velocity.angle"), "30");
    EXPECT_LT(length(object("upper").value<Vec3>("velocity") - Vec3{std::sqrt(75), 5, 0}), 1e-12);
}

TEST_F(MechanicsBench, ATransferIsFlownFromTheMenuAndTheArrow) {
    openOrbit();
    const Channel eccentricity{Channel::Source::Element, object("stars").id, "eccentricity", Channel::only,
                               1};
    const auto eccentricityAt = [&](FrameIndex frame) {
        waitUntil([&] { return viewport().isUpToDate(); });
        goTo(frame);
        return eccentricity.valueIn(scene(), *simulation().frame(), nullptr);
    };
    chooseForPlanet("Make This Orbit Circular");
    EXPECT_LT(eccentricityAt(30), 1e-9);
    chooseForPlanet("Add a Burn");
    BurnTool& tool = *viewport().tool<BurnTool>();
    waitUntil([&] { return tool.plan(); });
    const Vec3 place = tool.plan()->place, tip = tool.tipOf(*tool.plan());
    drag(viewport(), pixelOf(tip), pixelOf(place + (tip - place) * 1.5));
    EXPECT_NEAR(eccentricityAt(60), 1.15 * 1.15 - 1, 0.02);
    goTo(10);
    chooseForPlanet("Make It Circular at the Apocentre");
    EXPECT_LT(eccentricityAt(600), 1e-6);
}

TEST_F(MechanicsBench, AMoonIsSmallAndStaysWithItsPlanet) {
    openOrbit();
    chooseForPlanet("Add a Moon");
    EXPECT_LT(object("moon").value<double>("mass"), 1e-4);
    goTo(1200);
    const double distance = length(placeOfObject("moon") - placeOfObject("planet"));
    EXPECT_GT(distance, 0.005);
    EXPECT_LT(distance, 0.03);
}

TEST_F(MechanicsBench, PlottedCurvesFollowARenamedObject) {
    openScene(R"({"plot_y": ["a.energy", "a.position[0].x", "a.b.energy"], "objects": [
        {"name": "a", "type": "rigid_body"}, {"name": "a.b", "type": "rigid_body", "position": [1, 0, 0]}]})");
    must(document().tryEdit("Rename",
                            [&](Scene& edited) { return renameObject(edited, object("a").id, "c"); }));
    EXPECT_EQ(document().sceneWithView().root.value<Names>("plot_y"),
              (Names{"c.energy", "c.position[0].x", "a.b.energy"}));
}

TEST_F(MechanicsBench, AnExampleOpensOnItsPlot) {
    ASSERT_TRUE(window().open("example:spring"));
    waitUntil([&] { return !window().findChild<PlotPanel*>()->visibleRegion().isEmpty(); });
    goTo(120);
    const Plot& plot = window().findChild<PlotPanel*>()->plot();
    waitUntil([&] { return plot.series.size() == 4 && plot.series.back().points.size() > 120; });
    for (const QPointF& point : plot.series.back().points)
        ASSERT_NEAR(point.y(), plot.series.back().points[0].y(), 1e-4);
}

}  // namespace
}  // namespace kinetake::test
