#include <gtest/gtest.h>

#include "model/animation/rig.h"
#include "model/io/files/pc2.h"
#include "model/io/files/sequence.h"
#include "model/io/import/file_assets.h"
#include "model/io/import/mesh_file.h"
#include "model/io/scene/take_file.h"
#include "model/io/scene/unpack.h"
#include "model/recording/database.h"
#include "model/recording/frame_codec.h"
#include "model/recording/recorder.h"
#include "model/sim/collision_surface.h"
#include "tests/model/animation/arm.h"
#include "tests/support/outcome.h"
#include "tests/support/same_bits.h"
#include "tests/support/stage.h"
#include "tests/support/work_folder.h"

namespace kinetake::test {
namespace {

class MovingBody : public ::testing::Test {
protected:
    static constexpr std::size_t root = 0, tip = 4;

    void useArm(const std::vector<Setting>& settings) {
        stage.set(body, {{"mesh", folder.write("arm.glb", arm.glb())}, {"blend", 0.0}, {"loop", false}});
        stage.set(body, settings);
    }

    /// A triangle whose sample k lies k metres up.
    void useCache(const std::string& name, const std::vector<Setting>& settings = {}) {
        stage.set(body, {{"mesh", folder.write("triangle.obj", triangleAt(0))},
                         {"cache", folder / name},
                         {"blend", 0.0},
                         {"cache_fps", 2.0}});
        stage.set(body, settings);
    }
    static std::string triangleAt(int height) {
        const std::string y = std::to_string(height);
        return "v 0 " + y + " 0\nv 1 " + y + " 0\nv 0 " + y + " 1\nf 1 2 3\n";
    }
    static std::string pc2(int vertices, int samples) {
        const Pc2Header header{.vertices = vertices, .samples = samples};
        std::string bytes(reinterpret_cast<const char*>(&header), sizeof header);
        for (int k = 0; k < vertices * samples; ++k) {
            const Vec3f point = Vector3<int>{k % vertices == 1, k / vertices, k % vertices == 2}.as<float>();
            bytes.append(reinterpret_cast<const char*>(&point), sizeof point);
        }
        return bytes;
    }

    Result<World> world() { return World::create(stage.scene, assets); }
    Vec3 vertexAt(std::size_t vertex, double time) {
        return must(world()).colliders()[0]->positionsAt(time)[vertex];
    }
    ::testing::AssertionResult isAt(std::size_t vertex, double time, Vec3 wanted) {
        const Vec3 found = vertexAt(vertex, time);
        if (length(found - wanted) < 1e-6) return ::testing::AssertionSuccess();
        return ::testing::AssertionFailure() << "it is at " << found.x << ", " << found.y << ", " << found.z;
    }
    static Vec3 tipBentBy(double degrees) {
        return {1 + std::cos(degrees * radiansPerDegree), std::sin(degrees * radiansPerDegree), 0};
    }

    PackedScene packed() {
        return must(ScenePacker().pack(std::make_shared<const Scene>(stage.scene), assets));
    }
    /// Gives the frames as they were computed.
    std::vector<FramePtr> record(const std::string& path) {
        Recorder recorder = must(Recorder::create(packed()));
        must(recorder.recordTo(must(TakeLock::acquire(path)), {.sceneToText = takeSceneText}));
        std::vector<FramePtr> frames{recorder.publish()};
        while (recorder.frame() < 20)
            must(recorder.record(frames.emplace_back(must(recorder.step(nullptr)))));
        must(recorder.close());
        return frames;
    }
    static std::int64_t formatOf(const std::string& take) {
        Database database = must(Database::open(take, Database::Access::Read));
        return must(database.query("PRAGMA user_version")).integer(0);
    }

