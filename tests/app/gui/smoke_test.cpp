#include <QUndoStack>

#include "model/geometry/aabb.h"
#include "model/solvers/smoke/smoke_types.h"
#include "tests/window_support/window_test.h"

namespace kinetake::test {
namespace {

class SmokeWindow : public WindowTest {
protected:
    /// A puff that floats at the origin, seen from the front, with more children for the smoke.
    void openPuff(const QByteArray& children = {}) {
        writeFile("wedge.obj",
                  "v -.3 -.3 -.2\nv .3 -.3 -.2\nv 0 -.3 .3\nv 0 .3 0\nf 1 2 3\nf 2 1 4\nf 3 2 4\nf 1 3 4\n");
        openScene(
            R"({"format": 1, "duration": 600, "fps": 24, "view_eye": [0, 0, 3], "view_target": [0, 0, 0], "objects": [
            {"name": "smoke", "type": "smoke", "resolution": 16, "buoyancy": 0, "children": [
                {"name": "source", "type": "smoke_source", "radius": 0.25, "rate": 12, "end": 0.1})" +
            children + "]}]}");
        showFrame(4);
    }

    void showFrame(FrameIndex index) {
        simulation().pause();
        simulation().seek(index);
        waitForFrame(index);
    }

    void runOn(FrameIndex frames) { showFrame(simulation().playhead() + frames); }
    double diagnostic(const char* name) const {
        return simulation().frame()->objects.front().diagnostic(name)->value;
    }
    QPoint pixelOf(Vec3 point) const { return viewport().projection().toScreen(point)->toPoint(); }

    /// Right-clicks, and chooses an entry or one in a submenu.
    void chooseAt(Vec3 point, const QString& entry, const QString& within = {}) {
        const int steps = document().undoStack().count();
        if (!within.isEmpty()) expectMenu(within);
        expectMenu(entry);
        if (entry.startsWith("From")) expectFileDialog(pathOf("wedge.obj"));
        click(viewport(), pixelOf(point), {}, Qt::RightButton);
        waitForExpected();
        waitUntil([&] { return document().undoStack().count() > steps; }, "the menu's edit");
    }
};

TEST_F(SmokeWindow, DraggingStirsTheSmokeAsOneUndoStep) {
    openPuff();
    const Scene before = scene();
    const FramePtr earlier = simulation().frame();
    EXPECT_EQ(diagnostic("air_speed"), 0);
    click(viewport(), pixelOf({0.1, 0.1, 0}));
    EXPECT_TRUE(document().isSelected(object("smoke").id));

    press(viewport(), pixelOf({-0.1, 0, 0}));
    for (const double x : {-0.05, 0.0, 0.05, 0.1}) {
        move(viewport(), pixelOf({x, 0, 0}));
        const FrameIndex at = simulation().playhead();
        waitUntil([&] { return simulation().playhead() > at; }, "the stir to play");
    }
    release(viewport(), pixelOf({0.1, 0, 0}));
    runOn(6);
    const auto stir = object("stir").settings<SmokeStirSettings>();
    EXPECT_GE(stir.start, earlier->time);
    EXPECT_LT(stir.end, infinity);
    EXPECT_NEAR((stir.position.at(stir.end) - stir.position.at(stir.start)).x, 0.2, 0.03);
    EXPECT_GT(diagnostic("air_speed"), 1e-3);

    key(QKeySequence::Undo);
    EXPECT_EQ(scene(), before);
    showFrame(4);
    press(viewport(), pixelOf({-0.1, 0, 0}));
    move(viewport(), pixelOf({0.1, 0, 0}));
    EXPECT_NE(scene(), before);
    key(Qt::Key_Escape);
    release(viewport(), pixelOf({0.1, 0, 0}));
    EXPECT_EQ(scene(), before);
}

TEST_F(SmokeWindow, TheMenuRecordsEmissionSwitchesColourAndTargets) {
    openPuff(R"(, {"name": "salt & <b>pepper", "type": "smoke_target", "mesh": "wedge.obj", "start": 500})");
    const Scene before = scene();
    const Vec3 here{0.1, 0.1, 0};
    const double firstMass = diagnostic("mass"), began = simulation().time();

    chooseAt(here, "Start Emitting");
    runOn(3);
    chooseAt(here, "Stop Emitting");
    runOn(3);
    const double mass = diagnostic("mass");
    EXPECT_GT(mass, 1.5 * firstMass);

    for (const auto& [entry, property] :
         {std::pair{"Attraction", "use_attraction"}, {"Drive", "use_drive"}, {"Swirl", "use_swirl"}}) {
        chooseAt(here, entry);
        EXPECT_FALSE(object("smoke").value<bool>(property, simulation().time())) << property;
        EXPECT_TRUE(object("smoke").value<bool>(property, began)) << property;
    }
    chooseAt(here, "Ember", "Smoke Colour");
    runOn(3);
    EXPECT_EQ(object("smoke").value<Vec3>("color", simulation().time()), (Vec3{1, 0.45, 0.2}));
    EXPECT_EQ(object("smoke").value<Vec3>("color", began), before.findByName("smoke")->value<Vec3>("color"));

    chooseAt(here, "salt & <b>pepper", "Target");
    runOn(3);
    EXPECT_GT(diagnostic("inside_target"), 0);
    chooseAt(here, "Release the Shape");
    runOn(3);
    EXPECT_EQ(diagnostic("inside_target"), 0);
    chooseAt(here, "From a Mesh File", "Target");
    runOn(3);
    EXPECT_GT(diagnostic("inside_target"), 0);
    EXPECT_NEAR(diagnostic("mass"), mass, 1e-5 * mass);

    showFrame(4);
    EXPECT_EQ(diagnostic("mass"), firstMass);
    document().undoStack().setIndex(0);
    EXPECT_EQ(scene(), before);
}

TEST_F(SmokeWindow, AnAddedPathLiesInsideItsBox) {
    openScene(R"({"objects": [
        {"name": "smoke", "type": "smoke", "resolution": 16, "position": [5, 2, -3], "size": [0.2, 0.4, 0.2]}]})");
    trigger("add.smoke_path");
    const Object& path = object("smoke").children.at(0);
    const Aabb tube = Aabb::of(path.value<PointList>("points")).grown(path.value<double>("radius"));
    EXPECT_LT(length(tube.centre() - Vec3{5, 2, -3}), 1e-9);
    EXPECT_LT(tube.size().x, 0.2);
    EXPECT_LT(tube.size().y, 0.4);
    EXPECT_GT(tube.size().y, 0.2);
    EXPECT_EQ(document().undoStack().count(), 1);
}

TEST_F(SmokeWindow, AnAddedCameraStandsAtTheView) {
    openPuff();
    const Vec3 eye = viewport().camera().eye();
    trigger("add.camera");
    const Object& camera = scene().root.children.back();
    EXPECT_EQ(viewport().lookedThrough(), camera.id);
    EXPECT_LT(length(camera.value<Vec3>("position") - eye), 1e-3);
}

TEST_F(SmokeWindow, APathIsSelectedAndItsPointsAreDraggedAddedAndRemoved) {
    openPuff(
        R"(, {"name": "path", "type": "smoke_path", "points": [[-0.4, 0.4, 0], [0, 0.4, 0], [0.4, 0.4, 0]]})");
    showFrame(0);
    const auto points = [&] { return object("path").value<PointList>("points"); };
    click(viewport(), pixelOf({-0.2, 0.4, 0}));
    ASSERT_TRUE(document().isSelected(object("path").id));

    chooseAt({0.2, 0.4, 0}, "Add Path Point");
    ASSERT_EQ(points().size(), 4);
    EXPECT_LT(length(points()[2] - Vec3{0.2, 0.4, 0}), 0.03);
    chooseAt({0, 0.4, 0}, "Remove Path Point");
    ASSERT_EQ(points().size(), 3);
    drag(viewport(), pixelOf(points()[0]), pixelOf({-0.3, -0.3, 0}));
    EXPECT_LT(length(points()[0] - Vec3{-0.3, -0.3, 0}), 0.01);
}

}  // namespace
}  // namespace kinetake::test
