#include "model/geometry/voxeliser.h"

#include <gtest/gtest.h>

#include "model/geometry/curve.h"
#include "model/geometry/shapes.h"

namespace kinetake {
namespace {

constexpr CellBox grid{{}, {24, 24, 24}};
constexpr Vec3 middle{12.2, 11.9, 12.1};

Voxels voxelsOf(Mesh mesh, Vec3 rotation = {}) {
    return Voxeliser(std::move(mesh)).voxelise(Transform::from(middle, rotation), grid);
}

void append(Mesh& mesh, const Mesh& other) {
    const auto first = static_cast<VertexIndex>(mesh.vertices.size());
    mesh.vertices.insert(mesh.vertices.end(), other.vertices.begin(), other.vertices.end());
    for (const auto& [a, b, c] : other.triangles) mesh.triangles.push_back({first + a, first + b, first + c});
}

Mesh insideOut(Mesh mesh) {
    for (Triangle& triangle : mesh.triangles) std::swap(triangle[0], triangle[1]);
    return mesh;
}

TEST(Voxeliser, SortsTheCellsOfASphereByTheirNearestAndFarthestCorners) {
    constexpr double radius = 9, facets = 0.02;
    const Voxels voxels = voxelsOf(sphereMesh(radius, 4));
    grid.forEach([&](Cell cell) {
        const Vec3 offset = componentMax(centreOf(cell) - middle, middle - centreOf(cell)),
                   half{0.5, 0.5, 0.5};
        const double nearest = length(componentMax(offset - half, Vec3{})), farthest = length(offset + half);
        if (std::abs(nearest - radius) < facets || std::abs(farthest - radius) < facets) return;
        EXPECT_EQ(voxels.at(cell), nearest > radius    ? CellKind::Exterior
                                   : farthest < radius ? CellKind::Interior
                                                       : CellKind::Boundary);
    });
}

TEST(Voxeliser, AnUnweldedOrInsideOutMeshGivesTheSameCells) {
    const Mesh sphere = sphereMesh(9, 2);
    Mesh soup;
    for (const auto& [a, b, c] : sphere.triangles) {
        append(soup, {{sphere.vertices[a], sphere.vertices[b], sphere.vertices[c]}, {{0, 1, 2}}});
    }
    EXPECT_EQ(voxelsOf(soup).kinds, voxelsOf(sphere).kinds);
    EXPECT_EQ(voxelsOf(insideOut(sphere)).kinds, voxelsOf(sphere).kinds);
}

TEST(Voxeliser, AMeshWithHolesIsStillFilled) {
    const Mesh whole = sphereMesh(9, 3);
    Mesh holed = whole;
    std::erase_if(holed.triangles, [&](const Triangle& t) { return std::abs(whole.vertices[t[0]].z) > 8.3; });
    const Voxels expected = voxelsOf(whole), voxels = voxelsOf(holed);
    int interior = 0, missed = 0;
    grid.forEach([&](Cell cell) {
        interior += expected.at(cell) == CellKind::Interior ? 1 : 0;
        missed += expected.at(cell) == CellKind::Interior && voxels.at(cell) != CellKind::Interior ? 1 : 0;
        EXPECT_TRUE(expected.at(cell) != CellKind::Exterior || voxels.at(cell) == CellKind::Exterior);
    });
    EXPECT_LT(missed, interior / 50);
}

TEST(Voxeliser, ANestedMeshIsSolidUnlessItFacesInward) {
    Mesh solid = sphereMesh(9, 2), hollow = solid;
    append(solid, sphereMesh(4, 2));
    append(hollow, insideOut(sphereMesh(4, 2)));
    EXPECT_EQ(voxelsOf(solid).at(middle.as<int>()), CellKind::Interior);
    EXPECT_EQ(voxelsOf(hollow).at(middle.as<int>()), CellKind::Exterior);
    EXPECT_EQ(voxelsOf(hollow).at(middle.as<int>() + Cell{6, 0, 0}), CellKind::Interior);
}

TEST(Voxeliser, ALegThinnerThanACellIsUnbrokenAndOneOutsideIsDropped) {
    const Vec3 rotation{20, 0, 35};
    const Voxels voxels = voxelsOf(boxMesh({0.05, 60, 0.05}), rotation);
    for (int step = -100; step <= 100; ++step) {
        EXPECT_EQ(voxels.at(Transform::from(middle, rotation).point({0, step / 10.0, 0}).as<int>()),
                  CellKind::Boundary);
    }
    EXPECT_TRUE(Voxeliser(boxMesh({1, 1, 1})).voxelise(Transform::from({1e12, 0, 0}, {}), grid).box.empty());
}

TEST(SmoothCurve, PassesThroughItsPointsWithoutCornersAndIgnoresRepeats) {
    const std::vector<Vec3> points{{1, 0, 0}, {0, 1, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0.2}, {1, 0, 0}};
    const std::vector<Vec3> curve = smoothCurveThrough(points, 32);
    ASSERT_EQ(curve.size(), 4 * 32 + 1);
    EXPECT_EQ(curve[32], points[1]);
    EXPECT_EQ(curve[96], points[4]);
    for (std::size_t k = 0; k < 128; ++k) {
        const Vec3 in = normalized(curve[k + 1] - curve[k]),
                   out = normalized(curve[(k + 1) % 128 + 1] - curve[k + 1]);
        EXPECT_GT(dot(in, out), std::cos(8 * radiansPerDegree)) << k;
    }
}

}  // namespace
}  // namespace kinetake
