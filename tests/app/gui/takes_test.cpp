#include <QComboBox>
#include <QDockWidget>
#include <QListView>
#include <QStandardPaths>

#include "model/core/random.h"
#include "model/document/autosave.h"
#include "model/engine/engine.h"
#include "model/scene/edits.h"
#include "tests/support/outcome.h"
#include "tests/support/same_bits.h"
#include "tests/window_support/window_test.h"
#include "views/plots/plot_panel.h"
#include "views/plots/plot_view.h"

namespace kinetake::test {
namespace {

class Takes : public WindowTest {
protected:
    static constexpr const char* ballScene = R"({"format": 1, "duration": 1, "objects": [
        {"name": "set", "type": "balls", "children": [{"name": "=one", "type": "ball", "position": [0, 9, 0]}]}]})";

    void playToEnd() {
        simulation().setLooping(false);
        simulation().setSpeed(20);
        simulation().play();
        waitUntil([&] { return !simulation().isPlaying(); }, "the end");
    }

    void raise(const QString& dock) {
        window().findChild<QDockWidget*>(dock + "_dock")->raise();
        QCoreApplication::processEvents();
    }

    /// The ball falls freely for half a second, and then gravity is switched off in a second take.
    void recordTwoTakes() {
        openScene(ballScene);
        playToEnd();
        simulation().seek(30);
        must(simulation().setNow("Gravity", {{sceneId, "gravity", Vec3{}}}));
        playToEnd();
        ASSERT_EQ(simulation().takes().size(), 2U);
    }
};

TEST_F(Takes, AreComparedNamedSwitchedToAndDeletedWithTheMouse) {
    recordTwoTakes();
    const std::vector<TakeSummary> takes = simulation().takes();
    raise("takes");
    auto& list = child<QListView>("takes");
    ASSERT_EQ(list.model()->rowCount(), 2);
    EXPECT_TRUE(list.model()->index(0, 0).data(Qt::ToolTipRole).toString().contains("Gravity"));
    const QRect row = list.visualRect(list.model()->index(0, 0));

    click(*list.viewport(), row.topRight() + QPoint(-15, 15));
    EXPECT_EQ(simulation().ghostTake(), takes[0].id);
    key(Qt::Key_F2);
    type("<b>free");
    key(Qt::Key_Return);
    waitUntil([&] { return simulation().takes()[0].name == "<b>free"; }, "the new name");
    EXPECT_EQ(simulation().currentTake(), takes[1].id);

    doubleClick(*list.viewport(), row.center());
    EXPECT_EQ(simulation().currentTake(), takes[0].id);
    EXPECT_EQ(simulation().ghostTake(), takes[1].id);
    EXPECT_FALSE(scene().root.isSet("gravity"));
    key({"Ctrl+Z"});
    EXPECT_EQ(simulation().currentTake(), takes[1].id);

    document().select({object("set").id});
    click(*list.viewport(), row.center());
    expectMessage(QMessageBox::Discard, {"<b>free"});
    key(Qt::Key_Delete);
    waitForExpected();
    EXPECT_EQ(list.model()->rowCount(), 1);
    EXPECT_FALSE(QFile::exists(QString::fromStdString(takes[0].path)));
    EXPECT_NE(scene().findByName("set"), nullptr);
}

TEST_F(Takes, ANameIsTypedUndisturbedWhileTheListChanges) {
    recordTwoTakes();
    raise("takes");
    auto& list = child<QListView>("takes");
    click(*list.viewport(), list.visualRect(list.model()->index(1, 0)).center());
    key(Qt::Key_F2);
    simulation().setGhostTake(simulation().takes()[0].id);
    type("no ");

    // The row above goes, and another take becomes the current one.
    must(simulation().deleteTake(simulation().takes()[0].id));
    simulation().seek(0);
    must(simulation().setNow("Gravity", {{sceneId, "gravity", Vec3{0, 5, 0}}}));
    playToEnd();
    ASSERT_EQ(list.model()->rowCount(), 2);
    type("gravity");
    key(Qt::Key_Return);
    waitUntil([&] { return simulation().takes()[0].name == "no gravity"; }, "the new name");
    EXPECT_EQ(simulation().takes()[1].name, "Take 3");
    EXPECT_EQ(simulation().currentTake(), simulation().takes()[1].id) << "Return only ends the renaming";
}

