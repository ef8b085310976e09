// Images, tiling and opacity, from an OBJ's library and back out through the exports.

#include "model/io/export/export.h"
#include "model/io/files/raster.h"
#include "model/io/import/file_assets.h"
#include "model/io/import/mesh_file.h"
#include "tests/support/outcome.h"
#include "tests/support/stage.h"
#include "tests/support/work_folder.h"

namespace kinetake::test {
namespace {

using namespace std::string_literals;

const std::vector<Raster::Pixel> redAndClear{{255, 0, 0, 255}, {0, 0, 0, 0}};

std::string tgaOfRedAndClear() {
    return "\0\0\2\0\0\0\0\0\0\0\0\0\2\0\1\0\x20\x28"s + "\0\0\xFF\xFF\0\0\0\0"s;
}

std::string tiffOfRedAndClear() {
    std::vector<std::uint16_t> words{0x4949, 42, 16, 0, 0x00FF, 0xFF00, 0, 0, 9};
    // The size, 8 bits a sample, no compression, RGB, where the pixels are, 4 samples, their bytes, and
    // alpha.
    for (const auto [tag, value] : std::initializer_list<std::array<std::uint16_t, 2>>{
             {256, 2}, {257, 1}, {258, 8}, {259, 1}, {262, 2}, {273, 8}, {277, 4}, {279, 8}, {338, 2}})
        words.insert(words.end(), {tag, 3, 1, 0, value, 0});
    words.insert(words.end(), {0, 0});
    return {reinterpret_cast<const char*>(words.data()), 2 * words.size()};
}

struct Materials : ::testing::Test {
    Material read(const std::string& statements) {
        folder.write("a.mtl", "newmtl print\n" + statements);
        folder.write(
            "a.obj",
            "mtllib a.mtl\nv 9 9 9\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 1 1\nusemtl print\nf 2/1 3/1 4/1\n");
        return must(readMeshFile(folder / "a.obj", &notes)).mesh.materials.at(0);
    }

    /// Gives the export's warnings.
    std::string exportAs(const std::string& name, FrameIndex frames = 1) const {
        Stage stage;
        const ObjectId id = stage.add("cloth", "cloth", {{"mesh", folder / "a.obj"}});
        auto assets = std::make_shared<FileAssets>();
        const auto mesh = std::make_shared<const Mesh>(must(loadMesh(*assets, {folder / "a.obj"})));
        const auto frame = [&](FrameIndex k) -> Result<FramePtr> {
            return std::make_shared<const Frame>(Frame{k, 0, {{id, MeshGeometry{mesh}}}});
        };
        std::string warnings;
        must(exportObject({std::make_shared<const Scene>(stage.scene), frames, frame, [&] { return assets; }},
                          {.object = id, .path = folder / name, .warn = [&](const Message& said) {
                               warnings += said.english();
                           }}));
        return warnings;
    }

    WorkFolder folder;
    MeshNotes notes;
};

TEST_F(Materials, EveryImageFormatGivesTheSamePixels) {
    const std::string webp =
        "\122\111\106\106\034\000\000\000\127\105\102\120\126\120\070\114\020\000\000\000"
        "\057\001\000\000\020\017\020\363\037\363\037\214\214\350\177\000"s;
    for (const std::string& image : {tgaOfRedAndClear(), tiffOfRedAndClear(), webp}) {
        folder.write("textures/lace", image);
        EXPECT_EQ(must(decodeImage(read("map_Kd C:\\art\\lace").texture)).pixels, redAndClear);
    }
    folder.write("textures/lace", "RIFF, but no image");
    EXPECT_TRUE(read("map_Kd lace").texture.empty());
    EXPECT_EQ(notes.warnings.size(), 1);
}

TEST_F(Materials, OneNumberIsAGreyAndOptionsTile) {
    EXPECT_EQ(read("Kd 0.5").color, (Vec3{0.5, 0.5, 0.5}));
    folder.write("2 of 3.tga", tgaOfRedAndClear());
    const Material material = read("map_Kd -clamp off -o 0.5 -0.25 -s 4 2 1 2 of 3.tga");
    EXPECT_FALSE(material.texture.empty());
    EXPECT_EQ(material.uvTransform({1, 1}), (Uv{4.5, 1.75}));
}

TEST_F(Materials, AnOpacityMapCutsHolesInTheColour) {
    const Bytes mask = encodePng({{2, 1}, {{255, 255, 255, 255}, {0, 0, 0, 255}}});
    folder.write("mask.png", std::string(mask.begin(), mask.end()));
    const Material material = read("Kd 0 1 0\nmap_d mask.png");
    EXPECT_EQ(material.color, (Vec3{0, 1, 0}));
    EXPECT_EQ(must(decodeImage(material.texture)).pixels,
              (std::vector<Raster::Pixel>{{255, 255, 255, 255}, {255, 255, 255, 0}}));
}

TEST_F(Materials, TiledLaceSurvivesEachExport) {
    folder.write("lace.tga", tgaOfRedAndClear());
    read("map_Kd -s 4 2 -o 0.5 0 lace.tga");
    folder.write("out.mtl", "someone else's");
    for (const char* name : {"out.obj", "out.glb"}) {
        EXPECT_EQ(exportAs(name), "");
        const Mesh mesh = must(readMeshFile(folder / name)).mesh;
        const Material& material = mesh.materials.at(mesh.triangleMaterials.at(0));
        EXPECT_EQ(must(decodeImage(material.texture)).pixels, redAndClear) << name;
        EXPECT_EQ(material.uvTransform(mesh.cornerUvs.at(0)), (Uv{4.5, 2})) << name;
    }
    EXPECT_EQ(folder.read("out.mtl"), "someone else's");
}

TEST_F(Materials, ExportsWarnOfWhatOtherProgramsWillGetWrong) {
    read("Kd 1");
    EXPECT_NE(exportAs("out.pc2").find("1 vertices that no face uses"), std::string::npos);
    EXPECT_EQ(exportAs("out.glb", 256), "");
    EXPECT_NE(exportAs("out.glb", 257).find("256"), std::string::npos);
    EXPECT_EQ(folder.read("out.glb").find("sparse"), std::string::npos);
}

}  // namespace
}  // namespace kinetake::test
