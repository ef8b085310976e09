// What the window does when disks, files and other programs let it down.

#include <linux/capability.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QStandardPaths>
#include <csignal>
#include <filesystem>

#include <QDirIterator>
#include "model/document/autosave.h"
#include "model/io/scene/take_file.h"
#include "model/playback/take_copies.h"
#include "model/recording/database.h"
#include "model/recording/recorder.h"
#include "tests/support/outcome.h"
#include "tests/window_support/window_test.h"

namespace kinetake::test {
namespace {

namespace fs = std::filesystem;

/// While it lasts, no file can grow beyond this size.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) {
        std::signal(SIGXFSZ, SIG_IGN);
        ::getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit tight{bytes, usual_.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &tight);
    }
    ~FullDisk() { ::setrlimit(RLIMIT_FSIZE, &usual_); }

private:
    rlimit usual_{};
};

/// Also for root, on this thread and those that it starts meanwhile.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(const QString& path) : path_(path.toStdString()) {
        fs::create_directories(path_);
        fs::permissions(path_, fs::perms::owner_read | fs::perms::owner_exec);
        ::syscall(SYS_capget, &header_, usual_.data());
        auto humble = usual_;
        humble[0].effective &= ~CAP_TO_MASK(CAP_DAC_OVERRIDE);
        ::syscall(SYS_capset, &header_, humble.data());
    }
    ~ReadOnlyFolder() {
        ::syscall(SYS_capset, &header_, usual_.data());
        fs::permissions(path_, fs::perms::owner_all);
    }

private:
    std::string path_;
    __user_cap_header_struct header_{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> usual_{};
};

class Faults : public WindowTest {
protected:
    static constexpr const char* swinging =
        R"({"format": 1, "duration": 1, "objects": [{"name": "swing", "type": "pendulum", "angle": 40}]})";

    void recordUpTo(FrameIndex frame) {
        simulation().seek(frame);
        waitUntil([&] { return simulation().recordedFrames() > frame; }, "the recording");
        must(simulation().exportSource());
    }

    QString firstProblem() const {
        return window().findChild<QListView*>("problems")->model()->index(0, 0).data().toString();
    }

    void lengthen() {
        must(document().edit("Duration", [](Scene& edited) { edited.root.setValue("duration", 7.0); }));
    }

    static QString folderOf(QStandardPaths::StandardLocation kind) {
        return QStandardPaths::writableLocation(kind);
    }

    /// Leaves the autosave and the scratch folder as a crash would, and ends the project.
    void crash() {
        must(document().findChild<Autosave*>()->saveNow());
        const std::array folders{folderOf(QStandardPaths::AppLocalDataLocation),
                                 folderOf(QStandardPaths::CacheLocation)};
        const auto copy = [](const QString& from, const QString& to) {
            fs::copy(from.toStdString(), to.toStdString(), fs::copy_options::recursive);
        };
        for (int k = 0; k < 2; ++k) {
            fs::remove_all(pathOf(QString::number(k)).toStdString());
            copy(folders.at(k), pathOf(QString::number(k)));
        }
        document().reset();
        for (int k = 0; k < 2; ++k) copy(pathOf(QString::number(k)), folders.at(k));
    }

    static qsizetype scratchFolders() {
        return QDir(folderOf(QStandardPaths::CacheLocation)).entryList({"kinetake-takes-*"}).size();
    }
};

TEST_F(Faults, AnUntitledProjectIsRecoveredWithItsTakesEvenLater) {
    trigger("add.pendulum");
    recordUpTo(40);
    must(simulation().renameTake(simulation().currentTake(), "first try"));
    crash();

    expectMessage(QMessageBox::Cancel, {"Untitled"});
    restart();
    waitForExpected();
    ASSERT_TRUE(window().open("example:pendulum"));
    recordUpTo(3);

    expectMessage(QMessageBox::Open);
    trigger("file.recover");
    waitForExpected();
    EXPECT_EQ(simulation().recordedFrames(), 41);
    EXPECT_EQ(simulation().takes().at(0).name, "first try");
    recordUpTo(50);
    expectFileDialog(pathOf("kept.kinetake"));
    trigger("file.save");
    ASSERT_TRUE(window().open(pathOf("kept.kinetake")));
    EXPECT_EQ(simulation().recordedFrames(), 51);
    EXPECT_EQ(simulation().takes().size(), 1);
    EXPECT_EQ(scratchFolders(), 0);
}

