// What glTF, FBX, PLY and STL files say about a mesh's shape and look.

#include "model/geometry/aabb.h"
#include "model/io/files/json.h"
#include "model/io/files/raster.h"
#include "model/io/import/mesh_file.h"
#include "model/recording/frame_codec.h"
#include "model/scene/common_settings.h"
#include "tests/support/outcome.h"
#include "tests/support/work_folder.h"

namespace kinetake::test {
namespace {

/// One triangle, whose buffer has a space in its name.
struct Gltf : ::testing::Test {
    template <class T>
    std::size_t accessor(const std::vector<T>& numbers, int componentType, const char* type,
                         std::size_t count) {
        json["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", numbers.size() * sizeof(T)}});
        buffer.append(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(T));
        buffer.resize((buffer.size() + 3) / 4 * 4);
        json["accessors"].push_back({{"bufferView", json["bufferViews"].size() - 1},
                                     {"componentType", componentType},
                                     {"type", type},
                                     {"count", count}});
        return json["accessors"].size() - 1;
    }
    std::size_t floats(const std::vector<float>& numbers, const char* type) {
        return accessor(numbers, 5126, type, 3);
    }
    Json& primitive() { return json["meshes"][0]["primitives"][0]; }

    void SetUp() override {
        primitive()["attributes"]["POSITION"] = floats({0, 0, 0, 1, 0, 0, 0, 2, 0}, "VEC3");
    }

    Result<MeshFile> read() {
        folder.write("my data.bin", buffer);
        json["buffers"][0] = {{"uri", "my%20data.bin"}, {"byteLength", buffer.size()}};
        return readMeshFile(folder.write("a.gltf", json.dump()), &notes);
    }
    Vec3 size() { return Aabb::of(must(read()).mesh.vertices).size(); }

    /// Its left pixel is red, and its right one a quarter opaque.
    Material materialWith(const Json& texture, const char* alphaMode = "OPAQUE") {
        const Bytes image = encodePng({{2, 1}, {{255, 0, 0, 255}, {0, 0, 255, 64}}});
        folder.write("my print.png", std::string(image.begin(), image.end()));
        json["images"][0]["uri"] = "my%20print.png";
        json["textures"][0]["source"] = 0;
        json["materials"][0] = {{"name", "print"},
                                {"alphaMode", alphaMode},
                                {"pbrMetallicRoughness", {{"baseColorTexture", texture}}}};
        primitive()["material"] = 0;
        primitive()["attributes"]["TEXCOORD_0"] = floats({0, 0, 1, 0, 0, 1}, "VEC2");
        const Mesh mesh = must(read()).mesh;
        return mesh.materials.at(mesh.triangleMaterials.at(0));
    }

    WorkFolder folder;
    MeshNotes notes;
    std::string buffer;
    Json json =
        Json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]})");
};

TEST_F(Gltf, QuantisedAndSparsePositionsAreRead) {
    json["extensionsRequired"] = json["extensionsUsed"] = {"KHR_mesh_quantization"};
    const std::size_t shorts =
        accessor<std::int16_t>({0, 0, 0, 9, 32767, 0, 0, 9, 0, -32768, 0, 9}, 5122, "VEC3", 3);
    json["bufferViews"].back()["byteStride"] = 8;
    primitive()["attributes"]["POSITION"] = shorts;
    EXPECT_EQ(size(), (Vec3{32767, 32768, 0}));
    json["accessors"][shorts]["normalized"] = true;
    EXPECT_EQ(size(), (Vec3{1, 1, 0}));

    const Json place = json["accessors"][accessor<std::uint8_t>({2}, 5121, "SCALAR", 1)];
    const Json value = json["accessors"][floats({0, 5, 0}, "VEC3")];
    json["accessors"][0]["sparse"] = {{"count", 1}, {"indices", place}, {"values", value}};
    json["accessors"].back()["count"] = 1;
    primitive()["attributes"]["POSITION"] = 0;
    EXPECT_EQ(size(), (Vec3{1, 5, 0}));
    EXPECT_TRUE(notes.warnings.empty());
}

