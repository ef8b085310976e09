#include "model/geometry/shapes.h"
#include "model/scene/edits.h"
#include "tests/contract/solver_contract.h"
#include "tests/model/solvers/rigid/bench.h"

#include <numbers>

namespace kinetake::test {
namespace {

/// The ground, with its top at y = 0: a plane, a box, a closed mesh and an open one.
struct OnGround : Bench, ::testing::WithParamInterface<int> {
    OnGround() {
        assets->addMesh("slab", boxMesh({20, 1, 20}));
        assets->addMesh("sheet", sheet({20, 0, 0}, {0, 0, 20}, 30, 30, {-10, 0, -10}));
        assets->addMesh("cube", boxMesh({0.2, 0.2, 0.2}));
        const Setting lowered{"position", Vec3{0, -0.5, 0}};
        const std::vector<std::vector<Setting>> kinds{{{"shape", "plane"}},
                                                      {{"shape", "box"}, {"size", Vec3{20, 1, 20}}, lowered},
                                                      {{"mesh", "slab"}, lowered},
                                                      {{"mesh", "sheet"}}};
        add("collider", "ground", kinds[static_cast<std::size_t>(GetParam())]);
    }

    /// Down a slope of this tangent, over g sin θ.
    double accelerationOf(ObjectId id, double slope, Vec3 down = {0.8, 0, 0.6}) {
        set(sceneId, {{"gravity", normalized(down * slope - Vec3{0, 1, 0}) * g}});
        const std::vector<Frame> frames = run(0.6);
        return dot(stateOf(frames[36], id, "velocity") - stateOf(frames[6], id, "velocity"), down) / 0.5 /
               (g * slope / std::hypot(slope, 1));
    }
};

TEST_P(OnGround, BlocksStickBelowTheFrictionAngleAndSlideAboveIt) {
    const ObjectId id = body("block", "box", {0, 0.1, 0}, {{"mesh", "cube"}});
    for (const char* shape : {"box", "mesh"}) {
        set(id, {{"shape", shape}});
        EXPECT_NEAR(accelerationOf(id, 0.45), 0, 1e-4) << shape;
        EXPECT_NEAR(accelerationOf(id, 0.8), 1 - 0.5 / 0.8, 1e-3) << shape;
    }
}

TEST_P(OnGround, SpheresAndCylindersRollByTheirInertia) {
    const ObjectId id = body("roller", "sphere", {0, 0.1, 0}, {{"rotation", Vec3{90, 0, 0}}});
    EXPECT_NEAR(accelerationOf(id, 0.3), 5.0 / 7, 1e-3);
    set(id, {{"shape", "cylinder"}});
    EXPECT_NEAR(accelerationOf(id, 0.3, {1, 0, 0}), 2.0 / 3, 1e-3);
}

TEST_P(OnGround, WhateverIsDroppedComesToRestOnIt) {
    int count = 0;
    for (const char* shape : {"box", "cylinder", "mesh"})
        body(shape, shape, {1.0 * count++, 1, 0},
             {{"mesh", "cube"}, {"rotation", Vec3{20, 30, 8}}, {"velocity", Vec3{0, -8, 0}}});
    const Frame last = run(3).back();
    for (const Object* object : scene.objects()) {
        if (object->name == "ground") continue;
        EXPECT_NEAR(stateOf(last, object->id).y, 0.1, 3e-4) << object->name;
        EXPECT_LT(length(stateOf(last, object->id, "force")), 0.05) << object->name;
    }
}

INSTANTIATE_TEST_SUITE_P(Rigid, OnGround, ::testing::Range(0, 4));

using RigidBodies = Bench;

TEST_F(RigidBodies, FallOnTheExactParabolaAndReboundByTheRestitution) {
    addFloor();
    const ObjectId id =
        body("ball", "sphere", {0, 1.1, 0}, {{"restitution", 0.7}, {"velocity", Vec3{1, 0, 0}}});
    set(sceneId, {{"fps", 500.0}});
    const std::vector<Frame> frames = run(0.9);
    EXPECT_TRUE(isNear(stateOf(frames[200], id), {0.4, 1.1 - g * 0.08, 0}, 1e-9));
    EXPECT_TRUE(isNear(stateOf(frames[0], id, "force"), {0, -g, 0}, 1e-6));
    double peak = 0;
    for (const Frame& frame : std::span(frames).subspan(240))
        peak = std::max(peak, stateOf(frame, id).y - 0.1);
    EXPECT_NEAR(peak, 0.49, 0.002);
}

TEST_F(RigidBodies, TumbleWithTheirEnergyAndExchangeMomentum) {
    set(sceneId, {{"gravity", Vec3{}}});
    const ObjectId book = body("book", "box", {0, 5, 0},
                               {{"size", Vec3{0.3, 0.2, 0.05}}, {"angular_velocity", Vec3{5, 600, 0}}});
    body("light", "sphere", {-1, 0, 0}, {{"velocity", Vec3{4, 0, 0}}, {"restitution", 1.0}});
    const ObjectId heavy = body("heavy", "sphere", {}, {{"mass", 3.0}});
    const std::vector<Frame> frames = run(3);
    EXPECT_NEAR(diagnosticOf(frames.back(), book, "energy") / diagnosticOf(frames[0], book, "energy"), 1,
                1e-6);
    EXPECT_TRUE(isNear(stateOf(frames.back(), heavy, "velocity"), {2, 0, 0}, 1e-6));
}

TEST_F(RigidBodies, AMeshHasTheCentreAndInertiaOfItsSolid) {
    Mesh brick = boxMesh({0.3, 0.2, 0.1});
    for (Vec3& vertex : brick.vertices) vertex += {5, 1, 0};
    for (Triangle& triangle : brick.triangles) std::swap(triangle[0], triangle[1]);
    assets->addMesh("brick", brick);
    const ObjectId id = body("brick", "mesh", {},
                             {{"mesh", "brick"}, {"angular_velocity", Vec3{0, 0, 1 / radiansPerDegree}}});
    const Frame first = run(0).back();
    EXPECT_NEAR(diagnosticOf(first, id, "rotational_energy"), (0.09 + 0.04) / 24, 1e-12);
    EXPECT_TRUE(isNear(first.find(id)->bounds().centre(), {}, 1e-12));
}

TEST_F(RigidBodies, StacksOfBoxesAndOfMeshesStand) {
    addFloor();
    assets->addMesh("cube", boxMesh({0.2, 0.2, 0.2}));
    for (int k = 0; k < 5; ++k) {
        body("box " + std::to_string(k), "box", {0, 0.1 + 0.2 * k, 0});
        body("mesh " + std::to_string(k), "mesh", {1, 0.1 + 0.2 * k, 0},
             {{"mesh", "cube"}, {"rotation", Vec3{0, k < 3 ? 0.0 : 15.0 * k, 0}}});
    }
    const Frame last = run(2).back();
    EXPECT_TRUE(isNear(stateOf(last, scene.findByName("box 4")->id), {0, 0.9, 0}, 1e-3));
    EXPECT_TRUE(isNear(stateOf(last, scene.findByName("mesh 4")->id), {1, 0.9, 0}, 1e-3));
}

TEST_F(RigidBodies, RideAKeyedPlatform) {
    add("collider", "lift",
        {{"shape", "box"},
         {"size", Vec3{4, 0.1, 4}},
         {"position", keys({{0, Vec3{0, -0.05, 0}}, {2, Vec3{1, 0.95, -0.6}}})}});
    const ObjectId id = body("block", "box", {0, 0.1, 0});
    EXPECT_TRUE(isNear(stateOf(run(1).back(), id, "velocity"), {0.5, 0.5, -0.3}, 1e-3));
}

TEST_F(RigidBodies, FloatBlowAwayAndAreRepelled) {
    const ObjectId water = add("liquid", "water", {{"density", 1000.0}, {"drag", 400.0}});
    const ObjectId id = body("raft", "box", {}, {{"size", Vec3{0.4, 0.1, 0.4}}, {"mass", 4.0}});
    EXPECT_NEAR(stateOf(run(4).back(), id).y, 0.025, 0.008);

    removeObject(scene, water);
    set(sceneId, {{"gravity", Vec3{}}, {"air_density", 1.2}});
    add("wind", "wind", {{"velocity", Vec3{10, 0, 0}}});
    set(id, {{"shape", "sphere"}, {"radius", 0.1}});
    EXPECT_EQ(stateOf(run(0.1).back(), id), Vec3{});
    set(id, {{"drag_coefficient", 0.5}});
    add("repeller", "repeller", {{"position", Vec3{0, 0, -2}}, {"strength", 8.0}});
    EXPECT_TRUE(isNear(stateOf(run(0).back(), id, "force"), {0.3 * std::numbers::pi, 0, 2}, 1e-3));
}

TEST_F(RigidBodies, AHoldCarriesAndThrowsThemAndBalls) {
    const ObjectId block = body("block", "box", {}), balls = addBall(*this, {{"position", Vec3{0, 0, 1}}});
    for (const auto& [name, z] : {std::pair("block", 0.0), std::pair("ball", 1.0)})
        add("hold", "",
            {{"target", name}, {"path", keys({{0, Vec3{0, 0, z}}, {1, Vec3{2, 0, z}}})}, {"end", 0.5}});
    const std::vector<Frame> frames = run(0.7);
    for (const ObjectId id : {block, balls}) {
        EXPECT_NEAR(stateOf(frames[30], id).x, 1, 0.005);
        EXPECT_TRUE(isNear(stateOf(frames.back(), id, "velocity"), {2, -0.2 * g, 0}, 0.02));
    }
}

TEST_F(RigidBodies, MistakesAreRefusedByName) {
    assets->addMesh("leaf", planeMesh(1));
    const ObjectId id = body("thing", "mesh", {}, {{"mesh", "leaf"}});
    EXPECT_TRUE(failsSaying(start(), {"thing.mesh", "no volume"}));
    set(id, {{"shape", "box"}, {"mass", 0.0}});
    EXPECT_TRUE(failsSaying(start(), {"thing.mass"}));
    set(id, {{"mass", 1.0}});
    const ObjectId joint = add("joint", "pin", {{"a", "thng"}});
    EXPECT_TRUE(failsSaying(start(), {"pin.a", "thng", "thing"}));
    set(joint, {{"a", "thing"}, {"b", "thing"}});
    EXPECT_TRUE(failsSaying(start(), {"pin.b", "itself"}));
    set(joint, {{"b", ""}, {"axis", Vec3{}}});
    EXPECT_TRUE(failsSaying(start(), {"pin.axis"}));
}

Stage jumble() {
    Stage stage;
    stage.assets->addMesh("rock", sphereMesh(0.1, 0));
    int count = 0;
    for (const char* shape : {"box", "sphere", "cylinder", "mesh"}) {
        stage.add("rigid_body", shape,
                  {{"shape", shape},
                   {"mesh", "rock"},
                   {"position", Vec3{0.03 * count, 0.12 + 0.23 * count, 0}},
                   {"rotation", Vec3{5, 10, 3}},
                   {"drag_coefficient", 0.5}});
        ++count;
    }
    stage.add("rigid_body", "bob", {{"position", Vec3{1, 1, 0}}});
    stage.add("joint", "hinge", {{"a", "bob"}, {"position", Vec3{0.6, 1, 0}}, {"motor_torque", 1.0}});
    stage.add("joint", "rope", {{"kind", "rope"}, {"a", "mesh"}, {"b", "bob"}});
    stage.add("spring", "spring", {{"a", "cylinder"}, {"b", "bob"}});
    stage.add("collider", "floor", {{"shape", "plane"}});
    stage.add("wind", "wind", {{"velocity", Vec3{2, 0, 0}}, {"turbulence", 0.5}});
    return stage;
}

/// Every other family meets a body.
Stage oneWorld() {
    Stage stage;
    stage.add("rigid_body", "box",
              {{"position", Vec3{0, 0.11, 0}},
               {"mass", 0.2},
               {"velocity", Vec3{0, -1, 0}},
               {"drag_coefficient", 1.0}});
    stage.assets->addMesh("net", sheet({0.6, 0, 0}, {0, 0, 0.6}, 8, 8, {-0.3, 0, -0.3}));
    stage.add("cloth", "net", {{"mesh", "net"}, {"pins", Indices{0, 8, 72, 80}}});
    stage.add("emitter", "rain", {{"position", Vec3{0, 0.4, 0}}, {"velocity", Vec3{}}});
    stage.add("smoke_source", "source", {}, stage.add("smoke", "smoke", {{"resolution", 16.0}}));
    return stage;
}

void carryTheBox(Stage& stage, double time) {
    stage.add("hold", "hand", {{"target", "box"}, {"start", time}, {"path", Vec3{0.1, 0.3, 0}}});
}

INSTANTIATE_TEST_SUITE_P(Rigid, SolverContract,
                         ::testing::Values(ContractCase{"jumble", jumble, carryTheBox, "box"},
                                           ContractCase{"one_world", oneWorld, carryTheBox, "box"}));

}  // namespace
}  // namespace kinetake::test
