#include "model/io/import/mesh_file.h"

#include <sys/stat.h>

#include <thread>

#include "model/io/files/files.h"
#include "model/io/files/limits.h"
#include "model/io/files/raster.h"
#include "model/io/import/file_assets.h"
#include "model/io/import/obj_reader.h"
#include "tests/support/outcome.h"
#include "tests/support/work_folder.h"

namespace kinetake::test {
namespace {

using namespace std::string_literals;

const std::string squareCorners = "v 0 0 0\nv 1.5 0 0\nv 1.5 -0.5 0\nv 0 -0.5 0\n";
const std::string squareObj = squareCorners + "f 1 2 3\nf 1 3 4\n";
const Bytes onePixel = encodePng({{1, 1}, {{255, 0, 0, 255}}});
const std::string tinyPng(onePixel.begin(), onePixel.end());

Names partNames(const MeshFile& file) {
    Names names;
    for (const MeshPart& part : file.parts) names.push_back(part.name);
    return names;
}

TEST(DecodeText, GivesUtf8WithPlainLineEnds) {
    for (const std::string& bytes :
         {"€É\nb"s, "\xEF\xBB\xBF€É\r\nb"s, "\x80\xC9\rb"s, "€É\r\nb\x1A"s,
          "\xFF\xFE\xAC\x20\xC9\0\r\0\n\0b\0"s, "\xFE\xFF\x20\xAC\0\xC9\0\n\0b"s}) {
        EXPECT_EQ(must(decodeText(bytes)), "€É\nb");
    }
    EXPECT_EQ(must(decodeText("\x81!")), "\u0081!");
    EXPECT_TRUE(failsSaying(decodeText("a\nb\0c"s), {"line 2", "not text"}));
    EXPECT_TRUE(failsSaying(decodeText("\xFF\xFEx\0y"s), {"UTF-16"}));
}

TEST(ReadFile, RefusesWhatIsMissingTooLargeOrEndless) {
    const WorkFolder folder;
    EXPECT_TRUE(failsSaying(readFileBytes(folder / "absent", 9), {"absent", "no such file"}));
    EXPECT_TRUE(failsSaying(readFileBytes(folder.write("long", "0123456789"), 9), {"long", "limit"}));
    ASSERT_EQ(::mkfifo((folder / "pipe").c_str(), 0600), 0);
    EXPECT_TRUE(failsSaying(readFileBytes(folder / "pipe", 9), {"pipe", "not a file"}));
}

TEST(Obj, EveryDialectGivesTheSameMesh) {
    const Mesh expected = must(parseObj(squareObj)).file.mesh;
    ASSERT_EQ(expected.vertices[2], (Vec3{1.5, -0.5, 0}));
    ASSERT_EQ(expected.triangles, (std::vector<Triangle>{{0, 1, 2}, {0, 2, 3}}));
    const std::vector<std::string> dialects{
        "  v\t0 0 0 \n\nv +1.5 0. 0e0 2\nv 15E-1 -.5 1e-999 1 0 0\nV 0 -0,5 0 # 7\nf 1 2 3#x\nF 1 3 4",
        "# C:\\models\\\n" + squareCorners + "f 1 \\\n 2 3\ng back\\\nf 1 3\\\n4\n",
        squareCorners + "vt 0\nvn 0 0 1\ns off\nl 1 2\nf 1/1 2/1/1 3//1\nf -4/ -2/-1/-1 -1\n",
        squareCorners + "f 1 2 3 4\n",
        squareCorners + "f 1 2 3 3\nf 1 3 4 1\n",
        "f 1 2 3 4\n" + squareCorners,
    };
    for (const std::string& text : dialects) {
        const ObjContent content = must(parseObj(text));
        EXPECT_EQ(content.file.mesh.vertices, expected.vertices) << text;
        EXPECT_EQ(content.file.mesh.triangles, expected.triangles) << text;
        EXPECT_TRUE(content.warnings.empty()) << text;
    }
}

TEST(Obj, AFaultIsRefusedWithItsLine) {
    for (const char* fault :
         {"v 0 0", "v 0 abc 0", "v nan 0 0", "v 0 1e999 0", "v 1e30 0 0", "v -1.#IND 0 0", "v 1,2,3",
          "v 1,234.5 0 0", "v 0 0 0 v 1 1 1", "v1 2 3", "f 1 2", "f 0 1 2", "f 1 2 5", "f 1 2 -5",
          "f 1 2 4294967299", "f 1 2 3.5", "f 1 2 3/x", "<html>"}) {
        EXPECT_TRUE(failsSaying(parseObj(squareObj + fault + "\nf 1 2 3\n"), {"line 7"})) << fault;
    }
    EXPECT_TRUE(failsSaying(parseObj(""), {"empty"}));
    EXPECT_TRUE(failsSaying(parseObj(squareCorners), {"no faces"}));
    std::string face = "f";
    for (std::size_t k = 0; k <= limits::faceCorners; ++k) face += " 1";
    EXPECT_TRUE(failsSaying(parseObj(squareCorners + face), {"line 5", "corners"}));
}

TEST(Obj, UvsStayWithTheirCornersWhenAFaceIsCut) {
    const Mesh mesh =
        must(
            parseObj("v 0 0 0\nv 1 1 0\nv 2 0 0\nv 1 3 0\nvt 1 3\nvt 2 0\nvt 1 1\nvt 0 0\nf 1/4 2/3 3/2 4/1"))
            .file.mesh;
    ASSERT_EQ(mesh.cornerUvs.size(), 6U);
    for (std::size_t corner = 0; corner < 6; ++corner) {
        const Vec3f vertex = mesh.vertices[mesh.triangles[corner / 3][corner % 3]].as<float>();
        EXPECT_EQ(mesh.cornerUvs[corner], (Uv{vertex.x, vertex.y}));
    }
    for (const Triangle& triangle : mesh.triangles) EXPECT_EQ(std::ranges::count(triangle, 1U), 1);
}

TEST(Obj, PartsComeFromObjectsGroupsOrPieces) {
    const WorkFolder folder;
    const auto read = [&](std::initializer_list<std::string> headings) {
        std::string text;
        for (const std::string& heading : headings) text += squareCorners + heading + "\nf -1 -2 -3\n";
        return must(readMeshFile(folder.write("whole.OBJ", text)));
    };
    EXPECT_EQ(partNames(read({""})), Names{"whole"});
    EXPECT_EQ(partNames(read({"g default", "g"})), (Names{"piece 1", "piece 2"}));
    EXPECT_EQ(partNames(read({"o my top # note", "o 裙 #2", "o my top"})), (Names{"my top", "裙 #2"}));
    EXPECT_EQ(partNames(read({"o all\ng dress", "g hanger"})), (Names{"dress", "hanger"}));

    const MeshFile nested = read({"o dress\ng front", "g back", "o hanger\ng wood"});
    EXPECT_EQ(partNames(nested), (Names{"dress/front", "dress/back", "hanger"}));
    EXPECT_EQ(must(selectParts(nested, Names{"dress"})).triangles.size(), 2U);
    EXPECT_EQ(must(selectParts(nested, Names{"back"})).triangles.size(), 1U);
}

TEST(Obj, MaterialsAreFoundAsExportersNameThem) {
    const WorkFolder folder;
    folder.write("Maps/Red Silk.png", tinyPng);
    folder.write("beside.png", tinyPng + '!');
    folder.write("notes.txt", "no image");
    folder.write(
        "my look.mtl",
        "\xEF\xBB\xBFnewmtl Material #25\r\n\tKd 0.25 0.5 1\r\nnewmtl b\r\nKd 0 0 0\r\n"
        "map_Kd -s 1 1 1 maps\\red silk.PNG\r\nnewmtl c\r\nmap_Kd C:\\art\\beside.png\r\nnewmtl d\r\nmap_Kd notes.txt");
    std::string text = "mtllib absent.mtl my look.mtl\n" + squareCorners;
    for (const char* name : {"Material #25", "b", "c", "d", "b"}) text += "usemtl "s + name + "\nf 1 2 3\n";
    MeshNotes notes;
    const Mesh mesh = must(readMeshFile(folder.write("a.obj", text), &notes)).mesh;
    EXPECT_EQ(mesh.triangleMaterials, (Indices{0, 1, 2, 3, 1}));
    ASSERT_EQ(mesh.materials.size(), 4U);
    EXPECT_EQ(mesh.materials[0].color, (Vec3{0.25, 0.5, 1}));
    EXPECT_EQ(mesh.materials[1].color, (Vec3{1, 1, 1}));
    EXPECT_EQ(mesh.materials[1].texture.size(), tinyPng.size());
    EXPECT_EQ(mesh.materials[2].texture.size(), tinyPng.size() + 1);
    EXPECT_TRUE(mesh.materials[3].texture.empty());
    EXPECT_EQ(notes.warnings.size(), 2U);

    EXPECT_TRUE(must(readMeshFile(folder.write("b.obj", "mtllib absent.mtl\nusemtl a\n" + squareObj)))
                    .mesh.materials.empty());
}

TEST(OtherMeshFormats, AreWeldedByPosition) {
    const WorkFolder folder;
    const std::string stl =
        "solid s\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 2 0 0\nvertex 2 1 0\nendloop\nendfacet\n"
        "facet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 2 1 0\nvertex 0 1 0\nendloop\nendfacet\nendsolid s\n";
    const std::string ply =
        "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\n"
        "element face 1\nproperty list uchar int vertex_indices\nend_header\n0 0 0\n2 0 0\n2 1 0\n0 1 0\n4 0 1 2 3\n";
    const std::string dae =
        R"(<?xml version="1.0"?><COLLADA version="1.4.1"><library_geometries><geometry id="g"><mesh>
        <source id="p"><float_array id="a" count="12">0 0 0 1 0 0 1 1 0 0 1 0</float_array><technique_common>
        <accessor source="#a" count="4" stride="3"><param name="X" type="float"/><param name="Y" type="float"/>
        <param name="Z" type="float"/></accessor></technique_common></source><vertices id="v">
        <input semantic="POSITION" source="#p"/></vertices><triangles count="2"><input semantic="VERTEX" source="#v"
        offset="0"/><p>0 1 2 0 2 3</p></triangles></mesh></geometry></library_geometries><library_visual_scenes>
        <visual_scene id="s"><node id="Node-1" name="square"><scale>2 1 1</scale><instance_geometry url="#g"/></node></visual_scene>
        </library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>)";
    for (const auto& [name, content] : {std::pair{"square.stl", stl}, {"square.ply", ply}, {"a.dae", dae}}) {
        const MeshFile file = must(readMeshFile(folder.write(name, content)));
        EXPECT_EQ(file.mesh.vertices, (PointList{{0, 0, 0}, {2, 0, 0}, {2, 1, 0}, {0, 1, 0}})) << name;
        EXPECT_EQ(file.mesh.triangles.size(), 2U) << name;
        EXPECT_EQ(partNames(file), Names{"square"}) << name;
        EXPECT_TRUE(file.mesh.materials.empty()) << name;
        for (std::size_t kept = 0; kept + 4 < content.size(); kept += 23) {
            EXPECT_TRUE(failsSaying(readMeshFile(folder.write(name, content.substr(0, kept))), {name}))
                << kept;
        }
    }
    EXPECT_TRUE(failsSaying(readMeshFile(folder.write("a.blend", "")), {"a.blend", "OBJ"}));
}

TEST(FileAssets, ASharedReadingLastsUntilTheFileChanges) {
    const WorkFolder folder;
    const std::string path = folder.write("a.obj", "mtllib a.mtl\n" + squareObj);
    FileAssets first, second;
    const auto read = must(first.mesh(path));
    second.shareMesh(path, first);
    EXPECT_EQ(must(second.mesh(path)), read);
    EXPECT_EQ(second.warnings(path).size(), 1U);
    folder.write("a.obj", squareCorners + "f 1 2 3\n");
    EXPECT_EQ(must(second.mesh(path))->mesh.triangles.size(), 1U);
}

TEST(FileAssets, ReadsAFileOnceUntilItOrItsMaterialsChange) {
    const WorkFolder folder;
    const std::string path = folder.write("a.obj", "mtllib a.mtl\nusemtl red\n" + squareObj);
    FileAssets assets;
    std::array<std::shared_ptr<const MeshFile>, 4> seen;
    {
        std::vector<std::jthread> threads;
        threads.reserve(seen.size());
        for (auto& mesh : seen) threads.emplace_back([&] { mesh = must(assets.mesh(path)); });
    }
    EXPECT_EQ(std::ranges::count(seen, must(assets.mesh(path))), 4);
    EXPECT_EQ(assets.warnings(path).size(), 1U);

    folder.write("a.mtl", "newmtl red\nKd 1 0 0\n");
    EXPECT_EQ(must(assets.mesh(path))->mesh.materials.size(), 1U);
    folder.write("a.obj", squareCorners + "f 1 2 3\n");
    EXPECT_EQ(must(assets.mesh(path))->mesh.triangles.size(), 1U);
    std::filesystem::remove(path);
    EXPECT_TRUE(failsSaying(assets.mesh(path), {"a.obj"}));
}

TEST(FileAssets, AThreadThatMustNotWaitGetsTheEarlierReadingMeanwhile) {
    const WorkFolder folder;
    const std::string triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n",
                      path = folder.write("a.obj", triangle);
    FileAssets assets;
    assets.rereadInBackground();
    const auto first = must(assets.mesh(path));
    const auto awaitReading = [&] {
        std::optional<bool> outcome;
        while (!outcome) outcome = assets.takeRereadOutcome();
        EXPECT_TRUE(*outcome);
    };
    folder.write("a.obj", triangle + "f 1 2 9\n");
    EXPECT_EQ(must(assets.mesh(path)), first);
    awaitReading();
    EXPECT_TRUE(failsSaying(assets.mesh(path), {"line 5"}));
    folder.write("a.obj", triangle + "v 1 1 0\nf 2 4 3\n");
    EXPECT_FALSE(assets.mesh(path));
    awaitReading();
    EXPECT_EQ(must(assets.mesh(path))->mesh.triangles.size(), 2);
    EXPECT_EQ(assets.takeRereadOutcome(), false);
}

}  // namespace
}  // namespace kinetake::test
