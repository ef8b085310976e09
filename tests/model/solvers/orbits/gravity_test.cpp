#include "model/core/random.h"
#include "model/solvers/orbits/force_sums.h"
#include "model/solvers/orbits/kepler.h"
#include "tests/contract/solver_contract.h"
#include "tests/model/solvers/orbits/star_system.h"
#include "tests/support/instruction_sets.h"

namespace kinetake::test {
namespace {

using namespace orbits;

/// Total mass 1 and a = 1, from the apocentre: the period is 2π.
StarSystem binary(double e, const std::vector<Setting>& settings = {}, Vec3 centre = {}) {
    StarSystem system(settings);
    const Vec3 offset{1 + e, 0, 0}, speed{0, std::sqrt((1 - e) / (1 + e)), 0};
    system.add(0.75, centre - offset * 0.25, speed * -0.25);
    system.add(0.25, centre + offset * 0.75, speed * 0.75);
    return system;
}

StarSystem giants(const std::vector<Setting>& settings) {
    StarSystem system(settings);
    system.add(1, {});
    for (const auto& [mass, axis] : {std::pair{1e-3, 1.0}, {5e-5, 3.7}, {3e-4, 1.83}}) {
        const OrbitState state =
            stateOf({axis * 0.95, 0.05, 0.02 * axis, axis, 2 * axis, 3 * axis}, 1 + mass);
        system.add(mass, state.position, state.velocity);
    }
    return system;
}

double worstEnergyError(const std::vector<Stars>& states) {
    double worst = 0;
    for (const Stars& stars : states)
        worst = std::max(worst, std::abs(stars.energy() / states[0].energy() - 1));
    return worst;
}

double returnError(StarSystem system, double periods) {
    const auto states = system.evolve(2 * pi * periods);
    const double error = length(states[1].position(1) - states[0].position(1));
    ::testing::Test::RecordProperty("error", ::testing::PrintToString(error));
    return error;
}

TEST(Adaptive, ClosesAnEccentricOrbit) {
    EXPECT_LT(returnError(binary(0.99), 10), 1e-12);
}

TEST(Adaptive, LosesNoDigitsFarFromTheOrigin) {
    EXPECT_LT(returnError(binary(0.5, {}, {1 << 20, 0, 0}), 10), 1e-9);
}

TEST(Adaptive, KeepsTheEnergyOfANudgedFigureEight) {
    for (const double nudge : {0.0, 1e-15, 1e-9}) {
        StarSystem system;
        system.addFigureEight(nudge);
        const auto states = system.evolve(632.6, 10);
        RecordProperty("error" + std::to_string(nudge > 0),
                       ::testing::PrintToString(worstEnergyError(states)));
        EXPECT_LT(worstEnergyError(states), 1e-14);
        for (const char* error : {"energy_error", "momentum_error", "angular_momentum_error"}) {
            EXPECT_LT(states.back().diagnostic(error), 1e-13) << error;
        }
    }
}

/// Many bodies are corrected node by node, and a few at all nodes at once.
TEST(Adaptive, GivesTheSamePathAmongManyMasslessBodies) {
    StarSystem few, many;
    few.addFigureEight();
    many.addFigureEight();
    for (int k = 0; k < 100; ++k) many.add(0, {100.0 + k, 0, 0});
    const auto crowded = many.evolve(20);
    EXPECT_LT(worstEnergyError(crowded), 1e-14);
    onEveryInstructionSet([&] {
        const auto alone = few.evolve(20);
        EXPECT_LT(worstEnergyError(alone), 1e-14);
        EXPECT_LT(length(alone[1].position(0) - crowded[1].position(0)), 1e-12);
    });
}

/// Szebehely and Peters (1967): the lightest body escapes and leaves an eccentric binary.
TEST(Adaptive, SolvesThePythagoreanProblem) {
    StarSystem system;
    system.add(3, {1, 3, 0});
    system.add(4, {-2, -1, 0});
    system.add(5, {1, -1, 0});
    const Stars end = system.evolve(70).back();
    EXPECT_NEAR(std::atan2(end.position(0).y, end.position(0).x) * 180 / pi, 71.1, 0.1);
    const OrbitState pair{end.position(2) - end.position(1), end.velocity(2) - end.velocity(1)};
    EXPECT_NEAR(semiMajorAxisOf(pair, 9), 0.5525, 0.005);
}

TEST(Adaptive, IsNotStalledByABodyThatFeelsNoForce) {
    StarSystem system;
    system.add(100, {});
    const double speed = std::sqrt(100 + 1 / std::sqrt(3.0));
    for (const double angle : {0.1, 0.1 + 2 * pi / 3, 0.1 + 4 * pi / 3}) {
        system.add(1, {std::cos(angle), std::sin(angle), 0},
                   {-speed * std::sin(angle), speed * std::cos(angle), 0});
    }
    EXPECT_NEAR(length(system.evolve(1).back().position(1)), 1, 1e-10);
}

TEST(Adaptive, NamesPointsThatMeetHeadOn) {
    StarSystem system({{"time_scale", 600.0}});
    system.add(1, {-1, 0, 0});
    system.add(1, {1, 0, 0});
    EXPECT_TRUE(failsSaying(must(system.stage.start()).step(), {"system", "b0", "b1", "head on"}));
}

TEST(Leapfrog, IsOfSecondOrderAndReportsItsError) {
    const auto with = [](double steps) {
        return binary(0.3, {{"integrator", word("leapfrog")}, {"step", 2 * pi / steps}});
    };
    EXPECT_NEAR(returnError(with(500), 1) / returnError(with(1000), 1), 4, 0.01);
    const auto states = with(500).evolve(pi, 10);
    EXPECT_NEAR(states.back().diagnostic("energy_error"),
                std::abs(states.back().energy() / states[0].energy() - 1), 1e-8);
    EXPECT_GT(states.back().diagnostic("energy_error"), 1e-6);
}

TEST(WisdomHolman, IsExactForTwoBodiesAtAnyStep) {
    EXPECT_LT(returnError(binary(0.9, {{"integrator", word("wisdom_holman")}, {"step", 2.3}}), 10), 1e-11);
}

TEST(WisdomHolman, KeepsTheEnergyOfGiantPlanets) {
    const auto states = giants({{"integrator", word("wisdom_holman")}, {"step", 0.13}}).evolve(5000, 37);
    RecordProperty("error", ::testing::PrintToString(worstEnergyError(states)));
    EXPECT_LT(worstEnergyError(states), 2e-9);
    EXPECT_LT(length(states.back().position(1) - giants({}).evolve(5000).back().position(1)), 1e-4);
}

TEST(Orbits, FrameRateNeverChangesThePath) {
    for (const char* integrator : {"adaptive", "leapfrog", "wisdom_holman"}) {
        StarSystem system = giants({{"integrator", word(integrator)}, {"step", 0.07}});
        EXPECT_EQ(system.evolve(30, 1).back().position(1), system.evolve(30, 144).back().position(1))
            << integrator;
    }
}

TEST(Orbits, AFixedSunStaysAndSofteningFollowsPlummer) {
    for (const char* integrator : {"adaptive", "wisdom_holman"}) {
        StarSystem system({{"softening", 0.75}, {"integrator", word(integrator)}});
        const double speed = std::pow(1.25, -1.5);
        system.add(1, {}, {1, 1, 1}, 0, {{"fixed", true}});
        system.add(5, {1, 0, 0}, {0, speed, 0});
        const Stars end = system.evolve(pi / speed).back();
        EXPECT_EQ(end.position(0), Vec3{});
        EXPECT_LT(length(end.position(1) - Vec3{-1, 0, 0}), 1e-12);
    }
}

TEST(Orbits, TheConstantLawHasAPeriodForEachAxis) {
    StarSystem system({{"law", word("constant")}, {"step", 0.37}});
    system.add(2, {}, {}, 0, {{"fixed", true}});
    // The periods are 4·√(2x/a) = 4 along X, and 4v/a = 6 along Y.
    system.add(1, {1, 0, 0}, {0, 3, 0});
    const Stars end = system.evolve(13.5).back();
    EXPECT_LT(length(end.position(1) - Vec3{-0.75, 2.25, 0}), 1e-8);
    EXPECT_LT(end.diagnostic("energy_error"), 1e-8);
}

/// Slow loss of mass keeps the product of the mass and the semi-major axis (Jeans 1924).
TEST(Orbits, KeyedMassWidensAnOrbit) {
    StarSystem system;
    const ObjectId sun = system.add(1, {}, {}, 0.2, {{"radius_follows_mass", true}});
    system.stage.set(sun, {{"mass", keys({{0, 1.0, Ease::Smooth}, {1, 0.5}})}});
    system.add(0, {1, 0, 0}, {0, 1, 0});
    const Stars end = system.evolve(2000, 3).back();
    EXPECT_NEAR(length(end.position(1)), 2, 1e-3);
    EXPECT_NEAR(end.radius(0), 0.2 * std::cbrt(0.5), 1e-12);
}

TEST(Orbits, ADraggedBodyFollowsAndIsThrown) {
    StarSystem system({{"G", 0.0}});
    const ObjectId body = system.add(1, {}, {0, 5, 0});
    system.stage.set(
        body, {{"fixed", keys({{0.1, false}, {0.2, true}, {0.6, false}})},
               {"position",
                keys({{0.1, Vec3{}}, {0.2, Vec3{3, 0, 0}}, {0.3, Vec3{3, 0, 0}}, {0.6, Vec3{6, 0, 0}}})}});
    const auto states = system.evolve(2, 10);
    EXPECT_EQ(states[3].position(0), (Vec3{3, 0, 0}));
    EXPECT_LT(length(states[10].position(0) - Vec3{10, 0, 0}), 1e-12);
}

TEST(Orbits, ATeleportedBodyKeepsItsVelocityButAKinematicOneTakesItsPaths) {
    for (const auto& [arrival, velocity] : {std::pair{0.3, Vec3{0, 5, 0}}, {0.7, Vec3{6, 0, 0}}}) {
        StarSystem system({{"G", 0.0}});
        const ObjectId body = system.add(1, {}, {0, 5, 0});
        system.stage.set(body, {{"position", keys({{0.2, Vec3{}}, {arrival, Vec3{3, 0, 0}}})}});
        EXPECT_LT(length(system.evolve(1, 10).back().position(0) - Vec3{3, 0, 0} - velocity * (1 - arrival)),
                  1e-11);
    }
}

TEST(Orbits, ALateBodyComesAndGoes) {
    StarSystem system({{"G", 0.0}, {"table", word("t")}});
    system.stage.assets->addText("t", "1,5,5,5,0,0,0");
    system.stage.add("late_body", "comet", {{"start", 0.25}, {"end", 0.8}, {"velocity", Vec3{1, 0, 0}}},
                     system.id);
    const auto states = system.evolve(1, 10);
    EXPECT_EQ(states[2].size(), 1);
    EXPECT_NEAR(states[8].position(1).x, 0.55, 1e-14);
    EXPECT_EQ(states[9].size(), 1);
}

TEST(Orbits, ARepellerAcceleratesByForceOverMass) {
    StarSystem system;
    system.add(2, {1, 0, 0});
    system.stage.add("repeller", "push", {{"strength", 3.0}});
    const Stars end = system.evolve(2, 5).back();
    EXPECT_NEAR(end.kineticEnergy(), 3 * (1 - 1 / end.position(0).x), 1e-12);
}

TEST(Orbits, RefusesCoincidentPointsByName) {
    StarSystem system;
    system.add(1, {1, 2, 3});
    system.add(2, {1, 2, 3});
    EXPECT_TRUE(failsSaying(system.stage.start(), {"b0", "b1"}));
    system.stage.set(system.id, {{"softening", 0.1}});
    EXPECT_EQ(system.evolve(1).back().position(0), (Vec3{1, 2, 3}));
}

TEST(Clusters, StartInVirialEquilibrium) {
    for (const char* shape : {"sphere", "disc"}) {
        StarSystem system({{"integrator", word("leapfrog")}});
        system.stage.add("cluster", "c",
                         {{"shape", word(shape)}, {"count", 3000.0}, {"mass", 2.0}, {"velocity", Vec3{}}},
                         system.id);
        const Stars start = system.evolve(1e-6).front();
        EXPECT_NEAR(start.totalMass(), 2, 1e-12);
        EXPECT_LT(length(start.momentum()), 1e-12);
        EXPECT_NEAR(-start.diagnostic("kinetic_energy") / start.diagnostic("energy"), 1, 0.15) << shape;
    }
}

TEST(Kepler, ElementsAndStatesRoundTrip) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Random random(seed);
        const Elements given{random.uniform(0, 0.1, 5), random.uniform(1, 0.01, 3),
                             random.uniform(2, 0.1, 3), random.uniform(3, 0, 6),
                             random.uniform(4, 0, 6),   random.uniform(5, 0, 1.5)};
        OrbitState state = stateOf(given, 2);
        const Vec3 start = state.position;
        const double time = random.uniform(6, -300, 300);
        keplerDrift(state, 2, time);
        const Elements found = elementsOf(state, 2);
        for (const auto field : {&Elements::pericentre, &Elements::eccentricity, &Elements::inclination,
                                 &Elements::node, &Elements::argument}) {
            EXPECT_NEAR(found.*field, given.*field, 1e-8) << seed;
        }
        keplerDrift(state, 2, -time);
        EXPECT_LT(length(state.position - start), 1e-6) << seed;
    }
}

