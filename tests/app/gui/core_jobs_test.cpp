// The three jobs that must always work, done as a person does them.

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QDropEvent>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QSemaphore>
#include <QWindow>

#include "model/document/opening.h"
#include "model/io/scene/scene_file.h"
#include "model/playback/take_copies.h"
#include "tests/window_support/window_test.h"
#include "views/dialogs/import_dialog.h"
#include "views/dialogs/part_list.h"
#include "views/timeline/track_view.h"
#include "views/widgets/number_field.h"
#include "views/widgets/progress.h"

namespace kinetake::test {
namespace {

/// An upright square of 7 by 7 vertices, 60 cm across and in centimetres, with a small solid beside it.
QByteArray garmentFile() {
    QString obj = "o apron\n";
    for (int row = 0; row < 7; ++row) {
        for (int column = 0; column < 7; ++column)
            obj += QString("v %1 %2 0\n").arg(10 * column - 30).arg(150 - 10 * row);
    }
    for (int corner = 1; corner < 42; ++corner) {
        if (corner % 7 != 0)
            obj += QString("f %1 %2 %3 %4\n").arg(corner).arg(corner + 7).arg(corner + 8).arg(corner + 1);
    }
    return obj.toUtf8() +
           "o stone\nv 50 90 0\nv 60 90 0\nv 50 100 0\nv 50 90 10\nf 50 52 51\nf 50 51 53\nf 50 53 52\nf 51 52 53\n";
}

constexpr const char* hangingSheet = R"({"duration": 1, "fps": 30, "objects": [
    {"name": "apron", "type": "cloth", "mesh": "apron.obj", "part": "apron", "units": "cm", "pins": [0, 6]},
    {"name": "wind", "type": "wind", "velocity": [0, 0, 3]}]})";

class CoreJobs : public WindowTest {
protected:
    const MeshGeometry& cloth() const {
        return std::get<MeshGeometry>(simulation().frame()->find(object("apron").id)->geometry);
    }

    QPoint rulerAt(double time) const { return {qRound(child<TrackView>().trackLayout().xOf(time)), 12}; }
    QWidget& ruler() const { return *child<TrackView>().viewport(); }

    void playToTheEnd() {
        key({"Space"});
        waitUntil([&] { return simulation().recordedFrames() > simulation().lastFrame(); }, "the whole take");
        simulation().pause();
    }
};

TEST_F(CoreJobs, ImportAGarmentAndDragAVertex) {
    expectFileDialog(writeFile("apron.obj", garmentFile()));
    expectPopup([&](QWidget& dialog) {
        const auto& parts = child<PartList>({}, &dialog);
        EXPECT_EQ(parts.topLevelItem(0)->text(PartList::VerticesColumn), "49");
        EXPECT_EQ(parts.topLevelItem(0)->text(PartList::TrianglesColumn), "72");
        EXPECT_EQ(parts.roles(), (std::vector{PartRole::Cloth, PartRole::Collider}));
        EXPECT_EQ(child<QComboBox>("units", &dialog).currentText(), "Centimetres");
        choose(child("units", &dialog), "Millimetres");
        EXPECT_EQ(child<NumberField>("height", &dialog).value(), 0.06);
        choose(child("units", &dialog), "Centimetres");
        choose(child("support", &dialog), "Pin its top");
        waitUntil([&] { return child<QListWidget>("findings", &dialog).item(0)->text().contains("clean"); });
        key({"Return"});
    });
    key({"Ctrl+I"});
    waitForExpected();
    EXPECT_EQ(object("stone").type->name, "collider");
    EXPECT_EQ(object("apron").value<Indices>("pins"), (Indices{0, 1, 2, 3, 4, 5, 6}));
    waitUntil([&] { return simulation().frame() && simulation().frame()->find(object("apron").id); });

    constexpr std::size_t held = 38;
    const Vec3 start = cloth().worldVertex(held);
    EXPECT_LT(length(start - Vec3{0, 1, 0}), 1e-6);
    const Vec3 goal = start + Vec3{0, 0.15, 0.1};
    const QPoint from = viewport().projection().toScreen(start)->toPoint(),
                 to = viewport().projection().toScreen(goal)->toPoint();
    press(viewport(), from);
    move(viewport(), (from + to) / 2);
    move(viewport(), to);
    const FrameIndex settled = simulation().playhead() + 40;
    waitUntil([&] { return simulation().frame()->index >= settled; }, "the cloth to follow");
    const FramePtr live = simulation().frame();
    EXPECT_GT(cloth().worldVertex(held).y, start.y + 0.07);
    release(viewport(), to);
    simulation().pause();

    const Object& grab = object("apron").children.at(0);
    EXPECT_EQ(grab.type->name, "grab");
    EXPECT_EQ(child<TrackView>().tracks().front().clips.at(0).object, grab.id);
    simulation().seek(0);
    waitForFrame(0);
    simulation().seek(live->index);
    waitForFrame(live->index);
    EXPECT_EQ(cloth().positions, std::get<MeshGeometry>(live->find(object("apron").id)->geometry).positions);

    key({"Ctrl+Z"});
    EXPECT_EQ(scene().objects().size(), 2);
    key({"Ctrl+Z"});
    EXPECT_TRUE(scene().objects().empty());
}

