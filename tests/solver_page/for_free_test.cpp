// What docs/adding-a-solver.md says that a new type gets with no further code.

#include <gmock/gmock.h>

#include "model/catalog/presets.h"
#include "model/io/import/file_assets.h"
#include "model/io/scene/reference.h"
#include "model/io/scene/scene_file.h"
#include "model/io/scene/take_file.h"
#include "model/recording/recorder.h"
#include "tests/support/outcome.h"
#include "tests/support/work_folder.h"

namespace kinetake::test {
namespace {

using ::testing::HasSubstr;

TEST(NewType, IsInTheAddMenuTheReferenceAndTheSchema) {
    EXPECT_EQ(std::ranges::count(presets(), "oscillator", &Preset::id), 1);
    EXPECT_THAT(propertyReference(), HasSubstr("| `stretch` | Stretch | m |"));
    EXPECT_THAT(sceneSchema(), HasSubstr("#/definitions/oscillator"));
}

TEST(NewType, IsSavedKeyedRecordedAndExported) {
    Scene scene = must(sceneFromText(R"({"objects": [{"name": "bob", "type": "oscillator"}]})"));
    must(applyAssignment(scene, R"(bob.stiffness={"keys": [[0, 5], [1, 50]]})"));
    EXPECT_TRUE(failsSaying(applyAssignment(scene, "bob.mass=0"), {"bob.mass", "0.1"}));
    const WorkFolder folder;
    must(writeSceneFile(scene, folder / "a.kinetake"));
    const auto saved = std::make_shared<const Scene>(must(readSceneFile(folder / "a.kinetake")));
    EXPECT_TRUE(*saved == scene);

    FileAssets assets;
    Recorder recorder = must(Recorder::create(must(ScenePacker().pack(saved, assets))));
    must(recorder.recordTo(must(TakeLock::acquire(folder / "a.take")), {.sceneToText = takeSceneText}));
    while (recorder.frame() < 10) must(recorder.record(must(recorder.step(nullptr))));
    must(recorder.close());

    const TakeFile take = must(readTakeFile(folder / "a.take"));
    must(verifyTake(*take.reader, take.scene, nullptr, [](FrameIndex) {}));
    EXPECT_GT(must(take.reader->diagnostics(10)).objects.at(0).diagnostic("stretch")->value, 0.1);
    must(exportObject(take.exportSource(),
                      {.object = saved->findByName("bob")->id, .path = folder / "a.csv"}));
    EXPECT_THAT(folder.read("a.csv"), HasSubstr("anchor_z\n0,0,0,,1,0.08,0,2,0,0,0,0,0,2,0\n"));
}

}  // namespace
}  // namespace kinetake::test
