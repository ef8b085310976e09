// Kills the recorder, or fills its disk, at each of its writes in turn.

#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "model/core/parallel.h"
#include "model/io/scene/take_file.h"
#include "model/recording/recorder.h"
#include "tests/support/outcome.h"
#include "tests/support/stage.h"
#include "tests/support/work_folder.h"

namespace kinetake::test {
namespace {

enum class Mishap { Kill, FullDisk };

/// Lets so many of SQLite's writes through.
class FailingDisk {
public:
    static void install(Mishap mishap, int goodWrites) {
        mishap_ = mishap;
        left_ = goodWrites;
        sqlite3_vfs* files = sqlite3_vfs_find(nullptr);
        for (const char* call : {"pwrite", "pwrite64"}) {
            if (files->xGetSystemCall(files, call))
                files->xSetSystemCall(files, call, reinterpret_cast<sqlite3_syscall_ptr>(&write));
        }
    }

    static bool hasFailed() { return left_ < 0; }

private:
    static ssize_t write(int descriptor, const void* data, std::size_t size, off_t offset) {
        if (--left_ >= 0) return ::pwrite(descriptor, data, size, offset);
        if (mishap_ == Mishap::Kill) std::raise(SIGKILL);
        errno = ENOSPC;
        return -1;
    }

    static inline Mishap mishap_;
    static inline std::atomic<int> left_;
};

class AtEveryWrite : public ::testing::TestWithParam<Mishap> {
protected:
    static constexpr FrameIndex lastFrame = 6;
    static constexpr int untroubled = 100;

    AtEveryWrite() {
        stage.add("pendulum", "bob", {{"angle", 60.0}});
        stage.set(sceneId, {{"duration", 0.1}});
    }

    Status recordUpTo(FrameIndex last) {
        KT_ASSIGN(Recorder recorder, Recorder::create(must(ScenePacker().pack(
                                         std::make_shared<const Scene>(stage.scene), *stage.assets))));
        TakeStart start{.sceneToText = takeSceneText};
        if (std::filesystem::exists(path)) {
            KT_ASSIGN(const auto take, TakeReader::open(path));
            start.source = path;
            start.keptFrames = take->frameCount();
            KT_TRY(recorder.catchUp(*take, start.keptFrames - 1, nullptr));
        }
        KT_ASSIGN(TakeLock lock, TakeLock::acquire(path));
        KT_TRY(recorder.recordTo(std::move(lock), start));
        while (recorder.frame() < last) KT_TRY(recorder.record(must(recorder.step(nullptr))));
        return recorder.close();
    }

    /// Records, continues and names a take in a child. It gives the frames that it was told were safe, or
    /// `untroubled` if it needed no more writes than it had.
    int runUntilMishap(int goodWrites) {
        const pid_t child = ::fork();
        if (child == 0) {
            FailingDisk::install(GetParam(), goodWrites);
            for (const FrameIndex last : {lastFrame / 2, lastFrame}) {
                if (!recordUpTo(last)) ::_exit(EXIT_SUCCESS);
                folder.write("safe", std::to_string(last + 1));
            }
            static_cast<void>(nameTake(path, "named"));
            ::_exit(FailingDisk::hasFailed() ? EXIT_SUCCESS : untroubled);
        }
        int status = 0;
        ::waitpid(child, &status, 0);
        EXPECT_TRUE(WIFEXITED(status) || WTERMSIG(status) == SIGKILL);
        const int safe = std::stoi('0' + folder.read("safe"));
        std::filesystem::remove(folder / "safe");
        return WIFEXITED(status) && WEXITSTATUS(status) == untroubled ? untroubled : safe;
    }

    /// No other thread may exist at a fork.
    ThreadLimit serial{1};
    Stage stage;
    WorkFolder folder;
    const std::string path = folder / "a.take";
};

TEST_P(AtEveryWrite, TheTakeKeepsItsFramesAndResumesToTheSameBits) {
    int goodWrites = 0;
    for (int safe = 0; (safe = runUntilMishap(goodWrites)) != untroubled; ++goodWrites) {
        SCOPED_TRACE(goodWrites);
        if (safe > 0) {
            ASSERT_GE(must(TakeReader::open(path))->intactFrames(), safe);
        }
        must(recordUpTo(lastFrame));
        {
            const TakeFile take = must(readTakeFile(path));
            ASSERT_EQ(take.reader->frameCount(), lastFrame + 1);
            must(verifyTake(*take.reader, take.scene, nullptr, [](FrameIndex) {}));
        }
        ASSERT_EQ(folder.list(), std::set<std::string>{"a.take"});
        must(removeTake(path));
    }
    EXPECT_GT(goodWrites, 30);
}

INSTANTIATE_TEST_SUITE_P(Mishaps, AtEveryWrite, ::testing::Values(Mishap::Kill, Mishap::FullDisk),
                         [](const auto& mishap) {
                             return mishap.param == Mishap::Kill ? "Kill" : "FullDisk";
                         });

}  // namespace
}  // namespace kinetake::test
