#include <QMenu>

#include "model/io/scene/scene_file.h"
#include "tests/support/outcome.h"
#include "tests/support/stage.h"
#include "tests/views/tools/cloth_viewport_test.h"
#include "views/modules/cloth/editor/mesh_defect_tool.h"

namespace kinetake::test {
namespace {

class ClothTools : public ClothViewportTest {
protected:
    void openSheet(const QByteArray& more = {}) {
        writeFile("sheet.obj", panel("sheet", {-0.5, 0, 0}));
        openObjects(R"({"name": "sheet", "type": "cloth", "mesh": "sheet.obj")" + more + "}");
    }

    Vec3 vertex(VertexIndex number) const {
        return positionsIn(*simulation().frame()).at(number).as<double>();
    }
    Indices listOf(std::string_view property, std::string_view name = "sheet") const {
        return object(name).value<Indices>(property);
    }
    void boxTopRow() { drag(viewport(), pixelOf({-0.7, 1.1, 0}), pixelOf({0.7, 0.9, 0})); }
};

TEST(Proxies, ALargeMeshIsShownUntilItsFrameComes) {
    struct TwoMeshes : MemoryAssets {
        Result<std::shared_ptr<const MeshFile>> mesh(const std::string& path) override {
            return path.ends_with("large.obj") ? large : small;
        }
        static std::shared_ptr<const MeshFile> of(std::size_t triangles) {
            return std::make_shared<const MeshFile>(
                MeshFile{{{{0, 0, 0}, {100, 0, 0}, {0, 100, 0}}, std::vector(triangles, Triangle{0, 1, 2})}});
        }
        std::shared_ptr<const MeshFile> large = of(100'000), small = of(10);
    } assets;
    const auto scene = std::make_shared<const Scene>(must(sceneFromText(R"({"format": 1, "objects": [
        {"name": "coat", "type": "cloth", "mesh": "large.obj", "units": "cm", "position": [0, 0, 2]},
        {"name": "peg", "type": "collider", "mesh": "small.obj"}]})")));
    const ObjectId coat = scene->findByName("coat")->id;

    Proxies proxies;
    const FramePtr early = proxies.addedTo(nullptr, scene, assets);
    ASSERT_TRUE(early && early->objects.size() == 1 && early->find(coat));
    EXPECT_TRUE(isNear(std::get<MeshGeometry>(early->find(coat)->geometry).worldVertex(1), {1, 0, 2}, 1e-6));
    EXPECT_EQ(proxies.addedTo(nullptr, scene, assets), early);
    const auto real = std::make_shared<const Frame>(*early);
    EXPECT_EQ(proxies.addedTo(real, scene, assets), real);
}

TEST_F(ClothTools, ADragStartsTheSimulationAndReplaysExactly) {
    openSheet();
    const QPoint corner = pixelOf(vertex(24));
    const Vec3 goal{0.8, 1.2, 0};
    move(viewport(), corner);
    EXPECT_EQ(viewport().cursor().shape(), Qt::OpenHandCursor);
    press(viewport(), corner);
    move(viewport(), pixelOf({0.6, 1.1, 0}));
    EXPECT_TRUE(simulation().isPlaying());
    waitUntil([&] { return simulation().playhead() > 3; });
    move(viewport(), pixelOf(goal));
    waitUntil([&] { return length(vertex(24) - goal) < 0.05; }, "the cloth to follow");
    release(viewport(), pixelOf(goal));
    simulation().pause();

    const Object& grab = object("drag");
    EXPECT_EQ(grab.value<Indices>("vertices"), Indices{24});
    EXPECT_EQ(grab.value<double>("start"), 0);
    EXPECT_LT(grab.value<double>("end"), 20);
    EXPECT_EQ(undoSteps(), 1);

    expectReplayOfShownFrame();
}

TEST_F(ClothTools, ADragInsideATakeReplaysExactlyWhereverTheMouseHasHovered) {
    writeFile("sheet.obj", panel("sheet", {-0.5, 0, 0}));
    openObjects(R"({"name": "sheet", "type": "cloth", "mesh": "sheet.obj", "pins": [20, 24]},
                   {"name": "wind", "type": "wind", "velocity": [0, 0, 0.5], "position": [2, 2, 0]})");
    // Each hover sends a spare engine to the playhead, and the last must go back.
    for (const FrameIndex frame : {40, 12, 30, 21}) {
        simulation().seek(frame);
        waitForFrame(frame);
        move(viewport(), pixelOf(vertex(11)));
        move(viewport(), pixelOf(vertex(12)));
    }
    const QPoint middle = pixelOf(vertex(12));
    press(viewport(), middle);
    move(viewport(), middle + QPoint(30, 0));
    waitUntil([&] { return simulation().frame()->index > 26; });
    release(viewport(), middle + QPoint(30, 0));
    simulation().pause();

    EXPECT_DOUBLE_EQ(object("drag").value<double>("start"), 21 / 30.0);
    EXPECT_TRUE(simulation().warnings().empty());
    expectReplayOfShownFrame();
}

TEST_F(ClothTools, AFaceIsHeldWithTheSoftRadiusAndEscapeLeavesNoTrace) {
    openSheet();
    enter(child("soft_radius"), "8 cm");
    const Scene before = scene();
    const QPoint inFace = pixelOf((vertex(0) + vertex(1) + vertex(6)) / 3);
    click(viewport(), inFace);
    EXPECT_EQ(document().selection(), std::vector{object("sheet").id});
    EXPECT_FALSE(simulation().isPlaying());

    press(viewport(), inFace);
    move(viewport(), inFace + QPoint(-30, 0));
    EXPECT_EQ(listOf("vertices", "drag"), (Indices{0, 1, 6}));
    EXPECT_DOUBLE_EQ(object("drag").value<double>("radius"), 0.08);
    key({"Esc"});
    release(viewport(), inFace);
    EXPECT_TRUE(scene() == before);
    EXPECT_EQ(undoSteps(), 0);
    EXPECT_FALSE(simulation().isPlaying());
    EXPECT_EQ(simulation().playhead(), 0);
}

TEST_F(ClothTools, VerticesAreSelectedPinnedAndStitched) {
    openSheet(
        R"(}, {"name": "hand", "type": "collider", "shape": "sphere", "radius": 0.05, "position": [1, 1, 0])");
    key({"5"});
    boxTopRow();
    EXPECT_EQ(document().vertexSelection().vertices, (Indices{20, 21, 22, 23, 24}));
    key({"6"});
    drag(viewport(), pixelOf(vertex(22)), pixelOf(vertex(23)), Qt::ControlModifier);
    drag(viewport(), pixelOf(vertex(6)), pixelOf(vertex(8)));
    key({"P"});
    EXPECT_EQ(listOf("pins"), (Indices{6, 7, 8, 20, 21, 24}));
    key({"Esc"});
    EXPECT_TRUE(document().vertexSelection().vertices.empty());

    waitForFrame(0);
    const QPoint pin = pixelOf(vertex(7));
    const QColor drawn = viewport().grabFramebuffer().pixelColor(pin);
    EXPECT_GT(drawn.blue(), drawn.red() + 100);
    key({"7"});
    click(viewport(), pin);
    click(viewport(), pixelOf(vertex(0)));
    EXPECT_EQ(listOf("pins"), (Indices{0, 6, 8, 20, 21, 24}));
    expectMenu("Unpin");
    click(viewport(), pixelOf(vertex(0)), {}, Qt::RightButton);
    waitForExpected();
    EXPECT_EQ(listOf("pins"), (Indices{6, 8, 20, 21, 24}));

    expectMenu("hand");
    window().actions().find("cloth.pins_follow")->menu()->popup(viewport().mapToGlobal(pin));
    waitForExpected();
    EXPECT_EQ(object("sheet").value<std::string>("pins_follow"), "hand");

    key({"8"});
    for (const VertexIndex end : {2, 12, 12, 2}) click(viewport(), pixelOf(vertex(end)));
    EXPECT_EQ(listOf("stitches"), (Indices{2, 12}));
    trigger("cloth.unstitch");
    EXPECT_TRUE(listOf("stitches").empty());
}

TEST_F(ClothTools, StitchingALiningMergesItIntoTheDressAndKeepsEveryNumberRight) {
    writeFile("two.obj", panel("lining", {-0.5, 0, -0.02}) + panel("dress", {-0.5, 0, 0}, 25));
    openObjects(R"({"name": "dress", "type": "cloth", "mesh": "two.obj", "part": "dress", "pins": [4],
                    "fabric": "denim", "friction": 0.9},
                   {"name": "lining", "type": "cloth", "mesh": "two.obj", "part": "lining", "pins": [1],
                    "fabric": "silk"},
                   {"name": "tug", "type": "grab", "target": "dress", "vertices": [3], "start": 5})");
    document().select({object("lining").id});
    key({"5"});
    boxTopRow();
    trigger("cloth.stitch");

    const Object& zone = object("lining");
    EXPECT_EQ(zone.type->name, "fabric_zone");
    EXPECT_EQ(scene().parentOf(zone.id)->name, "dress");
    EXPECT_EQ(zone.value<Names>("part"), Names{"lining"});
    EXPECT_EQ(zone.value<std::string>("fabric"), "silk");
    EXPECT_EQ(zone.value<double>("friction"), 0.25) << "silk's own, and not the dress's";
    EXPECT_EQ(listOf("stitches", "dress"), (Indices{20, 45, 21, 46, 22, 47, 23, 48, 24, 49}));
    EXPECT_EQ(listOf("pins", "dress"), (Indices{1, 29}));
    EXPECT_EQ(listOf("vertices", "tug"), Indices{28});
    waitUntil([&] { return positionsIn(*simulation().frame(), "dress").size() == 50; }, "the merged cloth");
    EXPECT_TRUE(isNear(positionsIn(*simulation().frame(), "dress").at(29).as<double>(), {0.5, 0, 0}, 1e-6));
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(ClothTools, StitchingToAnotherFileIsRefusedByName) {
    writeFile("other.obj", panel("other", {-0.5, 0, -0.02}));
    openSheet(R"(}, {"name": "scarf", "type": "cloth", "mesh": "other.obj")");
    document().selectVertices({object("sheet").id, {0}});
    expectMessage(QMessageBox::Ok, {"scarf", "one file"});
    trigger("cloth.stitch");
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(ClothTools, AFrameBecomesTheStartingShape) {
    openSheet(R"(, "position": [0.2, 0, 0], "rotation": [0, 30, 0], "scale": 0.5},
                 {"name": "tug", "type": "grab", "target": "sheet", "vertices": [0], "offset": [0, 0, 0.2])");
    const Vec3 first = vertex(0);
    simulation().seek(8);
    waitForFrame(8);
    const Vec3 moved = vertex(0);
    ASSERT_GT(length(moved - first), 0.05);
    trigger("cloth.start_here");
    waitUntil([&] { return simulation().frame()->index == 0 && length(vertex(0) - moved) < 1e-5; },
              "the new shape");
    trigger("cloth.clear_start");
    waitUntil([&] { return vertex(0) == first; }, "the first shape");
}

TEST_F(ClothTools, OpenSeamsAreShownAndWeldedFromTheViewport) {
    writeFile("panels.obj", panel("left", {-1, 0, 0}) + panel("right", {0.0002, 0, 0}, 25));
    openObjects(R"({"name": "sheet", "type": "cloth", "mesh": "panels.obj"})");
    trigger("cloth.trouble");
    const auto& buttons = viewport().tool<MeshDefectTool>()->buttons();
    waitUntil([&] { return !buttons.empty(); }, "the offer to weld");
    click(viewport(), buttons.front().place.center().toPoint());
    EXPECT_GE(object("sheet").value<double>("weld"), 0.0002);
    waitUntil([&] { return buttons.empty(); }, "the offer to go");
}

}  // namespace
}  // namespace kinetake::test
