#include <gtest/gtest.h>

#include <numbers>
#include <set>

#include "model/core/random.h"
#include "model/geometry/bvh.h"
#include "model/geometry/connected_components.h"
#include "model/geometry/crossings.h"
#include "model/geometry/face_sides.h"
#include "model/geometry/mesh_report.h"
#include "model/geometry/proximity.h"
#include "model/geometry/shapes.h"
#include "model/geometry/transform.h"
#include "model/geometry/triangulator.h"
#include "model/geometry/voxeliser.h"
#include "model/geometry/weld.h"
#include "tests/support/stage.h"

namespace kinetake::test {
namespace {

void append(Mesh& mesh, const Mesh& other) {
    const auto first = static_cast<VertexIndex>(mesh.vertices.size());
    mesh.vertices.insert(mesh.vertices.end(), other.vertices.begin(), other.vertices.end());
    for (const auto [a, b, c] : other.triangles) mesh.triangles.push_back({a + first, b + first, c + first});
}

Mesh unitSheet(Vec3 corner = {}) {
    return sheet({1, 0, 0}, {0, 1, 0}, 4, 4, corner);
}

std::map<MeshDefect, std::size_t> countsOf(const Mesh& mesh, double weld = 0) {
    std::map<MeshDefect, std::size_t> counts;
    for (const MeshFinding& finding : reportOn(mesh, weld).findings) counts[finding.defect] = finding.count;
    return counts;
}

TEST(FaceSides, ComeInTheOrderOfAPlainSort) {
    constexpr VertexIndex vertices = 40;
    using Side = std::tuple<Edge, std::uint32_t, bool>;
    std::vector<Triangle> triangles;
    std::vector<Side> expected, found;
    for (std::uint32_t t = 0; t < 500; ++t) {
        const Random draw = Random(2).stream(t);
        const auto a = static_cast<VertexIndex>(draw.bits(0) % vertices);
        const auto b = static_cast<VertexIndex>((a + 1 + draw.bits(1) % 9) % vertices);
        const auto c = static_cast<VertexIndex>((b + 1 + draw.bits(2) % 9) % vertices);
        triangles.push_back({a, b, c});
        for (const auto& [from, to] : {Edge{a, b}, Edge{b, c}, Edge{c, a}})
            expected.emplace_back(Edge{std::min(from, to), std::max(from, to)}, t, from < to);
    }
    std::ranges::sort(expected);
    for (const FaceSide& side : sortedSides(vertices, triangles))
        found.emplace_back(side.ends, side.triangle, side.rising);
    EXPECT_EQ(found, expected);
}

TEST(Weld, TakesMinusZeroForZero) {
    const std::vector<Vec3> points{{0, 1, 0}, {1, 0, 0}, {-0.0, 1, -0.0}};
    EXPECT_EQ(weldRepresentatives(points, 0), (std::vector<VertexIndex>{0, 1, 0}));
}

TEST(Weld, JoinsEachVertexToItsNearestEarlierRepresentative) {
    const Random random(1);
    std::vector<Vec3> points;
    for (std::uint64_t k = 0; k < 600; ++k) points.push_back(random.direction(k) * random.uniform(k + 1000));
    points.push_back(points[17]);
    for (const double distance : {0.0, 1e-300, 0.05, 0.3, 10.0}) {
        std::vector<VertexIndex> expected;
        for (VertexIndex v = 0; v < points.size(); ++v) {
            std::pair nearest{distance * distance, v};
            for (VertexIndex u = 0; u < v; ++u) {
                if (expected[u] == u) nearest = std::min(nearest, {squaredLength(points[u] - points[v]), u});
            }
            expected.push_back(nearest.second);
        }
        EXPECT_EQ(weldRepresentatives(points, distance), expected) << distance;
    }
}

TEST(ConnectedComponents, AreNumberedByTheirFirstTriangles) {
    const std::vector<Triangle> triangles{{7, 8, 9}, {0, 1, 2}, {3, 4, 5}, {9, 10, 11}, {2, 6, 5}};
    const ConnectedComponents pieces = connectedComponents(13, triangles);
    EXPECT_EQ(pieces.count, 2U);
    EXPECT_EQ(pieces.ofTriangle, (std::vector<std::uint32_t>{0, 1, 1, 0, 1}));
}

TEST(Proximity, NoPointOfATriangleIsNearerThanTheNearest) {
    for (std::uint64_t trial = 0; trial < 300; ++trial) {
        const Random draw = Random(5).stream(trial);
        TriangleCorners t{draw.direction(0), draw.direction(1), draw.direction(2)};
        if (trial % 10 == 0) t[2] = t[trial % 20 / 10];
        const Vec3 point = draw.direction(3) * draw.uniform(4, 0, 2), w = nearestWeights(t, point);
        EXPECT_NEAR(w.x + w.y + w.z, 1, 1e-12);
        EXPECT_GE(std::min({w.x, w.y, w.z}), 0);
        // In a convex set, the nearest point is the one from which no corner lies towards the given one.
        const Vec3 nearest = t[0] * w.x + t[1] * w.y + t[2] * w.z;
        for (const Vec3& corner : t) EXPECT_LE(dot(point - nearest, corner - nearest), 1e-12) << trial;
    }
}

TEST(Proximity, GapsBetweenSkewParallelAndDistantSegments) {
    EXPECT_EQ(gapBetweenSegments({-1, 2, 0}, {1, 2, 0}, {0, 0, -1}, {0, 0, 1}), (Vec3{0, 2, 0}));
    EXPECT_EQ(gapBetweenSegments({0, 1, 0}, {2, 1, 0}, {1, 0, 0}, {5, 0, 0}), (Vec3{0, 1, 0}));
    EXPECT_EQ(gapBetweenSegments({3, 1, 0}, {4, 1, 0}, {0, 0, 1}, {0, 0, 2}), (Vec3{3, 1, -1}));
}

TEST(Bvh, FindsWhatTestingEveryBoxDoesAfterTheyMove) {
    const auto boxAt = [](std::uint64_t seed, std::uint64_t k) {
        const Vec3 centre = Random(seed).direction(k);
        return sweptAabb(centre, centre * 0.8, 0.1);
    };
    std::vector<Aabb> boxes;
    for (std::uint64_t k = 0; k < 100; ++k) boxes.push_back(boxAt(1, k));
    Bvh tree(boxes);
    const auto check = [&] {
        for (std::size_t a = 0; a < boxes.size(); ++a) {
            std::multiset<std::size_t> found, expected;
            tree.forEachNeighbour(a, [&](std::size_t b) { found.insert(b); });
            for (std::size_t b = 0; b < boxes.size(); ++b) {
                if (a != b && boxes[a].intersects(boxes[b])) expected.insert(b);
            }
            EXPECT_EQ(found, expected) << a;
        }
    };
    check();
    for (std::size_t k = 0; k < boxes.size(); k += 3) tree.replace(k, boxes[k] = boxAt(2, k));
    check();
    for (std::size_t k = 0; k < boxes.size(); ++k) boxes[k] = boxAt(3, k);
    tree.refit(boxes);
    check();
}

TEST(Crossings, TellTouchingFromApartInAnyPose) {
    struct Case {
        const char* name;
        TriangleCorners other;
        bool touches;
    };
    const TriangleCorners base{{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}}};
    const std::vector<Case> cases{
        {"piercing", {{{1, 1, -1}, {1, 1, 1}, {1, 2, 1}}}, true},
        {"linked", {{{1, 1, -1}, {1, 1, 1}, {1, -3, 0}}}, true},
        {"corner on the face", {{{1, 1, 0}, {1, 1, 1}, {1, 2, 1}}}, true},
        {"corner just above", {{{1, 1, 1e-9}, {1, 1, 1}, {1, 2, 1}}}, false},
        {"edge across an edge", {{{2, -1, -1}, {2, 1, 1}, {2, -1, 1}}}, true},
        {"edge just past an edge", {{{2, -1.001, -1}, {2, 0.999, 1}, {2, -1, 1}}}, false},
        {"coplanar, inside", {{{1, 1, 0}, {2, 1, 0}, {1, 2, 0}}}, true},
        {"coplanar, as a star", {{{3, 3, 0}, {-1, 3, 0}, {3, -1, 0}}}, true},
        {"coplanar, apart", {{{3, 3, 0}, {2.001, 2, 0}, {5, 1, 0}}}, false},
        {"a line through it", {{{1, 1, -1}, {1, 1, 1}, {1, 1, 3}}}, true},
        {"a line beyond an edge's end", {{{5, 0, 0}, {6, 0, 0}, {7, 0, 0}}}, false},
        {"a point on it", {{{1, 1, 0}, {1, 1, 0}, {1, 1, 0}}}, true},
        {"a point beside it", {{{3, 3, 0}, {3, 3, 0}, {3, 3, 0}}}, false},
    };
    const Random random(2);
    for (std::uint64_t pose = 0; pose < 50; ++pose) {
        const Transform move =
            pose == 0 ? Transform()
                      : Transform::from(random.direction(pose) * 20, random.direction(pose + 99) * 180);
        const auto moved = [&](const TriangleCorners& t) {
            return TriangleCorners{move.point(t[0]), move.point(t[1]), move.point(t[2])};
        };
        for (const Case& each : cases) {
            EXPECT_EQ(trianglesTouch(moved(base), moved(each.other)), each.touches)
                << each.name << ", pose " << pose;
            EXPECT_EQ(trianglesTouch(moved(each.other), moved(base)), each.touches)
                << each.name << ", pose " << pose;
        }
    }
}

TEST(Crossings, SearchFindsWhatTestingEveryPairDoes) {
    Mesh mesh = sphereMesh(0.5, 1);
    append(mesh, sheet({1.2, 0.1, 0}, {0, 0.2, 1.2}, 6, 6, {-0.6, 0, -0.6}));
    const auto corners = [&](const Triangle& t) {
        return TriangleCorners{mesh.vertices[t[0]], mesh.vertices[t[1]], mesh.vertices[t[2]]};
    };
    std::size_t fewer = 0;
    for (const double margin : {0.0, 0.05}) {
        std::vector<TrianglePair> expected;
        for (std::uint32_t a = 0; a < mesh.triangles.size(); ++a) {
            for (std::uint32_t b = a + 1; b < mesh.triangles.size(); ++b) {
                const Triangle &first = mesh.triangles[a], &second = mesh.triangles[b];
                const bool share = std::ranges::find_first_of(first, second) != first.end();
                if (!share && trianglesTouch(corners(first), corners(second), margin))
                    expected.push_back({a, b});
            }
        }
        EXPECT_GT(expected.size(), std::exchange(fewer, expected.size()));
        EXPECT_EQ(findCrossings(mesh.vertices, mesh.triangles, margin), expected);
    }
    EXPECT_EQ(findCrossings(mesh.vertices, mesh.triangles, 0, 3).size(), 3U);
}

TEST(Triangulator, CoversStarShapesExactlyWithNoFlatOrFlippedTriangle) {
    Triangulator cutter;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Random random(seed);
        const Transform pose = Transform::from({}, random.direction(999) * 180);
        const std::uint64_t points = 3 + seed % 17;
        std::vector<Vec3> corners;
        for (std::uint64_t k = 0; k < points; ++k) {
            const double angle = 2 * std::numbers::pi * static_cast<double>(k) / static_cast<double>(points);
            const Vec3 corner =
                pose.point(Vec3{std::cos(angle), std::sin(angle), 0} * random.uniform(k, 0.2, 1));
            if (k % 3 == 1) corners.push_back((corners.back() + corner) / 2);
            corners.push_back(corner);
        }
        double area = 0, covered = 0;
        for (std::size_t k = 0; k < corners.size(); ++k)
            area += dot(pose.axis(2), cross(corners[k], corners[(k + 1) % corners.size()]));
        const auto triangles = cutter.cut(corners);
        ASSERT_EQ(triangles.size(), corners.size() - 2);
        for (const auto [a, b, c] : triangles) {
            const double part = dot(pose.axis(2), cross(corners[b] - corners[a], corners[c] - corners[a]));
            EXPECT_GT(part, 1e-9) << seed;
            covered += part;
        }
        EXPECT_NEAR(covered, area, 1e-12) << seed;
    }
}

