#include "model/core/random.h"
#include "model/frame/element_owners.h"
#include "model/solvers/orbits/body_table.h"
#include "model/solvers/orbits/kepler.h"
#include "tests/model/solvers/orbits/star_system.h"

namespace kinetake::test {
namespace {

using orbits::BodyTable;

Result<BodyTable> tableOf(std::string_view text) {
    return orbits::readBodyTable(text, {});
}

TEST(BodyTables, EveryDialectReadsAlike) {
    for (
        const char* text : {
            "name,mass,radius,x,y,z,vx,vy,vz\nTau Ceti,1.5,0.25,1,2,3,4,5,-6\n",
            "sep=;\nMy stars, all of them\n\nNAME;M;R;X;Y;Z;VX;VY;VZ\n;;;\nTau Ceti;1,5;0,25;1;2;3;4;5;-6",
            "vz\tvy\tvx\tz\ty\tx\tradius\tm\tname\n-6\t5\t4\t3\t2\t1\t.25\t+1.5\tTau Ceti\t\n",
            "# name m r x y z vx vy vz\n# a remark\n  Tau Ceti  1.5D0 0.25 1 2 3 4 5 −6\n",
            "\"Name\" , Mass (kg),radius [m],x,y,z,v_x,v_y,v_z\n\"Tau Ceti\",\"1,5\",0.25,1,2,3,4,5,-6,,\n",
            "Tau Ceti,1.5,0.25,1,2,3,4,5,-6\n",
            "frame,time,id,name,mass,radius,x,y,z,vx,vy,vz\n0,0,0,Tau Ceti,1.5,0.25,1,2,3,4,5,-6\n1,1,0,Tau Ceti,1,1,0,0,0,0,0,0\n",
        }) {
        const BodyTable table = must(tableOf(text));
        ASSERT_EQ(table.names, Names{"Tau Ceti"}) << text;
        const orbits::Body& body = table.bodies[0];
        EXPECT_EQ(std::tuple(body.mass, body.radius, body.position, body.velocity),
                  std::tuple(1.5, 0.25, Vec3{1, 2, 3}, Vec3{4, 5, -6}))
            << text;
        EXPECT_TRUE(table.unusedColumns.empty()) << text;
    }
}

TEST(BodyTables, AnAmbiguousSeparatorFollowsTheRestOfTheTable) {
    const auto massBeside = [](const std::string& mass, const std::string& x,
                               char delimiter) -> Result<double> {
        std::string text = "name|m|x|y|vx|vy\n\"0,5\"|\"" + mass + "\"|\"" + x + "\"|0|0|0";
        std::ranges::replace(text, '|', delimiter);
        KT_ASSIGN(const BodyTable table, tableOf(text));
        return table.bodies[0].mass;
    };
    for (const char* grouped :
         {"1,234,567.5", "1.234.567,5", "1 234 567,5", "1\u00A0234\u00A0567.5", "1'234'567.5"})
        EXPECT_EQ(must(massBeside(grouped, "0", ',')), 1234567.5) << grouped;
    EXPECT_EQ(must(massBeside("1,200", "-2,500.5", ',')), 1200);
    EXPECT_EQ(must(massBeside("1.200", "2.000.000", ';')), 1200);
    EXPECT_EQ(must(massBeside("1,200", "0,500", '\t')), 1.2);
    EXPECT_EQ(must(massBeside("1,200", "0", ';')), 1.2);
    EXPECT_EQ(must(massBeside("1.200", "0", ';')), 1.2);
    EXPECT_TRUE(failsSaying(massBeside("1,200", "0", ','), {"line 2", "\"m\"", "1.2 or 1200"}));
    EXPECT_TRUE(failsSaying(massBeside("1,200", "0.5", ';'), {"1.2 or 1200"}));
    EXPECT_TRUE(failsSaying(massBeside("1.200", "0,5", ';'), {"1.2 or 1200"}));
    for (const char* broken : {"1,23,4", "12,34.5", "1 2345", "1,234,56", "1.234.5"})
        EXPECT_TRUE(failsSaying(massBeside(broken, "0", ';'), {"not a number"})) << broken;
}

TEST(BodyTables, RowsOfUnitsAndTotalsAreNoBodies) {
    const std::string header = "name,m,x,y,vx,vy\n", rows = "A,1,0,0,0,0\nB,2,1,0,0,0\n";
    EXPECT_EQ(must(tableOf(header + "-,kg,m,m,m/s,m/s\n" + rows + "Total,3")).names, (Names{"A", "B"}));
    EXPECT_EQ(must(tableOf(header + rows + "Total,4,2,0,0,0")).names, (Names{"A", "B", "Total"}));
    EXPECT_TRUE(failsSaying(tableOf(header + "C,n/a,n/a,n/a,n/a,n/a\n" + rows), {"line 2", "n/a"}));
}

TEST(BodyTables, NamesKeepTheirPunctuation) {
    EXPECT_EQ(
        must(tableOf("name,m,x,y,vx,vy\n\"a, \"\"b\"\"\nc\",1,0,0,0,0\n'=d,1,1,0,0,0\n#3,1,2,0,0,0")).names,
        (Names{"a, \"b\"\nc", "=d", "#3"}));
}

TEST(BodyTables, RefusalsNameTheRowAndColumn) {
    const std::string header = "name,mass,x,y,z,vx,vy,vz\n\nA,1,0,0,0,0,0,0\n";
    EXPECT_TRUE(failsSaying(tableOf(header + "B,heavy,1,0,0,0,0,0"), {"line 4", "B", "mass", "heavy"}));
    EXPECT_TRUE(failsSaying(tableOf(header + "B,-2,1,0,0,0,0,0"), {"line 4", "mass", "negative"}));
    EXPECT_TRUE(failsSaying(tableOf(header + "B,2,nan,0,0,0,0,0"), {"\"x\"", "nan"}));
    EXPECT_TRUE(failsSaying(tableOf(header + "B,2,1,0,0,0,0"), {"vz", "empty"}));
    EXPECT_TRUE(failsSaying(tableOf(header + "B,2,5,1,0,0,0,0,0"), {"line 4", "9 cells"}));
    EXPECT_TRUE(failsSaying(tableOf("m,x,y,z,vx,vy\n1,0,0,0,0,0"), {"line 1", "vz"}));
    EXPECT_TRUE(failsSaying(tableOf("m,mass,x,y,vx,vy\n"), {"mean the same"}));
    EXPECT_TRUE(failsSaying(tableOf("1,0,oops,0,0,0,0\n1,1,0,0,0,0,0"), {"line 1", "oops"}));
    EXPECT_TRUE(failsSaying(tableOf("m,x,y,vx,vy\n"), {"no rows"}));
    EXPECT_TRUE(failsSaying(tableOf(""), {"no header"}));
    EXPECT_TRUE(failsSaying(tableOf("m,a,e\n1,1,0"), {"nothing to go round"}));
}

TEST(BodyTables, ElementsAreRelativeToTheirPrimary) {
    // At a mean anomaly of 180° the body is at its apocentre, which these angles put on the -Z axis.
    for (const char* header : {"name,m,a,e,i,Omega,omega,M,primary", "NAME,M,A,E,I,OMEGA,OMEGA,M,PRIMARY",
                               "name,mass,a,e,inc,node,peri,true_anomaly,primary"}) {
        const BodyTable table =
            must(tableOf(header + std::string("\nSun,3\nP,1,2,0.5,90,0,90,180\nmoon,0,0.25,0,0,0,0,0,P")));
        EXPECT_LT(length(table.bodies[1].position - Vec3{0, 0, -3}), 1e-14) << header;
        EXPECT_LT(length(table.bodies[1].velocity - Vec3{std::sqrt(2.0 / 3), 0, 0}), 1e-14) << header;
        EXPECT_LT(length(table.bodies[2].velocity - table.bodies[1].velocity - Vec3{0, 2, 0}), 1e-14)
            << header;
    }
}

const std::string ephemerisHeader =
    " Vol. mean radius, km = 1495.978707+-0.03\n GM 1-sigma, km^3/s^2 = 7\n GM, km^3/s^2 = 132712440041.279\n"
    "Target body name: Test World (999)  {source: none}\nCenter body name: Sun (10)\nOutput units    : KM-S\n X= 9 Y= 9\n";

TEST(Horizons, EveryLayoutGivesTheFirstDateInAuAndDays) {
    for (
        const char* rest : {
            "$$SOE\n2451545.0 = A.D. 2000-Jan-01 12:00 TDB\n X = 1.495978707E+08 Y = 0.0 Z =-0.0\n VX= 0.0 VY= 3.0E+01 VZ= 0.0\n"
            "2451546.0 = A.D. 2000-Jan-02 12:00 TDB\n X = 1 Y = 1 Z = 1\n VX= 1 VY= 1 VZ= 1\n$$EOE\n",
            "JDTDB, Calendar Date (TDB), X, Y, Z, VX, VY, VZ,\n****\n$$SOE\n2451545.0, A.D. 2000-Jan-01, 1.495978707E+08, 0, 0, 0, 30, 0,\n1,1,1,1,1,1,1,1,\n$$EOE",
            "JDTDB\n  X  Y  Z\n  VX VY VZ\n****\n$$SOE\n2451545.0 = A.D. 2000-Jan-01\n 1.495978707E+08 0 0\n 0 30 0\n$$EOE",
            "$$SOE\n2451545.0 = A.D. 2000-Jan-01\n EC= 0.0 QR= 1.495978707E+08 IN= 0\n OM= 0 W = 0 Tp= 1\n N = 1.148995889680447E-05 MA= 0 TA= 0\n A = 1.495978707E+08\n$$EOE",
        }) {
        const BodyTable table =
            must(orbits::readBodyTable(ephemerisHeader + rest, {orbits::solarGravitation}));
        ASSERT_EQ(table.names, Names{"Test World"});
        EXPECT_LT(length(table.bodies[0].position - Vec3{1, 0, 0}), 1e-15) << rest;
        EXPECT_LT(length(table.bodies[0].velocity - Vec3{0, 30 * 86400 / 1.495978707e8, 0}), 1e-8) << rest;
        EXPECT_NEAR(table.bodies[0].mass, 1, 1e-11);
        EXPECT_NEAR(table.bodies[0].radius, 1e-5, 1e-18);
    }
    EXPECT_TRUE(failsSaying(tableOf(ephemerisHeader + "$$SOE\n X = 1 Y = 2"), {"line 9", "$$EOE"}));
    EXPECT_TRUE(failsSaying(tableOf(ephemerisHeader + "$$SOE\n X = 1 Y = 2 Z = 3\n$$EOE"), {"VX"}));
}

TEST(BodyTables, MangledTextGivesFiniteBodiesOrAnError) {
    const std::vector<std::string> samples{
        "name,m,x,y,z,vx,vy,vz\n\"a\",1,2,3,4,5,6,7\nb,1,2,3,4,5,6,8\n",
        "name m a e i node peri ma\nsun 1 0\nb c 1e-3 2 0.5 1 2 3 4\n",
        ephemerisHeader + "JDTDB,X,Y,Z,VX,VY,VZ\n$$SOE\n1,2,3,4,5,6,7\n$$EOE"};
    const std::string_view spice = "\",; \t\n=#-e.19$";
    for (std::uint64_t seed = 0; seed < 3000; ++seed) {
        const Random random(seed);
        std::string text = samples[seed % samples.size()];
        for (std::uint64_t k = 0; k < 4; ++k)
            text[random.bits(k) % text.size()] = spice[random.bits(k + 4) % spice.size()];
        const auto table = tableOf(text);
        if (!table) continue;
        ASSERT_EQ(table->names.size(), table->bodies.size()) << text;
        for (const orbits::Body& body : table->bodies)
            EXPECT_TRUE(isFinite(body.position + body.velocity) && body.mass >= 0) << text;
    }
}

TEST(BodyTables, RowsComeAfterTheChildrenAndAreNamedInErrors) {
    StarSystem system({{"table", word("t.csv")}});
    system.stage.add("cluster", "belt", {{"count", 2.0}, {"shape", word("ring")}}, system.id);
    system.add(1, {9, 9, 9});
    system.stage.assets->addText("t.csv", "name,m,x,y,vx,vy\nA,1,3,0,0,0\n,1,4,0,0,0\n");
    const Stars start = system.evolve(1e-3).front();
    const ElementOwners owners(*system.stage.scene.find(system.id), start.part);
    Names names;
    for (std::size_t k = 0; k < start.size(); ++k) names.emplace_back(owners.nameAt(k));
    EXPECT_EQ(names, (Names{"b0", "A", "", "belt", "belt"}));
    system.stage.assets->addText("t.csv", "name,m,x,y,vx,vy\nA,1,3,0,0,0\n,1,3,0,0,0\n");
    EXPECT_TRUE(failsSaying(system.stage.start(), {"A (line 2 of t.csv)", "line 3"}));
}

}  // namespace
}  // namespace kinetake::test