TEST_F(Takes, BothArePlottedReadScrubbedAndSaved) {
    recordTwoTakes();
    key({"Ctrl+G"});
    raise("plots");
    document().select({object("=one").id});
    choose(child("plot_y"), "Velocity Y");
    const Plot& plot = child<PlotPanel>().plot();
    ASSERT_EQ(plot.series.size(), 2U);
    waitUntil([&] { return plot.series[0].points.size() == 61 && plot.series[1].points.size() == 61; },
              "the curves");
    EXPECT_NEAR(plot.series[0].points[60].y(), -9.81 * 29.5 / 60, 1e-3);
    EXPECT_NEAR(plot.series[1].points[60].y(), -9.81, 1e-3);

    auto& view = child<PlotView>();
    view.redraw();
    const Chart chart(plot, view.size(), view.font());
    click(view, QPoint(qRound(chart.pixelOf(0.25)), view.height() / 2));
    EXPECT_EQ(simulation().playhead(), 15);
    EXPECT_TRUE(view.readout().value(1).contains("-2.452")) << view.readout().join('|').toStdString();

    choose(child("plot_x"), "Position Y");
    for (const auto& [action, name] :
         {std::pair("file.plot_table", "p.csv"), std::pair("file.plot_picture", "p.png")}) {
        expectFileDialog(pathOf(name));
        trigger(action);
        waitForExpected();
    }
    EXPECT_EQ(QImage(pathOf("p.png")).size(), QSize(1920, 1080));
    QFile table(pathOf("p.csv"));
    ASSERT_TRUE(table.open(QIODevice::ReadOnly));
    EXPECT_EQ(table.readLine(), "take,subject,quantity,frame,time,position_y,value\n");
    EXPECT_EQ(table.readLine(), "Take 2,'=one,velocity_y,0,0,9,0\n");
    EXPECT_EQ(table.readAll().count('\n'), 121);
}

TEST_F(Takes, TheChoiceOfCurvesIsSavedWithTheProject) {
    openScene(ballScene);
    playToEnd();
    key({"Ctrl+S"});
    EXPECT_FALSE(document().sceneWithView().root.isSet("plot_y")) << "nobody has chosen anything";
    raise("plots");
    choose(child("plot_y"), "Speed");
    choose(child("plot_x"), "Position Y");
    click(child("plot_keep"));
    choose(child("plot_y"), "Velocity X");
    click(child("plot_log"));
    EXPECT_FALSE(document().isModified());
    must(document().tryEdit("Rename",
                            [&](Scene& edited) { return renameObject(edited, object("set").id, "a.b[1]"); }));
    const auto curves = [&] {
        std::vector<Curve> all;
        for (const Series& series : child<PlotPanel>().plot().series) all.push_back(series.curve);
        return all;
    };
    const std::vector<Curve> chosen = curves();
    ASSERT_EQ(chosen.size(), 2);
    key({"Ctrl+S"});

    ASSERT_TRUE(window().open("example:pendulum"));
    waitForFrame(0);
    EXPECT_EQ(curves().size(), 1);
    EXPECT_FALSE(child<PlotPanel>().plot().logarithmic);
    ASSERT_TRUE(window().open(pathOf("scene.kinetake")));
    waitForFrame(0);
    EXPECT_EQ(scene().root.value<Names>("plot_y"),
              (Names{"a.b[1].velocity[0].magnitude", "a.b[1].velocity[0].x"}));
    EXPECT_TRUE(curves() == chosen);
    EXPECT_TRUE(child<PlotPanel>().plot().logarithmic);
    EXPECT_EQ(child<QComboBox>("plot_x").currentText(), "Position Y");
}

