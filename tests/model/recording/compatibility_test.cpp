#include "model/core/file_names.h"
#include "model/core/parallel.h"
#include "model/core/random.h"
#include "model/io/import/file_assets.h"
#include "model/io/scene/scene_file.h"
#include "model/io/scene/take_file.h"
#include "model/recording/recorder.h"
#include "tests/support/outcome.h"

namespace kinetake::test {
namespace {

/// The samples are never written again: they stand for the files that people already have.
class ReleasedFormat : public ::testing::TestWithParam<const char*> {};

TEST_P(ReleasedFormat, OpensWholeAndCanBeContinued) {
    const std::string stem = std::string(SAMPLES "/") + GetParam();
    const ThreadLimit serial(1);
    FileAssets assets;
    const PackedScene project = must(
        ScenePacker().pack(std::make_shared<const Scene>(must(readSceneFile(stem + ".kinetake"))), assets));
    const TakeFile take = must(readTakeFile(stem + ".take"));
    EXPECT_TRUE(*take.scene == *project.keyed) << "the project no longer finds its take";
    EXPECT_EQ(must(take.reader->files())->byKey.size(), project.files->byKey.size());
    EXPECT_TRUE(take.reader->header().complete);
    ASSERT_EQ(take.reader->intactFrames(), 13);
    must(take.reader->checkStorage());

    // Frame 0 involves no stepping, so every version agrees on it but for rounding.
    Recorder recorder = must(Recorder::create(project));
    const FramePtr start = recorder.publish(), recorded = must(take.reader->frame(0));
    ASSERT_EQ(recorded->objects.size(), start->objects.size());
    for (std::size_t k = 0; k < start->objects.size(); ++k) {
        const ObjectFrame& object = start->objects[k];
        const Aabb was = recorded->objects[k].bounds(), is = object.bounds();
        EXPECT_LT(length(was.low() - is.low()) + length(was.high() - is.high()), 1e-6) << object.id;
    }
    must(recorder.catchUp(*take.reader, 12, nullptr));
    EXPECT_EQ(must(recorder.step(nullptr))->index, 13);
}

/// A checksum does not stop someone who means harm. The sanitizers see what a plain run of this would not.
TEST_P(ReleasedFormat, AnAlteredCheckpointIsRefusedOrHarmless) {
    const ThreadLimit serial(1);
    const auto scene = std::make_shared<const Scene>(
        must(readSceneFile(std::string(SAMPLES "/") + GetParam() + ".kinetake")));
    const auto assets = std::make_shared<FileAssets>();
    Engine sound = must(Engine::create(scene, assets));
    while (sound.frame() < 12) must(sound.step());
    const Bytes checkpoint = sound.save();
    const char* chosen = std::getenv("KINETAKE_SEED");
    const Random random(chosen ? std::stoull(chosen) : 1);
    int refused = 0;
    for (std::uint64_t trial = 0; trial < 200; ++trial) {
        constexpr std::array<std::uint32_t, 5> words{0, 3, 1000, 0x7FFF'FFFF, 0xFFFF'FFFF};
        Bytes altered = checkpoint;
        // Counts lie mostly near the start.
        const std::size_t reach =
            trial % 2 == 0 ? altered.size() - 3 : std::min<std::size_t>(altered.size() - 3, 64);
        std::memcpy(&altered[random.bits(trial) % reach / 4 * 4], &words[trial % words.size()], 4);
        Engine engine = must(Engine::create(scene, assets));
        if (!engine.restore(altered)) {
            ++refused;
        } else if (engine.publish().index == 12 && engine.step()) {
            EXPECT_EQ(engine.publish().objects.size(), sound.publish().objects.size());
        }
    }
    EXPECT_GT(refused, 0);
}

INSTANTIATE_TEST_SUITE_P(Solvers, ReleasedFormat,
                         ::testing::Values("format-1/cloth", "format-1/orbits", "format-1/smoke",
                                           "format-1/particles", "format-2/garment", "format-3/tiled",
                                           "format-3/mechanics", "format-3/fire", "format-3/figure"),
                         [](const auto& sample) { return stemOf(sample.param); });

}  // namespace
}  // namespace kinetake::test
