// Shaping a cloth, and pinning it in the middle of a take, with the mouse and the keys.

#include <QFile>

#include "tests/support/outcome.h"
#include "tests/views/tools/cloth_viewport_test.h"

namespace kinetake::test {
namespace {

class Reshaping : public ClothViewportTest {
protected:
    /// With gravity, hanging from its top corners unless `more` says otherwise.
    void openBanner(const QByteArray& more = R"("pins": [20, 24])") {
        writeFile("sheet.obj", panel("sheet", {-0.5, 0, 0}));
        openScene(
            R"({"duration": 20, "fps": 30, "view_eye": [0, 0.5, 5], "view_target": [0, 0.5, 0], "objects": [
                      {"name": "sheet", "type": "cloth", "mesh": "sheet.obj", "damping": 6, )" +
            more + "}]}");
        viewport().setFocus();
    }

    Vec3 place(VertexIndex number) const {
        return positionsIn(*viewport().shot().frame).at(number).as<double>();
    }
    void waitForTheStart() const {
        waitUntil(
            [&] {
                return viewport().shot().frame == simulation().frame() && simulation().frame()->index == 0 &&
                       simulation().wait() == SimulationModel::Wait::None;
            },
            "the new start");
    }
    void goTo(FrameIndex frame) const {
        simulation().seek(frame);
        waitForFrame(frame);
    }
    void useRestShapeWithRadius(const QString& radius) const {
        choose(child("shape_mode"), "Edit Rest Shape");
        enter(child("soft_radius"), radius);
        viewport().setFocus();
    }
};

TEST_F(Reshaping, ADragAsClothStaysKeepsItsLengthsAndIsOneUndoStep) {
    openBanner();
    key({"9"});
    const Vec3 first = place(4), goal{0.35, 0.25, 0};
    press(viewport(), pixelOf(first));
    move(viewport(), pixelOf({0.45, 0.1, 0}));
    move(viewport(), pixelOf(goal));
    waitUntil([&] { return length(place(4) - first) > 0.05; }, "the preview");
    EXPECT_EQ(undoSteps(), 0);
    release(viewport(), pixelOf(goal));
    waitForTheStart();

    EXPECT_FALSE(simulation().isPlaying());
    EXPECT_TRUE(isNear(place(4), goal, 0.05));
    EXPECT_LT(length(place(4) - place(3)), 0.25 * 1.01);
    EXPECT_EQ(place(20), (Vec3{-0.5, 1, 0}));
    EXPECT_FALSE(object("sheet").isSet("rest_positions"));
    EXPECT_EQ(undoSteps(), 1);
    key({"Ctrl+Z"});
    waitUntil([&] { return place(4) == first; }, "the first shape");
}

TEST_F(Reshaping, EscapeLeavesNoTrace) {
    openBanner();
    key({"9"});
    const Vec3 first = place(4);
    press(viewport(), pixelOf(first));
    move(viewport(), pixelOf({0.3, 0.3, 0}));
    waitUntil([&] { return place(4) != first; }, "the preview");
    key({"Esc"});
    release(viewport(), pixelOf({0.3, 0.3, 0}));
    EXPECT_EQ(place(4), first);
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(Reshaping, KeysMoveTurnAndScaleTheSelectedVerticesAndNotTheObject) {
    openBanner();
    key({"5"});
    drag(viewport(), pixelOf({-0.7, 0.1, 0}), pixelOf({0.7, -0.1, 0}));
    useRestShapeWithRadius("50 cm");
    const auto transform = [&](const QString& keys) {
        type(keys);
        key({"Return"});
        waitForTheStart();
    };
    transform("sx2");
    EXPECT_TRUE(isNear(place(4), {1, 0, 0}, 1e-5));
    EXPECT_TRUE(isNear(place(9), {0.75, 0.25, 0}, 1e-5)) << "half way out in the soft radius";
    EXPECT_TRUE(isNear(place(14), {0.5, 0.5, 0}, 1e-5));
    transform("gy-0.2");
    EXPECT_TRUE(isNear(place(2), {0, -0.2, 0}, 1e-5));
    transform("ry90");
    EXPECT_TRUE(isNear(place(4), {0, -0.2, -1}, 1e-5));
    EXPECT_EQ(undoSteps(), 3);
    for (const char* unchanged : {"position", "rotation", "scale", "start_shape"})
        EXPECT_FALSE(object("sheet").isSet(unchanged));

    key({"Ctrl+S"});
    ASSERT_TRUE(window().open(pathOf("scene.kinetake")));
    waitForTheStart();
    EXPECT_TRUE(isNear(place(4), {0, -0.2, -1}, 1e-5));
}

TEST_F(Reshaping, AClickSelectsAndShiftSmooths) {
    openBanner();
    key({"9"});
    useRestShapeWithRadius("0");
    click(viewport(), pixelOf(place(12)));
    EXPECT_EQ(document().vertexSelection().vertices, Indices{12});
    type("gz0.2");
    key({"Return"});
    waitForTheStart();
    ASSERT_NEAR(place(12).z, 0.2, 1e-5);
    drag(viewport(), pixelOf(place(12)) - QPoint(10, 0), pixelOf(place(12)), Qt::ShiftModifier);
    waitForTheStart();
    const double brushed = place(12).z;
    EXPECT_LT(brushed, 0.11);
    trigger("cloth.smooth");
    waitForTheStart();
    EXPECT_LT(place(12).z, brushed / 2);
    EXPECT_EQ(undoSteps(), 3);
}

TEST_F(Reshaping, TheFrameOnShowBecomesTheStartUnlessABodyHasMoved) {
    openBanner(R"("pins": [20])");
    goTo(30);
    const Vec3 hung = place(24);
    ASSERT_LT(hung.y, 0.8);
    key({"9"});
    useRestShapeWithRadius("0");
    drag(viewport(), pixelOf(place(4)), pixelOf(place(4)) + QPoint(0, 15));
    waitForTheStart();
    EXPECT_TRUE(isNear(place(24), hung, 1e-5));
    key({"Ctrl+S"});

    openBanner(R"("pins": [20, 24]}, {"name": "ball", "type": "collider", "shape": "sphere", "radius": 0.1,
                  "position": {"keys": [[0, [2, 0, 0]], [1, [2, 1, 0]]]})");
    goTo(10);
    key({"9"});
    drag(viewport(), pixelOf(place(4)), pixelOf(place(4)) + QPoint(0, 15));
    EXPECT_EQ(simulation().playhead(), 0);
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(Reshaping, TheExportKeepsTheFilesNumberingUnitsAndPolygons) {
    writeFile("sheet.obj",
              "mtllib a.mtl\nv 7 7 7\no peg\nv 0 0 -50\nv 9 0 -50\nv 0 9 -50\nf 2 3 4\no sheet\nv -50 0 0\n"
              "v 50 0 0 1 0 0\nv 50 100 0\nv -50 100 0\nvn 0 0 1\nvt 0 0\nf 5/1/1 6/1/1 \\\n 7//1 8\n");
    openObjects(
        R"({"name": "sheet", "type": "cloth", "mesh": "sheet.obj", "part": "sheet", "units": "cm", "position": [0.25, 0, 0]})");
    viewport().setFocus();
    key({"9"});
    useRestShapeWithRadius("0");
    click(viewport(), pixelOf(place(1)));
    type("gx0.25");
    key({"Return"});
    waitForTheStart();

    ASSERT_TRUE(QDir().mkdir(pathOf("out")));
    expectFileDialog(pathOf("out/wide.obj"));
    trigger("file.export_reshaped");
    QFile file(pathOf("out/wide.obj"));
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    EXPECT_EQ(
        file.readAll().toStdString(),
        "mtllib ../a.mtl\nv 7 7 7\no peg\nv 0 0 -50\nv 9 0 -50\nv 0 9 -50\nf 2 3 4\no sheet\nv -50 0 0\n"
        "v 75 0 0 1 0 0\nv 50 100 0\nv -50 100 0\nvt 0 0\nf 5/1 6/1 7 8\n");
}

TEST_F(Reshaping, PDuringADragPinsTheClothThereAndItThenPauses) {
    openBanner(R"("pins": [20, 24], "rotation": [3, 0, 0])");
    const Vec3 goal{0.3, 0.6, 0};
    press(viewport(), pixelOf(place(4)));
    move(viewport(), pixelOf({0.5, 0.1, 0}));
    move(viewport(), pixelOf(goal));
    waitUntil([&] { return std::abs(place(4).y - goal.y) < 0.05; }, "the cloth to follow");
    key({"P"});
    release(viewport(), pixelOf(goal));
    EXPECT_EQ(undoSteps(), 1);
    waitUntil([&] { return !simulation().isPlaying(); }, "the pause");
    EXPECT_GT(simulation().time(), object("pin").value<double>("start") + 0.29);
    EXPECT_LT(simulation().time(), object("pin").value<double>("start") + 5)
        << "it settled, and was not given up on";
    EXPECT_NEAR(place(4).y, goal.y, 0.05);
    EXPECT_EQ(object("sheet").value<Indices>("pins"), (Indices{20, 24}));
    expectReplayOfShownFrame();
}

TEST_F(Reshaping, APinInsideATakeKeepsTheEarlierFramesAndCanBeDraggedAndReleased) {
    openBanner(R"("pins": [20])");
    goTo(20);
    goTo(8);
    const Vec3 pinned = place(24);
    move(viewport(), pixelOf(pinned));
    key({"P"});
    EXPECT_EQ(simulation().recordedFrames(), 9);
    EXPECT_EQ(simulation().playhead(), 8);
    goTo(30);
    EXPECT_EQ(place(24), pinned);

    const Vec3 goal{0.3, 1.2, 0};
    drag(viewport(), pixelOf(pinned), pixelOf(goal));
    waitUntil([&] { return !simulation().isPlaying(); }, "the pause");
    waitForFrame(simulation().playhead());
    const Vec3 moved = place(24);
    EXPECT_GT(moved.y, pinned.y + 0.1);
    goTo(simulation().playhead() + 5);
    EXPECT_EQ(place(24), moved);

    for (const VertexIndex pin : {24, 20}) {
        move(viewport(), pixelOf(place(pin)));
        key({"Shift+P"});
    }
    EXPECT_EQ(simulation().recordedFrames(), simulation().playhead() + 1);
    goTo(simulation().playhead() + 15);
    EXPECT_LT(place(20).y, 0.8);
    EXPECT_LT(place(24).y, moved.y - 0.2);
    expectReplayOfShownFrame();
}

TEST_F(Reshaping, ADragDuringPlaybackPlaysOn) {
    openBanner();
    key({"Space"});
    drag(viewport(), pixelOf(place(12)), pixelOf(place(12)) + QPoint(8, 0));
    const double end = object("drag").value<double>("end");
    simulation().setSpeed(8);
    waitUntil([&] { return simulation().time() > end + 5.5 || !simulation().isPlaying(); });
    EXPECT_TRUE(simulation().isPlaying());
}

TEST_F(Reshaping, AStartingShapeDropsTheDragsThatMadeItAndKeepsTheirPins) {
    openBanner(R"("pins": [20, 24]},
        {"name": "tug", "type": "grab", "target": "sheet", "vertices": [0], "offset": [0, 0.3, 0.3], "end": 0.5},
        {"name": "peg", "type": "pin", "target": "sheet", "vertices": [0], "start": 0.5},
        {"name": "later", "type": "grab", "target": "sheet", "vertices": [4], "start": 5)");
    goTo(30);
    trigger("cloth.start_here");
    EXPECT_FALSE(scene().findByName("tug") || scene().findByName("peg"));
    EXPECT_TRUE(scene().findByName("later"));
    EXPECT_EQ(object("sheet").value<Indices>("pins"), (Indices{0, 20, 24}));
}

}  // namespace
}  // namespace kinetake::test
