#include "model/core/parallel.h"
#include "model/solvers/cloth/partitions.h"
#include "tests/contract/solver_contract.h"
#include "tests/model/solvers/cloth/cloth_stage.h"
#include "tests/support/same_bits.h"

namespace kinetake::test {
namespace {

Stage bannerAgainstABall() {
    Stage stage;
    addCloth(stage, sheet({0.9, 0, 0}, {0, -0.9, 0}, 45, 45),
             {{"pins", Indices{0, 22, 45}}, {"quality", "draft"}}, "banner");
    stage.add("collider", "ball",
              {{"shape", "sphere"},
               {"radius", 0.1},
               {"position", keys({{0, Vec3{0.4, -0.5, 0.11}}, {0.3, Vec3{0.45, -0.5, 0}}})}});
    stage.add("wind", "wind", {{"velocity", Vec3{1, 0, 2}}, {"turbulence", 0.5}});
    stage.add("grab", "hand",
              {{"target", "banner"},
               {"vertices", Indices{2100}},
               {"start", 0.1},
               {"end", 0.25},
               {"radius", 0.05},
               {"offset", keys({{0.1, Vec3{}}, {0.3, Vec3{0, 0.2, 0}}})}});
    stage.add("pin", "peg",
              {{"target", "banner"}, {"vertices", Indices{22, 1500}}, {"start", 0.05}, {"end", 0.2}});
    return stage;
}

void dragAndBlow(Stage& stage, double time) {
    stage.add("grab", "mouse",
              {{"target", "banner"},
               {"vertices", Indices{1000}},
               {"start", time},
               {"offset", keys({{time, Vec3{}}, {time + 0.1, Vec3{0, 0, -0.1}}})}});
    const Object& wind = *stage.scene.findByName("wind");
    Property velocity = wind.get("velocity");
    recordChange(velocity, time, time + 0.05, Vec3{});
    stage.set(wind.id, {{"velocity", velocity}});
}

INSTANTIATE_TEST_SUITE_P(Cloth, SolverContract,
                         ::testing::Values(ContractCase{"cloth", bannerAgainstABall, dragAndBlow, "banner"}));

struct ClothTest : ::testing::Test, Stage {
    const Mesh banner = sheet({0.3, 0, 0}, {0, -0.3, 0}, 6, 6);
    const Setting topRow{"pins", firstVertices(7)};