TEST_F(CoreJobs, ScrubTheTimeline) {
    writeFile("apron.obj", garmentFile());
    openScene(hangingSheet);
    playToTheEnd();
    const std::vector<Vec3f> atEnd =
        std::get<MeshGeometry>(simulation().frameAt(30)->objects.front().geometry).positions;

    press(ruler(), rulerAt(0.8));
    waitForFrame(24);
    const Vec3 late = cloth().worldVertex(45);
    const QImage latePicture = viewport().grabFramebuffer();
    move(ruler(), rulerAt(0.1));
    waitForFrame(3);
    release(ruler(), rulerAt(0.1));
    EXPECT_GT(late.z, cloth().worldVertex(45).z + 0.02) << "the wind has had less time";
    EXPECT_NE(viewport().grabFramebuffer(), latePicture);
    waitUntil([&] { return child<QLabel>("status_frame").text() == "Frame 3 of 30"; });
    EXPECT_EQ(child<QLabel>("status_time").text(), "0.10 s");

    key({"Right"});
    EXPECT_EQ(simulation().playhead(), 4);
    key({"Home"});
    EXPECT_EQ(simulation().playhead(), 0);
    enter(child("timeline_frame"), "24");
    waitForFrame(24);
    EXPECT_EQ(cloth().worldVertex(45), late);

    key({"Shift+Space"});
    waitUntil([&] { return simulation().playhead() < 20; }, "reverse play");
    key({"Space"});
    EXPECT_FALSE(simulation().isPlaying());
    key({"End"});
    waitForFrame(30);
    EXPECT_EQ(cloth().positions, atEnd);
    EXPECT_FALSE(document().isModified());
}

