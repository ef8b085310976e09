#include "tests/contract/solver_contract.h"

#include "model/core/parallel.h"
#include "model/scene/edits.h"
#include "tests/support/outcome.h"
#include "tests/support/same_bits.h"

namespace kinetake::test {
namespace {

constexpr FrameIndex middleFrame = 11, finalFrame = 24;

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

/// Bytes of 0xff are NaN as float and as double. Spoiling a few at a time reaches the solver's own
/// numbers without knowing its layout.
TEST_P(SolverContract, NonFiniteStateStopsByName) {
    const Stage stage = GetParam().stage();
    const Bytes checkpoint = middleCheckpointOf(stage);
    Engine engine = must(stage.start());
    constexpr std::size_t places = 24, width = 16;
    int stops = 0;
    for (std::size_t k = 0; k < places; ++k) {
        Bytes spoilt = checkpoint;
        const std::size_t place = (spoilt.size() - width) * k / places / 8 * 8;
        std::fill_n(spoilt.begin() + static_cast<std::ptrdiff_t>(place), width, 0xff);
        if (!engine.restore(spoilt)) continue;
        if (const Status status = engine.step(); !status) {
            stops += failsSaying(status, {GetParam().object}) ? 1 : 0;
            continue;
        }
        for (const ObjectFrame& object : engine.publish().objects) {
            const Aabb bounds = object.bounds();
            EXPECT_TRUE(bounds.empty() || isFinite(bounds.size())) << "byte " << place;
        }
    }
    EXPECT_GT(stops, 0);
}

}  // namespace kinetake::test
