#include "model/io/export/export.h"

#include <sys/resource.h>

#include <csignal>

#include "model/io/files/json.h"
#include "model/io/files/raster.h"
#include "model/io/import/mesh_file.h"
#include "model/platform/atomic_file.h"
#include "tests/support/outcome.h"
#include "tests/support/stage.h"
#include "tests/support/work_folder.h"

namespace kinetake::test {
namespace {

template <class T>
std::vector<T> valuesAt(const std::string& bytes, std::size_t offset, std::size_t count) {
    std::vector<T> values(count);
    if (offset + count * sizeof(T) > bytes.size()) throw std::runtime_error("the file is too short");
    std::memcpy(values.data(), bytes.data() + offset, count * sizeof(T));
    return values;
}

/// Three frames of a textured square that rises, a grid, and points that are absent from frame 0.
class Export : public ::testing::Test {
protected:
    Export() {
        Mesh mesh{{{0, 0, 0}, {1, 0, 0}, {1, 0, 1}, {0, 0, 1}}, {{0, 2, 1}, {0, 3, 2}}};
        mesh.cornerUvs = {{0, 0}, {1, 1}, {1, 0}, {0.5, 0.25}, {0, 1}, {1, 1}};
        mesh.triangleMaterials = {0, 1};
        mesh.materials = {{"plain", {0.2, 0.4, 0.6}},
                          {"print", {1, 1, 1}, encodePng({{1, 1}, {{255, 0, 0, 255}}})}};
        square = std::make_shared<const Mesh>(std::move(mesh));
        stage.set(sceneId, {{"fps", 10.0}});
        source = {std::make_shared<const Scene>(stage.scene), 3, [this](FrameIndex k) { return frameAt(k); }};
    }

    std::vector<Vec3f> positionsAt(FrameIndex k) const {
        std::vector<Vec3f> positions;
        for (const Vec3 vertex : square->vertices)
            positions.push_back((vertex + Vec3{0, 0.25 * static_cast<double>(k), 0}).as<float>());
        return positions;
    }

    Result<FramePtr> frameAt(FrameIndex k) const {
        if (k == damagedFrame) return Error{Fault::Failed, Message::verbatim("damaged")};
        Frame frame{k, static_cast<double>(k) / 10};
        frame.objects.push_back({cloth, MeshGeometry{square, {}, positionsAt(k)}});
        frame.objects.push_back({grid,
                                 GridGeometry{{1, 2, 3}, {}, 0.5},
                                 {{"density", 1, std::vector<float>{0, 1, 2, 3, 4, static_cast<float>(k)}}}});
        if (k > 0) {
            frame.objects.push_back(
                {points,
                 PointsGeometry{{0, 2}, std::make_shared<const Names>(Names{"=1+1", "", "a,\"b\""})},
                 {{"position", 3, std::vector<double>{0.1, -2, 1e-20, 1.0 / 3, 0, 100000}},
                  {"spin", 3, std::vector<float>{0.1F, 0, 0, 0, 0, 1}}}});
        }
        return std::make_shared<const Frame>(std::move(frame));
    }

    std::string exported(ObjectId object, const std::string& name, std::optional<FrameRange> frames = {}) {
        must(exportObject(source, {object, folder / name, frames}));
        return folder.read(name);
    }

