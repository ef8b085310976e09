// Fine meshes: their coarse level and their proxies. And cloth that sleeps.

#include "model/core/parallel.h"
#include "model/geometry/coarsening.h"
#include "model/solvers/cloth/assembly.h"
#include "tests/model/solvers/cloth/cloth_stage.h"

namespace kinetake::test {
namespace {

struct FineCloth : ::testing::Test, Stage {
    void expectExactResume(FrameIndex from, FrameIndex to, ObjectId id) const {
        Engine engine = must(start()), resumed = must(start());
        while (engine.frame() < from) must(engine.step());
        must(resumed.restore(engine.save()));
        while (engine.frame() < to) must(engine.step());
        const ThreadLimit serial(1);
        while (resumed.frame() < to) must(resumed.step());
        EXPECT_EQ(positionsOf(resumed.publish(), id), positionsOf(engine.publish(), id));
        EXPECT_EQ(diagnosticOf(resumed.publish(), id, "energy"),
                  diagnosticOf(engine.publish(), id, "energy"));
    }
};

TEST(Coarsening, KeepsBordersRegionsAndLayersAndGivesEvenTriangles) {
    // Two layers, closer than any edge is long.
    const Mesh mesh =
        joined(sheet({1, 0, 0}, {0, 1, 0}, 60, 60), sheet({1, 0, 0}, {0, 1, 0}, 60, 60, {0, 0, 0.001}));
    const auto regionOf = [&](const Triangle& t) {
        return static_cast<std::uint32_t>(
            mesh.vertices[t[0]].x + mesh.vertices[t[1]].x + mesh.vertices[t[2]].x > 1.5);
    };
    std::vector<std::uint32_t> regions(mesh.triangles.size());
    std::ranges::transform(mesh.triangles, regions.begin(), regionOf);
    std::vector<VertexRole> roles(mesh.vertices.size());
    roles[1000] = VertexRole::Kept;
    const CoarseSurface coarse = coarsened({mesh.vertices, mesh.triangles, regions, roles}, 0.1);

    EXPECT_NEAR(static_cast<double>(coarse.triangles.size()), 2 / (0.01 * std::sqrt(3.0) / 4), 120);
    EXPECT_EQ(coarse.survivors[1000], 1000);
    std::array<double, 2> areas{};
    for (std::size_t t = 0; t < coarse.triangles.size(); ++t) {
        const auto [a, b, c] = coarse.triangles[t];
        areas.at(regions[coarse.sources[t]]) +=
            std::abs(cross(mesh.vertices[b] - mesh.vertices[a], mesh.vertices[c] - mesh.vertices[a]).z) / 2;
        EXPECT_EQ(regionOf(coarse.triangles[t]), regions[coarse.sources[t]]);
        EXPECT_GT(cloth::leastHeightOf({mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]}), 0.02);
    }
    EXPECT_NEAR(areas[0], 1, 0.01);
    EXPECT_NEAR(areas[1], 1, 0.01);
    for (std::size_t v = 0; v < mesh.vertices.size(); ++v) {
        const auto& [corners, weights] = coarse.embeddings[v];
        Vec3 foot;
        for (std::size_t k = 0; k < 3; ++k) foot += mesh.vertices[corners[k]] * weights[k];
        ASSERT_NEAR(foot.z, mesh.vertices[v].z, 1e-12) << v;
        ASSERT_LT(length(foot - mesh.vertices[v]), 0.03) << v;
    }
}

TEST_F(FineCloth, ItsCoarseLevelGivesTheFabricsOwnStretch) {
    // A hanging sheet lengthens by σ g L² / 2k.
    const ObjectId id = addCloth(*this, sheet({0.3, 0, 0}, {0, -1, 0}, 50, 166),
                                 {{"pins", firstVertices(51)},
                                  {"areal_density", 0.2},
                                  {"stretch_stiffness", 150.0},
                                  {"poisson_ratio", 0.0},
                                  {"damping", 40.0},
                                  {"self_collision", false}});
    const double wanted = 0.2 * gravity / 300;
    EXPECT_NEAR(-1 - meanOf(run(0.4).back(), id, 51).y, wanted, 0.2 * wanted);
}

TEST_F(FineCloth, ItsCoarseLevelConservesMomentumAndResumesExactly) {
    set(sceneId, {{"air_density", 0.0}});
    const Mesh cylinder = tube(0.1, 0, 0.5, 100, 82);
    PointList squeezed = cylinder.vertices;
    for (Vec3& point : squeezed) point.x *= 1 - 0.05 * point.y;
    const ObjectId id = addCloth(*this, cylinder, {{"damping", 0.0}, {"start_shape", squeezed}});
    const std::vector<Frame> frames = run(0.1);
    EXPECT_LT(length(meanOf(frames.back(), id) - meanOf(frames[0], id) + Vec3{0, gravity * 0.005, 0}), 3e-4);
    expectExactResume(2, 4, id);
}

TEST_F(FineCloth, AProxyCarriesEveryVertexWithItsDetail) {
    Mesh ribbed = sheet({0.4, 0, 0}, {0, 0, 0.4}, 80, 80);
    for (Vec3& point : ribbed.vertices) point.y = 0.001 * std::sin(point.x * 300);
    const ObjectId id =
        addCloth(*this, ribbed, {{"proxy_edge_length", 0.04}, {"pins", firstVertices(81)}, {"damping", 5.0}});
    const std::vector<Frame> frames = run(1.5);
    for (std::size_t v = 0; v < ribbed.vertices.size(); ++v)
        ASSERT_LT(length(positionsOf(frames[0], id).at(v).as<double>() - ribbed.vertices[v]), 1e-6) << v;

    const std::vector<Vec3f>& hung = positionsOf(frames.back(), id);
    EXPECT_NEAR(meanOf(frames.back(), id, 81).y, -0.4, 0.02);
    EXPECT_LT(length(hung[40].as<double>() - ribbed.vertices[40]), 0.003);
    // The ribs now stand out along Z, as far as before.
    const auto ribHeight = [](auto before, auto here, auto after) {
        return std::abs(here - (before + after) / 2);
    };
    double was = 0, is = 0;
    for (std::size_t v = 60 * 81 + 2; v < 61 * 81 - 2; ++v) {
        was += ribHeight(ribbed.vertices[v - 2].y, ribbed.vertices[v].y, ribbed.vertices[v + 2].y);
        is += ribHeight(hung[v - 2].z, hung[v].z, hung[v + 2].z);
    }
    EXPECT_NEAR(is / was, 1, 0.1);
    expectExactResume(5, 10, id);
}

TEST_F(FineCloth, AProxyKeepsSeamsAndTheRestShapeOfItsUvs) {
    Mesh open = sheet({0.2, 0, 0}, {0, 0.2, 0}, 30, 30);
    for (const Triangle& triangle : open.triangles) {
        for (const VertexIndex v : triangle)
            open.cornerUvs.push_back(
                {static_cast<float>(2 * open.vertices[v].x), static_cast<float>(open.vertices[v].y / 2)});
    }
    set(sceneId, {{"gravity", Vec3{}}});
    const ObjectId id =
        addCloth(*this, open, {{"proxy_edge_length", 0.04}, {"rest_shape", "uv"}, {"damping", 20.0}});
    const std::vector<Vec3f> relaxed = positionsOf(run(1).back(), id);
    EXPECT_NEAR(length(relaxed[30 * 31] - relaxed[0]), 0.1, 0.01);

    assets->addMesh("cloth", joined(sheet({0.2, 0, 0}, {0, 0.2, 0}, 30, 30),
                                    sheet({0.2, 0, 0}, {0, 0.2, 0}, 30, 30, {0.25, 0, 0})));
    set(id, {{"rest_shape", "mesh"}, {"seams", Indices{16 * 31 - 1, 31 * 31 + 15 * 31}}});
    const std::vector<Vec3f> sewn = positionsOf(run(1).back(), id);
    EXPECT_EQ(sewn[16 * 31 - 1], sewn[31 * 31 + 15 * 31]);
}

TEST_F(FineCloth, AtRestItSleepsUntilAnythingDisturbsIt) {
    const ObjectId id = addCloth(*this, sheet({0.3, 0, 0}, {0, -0.2, 0.2}, 8, 8),
                                 {{"pins", Indices{0, 8}}, {"damping", 8.0}});
    const Scene resting = scene;
    const std::vector<std::function<void()>> disturbances{
        [&] {
            add("wind", "gust", {{"velocity", keys({{5, Vec3{}}, {5.1, Vec3{0, 0, 3}}})}});
        },
        [&] {
            set(sceneId, {{"gravity", keys({{5, Vec3{0, -9.81, 0}}, {5.1, Vec3{0, -9.81, 5}}})}});
        },
        [&] {
            set(id, {{"position", keys({{5, Vec3{}}, {5.4, Vec3{0, 0, 0.1}}})}});
        },
        [&] {
            add("grab", "tug",
                {{"target", "cloth"},
                 {"vertices", Indices{76}},
                 {"offset", Vec3{0, 0.05, 0.1}},
                 {"start", 5.0}});
        },
        [&] {
            add("pin", "release",
                {{"target", "cloth"}, {"vertices", Indices{0, 8}}, {"start", 5.0}, {"end", 5.0}});
        },
        [&] {
            add("collider", "ball",
                {{"shape", "sphere"},
                 {"radius", 0.1},
                 {"position", keys({{5, Vec3{0.15, -0.2, -0.2}}, {5.4, Vec3{0.15, -0.2, 0}}})}});
        }};
    for (std::size_t k = 0; k < disturbances.size(); ++k) {
        scene = resting;
        disturbances[k]();
        const std::vector<Frame> frames = run(5.5);
        EXPECT_EQ(positionsOf(frames[290], id), positionsOf(frames[300], id)) << k;
        EXPECT_EQ(diagnosticOf(frames[300], id, "kinetic_energy"), 0) << k;
        EXPECT_GT(length(meanOf(frames.back(), id) - meanOf(frames[300], id)), 0.01) << k;
        expectExactResume(295, 310, id);
    }
}

}  // namespace
}  // namespace kinetake::test
