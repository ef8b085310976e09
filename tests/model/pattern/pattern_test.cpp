#include <map>
#include <numbers>

#include "model/core/random.h"
#include "model/pattern/drape_transfer.h"
#include "tests/support/outcome.h"

namespace kinetake::test {
namespace {

Outline rectangle(double width, double height, Vec3 corner = {}) {
    return Outline::straight(
        {corner, corner + Vec3{width, 0, 0}, corner + Vec3{width, height, 0}, corner + Vec3{0, height, 0}});
}

Pattern patternWith(Outline outline) {
    return {.panels = {{.name = "front", .outline = std::move(outline)}}};
}

double meshedArea(const PatternMesh& mesh) {
    double area = 0;
    for (const auto& [a, b, c] : mesh.triangles)
        area += signedArea(std::array{mesh.points[a], mesh.points[b], mesh.points[c]});
    return area;
}

bool hasEdge(const PatternMesh& mesh, Edge edge) {
    return std::ranges::any_of(mesh.triangles, [&](const Triangle& triangle) {
        return std::ranges::count(triangle, edge[0]) > 0 && std::ranges::count(triangle, edge[1]) > 0;
    });
}

TEST(PatternOutline, CurvesHaveTheirClosedFormLengthsAndAreas) {
    Outline outline = rectangle(1, 1);
    outline.shapes[0].bulge = 1;
    EXPECT_NEAR(outline.trace(0).length(), std::numbers::pi / 2, 2e-3);
    EXPECT_NEAR(signedArea(outline.polygon()), 1 + std::numbers::pi / 8, 2e-3);
    // Archimedes: a parabolic segment is two thirds of its control triangle.
    outline.shapes[0] = {.controls = {{0.3, 0.6, 0}}};
    EXPECT_NEAR(signedArea(outline.polygon()), 1 - 2.0 / 3 * 0.3, 2e-3);
}

TEST(PatternOutline, SplittingMirroringAndUnfoldingKeepTheShape) {
    Outline outline = rectangle(1, 1);
    outline.shapes = {
        {.bulge = 0.4}, {.controls = {{0.2, 0.2, 0}, {0.7, -0.3, 0}}}, {.through = {{0.3, -0.1, 0}}}, {}};
    const double area = signedArea(outline.polygon());
    EXPECT_NEAR(signedArea(outline.mirrored().polygon()), area, 1e-9);
    EXPECT_NEAR(signedArea(outline.reversed().polygon()), -area, 1e-9);
    EXPECT_NEAR(signedArea(outline.unfolded(3).polygon()), 2 * area, 1e-9);
    for (std::size_t edge = 0; edge < outline.size(); ++edge) {
        Outline split = outline;
        split.split(edge, 0.4);
        EXPECT_NEAR(signedArea(split.polygon()), area, 1e-3) << edge;
        EXPECT_NEAR(split.trace(edge).length(), 0.4 * outline.trace(edge).length(), 2e-3) << edge;
    }
    EXPECT_NEAR(signedArea(offsetPolygon(rectangle(1, 2).polygon(), 0.1)), 1.2 * 2.2, 1e-9);
}

TEST(PatternMeshing, RandomStarsAreFilledExactlyByUprightTriangles) {
    for (std::uint64_t seed = 0; seed < 25; ++seed) {
        const Random random(seed);
        std::vector<Vec3> corners;
        const std::uint64_t count = 5 + seed % 9;
        for (std::uint64_t k = 0; k < count; ++k) {
            const double angle = 2 * std::numbers::pi * static_cast<double>(k) / static_cast<double>(count);
            corners.push_back(Vec3{std::cos(angle), std::sin(angle), 0} * (0.05 + 0.25 * random.uniform(k)));
        }
        const PatternMesh mesh = must(meshPattern(patternWith(Outline::straight(corners)), 0.02));
        EXPECT_NEAR(meshedArea(mesh), signedArea(corners), 1e-9) << seed;
        for (const auto& [a, b, c] : mesh.triangles) {
            ASSERT_GT(cross(mesh.points[b] - mesh.points[a], mesh.points[c] - mesh.points[a]).z, 0) << seed;
            ASSERT_LT(length(mesh.points[b] - mesh.points[a]), 0.045) << seed;
        }
    }
}

TEST(PatternMeshing, HolesAreCutAndFoldLinesBecomeEdges) {
    Pattern pattern = patternWith(rectangle(0.4, 0.4));
    pattern.panels[0].holes.push_back({.outline = rectangle(0.1, 0.1, {0.05, 0.05, 0})});
    pattern.panels[0].foldLines.push_back({.points = {{0, 0.25, 0}, {0.4, 0.33, 0}}, .angle = 90});
    const PatternMesh mesh = must(meshPattern(pattern, 0.02));
    EXPECT_NEAR(meshedArea(mesh), 0.15, 1e-9);
    double folded = 0;
    for (const PatternMesh::Fold& fold : mesh.folds) {
        EXPECT_TRUE(hasEdge(mesh, fold.edge));
        folded += length(mesh.points[fold.edge[0]] - mesh.points[fold.edge[1]]);
    }
    EXPECT_NEAR(folded, std::hypot(0.4, 0.08), 0.005);
}

TEST(PatternMeshing, ASeamOfUnequalRunsIsGatheredEvenly) {
    Pattern pattern = patternWith(rectangle(0.2, 0.1));
    Outline wide = rectangle(0.5, 0.1);
    wide.split(2, 0.3);
    pattern.panels.push_back({.name = "frill", .outline = wide});
    pattern.seams.push_back({.sides = {{{0, {0}}, {1, {2, 3}}}}});
    const PatternMesh mesh = must(meshPattern(pattern, 0.02));
    ASSERT_GT(mesh.stitches[0].size(), 10);
    for (const auto& [a, b] : mesh.stitches[0])
        EXPECT_NEAR(mesh.points[a].x / 0.2, mesh.points[b].x / 0.5, 1e-6);
}

TEST(PatternChecks, EachFaultNamesThePanelAndTheEdge) {
    EXPECT_TRUE(failsSaying(
        checkPattern(patternWith(Outline::straight({{0, 0, 0}, {1, 1, 0}, {1, 0, 0}, {0, 2, 0}}))),
        {"front", "edge 0 crosses edge 2"}));
    Pattern pattern = patternWith(rectangle(1, 1));
    pattern.seams = {{.name = "side", .sides = {{{0, {1}}, {0, {3}}}}},
                     {.name = "hem", .sides = {{{0, {0}}, {0, {3}}}}}};
    EXPECT_TRUE(failsSaying(checkPattern(pattern), {"hem", "edge 3 of front", "side"}));
    pattern.seams[1].sides[1].edges = {4};
    EXPECT_TRUE(failsSaying(checkPattern(pattern), {"hem", "front has no edge 4"}));
    EXPECT_TRUE(failsSaying(meshPattern(patternWith(rectangle(10, 10)), 0.002), {"vertices"}));
    pattern.panels.resize(pattern_limits::panels + 1);
    EXPECT_TRUE(failsSaying(checkPattern(pattern), {"500 panels"}));
}

TEST(DrapeTransfer, AFinerMeshLiesOnTheSameSurfaceAndALongerPanelWithinIt) {
    const auto onCylinder = [](Vec3 point) {
        return Vec3{0.2 * std::sin(point.x / 0.2), point.y, 0.2 * std::cos(point.x / 0.2)};
    };
    const PatternMesh coarse = must(meshPattern(patternWith(rectangle(0.4, 0.3)), 0.02));
    std::vector<Vec3f> positions;
    positions.reserve(coarse.points.size());
    for (const Vec3& point : coarse.points) positions.push_back(onCylinder(point).as<float>());
    const PanelDrape drape = drapeOf(coarse, coarse.pieces[0], positions);

    const PatternMesh fine = must(meshPattern(patternWith(rectangle(0.4, 0.3)), 0.008));
    const std::vector<Vec3> carried = transferDrape(drape, fine, fine.pieces[0]);
    ASSERT_EQ(carried.size(), fine.points.size());
    for (std::size_t v = 0; v < carried.size(); ++v)
        ASSERT_LT(length(carried[v] - onCylinder(fine.points[v])), 1e-3);

    const PatternMesh longer = must(meshPattern(patternWith(rectangle(0.4, 0.4, {0, -0.1, 0})), 0.02));
    const std::vector<Vec3> squeezed = transferDrape(drape, longer, longer.pieces[0]);
    ASSERT_EQ(squeezed.size(), longer.points.size());
    for (std::size_t v = 0; v < squeezed.size(); ++v)
        ASSERT_NEAR(squeezed[v].y, 0.75 * (longer.points[v].y + 0.1), 1e-3);
}

}  // namespace
}  // namespace kinetake::test
