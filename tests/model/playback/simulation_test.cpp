#include <sys/resource.h>

#include <QDeadlineTimer>
#include <csignal>

#include "model/core/random.h"
#include "model/io/scene/take_file.h"
#include "model/playback/session.h"
#include "model/playback/simulation_model.h"
#include "model/recording/database.h"
#include "model/recording/recorder.h"
#include "tests/model/playback/simulated_project.h"
#include "tests/support/same_bits.h"

namespace kinetake::test {
namespace {

namespace fs = std::filesystem;
using FileNames = std::set<std::string>;

class Simulation : public SimulatedProject {
protected:
    /// The promise behind everything else: what is recorded is what the scene gives when it is run afresh.
    void expectTrueToScene() {
        Engine engine = must(Engine::create(document.scene(), document.assets()));
        for (FrameIndex k = 0; k < simulation.recordedFrames(); ++k) {
            if (k > 0) must(engine.step());
            waitUntil([&] { return simulation.frameAt(k) != nullptr; });
            ASSERT_TRUE(sameBits(*simulation.frameAt(k), engine.publish()));
        }
    }

    void expectEveryTakeVerifies() {
        for (const TakeSummary& summary : simulation.takes()) {
            must(simulation.renameTake(summary.id, "closed"));
            const TakeFile take = must(readTakeFile(summary.path));
            must(verifyTake(*take.reader, take.scene, nullptr, [](FrameIndex) {}));
        }
    }

