#include <QImageReader>
#include <QTest>

#include "tests/views/tools/viewport_test.h"
#include "views/tools/selection/handle_tool.h"
#include "views/tools/transform/gizmo_tool.h"
#include "views/tools/transform/rotations.h"

namespace kinetake::test {
namespace {

const QByteArray twoSolids = R"(
    {"name": "box", "type": "collider", "shape": "box", "size": [0.4, 0.4, 0.4], "position": [-0.6, 0.5, 0], "color": [0, 1, 0]},
    {"name": "ball", "type": "collider", "shape": "sphere", "radius": 0.2, "position": [0.6, 0.5, 0]})";
constexpr Vec3 boxPlace{-0.6, 0.5, 0}, ballPlace{0.6, 0.5, 0};

using Picking = ViewportTest;
using Navigation = ViewportTest;
using Handles = ViewportTest;
using Pictures = ViewportTest;

class Transforms : public ViewportTest {
protected:
    void openWithBoxSelected() {
        openObjects(twoSolids);
        click(viewport(), pixelOf(boxPlace));
    }

    QPolygonF handle(GizmoTool::GizmoHandle::Shape shape, std::optional<std::size_t> axis) const {
        for (const GizmoTool::GizmoHandle& one : viewport().tool<GizmoTool>()->handles()) {
            if (one.shape == shape && one.lock.axis == axis) return one.outline;
        }
        throw std::runtime_error("the gizmo has no such handle");
    }
};

TEST_F(Picking, AClickSelectsExactlyWhatIsDrawnThere) {
    openObjects(twoSolids);
    const double factor = qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble();
    ASSERT_EQ(viewport().devicePixelRatioF(), factor);

    // The box is found by its colour in the picture, so the drawing and the picking check each other.
    const QImage picture = viewport().grabFramebuffer();
    QRect drawn;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QRgb color = picture.pixel(x, y);
            if (qGreen(color) > qRed(color) + 40 && qGreen(color) > qBlue(color) + 40)
                drawn |= QRect(x, y, 1, 1);
        }
    }
    ASSERT_GT(drawn.width(), 20);
    const QRectF box(QPointF(drawn.topLeft()) / factor, QSizeF(drawn.size()) / factor);
    const QPointF middle = box.center();
    for (const QPointF edge : {QPointF(box.left(), middle.y()), QPointF(box.right(), middle.y()),
                               QPointF(middle.x(), box.top()), QPointF(middle.x(), box.bottom())}) {
        const QPointF outward = (edge - middle) * (2.5 / (edge - middle).manhattanLength());
        click(viewport(), (edge - outward).toPoint());
        EXPECT_EQ(document().selection(), std::vector{object("box").id});
        click(viewport(), (edge + outward).toPoint());
        EXPECT_TRUE(document().selection().empty());
    }
}

TEST_F(Transforms, ClicksAndBoxesSelect) {
    openWithBoxSelected();
    const ObjectId box = object("box").id, ball = object("ball").id;
    click(viewport(), pixelOf(ballPlace), Qt::ShiftModifier);
    EXPECT_EQ(document().selection(), (std::vector{box, ball}));
    drag(viewport(), pixelOf({-1, 0.9, 0}), pixelOf({0, 0.1, 0}), Qt::ControlModifier);
    EXPECT_EQ(document().selection(), std::vector{ball});
    drag(viewport(), pixelOf({-1, 0.9, 0}), pixelOf({1, 0.1, 0}));
    EXPECT_EQ(document().selection(), (std::vector{box, ball}));
    EXPECT_EQ(undoSteps(), 0);

    trigger("object.lock");
    document().select({});
    click(viewport(), pixelOf(ballPlace));
    EXPECT_TRUE(document().selection().empty());
}

