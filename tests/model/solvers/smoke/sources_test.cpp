#include "model/geometry/shapes.h"
#include "model/solvers/smoke/lettering.h"
#include "model/solvers/smoke/smoke_solver.h"
#include "tests/contract/solver_contract.h"
#include "tests/model/solvers/smoke/smoke_stage.h"

#include <numbers>

namespace kinetake::test {
namespace {

const Settings weightless{{"buoyancy", 0.0}, {"swirl", 0.0}};

const std::vector<float>& channelOf(const SmokeShot& shot, std::string_view name) {
    return std::get<std::vector<float>>(shot.part.attribute(name)->values);
}

TEST(SmokeSources, AFastOneLeavesAnEvenTrail) {
    SmokeStage stage(weightless);
    stage.addChild("smoke_source",
                   {{"radius", 0.05},
                    {"end", 2.0 / 24},
                    {"position", keys({{0, Vec3{-0.4, 0, 0}}, {2.0 / 24, Vec3{0.4, 0, 0}}})}});
    const SmokeShot shot = stage.at(2.0 / 24);
    for (int slice = -7; slice < 7; ++slice) {
        EXPECT_NEAR(shot.shareWhere([&](Vec3 p) { return std::floor(p.x * 24) == slice; }), 1 / (24 * 0.8),
                    0.006)
            << slice;
    }
}

TEST(SmokeSources, AMeshGivesItsRateTimesItsVolume) {
    SmokeStage stage(weightless);
    stage.assets->addMesh("brick", boxMesh({0.6, 0.3, 0.3}));
    stage.addChild("smoke_source", {{"mesh", "brick"}, {"rate", 2.0}, {"rotation", Vec3{0, 0, 90}}});
    const SmokeShot shot = stage.at(0.25);
    EXPECT_NEAR(shot["mass"] / (2 * 0.25 * 0.054), 1, 0.15);
    EXPECT_EQ(shot.shareWhere([](Vec3 p) { return std::abs(p.x) > 0.2; }), 0);
}

TEST(SmokeSources, ASurfaceEmitsBesideItsBody) {
    SmokeStage stage(weightless);
    const Vec3 centre{0.1, 0, 0};
    stage.add("collider", "ball", {{"shape", "sphere"}, {"radius", 0.2}, {"position", centre}});
    stage.addChild("smoke_source", {{"surface", "ball"}});
    EXPECT_NEAR(
        stage.at(0.125).shareWhere([&](Vec3 p) { return std::abs(length(p - centre) - 0.24) < 0.05; }), 1,
        0.01);
}

TEST(SmokeSources, BlowAlongTheirVelocityAndTurbulenceBreaksTheSymmetry) {
    SmokeStage stage(weightless);
    const ObjectId source = stage.addChild("smoke_source", {{"velocity", Vec3{0.5, 0, 0}}});
    const auto ahead = [&] { return stage.at(0.75).shareWhere([](Vec3 p) { return p.y > 0; }); };
    EXPECT_GT(stage.at(0.75).centre().x, 0.06);
    EXPECT_NEAR(ahead(), 0.5, 1e-3);
    stage.set(source, {{"turbulence", 0.5}});
    EXPECT_GT(std::abs(ahead() - 0.5), 2e-3);
}

TEST(SmokeChannels, ColoursMixByMassAndPlainSmokeHasNone) {
    SmokeStage stage;
    const ObjectId red = stage.addChild("smoke_source", {{"rate", 3.0}}),
                   blue = stage.addChild("smoke_source", {{"rate", 1.0}});
    EXPECT_FALSE(stage.at(0.1).part.attribute("color") || stage.at(0.1).part.attribute("flame"));
    stage.set(red, {{"emit_color", Vec3{1, 0, 0}}});
    stage.set(blue, {{"emit_color", Vec3{0, 0, 1}}});
    const SmokeShot shot = stage.at(1);
    const std::vector<float>& density = channelOf(shot, "density");
    const auto densest = static_cast<std::size_t>(std::ranges::max_element(density) - density.begin());
    EXPECT_LT(length(shot.part.attribute("color")->vector(densest) - Vec3{0.75, 0, 0.25}), 0.01);
}

TEST(SmokeChannels, FuelBurnsIntoItsSootAndItsHeatRisesAndGoes) {
    SmokeStage stage({{"buoyancy", 0.0}, {"soot", 0.5}, {"burn_rate", 6.0}, {"cooling", 4.0}});
    stage.set(stage.addPuff({0, -0.3, 0}), {{"rate", 0.0}, {"fuel", 24.0}});
    Engine engine = must(stage.start());
    const SmokeShot burning = stage.stepTo(engine, 0.25), cold = stage.stepTo(engine, 4);
    const double soot = 0.5 * 4 * std::numbers::pi / 3 * std::pow(0.12, 3);
    EXPECT_NEAR(burning["mass"] / soot, 1 - std::exp(-6 * 0.25), 0.05);
    EXPECT_GT(std::ranges::max(channelOf(burning, "temperature")), 1200);
    EXPECT_GT(std::ranges::max(channelOf(burning, "flame")), 0);
    EXPECT_NEAR(cold["mass"] / soot, 1, 0.01);
    EXPECT_GT(cold.centre().y, -0.1);
    EXPECT_EQ(std::ranges::max(channelOf(cold, "flame")), 0);
    EXPECT_EQ(std::ranges::max(channelOf(cold, "temperature")), 0);
}

TEST(SmokeChannels, CountInTheMemoryEstimate) {
    SmokeStage stage(Settings{{"resolution", 256.0}});
    const ObjectId source = stage.addChild("smoke_source", {});
    EXPECT_TRUE(smoke::checkMemory(stage.scene, 2e9));
    stage.set(source, {{"fuel", 1.0}, {"emit_color", Vec3{1, 0, 0}}});
    EXPECT_TRUE(failsSaying(smoke::checkMemory(stage.scene, 2e9), {"smoke.resolution", "GB"}));
}

TEST(SmokeText, ALetterKeepsItsHole) {
    SmokeStage stage(Settings{{"resolution", 40.0}, {"size", Vec3{1, 1, 0.4}}});
    stage.addPuff({0, -0.2, 0});
    stage.addChild("smoke_target", {{"shape", "text"}, {"text", "O"}, {"scale", Vec3{1.5, 1.5, 1.5}}});
    const SmokeShot shot = stage.at(5);
    EXPECT_GT(shot["target_covered"], 0.8);
    EXPECT_LT(shot.shareWhere([](Vec3 p) { return std::hypot(p.x, p.y) < 0.1; }), 0.005);
}

TEST(SmokeText, WhatCannotBeWrittenIsRefused) {
    EXPECT_TRUE(failsSaying(smoke::letteringOf(" ", "sans"), {"no text"}));
    EXPECT_TRUE(failsSaying(smoke::letteringOf("\U0010FFFD", "sans"), {"no installed font"}));
    EXPECT_TRUE(failsSaying(smoke::letteringOf(std::string(201, 'a'), "sans"), {"200"}));
}

Stage colouredFire() {
    SmokeStage stage(Settings{{"record_velocity", true}});
    stage.addChild("smoke_source",
                   {{"fuel", 6.0},
                    {"turbulence", 0.4},
                    {"position", keys({{0, Vec3{-0.3, -0.3, 0}}, {0.3, Vec3{0.3, -0.3, 0}}})}});
    stage.addChild("smoke_target", {{"shape", "text"}, {"text", "T"}, {"start", 0.2}});
    return stage;
}

void addDye(Stage& stage, double time) {
    stage.add("smoke_source", "dye", {{"start", time}, {"emit_color", Vec3{0, 1, 0}}},
              stage.scene.findByName("smoke")->id);
}

INSTANTIATE_TEST_SUITE_P(Fire, SolverContract,
                         testing::Values(ContractCase{"fire", colouredFire, addDye, "smoke"}));

}  // namespace
}  // namespace kinetake::test
