#include "model/io/scene/scene_file.h"

#include "model/catalog/catalog.h"
#include "model/geometry/mesh_report.h"
#include "model/io/files/built_in_files.h"
#include "model/io/files/examples.h"
#include "model/io/files/files.h"
#include "model/io/import/file_assets.h"
#include "model/io/scene/property_json.h"
#include "model/scene/edits.h"
#include "tests/support/outcome.h"
#include "tests/support/stage.h"
#include "tests/support/work_folder.h"

namespace kinetake::test {
namespace {

const std::string tidyScene = R"({
  "format": 1,
  "duration": 4,
  "objects": [
    {
      "name": "dress",
      "type": "cloth",
      "mesh": "meshes/裙子 1.obj",
      "part": ["a", "b"],
      "pins": [0, 100000],
      "stitches": [[1, 2]],
      "scale": 0.1,
      "children": [
        {
          "name": "a.b=c",
          "type": "wind",
          "id": 7,
          "velocity": {"keys": [[1, [0, 0, 0], "hold"], [2, [3, 0, 0]]]}
        }
      ]
    },
    {
      "name": "hand",
      "type": "grab",
      "target": "dress"
    }
  ]
}
)";

Value drawValue(const Descriptor& descriptor, Random random) {
    const double low = std::max(descriptor.hardRange.low, -1e9),
                 high = std::min(descriptor.hardRange.high, 1e9);
    const Vec3 vector{random.uniform(0, low, high), random.uniform(1, low, high),
                      random.uniform(2, low, high)};
    const std::string text = "a \"\\\n\t名 " + std::to_string(random.bits(3));
    const auto vertex = static_cast<std::uint32_t>(random.bits(4));
    if (descriptor.kind == Kind::Choice)
        return descriptor.choices[random.bits(5) % descriptor.choices.size()].name;
    if (descriptor.kind == Kind::Integer) return std::ceil(vector.x);
    if (descriptor.kind == Kind::PlanePoints) return PointList{{vector.x, vector.y, 0}};
    const std::array<Value, 7> samples{
        vertex % 2 == 0,        vector.x, vector, text, Indices{vertex, 0}, PointList{vector},
        Names(vertex % 3, text)};
    return samples.at(descriptor.fallback.constant.index());
}

TEST(SceneText, IsWrittenAsItWasRead) {
    const Scene scene = must(sceneFromText(tidyScene, "/projects"));
    EXPECT_EQ(scene.findByName("dress")->value<std::string>("mesh"), "/projects/meshes/裙子 1.obj");
    EXPECT_EQ(scene.findByName("hand")->id, 8U);
    EXPECT_EQ(sceneToText(scene, "/projects"), tidyScene);
    EXPECT_EQ(must(sceneFromText(sceneToText(scene))), scene);
}

TEST(SceneText, KeepsEveryBitOfEveryPropertyOfEveryType) {
    std::uint64_t draws = 0;
    for (const Module& family : modules()) {
        for (const ObjectType* type : family.types) {
            Scene scene;
            Object& object = addObject(scene, {.type = type});
            for (const Descriptor& descriptor : type->properties) {
                Property property{drawValue(descriptor, Random(++draws))};
                for (int k = 0; k < 3 && descriptor.takesKeys && draws % 2 == 0; ++k) {
                    property.keys.push_back({k + Random(draws).uniform(k),
                                             drawValue(descriptor, Random(draws).stream(k)), Ease(k)});
                }
                object.set(descriptor.name, property);
            }
            const std::string text = objectsToText(scene, std::array{object.id});
            EXPECT_TRUE(must(objectsFromText(text)) == scene.root.children) << text;
        }
    }
}

TEST(SceneText, IdsStayUniqueAfterEditingByHand) {
    const Scene scene = must(sceneFromText(R"({"objects": [{"name": "new", "type": "wind"},  // A comment.
        {"name": "old", "type": "wind", "id": 1}, {"name": "copy", "type": "wind", "id": 1}]})"));
    EXPECT_EQ(scene.findByName("old")->id, 1U);
    EXPECT_EQ(must(sceneFromText(sceneToText(scene))), scene);
}