TEST_F(Faults, DiscardingLostWorkDeletesItsTakes) {
    trigger("add.pendulum");
    recordUpTo(5);
    crash();
    EXPECT_EQ(scratchFolders(), 1);
    expectMessage(QMessageBox::Discard);
    restart();
    waitForExpected();
    EXPECT_EQ(scratchFolders(), 0);
}

TEST_F(Faults, WhatACrashedSaveAsLeftGoesAtTheNextStartAndWhatIsInUseStays) {
    const QString links = folderOf(QStandardPaths::AppLocalDataLocation) + "/saving";
    const TakeCopies inUse(pathOf("a.kinetake").toStdString());
    for (const char* name : {".kinetake-saving-1", "precious"}) {
        ASSERT_TRUE(QDir().mkdir(pathOf(name)));
        writeFile(name + QString("/copy"), "frames");
        ASSERT_TRUE(QFile::link(pathOf(name), links + '/' + name));
    }
    restart();
    EXPECT_EQ(QDir(pathOf("")).entryList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot),
              (QStringList{QString(".kinetake-saving-%1").arg(::getpid()), "precious"}));
}

TEST_F(Faults, ATakeThatAnotherProgramWritesIsFollowedAndCanBeSavedAlong) {
    openScene(swinging);
    const std::string path = pathOf("growing.take").toStdString();
    Recorder other =
        must(Recorder::create(must(ScenePacker().pack(document().scene(), *document().assets()))));
    must(other.recordTo(must(TakeLock::acquire(path)), {.sceneToText = takeSceneText}));
    const auto writeUpTo = [&](FrameIndex last) {
        while (other.frame() < last) must(other.record(must(other.step(nullptr))));
        must(other.writer()->flush());
    };
    writeUpTo(10);
    ASSERT_TRUE(window().open(pathOf("growing.take")));
    EXPECT_EQ(simulation().recordedFrames(), 11);
    writeUpTo(30);
    waitUntil([&] { return simulation().recordedFrames() == 31; }, "the new frames");
    key({"End"});
    waitForFrame(30);
    EXPECT_EQ(simulation().realTimeFactor(), 0) << "nothing was simulated here";

    expectFileDialog(pathOf("mine.kinetake"));
    key({"Ctrl+S"});
    writeUpTo(60);
    must(other.close());
    EXPECT_EQ(must(TakeReader::open(path))->frameCount(), 61);
    EXPECT_EQ(must(TakeReader::open(pathOf("mine.takes/take-1.take").toStdString()))->frameCount(), 31);
    EXPECT_TRUE(simulation().warnings().empty());
}

TEST_F(Faults, ADamagedTakeOffersTheFramesThatSurvive) {
    openScene(swinging);
    recordUpTo(60);
    document().reset();
    const QString take = pathOf("scene.takes/take-1.take");
    must(must(Database::open(take.toStdString(), Database::Access::Write))
             .execute("UPDATE frames SET checksum = 1 WHERE frame IN (25, 50)"));
    ASSERT_TRUE(window().open(take));
    simulation().seek(50);
    waitUntil([&] { return firstProblem().contains("its first 25 frames survive"); }, "the warning");
    waitForFrame(50);
    EXPECT_EQ(simulation().takes().at(0).frames, 25);
    EXPECT_FALSE(simulation().error());
}

TEST_F(Faults, ATakeThatIsCutOffOpensWithWhatIsLeft) {
    openScene(R"({"duration": 1, "objects": [{"name": "crowd", "type": "walkers", "count": 2000}]})");
    recordUpTo(60);
    document().reset();
    const QString take = pathOf("scene.takes/take-1.take");
    ASSERT_TRUE(QFile::resize(take, QFileInfo(take).size() / 2));
    ASSERT_TRUE(window().open(pathOf("scene.kinetake")));
    waitUntil([&] { return firstProblem().contains("frames survive"); }, "the warning");
    const FrameIndex left = simulation().recordedFrames();
    EXPECT_TRUE(left > 0 && left < 61) << left;
    EXPECT_TRUE(firstProblem().contains(QString("first %1 frames").arg(left)));
    simulation().seek(left - 1);
    waitForFrame(left - 1);
}

