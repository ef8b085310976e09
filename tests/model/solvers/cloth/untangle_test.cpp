#include "model/core/parallel.h"
#include "model/core/random.h"
#include "model/geometry/mesh_shells.h"
#include "model/geometry/shapes.h"
#include "model/geometry/winding_number.h"
#include "model/solvers/cloth/collision/triangle_bvh.h"
#include "tests/model/solvers/cloth/cloth_stage.h"
#include "tests/model/solvers/cloth/crossing_counter.h"

namespace kinetake::test {
namespace {

Mesh shifted(Mesh mesh, Vec3 offset) {
    for (Vec3& point : mesh.vertices) point += offset;
    return mesh;
}

Mesh turnedInsideOut(Mesh mesh) {
    for (Triangle& triangle : mesh.triangles) std::swap(triangle[0], triangle[1]);
    return mesh;
}

/// A sphere without the triangles above this height.
Mesh openSphere(double radius, double top) {
    Mesh mesh = sphereMesh(radius, 3);
    std::erase_if(mesh.triangles, [&](const Triangle& t) { return mesh.vertices[t[0]].y > top; });
    return mesh;
}

TEST(TriangleBvh, AgreesWithBruteForceAfterItsPointsMove) {
    Mesh mesh = openSphere(1, 0.7);
    std::vector<cloth::Float4> points;
    points.reserve(mesh.vertices.size());
    for (const Vec3& point : mesh.vertices) points.push_back({point.as<float>()});
    cloth::TriangleBvh bvh(mesh.triangles, points);
    for (std::size_t v = 0; v < points.size(); ++v) {
        Vec3f& point = points[v].xyz;
        point = {point.x + 0.5F * point.y * point.y, 1.3F * point.y, point.z};
        mesh.vertices[v] = point.as<double>();
    }
    Team::gather(1, [&](Team& team) { bvh.refit(team, true); });
    const WindingNumber winding(mesh);
    for (std::uint64_t k = 0; k < 200; ++k) {
        const Vec3f point = (Random(1).direction(k) * Random(2).uniform(k, 0, 2)).as<float>();
        double least = infinity;
        for (const Triangle& triangle : mesh.triangles) {
            const TriangleCorners corners = cloth::cornersOf(triangle, points);
            const Vec3 nearest = cloth::pointAt(corners, nearestWeights(corners, point.as<double>()));
            least = std::min(least, length(nearest - point.as<double>()));
        }
        EXPECT_NEAR(bvh.nearest(point, 10).distance, least, 1e-6);
        EXPECT_EQ(bvh.nearest(point, 0.2F).triangle == cloth::TriangleBvh::none, least > 0.2);
        EXPECT_NEAR(bvh.windingNumberAt(point), winding.at(point.as<double>()), 0.08);
    }
}

TEST(MeshShells, FaceOutwardAndKnowHowOpenTheyAre) {
    Mesh patchy = boxMesh({1, 1, 1}), lidless = shifted(patchy, {3, 0, 0});
    std::swap(patchy.triangles[0][0], patchy.triangles[0][1]);
    std::erase_if(lidless.triangles, [&](const Triangle& t) {
        return std::ranges::all_of(t, [&](VertexIndex v) { return lidless.vertices[v].y > 0; });
    });
    const Mesh all =
        joined(joined(patchy, turnedInsideOut(lidless)), sheet({1, 0, 0}, {0, 0, 1}, 3, 3, {0, 5, 0}));
    const auto shells = orientedShells(all.vertices, all.triangles, firstVertices(all.vertices.size()));
    ASSERT_EQ(shells.size(), 3);
    EXPECT_NEAR(shells[0].openness, 0, 1e-12);
    EXPECT_NEAR(shells[1].openness, 0.2, 1e-12);
    EXPECT_NEAR(shells[2].openness, 1, 1e-12);
    EXPECT_FALSE(shells[0].wasInsideOut);
    EXPECT_TRUE(shells[1].wasInsideOut);
    EXPECT_NEAR(WindingNumber({all.vertices, shells[0].triangles}).at({}), 1, 1e-6);
    EXPECT_NEAR(WindingNumber({all.vertices, shells[1].triangles}).at({3, 0, 0}), 5.0 / 6, 1e-6);
}

struct Untangle : ::testing::Test, Stage {
    const ThreadLimit oneThread{1};

    static Mesh napkin(double height) { return sheet({0.2, 0, 0}, {0, 0, 0.2}, 8, 8, {-0.1, height, -0.1}); }