struct Cloud {
    std::vector<Vec3> position;
    std::vector<double> mass;

    Cloud(std::size_t count, double lengthUnit, double massUnit) {
        const Random random(7);
        for (std::size_t k = 0; k < count; ++k) {
            position.push_back(random.direction(k) * (lengthUnit * std::abs(random.normal(count + k))));
            mass.push_back(k % 7 == 3 ? 0 : massUnit * random.uniform(2 * count + k));
        }
    }
};

void expectThePlainSum(const Cloud& cloud) {
    const std::size_t count = cloud.mass.size();
    std::vector<Vec3> plain(count), fast(count);
    const double potential = sumFewBodies({cloud.position, cloud.mass}, {}, plain);
    EXPECT_NEAR(DirectSum().run({cloud.position, cloud.mass}, fast), potential, 1e-13 * std::abs(potential));
    for (std::size_t k = 0; k < count; ++k) EXPECT_LE(length(fast[k] - plain[k]), 1e-13 * length(plain[k]));
}

/// The squares of some of these lengths, or of all, are beyond a float's range.
TEST(Forces, TheSimdSumEqualsTheScalarOneInAnyUnits) {
    onEveryInstructionSet([] {
        for (const std::size_t count : {1, 2, 5, 26, 27, 601}) expectThePlainSum(Cloud(count, 1, 1));
        for (const double unit : {1e-30, 1e-19, 1e19, 1e30}) expectThePlainSum(Cloud(150, unit, 1));
    });
}