TEST_F(Transforms, AnArrowMovesAlongItsAxisInOneStepAndEscapeCancels) {
    openWithBoxSelected();
    key({"2"});
    const QPoint tip = handle(GizmoTool::GizmoHandle::Shape::Arrow, 0).last().toPoint();
    drag(viewport(), tip, tip + QPoint(60, 25));
    EXPECT_TRUE(isNear(vectorOf("box", "position"), boxPlace + Vec3{60 * pixelSize(), 0, 0}, pixelSize()));
    EXPECT_EQ(vectorOf("box", "position").y, boxPlace.y);
    EXPECT_EQ(undoSteps(), 1);

    const Scene before = scene();
    const QPoint up = handle(GizmoTool::GizmoHandle::Shape::Arrow, 1).last().toPoint();
    press(viewport(), up);
    move(viewport(), up - QPoint(0, 40));
    EXPECT_GT(vectorOf("box", "position").y, boxPlace.y + 30 * pixelSize());
    key({"Esc"});
    release(viewport(), up - QPoint(0, 40));
    EXPECT_TRUE(scene() == before);
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(Transforms, RingsTurnAndBoxesScaleWithSnapping) {
    openWithBoxSelected();
    const QPoint centre = pixelOf(boxPlace);
    key({"3"});
    drag(viewport(), centre + QPoint(59, -59), centre + QPoint(-55, -62), Qt::ControlModifier);
    EXPECT_EQ(vectorOf("box", "rotation"), (Vec3{0, 0, 90}));
    EXPECT_EQ(vectorOf("box", "position"), boxPlace);

    // The box's own X axis now points up.
    key({"4"});
    trigger("object.snap");
    const QPoint tip = handle(GizmoTool::GizmoHandle::Shape::Box, 0).last().toPoint();
    EXPECT_LT(tip.y(), centre.y() - 70);
    drag(viewport(), tip, tip + (tip - centre) * 0.52);
    EXPECT_EQ(vectorOf("box", "scale"), (Vec3{1.5, 1, 1}));
}

TEST_F(Transforms, KeysLockAnAxisAndTakeATypedNumber) {
    openWithBoxSelected();
    type("gz-0,25");
    key({"Return"});
    EXPECT_EQ(vectorOf("box", "position"), (Vec3{-0.6, 0.5, -0.25}));
    type("ry540");
    key({"Return"});
    EXPECT_EQ(vectorOf("box", "rotation"), (Vec3{0, 540, 0}));
    type("s2");
    click(viewport(), pixelOf(boxPlace));
    EXPECT_EQ(vectorOf("box", "scale"), (Vec3{2, 2, 2}));
    EXPECT_EQ(undoSteps(), 3);
    EXPECT_EQ(viewport().toolMode(), tool_mode::drag);
}

TEST_F(Transforms, TheArrowKeysStep) {
    openWithBoxSelected();
    type("ry");
    for (const char* keys : {"Up", "Right", "Shift+Down", "Return"}) key({keys});
    EXPECT_EQ(vectorOf("box", "rotation"), (Vec3{0, 28.5, 0}));
    type("s");
    for (const char* keys : {"Left", "Return"}) key({keys});
    EXPECT_EQ(vectorOf("box", "scale"), (Vec3{0.9, 0.9, 0.9}));
}

TEST(Angles, GiveBackAnyRotationAndStayNearTheOldOnes) {
    for (const double y : {-200.0, -90.0, -35.0, 0.0, 90.0, 120.0, 450.0}) {
        for (const Vec3 angles : {Vec3{20, y, -70}, Vec3{-170, y, 400}, Vec3{0, y, 0}}) {
            EXPECT_TRUE(
                isNear(eulerAnglesOf(Transform::from({}, angles), angles + Vec3{0, 3, -4}), angles, 1e-5));
        }
    }
}

TEST_F(Navigation, OrbitsPansZoomsAndFlies) {
    openObjects(twoSolids);
    const QPoint spot = pixelOf({0.6, 0.5, 0.2});
    wheel(viewport(), spot, 3);
    EXPECT_LT(viewport().camera().distance, 3.5);
    EXPECT_LE((pixelOf({0.6, 0.5, 0.2}) - spot).manhattanLength(), 2);

    const Vec3 target = viewport().camera().target;
    const QPoint start = pixelOf(target);
    press(viewport(), start, Qt::ShiftModifier, Qt::MiddleButton);
    move(viewport(), start + QPoint(40, 20));
    release(viewport(), start + QPoint(40, 20), Qt::MiddleButton);
    EXPECT_LE((pixelOf(target) - start - QPoint(40, 20)).manhattanLength(), 1);

    // A right drag opens no menu; the harness would fail on one.
    press(viewport(), start, {}, Qt::RightButton);
    move(viewport(), start + QPoint(-100, 40));
    release(viewport(), start + QPoint(-100, 40), Qt::RightButton);
    EXPECT_GT(viewport().camera().yaw, 20);
    EXPECT_GT(viewport().camera().pitch, 10);

    trigger("view.top");
    EXPECT_TRUE(isNear(viewport().projection().forward(), {0, -1, 0}, 1e-9));
    EXPECT_TRUE(viewport().camera().orthographic);
    trigger("view.front");
    click(viewport(), pixelOf(ballPlace));
    key({"F"});
    EXPECT_TRUE(isNear(viewport().camera().target, ballPlace, 1e-6));

    // While flying, S goes backward instead of scaling the selection.
    key({"Shift+F"});
    const Vec3 eye = viewport().camera().eye();
    QTest::keyPress(window().windowHandle(), Qt::Key_S);
    waitUntil([&] { return viewport().camera().eye().z > eye.z + 0.01; });
    QTest::keyRelease(window().windowHandle(), Qt::Key_S);
    key({"Esc"});
    EXPECT_FALSE(viewport().isFlying());
    EXPECT_FALSE(document().isModified());
}

TEST_F(Navigation, ACameraTakesKeysAndIsLookedThrough) {
    openObjects(twoSolids);
    trigger("view.add_camera");
    EXPECT_EQ(vectorOf("camera", "position"), (Vec3{0, 0.5, 5}));
    trigger("view.key_camera");
    simulation().seek(10);
    waitForFrame(10);
    viewport().setCamera(Camera::lookingAt({4, 2, 1}, {0, 0.5, 0}));
    const Vec3 forward = viewport().projection().forward();
    waitUntil([&] { return simulation().recordedFrames() > 10; });
    trigger("view.key_camera");
    ASSERT_EQ(viewport().lookedThrough(), object("camera").id);
    EXPECT_TRUE(isNear(viewport().projection().forward(), forward, 1e-3));
    EXPECT_GT(simulation().recordedFrames(), 10);

    simulation().seek(5);
    waitForFrame(5);
    // It goes round its subject, where the chord would pass at 3.7 m.
    EXPECT_NEAR(length(viewport().projection().eye() - Vec3{0, 0.5, 0}), (5 + std::sqrt(19.25)) / 2, 0.01);
    wheel(viewport(), {50, 50}, 1);
    EXPECT_EQ(viewport().lookedThrough(), sceneId);
}

TEST_F(Handles, AWindsArrowIsSetWhilePausedAndRecordedWhilePlaying) {
    openObjects(R"({"name": "gust", "type": "wind", "position": [0, 0.5, 0], "velocity": [2, 0, 0]})");
    const auto tip = [&] { return viewport().tool<HandleTool>()->knobs().at(0).pixel.toPoint(); };
    const QPoint base = pixelOf({0, 0.5, 0}), above = base - QPoint(0, tip().x() - base.x());
    drag(viewport(), tip(), above);
    EXPECT_TRUE(isNear(vectorOf("gust", "velocity"), {0, 2, 0}, 0.1));
    EXPECT_TRUE(object("gust").get("velocity").keys.empty());

    key({"Space"});
    waitUntil([&] { return simulation().playhead() > 2; });
    drag(viewport(), tip(), base - QPoint(150, 0));
    key({"Space"});
    EXPECT_TRUE(isNear(vectorOf("gust", "velocity"), {0, 2, 0}, 0.1));
    EXPECT_LT(vectorOf("gust", "velocity", 20).x, -4);
    EXPECT_EQ(undoSteps(), 2);

    drag(viewport(), base, base + QPoint(0, 50));
    EXPECT_TRUE(isNear(vectorOf("gust", "position"), {0, 0.5 - 50 * pixelSize(), 0}, pixelSize()));
    EXPECT_EQ(document().selection(), std::vector{object("gust").id});
}

TEST_F(Handles, APathsPointsAreDragged) {
    openObjects(R"({"name": "air", "type": "smoke", "resolution": 8, "size": [2, 2, 2], "children": [
                    {"name": "path", "type": "smoke_path", "points": [[-0.5, 0, 0], [0, 0.5, 0], [0.5, 0, 0]]}]})");
    document().select({object("path").id});
    drag(viewport(), pixelOf({0, 0.5, 0}), pixelOf({0.2, 0.8, 0}));
    const auto points = object("path").value<PointList>("points");
    EXPECT_EQ(points.at(0), (Vec3{-0.5, 0, 0}));
    EXPECT_TRUE(isNear(points.at(1), {0.2, 0.8, 0}, 2 * pixelSize()));
}

TEST_F(Pictures, TheDialogRendersAnUnplayedSceneAndSimulatesARange) {
    openObjects(twoSolids);
    expectPopup([&](QWidget& dialog) { click(child("render", &dialog)); });
    expectFileDialog(pathOf("still.png"));
    trigger("file.render");
    EXPECT_EQ(QImageReader(pathOf("still.png")).size(), QSize(1920, 1080));

    expectPopup([&](QWidget& dialog) {
        choose(child("output", &dialog), "A picture for each frame (PNG)");
        for (const auto& [name, value] :
             {std::pair{"first", "2"}, {"last", "3"}, {"width", "96"}, {"height", "64"}}) {
            click(child(name, &dialog));
            key({"Ctrl+A"});
            type(value);
        }
        click(child("render", &dialog));
    });
    expectFileDialog(pathOf("shot.png"));
    trigger("file.render");
    EXPECT_EQ(QDir(pathOf("")).entryList({"shot*"}), (QStringList{"shot_0002.png", "shot_0003.png"}));
    EXPECT_EQ(QImageReader(pathOf("shot_0003.png")).size(), QSize(96, 64));
    EXPECT_EQ(simulation().playhead(), 0);
}

}  // namespace
}  // namespace kinetake::test
