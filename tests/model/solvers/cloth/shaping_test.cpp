// Timed pins, and reshaping with time stopped.

#include <gtest/gtest.h>

#include "model/scene/difference.h"
#include "model/solvers/cloth/shaping/shaper.h"
#include "model/solvers/cloth/shaping/shaping_mesh.h"
#include "tests/model/solvers/cloth/cloth_stage.h"
#include "tests/model/solvers/cloth/crossing_counter.h"

namespace kinetake::test {
namespace {

using cloth::ShapeGoal;

struct Shaping : ::testing::Test, Stage {
    /// 30 cm square and upright. Its top row is 0 to 10, and its bottom row 110 to 120.
    const Mesh square = sheet({0.3, 0, 0}, {0, -0.3, 0}, 10, 10);

    std::vector<Vec3f> shaped(ObjectId id, const std::vector<ShapeGoal>& goals,
                              const Indices& freed = {}) const {
        const auto shaper = must(cloth::Shaper::create(scene, *assets, id, freed));
        for (int k = 0, idle = 0; k < 300 && idle < 3; ++k)
            idle = must(shaper->approach(goals)) ? 0 : idle + 1;
        must(shaper->relax());
        return shaper->positions().at(id);
    }

    static double largestStrain(const Mesh& rest, const std::vector<Vec3f>& positions) {
        double largest = 0;
        for (const auto [a, b] : cloth::distinctEdges(rest.triangles))
            largest = std::max(
                largest,
                length(positions[a] - positions[b]) / length(rest.vertices[a] - rest.vertices[b]) - 1);
        return largest;
    }
};

TEST_F(Shaping, ATimedPinStopsFallingClothWhereItIsAndLetsItFallAgain) {
    set(sceneId, {{"air_density", 0.0}});
    const ObjectId id = addCloth(*this, square, {{"damping", 0.0}});
    const Scene before = scene;
    add("pin", "peg", {{"target", "cloth"}, {"vertices", firstVertices(11)}, {"start", 0.1}, {"end", 1.0}});
    EXPECT_EQ(firstDifferingFrame(before, scene), 7);
    const std::vector<Frame> frames = run(1.3);
    EXPECT_NEAR(positionsOf(frames[6], id)[5].y, -gravity * 0.01 / 2, 5e-4);
    EXPECT_EQ(positionsOf(frames[60], id)[5], positionsOf(frames[6], id)[5]);
    EXPECT_NEAR(meanOf(frames[60], id).y - meanOf(frames[78], id).y, gravity * 0.09 / 2, 0.02);
}

TEST_F(Shaping, ATimedPinTakesOverTheClothsOwnPins) {
    const ObjectId id = addCloth(
        *this, square, {{"pins", Indices{0, 10}}, {"position", keys({{0, Vec3{}}, {1, Vec3{0, 0, 0.1}}})}});
    add("pin", "release", {{"target", "cloth"}, {"vertices", Indices{10}}, {"start", 0.25}, {"end", 0.25}});
    add("pin", "peg", {{"target", "cloth"}, {"vertices", Indices{0}}, {"start", 0.5}});
    const std::vector<Frame> frames = run(1);
    EXPECT_EQ(positionsOf(frames[15], id)[10].y, 0);
    EXPECT_LT(positionsOf(frames[60], id)[10].y, -0.05);
    EXPECT_NEAR(positionsOf(frames[60], id)[0].z, 0.05, 1e-6);
}

TEST_F(Shaping, APinOnAVertexThatIsNotThereIsRefusedByName) {
    addCloth(*this, square);
    add("pin", "peg", {{"target", "cloth"}, {"vertices", Indices{121}}});
    EXPECT_TRUE(start().error().message.english().starts_with("peg.vertices: there is no vertex 121"));
}

TEST_F(Shaping, ClothFollowsWithItsLengthsAndTheRestStaysPut) {
    const ObjectId id = addCloth(*this, square);
    const Vec3 goal{0.25, -0.25, 0.06};
    const std::vector<Vec3f> positions = shaped(id, {{120, goal}});
    EXPECT_LT(length(positions[120].as<double>() - goal), 0.005);
    EXPECT_LT(largestStrain(square, positions), 0.005);
    EXPECT_LT(length(positions[0]), 0.01) << "there is no gravity, and nothing drifts";
}

TEST_F(Shaping, PinsHoldUnlessTheyAreFreed) {
    const ObjectId id = addCloth(*this, square, {{"pins", Indices{0, 10}}});
    const std::vector<Vec3f> pulled = shaped(id, {{120, {0.3, -1, 0.3}}});
    EXPECT_EQ(pulled[10], square.vertices[10].as<float>());
    EXPECT_LT(largestStrain(square, pulled), 0.02);
    const Vec3 goal{0.2, 0, 0.1};
    EXPECT_LT(length(shaped(id, {{10, goal}}, {10})[10].as<double>() - goal), 0.005);
}

TEST_F(Shaping, NothingCrossesAColliderOrAnotherCloth) {
    const ObjectId id = addCloth(*this, square);
    const ObjectId behind = addCloth(*this, square, {{"position", Vec3{0.004, 0.003, -0.02}}}, "behind");
    add("collider", "wall", {{"shape", "box"}, {"size", Vec3{2, 2, 0.01}}, {"position", Vec3{0, 0, -0.06}}});
    const auto shaper = must(cloth::Shaper::create(scene, *assets, id, {}));
    const std::vector<ShapeGoal> through{{60, {0.15, -0.15, -0.5}}};
    for (int k = 0; k < 30; ++k) must(shaper->approach(through));
    Frame frame = run(0).front();
    const cloth::ClothPositions positions = shaper->positions();
    for (ObjectFrame& part : frame.objects) {
        if (positions.contains(part.id))
            std::get<MeshGeometry>(part.geometry).positions = positions.at(part.id);
    }
    EXPECT_TRUE(positions.contains(behind));
    EXPECT_NEAR(positions.at(id)[60].z, -0.05, 0.006);
    EXPECT_EQ(countCrossings(frame), 0);
}

TEST_F(Shaping, ClothHangsToItsEditedRestLengthWhateverItsRestShapeComesFrom) {
    Mesh mapped = square;
    for (const Triangle& triangle : mapped.triangles) {
        for (const VertexIndex v : triangle)
            mapped.cornerUvs.push_back(
                {static_cast<float>(square.vertices[v].x), static_cast<float>(square.vertices[v].y)});
    }
    PointList longer = square.vertices;
    for (Vec3& point : longer) point.y *= 1.5;
    const ObjectId id = addCloth(*this, mapped, {{"pins", firstVertices(11)}, {"rest_positions", longer}});
    for (const char* source : {"mesh", "uv"}) {
        set(id, {{"rest_shape", source}});
        const Frame last = run(0.5).back();
        EXPECT_NEAR(meanOf(last, id, 11).y, -0.45, 0.002) << source;
        EXPECT_LT(diagnosticOf(last, id, "peak_strain"), 0.005) << source;
    }
}

TEST_F(Shaping, AnEditOfTheDrapeIsTurnedIntoTheRestShape) {
    const cloth::ShapingMesh hanging(square.vertices, square.triangles);
    std::vector<Vec3> edited = square.vertices, rest = sheet({0.3, 0, 0}, {0, 0, 0.3}, 10, 10).vertices;
    for (Vec3& point : edited) point.y *= 2;
    const std::vector<Vec3> before = rest;
    hanging.transferEdit(edited, rest);
    for (std::size_t v = 0; v < rest.size(); ++v)
        EXPECT_LT(length(rest[v] - Vec3{before[v].x, 0, 2 * before[v].z}), 1e-6) << v;
}

TEST_F(Shaping, SmoothingFlattensABumpAndLeavesTheOutline) {
    std::vector<Vec3> points = square.vertices;
    points[60].z = 0.02;
    const cloth::ShapingMesh mesh(points, square.triangles);
    for (int pass = 0; pass < 10; ++pass) mesh.smooth(mesh.softSelection(firstVertices(121), 0), points);
    EXPECT_LT(points[60].z, 0.003);
    for (const VertexIndex v : {0, 5, 10, 120}) EXPECT_LT(length(points[v] - square.vertices[v]), 1e-9) << v;
}

TEST_F(Shaping, TheSoftRadiusGoesAlongTheClothAndAcrossItsSeams) {
    const Mesh beside = sheet({0.3, 0, 0}, {0, -0.3, 0}, 10, 10, {0.3, 0, 0}),
               behind = sheet({0.3, 0, 0}, {0, -0.3, 0}, 10, 10, {0, 0, -0.001});
    const Mesh all = joined(joined(square, beside), behind);
    std::map<VertexIndex, double> weights;
    for (const auto [vertex, weight] :
         cloth::ShapingMesh(all.vertices, all.triangles).softSelection(Indices{10}, 0.06))
        weights[vertex] = weight;
    EXPECT_EQ(weights.at(121), 1);
    EXPECT_NEAR(weights.at(122), 0.5, 1e-9);
    EXPECT_LT(weights.rbegin()->first, 242);
}

}  // namespace
}  // namespace kinetake::test
