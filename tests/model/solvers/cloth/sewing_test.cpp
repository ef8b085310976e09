#include "model/solvers/cloth/drafting/redrape.h"
#include "tests/contract/solver_contract.h"
#include "tests/model/solvers/cloth/crossing_counter.h"
#include "tests/model/solvers/cloth/garment_stage.h"

namespace kinetake::test {
namespace {

/// Two panels that close round a ball, and rest on it as a skirt does on hips.
Stage skirtOnABall(double away, double edgeLength) {
    Stage stage;
    const ObjectId skirt = stage.add("garment", "skirt", {{"edge_length", edgeLength}, {"quality", "draft"}});
    const PointList outline{{-0.25, -0.3, 0}, {0.25, -0.3, 0}, {0.13, 0, 0}, {-0.13, 0, 0}};
    stage.add("panel", "front", {{"outline", outline}, {"position", Vec3{0, 0.11, away}}}, skirt);
    stage.add("panel", "back",
              {{"outline", outline}, {"position", Vec3{0, 0.11, -away}}, {"rotation", Vec3{0, 180, 0}}},
              skirt);
    addSeam(stage, skirt, "front", 1, "back", 3);
    addSeam(stage, skirt, "back", 1, "front", 3);
    stage.add("collider", "ball", {{"shape", "sphere"}, {"radius", 0.1}});
    return stage;
}

/// Its seam closes, and gravity comes on, within the contract's half second.
Stage quickSeam() {
    Stage stage;
    const ObjectId garment = stage.add("garment", "curtain", {{"quality", "draft"}, {"fabric", "poplin"}});
    addRectangle(stage, garment, "upper", 0.7, 0.4, {{"pinned_edges", Indices{2}}});
    addRectangle(stage, garment, "lower", 0.8, 0.4, {{"position", Vec3{0, -0.42, 0.02}}, {"grain", 30.0}});
    addSeam(stage, garment, "upper", 0, "lower", 2);
    return stage;
}

void pullTheCurtain(Stage& stage, double time) {
    stage.add("grab", "mouse",
              {{"target", "curtain"},
               {"vertices", Indices{1500}},
               {"start", time},
               {"offset", keys({{time, Vec3{}}, {time + 0.1, Vec3{0, 0, -0.1}}})}});
}

INSTANTIATE_TEST_SUITE_P(Sewing, SolverContract,
                         ::testing::Values(ContractCase{"garment", quickSeam, pullTheCurtain, "curtain"}));

/// With the two sides of each closed seam as one vertex, as the crossing counter needs.
Frame welded(Frame frame, ObjectId garment) {
    auto& mesh =
        std::get<MeshGeometry>(std::ranges::find(frame.objects, garment, &ObjectFrame::id)->geometry);
    Mesh rest = *mesh.rest;
    for (Triangle& triangle : rest.triangles) {
        for (VertexIndex& v : triangle)
            v = std::ranges::find(mesh.positions, mesh.positions[v]) - mesh.positions.begin();
    }
    mesh.rest = std::make_shared<const Mesh>(std::move(rest));
    return frame;
}

struct Sewing : ::testing::Test, Stage {
    ObjectId addGarment(const std::vector<Setting>& settings = {}) {
        const ObjectId id = add("garment", "garment", {{"edge_length", 0.025}, {"damping", 10.0}});
        set(id, settings);
        return id;
    }
};

TEST_F(Sewing, PanelsCloseRoundABodyAndRestOnIt) {
    const Stage stage = skirtOnABall(0.12, 0.025);
    const ObjectId skirt = stage.scene.findByName("skirt")->id;
    const std::vector<Frame> frames = stage.run(2.5);
    EXPECT_GT(diagnosticOf(frames.front(), skirt, "open_stitches"), 20);
    EXPECT_TRUE(frames.front().find(stage.scene.findByName("front to back")->id)) << "its threads are drawn";
    EXPECT_EQ(diagnosticOf(frames.back(), skirt, "open_stitches"), 0);
    EXPECT_EQ(countCrossings(welded(frames.back(), skirt)), 0);
    const Vec3 waist = meanWhere(frames.back(), skirt, 0, [](Vec3 point) { return point.y > -1e-5; });
    EXPECT_GT(waist.y, 0.02);
    EXPECT_GT(waist.z, 0.02);
}

TEST_F(Sewing, AnEditStartsFromTheDrapeUnlessItMovesAPanel) {
    const Stage sewn = skirtOnABall(0.12, 0.025);
    const ObjectId skirt = sewn.scene.findByName("skirt")->id, front = sewn.scene.findByName("front")->id;
    const std::vector<Frame> frames = sewn.run(2);
    const auto carry = [&](Stage& edited) {
        return drafting::carryDrapes(sewn.scene, edited.scene, frames.back().index, [&](FrameIndex index) {
            return std::make_shared<const Frame>(frames[index]);
        });
    };
    Stage finer = sewn;
    finer.set(skirt, {{"edge_length", 0.015}});
    ASSERT_EQ(carry(finer), drafting::Restart::FromDrape);
    const std::vector<Frame> again = finer.run(0.5);
    EXPECT_GT(positionsOf(again.front(), skirt).size(), 2 * positionsOf(frames.back(), skirt).size());
    EXPECT_EQ(diagnosticOf(again.front(), skirt, "open_stitches"), 0);
    EXPECT_LT(length(hemOf(again.front(), skirt, 0, 0.3) - hemOf(frames.back(), skirt, 0, 0.3)), 0.005);
    EXPECT_EQ(countCrossings(welded(again.back(), skirt)), 0);

    Stage longer = sewn;
    for (const char* name : {"front", "back"}) {
        longer.set(sewn.scene.findByName(name)->id,
                   {{"outline", PointList{{-0.25, -0.4, 0}, {0.25, -0.4, 0}, {0.13, 0, 0}, {-0.13, 0, 0}}}});
    }
    ASSERT_EQ(carry(longer), drafting::Restart::FromDrape);
    EXPECT_NEAR(hemOf(longer.run(1.5).back(), skirt, 0, 0.4).y, hemOf(frames.back(), skirt, 0, 0.3).y - 0.1,
                0.02);

    Stage moved = sewn;
    moved.set(front, {{"position", Vec3{0, 0.1, 0.2}}});
    EXPECT_EQ(carry(moved), drafting::Restart::FromFlat);
}

TEST_F(Sewing, ASeamThatCannotCloseIsNamed) {
    const ObjectId garment = addGarment();
    addRectangle(*this, garment, "upper", 0.1, 0.05, {{"pinned_edges", Indices{2}}});
    addRectangle(*this, garment, "lower", 0.1, 0.05,
                 {{"position", Vec3{0, -0.3, 0}}, {"pinned_edges", Indices{0}}});
    addSeam(*this, garment, "upper", 0, "lower", 2);
    EXPECT_NE(warningsAfter(*this, 3.2).find("upper to lower can't be closed"), std::string::npos);
}

TEST_F(Sewing, TwoFabricsInSeriesStretchByTheirOwnStiffness) {
    const ObjectId garment = addGarment({{"quality", "fine"}, {"poisson_ratio", 0.0}, {"damping", 30.0}});
    addRectangle(*this, garment, "upper", 0.05, 0.3,
                 {{"pinned_edges", Indices{2}}, {"areal_density", 0.1}, {"stretch_stiffness", 50.0}});
    addRectangle(*this, garment, "lower", 0.05, 0.3,
                 {{"position", Vec3{0, -0.32, 0}}, {"areal_density", 0.4}, {"stretch_stiffness", 200.0}});
    addSeam(*this, garment, "upper", 0, "lower", 2);
    const double exact = gravity * 0.09 * (0.1 / 2 / 50 + 0.4 / 50 + 0.4 / 2 / 200);
    EXPECT_NEAR(-hemOf(run(1.5).back(), garment, 1, 0.3).y - 0.6, exact, 0.05 * exact);
}

TEST_F(Sewing, AFoldLineAndAFoldedSeamTakeTheirAngles) {
    set(sceneId, {{"gravity", Vec3{}}});
    const ObjectId garment = addGarment({{"fabric", "leather"}});
    const ObjectId upper = addRectangle(*this, garment, "upper", 0.1, 0.1, {{"pinned_edges", Indices{2}}});
    const ObjectId line =
        add("fold_line", "crease", {{"points", PointList{{-0.05, -0.05, 0}, {0.05, -0.05, 0}}}}, upper);
    const auto reach = [&](std::uint32_t panel, double height) {
        const Frame last = run(2).back();
        return length(hemOf(last, garment, panel, height));
    };
    EXPECT_NEAR(reach(0, 0.1), std::hypot(0.05, 0.05), 0.003);
    set(line, {{"fold_angle", 0.0}});
    addRectangle(*this, garment, "lower", 0.1, 0.1, {{"position", Vec3{0, -0.11, 0}}});
    set(addSeam(*this, garment, "upper", 0, "lower", 2), {{"fold_angle", 120.0}});
    EXPECT_NEAR(reach(1, 0.1), 0.1, 0.005);
}

TEST_F(Sewing, ShrinkageAndElasticShortenWhatTheyName) {
    set(sceneId, {{"gravity", Vec3{}}});
    const ObjectId garment = addGarment({{"shrinkage_warp", 0.04}});
    const ObjectId panel = addRectangle(*this, garment, "panel", 0.2, 0.2, {{"rotation", Vec3{10, 20, 30}}});
    const auto span = [&](const Frame& frame, Vec3 from, Vec3 to) {
        const auto at = [&](Vec3 place) {
            return meanWhere(frame, garment, 0, [&](Vec3 point) { return length(point - place) < 1e-5; });
        };
        return length(at(from) - at(to));
    };
    const Frame shrunk = run(1).back();
    EXPECT_NEAR(span(shrunk, {0.1, 0, 0}, {0.1, -0.2, 0}), 0.192, 0.001);
    EXPECT_NEAR(span(shrunk, {0.1, 0, 0}, {-0.1, 0, 0}), 0.2, 0.001);
    set(panel, {{"elastic_edges", Indices{2}}, {"elastic_ratio", 0.7}});
    EXPECT_LT(span(run(1).back(), {0.1, 0, 0}, {-0.1, 0, 0}), 0.16);
}

TEST_F(Sewing, AKnitStretchesFurtherThanAWeaveIsLetTo) {
    const ObjectId garment = addGarment(
        {{"areal_density", 0.2}, {"stretch_stiffness", 3.0}, {"poisson_ratio", 0.0}, {"strain_limit", 0.6}});
    addRectangle(*this, garment, "strip", 0.05, 0.5, {{"pinned_edges", Indices{2}}});
    const auto extension = [&] { return -hemOf(run(2).back(), garment, 0, 0.5).y - 0.5; };
    EXPECT_NEAR(extension(), 0.2 * gravity * 0.25 / 6, 0.004);
    set(garment, {{"strain_limit", 0.05}});
    EXPECT_LT(extension(), 0.03);
}

TEST_F(Sewing, TheSeamsOfAMeshCloseExactly) {
    Indices seams;
    for (VertexIndex k = 0; k < 5; ++k) seams.insert(seams.end(), {20 + k, 25 + k});
    const ObjectId cloth = addCloth(
        *this,
        joined(sheet({0.1, 0, 0}, {0, -0.1, 0}, 4, 4), sheet({0.1, 0, 0}, {0, -0.1, 0}, 4, 4, {0, -0.15, 0})),
        {{"pins", firstVertices(5)}, {"seams", seams}});
    const Frame last = run(1.5).back();
    for (VertexIndex k = 0; k < 5; ++k)
        EXPECT_EQ(positionsOf(last, cloth)[20 + k], positionsOf(last, cloth)[25 + k]);
    EXPECT_NEAR(meanOf(last, cloth, 5).y, -0.2, 0.003);
}

TEST_F(Sewing, UvsFlattenAModelledFoldAndAZoneHasItsOwnFabric) {
    Mesh folded = sheet({0, 0, 0.05}, {0.2, 0, 0}, 2, 8);
    folded.materials = {{.name = "bodice"}, {.name = "skirt"}};
    for (const Triangle& triangle : folded.triangles) {
        folded.triangleMaterials.push_back(std::ranges::max(triangle) < 15 ? 0 : 1);
        for (const VertexIndex v : triangle)
            folded.cornerUvs.push_back(
                {static_cast<float>(3 * folded.vertices[v].x), static_cast<float>(3 * folded.vertices[v].z)});
    }
    for (Vec3& point : folded.vertices)
        point = {std::min(point.x, 0.1), std::min(0.1 - point.x, 0.0), point.z};
    const ObjectId cloth =
        addCloth(*this, folded, {{"fabric", "leather"}, {"damping", 10.0}, {"rest_shape", "uv"}});
    const double before = diagnosticOf(run(0).back(), cloth, "energy");
    add("fabric_zone", "light", {{"material", Names{"skirt"}}, {"areal_density", 0.3}}, cloth);
    // The upright half has its centre 5 cm below the origin.
    EXPECT_NEAR(diagnosticOf(run(0).back(), cloth, "energy") - before, (0.8 - 0.3) * 0.005 * gravity * 0.05,
                1e-5);
    set(sceneId, {{"gravity", Vec3{}}});
    const std::vector<Vec3f> flat = positionsOf(run(2).back(), cloth);
    EXPECT_NEAR(length(flat.back() - flat[2]), 0.2, 0.004);
}

}  // namespace
}  // namespace kinetake::test
