// What someone else's files must not be able to do.

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>

#include "model/engine/scene_size.h"
#include "model/io/files/limits.h"
#include "model/io/import/file_assets.h"
#include "model/io/import/mesh_file.h"
#include "model/io/scene/scene_file.h"
#include "model/io/scene/unpack.h"
#include "model/platform/confinement.h"
#include "model/platform/memory.h"
#include "tests/support/outcome.h"
#include "tests/support/stage.h"
#include "tests/support/work_folder.h"

namespace kinetake::test {
namespace {

namespace fs = std::filesystem;

const std::string plainFace = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

TEST(Confinement, GivesTheAnswerAndNothingElse) {
    int changed = 0;
    const Bytes answer = must(runConfined(0, [&](Allowance&) { return Bytes(1'000'000, ++changed); }));
    EXPECT_TRUE(answer == Bytes(1'000'000, 1));
    EXPECT_EQ(changed, 0);
}

TEST(Confinement, ACrashGreedOrAnEndlessLoopIsAnError) {
    EXPECT_TRUE(
        failsSaying(runConfined(0, [](Allowance&) { return Bytes(std::raise(SIGSEGV)); }), {"crashed"}));

    const auto reserve = [](Allowance&) {
        Bytes room;
        room.reserve(1124 * limits::mebibyte);
        return room;
    };
    EXPECT_TRUE(failsSaying(runConfined(0, reserve), {"memory"}));
    EXPECT_TRUE(runConfined(10 * limits::mebibyte, reserve)) << "a larger file may use more";

    const auto spin = [](Allowance&) {
        for (const volatile bool going = true; going;) {
        }
        return Bytes();
    };
    EXPECT_TRUE(failsSaying(runConfined(0, spin), {"time"}));
}

TEST(Confinement, TheProgramCannotTakeAllTheMemory) {
    rlimit before{};
    ::getrlimit(RLIMIT_DATA, &before);
    const auto tooMuch = static_cast<std::size_t>(std::max(usableMemory(), 6e9) + 2e9);
    capOwnMemory();
    void* taken =
        ::mmap(nullptr, tooMuch, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    ::setrlimit(RLIMIT_DATA, &before);
    EXPECT_EQ(taken, MAP_FAILED);
}

TEST(ForeignMesh, ANodeThatHoldsItselfIsRefused) {
    const WorkFolder folder;
    const std::string path = folder.write("a.dae", R"(<?xml version="1.0"?><COLLADA version="1.4.1">
        <library_nodes><node id="n"><instance_node url="#n"/></node></library_nodes><library_visual_scenes>
        <visual_scene id="s"><node id="top"><instance_node url="#n"/></node></visual_scene>
        </library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>)");
    EXPECT_TRUE(failsSaying(readMeshFile(path), {"a.dae"}));
}

TEST(ForeignMesh, ItsCompanionsMayBePipesOrSecrets) {
    const WorkFolder folder;
    for (const char* name : {"pipe.mtl", "pipe.png", "pipe.bin"})
        ASSERT_EQ(::mkfifo((folder / name).c_str(), 0600), 0);
    fs::create_symlink(folder.write("diary.txt", "Dear diary"), folder / "link.tga");
    folder.write("a.mtl", "newmtl a\nmap_Kd pipe.png\nnewmtl b\nmap_Kd link.tga\n");
    MeshNotes notes;
    const std::string obj = "mtllib pipe.mtl a.mtl\nusemtl a\n" + plainFace + "usemtl b\nf 3 2 1\n";
    const Mesh mesh = must(readMeshFile(folder.write("a.obj", obj), &notes)).mesh;
    EXPECT_EQ(notes.warnings.size(), 3U);
    for (const Material& material : mesh.materials) EXPECT_TRUE(material.texture.empty());

    const std::string gltf = R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "pipe.bin", "byteLength": 36}]})";
    EXPECT_TRUE(failsSaying(readMeshFile(folder.write("a.gltf", gltf)), {"a.gltf", "pipe.bin"}));
    fs::remove(folder / "pipe.bin");
    const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
    folder.write("pipe.bin", {reinterpret_cast<const char*>(corners.data()), sizeof corners});
    EXPECT_EQ(must(readMeshFile(folder / "a.gltf", &notes)).mesh.vertices.size(), 3U);
    EXPECT_EQ(notes.companions, Names{folder / "pipe.bin"});
}