TEST_F(CoreJobs, SaveAProjectAndOpenItAfterAMove) {
    ASSERT_TRUE(QDir().mkdir(pathOf("first")));
    writeFile("first/apron.obj", garmentFile());
    openScene(hangingSheet, "first/draft.kinetake");
    enter(child("timeline_duration"), "500 ms");
    EXPECT_TRUE(window().isWindowModified());
    viewport().setFocus();
    playToTheEnd();
    const std::vector<Vec3f> recorded =
        std::get<MeshGeometry>(simulation().frameAt(12)->objects.front().geometry).positions;
    drag(ruler(), rulerAt(0.1), rulerAt(0.4), Qt::ShiftModifier);
    wheel(viewport(), viewport().rect().center(), 3);
    const Vec3 eye = viewport().camera().eye();

    expectFileDialog(pathOf("first/我的 apron v1.2"));
    key({"Ctrl+Shift+S"});
    EXPECT_FALSE(window().isWindowModified());
    EXPECT_TRUE(window().windowTitle().contains("我的 apron v1.2"));
    auto* recent = window().actions().find("file.recent")->menu();
    Q_EMIT recent->aboutToShow();
    EXPECT_TRUE(recent->actions().front()->text().startsWith("我的 apron v1.2.kinetake"));
    window().addDockWidget(Qt::RightDockWidgetArea, &child<QDockWidget>("outliner_dock"));

    restart();
    EXPECT_EQ(window().dockWidgetArea(&child<QDockWidget>("outliner_dock")), Qt::RightDockWidgetArea);
    ASSERT_TRUE(QDir().rename(pathOf("first"), pathOf("second")));
    expectFileDialog(pathOf("second/我的 apron v1.2.kinetake"));
    key({"Ctrl+O"});
    EXPECT_EQ(scene().settings().duration, 0.5);
    EXPECT_LT(length(viewport().camera().eye() - eye), 1e-4);
    waitUntil([&] { return simulation().recordedFrames() == 16; }, "the recording");
    EXPECT_EQ(simulation().realTimeFactor(), 0) << "nothing was simulated again";
    ASSERT_TRUE(simulation().loopRange());
    EXPECT_EQ(simulation().loopRange()->last, 12);
    click(ruler(), rulerAt(0.2));
    waitForFrame(6);
    EXPECT_EQ(std::get<MeshGeometry>(simulation().frameAt(12)->objects.front().geometry).positions, recorded);
}