TEST(Forces, BarnesHutSurvivesDuplicatesEscapersAndAnyUnits) {
    constexpr std::size_t count = 8000;
    for (const auto& [lengthUnit, massUnit] : {std::pair{1.0, 1.0}, {1e20, 1e35}}) {
        Cloud cloud(count, lengthUnit, massUnit);
        std::fill_n(cloud.position.begin(), 300, cloud.position[0]);
        cloud.position[500] = Vec3{1e12, 0, 0} * lengthUnit;
        const Masses masses{cloud.position, cloud.mass, 0.01 * lengthUnit};
        std::vector<Vec3> exact(count), rough(count);
        DirectSum().run(masses, exact);
        BarnesHut().run(masses, rough);
        std::vector<double> errors;
        for (std::size_t k = 0; k < count; ++k)
            errors.push_back(length(rough[k] - exact[k]) / length(exact[k]));
        std::ranges::sort(errors);
        EXPECT_LT(errors[count / 2], 1.5e-3);
        EXPECT_LT(errors[count * 99 / 100], 1e-2);
        EXPECT_LT(errors.back(), 0.2);
    }
    const Cloud cloud(count, 1, 1);
    std::vector<Vec3> unused(count);
    EXPECT_NEAR(BarnesHut().run({cloud.position, cloud.mass}, unused) /
                    DirectSum().run({cloud.position, cloud.mass}, unused),
                1, 1e-3);
}

