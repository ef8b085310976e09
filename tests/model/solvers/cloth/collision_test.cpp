#include <set>

#include "model/core/random.h"
#include "model/solvers/cloth/collision/ccd.h"
#include "model/solvers/cloth/collision/ccd_response.h"
#include "model/solvers/cloth/setup/assembler.h"
#include "model/solvers/cloth/untangle/untangler.h"
#include "tests/model/solvers/cloth/cloth_stage.h"
#include "tests/model/solvers/cloth/crossing_counter.h"

// The parts of collision handling, each on its own.

namespace kinetake::test {
namespace {

using cloth::PairKind;
using FourPaths = std::array<PointPath, 4>;

cloth::PairCcd ccdOf(PairKind kind, const FourPaths& paths) {
    cloth::Motion motion;
    for (const PointPath& path : paths) {
        motion.base.push_back({path.from.as<float>()});
        motion.end.push_back({path.to.as<float>()});
    }
    return {kind, std::array<VertexIndex, 4>{0, 1, 2, 3}, motion};
}

PointPath still(Vec3 point) {
    return {point, point};
}

FourPaths vertexOverTriangle(Vec3 from, Vec3 to) {
    return {{{from, to}, still({0, 0, 0}), still({1, 0, 0}), still({0, 0, 1})}};
}

TEST(Ccd, FindsAVertexThatTunnelsThroughATriangleAndNotOneThatPassesIt) {
    const auto isFree = [](Vec3 from, Vec3 to) {
        return ccdOf(PairKind::VertexTriangle, vertexOverTriangle(from, to)).isCollisionFree(1e-3);
    };
    EXPECT_FALSE(isFree({0.25, 70, 0.25}, {0.25, -30, 0.25}));
    EXPECT_TRUE(isFree({0.6, 1, 0.6}, {0.6, -1, 0.6}));
    EXPECT_FALSE(isFree({-1, 0, 0.25}, {3, 0, 0.25})) << "within its plane";
    EXPECT_TRUE(isFree({-1, 0.01, 0.25}, {3, 0.01, 0.25}));
    EXPECT_FALSE(isFree({0.25, 1, 0.25}, {0.25, std::nan(""), 0.25}));
}

TEST(Ccd, KeepsTheGapUnlessThePairStartedInsideIt) {
    const auto isFree = [](double from, double to) {
        return ccdOf(PairKind::VertexTriangle, vertexOverTriangle({0.25, from, 0.25}, {0.25, to, 0.25}))
            .isCollisionFree(0.1);
    };
    EXPECT_TRUE(isFree(1, 0.11));
    EXPECT_FALSE(isFree(1, 0.09));
    EXPECT_TRUE(isFree(0.05, 0.06));
    EXPECT_FALSE(isFree(0.05, 0.04));
}

TEST(Ccd, FindsEdgesThatCrossEvenWhenParallel) {
    const auto dropped = [](Vec3 a, Vec3 b) {
        const Vec3 up{0, 1, 0};
        return ccdOf(PairKind::EdgeEdge,
                     {{{a + up, a - up * 2}, {b + up, b - up * 2}, still({-1, 0, 0}), still({1, 0, 0})}});
    };
    EXPECT_FALSE(dropped({0, 0, -1}, {0, 0, 1}).isCollisionFree(1e-3));
    EXPECT_TRUE(dropped({1.2, 0, -1}, {1.2, 0, 1}).isCollisionFree(1e-3));
    EXPECT_FALSE(dropped({0, 0, 0}, {2, 0, 0}).isCollisionFree(1e-3));
    EXPECT_TRUE(dropped({0, 0, 0.2}, {2, 0, 0.2}).isCollisionFree(1e-3));
    EXPECT_LT(length(dropped({1.5, 0, -1}, {1.5, 0, 1}).closestVectorAt(0) - Vec3{0.5, 1, 0}), 1e-12);
}

TEST(Ccd, MissesNoRootOfTheCoplanarityCubicAndRaisesFewFalseAlarms) {
    for (const PairKind kind : {PairKind::VertexTriangle, PairKind::EdgeEdge}) {
        int touches = 0, falseAlarms = 0;
        for (std::uint64_t trial = 0; trial < 5000; ++trial) {
            const Random random = Random(7).stream(trial);
            const auto point = [&](std::uint64_t k) { return random.direction(k).as<float>().as<double>(); };
            const FourPaths paths{
                {{point(0), point(1)}, {point(2), point(3)}, {point(4), point(5)}, {point(6), point(7)}}};
            const bool touch = touchOnTheWay(paths, kind == PairKind::EdgeEdge),
                       free = ccdOf(kind, paths).isCollisionFree(1e-4);
            ASSERT_FALSE(touch && free) << "trial " << trial;
            touches += touch ? 1 : 0;
            falseAlarms += !touch && !free ? 1 : 0;
        }
        EXPECT_GT(touches, 200);
        EXPECT_LT(falseAlarms, 250);
    }
}

/// The solver's view of a scene, at rest.
struct CollisionRig {
    explicit CollisionRig(const Stage& stage)
        : world(must(World::create(stage.scene, *stage.assets))),
          assembly(must(cloth::assemble({stage.scene, world, *stage.assets, warnings}))),
          bodies(assembly, world),
          motion(bodies.startingMotion()) {
        must(bodies.update(stage.scene, world));
    }

