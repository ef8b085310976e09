#include "model/io/import/scene_import.h"

#include <gtest/gtest.h>

#include "model/animation/rig_names.h"
#include "model/catalog/insertion.h"
#include "model/io/import/file_assets.h"
#include "model/sim/collider.h"
#include "tests/model/animation/arm.h"
#include "tests/model/io/dummy.h"
#include "tests/support/outcome.h"
#include "tests/support/work_folder.h"

namespace kinetake::test {
namespace {

/// As a figure maker writes them: in decimetres, from the hips.
Vec3 decimetresFromHips(Vec3 point) {
    return (point - Vec3{0, 0.9, 0}) * 10;
}

Vec3 centimetresWithZUp(Vec3 point) {
    return Vec3{point.x, -point.z, point.y - 0.85} * 100;
}

class ImportIntoScene : public ::testing::Test {
protected:
    /// Accepts the first guesses.
    MeshImport add(const std::string& name, const std::string& content) {
        const std::string path = folder_.write(name, content);
        const MeshFile& file = *must(assets_.mesh(path));
        const std::vector<PlacedSurface> surfaces = placedSurfacesOf(scene, assets_);
        MeshImport import = guessImportAmong(guessImport(path, file), file, surfaces);
        fitGarments(scene, garmentsOn(importedMesh(import, file, PartRole::Collider), surfaces));
        insertObjects(scene, importedObjects(import, file));
        return import;
    }

    Aabb boundsOf(const std::string& name) {
        for (const PlacedSurface& surface : placedSurfacesOf(scene, assets_)) {
            if (surface.object.name == name) return Aabb::of(surface.mesh->vertices);
        }
        throw std::runtime_error("no surface " + name);
    }

    Scene scene;

private:
    WorkFolder folder_;
    FileAssets assets_;
};

TEST_F(ImportIntoScene, AGarmentFollowsItsBodysUnitsAxesAndPlace) {
    for (const auto placing : {decimetresFromHips, centimetresWithZUp}) {
        scene = {};
        EXPECT_EQ(add("a.obj", ObjText(placing).addBody().str()).roles, std::vector{PartRole::Collider});
        EXPECT_NEAR(boundsOf("a").low().y, 0, 1e-3);
        EXPECT_NEAR(boundsOf("a").high().y, 1.7, 1e-3);
        const MeshImport vest = add("b.obj", ObjText(placing).addVest().str());
        EXPECT_EQ(vest.roles, std::vector{PartRole::Cloth});
        EXPECT_TRUE(vest.fit);
        EXPECT_FALSE(scene.findByName("b")->isSet("pins"));
        EXPECT_NEAR(boundsOf("b").low().y, 0.9, 1e-3);
        EXPECT_NEAR(boundsOf("b").high().y, 1.35, 1e-3);
    }
}

TEST_F(ImportIntoScene, AGarmentFollowsABodyThatWasMovedAndTurned) {
    add("a.obj", ObjText().addBody().str());
    scene.root.children[0].setValue("position", Vec3{3, 0, 1});
    scene.root.children[0].setValue("rotation", Vec3{0, 90, 0});
    EXPECT_TRUE(add("b.obj", ObjText().addVest().str()).fit);
    EXPECT_NEAR(boundsOf("b").centre().x, 3, 1e-6);
    EXPECT_NEAR(boundsOf("b").size().z, 0.42, 1e-6);
}

TEST_F(ImportIntoScene, ABodyUnpinsTheGarmentThatItIsPutInto) {
    add("b.obj", ObjText(decimetresFromHips).addVest().str());
    add("far.obj", ObjText(decimetresFromHips).addShell({{1, 0.2}, {1.4, 0.2}}, {2, 0, 0}).str());
    ASSERT_TRUE(scene.findByName("b")->isSet("pins"));
    EXPECT_TRUE(add("a.obj", ObjText(decimetresFromHips).addBody().str()).fit);
    EXPECT_NEAR(boundsOf("b").low().y - boundsOf("a").low().y, 0.9, 1e-6);
    EXPECT_FALSE(scene.findByName("b")->isSet("pins"));
    EXPECT_TRUE(scene.findByName("far")->isSet("pins"));
}

TEST_F(ImportIntoScene, PinsThatAPersonChoseStay) {
    add("b.obj", ObjText().addVest().str());
    scene.root.children[0].setValue("pins", Indices{3});
    add("a.obj", ObjText().addBody().str());
    EXPECT_EQ(scene.findByName("b")->value<Indices>("pins"), Indices{3});
}

TEST_F(ImportIntoScene, UnitsThatWouldBeAbsurdAreNotKept) {
    add("a.obj", ObjText().addBody().str());
    const MeshImport vest = add("b.obj", ObjText([](Vec3 point) { return point * 1000; }).addVest().str());
    EXPECT_EQ(vest.units, LengthUnit::Millimetre);
    EXPECT_NEAR(boundsOf("b").size().y, 0.45, 1e-6);
    EXPECT_TRUE(vest.fit);
}

TEST_F(ImportIntoScene, AGarmentOnAMannequinIsFitted) {
    insertObjects(scene, {{.type = &mannequinType()}});
    EXPECT_TRUE(add("b.obj", ObjText().addVest().str()).fit);
    EXPECT_FALSE(scene.findByName("b")->isSet("pins"));
}

TEST_F(ImportIntoScene, RolesComeFromShapes) {
    using enum PartRole;
    const std::vector<ObjText::Ring> button{{0, 0}, {0.002, 0.008}, {0.004, 0}},
        lash{{0, 0.01}, {0.003, 0.012}};
    EXPECT_EQ(add("1.obj", ObjText().addVest().addShell(button, {0, 1.2, 0.12}).str()).roles,
              (std::vector{Cloth, Cloth}));
    EXPECT_EQ(add("2.obj", ObjText().addBody().addShell(lash, {0, 1.6, 0.06}).str()).roles,
              (std::vector{Collider, Collider}));
    EXPECT_EQ(add("3.obj", ObjText().addBody().addVest().str()).roles, (std::vector{Collider, Cloth}));
    ObjText shells;
    shells.addShell({{0, 0.1}, {0.95, 0.19}}).addShell({{0.9, 0.2}, {1.5, 0.2}});
    shells.addShell({{1.45, 0.09}, {1.63, 0.09}, {1.7, 0}});
    EXPECT_EQ(add("4.obj", shells.str()).roles, std::vector(3, Collider));
}

TEST_F(ImportIntoScene, AnAnimatedFilePlaysItsPlainestWalk) {
    ArmFile arm;
    EXPECT_EQ(add("one.glb", arm.glb()).clip, "bend");
    for (const char* name : {"Idle", "Walk_Formal_Loop", "Walk_Loop"})
        arm.addClip(name, 0, "weights", arm.add<float>({0, 1}, "SCALAR", 1));
    add("two.glb", arm.glb());
    EXPECT_EQ(scene.findByName("two")->value<std::string>("animation"), "Walk_Loop");
}

TEST(HandBones, AreFoundByTheUsualConventions) {
    Rig rig{.bones = {{"Handsome hand puppet"}}};
    const Names hands{"hand_l",   "DEF-hand.R", "mixamorig:LeftHand", "Bip01 R Hand", "RHand",
                      "lefthand", "wrist.L"};
    for (const std::string& name : hands) rig.bones.push_back({name, 0});
    rig.bones.push_back({"mixamorig:LeftHandIndex1", 3});
    for (const char* name : {"ik_hand_l", "handle", "forearm"}) rig.bones.push_back({name, 0});
    EXPECT_EQ(handBones(rig), hands);
}

}  // namespace
}  // namespace kinetake::test
