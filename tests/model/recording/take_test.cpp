#include <sys/stat.h>

#include <thread>

#include "model/core/parallel.h"
#include "model/io/scene/take_file.h"
#include "model/recording/database.h"
#include "model/recording/recorder.h"
#include "model/recording/take_format.h"
#include "tests/support/outcome.h"
#include "tests/support/same_bits.h"
#include "tests/support/stage.h"
#include "tests/support/work_folder.h"

namespace kinetake::test {
namespace {

using FileNames = std::set<std::string>;

class Take : public ::testing::Test {
protected:
    Take() {
        stage.assets->addMesh("/somewhere/private/sheet.obj", sheet({0.4, 0, 0}, {0, 0, 0.4}, 4, 4));
        stage.add("cloth", "sheet",
                  {{"mesh", std::string("/somewhere/private/sheet.obj")}, {"pins", Indices{0, 4}}});
        wind = stage.add("wind", "wind");
        stage.set(sceneId, {{"duration", 0.5}});
    }

    PackedScene packed() {
        return must(ScenePacker().pack(std::make_shared<const Scene>(stage.scene), *stage.assets));
    }

    Recorder start(const std::string& target, const std::string& source = {}, FrameIndex kept = 0) {
        Recorder recorder = must(Recorder::create(packed()));
        if (kept > 0) must(recorder.catchUp(*must(TakeReader::open(source)), kept - 1, nullptr));
        must(recorder.recordTo(must(TakeLock::acquire(target)),
                               {.sceneToText = takeSceneText, .source = source, .keptFrames = kept}));
        return recorder;
    }

    static void runTo(Recorder& recorder, FrameIndex frame) {
        while (recorder.frame() < frame) must(recorder.record(must(recorder.step(nullptr))));
    }

    void record(const std::string& target, FrameIndex last, const std::string& source = {},
                FrameIndex kept = 0) {
        Recorder recorder = start(target, source, kept);
        runTo(recorder, last);
        must(recorder.close());
    }

    void blowFrom(FrameIndex frame) {
        stage.set(wind, {{"velocity", keys({{frame / 60.0, Vec3{}}, {(frame + 1) / 60.0, Vec3{0, 6, 0}}})}});
    }

    void expectWhole(const std::string& file) {
        const std::vector<Frame> wanted = stage.run(0.5);
        const TakeFile take = must(readTakeFile(file));
        ASSERT_EQ(take.reader->frameCount(), 31);
        EXPECT_TRUE(take.reader->header().complete);
        for (const Frame& frame : wanted) {
            ASSERT_TRUE(sameBits(*must(take.reader->frame(frame.index)), frame));
            ASSERT_EQ(must(take.reader->frame(frame.index))->time, frame.time);
        }
        must(verifyTake(*take.reader, take.scene, nullptr, [](FrameIndex) {}));
    }

    void alter(const char* sql) { must(must(Database::open(path, Database::Access::Write)).execute(sql)); }