TEST_F(Takes, WorkLostInACrashIsOfferedAtTheNextStart) {
    openScene(ballScene);
    must(document().edit("Duration", [](Scene& edited) { edited.root.setValue("duration", 7.0); }));
    const QDir recovery(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    must(document().findChild<Autosave*>()->saveNow());
    const QString running = recovery.entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0);
    // A crash leaves the folder, with no live lock.
    ASSERT_TRUE(recovery.mkdir("crashed"));
    for (const char* file : {"/scene.kinetake", "/about"})
        ASSERT_TRUE(QFile::copy(recovery.filePath(running) + file, recovery.filePath("crashed") + file));
    document().reset();

    expectMessage(QMessageBox::Open, {"scene"});
    restart();
    waitForExpected();
    EXPECT_EQ(scene().settings().duration, 7);
    EXPECT_EQ(document().path(), pathOf("scene.kinetake").toStdString());
    EXPECT_TRUE(document().isModified());
}

TEST_F(Takes, AMonkeyAtTheWindowLeavesFramesTrueToTheScene) {
    writeFile("sheet.obj",
              "v -1 0 0\nv 1 0 0\nv 1 2 0\nv -1 2 0\nv 0 1 0\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n");
    const QString other = writeFile("other.kinetake", ballScene);
    openScene(R"({"format": 1, "duration": 2, "view_eye": [0, 1, 3], "view_target": [0, 1, 0], "objects": [
        {"name": "sheet", "type": "cloth", "mesh": "sheet.obj", "pins": [2, 3]}, {"name": "wind", "type": "wind"}]})");
    const Random random(qEnvironmentVariableIntValue("KINETAKE_SEED"));
    std::uint64_t draws = 0;
    const auto below = [&](std::size_t count) { return static_cast<int>(random.bits(++draws) % count); };
    const auto pointIn = [&](const QWidget& widget) {
        return QPoint(widget.width() / 4 + below(widget.width() / 2),
                      widget.height() / 4 + below(widget.height() / 2));
    };
    const auto press = [&](const char* keys) {
        viewport().setFocus();
        key(QKeySequence(keys));
    };
    const std::vector<std::function<void()>> antics{
        [&] { press("Space"); },
        [&] { simulation().play(); },
        [&] { press(below(2) == 0 ? "Left" : "Right"); },
        [&] { press(below(3) == 0 ? "Ctrl+Y" : "Ctrl+Z"); },
        [&] { press(below(3) == 0 ? "Delete" : "Ctrl+D"); },
        [&] { press("Ctrl+G"); },
        [&] { click(viewport(), pointIn(viewport())); },
        [&] { drag(viewport(), pointIn(viewport()), pointIn(viewport())); },
        [&] { simulation().seek(below(120)); },
        [&] {
            must(simulation().setNow("Gravity", {{sceneId, "gravity", Vec3{0, -1.0 * below(12), 0}}}));
        },
        [&] {
            raise("plots");
            drag(child<PlotView>(), pointIn(child<PlotView>()), pointIn(child<PlotView>()));
        },
        [&] {
            press("Ctrl+S");
            if (below(2) == 0) window().open(below(3) == 0 ? other : pathOf("scene.kinetake"));
        },
    };
    for (int turn = 0; turn < 60; ++turn) antics[below(antics.size())]();

    simulation().pause();
    simulation().seek(30);
    waitUntil([&] { return simulation().recordedFrames() > 30 && !simulation().isSimulating(); }, "frame 30");
    Engine engine = must(Engine::create(document().scene(), document().assets()));
    while (engine.frame() < 30) must(engine.step());
    waitUntil([&] { return simulation().frameAt(30) != nullptr; });
    EXPECT_TRUE(sameBits(*simulation().frameAt(30), engine.publish()));
}

}  // namespace
}  // namespace kinetake::test