    std::string warnings() const { return warningsAfter(*this, 0); }
};

TEST_F(ClothTest, SixteenPartitionsGiveTheSameBitsOnAnyThreads) {
    constexpr VertexIndex side = 90;
    ASSERT_EQ(cloth::Partitions(2 * side * side).partitionCount(), 16);
    // Two layers that a ball presses together, so that contacts cross the partitions' boundaries.
    const Mesh layer = sheet({1.8, 0, 0}, {0, 0, 1.8}, side - 1, side - 1, {-0.9, 0, -0.9});
    addCloth(*this, layer, {{"quality", "draft"}}, "lower");
    const ObjectId upper = addCloth(
        *this, layer,
        {{"quality", "draft"}, {"position", Vec3{0.007, 0.003, 0}}, {"rotation", Vec3{0, 20, 0}}}, "upper");
    add("collider", "floor", {{"shape", "plane"}, {"position", Vec3{0, -0.004, 0}}});
    add("collider", "ball",
        {{"shape", "sphere"},
         {"radius", 0.5},
         {"position", keys({{0, Vec3{0, -0.503, 0}}, {0.1, Vec3{0.05, -0.4, 0}}})}});
    add("wind", "wind", {{"velocity", Vec3{2, -1, 0}}, {"turbulence", 0.5}});
    const auto runOn = [&](int threads) {
        const ThreadLimit limit(threads);
        return run(0.1).back();
    };
    const Frame alone = runOn(1);
    EXPECT_GT(diagnosticOf(alone, upper, "contacts"), 1000);
    for (const int threads : {2, 5}) EXPECT_TRUE(sameBits(runOn(threads), alone)) << threads << " threads";
}

TEST_F(ClothTest, PinsHoldExactlyAndFollowTheirLeader) {
    const ObjectId cloth = addCloth(*this, banner, {topRow});
    EXPECT_EQ(positionsOf(run(0.2).back(), cloth)[3], banner.vertices[3].as<float>());

    add("collider", "rod",
        {{"shape", "box"},
         {"size", Vec3{0.1, 0.1, 0.1}},
         {"position", keys({{0, Vec3{0, 1, 0}}, {0.5, Vec3{0.2, 1, 0}}})},
         {"rotation", keys({{0, Vec3{}}, {0.5, Vec3{0, 90, 0}}})}});
    set(cloth, {{"pins_follow", "rod"}});
    EXPECT_LT(length(positionsOf(run(0.5).back(), cloth)[6] - Vec3f{0.2F, 0, -0.3F}), 1e-6);
}

TEST_F(ClothTest, GrabLeadsAVertexButPullsNoHarderThanItsStrength) {
    const ObjectId cloth = addCloth(*this, banner, {{"damping", 0.0}});
    set(sceneId, {{"air_density", 0.0}, {"gravity", Vec3{}}});
    const ObjectId hand = add("grab", "hand",
                              {{"target", "cloth"},
                               {"vertices", Indices{24}},
                               {"offset", keys({{0, Vec3{}}, {0.3, Vec3{0, 0, 0.1}}})}});
    EXPECT_NEAR(positionsOf(run(0.5).back(), cloth)[24].z, 0.1, 1e-3);

    const double mass = 0.15 * 0.09, force = 0.01;
    set(hand, {{"offset", Vec3{100, 0, 0}}, {"strength", force}, {"radius", 0.12}});
    EXPECT_NEAR(meanOf(run(0.5).back(), cloth).x - 0.15, force / mass * 0.25 / 2, 2e-3);
}

TEST_F(ClothTest, WeldsAndStitchesJoinLoosePanels) {
    const ObjectId cloth =
        addCloth(*this, joined(banner, sheet({0.3, 0, 0}, {0, -0.3, 0}, 6, 6, {0, -0.3, 0})), {topRow});
    const auto hemHeight = [&] { return meanOf(run(0.5).back(), cloth, 7).y; };
    EXPECT_LT(hemHeight(), -1);
    EXPECT_NE(warnings().find("weld"), std::string::npos);

    set(cloth, {{"stitches", Indices{42, 49, 44, 51, 46, 53, 48, 55}}});
    EXPECT_NEAR(hemHeight(), -0.6, 0.005);
    set(cloth, {{"stitches", Indices{}}, {"weld", 1e-4}});
    EXPECT_NEAR(hemHeight(), -0.6, 0.005);
    EXPECT_EQ(warnings(), "");
}

TEST_F(ClothTest, ClashingWindingChangesNothing) {
    Mesh shelf = sheet({0, 0, 0.1}, {0.2, 0, 0}, 4, 10);
    const std::vector<Setting> stiff{
        {"pins", firstVertices(10)}, {"bending_stiffness", 2e-3}, {"damping", 10.0}};
    const ObjectId regular = addCloth(*this, shelf, stiff, "regular");
    for (std::size_t t = 0; t < shelf.triangles.size(); t += 3)
        std::swap(shelf.triangles[t][0], shelf.triangles[t][1]);
    const ObjectId clashing = addCloth(*this, shelf, stiff, "clashing");
    set(clashing, {{"position", Vec3{0, 0, 1}}});
    const Frame last = run(0.5).back();
    EXPECT_LT(meanOf(last, regular, 5).y, -0.02);
    EXPECT_NEAR(meanOf(last, clashing, 5).y, meanOf(last, regular, 5).y, 1e-3);
}

TEST_F(ClothTest, SliversFlatFacesFinsAndInitialIntersectionsAllHang) {
    Mesh mesh = joined(banner, sheet({0, 0, 0.2}, {0, -0.1, 0}, 3, 3, {0.12, -0.07, -0.09}));
    const auto next = static_cast<VertexIndex>(mesh.vertices.size());
    mesh.vertices.insert(mesh.vertices.end(), {{0.025, -0.3005, 0}, {0.075, -0.3, 0}, {0.225, -0.15, 0.04}});
    mesh.triangles.insert(
        mesh.triangles.end(),
        {{42, 43, next}, {43, 44, next + 1}, {25, 26, next + 2}, {5, 5, 6}, banner.triangles[20]});
    const ObjectId cloth = addCloth(*this, mesh, {{"pins", Indices{0, 6, 49, 52}}});
    EXPECT_NE(warnings().find("no area"), std::string::npos);
    EXPECT_NE(warnings().find("tangled"), std::string::npos);
    // The pins hold the two sheets crossed, so untangling never ends.
    EXPECT_NE(warningsAfter(*this, 1).find("crosses itself"), std::string::npos);
    EXPECT_LT(length(run(4).back().find(cloth)->bounds().size()), 0.5);
    set(cloth, {{"untangle", false}});
    const Frame last = run(4).back();
    EXPECT_LT(length(last.find(cloth)->bounds().size()), 0.5);
    EXPECT_LT(diagnosticOf(last, cloth, "kinetic_energy"), 1e-6);
}

TEST_F(ClothTest, LayerBehindAnotherIsOccludedFromTheWind) {
    set(sceneId, {{"gravity", Vec3{}}});
    const ObjectId inner =
        addCloth(*this, sheet({0.1, 0, 0}, {0, -0.1, 0}, 3, 3, {0.1, -0.1, 0.01}), {}, "inner");
    add("wind", "wind", {{"velocity", Vec3{0, 0, 1}}});
    const double open = meanOf(run(0.1).back(), inner).z - 0.01;
    addCloth(*this, banner, {{"pins", firstVertices(49)}}, "outer");
    EXPECT_LT(meanOf(run(0.1).back(), inner).z - 0.01, 0.15 * open);
}

TEST_F(ClothTest, FabricsDroopInTheOrderOfTheirBendingLengths) {
    const ObjectId shelf = addCloth(*this, sheet({0, 0, 0.02}, {0.08, 0, 0}, 2, 10),
                                    {{"pins", firstVertices(6)}, {"damping", 20.0}});
    double reachOfSofter = 0;
    for (const char* fabric : {"silk", "wool", "cotton", "denim", "leather"}) {
        set(shelf, {{"fabric", fabric}});
        const double reach = meanOf(run(0.7).back(), shelf, 3).x;
        EXPECT_GT(reach, reachOfSofter + 0.003) << fabric;
        reachOfSofter = reach;
    }
}

TEST_F(ClothTest, FlatSheetDrapesOverABallInsteadOfLocking) {
    const ObjectId cloth = addCloth(*this, sheet({0.8, 0, 0}, {0, 0, 0.8}, 20, 20, {-0.4, 0.16, -0.4}),
                                    {{"damping", 4.0}, {"drag_coefficient", 0.0}});
    add("collider", "ball", {{"shape", "sphere"}, {"radius", 0.15}});
    // Triangles that bear compression in full stand out like paper, at a mean height of -0.049 m.
    EXPECT_LT(meanOf(run(2).back(), cloth).y, -0.057);
}

TEST_F(ClothTest, StartingShapeKeepsTheMeshAsItsRest) {
    set(sceneId, {{"gravity", Vec3{}}});
    PointList stretched = banner.vertices;
    for (Vec3& point : stretched) point.x *= 1.04;
    const ObjectId cloth = addCloth(*this, banner, {{"start_shape", stretched}, {"position", Vec3{1, 0, 0}}});
    const std::vector<Frame> frames = run(0.3);
    EXPECT_FLOAT_EQ(positionsOf(frames[0], cloth)[6].x, 1.312F);
    EXPECT_NEAR(diagnosticOf(frames[0], cloth, "peak_strain"), 0.04, 1e-4);
    EXPECT_LT(diagnosticOf(frames.back(), cloth, "peak_strain"), 1e-3);
}

TEST_F(ClothTest, CrushedIntoAPointItStopsByName) {
    const Mesh fine = sheet({1, 0, 0}, {0, 0, 1}, 40, 40);
    PointList crushed = fine.vertices;
    for (Vec3& point : crushed) point *= 1e-3;
    addCloth(*this, fine, {{"start_shape", crushed}}, "veil");
    EXPECT_TRUE(failsSaying(must(start()).step(), {"veil", "too much cloth"}));
}

TEST_F(ClothTest, ExtremeFabricsStayBounded) {
    const std::vector<std::vector<Setting>> extremes{
        {{"stretch_stiffness", 1e7}, {"areal_density", 1e-3}},
        {{"stretch_stiffness", 0.1}, {"areal_density", 100.0}},
        {{"bending_stiffness", 1.0}, {"poisson_ratio", 0.5}},
        {{"thickness", 0.1}, {"drag_coefficient", 10.0}, {"friction", 10.0}}};
    for (const std::vector<Setting>& extreme : extremes) {
        scene = {};
        const ObjectId cloth = addCloth(*this, banner, extreme);
        set(cloth, {{"pins", Indices{0}}});
        add("wind", "wind", {{"velocity", Vec3{3, 0, 10}}, {"turbulence", 1.0}});
        EXPECT_LT(length(run(0.4).back().find(cloth)->bounds().size()), 0.65) << extreme[0].name;
    }
}

TEST_F(ClothTest, MistakesAreRefusedByName) {
    const auto startWith = [&](const Setting& setting) {
        scene = {};
        addCloth(*this, banner, {setting, {"areal_density", 1e-3}});
        add("wind", "breeze");
        return start();
    };
    EXPECT_TRUE(failsSaying(startWith({"pins", Indices{49}}), {"cloth.pins", "49"}));
    EXPECT_TRUE(failsSaying(startWith({"stitches", Indices{0, 99}}), {"cloth.stitches", "99"}));
    EXPECT_TRUE(failsSaying(startWith({"start_shape", PointList(3)}), {"cloth.start_shape", "49"}));
    EXPECT_TRUE(failsSaying(startWith({"pins_follow", "breeze"}), {"cloth.pins_follow", "breeze"}));
    EXPECT_TRUE(
        failsSaying(startWith({"bending_stiffness", 100.0}), {"cloth.bending_stiffness", "too stiff"}));
    EXPECT_TRUE(failsSaying(startWith({"scale", Vec3{1e5, 1e5, 1e5}}), {"cloth", "units"}));
    EXPECT_TRUE(failsSaying(startWith({"weld", 1.0}), {"cloth", "area"}));
}

}  // namespace
}  // namespace kinetake::test