    std::vector<Warning> warnings;
    World world;
    cloth::Assembly assembly;
    cloth::Bodies bodies;
    cloth::Motion motion;
};

/// A pair's kind and vertices, whichever way round it was found.
using PairKey = std::pair<PairKind, std::array<VertexIndex, 4>>;

PairKey keyOf(PairKind kind, std::array<VertexIndex, 4> v) {
    std::sort(v.begin(), v.begin() + static_cast<int>(kind));
    std::sort(v.begin() + static_cast<int>(kind), v.end());
    if (kind == PairKind::EdgeEdge && v[2] < v[0]) v = {v[2], v[3], v[0], v[1]};
    return {kind, v};
}

/// Every pair with cloth in it that shares no vertex.
std::vector<PairKey> everyPairOf(const CollisionRig& rig) {
    std::vector<Triangle> triangles = rig.assembly.triangles;
    for (const cloth::Body& body : rig.bodies.all())
        triangles.insert(triangles.end(), body.triangles.begin(), body.triangles.end());
    std::set<VertexIndex> vertices;
    for (const Triangle& triangle : triangles) vertices.insert(triangle.begin(), triangle.end());
    const std::size_t clothVertices = rig.assembly.vertices.size();
    std::vector<PairKey> pairs;
    for (const auto& [a, b, c] : triangles) {
        for (const VertexIndex v : vertices) {
            if (v != a && v != b && v != c && std::min(v, a) < clothVertices)
                pairs.push_back(keyOf(PairKind::VertexTriangle, {v, a, b, c}));
        }
    }
    const std::vector<Edge> edges = cloth::distinctEdges(triangles);
    for (const auto& [a, b] : edges) {
        for (const auto& [c, d] : edges) {
            if (a < c && b != c && b != d && a < clothVertices)
                pairs.push_back({PairKind::EdgeEdge, {a, b, c, d}});
        }
    }
    return pairs;
}

std::set<PairKey> pairsHeldBy(const cloth::PairFinder& finder) {
    std::set<PairKey> held;
    for (std::size_t index = 0; index < finder.listCount(); ++index) {
        const cloth::PairList& list = finder.list(index);
        for (std::size_t k = 0; k < list.count; ++k)
            EXPECT_TRUE(held.insert(keyOf(list.kind, list.pairs[k])).second) << "held twice";
    }
    return held;
}

TEST(PairFinder, HoldsEveryPairThatBruteForceFindsWithinItsGap) {
    constexpr double thickness = 0.004, step = 1.0 / 480;
    Stage stage;
    for (const double y : {0.0, 0.007}) {
        addCloth(stage, sheet({0.1, 0, y}, {0, 0, 0.1}, 5, 5, {y, y, 0}), {{"thickness", thickness}},
                 y > 0 ? "upper" : "lower");
    }
    stage.add("collider", "box",
              {{"shape", "box"},
               {"size", Vec3{0.04, 0.04, 0.04}},
               {"position", keys({{0, Vec3{0.05, -0.03, 0.05}}, {12 * step, Vec3{0.06, 0, 0.04}}})},
               {"rotation", keys({{0, Vec3{}}, {12 * step, Vec3{10, 70, 0}}})}});
    CollisionRig rig(stage);
    cloth::Motion& motion = rig.motion;
    cloth::Untangler untangler(rig.assembly, rig.bodies, motion, {});
    ASSERT_FALSE(untangler.exemptions().any());
    cloth::PairFinder finder(rig.assembly, rig.bodies, untangler.exemptions());
    const std::vector<PairKey> everyPair = everyPairOf(rig);

    int close = 0;
    for (int k = 0; k < 12; ++k) {
        rig.bodies.beginStep(k * step, (k + 1) * step, 1, motion);
        Team::gather(1, [&](Team& team) {
            finder.beginStep(team, motion, 6 - k % 6);
            // Most vertices stay inside their swept bounds, and one in ten jumps out.
            const Random random = Random(3).stream(k);
            for (VertexIndex v = 0; v < rig.assembly.vertices.size(); ++v) {
                const double jump = random.stream(v).uniform(0) < 0.1 ? 0.012 : 0.0003;
                motion.end[v].xyz = motion.base[v].xyz + (random.direction(v) * jump).as<float>();
            }
            finder.update(team, motion);
        });
        const std::set<PairKey> held = pairsHeldBy(finder);
        EXPECT_LT(held.size(), everyPair.size() / 4);
        for (const PairKey& pair : everyPair) {
            const cloth::PairCcd path(pair.first, pair.second, motion);
            double distance = infinity;
            for (const double fraction : {0.0, 0.25, 0.5, 0.75, 1.0})
                distance = std::min(distance, length(path.closestVectorAt(fraction)));
            if (distance > 0.999 * thickness) continue;
            ++close;
            ASSERT_TRUE(held.contains(pair)) << "step " << k << ", " << distance << " m apart";
        }
        for (VertexIndex v = 0; v < rig.assembly.vertices.size(); ++v) {
            motion.stepDisplacement[v].xyz = motion.end[v].xyz - motion.base[v].xyz;
            motion.base[v] = motion.end[v];
        }
    }
    EXPECT_GT(close, 1000);
}

/// A square of cloth between two boxes that move in opposite directions, over one step.
struct ImpactZonesTest : ::testing::Test {
    static Stage betweenBoxes() {
        Stage stage;
        addCloth(stage, sheet({0.3, 0, 0}, {0, 0, 0.3}, 3, 3));
        stage.add("collider", "spinning",
                  {{"shape", "box"},
                   {"position", Vec3{0, -2, 0}},
                   {"rotation", keys({{0, Vec3{}}, {1, Vec3{0, 90, 0}}})}});
        stage.add("collider", "falling",
                  {{"shape", "box"}, {"position", keys({{0, Vec3{0, 3, 0}}, {1, Vec3{0, 2, 0}}})}});
        return stage;
    }