TEST_F(Gltf, MorphWeightsOfTheNodeGoBeforeThoseOfTheMesh) {
    primitive()["targets"][0]["POSITION"] = floats({0, 0, 0, 4, 0, 0, 0, 0, 0}, "VEC3");
    json["meshes"][0]["weights"] = {0.25};
    EXPECT_EQ(size().x, 2);
    json["nodes"][0]["weights"] = {0.5};
    EXPECT_EQ(size().x, 3);
}

TEST_F(Gltf, ASkinCancelsItsNodeAndEarlierCorrectionsByHandAreNotRepeated) {
    primitive()["attributes"]["JOINTS_0"] = accessor(std::vector<std::uint8_t>(12), 5121, "VEC4", 3);
    primitive()["attributes"]["WEIGHTS_0"] = floats({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, "VEC4");
    json["skins"][0]["joints"] = {1};
    json["scenes"][0]["nodes"] = {0, 1};
    json["nodes"] = Json::parse(
        R"([{"mesh": 0, "skin": 0, "scale": [100, 100, 100], "rotation": [0.7071068, 0, 0, 0.7071068]}, {"name": "bone"}])");
    const MeshFile file = must(decodeMeshFile(encodeMeshFile(must(read()))));
    EXPECT_EQ(formatOf(file), 3);
    for (const MeshSource& source :
         {MeshSource(), MeshSource{.units = LengthUnit::Centimetre, .up = UpAxis::Z}})
        EXPECT_LT(length(source.conversion(file.correction).point(file.mesh.vertices[2]) - Vec3{0, 2, 0}),
                  1e-5);
}

TEST_F(Gltf, WhatIsNotSupportedIsNamed) {
    json["extensionsUsed"] = {"EXT_mesh_gpu_instancing", "KHR_materials_sheen"};
    must(read());
    ASSERT_EQ(notes.warnings.size(), 1);
    EXPECT_NE(notes.warnings[0].english().find("EXT_mesh_gpu_instancing"), std::string::npos);
    json["extensionsRequired"] = {"EXT_meshopt_compression"};
    EXPECT_TRUE(failsSaying(read(), {"a.gltf", "EXT_meshopt_compression"}));
    json.erase("extensionsRequired");
    json["accessors"][0]["componentType"] = 5122;
    json["accessors"][0]["count"] = 300;
    EXPECT_TRUE(failsSaying(read(), {"a.gltf", "accessor"}));
}

TEST_F(Gltf, AlphaFollowsTheMaterialsMode) {
    for (const auto& [mode, alpha] : {std::pair("OPAQUE", 255), {"MASK", 0}, {"BLEND", 64}}) {
        const Material material = materialWith({{"index", 0}}, mode);
        EXPECT_EQ(material.name, "print");
        EXPECT_EQ(must(decodeImage(material.texture)).pixels.at(1),
                  (Raster::Pixel{0, 0, 255, static_cast<std::uint8_t>(alpha)}));
    }
}

/// The example in the specification of KHR_texture_transform, which shows the lower left quarter, turned.
TEST_F(Gltf, ATextureTransformIsKeptWithVRunningUp) {
    const Json transform{{"offset", {0, 1}}, {"rotation", std::numbers::pi / 2}, {"scale", {0.5, 0.5}}};
    const UvTransform tiling =
        materialWith({{"index", 0}, {"extensions", {{"KHR_texture_transform", transform}}}}).uvTransform;
    for (const auto& [from, to] : {std::pair(Uv{0, 1}, Uv{0, 0}), {{1, 1}, {0, 0.5}}, {{0, 0}, {0.5, 0}}}) {
        EXPECT_NEAR(tiling(from)[0], to[0], 1e-6);
        EXPECT_NEAR(tiling(from)[1], to[1], 1e-6);
    }
}

TEST_F(Gltf, TheMaterialChoosesItsSetOfUvs) {
    primitive()["attributes"]["TEXCOORD_1"] = floats({3, 1, 3, 1, 3, 1}, "VEC2");
    materialWith({{"index", 0}, {"texCoord", 1}});
    EXPECT_EQ(must(read()).mesh.cornerUvs.at(0), (Uv{3, 0}));
}

TEST(Fbx, ItsDeclaredUpAxisBecomesY) {
    const WorkFolder folder;
    for (const int axis : {0, 1, 2}) {
        for (const int sign : {1, -1}) {
            std::array<std::string, 3> tip{"0", "0", "0"};
            tip.at(axis) = std::to_string(2 * sign);
            const std::string text =
                "; FBX 7.4.0 project file\nFBXHeaderExtension: {\n FBXVersion: 7400\n}\nGlobalSettings: {\n Properties70: {\n"
                "  P: \"UpAxis\", \"int\", \"Integer\", \"\"," +
                std::to_string(axis) + "\n  P: \"UpAxisSign\", \"int\", \"Integer\", \"\"," +
                std::to_string(sign) +
                "\n  P: \"UnitScaleFactor\", \"double\", \"Number\", \"\",100\n }\n}\nObjects: {\n"
                " Geometry: 1, \"Geometry::a\", \"Mesh\" {\n  Vertices: *9 {\n   a: 0,0,0,0.1,0.1,0.1," +
                tip[0] + ',' + tip[1] + ',' + tip[2] +
                "\n  }\n  PolygonVertexIndex: *3 {\n   a: 0,1,-3\n  }\n }\n Model: 2, \"Model::a\", \"Mesh\" {\n  Version: 232\n }\n}\n"
                "Connections: {\n C: \"OO\",2,0\n C: \"OO\",1,2\n}\n";
            const MeshFile file = must(readMeshFile(folder.write("a.fbx", text)));
            EXPECT_EQ(file.mesh.vertices.at(2), (Vec3{0, 2, 0})) << axis << ' ' << sign;
            EXPECT_EQ(file.correction.turnedUpright, axis == 2 && sign == 1);
        }
    }
}

TEST(ExportersHabits, AreNoDamage) {
    using namespace std::string_literals;
    const WorkFolder folder;
    const std::string facet =
        "facet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet\n";
    std::string shouted = "solid a\n" + facet + "endsolid";
    std::ranges::transform(shouted, shouted.begin(),
                           [](char c) { return c >= 'a' ? static_cast<char>(c - 32) : c; });
    const std::array<float, 12> corners{0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0};
    const std::string binary = "solid" + std::string(75, ' ') + "\1\0\0\0"s +
                               std::string(reinterpret_cast<const char*>(corners.data()), sizeof corners) +
                               "\0\0"s;
    for (
        const auto& [name, content] : std::initializer_list<std::pair<const char*, std::string>>{
            {"zbrush.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt1 0 0\nf 1 2 3\n\0\n"s},
            {"named.stl", "solid vertex\n" + facet + "endsolid vertex\n"},
            {"shouted.stl", shouted},
            {"padded.stl", binary + "\n\n"},
            {"lists.ply",
             "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n"
             "element face 1\nproperty list uchar int vertex_indices\nelement range_grid 1\n"
             "property list uchar int vertex_indices\nend_header\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n0\n"}}) {
        EXPECT_EQ(must(readMeshFile(folder.write(name, content))).mesh.triangles.size(), 1) << name;
    }
    EXPECT_FALSE(readMeshFile(folder.write("cut.stl", binary.substr(0, 120))));
    EXPECT_FALSE(readMeshFile(
        folder.write("zeroed.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n" + std::string(512, '\0'))));
}

}  // namespace
}  // namespace kinetake::test