TEST_F(Faults, AFullDiskIsReportedWhenSavingExportingAndRecording) {
    openScene(swinging);
    recordUpTo(60);
    lengthen();
    {
        const FullDisk full(16);
        expectMessage(QMessageBox::Ok, {"could not be saved", "scene.kinetake"});
        key({"Ctrl+S"});
        expectPopup([&](QWidget& dialog) {
            expectMessage(QMessageBox::Ok, {"could not be exported", "swing.csv"});
            click(child("export", &dialog));
            dialog.close();
        });
        trigger("file.export");
        waitForExpected();
        key({"Space"});
        waitUntil([&] { return simulation().error() && !simulation().isPlaying(); }, "the recording to stop");
    }
    EXPECT_TRUE(child<QLabel>({}, &child("problem_banner")).text().contains("take-1.take"));
    EXPECT_TRUE(window().isWindowModified());
    EXPECT_EQ(QDir(pathOf("")).entryList(QDir::Files | QDir::Hidden), QStringList{"scene.kinetake"});
    EXPECT_EQ(QFileInfo(pathOf("scene.kinetake")).size(), std::strlen(swinging));
    key({"Ctrl+S"});
    EXPECT_FALSE(window().isWindowModified());
    EXPECT_EQ(simulation().recordedFrames(), 61);
}

TEST_F(Faults, ATakeThatFoundNoRoomIsReportedAskedAboutAndSavedAtTheNextTry) {
    openScene(swinging);
    recordUpTo(60);
    {
        const FullDisk full(4096);
        expectFileDialog(pathOf("copy.kinetake"));
        expectMessage(QMessageBox::Ok, {"a take was not", "take-1.take"});
        trigger("file.save_as");
    }
    EXPECT_EQ(document().path(), pathOf("copy.kinetake").toStdString());
    EXPECT_EQ(simulation().recordedFrames(), 61);
    key({"Ctrl+S"});
    EXPECT_TRUE(QFile::exists(pathOf("copy.takes/take-1.take")));

    ASSERT_TRUE(window().open("example:pendulum"));
    recordUpTo(20);
    writeFile("blocked.takes", "a file where the folder should be");
    expectFileDialog(pathOf("blocked.kinetake"));
    expectMessage(QMessageBox::Ok, {"a take was not", "blocked.takes"});
    key({"Ctrl+S"});
    expectMessage(QMessageBox::Cancel, {"Save the takes", "blocked"});
    EXPECT_FALSE(window().close());
    ASSERT_TRUE(QFile::remove(pathOf("blocked.takes")));
    key({"Ctrl+S"});
    restart();
    ASSERT_TRUE(window().open(pathOf("blocked.kinetake")));
    EXPECT_EQ(simulation().recordedFrames(), 21);
}

TEST_F(Faults, RecoveredWorkAsksBeforeOverwritingAFileThatHasChangedSince) {
    for (const bool changed : {false, true}) {
        openScene(swinging);
        lengthen();
        crash();
        if (changed) writeFile("scene.kinetake", R"({"format": 1, "duration": 3, "objects": []})");
        expectMessage(QMessageBox::Open);
        restart();
        waitForExpected();
        if (changed) expectMessage(QMessageBox::Cancel, {"Another program has changed"});
        key({"Ctrl+S"});
        waitForExpected();
        EXPECT_EQ(document().isModified(), changed);
    }
}

TEST_F(Faults, TheFileNamedAtTheStartNeverDisplacesRecoveredWork) {
    openScene(swinging);
    lengthen();
    for (const QString& named : {pathOf("scene.kinetake"), writeFile("other.kinetake", swinging)}) {
        crash();
        expectMessage(QMessageBox::Open);
        restart();
        studio().start(named);
        waitForExpected();
        EXPECT_EQ(scene().settings().duration, 7);
        EXPECT_TRUE(document().isModified());
    }
}