    Status drag(double height) {
        return simulation.editLive("Drag", [&](Scene& scene, const LiveTick& tick) {
            if (!scene.findByName("hand")) {
                Object& hand = addObject(scene, {.name = "hand", .type = must(findType("grab"))});
                hand.setValue("target", std::string("sheet"));
                hand.setValue("vertices", Indices{8});
                hand.setValue("start", tick.from);
            }
            Object& hand = *scene.find(scene.findByName("hand")->id);
            Property offset = hand.get("offset");
            recordChange(offset, tick.from, tick.to, Vec3{0, height, 0});
            hand.set("offset", offset);
        });
    }
};

TEST_F(Simulation, ShowsFrameZeroWithoutRecordingAnything) {
    waitForPicture();
    const FramePtr before = simulation.frame();
    must(set(sheetId, "position", Vec3{0, 5, 0}));
    waitUntil([&] { return simulation.frame() != before; });
    EXPECT_EQ(simulation.frame()->objects[0].bounds().low().y, 5);
    EXPECT_EQ(folder.list("project"), (FileNames{"a.kinetake", "sheet.obj"}));
}

TEST(Sessions, NeedNoWaitingForUntilTheyAreSetUp) {
    Session early({}, {}), late({}, {});
    ASSERT_TRUE(late.markSetUp());
    early.stop();
    late.stop();
    EXPECT_TRUE(early.report().closed);
    EXPECT_FALSE(early.markSetUp()) << "its take may have been moved by now";
    EXPECT_FALSE(late.report().closed);
}

TEST_F(Simulation, PlaysRecordsAndScrubs) {
    playToEnd();
    EXPECT_EQ(simulation.playhead(), 120);
    EXPECT_EQ(simulation.recordedFrames(), 121);
    EXPECT_GT(simulation.realTimeFactor(), 0);
    for (const FrameIndex index : {7, 119, 0, 60}) {
        simulation.seek(index);
        EXPECT_EQ(simulation.frame()->index, index);
    }
    simulation.step(-1);
    EXPECT_EQ(simulation.frame()->index, 59);
    expectTrueToScene();
}

TEST_F(Simulation, IsNeverFasterThanItsSpeed) {
    simulation.setSpeed(8);
    QElapsedTimer clock;
    clock.start();
    playToEnd();
    EXPECT_GE(clock.elapsed(), 240);
}

TEST_F(Simulation, LoopsItsRangeAndPlaysInReverse) {
    simulation.setLoopRange(FrameRange{20, 40});
    simulation.setLooping(true);
    simulation.setSpeed(10);
    int laps = 0;
    FrameIndex last = 0;
    QObject context;
    QObject::connect(&simulation, &SimulationModel::frameChanged, &context, [&] {
        EXPECT_TRUE(simulation.playhead() >= 20 && simulation.playhead() <= 40) << simulation.playhead();
        laps += std::exchange(last, simulation.playhead()) > simulation.playhead();
    });
    simulation.play();
    waitUntil([&] { return laps >= 2; });
    EXPECT_EQ(simulation.recordedFrames(), 41);
    simulation.setLooping(false);
    simulation.setSpeed(-10);
    waitUntil([&] { return !simulation.isPlaying(); });
    EXPECT_EQ(simulation.playhead(), 20);
}

TEST_F(Simulation, ADragWhilePlayingLosesNoFrameAndReplaysExactly) {
    must(set(sceneId, "duration", 100.0));
    simulation.setSpeed(6);
    simulation.play();
    waitUntil([&] { return simulation.playhead() >= 5; });
    document.beginGesture();
    for (int move = 1; move <= 40; ++move) {
        const FrameIndex recorded = simulation.recordedFrames();
        must(drag(0.005 * move));
        ASSERT_GE(simulation.recordedFrames(), recorded);
        if (move % 3 != 0) waitUntil([&] { return simulation.recordedFrames() > recorded; });
    }
    document.endGesture();
    simulation.pause();
    waitForPicture();
    EXPECT_EQ(history.count(), 2);
    EXPECT_EQ(simulation.takes().size(), 1U);
    EXPECT_GT(document.scene()->findByName("hand")->get("offset").keys.size(), 20U);
    expectTrueToScene();
    expectEveryTakeVerifies();
}

TEST_F(Simulation, WhatIsDraggedIsInterpolatedBetweenRareMovesOfTheMouse) {
    ObjectId ball = sceneId;
    must(document.edit("Add", [&](Scene& scene) {
        scene.root.setValue("duration", 1000.0);
        Object& added = addObject(scene, {.name = "ball", .type = must(findType("collider"))});
        added.setValue("shape", std::string("sphere"));
        added.setValue("position", Vec3{9, 0, 0});
        ball = added.id;
    }));
    simulation.setSpeed(4);
    simulation.play();
    document.beginGesture();
    FrameIndex last = 0;
    for (const double height : {0.0, 0.6, 1.2, 1.8}) {
        waitUntil([&] { return simulation.playhead() > last; });
        must(simulation.setNow("Move", {{ball, "position", Vec3{9, height, 0}}}));
        last = std::llround(document.scene()->find(ball)->get("position").keys.back().time * 60) + 6;
    }
    document.endGesture();
    waitUntil([&] { return simulation.playhead() > last; });
    simulation.pause();
    const auto heightAt = [&](FrameIndex frame) {
        return document.scene()->find(ball)->value<Vec3>("position", frame / 60.0).y;
    };
    for (FrameIndex frame = 0; frame < last; ++frame)
        ASSERT_LT(heightAt(frame + 1) - heightAt(frame), 0.1001);
    EXPECT_EQ(heightAt(last), 1.8);
    EXPECT_EQ(simulation.takes().size(), 1U);
    expectTrueToScene();
}

TEST_F(Simulation, ADragWhilePausedForksThereAndKeepsTheOldFuture) {
    playToEnd();
    const TakeId first = simulation.currentTake();
    const FramePtr oldEnd = simulation.frame();
    simulation.seek(50);
    must(drag(0.2));
    EXPECT_TRUE(simulation.isPlaying());
    waitUntil([&] { return !simulation.isPlaying(); });
    ASSERT_EQ(simulation.takes().size(), 2U);
    EXPECT_EQ(simulation.takes()[1].forkFrame, 51);
    EXPECT_FALSE(sameBits(*simulation.frame(), *oldEnd));
    expectTrueToScene();

    const TakeId second = simulation.currentTake();
    simulation.setGhostTake(first);
    EXPECT_TRUE(sameBits(*simulation.ghostFrame(), *oldEnd));
    history.undo();
    EXPECT_EQ(simulation.currentTake(), first);
    EXPECT_TRUE(sameBits(*simulation.frame(), *oldEnd));

    must(simulation.switchToTake(second));
    EXPECT_EQ(simulation.currentTake(), second);
    EXPECT_EQ(document.scene()->find(sheetId)->value<std::string>("mesh"), folder / "project/sheet.obj");
    must(simulation.deleteTake(first));
    EXPECT_EQ(simulation.ghostFrame(), nullptr);
    EXPECT_FALSE(folder.list("project/a.takes").contains("take-1.take"));
    expectTrueToScene();
}

TEST_F(Simulation, ADragAtTheEndLengthensTheTimeline) {
    playToEnd();
    document.beginGesture();
    must(drag(0.1));
    waitUntil([&] { return simulation.playhead() > 400; });
    document.cancelGesture();
    EXPECT_EQ(simulation.lastFrame(), 120);
    EXPECT_LE(simulation.playhead(), 120);
}

TEST_F(Simulation, ADisplayChangeKeepsTheRecordingAndAnotherOutdatesIt) {
    playToEnd();
    must(simulation.setNow("Colour", {{sheetId, "color", Vec3{1, 0, 0}}}));
    must(document.tryEdit("Rename", [](Scene& scene) { return renameObject(scene, sheetId, "cape"); }));
    EXPECT_EQ(simulation.recordedFrames(), 121);
    EXPECT_EQ(simulation.playhead(), 120);

    must(simulation.setNow("Fabric", {{sheetId, "fabric", std::string("silk")}}));
    EXPECT_EQ(simulation.recordedFrames(), 0);
    EXPECT_EQ(simulation.outdatedEnd(), 121);
    EXPECT_EQ(simulation.playhead(), 0);
    waitForPicture();
    EXPECT_EQ(simulation.takes().size(), 1U);
}

TEST_F(Simulation, SetNowIsAConstantAtTheStartAndKeysLater) {
    const auto velocity = [&] { return document.scene()->find(windId)->get("velocity"); };
    must(blow(1));
    EXPECT_TRUE(velocity().keys.empty());
    seekAndWait(30);
    must(blow(4));
    EXPECT_EQ(velocity().at(29 / 60.0), Value(Vec3{0, 1, 0}));
    EXPECT_EQ(velocity().at(simulation.time()), Value(Vec3{0, 4, 0}));
    waitForPicture();
    EXPECT_EQ(simulation.playhead(), 30);
    EXPECT_FALSE(simulation.isPlaying());
    expectTrueToScene();
    EXPECT_TRUE(failsSaying(simulation.setNow("Set", {{windId, "velocity", true}}), {"wind.velocity"}));
}

TEST_F(Simulation, SetNowJoinsKeysThatAPersonPlaced) {
    const Property placed{{}, {{0, Vec3{}}, {2, Vec3{}}}};
    must(document.edit("Keys", [&](Scene& scene) { scene.find(windId)->set("velocity", placed); }));
    seekAndWait(60);
    must(blow(4));
    EXPECT_EQ(document.scene()->find(windId)->get("velocity").keys.size(), 3U);
    EXPECT_EQ(document.scene()->find(windId)->value<Vec3>("velocity", 0.5).y, 2);
    waitForPicture();
    EXPECT_EQ(simulation.playhead(), 60);
}

TEST_F(Simulation, ASliderMakesOneTakeAtMost) {
    playToEnd();
    simulation.seek(40);
    document.beginGesture();
    for (int move = 1; move <= 12; ++move) {
        must(blow(move));
        if (move % 4 == 0) waitForPicture();
    }
    document.endGesture();
    waitForPicture();
    EXPECT_EQ(simulation.takes().size(), 2U);
    expectTrueToScene();
    history.undo();
    EXPECT_EQ(simulation.takes().size(), 1U);
    waitUntil([&] { return !folder.list("project/a.takes").contains("take-2.take"); });

    simulation.setLooping(true);
    simulation.play();
    document.beginGesture();
    for (int move = 1; move <= 4; ++move) {
        must(simulation.setNow("Mass", {{sheetId, "areal_density", 0.1 * move}}));
        waitUntil([&] { return simulation.recordedFrames() > 60; });
    }
    document.endGesture();
    EXPECT_EQ(simulation.takes().size(), 2U);
}

TEST_F(Simulation, AMovedProjectReopensWithItsRecordingAndResumesExactly) {
    seekAndWait(70);
    must(simulation.renameTake(simulation.currentTake(), "第一"));
    document.reset();
    EXPECT_EQ(folder.list("project/a.takes"), FileNames{"take-1.take"});
    fs::rename(folder / "project", folder / "moved");
    must(document.open(folder / "moved/a.kinetake"));
    EXPECT_EQ(simulation.recordedFrames(), 71);
    EXPECT_EQ(simulation.takes().at(0).name, "第一");
    simulation.seek(30);
    playToEnd();
    EXPECT_EQ(simulation.takes().size(), 1U);
    expectTrueToScene();
}

TEST_F(Simulation, AnUntitledSceneHasItsOwnTakesAndSaveAsCarriesThem) {
    playToEnd();
    document.reset(*document.scene());
    EXPECT_EQ(simulation.recordedFrames(), 0);
    seekAndWait(40);
    must(document.saveAs(folder / "b.kinetake"));
    must(document.saveAs(folder / "c.kinetake"));
    for (const char* name : {"b.kinetake", "c.kinetake"}) {
        must(document.open(folder / name));
        EXPECT_EQ(simulation.recordedFrames(), 41) << name;
    }
    EXPECT_TRUE(folder.list("cache/Test").empty());
}

TEST_F(Simulation, ASavedExampleKeepsItsRecording) {
    must(document.open("example:flag"));
    seekAndWait(2);
    must(document.saveAs(folder / "flag.kinetake"));
    must(document.open(folder / "flag.kinetake"));
    EXPECT_EQ(simulation.recordedFrames(), 3);
}

TEST_F(Simulation, AnOpenedTakeNeedsNoOtherFileAndIsNeverChanged) {
    seekAndWait(40);
    document.reset();
    fs::rename(folder / "project/a.takes/take-1.take", folder / "alone.take");
    fs::remove_all(folder / "project");
    const std::string before = folder.read("alone.take");
    must(document.open(folder / "alone.take"));
    EXPECT_EQ(simulation.recordedFrames(), 41);
    playToEnd();
    expectTrueToScene();

    must(document.saveAs(folder / "again.kinetake"));
    must(document.open(folder / "again.kinetake"));
    EXPECT_TRUE(document.missingFiles().empty());
    EXPECT_EQ(simulation.recordedFrames(), 121);
    EXPECT_EQ(folder.read("alone.take"), before);
}

TEST_F(Simulation, AMeshThatChangedOnDiskOutdatesTheTakeWhichStillHoldsTheOld) {
    playToEnd();
    folder.write("project/sheet.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
    must(document.open(project));
    EXPECT_EQ(simulation.recordedFrames(), 0);
    must(simulation.switchToTake(simulation.takes().at(0).id));
    EXPECT_EQ(simulation.recordedFrames(), 121);
    expectTrueToScene();
}

TEST_F(Simulation, ALinkInPlaceOfTheTakesFolderIsNotFollowed) {
    fs::create_directory(folder / "elsewhere");
    fs::create_directory_symlink(folder / "elsewhere", folder / "project/a.takes");
    seekAndWait(5);
    EXPECT_TRUE(folder.list("elsewhere").empty());
    EXPECT_EQ(simulation.warnings().size(), 1U);
}

TEST_F(Simulation, OffersTheFramesThatSurviveDamageAndGoesOnFromThem) {
    playToEnd();
    document.reset();
    must(must(Database::open(folder / "project/a.takes/take-1.take", Database::Access::Write))
             .execute("UPDATE frames SET checksum = 1 WHERE frame = 50"));
    must(document.open(project));
    simulation.seek(100);
    must(blow(3));
    waitForPicture();
    EXPECT_EQ(simulation.playhead(), 100);
    EXPECT_EQ(simulation.takes().at(0).frames, 50);
    ASSERT_EQ(simulation.warnings().size(), 1U);
    EXPECT_NE(simulation.warnings()[0].message.english().find("50 frames survive"), std::string::npos);
    expectTrueToScene();
}

TEST_F(Simulation, AFullDiskPausesItAndLosesNothing) {
    must(set(sceneId, "duration", 1000.0));
    std::string said;
    QObject context;
    QObject::connect(&simulation, &SimulationModel::failed, &context,
                     [&](const Error& error) { said = error.message.english(); });
    rlimit usual{};
    ::getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{300'000, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    ::setrlimit(RLIMIT_FSIZE, &tight);
    simulation.play();
    waitUntil([&] { return !said.empty(); });
    ::setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_NE(said.find("take-1.take"), std::string::npos) << said;
    EXPECT_FALSE(simulation.isPlaying());

    const FrameIndex kept = simulation.recordedFrames();
    simulation.play();
    waitUntil([&] { return simulation.recordedFrames() > kept + 5; });
    simulation.pause();
    EXPECT_EQ(simulation.takes().size(), 1U);
    expectTrueToScene();
}

TEST_F(Simulation, ASceneThatCannotBeSimulatedSaysWhyUntilItIsMended) {
    must(set(sheetId, "pins", Indices{99}));
    waitUntil([&] { return simulation.error().has_value(); });
    EXPECT_TRUE(failsSaying(Status(*simulation.error()), {"pins"}));
    EXPECT_EQ(simulation.frame(), nullptr);
    simulation.play();
    waitUntil([&] { return !simulation.isPlaying(); });
    history.undo();
    EXPECT_FALSE(simulation.error());
    waitForPicture();
}

TEST_F(Simulation, EndlessPlayPassesTheDurationAndRecordsNothing) {
    seekAndWait(10);
    simulation.setEndless(true);
    simulation.play();
    waitUntil([&] { return simulation.playhead() > 300; });
    EXPECT_NE(simulation.frameAt(simulation.playhead() - 20), nullptr);
    simulation.pause();
    simulation.setEndless(false);
    EXPECT_EQ(simulation.playhead(), 10);
    EXPECT_EQ(simulation.takes().at(0).frames, 11);
}

TEST_F(Simulation, AnExportIsNotDisturbedByLaterEdits) {
    seekAndWait(10);
    const FramePtr last = simulation.frame();
    const ExportSource source = must(simulation.exportSource());
    must(blow(5));
    waitForPicture();
    EXPECT_EQ(source.frameCount, 11);
    EXPECT_TRUE(sameBits(*must(source.frame(10)), *last));
}

TEST_F(Simulation, AMonkeyNeverGetsAFrameThatIsUntrueToTheScene) {
    simulation.setSpeed(10);
    simulation.setLooping(true);
    const char* chosen = std::getenv("KINETAKE_SEED");
    const Random random(chosen ? std::stoull(chosen) : 7);
    for (std::uint64_t turn = 0; turn < 300; ++turn) {
        const double amount = random.stream(1).uniform(turn);
        const std::vector<TakeSummary> takes = simulation.takes();
        const TakeId take = takes.empty() ? 0 : takes[static_cast<std::size_t>(amount * takes.size())].id;
        const std::vector<std::function<void()>> actions{
            [&] { simulation.isPlaying() ? simulation.pause() : simulation.play(); },
            [&] { simulation.play(); },
            [&] { simulation.seek(static_cast<FrameIndex>(amount * 120)); },
            [&] { simulation.step(amount < 0.5 ? -1 : 1); },
            [&] { must(blow(4 * amount)); },
            [&] { must(drag(0.2 * amount)); },
            [&] { must(set(sheetId, "damping", amount)); },
            [&] { history.undo(); },
            [&] { history.redo(); },
            [&] {
                amount < 0.3   ? document.beginGesture()
                : amount < 0.5 ? document.cancelGesture()
                               : document.endGesture();
            },
            [&] {
                take == 0 ? void()
                          : must(amount < 0.3 ? simulation.deleteTake(take) : simulation.switchToTake(take));
            },
            [&] { must(amount < 0.7 ? document.save() : document.open(project)); },
            [&] { simulation.setGhostTake(take); },
            [&] { simulation.setEndless(amount < 0.2); },
        };
        actions[random.bits(turn) % actions.size()]();
        const QDeadlineTimer pause(static_cast<qint64>(random.stream(2).uniform(turn, 0, 35)));
        if (turn % 2 == 0) waitUntil([&] { return pause.hasExpired(); });
        ASSERT_FALSE(simulation.error()) << turn << ": " << simulation.error()->message.english();
        ASSERT_TRUE(simulation.warnings().empty())
            << turn << ": " << simulation.warnings()[0].message.english();
        if (turn % 30 != 29) continue;
        document.endGesture();
        simulation.pause();
        waitForPicture();
        ASSERT_NO_FATAL_FAILURE(expectTrueToScene()) << turn;
    }
    expectEveryTakeVerifies();
    const std::size_t listed = simulation.takes().size();
    document.reset();
    EXPECT_EQ(folder.list("project/a.takes").size(), listed);
}

}  // namespace
}  // namespace kinetake::test
