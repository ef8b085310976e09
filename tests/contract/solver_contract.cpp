#include "tests/contract/solver_contract.h"

#include "model/core/parallel.h"
#include "model/scene/edits.h"
#include "tests/support/outcome.h"
#include "tests/support/same_bits.h"

namespace kinetake::test {
namespace {

constexpr FrameIndex middleFrame = 11, finalFrame = 24;
constexpr std::size_t wordSize = 8;

Frame stepTo(Engine& engine, FrameIndex frame) {
    while (engine.frame() < frame) must(engine.step());
    return engine.publish();
}

Frame finalFrameOf(const Stage& stage) {
    Engine engine = must(stage.start());
    return stepTo(engine, finalFrame);
}

Bytes middleCheckpointOf(const Stage& stage) {
    Engine engine = must(stage.start());
    stepTo(engine, middleFrame);
    return engine.save();
}

/// Whole words: all of a short checkpoint; of a long one, both ends, where the single numbers lie, and an
/// even sample of its arrays.
std::vector<std::size_t> placesToCorrupt(std::size_t bytes) {
    constexpr std::size_t wordsAtEachEnd = 32, samples = 64;
    const std::size_t words = bytes / wordSize, stride = words / samples | 1;
    std::vector<std::size_t> places;
    for (std::size_t k = 0; k < words; ++k) {
        if (k < wordsAtEachEnd || k + wordsAtEachEnd >= words || k % stride == 0)
            places.push_back(k * wordSize);
    }
    return places;
}

bool namesAnObject(const Status& status, const Scene& scene) {
    return std::ranges::any_of(scene.objects(), [&](const Object* object) {
        return static_cast<bool>(failsSaying(status, {object->name}));
    });
}

}  // namespace

TEST_P(SolverContract, RestoredEqualsUninterrupted) {
    const Stage stage = GetParam().stage();
    Engine whole = must(stage.start());
    const Frame middle = stepTo(whole, middleFrame);
    const Bytes checkpoint = whole.save();
    const Frame last = stepTo(whole, finalFrame);

    Engine fresh = must(stage.start());
    for (Engine* engine : {&fresh, &whole}) {
        must(engine->restore(checkpoint));
        EXPECT_TRUE(sameBits(engine->publish(), middle));
        EXPECT_TRUE(sameBits(stepTo(*engine, finalFrame), last));
    }
}

TEST_P(SolverContract, OneThreadEqualsMany) {
    const auto runOn = [&](int threads) {
        const ThreadLimit limit(threads);
        return finalFrameOf(GetParam().stage());
    };
    const Frame alone = runOn(1);
    EXPECT_TRUE(sameBits(runOn(2), alone));
    EXPECT_TRUE(sameBits(runOn(3), alone));
}

TEST_P(SolverContract, LiveEditReplaysExactly) {
    Stage stage = GetParam().stage();
    const Frame unedited = finalFrameOf(stage);
    Engine live = must(stage.start());
    stepTo(live, middleFrame);
    const Bytes beforeEdit = live.save();
    GetParam().editLive(stage, stage.scene.settings().timeOf(middleFrame));
    must(live.update(std::make_shared<const Scene>(stage.scene)));
    const Frame edited = stepTo(live, finalFrame);
    EXPECT_FALSE(sameBits(edited, unedited));
    EXPECT_TRUE(sameBits(finalFrameOf(stage), edited));

    Engine forked = must(stage.start());
    must(forked.restore(beforeEdit));
    EXPECT_TRUE(sameBits(stepTo(forked, finalFrame), edited));
}

TEST_P(SolverContract, RenamingChangesNothing) {
    Stage stage = GetParam().stage();
    const Frame before = finalFrameOf(stage);
    for (const Object* object : stage.scene.objects())
        must(renameObject(stage.scene, object->id, object->name + "!"));
    EXPECT_TRUE(sameBits(finalFrameOf(stage), before));
}

TEST_P(SolverContract, CutOffCheckpointIsRefused) {
    const Stage stage = GetParam().stage();
    const Bytes checkpoint = middleCheckpointOf(stage);
    Engine engine = must(stage.start());
    for (const std::size_t kept : {std::size_t{0}, checkpoint.size() / 2, checkpoint.size() - 1}) {
        EXPECT_FALSE(engine.restore(ByteSpan(checkpoint).first(kept))) << kept << " bytes";
    }
}

/// Bytes of 0xff are NaN as float and as double, so a word of them reaches the solver's numbers without
/// knowing its layout. Each must be refused, or stop the next step by name, or be overwritten by it: leave
/// the same frame and the same state as if it had never been there.
TEST_P(SolverContract, NonFiniteStateStopsByName) {
    const ThreadLimit oneThread(1);
    const Stage stage = GetParam().stage();
    Engine engine = must(stage.start());
    stepTo(engine, middleFrame);
    const Bytes checkpoint = engine.save();
    const Frame nextFrame = stepTo(engine, middleFrame + 1);
    const Bytes nextState = engine.save();

    int stops = 0;
    for (const std::size_t place : placesToCorrupt(checkpoint.size())) {
        SCOPED_TRACE(::testing::Message() << "byte " << place << " of " << checkpoint.size());
        Bytes corrupt = checkpoint;
        std::fill_n(corrupt.begin() + static_cast<std::ptrdiff_t>(place), wordSize, 0xff);
        if (!engine.restore(corrupt)) continue;
        if (const Status status = engine.step(); !status) {
            EXPECT_TRUE(namesAnObject(status, stage.scene)) << status.error().message.english();
            stops += failsSaying(status, {GetParam().object}) ? 1 : 0;
        } else {
            EXPECT_TRUE(sameBits(engine.publish(), nextFrame) && engine.save() == nextState)
                << "it went unnoticed";
        }
    }
    EXPECT_GT(stops, 0);

    must(engine.restore(checkpoint));
    EXPECT_TRUE(sameBits(stepTo(engine, middleFrame + 1), nextFrame)) << "a NaN outlived the restore";
}

}  // namespace kinetake::test
