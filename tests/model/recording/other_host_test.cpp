// What a cluster brings: takes on a shared file system, and memory limits on control groups.

#include "model/platform/lock_file.h"
#include "model/platform/memory.h"
#include "model/recording/database.h"
#include "model/recording/take_reader.h"
#include "model/recording/take_storage.h"
#include "tests/support/outcome.h"
#include "tests/support/work_folder.h"

namespace kinetake::test {
namespace {

namespace fs = std::filesystem;

/// Copies of a writer's files stand for what another host sees: the same bytes, but none of the locks.
TEST(AnotherHost, ItsTakeIsReadAsItGrowsAndIsLeftAlone) {
    const WorkFolder folder;
    fs::copy(SAMPLES "/format-1/orbits.take", folder / "there.take");
    Database writer = must(Database::open(folder / "there.take", Database::Access::Write));
    must(writer.enterWalMode());
    const auto publish = [&](const char* change) {
        must(writer.execute(change));
        for (const std::string suffix : {"", "-wal", "-shm"})
            folder.write("here.take" + suffix, folder.read("there.take" + suffix));
    };
    publish("DELETE FROM checkpoints");
    const std::string take = folder / "here.take",
                      lock = folder.write("here.take-lock", "00000000-0000-0000-0000-000000000000");
    {
        const auto reader = must(TakeReader::open(take));
        EXPECT_FALSE(must(reader->checkpointUpTo(12))) << "the change is only in the log";
        must(reader->frame(12));
        publish("UPDATE take SET frames = 99");
        EXPECT_FALSE(reader->refresh()) << "it sees the new head, whose checksum is now wrong";
    }
    EXPECT_EQ(folder.read("here.take-wal"), folder.read("there.take-wal"));
    EXPECT_EQ(folder.read("here.take-shm"), folder.read("there.take-shm"));
    EXPECT_TRUE(failsSaying(TakeLock::acquire(take), {"another program"}));

    fs::last_write_time(lock, fs::file_time_type::clock::now() - std::chrono::minutes(2));
    EXPECT_TRUE(TakeLock::acquire(take)) << "that host has died";
}

TEST(ControlGroups, TheLowestLimitAboveTheProcessCounts) {
    const WorkFolder folder;
    const auto limitFor = [&](const char* membership) {
        return cgroupMemoryLimit(folder.write("cgroup", membership), folder / "fs");
    };
    folder.write("fs/slurm/job/step/memory.max", "max\n");
    folder.write("fs/slurm/job/memory.max", "3000\n");
    folder.write("fs/slurm/memory.max", "9000\n");
    folder.write("fs/memory/old/memory.limit_in_bytes", "2000\n");
    EXPECT_EQ(limitFor("0::/slurm/job/step\n"), 3000);
    EXPECT_EQ(limitFor("5:cpu:/slurm\n4:blkio,memory:/old\n"), 2000);
    EXPECT_TRUE(std::isinf(limitFor("0::/\n")));
}

}  // namespace
}  // namespace kinetake::test