    void addMeshCollider(const Mesh& mesh) {
        assets->addMesh("body", mesh);
        add("collider", "body", {{"mesh", "body"}});
    }
    /// Its top is at a height of 0.
    void addTable() {
        add("collider", "table",
            {{"shape", "box"}, {"size", Vec3{1, 0.1, 1}}, {"position", Vec3{0, -0.05, 0}}});
    }
    void expectLyingAtZero(ObjectId cloth, double seconds = 0.5) const {
        const Frame last = run(seconds).back();
        EXPECT_GT(last.find(cloth)->bounds().low().y, 0.001);
        EXPECT_LT(last.find(cloth)->bounds().high().y, 0.01);
        EXPECT_EQ(diagnosticOf(last, cloth, "crossings"), 0);
    }
};

TEST_F(Untangle, NapkinOnOrInATableEndsOnIt) {
    for (const double depth : {0.0, 1e-4, 0.02}) {
        SCOPED_TRACE(depth);
        scene = {};
        addTable();
        expectLyingAtZero(addCloth(*this, napkin(-depth)));
        EXPECT_NE(warningsAfter(*this, 0).find("table"), std::string::npos);
    }
}

TEST_F(Untangle, TurnedOffItPushesNothing) {
    addTable();
    const ObjectId cloth = addCloth(*this, napkin(-0.02), {{"untangle", false}});
    EXPECT_NEAR(meanOf(run(0.5).back(), cloth).y, -0.098, 0.002) << "it lies on the table's bottom";
}

TEST_F(Untangle, ClothBelowAPlaneRisesWithoutBeingFlung) {
    add("collider", "floor", {{"shape", "plane"}});
    const ObjectId cloth = addCloth(*this, napkin(-0.05));
    const std::vector<Frame> frames = run(0.5);
    EXPECT_EQ(diagnosticOf(frames[0], cloth, "crossings"), 128);
    for (const Frame& frame : frames) EXPECT_LT(meanOf(frame, cloth).y, 0.01);
    expectLyingAtZero(cloth);
}

TEST_F(Untangle, ASheetColliderLiftsWhatLiesInItOrDipsThroughWhicheverWayItFaces) {
    Mesh dipping = napkin(0.004);
    for (Vec3& point : dipping.vertices) point.y -= 0.012 * std::exp(-squaredLength(point) / 0.002);
    const Mesh top = sheet({1, 0, 0}, {0, 0, 1}, 5, 5, {-0.47, 0, -0.52});
    for (const Mesh& collider : {top, turnedInsideOut(top)}) {
        for (const Mesh& mesh : {napkin(0), dipping}) {
            scene = {};
            addMeshCollider(collider);
            expectLyingAtZero(addCloth(*this, mesh));
        }
    }
}

TEST_F(Untangle, ClothLeavesOpenInvertedAndOverlappingShells) {
    const Mesh ball = sphereMesh(0.1, 3), other = shifted(ball, {0.05, 0, 0});
    const Mesh openBelow = turnedInsideOut([&] {
        Mesh mesh = openSphere(0.1, 0.08);
        for (Vec3& point : mesh.vertices) point.y = -point.y;
        return mesh;
    }());
    for (const Mesh& body : {openBelow, turnedInsideOut(ball), joined(ball, turnedInsideOut(other))}) {
        scene = {};
        addMeshCollider(body);
        const ObjectId cloth = addCloth(*this, napkin(0.08));
        const std::vector<Frame> frames = run(0.3);
        EXPECT_GT(diagnosticOf(frames[0], cloth, "crossings"), 20);
        EXPECT_EQ(countCrossings(frames.back()), 0);
        EXPECT_GT(positionsOf(frames.back(), cloth)[40].y, 0.09);
    }
}

TEST_F(Untangle, ClothStaysInABowlAJarOrARoom) {
    for (const Mesh& container :
         {openSphere(0.3, 0), openSphere(0.3, 0.25), turnedInsideOut(sphereMesh(0.3, 3))}) {
        scene = {};
        addMeshCollider(container);
        const ObjectId cloth = addCloth(*this, napkin(-0.24));
        EXPECT_GT(run(0.4).back().find(cloth)->bounds().low().y, -0.3);
        EXPECT_EQ(warningsAfter(*this, 0), "");
    }
}

TEST_F(Untangle, LayersThatCrossOrCoincideComeApartAndStayApart) {
    Mesh dipping = shifted(napkin(0.012), {0.003, 0, 0.007});
    for (Vec3& point : dipping.vertices) point.y -= 0.01 * std::exp(-squaredLength(point) / 0.003);
    for (const Mesh& upper : {dipping, shifted(napkin(0.008), {0.003, 0, 0.007})}) {
        scene = {};
        add("collider", "floor", {{"shape", "plane"}, {"position", Vec3{0, -0.1, 0}}});
        const ObjectId cloth = addCloth(*this, joined(napkin(0.008), upper));
        const std::vector<Frame> frames = run(0.8);
        EXPECT_GT(diagnosticOf(frames[0], cloth, "crossings"), 10);
        EXPECT_NE(frames[0].find(cloth)->attribute("crossing"), nullptr);
        for (const Frame& frame : std::span(frames).subspan(24)) {
            ASSERT_EQ(countCrossings(frame), 0) << "frame " << frame.index;
            ASSERT_EQ(frame.find(cloth)->attribute("crossing"), nullptr);
        }
    }
}

TEST_F(Untangle, CrushedClothComesFreeOfThePress) {
    const ObjectId cloth = addCloth(*this, joined(napkin(0.003), shifted(napkin(0.006), {0.007, 0, 0.011})));
    add("collider", "floor", {{"shape", "plane"}});
    add("collider", "press",
        {{"shape", "box"},
         {"size", Vec3{0.5, 0.05, 0.5}},
         {"position", keys({{0, Vec3{0, 0.035, 0}},
                            {0.1, Vec3{0, 0.023, 0}},
                            {0.15, Vec3{0, 0.023, 0}},
                            {0.3, Vec3{0, 0.1, 0}}})}});
    const std::vector<Frame> frames = run(0.6);
    EXPECT_GT(diagnosticOf(frames[8], cloth, "crossings") + diagnosticOf(frames[8], cloth, "crushed"), 0);
    EXPECT_EQ(countCrossings(frames.back()), 0);
    EXPECT_GT(frames.back().find(cloth)->bounds().low().y, 0);
    EXPECT_LT(frames.back().find(cloth)->bounds().high().y, 0.01);
}

TEST_F(Untangle, FitLetsATightBandOutAndSaysByHowMuch) {
    assets->addMesh("arm", closedTube(0.06, -0.2, 0.2));
    add("collider", "arm", {{"mesh", "arm"}});
    const ObjectId band = addCloth(*this, tube(0.05, -0.05, 0.05), {{"fit", true}}, "band");
    const ObjectId bystander = addCloth(*this, napkin(1), {}, "bystander");
    const std::vector<Frame> frames = run(0.1);
    EXPECT_EQ(countCrossings(frames[0]), 0);
    EXPECT_LT(diagnosticOf(frames[0], band, "peak_strain"), 1e-5);
    for (const Vec3f& point : positionsOf(frames[0], band))
        EXPECT_NEAR(std::hypot(point.x, point.z), 0.063, 0.003);
    EXPECT_EQ(positionsOf(frames[0], bystander)[0], napkin(1).vertices[0].as<float>());
    EXPECT_NE(warningsAfter(*this, 0).find("band was let out to fit: its vertices moved by a median of 1"),
              std::string::npos);

    set(band, {{"scale", Vec3{1.5, 1, 1.5}}});
    EXPECT_EQ(warningsAfter(*this, 0), "") << "what fits is left as it is";
}

TEST_F(Untangle, WhatCannotComeClearIsReportedWithItsFirstFrame) {
    addTable();
    addCloth(*this, sheet({0.1, 0, 0}, {0, 0.2, 0}, 3, 6, {0, -0.02, 0}), {{"pins", firstVertices(4)}},
             "flag");
    const std::string lasting =
        "flag crosses itself, other cloth or a collider for more than 0.5 s from frame 0";
    EXPECT_EQ(warningsAfter(*this, 0.4).find(lasting), std::string::npos);
    EXPECT_NE(warningsAfter(*this, 0.6).find(lasting), std::string::npos);
}

TEST_F(Untangle, StretchPastTheLimitIsReportedWithItsFirstFrame) {
    const Mesh strip = sheet({0.2, 0, 0}, {0, 0, 0.05}, 4, 1);
    PointList stretched = strip.vertices;
    for (Vec3& point : stretched) point.x *= 1.3;
    addCloth(*this, strip, {{"start_shape", stretched}, {"pins", Indices{0, 4, 5, 9}}}, "strap");
    EXPECT_NE(
        warningsAfter(*this, 0.6).find("strap is stretched past its limit for more than 0.5 s from frame 0"),
        std::string::npos);
}

TEST_F(Untangle, ClearanceIsTheSignedDistanceUpToItsCap) {
    const Mesh ramp = sheet({0.2, 0.08, 0}, {0, 0, 0.1}, 8, 2, {-0.1, -0.015, 0});
    const std::array<std::function<void()>, 3> colliders{
        [&] { addTable(); },
        [&] {
            add("collider", "floor", {{"shape", "plane"}});
        },
        [&] {
            addMeshCollider(shifted(boxMesh({1, 1, 1}), {0, -0.5, 0}));
        }};
    for (std::size_t k = 0; k < colliders.size(); ++k) {
        scene = {};
        colliders[k]();
        const ObjectId cloth = addCloth(*this, ramp);
        const Frame first = run(0).back();
        for (std::size_t v = 0; v < ramp.vertices.size(); ++v) {
            const double height = ramp.vertices[v].y;
            EXPECT_NEAR(first.find(cloth)->attribute("clearance")->number(v), std::min(height, 0.03), 2e-5)
                << k;
            EXPECT_EQ(first.find(cloth)->attribute("crossing")->number(v), height < 0.01 ? 1 : 0) << k;
        }
    }
}

}  // namespace
}  // namespace kinetake::test