    ImpactZonesTest() {
        rig.bodies.beginStep(0, 1, 1, rig.motion);
        for (VertexIndex v = 0; v < 16; ++v)
            rig.motion.displacement[v].xyz = Random(5).direction(v).as<float>();
    }

    bool join(std::array<VertexIndex, 4> vertices) { return zones.join(vertices, rig.motion); }
    VertexIndex vertexOf(std::uint32_t body) const { return rig.bodies.all()[body].kinematicVertices[0]; }
    std::map<VertexIndex, Vec3> displacements() {
        std::map<VertexIndex, Vec3> all;
        zones.forEachDisplacement(
            rig.motion, [&](VertexIndex v, Vec3f displacement, auto) { all[v] = displacement.as<double>(); });
        return all;
    }

    CollisionRig rig{betweenBoxes()};
    cloth::ImpactZones zones{rig.assembly, rig.bodies};
};

TEST_F(ImpactZonesTest, PairsThatShareAVertexMoveAsOneAndKeepTheirMomentum) {
    EXPECT_TRUE(join({0, 1, 2, 3}));
    EXPECT_TRUE(join({8, 9, 10, 11}));
    EXPECT_TRUE(join({4, 5, 6, 3}));
    EXPECT_FALSE(join({0, 2, 4, 6}));
    const std::map<VertexIndex, Vec3> moved = displacements();
    ASSERT_EQ(moved.size(), 11);
    std::array<Vec3, 2> gained;
    for (const auto& [v, displacement] : moved) {
        EXPECT_EQ(displacement, moved.at(v / 8 * 8));
        gained[v / 8] += (displacement - rig.motion.displacement[v].xyz.as<double>()) *
                         (rig.assembly.vertices[v].mass / rig.assembly.meanMass);
    }
    EXPECT_NE(moved.at(0), moved.at(8));
    for (const Vec3& momentum : gained) EXPECT_LT(length(momentum), 1e-6);

    zones.clear();
    EXPECT_TRUE(displacements().empty());
}

TEST_F(ImpactZonesTest, AZoneMovesRigidlyWithTheColliderThatAnyPartOfItTouches) {
    join({0, 1, 2, vertexOf(1)});
    join({4, 5, 6, 7});
    join({7, 6, 5, 2});
    const std::map<VertexIndex, Vec3> moved = displacements();
    ASSERT_EQ(moved.size(), 7);
    for (const auto& [v, displacement] : moved) {
        const Vec3 start = rig.assembly.vertices[v].start;
        EXPECT_LT(length(start + displacement - Vec3{start.z, 0, -start.x}), 1e-6);
    }
    EXPECT_TRUE(zones.crushed().empty());
}

TEST_F(ImpactZonesTest, AZoneBetweenTwoMotionsFollowsTheFirstAndIsCrushed) {
    EXPECT_TRUE(zones.attach(0, 2));
    EXPECT_FALSE(zones.attach(0, 2));
    EXPECT_TRUE(zones.crushed().empty());
    join({0, 1, 2, vertexOf(1)});
    EXPECT_FALSE(zones.crushed().empty());
    EXPECT_LT(length(displacements().at(2) - Vec3{0, -1, 0}), 1e-6);
}

TEST(CcdResponse, LeavesNoTouchInAStepThatWasFullOfThem) {
    Stage stage;
    for (int layer = 0; layer < 4; ++layer) {
        addCloth(stage, sheet({0.1, 0, 0.003 * layer}, {0, 0, 0.1}, 5, 5, {0.002 * layer, 0.003 * layer, 0}),
                 {}, "layer" + std::to_string(layer));
    }
    CollisionRig rig(stage);
    cloth::Motion& motion = rig.motion;
    const std::size_t count = rig.assembly.vertices.size();
    const cloth::Bending bending(rig.assembly);
    const auto schedule = must(cloth::StepSchedule::choose(rig.assembly, bending, 60));
    const cloth::Shell shell(rig.assembly, bending, schedule);
    cloth::Untangler untangler(rig.assembly, rig.bodies, motion, {});
    cloth::PairFinder pairs(rig.assembly, rig.bodies, untangler.exemptions());
    cloth::CcdResponse response(rig.assembly, rig.bodies, shell, pairs, untangler.exemptions(), motion,
                                schedule);
    const auto touches = [&] {
        std::vector<PointPath> paths(count);
        for (std::size_t v = 0; v < count; ++v)
            paths[v] = {motion.base[v].xyz.as<double>(), motion.end[v].xyz.as<double>()};
        return countTouchesOnTheWay(paths, rig.assembly.triangles, count);
    };
    const auto momentum = [&] {
        Vec3 sum;
        for (std::size_t v = 0; v < count; ++v)
            sum += motion.displacement[v].xyz.as<double>() *
                   (rig.assembly.vertices[v].mass / rig.assembly.meanMass);
        return sum;
    };

    Team::gather(1, [&](Team& team) { pairs.beginStep(team, motion, 1); });
    for (VertexIndex v = 0; v < count; ++v) {
        motion.displacement[v].xyz = (Random(11).direction(v) * 0.03).as<float>();
        motion.end[v].xyz = motion.base[v].xyz + motion.displacement[v].xyz;
    }
    ASSERT_GT(touches(), 100);
    const Vec3 before = momentum();
    Team::gather(1, [&](Team& team) { response.resolve(team); });
    EXPECT_EQ(touches(), 0);
    EXPECT_LT(length(momentum() - before), 1e-4 * length(before));
}

}  // namespace
}  // namespace kinetake::test