TEST(ForeignMesh, ManyMaterialsAreReadButNotAllTheirMissingImages) {
    const WorkFolder folder;
    std::string library, obj = "mtllib a.mtl\nusemtl m0\n" + plainFace;
    for (int k = 0; k < 600; ++k) {
        library +=
            "newmtl m" + std::to_string(k) + "\nKd 0 0 " + std::to_string(k % 2) + "\nmap_Kd absent.png\n";
        obj += "usemtl m" + std::to_string(k) + "\nf 1 2 3\n";
    }
    folder.write("a.mtl", library);
    MeshNotes notes;
    const Mesh mesh = must(readMeshFile(folder.write("a.obj", obj), &notes)).mesh;
    ASSERT_EQ(mesh.materials.size(), 600U);
    for (std::size_t k = 0; k < 600; ++k) ASSERT_EQ(mesh.materials[k].color, (Vec3{0, 0, k % 2 * 1.0})) << k;
    EXPECT_EQ(notes.warnings.size(), limits::missingImages);
}

TEST(ForeignProject, OneFileUnderManyNamesCannotFillTheMemory) {
    const WorkFolder folder;
    folder.write("table", std::string(400, 'x'));
    for (const char* name : {"a", "b", "c"}) fs::create_symlink("table", folder / name);
    FileAssets assets(1000);
    auto first = must(assets.text(folder / "a"));
    const auto second = must(assets.text(folder / "b"));
    EXPECT_TRUE(failsSaying(assets.text(folder / "c"), {"/c", "limit"}));
    first.reset();
    EXPECT_TRUE(assets.text(folder / "c"));
    EXPECT_EQ(must(assets.text(folder / "b")), second);
}

TEST(ForeignProject, ItsObjectsTogetherMustFitInMemory) {
    const auto expectThirdIsTooMany = [](const char* type, const std::vector<Setting>& settings,
                                         double available) {
        Stage stage;
        stage.assets->addMesh("/sheet.obj", sheet({1, 0, 0}, {0, 0, 1}, 10, 50));
        stage.assets->addText("/rows.csv", std::string(1000, '\n'));
        for (const char* name : {"first", "second"}) stage.add(type, name, settings);
        EXPECT_TRUE(checkSceneSize(stage.scene, *stage.assets, available)) << type;
        stage.add(type, "third", settings);
        EXPECT_TRUE(failsSaying(checkSceneSize(stage.scene, *stage.assets, available), {"third", "memory"}))
            << type;
    };
    expectThirdIsTooMany("walkers", {{"count", 2e6}}, 1.5e9);
    expectThirdIsTooMany("emitter", {{"rate", 2e5}, {"lifespan", 1e6}}, 1.5e9);
    expectThirdIsTooMany("cloth", {{"mesh", std::string("/sheet.obj")}}, 3e6);
    expectThirdIsTooMany("orbits", {{"table", std::string("/rows.csv")}}, 7e5);

    Stage crowds;
    for (int k = 0; k < 10'000; ++k) {
        crowds.scene.root.children.push_back(
            *crowds.scene.find(k == 0 ? crowds.add("walkers", "w", {{"count", 2e6}}) : 1));
        crowds.scene.root.children.back().id = k + 2;
        crowds.scene.root.children.back().name = std::to_string(k);
    }
    EXPECT_TRUE(failsSaying(crowds.start(), {"memory"}));
}

TEST(ForeignProject, SavingFollowsNoLinkOutOfItsFolder) {
    const WorkFolder folder;
    folder.write("home/notes.mtl", "mine");
    folder.write("project/readme", "");
    fs::create_symlink("../home", folder / "project/a_files");
    EXPECT_TRUE(
        failsSaying(writeSceneFile(must(readSceneFile("example:flag")), folder / "project/a.kinetake"),
                    {"a_files", "link"}));

    Stage stage;
    Mesh mesh = sheet({1, 0, 0}, {0, 0, 1}, 1, 1);
    mesh.materials.push_back({"red"});
    mesh.triangleMaterials.resize(mesh.triangles.size());
    stage.assets->addMesh("packed:00/sheet.obj", mesh);
    stage.add("cloth", "sheet", {{"mesh", std::string("packed:00/sheet.obj")}});
    Scene scene = stage.scene;
    EXPECT_TRUE(
        failsSaying(unpackFiles(scene, *stage.assets, folder / "project/a.kinetake"), {"a_files", "link"}));

    fs::create_directories(folder / "project/b_files/00");
    fs::create_symlink(folder / "home/notes.mtl", folder / "project/b_files/00/sheet.mtl");
    must(unpackFiles(stage.scene, *stage.assets, folder / "project/b.kinetake"));
    EXPECT_EQ(folder.list("home"), std::set<std::string>{"notes.mtl"});
    EXPECT_EQ(folder.read("home/notes.mtl"), "mine");
}

}  // namespace
}  // namespace kinetake::test