TEST(MeshReport, FindsEachDefectAndNothingInSoundMeshes) {
    using Counts = std::map<MeshDefect, std::size_t>;
    EXPECT_EQ(countsOf(unitSheet()), Counts{});
    EXPECT_EQ(countsOf(sphereMesh(1, 2)), Counts{});

    const auto withFlap = [](Edge edge, Vec3 tip) {
        Mesh mesh = unitSheet();
        mesh.vertices.push_back(tip);
        mesh.triangles.push_back({edge[0], edge[1], 25});
        return countsOf(mesh);
    };
    EXPECT_EQ(withFlap({1, 0}, {0.125, 0, 0}), (Counts{{MeshDefect::ZeroArea, 1}}));
    EXPECT_EQ(withFlap({1, 0}, {0.125, -0.005, 0}), (Counts{{MeshDefect::Sliver, 1}}));
    EXPECT_EQ(withFlap({0, 1}, {0.125, -0.2, 0}), (Counts{{MeshDefect::ClashingWinding, 1}}));
    EXPECT_EQ(withFlap({11, 12}, {0.375, 0.5, 0.2}), (Counts{{MeshDefect::NonManifoldEdge, 1}}));

    Mesh doubled = unitSheet();
    doubled.triangles.push_back(doubled.triangles[10]);
    EXPECT_EQ(countsOf(doubled)[MeshDefect::RepeatedFace], 1U);

    Mesh pierced = unitSheet();
    append(pierced, {{{0.05, 0.05, -1}, {0.05, 0.05, 1}, {0.06, 0.05, 1}}, {{0, 1, 2}}});
    const MeshFinding tangle = reportOn(pierced).findings.back();
    EXPECT_EQ(tangle.defect, MeshDefect::SelfIntersection);
    EXPECT_EQ(tangle.triangles, (std::vector<std::uint32_t>{0, 32}));
}

