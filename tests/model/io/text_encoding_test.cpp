#include "model/io/files/text_encoding.h"

#include <iconv.h>

#include "model/io/files/files.h"
#include "model/io/import/file_assets.h"
#include "model/io/import/mesh_file.h"
#include "model/io/scene/scene_file.h"
#include "tests/support/outcome.h"
#include "tests/support/work_folder.h"

namespace kinetake::test {
namespace {

std::string savedAs(const char* codePage, std::string text) {
    std::string bytes(text.size(), '\0');
    char *in = text.data(), *out = bytes.data();
    std::size_t inLeft = text.size(), outLeft = bytes.size();
    iconv_t converter = iconv_open(codePage, "UTF-8");
    iconv(converter, &in, &inLeft, &out, &outLeft);
    iconv_close(converter);
    EXPECT_EQ(inLeft, 0U) << text;
    return bytes.substr(0, bytes.size() - outLeft);
}

const std::string oneTriangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf -3 -2 -1\n";

TEST(CodePages, AFewEasternNamesAreEnoughToTell) {
    for (const auto& [codePage, text] : {
             std::pair{"GBK", "o 裙子"},
             {"GBK", "o 人体"},
             {"GBK", "o 布料\nusemtl 红色\ng 旗帜 下摆"},
             {"GBK", "o T恤_01\no 衣架\ng 診"},
             {"BIG5", "o 洋裝\no 衣架"},
             {"BIG5", "o 前片\no 後片\no 許功蓋"},
             {"CP932", "o ドレス"},
             {"CP932", "o スカート\no 袖\nmtllib 表\\a.mtl"},
         }) {
        EXPECT_EQ(must(decodeText(savedAs(codePage, text))), text) << codePage;
    }
}

TEST(CodePages, WesternTextStaysWesternWhereItCouldBeEastern) {
    for (const char* text : {"o Étoile", "o Größe", "o GRÖßE", "o Coração", "o ÀÉÎÕ", "o Çà", "o «Été»",
                             "o ää", "o Þórð", "o it’s", "# Café® ±°", "# 5 µm²", "# ————", "o l’été"}) {
        EXPECT_EQ(must(decodeText(savedAs("CP1252", text))), text);
    }
}

TEST(CodePages, AMaterialLibraryFollowsItsMesh) {
    const WorkFolder folder;
    // Alone, this name reads as "Çà", and the library as Western.
    const std::string library = savedAs("GBK", "newmtl 青\nKd 0 1 1\n");
    ASSERT_EQ(must(decodeText(library)).find("青"), std::string::npos);
    folder.write("材质.mtl", library);
    const MeshFile file = must(readMeshFile(
        folder.write("a.obj", savedAs("GBK", "mtllib 材质.mtl\no 裙子\nusemtl 青\n" + oneTriangle))));
    EXPECT_EQ(file.parts.at(0).name, "裙子");
    EXPECT_EQ(file.mesh.materials.at(0).name, "青");
    EXPECT_EQ(file.mesh.materials.at(0).color, (Vec3{0, 1, 1}));
}

TEST(CodePages, ASceneFromNotepadFindsItsFiles) {
    const WorkFolder folder;
    const std::string text =
        R"({"objects": [{"name": "診察服", "type": "cloth", "mesh": "网格\\裙子.obj"}]})";
    const std::string mesh = folder.write("网格/裙子.obj", oneTriangle);
    const Scene scene = must(readSceneFile(folder.write("a.kinetake", savedAs("GBK", text))));
    ASSERT_TRUE(scene.findByName("診察服"));
    EXPECT_TRUE(std::filesystem::equivalent(scene.findByName("診察服")->value<std::string>("mesh"), mesh));
}

TEST(CodePages, ATableIsAlwaysWesternButWarnsIfItLooksOtherwise) {
    const WorkFolder folder;
    FileAssets assets;
    const std::string eastern = folder.write("a.csv", savedAs("GBK", "太阳,1\n地球,2"));
    EXPECT_EQ(*must(assets.text(eastern)), "Ì«Ñô,1\nµØÇò,2");
    ASSERT_EQ(assets.warnings(eastern).size(), 1U);
    EXPECT_TRUE(
        failsSaying(Status(Error{.message = assets.warnings(eastern)[0]}), {"a.csv", "GBK", "UTF-8"}));

    const std::string western = folder.write("b.csv", savedAs("CP1252", "Étoile,1"));
    EXPECT_EQ(*must(assets.text(western)), "Étoile,1");
    EXPECT_TRUE(assets.warnings(western).empty());
}

}  // namespace
}  // namespace kinetake::test