Stage crowd(double count, std::vector<Setting> settings) {
    settings.insert(settings.end(), {{"integrator", word("leapfrog")}, {"softening", 0.05}, {"step", 0.07}});
    StarSystem system(settings);
    system.add(0.1, {2, 0, 0});
    system.stage.add("cluster", "c", {{"count", count}, {"shape", word("sphere")}}, system.id);
    return system.stage;
}

Stage sandbox(const char* collisions) {
    StarSystem system({{"dimensions", 2.0},
                       {"collisions", word(collisions)},
                       {"restitution", 0.8},
                       {"time_scale", 5.0},
                       {"respawn", true},
                       {"respawn_delay", 0.05},
                       {"walls", PointList{{-2, -2, 0}, {2, 2, 0}}}});
    system.add(1, {}, {}, 0.3, {{"attractor", true}});
    system.stage.add("cluster", "c",
                     {{"count", 20.0}, {"shape", word("scatter")}, {"size", 1.8}, {"body_radius", 0.1}},
                     system.id);
    return system.stage;
}

void weighAndAdd(Stage& stage, double time) {
    Object& body = *stage.scene.find(stage.scene.findByName("b0")->id);
    Property mass = body.get("mass");
    recordChange(mass, time, time + 1.0 / 60, 1.5);
    body.set("mass", mass);
    stage.add("late_body", "late", {{"start", time}, {"position", Vec3{1.5, 1.4, 0}}, {"mass", 0.01}},
              stage.scene.findByName("system")->id);
}

INSTANTIATE_TEST_SUITE_P(
    Orbits, SolverContract,
    testing::Values(ContractCase{"adaptive",
                                 [] {
                                     return giants({{"time_scale", 20.0}}).stage;
                                 },
                                 weighAndAdd, "system"},
                    ContractCase{
                        "wisdom_holman",
                        [] {
                            return giants({{"integrator", word("wisdom_holman")}, {"time_scale", 7.0}}).stage;
                        },
                        weighAndAdd, "system"},
                    ContractCase{"direct", [] { return crowd(700, {}); }, weighAndAdd, "system"},
                    ContractCase{"tree",
                                 [] {
                                     return crowd(2500, {{"collisions", word("merge")}});
                                 },
                                 weighAndAdd, "system"},
                    ContractCase{"bounce", [] { return sandbox("bounce"); }, weighAndAdd, "system"},
                    ContractCase{"absorb", [] { return sandbox("absorb"); }, weighAndAdd, "system"}));

}  // namespace
}  // namespace kinetake::test
