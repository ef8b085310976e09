#include "tests/model/solvers/orbits/star_system.h"

namespace kinetake::test {
namespace {

class Collisions : public ::testing::TestWithParam<const char*> {
protected:
    static StarSystem with(const char* rule, std::vector<Setting> settings = {}) {
        settings.insert(settings.begin(), {{"collisions", word(rule)}, {"integrator", word(GetParam())}});
        return StarSystem(settings);
    }
};

TEST_P(Collisions, FastSpheresBounceAtTheTimeOfImpact) {
    StarSystem system = with("bounce", {{"G", 0.0}, {"restitution", 0.5}, {"step", 0.3}});
    system.add(1, {-106, 0, 0}, {100, 0, 0}, 1e-3);
    system.add(3, {106.002, 0, 0}, {-100, 0, 0}, 1e-3);
    const Stars end = system.evolve(2).back();
    EXPECT_NEAR(end.velocity(0).x, -125, 1e-10);
    EXPECT_NEAR(end.velocity(1).x, -25, 1e-10);
    EXPECT_NEAR(end.position(0).x, -125 * 0.94, 1e-9);
}

/// Two unit masses fall from 4 to 2 apart in 2 + π, and an elastic bounce takes as long to bring them back.
TEST_P(Collisions, AnElasticBounceReversesAFall) {
    StarSystem system = with("bounce", {{"step", 1e-3}});
    system.add(1, {-2, 0, 0}, {}, 1);
    system.add(1, {2, 0, 0}, {}, 1);
    const Stars end = system.evolve(3 * 2 * (2 + pi)).back();
    const double tolerance = GetParam() == std::string("leapfrog") ? 1e-5 : 1e-10;
    EXPECT_NEAR(end.position(1).x, 2, tolerance);
    EXPECT_NEAR(end.velocity(1).x, 0, tolerance);
}

TEST_P(Collisions, TwoSpheresComeToRestTouching) {
    StarSystem system = with("bounce", {{"restitution", 0.5}});
    system.add(1, {-2, 0, 0}, {}, 1);
    system.add(1, {2, 0, 0}, {}, 1);
    const Stars end = system.evolve(30).back();
    EXPECT_NEAR(end.leastGap(), 0, 1e-9);
    EXPECT_LT(length(end.velocity(0)), 1e-12);
}

TEST_P(Collisions, AHeapComesToRestWithoutSinking) {
    StarSystem system = with("bounce", {{"restitution", 0.3}});
    system.add(5, {}, {}, 0.6);
    for (int k = 0; k < 9; ++k)
        system.add(1, Vec3{std::cos(2.4 * k), std::sin(2.4 * k), 0.1 * k - 0.4} * (2 + 0.3 * k), {}, 0.4);
    const auto states = system.evolve(12, 30);
    for (const Stars& stars : states) EXPECT_GT(stars.leastGap(), -1e-8);
    EXPECT_LT(length(states.back().momentum()), 1e-10);
    for (std::size_t k = 1; k < 10; ++k)
        EXPECT_LT(length(states.back().position(k) - states.back().position(0)), 2);
    EXPECT_LT(states.back().leastGap(), 1e-4);
}

TEST_P(Collisions, AGasInABoxKeepsItsEnergy) {
    StarSystem system =
        with("bounce", {{"G", 0.0}, {"step", 0.2}, {"walls", PointList{{-1, -1, -1}, {1, 1, 1}}}});
    system.stage.add("cluster", "gas", {{"shape", word("scatter")}, {"count", 60.0}, {"body_radius", 0.12}},
                     system.id);
    const auto states = system.evolve(5, 10);
    EXPECT_LT(states[0].leastGap(), 0);
    for (const Stars& stars : std::span(states).subspan(1)) {
        EXPECT_GT(stars.leastGap(), -1e-9);
        EXPECT_NEAR(stars.kineticEnergy() / states[0].kineticEnergy(), 1, 1e-12);
        EXPECT_LT(largestComponent(stars.part.bounds().size()), 2);
    }
    EXPECT_GT(states.back().diagnostic("impacts"), 200);
}

TEST_P(Collisions, ManyMergeAtOnce) {
    StarSystem system = with("merge", {{"G", 0.0}});
    const Vec3 drift{0.3, -1, 2};
    system.add(1, {}, drift, 1);
    for (int k = 0; k < 24; ++k) {
        const Vec3 outward{std::cos(k * pi / 12), std::sin(k * pi / 12), 0};
        system.add(0.01, outward * 3, drift - outward, 0.05);
    }
    const Stars end = system.evolve(4).back();
    ASSERT_EQ(end.ids(), std::vector<std::uint32_t>{0});
    EXPECT_LT(length(end.position(0) - drift * 4), 1e-12);
    EXPECT_NEAR(end.mass(0), 1.24, 1e-14);
    EXPECT_NEAR(end.radius(0), std::cbrt(1 + 24 * 0.05 * 0.05 * 0.05), 1e-14);
}

TEST_P(Collisions, AGrazeKeepsMassMomentumAndDensity) {
    for (const double dimensions : {2.0, 3.0}) {
        StarSystem system = with("absorb", {{"G", 0.01}, {"dimensions", dimensions}, {"step", 0.5}});
        system.add(4, {}, {}, 2);
        system.add(3, {-6, 2.8, 0}, {1, 0, 0}, 1);
        const auto states = system.evolve(12, 40);
        for (const Stars& stars : states) {
            EXPECT_GT(stars.leastGap(), -1e-8);
            EXPECT_NEAR(stars.totalMass(), 7, 1e-12);
            EXPECT_LT(length(stars.momentum() - Vec3{3, 0, 0}), 1e-12);
            EXPECT_NEAR(stars.mass(0) / std::pow(stars.radius(0) / 2, dimensions), 4, 1e-9);
        }
        EXPECT_LT(length(states.back().centre() - states[0].centre() - Vec3{36.0 / 7, 0, 0}), 1e-10);
        EXPECT_GT(states.back().mass(0), 4.5);
    }
}

TEST_P(Collisions, WallsReflectAStraightPath) {
    StarSystem system = with(
        "none", {{"dimensions", 2.0}, {"step", 0.7}, {"walls", PointList{{-1.1, -1.1, 0}, {1.1, 1.1, 0}}}});
    system.add(1, {}, {4.23, 8.17, 0}, 0.1);
    EXPECT_LT(length(system.evolve(10).back().position(0) - Vec3{-0.3, 0.3, 0}), 1e-11);
}

INSTANTIATE_TEST_SUITE_P(Orbits, Collisions, ::testing::Values("adaptive", "leapfrog", "wisdom_holman"));

TEST(Absorbing, StopsAtTangencyByTheClosedForms) {
    constexpr double d = 2.6;
    const double flat = (d * d - 5) / (d + std::sqrt(10 - d * d));
    const double solid = 2 * (d * d * d - 9) / (3 * d * d + std::sqrt(3 * d * (36 - d * d * d)));
    for (const auto& [dimensions, left] : {std::pair{2.0, flat}, {3.0, solid}}) {
        StarSystem system({{"G", 0.0}, {"dimensions", dimensions}, {"collisions", word("absorb")}});
        system.add(1, {d, 0, 0}, {}, 1);
        system.add(std::pow(2, dimensions), {}, {}, 2);
        const Stars end = system.evolve(1).back();
        EXPECT_NEAR(end.radius(0), left, 1e-13);
        EXPECT_NEAR(end.radius(1), d - left, 1e-13);
    }
}

TEST(Absorbing, TheAttractorTakesFromALargerBodyAndATieGoesToTheEarlier) {
    for (const bool attractor : {true, false}) {
        StarSystem system({{"dimensions", 2.0}, {"collisions", word("absorb")}});
        system.add(4, {}, {}, 1);
        system.add(1, {3, 0, 0}, {}, attractor ? 0.3 : 1, {{"attractor", attractor}});
        const Stars end = system.evolve(10).back();
        EXPECT_EQ(end.ids(), std::vector<std::uint32_t>{attractor ? 1U : 0U});
        EXPECT_NEAR(end.mass(0), 5, 1e-12);
    }
}

TEST(Absorbing, RespawningGoesOnWithoutGrowth) {
    StarSystem system({{"dimensions", 2.0},
                       {"collisions", word("absorb")},
                       {"respawn", true},
                       {"respawn_delay", 0.02},
                       {"walls", PointList{{-3, -3, 0}, {3, 3, 0}}}});
    system.add(3, {}, {}, 0.5, {{"fixed", true}});
    system.add(0.5, {2, 0, 0}, {}, 0.2);
    const auto states = system.evolve(20, 100);
    int returns = 0;
    for (std::size_t k = 1; k < states.size(); ++k) {
        EXPECT_NEAR(states[k].totalMass(), 3.5, 1e-12);
        returns += states[k].size() > states[k - 1].size() ? 1 : 0;
    }
    EXPECT_GE(returns, 3);
}

TEST(Walls, TakeSpeedByTheRestitutionAndHoldABodyTooLargeForThem) {
    StarSystem system({{"G", 0.0}, {"restitution", 0.5}, {"walls", PointList{{-1, -1, -1}, {1, 1, 1}}}});
    system.add(1, {}, {1, 0, 0}, 0.5);
    system.add(1, {0.5, 0.2, 0}, {1, 2, 3}, 1.5);
    const Stars end = system.evolve(1.5).back();
    EXPECT_NEAR(end.position(0).x, 0, 1e-12);
    EXPECT_EQ(end.position(1), Vec3{});
}

}  // namespace
}  // namespace kinetake::test