    WorkFolder folder;
    Stage stage;
    // Exporters know only frames, so the types don't matter.
    ObjectId cloth = stage.add("wind", "my\ncloth"), grid = stage.add("wind", "grid"),
             points = stage.add("wind", "points");
    std::shared_ptr<const Mesh> square;
    ExportSource source;
    FrameIndex damagedFrame = -1;
};

TEST_F(Export, NpyHoldsVerticesOrCells) {
    const std::string vertices = exported(cloth, "a.npy");
    EXPECT_NE(vertices.find("'shape': (3, 4, 3)"), std::string::npos);
    EXPECT_EQ(vertices.size(), 128U + 3 * 48);
    EXPECT_EQ(valuesAt<std::uint16_t>(vertices, 8, 1)[0], 118);
    EXPECT_EQ(valuesAt<Vec3f>(vertices, 128 + 2 * 48, 4), positionsAt(2));

    const std::string cells = exported(grid, "b.NPY", FrameRange{1, 1});
    EXPECT_NE(cells.find("'shape': (1, 1, 2, 3)"), std::string::npos);
    EXPECT_EQ(valuesAt<float>(cells, 128, 6), (std::vector<float>{0, 1, 2, 3, 4, 1}));
}

TEST_F(Export, Pc2HoldsASampleForEachFrame) {
    const std::string cache = exported(cloth, "a.pc2", FrameRange{1, 2});
    EXPECT_STREQ(cache.c_str(), "POINTCACHE2");
    EXPECT_EQ(valuesAt<int>(cache, 12, 2), (std::vector{1, 4}));
    EXPECT_EQ(valuesAt<float>(cache, 20, 2), (std::vector{1.0F, 1.0F}));
    EXPECT_EQ(valuesAt<int>(cache, 28, 1)[0], 2);
    EXPECT_EQ(valuesAt<Vec3f>(cache, 32 + 48, 4), positionsAt(2));
}

TEST_F(Export, ObjKeepsNumbersWindingAndUvs) {
    exported(cloth, "a_##.obj");
    EXPECT_EQ(folder.list().size(), 5) << "three frames, their library and its image";
    EXPECT_EQ(exported(cloth, "a.obj"), folder.read("a_02.obj"));
    const MeshFile file = must(readMeshFile(folder / "a_01.obj"));
    EXPECT_EQ(file.parts.at(0).name, "my_cloth");
    EXPECT_EQ(file.mesh.triangles, square->triangles);
    EXPECT_EQ(file.mesh.cornerUvs, square->cornerUvs);
    EXPECT_EQ(file.mesh.vertices.at(2), (Vec3{1, 0.25, 1}));
}

TEST_F(Export, CsvHasRowsOnlyForLivingElementsAndKeepsTextAsText) {
    EXPECT_EQ(exported(points, "a.csv", FrameRange{0, 1}),
              "frame,time,id,name,mass,radius,x,y,z,vx,vy,vz,spin_x,spin_y,spin_z\n"
              "1,0.1,0,'=1+1,0,0,0.1,-2,1e-20,0,0,0,0.1,0,0\n"
              "1,0.1,2,\"a,\"\"b\"\"\",0,0,0.3333333333333333,0,100000,0,0,0,0,0,1\n");
}

TEST_F(Export, GlbHoldsTheMeshItsMaterialsAndATargetForEachFrame) {
    const std::string glb = exported(cloth, "a.glb");
    const Mesh mesh = must(readMeshFile(folder / "a.glb")).mesh;
    ASSERT_EQ(mesh.vertices.size(), 4U);
    EXPECT_EQ(mesh.cornerUvs, square->cornerUvs);
    EXPECT_LT(length(mesh.materials.at(0).color - square->materials[0].color), 1e-6);
    EXPECT_EQ(mesh.materials.at(1).texture, square->materials[1].texture);

    const std::uint32_t textBytes = valuesAt<std::uint32_t>(glb, 12, 1)[0];
    const Json gltf = Json::parse(glb.substr(20, textBytes));
    const auto item = [](const Json& json, const char* list, std::size_t k) -> const Json& {
        return json.at(list).at(k);
    };
    const auto number = [](const Json& json, const char* name) { return json.at(name).get<std::size_t>(); };
    const auto offsetOf = [&](const Json& user) {
        return 28 + textBytes + number(item(gltf, "bufferViews", number(user, "bufferView")), "byteOffset");
    };
    const Json& target = item(item(item(gltf, "meshes", 0), "primitives", 0), "targets", 2);
    EXPECT_EQ(valuesAt<Vec3f>(glb, offsetOf(item(gltf, "accessors", number(target, "POSITION"))), 5),
              std::vector(5, Vec3f{0, 0.5, 0}));
    const Json& sampler = item(item(gltf, "animations", 0), "samplers", 0);
    EXPECT_EQ(valuesAt<float>(glb, offsetOf(item(gltf, "accessors", number(sampler, "input"))), 3),
              (std::vector{0.0F, 0.1F, 0.2F}));
    EXPECT_EQ(valuesAt<float>(glb, offsetOf(item(gltf, "accessors", number(sampler, "output"))), 9),
              (std::vector<float>{1, 0, 0, 0, 1, 0, 0, 0, 1}));
}

TEST_F(Export, RefusesBeforeAnyWork) {
    const auto attempt = [&](ObjectId object, const char* name, std::optional<FrameRange> frames = {}) {
        Status status = exportObject(source, {object, folder / name, frames});
        EXPECT_TRUE(status || status.error().fault == Fault::BadInput);
        return status;
    };
    EXPECT_TRUE(failsSaying(attempt(cloth, "a.abc"), {".abc", ".pc2"}));
    EXPECT_TRUE(failsSaying(attempt(grid, "a.csv"), {"grid", ".vdb"}));
    EXPECT_TRUE(failsSaying(attempt(cloth, "absent/a.npy"), {"absent/a.npy"}));
    EXPECT_TRUE(failsSaying(attempt(cloth, "a.npy", FrameRange{3, 3}), {"frame 3"}));
    EXPECT_TRUE(failsSaying(attempt(cloth, "a.obj", FrameRange{0, 1}), {"####"}));
    EXPECT_TRUE(folder.list().empty());
}

TEST_F(Export, LeavesOldFilesAloneWhenCancelledOrDamagedOrTheDiskIsFull) {
    folder.write("a00.obj", "old");
    ExportRequest request{cloth, folder / "a##.obj"};
    request.progress = [](FrameIndex done, FrameIndex total) { return done < total; };
    EXPECT_EQ(exportObject(source, request).error().fault, Fault::Cancelled);

    rlimit usual{};
    ::getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tiny{50, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    ::setrlimit(RLIMIT_FSIZE, &tiny);
    const Status full = exportObject(source, request);
    ::setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_TRUE(failsSaying(full, {"a00.obj"}));
    EXPECT_EQ(full.error().fault, Fault::Failed);

    damagedFrame = 1;
    EXPECT_TRUE(failsSaying(exportObject(source, request), {"damaged"}));
    EXPECT_EQ(folder.list(), std::set<std::string>{"a00.obj"});
    EXPECT_EQ(folder.read("a00.obj"), "old");
}

TEST(AtomicFile, WritesThroughALinkAndKeepsPermissions) {
    namespace fs = std::filesystem;
    const WorkFolder folder;
    const fs::perms secret = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder.write("real", "old"), secret);
    fs::create_symlink("real", folder / "link");
    must(writeFileAtomically(folder / "link", "new"));
    EXPECT_EQ(folder.read("real"), "new");
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(fs::status(folder / "real").permissions(), secret);
}

}  // namespace
}  // namespace kinetake::test