TEST_F(CoreJobs, NoMistakeLosesTheOpenScene) {
    const QString project = pathOf("scene.kinetake");
    openScene(R"({"objects": [{"name": "gust", "type": "wind"}]})");
    enter(child("timeline_duration"), "3");
    const Scene before = scene();

    expectMessage(QMessageBox::Ok, {"<b>bad.obj", "3"});
    QMimeData dropped;
    dropped.setUrls(
        {QUrl::fromLocalFile(writeFile("<b>bad.obj", "v 0 0 0\nv 1 0 0\nv 0 oops 0\nf 1 2 3\n"))});
    QDragEnterEvent entering({400, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QDropEvent dropping({400, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QApplication::sendEvent(window().windowHandle(), &entering);
    QApplication::sendEvent(window().windowHandle(), &dropping);
    waitForExpected();

    expectMessage(QMessageBox::Discard);
    expectMessage(QMessageBox::Ok, {"typo.kinetake", "2", "wnd"});
    EXPECT_FALSE(
        window().open(writeFile("typo.kinetake", "{\"objects\": [\n{\"name\": \"a\", \"type\": \"wnd\"}]}")));
    expectMessage(QMessageBox::Cancel);
    key({"Ctrl+N"});
    expectMessage(QMessageBox::Cancel);
    EXPECT_FALSE(window().close());
    EXPECT_EQ(scene(), before);
    EXPECT_TRUE(window().isWindowModified());

    writeFile("scene.kinetake", R"({"duration": 77})");
    expectMessage(QMessageBox::Cancel, {"Another program"});
    key({"Ctrl+S"});
    EXPECT_EQ(readSceneFile(project.toStdString())->settings().duration, 77);

    expectMessage(QMessageBox::Save);
    expectPopup([](QWidget& box) {
        for (QPushButton* button : box.findChildren<QPushButton*>()) {
            if (button->text() == "Overwrite") click(*button);
        }
    });
    EXPECT_TRUE(window().close());
    EXPECT_EQ(readSceneFile(project.toStdString())->settings().duration, 3);
}

TEST_F(CoreJobs, CancelDoesNotWaitForAReading) {
    const auto gate = std::make_shared<QSemaphore>(), ended = std::make_shared<QSemaphore>();
    QTimer person;
    QObject::connect(&person, &QTimer::timeout, [] {
        if (QWidget* dialog = QApplication::activeModalWidget()) dialog->findChild<QPushButton*>()->click();
    });
    person.start(10);
    const Result<int> read = readWithProgress<int>(&window(), "Reading", [gate, ended](JobControl& job) {
        if (gate->tryAcquire(1, 60'000) && job.stop) ended->release();
        return 7;
    });
    ASSERT_FALSE(read);
    EXPECT_EQ(read.error().fault, Fault::Cancelled);
    gate->release();
    waitUntil([&] { return ended->available() == 1; }, "the abandoned job");
}

TEST_F(CoreJobs, AProjectIsOpenedWithItsMeshesRead) {
    writeFile("apron.obj", garmentFile());
    const std::string path = writeFile("scene.kinetake", hangingSheet).toStdString();
    EXPECT_FALSE(readProjectAndFiles(path, true));
    Result<ReadProject> project = readProjectAndFiles(path, false);
    ASSERT_TRUE(project);
    const std::shared_ptr<Assets> assets = project->assets;
    showProject(document(), *std::move(project));
    EXPECT_EQ(document().assets(), assets);
    EXPECT_EQ(document().path(), path);
    EXPECT_FALSE(window().isWindowModified());
}

TEST_F(CoreJobs, SaveAsUsesOnlyWholeAndFreshCopiesOfTheTakes) {
    writeFile("apron.obj", garmentFile());
    openScene(hangingSheet);
    playToTheEnd();
    ASSERT_TRUE(simulation().exportSource());
    const std::string take = simulation().takes().at(0).path, target = pathOf("copy.kinetake").toStdString();
    const auto listing = [&] { return QDir(pathOf("")).entryList(QDir::AllEntries | QDir::Hidden); };
    const QStringList before = listing();
    std::atomic<double> share = 0;
    {
        const TakeCopies copies(target);
        EXPECT_FALSE(copies.make({take}, share, true));
        EXPECT_EQ(TakeCopies::find(target, take), "");
        ASSERT_TRUE(copies.make({take}, share, false));
        EXPECT_NE(TakeCopies::find(target, take), "");
        ASSERT_TRUE(simulation().renameTake(simulation().currentTake(), "best"));
        EXPECT_EQ(TakeCopies::find(target, take), "");
    }
    EXPECT_EQ(listing(), before);

    const TakeCopies copies(target);
    ASSERT_TRUE(copies.make({take}, share, false));
    const QString copy = QString::fromStdString(TakeCopies::find(target, take));
    ASSERT_TRUE(QFile::exists(copy));
    ASSERT_TRUE(document().saveAs(target));
    EXPECT_FALSE(QFile::exists(copy)) << "it has become the new project's take";
    EXPECT_TRUE(QFile::exists(QString::fromStdString(take)));
    ASSERT_TRUE(window().open(pathOf("copy.kinetake")));
    EXPECT_EQ(simulation().recordedFrames(), 31);
    EXPECT_EQ(simulation().takes().at(0).name, "best");
}

TEST_F(CoreJobs, AMissingMeshIsLocated) {
    ASSERT_TRUE(window().open(writeFile("scene.kinetake", hangingSheet)));
    waitUntil([&] { return simulation().error().has_value(); }, "the complaint");
    waitUntil([&] { return window().findChild<QWidget*>("status_problems")->isVisible(); }, "the count");
    click(child("status_problems"));
    auto& problems = child<QListView>("problems");
    EXPECT_TRUE(problems.model()->index(0, 0).data().toString().contains("apron.obj"));
    click(*problems.viewport(), QPoint(40, 10));
    EXPECT_EQ(document().selection(), std::vector{object("apron").id});

    expectFileDialog(writeFile("moved.obj", garmentFile()));
    click(child<QPushButton>({}, &child("problem_banner")));
    waitForFrame(0);
    EXPECT_EQ(cloth().rest->vertices.size(), 49);
    EXPECT_TRUE(window().findChild<QWidget*>("problem_banner")->isHidden());
    EXPECT_TRUE(problems.accessibleDescription().contains("Nothing is wrong"));
}

}  // namespace
}  // namespace kinetake::test