TEST(SceneText, AMistakeIsNamedWithItsLine) {
    const auto with = [](const std::string& from, const std::string& to) {
        return sceneFromText(std::string(tidyScene).replace(tidyScene.find(from), from.size(), to));
    };
    EXPECT_TRUE(failsSaying(with("\"pins", "\"pnis"), {"line 10", "dress", "pnis", "\"pins\""}));
    EXPECT_TRUE(failsSaying(with("\"children", "\"childern"), {"line 13", "\"children\""}));
    EXPECT_TRUE(failsSaying(with("grab", "garb"), {"line 24", "garb", "\"grab\""}));
    EXPECT_TRUE(failsSaying(with("100000", "-1"), {"line 10", "dress.pins", "-1"}));
    EXPECT_TRUE(failsSaying(with("0.1", "\"0,1\""), {"line 12", "dress.scale", "0,1"}));
    EXPECT_TRUE(failsSaying(with(": 4", ": 1e300"), {"line 3", "duration"}));
    EXPECT_TRUE(failsSaying(with(": 4", ": 4, \"duration\": 5"), {"line 3", "twice"}));
    EXPECT_TRUE(failsSaying(with("hold", "held"), {"line 18", "velocity", "\"hold\""}));
    EXPECT_TRUE(failsSaying(with("[2, [3", "[1, [3"), {"line 18", "not later"}));
    EXPECT_TRUE(failsSaying(with("\"hand\"", "\"dress\""), {"line 23", "two objects"}));
    EXPECT_TRUE(failsSaying(with("et\": \"dress", "et\": \"dres"), {"line 25", "hand.target", "\"dress\""}));
    EXPECT_TRUE(failsSaying(with("\"mesh\": \"meshes/裙子 1.obj\",", ""), {"line 5", "dress.mesh"}));
    EXPECT_TRUE(failsSaying(with("meshes/", "meshes\\"), {"line 8", "backslash"}));
    EXPECT_TRUE(failsSaying(with("0.1,", "0.1"), {"line 13", "JSON"}));
    EXPECT_TRUE(failsSaying(with("\"format\": 1", "\"later\": 1, \"format\": 2"), {"newer"}));
    EXPECT_TRUE(failsSaying(sceneFromText(std::string(200'000, '[')), {"nested"}));
    EXPECT_TRUE(failsSaying(sceneFromText(" \n"), {"empty"}));
}

TEST(Assignments, SetAnyObjectsProperty) {
    Scene scene = must(sceneFromText(tidyScene));
    for (const char* assignment : {"duration=2", "dress.fabric=silk", "dress.part=12", "dress.color=#ff0033",
                                   "dress.pins=null", "a.b=c.velocity=[1, 2, 3]", "dress.mesh=x/../b.obj"}) {
        must(applyAssignment(scene, assignment));
    }
    const Object& dress = *scene.findByName("dress");
    EXPECT_EQ(scene.settings().duration, 2);
    EXPECT_EQ(dress.value<std::string>("fabric"), "silk");
    EXPECT_EQ(dress.value<Names>("part"), Names{"12"});
    EXPECT_EQ(dress.value<Vec3>("color"), (Vec3{1, 0, 0.2}));
    EXPECT_FALSE(dress.isSet("pins"));
    EXPECT_EQ(dress.value<std::string>("mesh"), std::filesystem::current_path() / "b.obj");
    EXPECT_EQ(scene.findByName("a.b=c")->value<Vec3>("velocity"), (Vec3{1, 2, 3}));

    EXPECT_TRUE(failsSaying(applyAssignment(scene, "dres.fabric=silk"), {"\"dres\"", "\"dress\""}));
    EXPECT_TRUE(failsSaying(applyAssignment(scene, "dress.fabric=slik"), {"dress.fabric", "\"silk\""}));
    EXPECT_TRUE(failsSaying(applyAssignment(scene, "fps=fast"), {"fps", "fast"}));
    EXPECT_TRUE(failsSaying(applyAssignment(scene, "fps"), {"NAME.PROPERTY"}));
}

TEST(SceneFile, ASavedExampleOwnsItsFilesAndMovesWithThem) {
    const WorkFolder folder;
    const Scene example = must(readSceneFile("example:dress"));
    folder.write("old/a_files/meshes/dress.obj", "someone's work");
    must(writeSceneFile(example, folder / "old/a.kinetake"));
    must(writeSceneFile(example, folder / "old/a.kinetake"));
    EXPECT_EQ(folder.list("old"), (std::set<std::string>{"a.kinetake", "a_files", "a_files2"}));
    EXPECT_EQ(folder.read("old/a_files/meshes/dress.obj"), "someone's work");

    std::filesystem::rename(folder / "old", folder / "new");
    const auto path =
        must(readSceneFile(folder / "new/a.kinetake")).findByName("dress")->value<std::string>("mesh");
    EXPECT_TRUE(path.ends_with("new/a_files2/meshes/dress.obj")) << path;
    FileAssets assets;
    EXPECT_TRUE(std::ranges::any_of(must(assets.mesh(path))->mesh.materials,
                                    [](const Material& material) { return !material.texture.empty(); }));
}

TEST(SceneFile, FindsFilesAsWindowsNamesThem) {
    const WorkFolder folder;
    const std::string mesh = folder.write("Meshes/Dress.obj", "");
    const std::string path = folder.write(
        "a.kinetake", R"({"objects": [{"name": "a", "type": "cloth", "mesh": ".\\meshes\\dress.OBJ"}]})");
    EXPECT_EQ(must(readSceneFile(path)).findByName("a")->value<std::string>("mesh"),
              std::filesystem::canonical(mesh));
}

TEST(Examples, AllOpenAndAreDescribed) {
    ASSERT_GE(examples().size(), 4U);
    EXPECT_EQ(examples().size(), describedExamples().size());
    for (const Example& example : examples()) {
        EXPECT_TRUE(std::string_view(example.sentence.english()).ends_with('.')) << example.id;
        EXPECT_FALSE(example.thumbnail.empty()) << example.id;
        const Result<Scene> scene = readSceneFile(example.path());
        EXPECT_TRUE(scene) << scene.error().message.english();
    }
    EXPECT_TRUE(failsSaying(readSceneFile("example:dres"), {"\"dress\""}));
}

TEST(Examples, TheirFabricsAreSoundAndClearOfTheirProps) {
    FileAssets assets;
    for (const std::string id : {"dress", "lined-dress", "flag", "tablecloth"}) {
        const std::string path = "example:meshes/" + id + ".obj";
        const auto file = must(assets.mesh(path));
        EXPECT_TRUE(assets.warnings(path).empty()) << id;
        EXPECT_TRUE(reportOn(must(selectParts(*file, Names{file->parts[0].name}))).findings.empty()) << id;
        EXPECT_NE(reportOn(file->mesh).findings.back().defect, MeshDefect::SelfIntersection) << id;
    }
}

}  // namespace
}  // namespace kinetake::test
