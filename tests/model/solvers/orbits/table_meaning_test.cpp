// Units, dates and masses in tables of bodies, and the tables that JPL and the exoplanet archive give out.

#include "model/solvers/orbits/body_import.h"
#include "model/solvers/orbits/kepler.h"
#include "tests/model/solvers/orbits/star_system.h"

namespace kinetake::test {
namespace {

using orbits::BodyTable, orbits::siGravitation, orbits::solarGravitation;

BodyTable roundTheSun(std::string_view text) {
    return must(orbits::readBodyTable(text, {solarGravitation, orbits::Body{.mass = 1}}));
}

bool warnsOf(const BodyTable& table, std::string_view words) {
    return std::ranges::any_of(
        table.warnings, [&](const Message& said) { return said.english().find(words) != std::string::npos; });
}

TEST(TableUnits, BecomeThoseOfTheSystemHoweverTheyAreWritten) {
    for (const char* text : {
             "name,mass (kg),x [km],y [km],vx (km/s),vy (km s^-1)\nEarth,5.9722e24,149597870.7,0,0,29.7847",
             "name,mass_earth,x_au,y_au,vx_au_d,vy_au_d\nEarth,1,1,0,0,0.0172021",
             "name,mass,x,y,vx,vy\n,10^24 kg,m,m,m/s,m/s\nEarth,5.9722,149597870700,0,0,29784.7",
             "name,m/M_sun,x AU,y AU,vx (au/yr),vy (au/yr)\nEarth,3.0035e-6,1,0,0,6.28307",
         }) {
        const orbits::Body solar = roundTheSun(text).bodies.at(0);
        EXPECT_NEAR(solar.mass, 3.0035e-6, 1e-10) << text;
        EXPECT_NEAR(solar.position.x, 1, 1e-9) << text;
        EXPECT_NEAR(solar.velocity.y, 0.0172021, 1e-7) << text;
        const orbits::Body si = must(orbits::readBodyTable(text, {siGravitation})).bodies.at(0);
        EXPECT_NEAR(si.mass, 5.9722e24, 2e20) << text;
        EXPECT_NEAR(si.velocity.y, 29784.7, 0.2) << text;
        EXPECT_NE(must(guessBodyImport("a.csv", text)).gravitation, 1) << text;
        EXPECT_TRUE(warnsOf(must(orbits::readBodyTable(text, {1})), "does not suit")) << text;
    }
    EXPECT_NEAR(roundTheSun("name,a,inc (rad),M_rad\nb,1,1.5707963,1.5707963").bodies[0].position.z, 1, 1e-9);
    EXPECT_TRUE(warnsOf(roundTheSun("m,x (leagues),y,vx,vy\n1,1,0,0,0"), "leagues"));
}

TEST(TableHeadings, OneThatIsNotUnderstoodIsRefusedButATitleIsNot) {
    const std::string row = "\nb,1,2,3,4,5,6,7\n";
    EXPECT_TRUE(
        failsSaying(orbits::readBodyTable("name,foo,bar,baz,qux,ham,egg,jam" + row, {}), {"line 1", "foo"}));
    EXPECT_EQ(roundTheSun("My stars, in order" + row).bodies.at(0).mass, 1);
}

TEST(TableHeadings, ALoneMIsToldByItsNumbersAndTheChoiceIsSaid) {
    const BodyTable masses = roundTheSun("name,M,a,e\nJupiter,9.5e-4,5.2,0.05\n");
    EXPECT_EQ(masses.bodies[0].mass, 9.5e-4);
    EXPECT_TRUE(warnsOf(masses, "as the mass"));
    const BodyTable angles = roundTheSun("name,a,e,M\nrock,2,0,180\n");
    EXPECT_NEAR(angles.bodies[0].position.x, -2, 1e-12);
    EXPECT_TRUE(warnsOf(angles, "no mass"));
}

TEST(SmallBodies, AllStandAtTheLatestEpoch) {
    // A circle of 1 au takes 365.2569 days, and Barker's equation puts a parabola at 2q after 109.6156.
    const BodyTable table = roundTheSun(
        "\"full_name\",name,epoch,epoch_cal,e,a,q,i,om,w,ma,tp,diameter,GM\n"
        "\"     1 Old\",Old,2460000.5,2023-02-25.0,0,1,1,0,0,0,0,2460000.5,939.4,62.6284\n"
        "\"C/Parabola\",,2460091.814225,,1.0,,1,0,0,0,,2459982.198625,,\n");
    EXPECT_EQ(table.names, (Names{"1 Old", "C/Parabola"}));
    EXPECT_LT(length(table.bodies[0].position - Vec3{0, 1, 0}), 1e-6);
    EXPECT_LT(length(table.bodies[1].position - Vec3{0, 2, 0}), 1e-5);
    EXPECT_NEAR(table.bodies[0].mass, 4.719e-10, 1e-13);
    EXPECT_NEAR(table.bodies[0].radius, 469.7 / 149597870.7, 1e-15);
    EXPECT_TRUE(warnsOf(roundTheSun("name,q,e,tp\nc,1,0.5,19860205.9"), "epoch"));
}

TEST(Exoplanets, TheFirstStarComesWithOneBodyForEachPlanet) {
    const char* text =
        "# This file was produced by the NASA Exoplanet Archive\n# COLUMN pl_orbsmax: Orbit Semi-Major Axis [au]\n#\n"
        "pl_name,hostname,default_flag,pl_orbper,pl_orbsmax,pl_bmasse,pl_orbeccen,st_mass,st_refname\n"
        "A b,A,0,9,,2,,0.3,\"<a href=x>B, C</a>\"\nA b,A,1,10,0.07,,0.1,0.5,\nA c,A,1,,0.2,,,0.5,\nZ b,Z,1,3,,1,,1,\n";
    const BodyImport import = must(guessBodyImport("ps.csv", text));
    EXPECT_FALSE(import.addSun);
    const BodyTable table = must(orbits::readBodyTable(text, {import.gravitation}));
    ASSERT_EQ(table.names, (Names{"A", "A b", "A c"}));
    const orbits::Body& planet = table.bodies[1];
    EXPECT_NEAR(table.bodies[0].mass, 0.5, 1e-12);
    EXPECT_NEAR(planet.mass, 6.007e-6, 1e-9);
    EXPECT_NEAR(orbits::periodOf({planet.position, planet.velocity}, solarGravitation * (0.5 + planet.mass)),
                10, 1e-9);
    EXPECT_NEAR(length(table.bodies[2].position), 0.2, 1e-12);
    EXPECT_TRUE(warnsOf(table, "only A is read") && warnsOf(table, "A c has no mass"));
}

std::string ephemerisOf(const std::string& constants, const std::string& target,
                        const std::string& day = "1") {
    return constants + "\nTarget body name: " + target + "\nCenter body name: Sun (10)\n$$SOE\n246067" + day +
           ".5 = A.D. 2025-Jan-0" + day +
           " 00:00:00.0000 TDB\n X = 1 Y = 0 Z = 0\n VX= 0 VY= 0 VZ= 0\n$$EOE\n";
}

TEST(Horizons, MassesAreFoundInEverySpelling) {
    const auto massOf = [](const char* constants, const char* target = "Body (1000)") {
        return roundTheSun(ephemerisOf(constants, target)).bodies[0].mass * orbits::kilogramsPerSun;
    };
    EXPECT_NEAR(massOf(" GM (10^11 km^3/s^2)   = 1.32712440042  Mass (10^30 kg)   ~ 1.9885") / 1.98841e30, 1,
                1e-5);
    EXPECT_NEAR(massOf(" Mass (10^20 kg )        =  1.08 (10^-4)   Geometric Albedo = 0.06") / 1.08e16, 1,
                1e-9);
    EXPECT_NEAR(massOf(" Mass ratio = 7\n Mass x 10^22 (g)      = 189818722 +- 8817") / 1.89818722e27, 1,
                1e-9);
    EXPECT_NEAR(massOf("", "Jupiter Barycenter (5)") / 1.8985e27, 1, 1e-4);
    EXPECT_TRUE(warnsOf(roundTheSun(ephemerisOf(" GM= n.a.", "Rock (2000)")), "Rock has no mass"));
}

TEST(Horizons, BodiesOfDifferentDatesAreRefused) {
    EXPECT_EQ(roundTheSun(ephemerisOf("", "A") + ephemerisOf("", "B")).bodies.size(), 2);
    EXPECT_TRUE(failsSaying(orbits::readBodyTable(ephemerisOf("", "A") + ephemerisOf("", "B", "2"), {}),
                            {"2025-Jan-01", "2025-Jan-02"}));
}

std::string firstWarningOf(const StarSystem& system) {
    const Engine engine = must(system.stage.start());
    return engine.warnings().empty() ? "" : engine.warnings()[0].message.english();
}

TEST(Workload, TheSettingToBlameIsNamedBeforeTheFirstStep) {
    StarSystem system({{"G", siGravitation}, {"time_scale", 3.156e7}});
    system.add(2e30, {});
    system.add(6e24, {1.5e11, 0, 0}, {0, 29800, 0});
    EXPECT_EQ(firstWarningOf(system), "");
    system.stage.set(system.id, {{"integrator", word("leapfrog")}});
    EXPECT_NE(firstWarningOf(system).find("raise the step"), std::string::npos);
    system.stage.set(system.id, {{"integrator", word("adaptive")}, {"G", 1e6}});
    EXPECT_NE(firstWarningOf(system).find("check G"), std::string::npos);

    StarSystem box({{"collisions", word("bounce")}, {"walls", PointList{{-1, -1, -1}, {1, 1, 1}}}});
    for (const double x : {-0.1, 0.1}) box.add(1, {x, 0, 0}, {}, 0.86);
    EXPECT_NE(firstWarningOf(box).find("walls"), std::string::npos);
    box.add(1, {}, {}, 0.86);
    EXPECT_TRUE(failsSaying(box.stage.start(), {"100 per cent", "walls"}));
}

TEST(CompactFrames, KeepNumbersThatAFloatCannotHold) {
    StarSystem system({{"compact", true}});
    system.add(2e42, {1, 0, 0});
    const Stars start{*must(system.stage.start()).publish().find(system.id)};
    EXPECT_EQ(start.mass(0), 2e42);
    EXPECT_TRUE(std::holds_alternative<std::vector<float>>(start.part.attribute("position")->values));
}

}  // namespace
}  // namespace kinetake::test