TEST_F(Faults, TheTakeOfAnUneditedExampleIsOfferedAfterACrash) {
    ASSERT_TRUE(window().open("example:pendulum"));
    recordUpTo(30);
    ASSERT_FALSE(document().isModified());
    waitUntil(
        [&] {
            return QDirIterator(folderOf(QStandardPaths::AppLocalDataLocation), {"scene.kinetake"},
                                QDir::Files, QDirIterator::Subdirectories)
                .hasNext();
        },
        "an autosave that nothing asked for");
    crash();
    expectMessage(QMessageBox::Open, {"takes", "pendulum"});
    restart();
    waitForExpected();
    EXPECT_EQ(simulation().recordedFrames(), 31);
}

TEST_F(Faults, AReadOnlyFolderIsReportedWhenSavingExportingAndAutosaving) {
    openScene(swinging);
    recordUpTo(10);
    const ReadOnlyFolder recovery(folderOf(QStandardPaths::AppLocalDataLocation) + "/recovery");
    const ReadOnlyFolder locked(pathOf("locked"));
    lengthen();
    const auto notice = [&] { return window().findChild<QMessageBox*>(); };
    waitUntil([&] { return notice() != nullptr; }, "the notice");
    EXPECT_TRUE(notice()->text().contains("Autosave") && notice()->text().contains("recovery"));
    EXPECT_FALSE(notice()->isModal());
    notice()->close();

    expectFileDialog(pathOf("locked/a.kinetake"));
    expectMessage(QMessageBox::Ok, {"could not be saved", "a.kinetake", "denied"});
    trigger("file.save_as");
    expectPopup([&](QWidget& dialog) {
        child<QLineEdit>("path", &dialog).setText(pathOf("locked/swing.csv"));
        expectMessage(QMessageBox::Ok, {"could not be exported", "locked/swing.csv", "denied"});
        click(child("export", &dialog));
        dialog.close();
    });
    trigger("file.export");
    waitForExpected();
    EXPECT_EQ(document().path(), pathOf("scene.kinetake").toStdString());
    EXPECT_TRUE(window().isWindowModified());
}

TEST_F(Faults, ALongWaitForTheSolverShowsProgressAndCanBeStopped) {
    openScene(R"({"duration": 1e6, "objects": [{"name": "swing", "type": "pendulum", "angle": 40}]})");
    simulation().seek(simulation().lastFrame());
    waitUntil([&] { return window().findChild<QWidget*>("status_cancel")->isVisible(); }, "the progress");
    click(child("status_cancel"));
    EXPECT_FALSE(simulation().isSimulating());
    EXPECT_EQ(simulation().playhead(), std::max<FrameIndex>(simulation().recordedFrames() - 1, 0));
    waitUntil([&] { return window().findChild<QWidget*>("status_wait")->isHidden(); }, "it to go");
}

TEST_F(Faults, AChosenMeshIsReadFirstAndABadOneChangesNothing) {
    trigger("add.collider.pole");
    const Scene before = scene();
    expectFileDialog(writeFile("bad.obj", "v 0 0 0\nv 1 oops 0\n"));
    expectMessage(QMessageBox::Ok, {"bad.obj", "2"});
    click(child("mesh"));
    waitForExpected();
    EXPECT_EQ(scene(), before);

    expectFileDialog(writeFile("good.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));
    click(child("mesh"));
    waitForExpected();
    EXPECT_EQ(object("pole").value<std::string>("mesh"), pathOf("good.obj").toStdString());
}

TEST_F(Faults, ASolversErrorSelectsItsObjectFromTheList) {
    openScene(R"({"objects": [{"name": "a", "type": "wind"},
        {"name": "sheet", "type": "cloth", "mesh": "example:meshes/flag.obj", "part": "flag"}]})");
    must(document().edit(
        "Pin", [&](Scene& edited) { edited.find(object("sheet").id)->setValue("pins", Indices{999'999}); }));
    waitUntil(
        [&] { return simulation().error() && window().findChild<QWidget*>("status_problems")->isVisible(); },
        "the error");
    click(child("status_problems"));
    click(*child<QListView>("problems").viewport(), QPoint(40, 10));
    EXPECT_EQ(document().selection(), std::vector{object("sheet").id});
}

}  // namespace
}  // namespace kinetake::test
