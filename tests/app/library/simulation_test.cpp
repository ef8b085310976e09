#include "app/library/kinetake/take.h"

#include <gmock/gmock.h>

#include "tests/support/work_folder.h"

namespace kinetake::test {
namespace {

using api::Simulation;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

struct Library : ::testing::Test {
    Simulation open(const std::string& objects, const std::vector<std::string>& assignments = {}) const {
        return Simulation(folder.write("a.kinetake", R"({"objects": [)" + objects + "]}"), assignments);
    }

    WorkFolder folder;
};

TEST_F(Library, GivesRowsWithTheirIdsAsElementsDie) {
    Simulation simulation = open(R"({"name": "sparks", "type": "emitter", "rate": 10, "lifespan": 0.25})",
                                 {"duration=0.5", "sparks.spread=0", "gravity=[0, -2, 0]"});
    EXPECT_THAT(simulation.attribute("sparks", "position").shape, ElementsAre(0, 0));
    EXPECT_TRUE(simulation.diagnostics("sparks").empty());
    while (simulation.frame() < simulation.lastFrame()) simulation.step();
    EXPECT_EQ(simulation.time(), 0.5);
    EXPECT_THAT(simulation.objects(), ElementsAre("sparks"));
    EXPECT_THAT(simulation.attribute("sparks", "id").values, ElementsAre(3, 4));
    const api::Array positions = simulation.attribute("sparks", "position");
    ASSERT_THAT(positions.shape, ElementsAre(2, 3));
    EXPECT_NEAR(positions.values[1], -0.2 * 0.2, 1e-6);
    EXPECT_EQ(simulation.diagnostics("sparks").at("count"), 2);
}

TEST_F(Library, ListsOnlyAttributesThatItGives) {
    const Simulation simulation =
        open(R"({"name": "air", "type": "smoke", "resolution": 8, "size": [2, 1, 1]},
        {"name": "crate", "type": "collider", "shape": "box"}, {"name": "bob", "type": "pendulum"})");
    EXPECT_THAT(simulation.attribute("air", "density").shape, ElementsAre(8, 4, 4));
    EXPECT_THAT(simulation.attributes("crate"), ElementsAre("position", "triangles"));
    EXPECT_THAT(simulation.attribute("crate", "position").shape, ElementsAre(8, 3));
    EXPECT_THAT(simulation.attributes("bob"), Contains("id"));
    for (const std::string& name : simulation.attributes("bob"))
        EXPECT_EQ(simulation.attribute("bob", name).shape.at(0), 1U) << name;
}

TEST_F(Library, NamesWhatIsWrongAndWhatWasWorkedRound) {
    const auto saying = [](const char* word) { return ThrowsMessage<std::runtime_error>(HasSubstr(word)); };
    EXPECT_THAT([] { return Simulation("example:dres"); }, saying("dress"));
    EXPECT_THAT([&] { return open(R"({"name": "crate", "type": "collider"})"); },
                saying("a.kinetake: crate"));

    folder.write("a.obj", "mtllib lost.mtl\nv 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
    const Simulation simulation = open(R"({"name": "crate", "type": "collider", "mesh": "a.obj"})");
    EXPECT_THAT(simulation.warnings(), ElementsAre(HasSubstr("lost.mtl")));
    EXPECT_THAT([&] { return simulation.attribute("crat", "position"); }, saying("\"crate\""));
    EXPECT_THAT([&] { return simulation.attribute("crate", "mass"); }, saying("mass"));
}

TEST_F(Library, BuildsRunsResumesAndReadsAScene) {
    api::Scene scene;
    scene.set("", "duration", "0.5");
    const std::string ball = scene.add("ball", "", R"({"position": [0, 2, 0]})"),
                      balls = scene.parentOf(ball);
    EXPECT_EQ(scene.typeOf(balls), "balls");
    const std::string path = folder.write("a.take", "");
    EXPECT_THROW(scene.run(path, false, [](std::int64_t frame, std::int64_t) { return frame < 10; }),
                 api::Error);
    EXPECT_LT(api::Take(path).frames(), 31);
    scene.run(path, true);
    const api::Take take(path);
    ASSERT_EQ(take.frames(), 31);
    EXPECT_NEAR(take.attribute(balls, "position", 30).values.at(1), 2 - 9.81 / 8, 1e-6);
    EXPECT_NEAR(take.diagnostic(balls, "energy").back(), take.diagnostics(balls, 0).at("energy"), 1e-6);
    EXPECT_THROW(take.objects(31), api::Error);
    EXPECT_EQ(take.render(30, {"--size", "40x30"}).rgba.size(), 4800U);
}

TEST_F(Library, ALiveChangeLeavesThePastAlone) {
    Simulation simulation = open(R"({"name": "crate", "type": "rigid_body"})");
    while (simulation.frame() < 30) simulation.step();
    EXPECT_THAT([&] { simulation.set("crate", "mass", "2"); },
                ThrowsMessage<api::Error>(HasSubstr("crate.mass")));
    simulation.set("", "gravity", "[0, 0, 0]");
    Simulation replay(simulation.scene());
    for (Simulation* each : {&simulation, &replay}) {
        while (each->frame() < 60) each->step();
    }
    EXPECT_NEAR(simulation.attribute("crate", "velocity").values.at(1), -9.81 / 2, 0.17);
    EXPECT_EQ(replay.attribute("crate", "centre").values, simulation.attribute("crate", "centre").values);
}

}  // namespace
}  // namespace kinetake::test