TEST(MeshReport, SuggestsAWeldThatClosesAnOpenSeam) {
    Mesh mesh = unitSheet();
    append(mesh, unitSheet({1.0004, 0, 0}));
    EXPECT_EQ(countsOf(mesh),
              (std::map<MeshDefect, std::size_t>{{MeshDefect::LoosePanel, 1}, {MeshDefect::Weldable, 5}}));
    EXPECT_DOUBLE_EQ(reportOn(mesh).suggestedWeld, 0.001);
    EXPECT_TRUE(countsOf(mesh, 0.001).empty());
}

TEST(MeshReport, GuessesTheUnitsOfADress) {
    EXPECT_EQ(guessUnits({{}, {0.6, 1.1, 0.4}}), LengthUnit::Metre);
    EXPECT_EQ(guessUnits({{}, {60, 110, 40}}), LengthUnit::Centimetre);
    EXPECT_EQ(guessUnits({{}, {600, 1100, 400}}), LengthUnit::Millimetre);
    EXPECT_EQ(guessUnits({{}, {20, 30, 12}}), LengthUnit::Inch);
}

TEST(Voxeliser, UntidyFacesChangeNothing) {
    const auto kindsOf = [](const Mesh& mesh) {
        return Voxeliser(mesh).voxelise(Transform::from({5, 5, 5}, {}), {{0, 0, 0}, {10, 10, 10}}).kinds;
    };
    const Mesh box = boxMesh({7, 7, 7});
    Mesh doubled = box, mixed = box;
    for (const auto& [a, b, c] : box.triangles) doubled.triangles.push_back({a, c, b});
    for (std::size_t t = 0; t < mixed.triangles.size(); t += 2)
        std::swap(mixed.triangles[t][0], mixed.triangles[t][1]);
    EXPECT_EQ(std::ranges::count(kindsOf(box), CellKind::Interior), 6 * 6 * 6);
    EXPECT_EQ(kindsOf(doubled), kindsOf(box));
    EXPECT_EQ(kindsOf(mixed), kindsOf(box));
}

}  // namespace
}  // namespace kinetake::test
