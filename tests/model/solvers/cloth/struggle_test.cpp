// Cloth that is struck, left no room, or made from an untidy mesh.

#include "tests/model/solvers/cloth/cloth_stage.h"

namespace kinetake::test {
namespace {

struct Struggle : ::testing::Test, Stage {
    bool says(std::string_view words, double seconds) const {
        return warningsAfter(*this, seconds).find(words) != std::string::npos;
    }
};

TEST_F(Struggle, AFastBallCarriesClothAway) {
    const ObjectId id = addCloth(*this, sheet({0.5, 0, 0}, {0, -0.5, 0}, 8, 8, {-0.25, 0.5, 0}));
    add("collider", "ball",
        {{"shape", "sphere"},
         {"radius", 0.033},
         {"position", keys({{0, Vec3{0, 0.3, -0.5}}, {0.1, Vec3{0, 0.3, 2.5}}})}});
    EXPECT_GT(meanOf(run(0.1).back(), id).z, 0.3);
}

TEST_F(Struggle, PinnedClothLetsABallThroughAndRecovers) {
    const Mesh square = sheet({0.5, 0, 0}, {0, 0, 0.5}, 8, 8, {-0.25, 0, -0.25});
    Indices rim = firstVertices(square.vertices.size());
    std::erase_if(rim,
                  [&](VertexIndex v) { return largestComponent(componentAbs(square.vertices[v])) < 0.249; });
    const ObjectId id = addCloth(*this, square, {{"pins", rim}});
    add("collider", "ball",
        {{"shape", "sphere"},
         {"radius", 0.1},
         {"position", keys({{0, Vec3{0, 0.11, 0}}, {0.5, Vec3{0, -0.9, 0}}})}});
    const std::vector<Frame> frames = run(0.7);
    for (const Frame& frame : frames) EXPECT_LT(diagnosticOf(frame, id, "peak_strain"), 1);
    EXPECT_LT(diagnosticOf(frames.back(), id, "peak_strain"), 0.06);
    EXPECT_TRUE(says("lets ball through", 0.4));
}

TEST_F(Struggle, PinsThatGoThroughAWallAreReported) {
    for (const char* shape : {"box", "plane"}) {
        scene = {};
        const ObjectId id = addCloth(
            *this, sheet({0.3, 0, 0}, {0, 0, 0.3}, 6, 6, {-0.15, 0.1, -0.15}),
            {{"pins", firstVertices(7)}, {"position", keys({{0, Vec3{}}, {0.5, Vec3{0, -0.6, 0}}})}});
        add("collider", "wall", {{"shape", shape}, {"size", Vec3{2, 0.02, 2}}});
        EXPECT_TRUE(says("cloth", 0.5)) << shape;
        EXPECT_LT(diagnosticOf(run(1).back(), id, "peak_strain"), 1) << shape;
    }
}

TEST_F(Struggle, AMeshAtTheWrongScaleIsNamedAtOnce) {
    addCloth(*this, sheet({0.005, 0, 0}, {0, 0.005, 0}, 8, 8));
    EXPECT_TRUE(says("units and scale", 0));
}

TEST_F(Struggle, ASecondSideChangesNothing) {
    const auto doubleSided = [](Mesh mesh) {
        for (const auto [a, b, c] : std::vector(mesh.triangles)) mesh.triangles.push_back({a, c, b});
        return mesh;
    };
    const Mesh square = sheet({0.3, 0, 0}, {0, 0, 0.3}, 6, 6, {-0.15, 0.02, -0.15});
    const ObjectId id = addCloth(*this, square, {{"pins", firstVertices(7)}});
    const std::vector<Vec3f> clean = positionsOf(run(0.3).back(), id);
    assets->addMesh("cloth", doubleSided(square));
    EXPECT_EQ(positionsOf(run(0.3).back(), id), clean);

    // Only a solid pushes out the cloth that starts inside it.
    set(id, {{"pins", Indices{}}});
    assets->addMesh("drum", doubleSided(closedTube(0.4, -0.3, 0.04)));
    add("collider", "drum", {{"mesh", "drum"}});
    EXPECT_GT(meanOf(run(0.5).back(), id).y, 0.04);
}

}  // namespace
}  // namespace kinetake::test
