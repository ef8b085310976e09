// What the window's editors compute, which needs no window.

#include <gtest/gtest.h>

#include "model/catalog/catalog.h"
#include "model/catalog/presets.h"
#include "model/io/import/file_assets.h"
#include "model/io/import/mesh_import.h"
#include "model/io/scene/scene_file.h"
#include "model/scene/arrangement.h"
#include "model/scene/key_edits.h"
#include "model/scene/validation.h"
#include "tests/support/outcome.h"
#include "views/dialogs/command_palette.h"
#include "views/widgets/quantity_text.h"

namespace kinetake::test {
namespace {

TEST(TypedQuantities, TakeUnitsAndEitherDecimalMark) {
    struct Case {
        const char* text;
        const char* unit;
        double value;
    };
    for (const auto& [text, unit, value] : std::initializer_list<Case>{{"5 mm", "m", 0.005},
                                                                       {"7cm", "m", 0.07},
                                                                       {"1e-5", "N·m", 1e-5},
                                                                       {"1,5", "", 1.5},
                                                                       {" .5 ", "", 0.5},
                                                                       {"1,234.5", "", 1234.5},
                                                                       {"1.234,5", "", 1234.5},
                                                                       {"1,000,000", "", 1e6},
                                                                       {"−2", "", -2},
                                                                       {"１２。５", "", 12.5},
                                                                       {"36 km/h", "m/s", 10},
                                                                       {"150 g/m²", "kg/m²", 0.15},
                                                                       {"2 kN/m", "N/m", 2000},
                                                                       {"1/4", "s", 0.25},
                                                                       {"2*3 cm", "m", 0.06},
                                                                       {"2 /s", "1/s", 2},
                                                                       {"2*sin(30°) + cos(90)", "", 1},
                                                                       {"(1,5 + 2.5)^2 / 4 cm", "m", 0.04},
                                                                       {"sqrt(16)*log10(100)", "m", 8},
                                                                       {"atan(1)", "°", 45},
                                                                       {"50%", "", 0.5},
                                                                       {"90°", "°", 90},
                                                                       {"1 in", "mm", 25.4}}) {
        EXPECT_EQ(parseQuantity(text, unit), value) << text;
    }
    for (const char* text : {"", "mm", "3 kg", "1..2", "1,2,3", "1/0", "nan", "1e999", "5 m m", "cos(",
                             "sqrt(-1)", "2 3", "x"}) {
        EXPECT_EQ(parseQuantity(text, "m"), std::nullopt) << text;
    }
    for (const double value : {0.0, -1.5, 3e-7, 123456789.0, 2.5e12, 0.125}) {
        EXPECT_EQ(parseQuantity(formatQuantity(value, "1/s", 17), "1/s"), value);
    }
}

TEST(PaletteScores, PreferWholeNamesThenBeginnings) {
    EXPECT_GT(matchScore("stable3", "stable3"), matchScore("stable3", "unstable3"));
    EXPECT_GT(matchScore("pin", "Object Pin"), matchScore("pin", "Pinch"));
    EXPECT_GT(matchScore("sa", "Save As"), matchScore("sa", "Show All"));
    EXPECT_GT(matchScore("loop clear", "Clear the Loop Range"), 0);
    EXPECT_EQ(matchScore("xyz", "Save"), 0);
}

TEST(Arranging, KeepsReferencesAndRefusesWhatCannotNest) {
    Scene scene = must(sceneFromText(R"({"objects": [{"name": "a", "type": "wind"},
        {"name": "system", "type": "orbits", "children": [{"name": "sun", "type": "body"}]},
        {"name": "sparks", "type": "emitter", "follow": "a"}]})"));
    const auto id = [&](const char* name) { return scene.findByName(name)->id; };
    duplicateObjects(scene, std::vector{id("sparks"), id("a"), id("system"), id("sun")});
    EXPECT_EQ(scene.objects().size(), 8);
    EXPECT_EQ(scene.findByName("sparks 2")->value<std::string>("follow"), "a 2");

