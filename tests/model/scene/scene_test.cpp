#include "model/scene/difference.h"
#include "model/scene/edits.h"
#include "model/scene/validation.h"
#include "model/solvers/cloth/cloth_types.h"
#include "tests/support/outcome.h"
#include "tests/support/stage.h"

namespace kinetake::test {
namespace {

struct SceneTest : ::testing::Test, Stage {
    ObjectId cloth = add("cloth", "dress", {{"mesh", "dress.obj"}});
    ObjectId wind = add("wind", "breeze", {{"velocity", Vec3{1, 0, 0}}});
    ObjectId grab = add("grab", "hand", {{"target", "dress"}, {"start", 1.0}});
    const Scene original = scene;
};

TEST(Keys, BlendBetweenAndHoldOutside) {
    const Animated<double> curve{0, {{1, 10}, {2, 20, Ease::Hold}, {3, 30, Ease::Smooth}, {4, 40}}};
    EXPECT_EQ(curve.at(0), 10);
    EXPECT_EQ(curve.at(1.5), 15);
    EXPECT_EQ(curve.at(2.9), 20);
    EXPECT_EQ(curve.at(3.25), 31.5625);
    EXPECT_EQ(curve.at(9), 40);
}

TEST(Keys, AgreeOnlyUntilJustBeforeAJump) {
    const Property steady{false}, switched = keys({{0, false}, {2, true}});
    EXPECT_LT(agreeUntil(steady, switched), 2);
    EXPECT_GT(agreeUntil(steady, switched), 1.999);
}

TEST_F(SceneTest, PropertiesReachTheirMembers) {
    set(cloth, {{"fabric", "silk"}, {"friction", 0.9}, {"part", Names{"top"}}});
    const auto settings = scene.find(cloth)->settings<ClothSettings>();
    EXPECT_EQ(settings.preset, FabricPreset::Silk);
    EXPECT_EQ(fabricOf(*scene.find(cloth)).friction, 0.9);
    EXPECT_EQ(settings.parts, Names{"top"});
    EXPECT_FALSE(settings.damping);
}

TEST_F(SceneTest, AMisspeltPropertyThrowsInsteadOfDefaulting) {
    EXPECT_EQ(scene.root.value<double>("duration"), 10);
    EXPECT_THROW(scene.root.value<double>("duraton"), std::logic_error);
    EXPECT_THROW(scene.root.isSet("duraton"), std::logic_error);
}

TEST_F(SceneTest, DefaultsAreLeftOut) {
    set(cloth, {{"quality", "fine"}});
    set(cloth, {{"quality", "normal"}});
    EXPECT_EQ(scene, original);
}

TEST_F(SceneTest, DisplayNamesAndDurationKeepEveryFrame) {
    set(cloth, {{"color", Vec3{0, 1, 0}}});
    set(sceneId, {{"duration", 99.0}});
    must(renameObject(scene, cloth, "gown"));
    EXPECT_EQ(scene.find(grab)->value<std::string>("target"), "gown");
    EXPECT_EQ(firstDifferingFrame(original, scene), std::nullopt);
}

TEST_F(SceneTest, LiveEditKeepsThePast) {
    Property velocity = scene.find(wind)->get("velocity");
    recordChange(velocity, scene.settings().timeOf(7), scene.settings().timeOf(8), Vec3{0, 0, 3});
    set(wind, {{"velocity", velocity}});
    EXPECT_EQ(firstDifferingFrame(original, scene), 8);
}

TEST_F(SceneTest, TimedObjectsMatterOnlyOnceTheyAct) {
    set(grab, {{"end", 2.0}});
    EXPECT_EQ(firstDifferingFrame(original, scene), 121);
    removeObject(scene, grab);
    EXPECT_EQ(firstDifferingFrame(original, scene), 61);
    EXPECT_EQ(firstDifferingFrame(scene, original), 61);
}

TEST_F(SceneTest, AnotherFabricRestarts) {
    set(cloth, {{"damping", 0.0}});
    EXPECT_EQ(firstDifferingFrame(original, scene), 0);
}

TEST_F(SceneTest, RemovingAnObjectKeepsReferencesRight) {
    set(cloth, {{"pins_follow", "breeze"}});
    removeObject(scene, wind);
    EXPECT_FALSE(scene.find(cloth)->isSet("pins_follow"));
    removeObject(scene, cloth);
    EXPECT_TRUE(scene.objects().empty());
}

TEST_F(SceneTest, CopiesGetTheirOwnNamesAndIds) {
    EXPECT_EQ(addObject(scene, *original.find(wind)).name, "breeze 2");
    EXPECT_EQ(addObject(scene, *scene.findByName("breeze 2")).name, "breeze 3");
    EXPECT_TRUE(validate(scene));
}

TEST_F(SceneTest, MistakesAreNamed) {
    const auto validateWith = [&](ObjectId object, const Setting& setting) {
        scene = original;
        set(object, {setting});
        return validate(scene);
    };
    EXPECT_TRUE(failsSaying(validateWith(cloth, {"areal_density", -1.0}), {"dress.areal_density", "-1"}));
    EXPECT_TRUE(failsSaying(validateWith(cloth, {"fabric", "slik"}), {"slik", "silk"}));
    EXPECT_TRUE(failsSaying(validateWith(cloth, {"weld", keys({{0, 0.1}})}), {"weld", "keys"}));
    EXPECT_TRUE(failsSaying(validateWith(cloth, {"pins_follow", "hand"}), {"pins_follow", "lead back"}));
    EXPECT_TRUE(failsSaying(validateWith(grab, {"target", "dres"}), {"dres", "dress"}));
    EXPECT_TRUE(failsSaying(validateWith(grab, {"target", "breeze"}), {"breeze", "cloth"}));
    EXPECT_TRUE(failsSaying(validateWith(sceneId, {"fps", 0.0}), {"fps"}));
    EXPECT_EQ(validateWith(grab, {"target", "dres"}).error().in("a file").object, grab);
    EXPECT_EQ(validateWith(sceneId, {"fps", 0.0}).error().object, sceneId);
}

TEST_F(SceneTest, AnErrorLiesOnTheInnermostObject) {
    const Error error = failure("stopped on request"_tr).in(*scene.find(grab), "end").in(*scene.find(cloth));
    EXPECT_EQ(error.message.english(), "dress: hand.end: stopped on request");
    EXPECT_EQ(error.object, grab);
}

}  // namespace
}  // namespace kinetake::test