    WorkFolder folder;
    FileAssets assets;
    ArmFile arm;
    Stage stage;
    ObjectId body = stage.add("collider", "body");
};

TEST_F(MovingBody, FollowsItsSkinAndItsMorphTargets) {
    useArm({{"animation", "bend"}});
    EXPECT_TRUE(isAt(tip, 0, {2, 0, 0}));
    EXPECT_TRUE(isAt(tip, 1.0 / 3, tipBentBy(30)));
    EXPECT_TRUE(isAt(tip, 5, {1, 1, 0}));
    EXPECT_TRUE(isAt(root, 5, {0, 0, 0}));
    useArm({{"animation", "swell"}, {"units", "cm"}, {"position", Vec3{0, 0, 3}}});
    EXPECT_TRUE(isAt(root, 0.25, {0, 0.0025, 3}));
}

TEST_F(MovingBody, RestsBlendsLoopsAndBlendsBack) {
    arm.addClip("raised", 2, "translation", arm.add<float>({1, 1, 0, 1, 3, 0}, "VEC3", 3));
    useArm({{"animation", "raised"},
            {"animation_start", 1.0},
            {"blend", 0.5},
            {"speed", 2.0},
            {"loop", true},
            {"animation_end", 3.0}});
    for (const auto& [time, height] :
         {std::pair{0.9, 0.0}, {1.25, 0.5}, {1.5, 1.0}, {1.75, 2.0}, {2.25, 2.0}, {3.25, 1.0}, {3.5, 0.0}}) {
        EXPECT_TRUE(isAt(tip, time, {2, height, 0})) << time;
    }
}

TEST_F(MovingBody, HoldsStepKeysAndSaysThatSplinesAreStraightened) {
    arm.gltf["animations"][0]["samplers"][0]["interpolation"] = "STEP";
    arm.addClip("eased", 2, "translation",
                arm.add<float>({0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 0, 0, 0, 0}, "VEC3", 3));
    arm.gltf["animations"][2]["samplers"][0]["interpolation"] = "CUBICSPLINE";
    useArm({{"animation", "bend"}});
    EXPECT_TRUE(isAt(tip, 0.99, {2, 0, 0}));
    EXPECT_TRUE(isAt(tip, 1, {1, 1, 0}));
    stage.set(body, {{"animation", "eased"}});
    EXPECT_TRUE(isAt(tip, 1, {2, 2, 0}));
    EXPECT_NE(assets.warnings(folder / "arm.glb").at(0).english().find("cubic splines"), std::string::npos);
}

TEST_F(MovingBody, WithoutASkinFollowsItsNode) {
    arm.gltf["nodes"][0].erase("skin");
    arm.gltf["meshes"][0]["primitives"][0]["attributes"].erase("JOINTS_0");
    arm.gltf["meshes"][0]["primitives"][0]["attributes"].erase("WEIGHTS_0");
    arm.addClip("grow", 0, "scale", arm.add<float>({1, 1, 1, 3, 1, 1}, "VEC3", 3));
    useArm({{"animation", "grow"}});
    EXPECT_TRUE(isAt(tip, 0.5, {4, 0, 0}));
}

TEST_F(MovingBody, RestsAsItsSkinAndDefaultWeightsSayWhateverItsOwnNodeDoes) {
    arm.gltf["nodes"][0]["scale"] = {0.01, 0.01, 0.01};
    arm.gltf["meshes"][0]["weights"] = {0.5};
    useArm({});
    EXPECT_TRUE(isAt(tip, 0, {2, 0, 0}));
    EXPECT_TRUE(isAt(root, 0, {0, 0.5, 0}));
}

TEST_F(MovingBody, LeavesOutTheSkinOfIgnoredBonesAndTheirChildren) {
    useArm({{"ignored_bones", Names{"elbow"}}});
    EXPECT_EQ(must(world()).colliders()[0]->ignoredByCloth, (std::vector{false, false, true, true}));
    stage.set(body, {{"ignored_bones", Names{"shoulder"}}});
    EXPECT_EQ(must(world()).colliders()[0]->ignoredByCloth, std::vector(4, true));
}

TEST_F(MovingBody, RefusesAnUnknownClipOrBoneByName) {
    useArm({{"animation", "bent"}});
    EXPECT_TRUE(failsSaying(world(), {"body.animation", "\"bent\"", "\"bend\""}));
    useArm({{"animation", "bend"}, {"ignored_bones", Names{"elbo"}}});
    EXPECT_TRUE(failsSaying(world(), {"body.ignored_bones", "\"elbow\""}));
    stage.set(body, {{"mesh", folder.write("a.obj", triangleAt(0))}, {"ignored_bones", Names{}}});
    EXPECT_TRUE(failsSaying(world(), {"\"bend\"", "no animation"}));
}

TEST_F(MovingBody, PlaysAPointCacheOrASequence) {
    folder.write("a.pc2", pc2(3, 3));
    for (int k = 0; k < 3; ++k) folder.write("a_00" + std::to_string(7 + k) + ".obj", triangleAt(k));
    EXPECT_EQ(sequenceOfFile(folder / "a_008.obj"), folder / "a_###.obj");
    for (const char* name : {"a.pc2", "a_###.obj"}) {
        useCache(name);
        EXPECT_TRUE(isAt(1, 0.75, {1, 1.5, 0})) << name;
        EXPECT_TRUE(isAt(1, 1.25, {1, 0.5, 0})) << name;
    }
    useCache("a.pc2", {{"loop", false}, {"up", "z"}});
    EXPECT_TRUE(isAt(2, 9, {0, 1, -2}));
}

TEST_F(MovingBody, RefusesACacheThatDoesNotFitByName) {
    folder.write("wide.pc2", pc2(4, 2));
    useCache("wide.pc2");
    EXPECT_TRUE(failsSaying(world(), {"body.cache", "wide.pc2", "4 vertices", "has 3"}));
    folder.write("cut.pc2", pc2(3, 3).substr(0, 100));
    useCache("cut.pc2");
    EXPECT_TRUE(failsSaying(world(), {"cut.pc2", "after 1 of its 3"}));
    for (const char* name : {"b01.obj", "b02.obj", "b04.obj"}) folder.write(name, triangleAt(0));
    useCache("b##.obj");
    EXPECT_TRUE(failsSaying(world(), {"b03.obj", "missing"}));
    folder.write("b03.obj", "v 9 9 9\n" + triangleAt(0));
    EXPECT_TRUE(failsSaying(world(), {"b03.obj", "4 vertices"}));
}

TEST_F(MovingBody, IsStoredByItsJointsAndNeedsNoFileAfterwards) {
    useArm({{"animation", "bend"}});
    const std::vector<FramePtr> frames = record(folder / "a.take");
    std::filesystem::remove(folder / "arm.glb");
    const TakeFile take = must(readTakeFile(folder / "a.take"));
    for (const FramePtr& frame : frames)
        ASSERT_TRUE(sameBits(*must(take.reader->frame(frame->index)), *frame));
    must(verifyTake(*take.reader, take.scene, nullptr, [](FrameIndex) {}));
    EXPECT_EQ(formatOf(folder / "a.take"), 2);

    Frame dense = *frames.back();
    auto& geometry = std::get<MeshGeometry>(dense.objects[0].geometry);
    const std::size_t bytes = FrameEncoder().encode(dense).data.size();
    geometry.positions.resize(100'000);
    EXPECT_EQ(FrameEncoder().encode(dense).data.size(), bytes);

    stage.scene = *take.scene;
    must(unpackFiles(stage.scene, *must(take.reader->files()), folder / "project.kinetake"));
    EXPECT_TRUE(isAt(tip, 0.5, tipBentBy(45)));
}

TEST_F(MovingBody, TakesItsCacheIntoTheTakeAndOutAgain) {
    for (int k = 0; k < 3; ++k) folder.write("a" + std::to_string(k) + ".obj", triangleAt(k));
    useCache("a#.obj");
    record(folder / "a.take");
    std::filesystem::remove(folder / "a1.obj");
    const TakeFile take = must(readTakeFile(folder / "a.take"));
    must(verifyTake(*take.reader, take.scene, nullptr, [](FrameIndex) {}));
    stage.scene = *take.scene;
    must(unpackFiles(stage.scene, *must(take.reader->files()), folder / "project.kinetake"));
    EXPECT_TRUE(isAt(1, 0.75, {1, 1.5, 0}));
}

TEST_F(MovingBody, ThatStandsStillIsStoredAsReleaseOneStoredIt) {
    useArm({});
    MeshFile statue = must(readMeshFile(folder / "arm.glb"));
    statue.rig = nullptr;
    EXPECT_EQ(packed().files->byKey.begin()->second.encoded(), encodeMeshFile(statue));
    record(folder / "a.take");
    EXPECT_EQ(formatOf(folder / "a.take"), 1);
}

TEST_F(MovingBody, WithAlteredBytesIsRefusedOrSafeToPose) {
    useArm({});
    const Bytes sound = encodeMeshFile(must(readMeshFile(folder / "arm.glb")));
    int refused = 0;
    for (std::size_t place = 0; place < sound.size(); ++place) {
        Bytes altered = sound;
        altered[place] ^= 0x47;
        const Result<MeshFile> file = decodeMeshFile(altered);
        refused += !file;
        if (!file) continue;
        const Rig& rig = *file->rig;
        for (const AnimationClip& clip : rig.clips) {
            const RigPose pose = rig.sample(clip, 0.5);
            const SkinPose posed{{file->rig, &rig.skin}, rig.jointTransforms(pose), pose.morphWeights};
            ASSERT_EQ(posed.positions().size(), file->mesh.vertices.size());
        }
    }
    EXPECT_GT(refused, 200);
}

}  // namespace
}  // namespace kinetake::test