    EXPECT_FALSE(mayReparent(scene, std::vector{id("sun")}, sceneId));
    EXPECT_FALSE(mayReparent(scene, std::vector{id("system")}, id("sun")));
    ASSERT_TRUE(mayReparent(scene, std::vector{id("sun")}, id("system 2")));
    reparentObjects(scene, std::vector{id("sun")}, id("system 2"), 0);
    EXPECT_EQ(scene.findByName("system 2")->children.front().name, "sun");
    reparentObjects(scene, std::vector{id("a")}, sceneId, 2);
    EXPECT_EQ(scene.root.children[1].name, "a");
    must(validate(scene));
}

TEST(KeyEdits, LandExactlyOnFramesAndKeepTheLastValue) {
    Scene scene = must(
        sceneFromText(R"({"objects": [{"name": "a", "type": "wind", "turbulence": {"keys": [[0.1, 2]]}}]})"));
    const Object& wind = scene.root.children.front();
    KeyRefs keys{{wind.id, "turbulence", 0.1}};
    for (FrameIndex frame = 7; frame < 200; ++frame) {
        keys = moveKeys(scene, keys, 1);
        ASSERT_EQ(wind.get("turbulence").keys.at(0).time, scene.settings().timeOf(frame));
    }
    removeKeys(scene, keys);
    EXPECT_EQ(wind.get("turbulence"), Property{2.0});
}

TEST(Importing, GuessesAndPlacesAsTheSceneWill) {
    FileAssets assets;
    const std::string path = "example:meshes/dress.obj";
    MeshFile file = *must(assets.mesh(path));
    MeshImport import = guessImport(path, file);
    EXPECT_EQ(import.roles, (std::vector{PartRole::Cloth, PartRole::Collider}));
    EXPECT_EQ(import.units, LengthUnit::Metre);
    EXPECT_FALSE(import.centred);
    EXPECT_EQ(import.support, Support::None);

    import = {path, import.roles, LengthUnit::Inch, UpAxis::Z, 3, true};
    const Object cloth = importedObjects(import, file).front();
    const Mesh loaded = must(loadMesh(assets, {path, cloth.value<Names>("part"), import.units, import.up}));
    EXPECT_LT(length(cloth.placement().transformAt(0).point(loaded.vertices[77]) -
                     importedMesh(import, file, PartRole::Cloth).vertices[77]),
              1e-12);

    for (Vec3& vertex : file.mesh.vertices) vertex = Vec3{vertex.x + 40, -vertex.z, vertex.y} * 1000;
    file.parts[0].name = "Object001";
    file.parts[1].name = "DressHanger_2";
    import = guessImport(path, file);
    EXPECT_EQ(import.roles, (std::vector{PartRole::Cloth, PartRole::Collider}));
    EXPECT_EQ(import.units, LengthUnit::Millimetre);
    EXPECT_EQ(import.up, UpAxis::Z);
    EXPECT_NEAR(importBounds(import, file).centre().x, 0, 1e-3);
}

TEST(Presets, FitAMeshIntoItsSmokeAndKeepBodiesApart) {
    FileAssets assets;
    Scene scene;
    Object target{.type = must(findType("smoke_target"))};
    target.setValue("mesh", std::string("example:meshes/dress.obj"));
    const ObjectId added = must(addPreset(scene, target, sceneId, assets));
    const Object placed = *scene.find(added);
    Aabb bounds;
    for (const Vec3& vertex : must(assets.mesh("example:meshes/dress.obj"))->mesh.vertices)
        bounds.extend(placed.placement().transformAt(0).point(vertex));
    EXPECT_NEAR(bounds.high().y, 0.4, 1e-9);
    EXPECT_NEAR(bounds.low().y, -0.4, 1e-9);

    const Object body{.type = must(findType("body"))};
    const ObjectId first = must(addPreset(scene, body, sceneId, assets)),
                   second = must(addPreset(scene, body, first, assets));
    EXPECT_EQ(scene.parentOf(first), scene.parentOf(second));
    EXPECT_NE(scene.find(first)->value<Vec3>("position"), scene.find(second)->value<Vec3>("position"));
    EXPECT_TRUE(failsSaying(addPreset(scene, {.type = must(findType("grab"))}, sceneId, assets), {"Cloth"}));
}

TEST(Presets, AClusterSuitsItsSystemToACrowdButKeepsWhatWasChosen) {
    FileAssets assets;
    Scene scene;
    const Object cluster{.type = must(findType("cluster"))};
    const ObjectId first = must(addPreset(scene, cluster, sceneId, assets)),
                   system = scene.parentOf(first)->id;
    EXPECT_EQ(scene.find(system)->value<std::string>("integrator"), "leapfrog");
    scene.find(system)->setValue("softening", 0.5);
    must(addPreset(scene, cluster, first, assets));
    EXPECT_EQ(scene.find(system)->value<double>("softening"), 0.5);
}

}  // namespace
}  // namespace kinetake::test
