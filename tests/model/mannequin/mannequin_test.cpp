#include "model/mannequin/mannequin.h"

#include <gtest/gtest.h>

#include <map>
#include <numbers>
#include <set>

#include "model/animation/rig.h"
#include "model/core/random.h"
#include "model/geometry/crossings.h"

namespace kinetake {
namespace {

/// The default, every corner of the range, and seeded points within it.
std::vector<BodyMeasurements> manyMeasurements() {
    std::vector<BodyMeasurements> all{{}};
    for (int corner = 0; corner < 16; ++corner) {
        const auto girth = [&](int bit) { return (corner & bit) != 0 ? 1.5 : 0.45; };
        all.push_back({corner < 8 ? 1.0 : 2.2, girth(1), girth(2), girth(4)});
    }
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        const Random random(seed);
        all.push_back({random.uniform(0, 1, 2.2), random.uniform(1, 0.45, 1.5), random.uniform(2, 0.45, 1.5),
                       random.uniform(3, 0.45, 1.5)});
    }
    return all;
}

std::string describe(const BodyMeasurements& m) {
    return testing::PrintToString(std::array{m.height, m.chest, m.waist, m.hips});
}

double volumeOf(const Mesh& mesh) {
    double sum = 0;
    for (const auto [a, b, c] : mesh.triangles)
        sum += dot(mesh.vertices[a], cross(mesh.vertices[b], mesh.vertices[c]));
    return sum / 6;
}

/// The loop of a level section that crosses the middle, and so is no arm.
std::vector<Vec3> torsoSection(const Mesh& mesh, double y) {
    std::map<Edge, Edge> next;  // Each edge is named from below to above.
    for (const Triangle& triangle : mesh.triangles) {
        Edge rising{}, falling{};
        for (std::size_t k = 0; k < 3; ++k) {
            const VertexIndex a = triangle[k], b = triangle[(k + 1) % 3];
            if (mesh.vertices[a].y < y && mesh.vertices[b].y >= y) rising = {a, b};
            if (mesh.vertices[b].y < y && mesh.vertices[a].y >= y) falling = {b, a};
        }
        if (rising != falling) next[rising] = falling;
    }
    const auto cut = [&](Edge edge) {
        const Vec3 a = mesh.vertices[edge[0]], b = mesh.vertices[edge[1]];
        return a + (b - a) * ((y - a.y) / (b.y - a.y));
    };
    const Edge start = std::ranges::min_element(next, {}, [&](const auto& link) {
                           return std::abs(cut(link.first).x);
                       })->first;
    std::vector<Vec3> loop{cut(start)};
    for (Edge edge = next.at(start); edge != start; edge = next.at(edge)) loop.push_back(cut(edge));
    return loop;
}

/// By Andrew's monotone chain.
double hullPerimeter(std::vector<Vec3> points) {
    std::ranges::sort(points, {}, [](Vec3 point) { return std::pair(point.x, point.z); });
    double perimeter = 0;
    for (int half = 0; half < 2; ++half) {
        std::vector<Vec3> chain;
        for (const Vec3 point : points) {
            while (chain.size() > 1 &&
                   cross(chain.back() - chain[chain.size() - 2], point - chain.back()).y <= 0)
                chain.pop_back();
            chain.push_back(point);
        }
        for (std::size_t k = 1; k < chain.size(); ++k) perimeter += length(chain[k] - chain[k - 1]);
        std::ranges::reverse(points);
    }
    return perimeter;
}

std::vector<Vec3> skinned(const MeshFile& file, const RigPose& pose) {
    return SkinPose{{file.rig, &file.rig->skin}, file.rig->jointTransforms(pose), {}}.positions();
}

std::vector<Vec3> posed(const MeshFile& file, const AnimationClip& clip, double phase) {
    return skinned(file, file.rig->sample(clip, phase * clip.seconds));
}

Transform boneAt(const Rig& rig, std::string_view clipName, double phase, std::string_view bone) {
    const AnimationClip& clip = **rig.requireClip(clipName);
    const auto number = std::ranges::find(rig.bones, bone, &Bone::name) - rig.bones.begin();
    return rig.boneTransforms(rig.sample(clip, phase * clip.seconds)).at(static_cast<std::size_t>(number));
}

double largestMove(const std::vector<Vec3>& from, const std::vector<Vec3>& to) {
    double largest = 0;
    for (std::size_t v = 0; v < from.size(); ++v) largest = std::max(largest, length(to[v] - from[v]));
    return largest;
}

TEST(Mannequin, IsOneClosedOrientedSurfaceWithNoHandle) {
    const Mesh mesh = buildMannequin({}).mesh;
    std::vector<std::map<VertexIndex, VertexIndex>> fans(mesh.vertices.size());
    for (const Triangle& t : mesh.triangles) {
        for (std::size_t k = 0; k < 3; ++k)
            ASSERT_TRUE(fans[t[k]].emplace(t[(k + 1) % 3], t[(k + 2) % 3]).second);
    }
    for (const auto& fan : fans) {
        ASSERT_GE(fan.size(), 3U);
        std::size_t steps = 1;
        for (VertexIndex v = fan.begin()->second; v != fan.begin()->first && steps <= fan.size();
             v = fan.at(v))
            ++steps;
        ASSERT_EQ(steps, fan.size());
    }
    std::set<VertexIndex> reached{0};
    for (std::vector<VertexIndex> open{0}; !open.empty();) {
        const auto& fan = fans[open.back()];
        open.pop_back();
        for (const auto& link : fan) {
            if (reached.insert(link.first).second) open.push_back(link.first);
        }
    }
    EXPECT_EQ(reached.size(), mesh.vertices.size());
    EXPECT_EQ(mesh.triangles.size(), 2 * mesh.vertices.size() - 4);
}

TEST(Mannequin, HasWellShapedTriangles) {
    const Mesh mesh = buildMannequin({}).mesh;
    EXPECT_GT(mesh.triangles.size(), 8000U);
    EXPECT_LT(mesh.triangles.size(), 14000U);
    double cosine = 0;
    for (const Triangle& t : mesh.triangles) {
        const auto side = [&](std::size_t from, std::size_t to) {
            return normalized(mesh.vertices[t[to % 3]] - mesh.vertices[t[from]]);
        };
        for (std::size_t k = 0; k < 3; ++k) cosine = std::max(cosine, dot(side(k, k + 1), side(k, k + 2)));
    }
    EXPECT_GT(std::acos(cosine) * 180 / std::numbers::pi, 20);
}

TEST(Mannequin, IsSymmetricAndKeepsItsTopology) {
    const Mesh mesh = buildMannequin({1.6, 1.1, 0.9, 1.2}).mesh;
    std::set<std::array<double, 3>> points;
    for (const Vec3 p : mesh.vertices) points.insert({p.x, p.y, p.z});
    for (const Vec3 p : mesh.vertices) ASSERT_TRUE(points.contains({-p.x, p.y, p.z}));
    EXPECT_EQ(mesh.triangles, buildMannequin({}).mesh.triangles);
    EXPECT_EQ(mesh.vertices, buildMannequin({1.6, 1.1, 0.9, 1.2}).mesh.vertices);
}

TEST(Mannequin, MeetsItsMeasurementsWithoutCrossingItself) {
    for (const BodyMeasurements& wanted : manyMeasurements()) {
        SCOPED_TRACE(describe(wanted));
        const Mesh mesh = buildMannequin(wanted).mesh;
        const auto [sole, crown] = std::ranges::minmax(mesh.vertices, {}, &Vec3::y);
        EXPECT_EQ(sole.y, 0);
        EXPECT_NEAR(crown.y, wanted.height, 1e-12);
        const auto girth = [&](double level) {
            return hullPerimeter(torsoSection(mesh, level * wanted.height));
        };
        EXPECT_NEAR(girth(chestLevel) / wanted.chest, 1, 0.005);
        EXPECT_NEAR(girth(waistLevel) / wanted.waist, 1, 0.005);
        EXPECT_NEAR(girth(hipsLevel) / wanted.hips, 1, 0.005);
        EXPECT_EQ(findCrossings(mesh.vertices, mesh.triangles).size(), 0U);
    }
}

TEST(Mannequin, HasTheVolumeOfAPerson) {
    for (const double height : {1.55, 1.85}) {
        for (const double waist : {0.66, 0.74}) {
            const double slim = volumeOf(buildMannequin({.height = height, .waist = waist}).mesh);
            const double stout = volumeOf(buildMannequin({.height = height, .waist = waist + 0.25}).mesh);
            EXPECT_GT(slim, 0.04);
            EXPECT_GT(stout, slim + 0.003);
            EXPECT_LT(stout, 0.12);
        }
    }
}

TEST(Mannequin, WeightsAreValidAndTheRestPoseIsTheMesh) {
    const MeshFile file = buildMannequin({1.85, 1.0, 0.9, 1.0});
    const Rig& rig = *file.rig;
    ASSERT_EQ(rig.skin.bindVertices.size(), file.mesh.vertices.size());
    ASSERT_EQ(rig.skin.jointCount, rig.joints.size());
    std::vector<double> largestWeights(rig.joints.size());
    for (std::size_t v = 0; v < file.mesh.vertices.size(); ++v) {
        double sum = 0;
        for (const auto [joint, weight] : rig.skin.influencesOf(v)) {
            ASSERT_GT(weight, 0);
            sum += weight;
            largestWeights.at(joint) = std::max<double>(largestWeights.at(joint), weight);
            const std::string& name = rig.bones[rig.joints[joint].bone].name;
            if (weight > 0.5 && name.ends_with(file.mesh.vertices[v].x > 0 ? "_r" : "_l")) FAIL() << name;
        }
        ASSERT_NEAR(sum, 1, 1e-6);
    }
    EXPECT_GT(std::ranges::min(largestWeights), 0.5);
    EXPECT_LT(largestMove(skinned(file, rig.rest), file.mesh.vertices), 1e-12);
}

TEST(Mannequin, ClipsLoopWithoutAJumpInPlaceOrSpeed) {
    const MeshFile file = buildMannequin({});
    ASSERT_EQ(file.rig->clips.size(), 3U);
    for (const AnimationClip& clip : file.rig->clips) {
        SCOPED_TRACE(clip.name);
        constexpr double seconds = 0.002;
        const auto start = posed(file, clip, 0), after = posed(file, clip, seconds / clip.seconds);
        EXPECT_LT(largestMove(start, posed(file, clip, 1)), 1e-12);
        auto continued = posed(file, clip, 1 - seconds / clip.seconds);
        for (std::size_t v = 0; v < start.size(); ++v) continued[v] = start[v] * 2 - continued[v];
        EXPECT_LT(largestMove(continued, after) / seconds, 0.5);
    }
}

TEST(Mannequin, AFootIsAlwaysOnTheFloorAndNoneUnderIt) {
    for (const BodyMeasurements& measurements :
         {BodyMeasurements{}, {1, 1.5, 1.5, 1.5}, {2.2, 0.45, 0.45, 0.45}}) {
        const MeshFile file = buildMannequin(measurements);
        for (const AnimationClip& clip : file.rig->clips) {
            for (int k = 0; k < 53; ++k) {
                ASSERT_NEAR(std::ranges::min(posed(file, clip, k / 53.0), {}, &Vec3::y).y, 0, 0.001)
                    << describe(measurements) << clip.name << " " << k;
            }
        }
    }
}

TEST(Mannequin, MovesAtModerateSpeedAndHardlyCrossesItself) {
    const MeshFile file = buildMannequin({});
    for (const AnimationClip& clip : file.rig->clips) {
        for (int k = 0; k < 23; ++k) {
            const auto points = posed(file, clip, k / 23.0);
            EXPECT_LT(largestMove(points, posed(file, clip, k / 23.0 + 0.01 / clip.seconds)) / 0.01, 3);
            EXPECT_LT(findCrossings(points, file.mesh.triangles).size(), 10U) << clip.name << " " << k;
        }
    }
}

TEST(Mannequin, ClipsDoWhatTheirNamesSay) {
    const MeshFile file = buildMannequin({});
    const Rig& rig = *file.rig;
    for (const double phase : {0.0, 0.5}) {
        const auto leftLead = [&](const std::string& bone) {
            return (boneAt(rig, "walk", phase, bone + "_l").origin() -
                    boneAt(rig, "walk", phase, bone + "_r").origin())
                .z;
        };
        const double sign = phase == 0 ? 1 : -1;
        EXPECT_GT(sign * leftLead("foot"), 0.4);
        EXPECT_LT(sign * leftLead("hand"), -0.15);
    }
    for (const double phase : {0.25, 0.5, 0.75}) {
        const Vec3 heading{std::sin(2 * std::numbers::pi * phase), 0, std::cos(2 * std::numbers::pi * phase)};
        EXPECT_GT(dot(boneAt(rig, "turn", phase, "pelvis").axis(2), heading), 0.99);
    }
    for (const char* hand : {"hand_l", "hand_r"})
        EXPECT_GT(boneAt(rig, "raise_arms", 0.5, hand).origin().y, 1.72);
}

}  // namespace
}  // namespace kinetake