    /// ThreadSanitizer can't see into TBB.
    ThreadLimit serial{1};
    Stage stage;
    ObjectId wind;
    WorkFolder folder;
    const std::string path = folder / "a.take";
};

TEST_F(Take, CatchingUpIsExactFromWhereverTheEngineStands) {
    Engine elsewhere = must(Engine::create(packed().source, stage.assets));
    while (elsewhere.frame() < 8) must(elsewhere.step());
    blowFrom(2);
    record(path, 30);
    const auto take = must(TakeReader::open(path));
    // Before the frame, on it, beyond it, and on a checkpoint that another scene made.
    for (const FrameIndex head : {5, 12, 20, 0}) {
        Recorder recorder = must(Recorder::create(packed()));
        while (recorder.frame() < head) must(recorder.step(nullptr));
        if (head == 0) must(recorder.jumpTo({8, elsewhere.save()}));
        must(recorder.catchUp(*take, 12, nullptr));
        EXPECT_TRUE(sameBits(*recorder.publish(), *must(take->frame(12)))) << head;
    }
}

TEST_F(Take, IsOneFileThatStandsAloneAndNamesNoFolder) {
    record(path, 30);
    EXPECT_EQ(folder.list(), FileNames{"a.take"});
    expectWhole(path);
    EXPECT_EQ(folder.read("a.take").find("private"), std::string::npos);
    const auto reader = must(TakeReader::open(path));
    EXPECT_EQ(must(reader->diagnostics(9)).objects[0].diagnostic("energy")->value,
              must(reader->frame(9))->objects[0].diagnostic("energy")->value);
    EXPECT_TRUE(failsSaying(reader->frame(31), {"a.take", "ends at frame 30"}));
}

TEST_F(Take, AMovedFileKeepsItsKeyAndAChangedOneDoesNot) {
    const Scene before = *packed().keyed;
    stage.assets->addMesh("/moved/sheet.obj", sheet({0.4, 0, 0}, {0, 0, 0.4}, 4, 4));
    stage.set(1, {{"mesh", std::string("/moved/sheet.obj")}});
    EXPECT_TRUE(*packed().keyed == before);
    stage.assets->addMesh("/moved/sheet.obj", sheet({0.5, 0, 0}, {0, 0, 0.4}, 4, 4));
    EXPECT_FALSE(*packed().keyed == before);
}

TEST_F(Take, ResumesToTheSameBits) {
    record(path, 12);
    EXPECT_FALSE(must(TakeReader::open(path))->header().complete);
    record(path, 30, path, 13);
    expectWhole(path);
}

TEST_F(Take, ResumesPastACheckpointThatIsDamagedOrForeign) {
    for (const char* sql :
         {"UPDATE checkpoints SET checksum = 7", "UPDATE checkpoints SET frame = frame - 1"}) {
        {
            Recorder recorder = start(path);
            runTo(recorder, 12);
            Engine engine = must(stage.start());
            while (engine.frame() < 12) must(engine.step());
            must(recorder.writer()->addCheckpoint({12, engine.save()}));
        }
        alter(sql);
        EXPECT_FALSE(must(TakeReader::open(path))->checkStorage());
        record(folder / "b.take", 30, path, 13);
        expectWhole(folder / "b.take");
    }
}

TEST_F(Take, AForkKeepsThePastAndLeavesTheOldFuture) {
    record(path, 30);
    const std::string old = folder.read("a.take");
    blowFrom(10);
    record(folder / "b.take", 30, path, 11);
    expectWhole(folder / "b.take");
    EXPECT_EQ(folder.read("a.take"), old);
}

TEST_F(Take, CanDropItsOwnFuture) {
    record(path, 30);
    blowFrom(10);
    record(path, 30, path, 11);
    expectWhole(path);
}

TEST_F(Take, AReaderFollowsAWriterAndSeesFramesWithTheirScene) {
    Recorder recorder = start(path);
    auto reader = must(TakeReader::open(path));
    EXPECT_EQ(reader->frameCount(), 1);
    runTo(recorder, 10);
    blowFrom(10);
    must(recorder.update(packed()));
    runTo(recorder, 30);
    // Nothing asks for a commit.
    while (reader->frameCount() < 31) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
        must(reader->refresh());
    }
    expectWhole(path);
    must(recorder.close());
    reader.reset();
    EXPECT_EQ(folder.list(), FileNames{"a.take"});
}

TEST_F(Take, HasOneWriterAtATime) {
    Recorder recorder = start(path);
    EXPECT_TRUE(isTakeBeingWritten(path));
    EXPECT_TRUE(failsSaying(TakeLock::acquire(path), {"a.take", "another program"}));
    must(recorder.close());
    EXPECT_FALSE(isTakeBeingWritten(path));
}

TEST_F(Take, ACopyHasTheFramesThatAreStillInTheLog) {
    Recorder recorder = start(path);
    runTo(recorder, 30);
    must(recorder.writer()->flush());
    must(copyTake(path, folder / "b.take"));
    EXPECT_FALSE(folder.list().contains("b.take-wal"));
    expectWhole(folder / "b.take");
}

TEST_F(Take, DamageAnywhereIsNoticed) {
    record(path, 30);
    const std::string sound = folder.read("a.take");
    const auto readAll = [&]() -> Status {
        KT_ASSIGN(const TakeFile take, readTakeFile(path));
        KT_TRY(take.reader->files());
        for (FrameIndex k = 0; k < take.reader->frameCount(); ++k) KT_TRY(take.reader->frame(k));
        return {};
    };
    for (const char* sql : {
             "UPDATE take SET frames = 30",
             "UPDATE take SET fps = 61",
             "UPDATE take SET complete = 0",
             "UPDATE take SET name = 'other'",
             "UPDATE scene SET json = replace(json, '0.5', '0.6')",
             "UPDATE scene SET files = zeroblob(8)",
             "UPDATE shared SET data = (SELECT data FROM frames WHERE frame = 3)",
             "DELETE FROM frames WHERE frame = 30",
             "UPDATE frames SET (checksum, data) = (SELECT checksum, data FROM frames WHERE frame = 8)",
             "UPDATE frames SET diagnostics = zeroblob(8) WHERE frame = 2",
             "ALTER TABLE frames RENAME TO f; CREATE VIEW frames AS SELECT * FROM f",
             "ALTER TABLE take ADD COLUMN bulk AS (zeroblob(900000000))",
             "CREATE TABLE extra(a CHECK (length(randomblob(a))))",
             "CREATE INDEX slow ON frames(hex(data))",
             "CREATE TRIGGER eraser AFTER INSERT ON take BEGIN DELETE FROM frames; END",
         }) {
        folder.write("a.take", sound);
        must(readAll());
        alter(sql);
        EXPECT_TRUE(failsSaying(readAll(), {"a.take", "damaged"})) << sql;
    }
}

TEST_F(Take, AFrameCountThatTheFileCannotHoldIsRefused) {
    record(path, 5);
    {
        Database database = must(Database::open(path, Database::Access::Write));
        take_format::Head head = must(take_format::readHead(database));
        head.header.frames = 1'000'000'000;
        must(take_format::writeHead(database, head));
    }
    EXPECT_TRUE(failsSaying(TakeReader::open(path), {"a.take", "damaged"}));
    EXPECT_EQ(must(TakeReader::open(path, CutOffFile::Salvage))->intactFrames(), 6);
}

TEST_F(Take, NoPipeOrJournalBesideItIsActedOn) {
    record(path, 5);
    for (const std::string suffix : {"-wal", "-shm", "-journal"}) {
        ASSERT_EQ(::mkfifo((path + suffix).c_str(), 0600), 0);
        EXPECT_TRUE(failsSaying(TakeReader::open(path), {"a.take" + suffix, "not a file"}));
        std::filesystem::remove(path + suffix);
    }
    folder.write("a.take-journal", std::string(1024, 'x'));
    EXPECT_TRUE(failsSaying(TakeReader::open(path), {"a.take", "-journal"}));
    EXPECT_TRUE(failsSaying(nameTake(path, "b"), {"a.take", "-journal"}));
}

TEST_F(Take, ACutOffFileIsRefusedUnlessItIsSalvaged) {
    stage.set(sceneId, {{"duration", 5.0}});
    record(path, 300);
    std::filesystem::resize_file(path, std::filesystem::file_size(path) - 3 * 16384);
    EXPECT_TRUE(failsSaying(TakeReader::open(path), {"a.take", "cut off"}));
    const FrameIndex intact = must(TakeReader::open(path, CutOffFile::Salvage))->intactFrames();
    EXPECT_GT(intact, 31);
    EXPECT_LT(intact, 301);
}

TEST_F(Take, OtherFilesAndNewerFormatsAreRefusedByName) {
    EXPECT_TRUE(failsSaying(TakeReader::open(path), {"a.take", "no such"}));
    for (const std::string& content : {std::string(), std::string(5000, 'x')}) {
        EXPECT_TRUE(failsSaying(TakeReader::open(folder.write("a.take", content)), {"a.take", "not a take"}));
    }
    record(path, 1);
    alter("PRAGMA user_version = 4");
    EXPECT_TRUE(failsSaying(TakeReader::open(path), {"a.take", "newer"}));
}

TEST_F(Take, ResumingAnotherBuildsTakeSaysThatBitsMayDiffer) {
    record(path, 5);
    EXPECT_TRUE(start(folder / "b.take", path, 6).takeWarnings().empty());
    {
        Database database = must(Database::open(path, Database::Access::Write));
        take_format::Head head = must(take_format::readHead(database));
        head.header.build = "an abacus";
        must(take_format::writeHead(database, head));
    }
    const std::vector<Warning> warnings = start(path, path, 6).takeWarnings();
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_TRUE(failsSaying(Status(Error{.message = warnings[0].message}), {"abacus", "may differ"}));
}

TEST_F(Take, VerifyingNamesTheFirstFrameThatDiffers) {
    record(path, 30);
    blowFrom(10);
    EXPECT_TRUE(
        failsSaying(verifyTake(*must(TakeReader::open(path)), packed().keyed, nullptr, [](FrameIndex) {}),
                    {"a.take", "frame 11"}));
}

TEST_F(Take, WarnsBeforeItWouldFillTheDisk) {
    if (std::filesystem::space(folder / "").available > 1e12) GTEST_SKIP() << "this disk could hold the take";
    stage.assets->addMesh("/somewhere/private/sheet.obj", sheet({1, 0, 0}, {0, 0, 1}, 60, 60));
    stage.set(sceneId, {{"duration", 1e6}, {"fps", 1000.0}});
    Recorder recorder = start(path);
    runTo(recorder, 1);
    const std::vector<Warning> warnings = recorder.takeWarnings();
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_TRUE(failsSaying(Status(Error{.message = warnings[0].message}), {"a.take", "MB free"}));
}

}  // namespace
}  // namespace kinetake::test
