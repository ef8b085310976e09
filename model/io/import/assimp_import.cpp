#include "model/io/import/assimp_import.h"

#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <assimp/Importer.hpp>
#include <set>
#include <sstream>

#include "model/geometry/aabb.h"
#include "model/geometry/weld.h"
#include "model/io/files/files.h"
#include "model/io/import/assimp_files.h"
#include "model/io/import/assimp_rig.h"
#include "model/io/import/materials.h"
#include "model/platform/confinement.h"
#include "model/recording/frame_codec.h"

namespace kinetake {
namespace {

/// What leads the child's answer. A message could not be translated once it had been made there.
enum class Verdict : std::uint32_t {
    Read,
    Unreadable,
    TooManyVertices,
    TooManyTriangles,
    NotFinite,
    TooManyBones
};

class NodeFlattener {
public:
    NodeFlattener(const aiScene& scene, MeshFile& file) : scene_(scene), file_(file) {}

    Verdict run(const std::string& extension, const GltfSamplers& samplers, RigShortfalls& shortfalls) {
        // Assimp converts the units of other formats itself.
        float centimetresPerUnit = 100;
        if (scene_.mMetaData) scene_.mMetaData->Get("UnitScaleFactor", centimetresPerUnit);
        aiMatrix4x4 toMetres;
        aiMatrix4x4::Scaling(aiVector3D(centimetresPerUnit / 100), toMetres);
        if (RigBuilder::isNeeded(scene_)) rig_.emplace(scene_, toMetres, extension);
        std::vector<std::pair<const aiNode*, aiMatrix4x4>> waiting{{scene_.mRootNode, toMetres}};
        while (!waiting.empty()) {
            const aiNode& node = *waiting.back().first;
            const aiMatrix4x4 world = waiting.back().second * node.mTransformation;
            waiting.pop_back();
            if (const Verdict verdict = addNode(node, world); verdict != Verdict::Read) return verdict;
            for (unsigned k = node.mNumChildren; k-- > 0;) waiting.emplace_back(node.mChildren[k], world);
        }
        if (!hasUvs_) file_.mesh.cornerUvs.clear();
        return rig_ ? adopt(rig_->finish(keptCorners_, samplers, shortfalls)) : Verdict::Read;
    }

private:
    /// A skin takes the place of its node's transform, so the mesh becomes the rig's rest pose.
    Verdict adopt(Rig rig) {
        if (std::max(rig.bones.size(), rig.joints.size()) > limits::rigBones) return Verdict::TooManyBones;
        const auto owner = std::make_shared<const Rig>(std::move(rig));
        const std::vector<Vec3> posed =
            SkinPose{{owner, &owner->skin}, owner->jointTransforms(owner->rest), owner->rest.morphWeights}
                .positions();
        // Where the two agree, the file's own numbers are the more exact.
        const double tolerance = 1e-5 * length(Aabb::of(posed).size());
        for (std::size_t v = 0; v < posed.size(); ++v) {
            if (!isFinite(posed[v])) return Verdict::NotFinite;
            if (length(posed[v] - file_.mesh.vertices[v]) > tolerance) file_.mesh.vertices[v] = posed[v];
        }
        const bool skinned =
            std::ranges::any_of(std::span(scene_.mMeshes, scene_.mNumMeshes), &aiMesh::HasBones);
        if (skinned || !owner->clips.empty()) file_.rig = owner;
        return Verdict::Read;
    }

    Verdict addNode(const aiNode& node, const aiMatrix4x4& world) {
        Mesh& mesh = file_.mesh;
        const std::size_t firstTriangle = mesh.triangles.size();
        const std::size_t firstCorner = cornersRead_;
        std::vector<Vec3> corners;
        for (const unsigned number : std::span(node.mMeshes, node.mNumMeshes)) {
            const Verdict verdict = addMesh(node, *scene_.mMeshes[number], world, corners);
            if (verdict != Verdict::Read) return verdict;
        }
        if (mesh.triangles.size() == firstTriangle) return Verdict::Read;

        std::vector<VertexIndex> numbers = weldRepresentatives(corners, 0);
        for (std::size_t k = 0; k < corners.size(); ++k) {
            const bool stands = numbers[k] == k;
            numbers[k] = stands ? static_cast<VertexIndex>(mesh.vertices.size()) : numbers[numbers[k]];
            if (stands) mesh.vertices.push_back(corners[k]);
            if (stands && rig_) keptCorners_.push_back(static_cast<VertexIndex>(firstCorner + k));
        }
        if (mesh.vertices.size() > limits::meshVertices) return Verdict::TooManyVertices;

        MeshPart& part = file_.parts.emplace_back(MeshPart{node.mName.C_Str()});
        for (std::size_t t = firstTriangle; t < mesh.triangles.size(); ++t) {
            for (VertexIndex& vertex : mesh.triangles[t]) vertex = numbers[vertex];
            part.triangles.push_back(t);
        }
        return Verdict::Read;
    }

    Verdict addMesh(const aiNode& node, const aiMesh& source, const aiMatrix4x4& world,
                    std::vector<Vec3>& corners) {
        Mesh& mesh = file_.mesh;
        // Nodes can repeat a mesh without making the file any larger.
        cornersRead_ += source.mNumVertices;
        if (mesh.triangles.size() + source.mNumFaces > limits::meshTriangles ||
            cornersRead_ > 3 * limits::meshTriangles) {
            return Verdict::TooManyTriangles;
        }
        const auto first = static_cast<VertexIndex>(corners.size());
        for (const aiVector3D& vertex : std::span(source.mVertices, source.mNumVertices)) {
            const aiVector3D placed = world * vertex;
            corners.push_back({placed.x, placed.y, placed.z});
            if (!isFinite(corners.back())) return Verdict::NotFinite;
        }
        const bool mirrored = rig_ ? rig_->addMesh(node, world, source) : world.Determinant() < 0;
        const bool mapped = source.HasTextureCoords(0);
        hasUvs_ = hasUvs_ || mapped;
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
            if (face.mNumIndices != 3) continue;
            Triangle triangle{face.mIndices[0], face.mIndices[mirrored ? 2 : 1],
                              face.mIndices[mirrored ? 1 : 2]};
            for (VertexIndex& vertex : triangle) {
                const aiVector3D uv = mapped ? source.mTextureCoords[0][vertex] : aiVector3D();
                mesh.cornerUvs.push_back(std::isfinite(uv.x + uv.y) ? Uv{uv.x, uv.y} : Uv{});
                vertex += first;
            }
            mesh.triangles.push_back(triangle);
            mesh.triangleMaterials.push_back(source.mMaterialIndex);
        }
        return Verdict::Read;
    }

    const aiScene& scene_;
    MeshFile& file_;
    std::optional<RigBuilder> rig_;
    std::vector<VertexIndex> keptCorners_;  ///< For each vertex, its number among all the corners read.
    std::size_t cornersRead_ = 0;
    bool hasUvs_ = false;
};

void writeMeshes(ByteWriter& out, const aiScene& scene, MeshFile file) {
    std::vector<ImageSource> images(scene.mNumMaterials);
    for (std::size_t k = 0; k < images.size(); ++k)
        file.mesh.materials.push_back(convertMaterial(scene, *scene.mMaterials[k], images[k]));
    if (images.empty()) file.mesh.triangleMaterials.clear();
    out.write(encodeMeshFile(file));
    for (const ImageSource& image : images) {
        out.write(image.path);
        out.write(std::array<std::uint8_t, 2>{image.embedded, image.replacesColor});
    }
}

/// All that runs in the child: its verdict, Assimp's complaint, the other files that it asked for, the
/// meshes.
Bytes parseWithAssimp(const std::string& path, std::string& content, Allowance& allowance) {
    // Instances can make the largest mesh out of the smallest file.
    constexpr std::size_t worthOfLargestMesh = 64 * limits::mebibyte;
    std::set<std::string> companions;
    std::size_t budget = limits::meshFileBytes;
    const std::string extension = extensionOf(path);
    const bool animatedGltf =
        extension.starts_with(".gl") && content.find("\"animations\"") != std::string::npos;
    const GltfSamplers samplers = animatedGltf ? GltfSamplers(content) : GltfSamplers();
    std::map<std::string, std::string> files;
    files[path] = std::move(content);
    Assimp::Importer importer;
    importer.SetIOHandler(new GuardedFiles(std::move(files), [&](const std::string& other) {
        companions.insert(other);
        Result<std::string> bytes = readFileBytes(other, budget);
        if (bytes) {
            budget -= bytes->size();
            allowance.extend(bytes->size());
        }
        return bytes;
    }));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    const aiScene* scene = importer.ReadFile(path, aiProcess_ValidateDataStructure | aiProcess_Triangulate);
    if (std::string_view(importer.GetErrorString()) == std::bad_alloc().what()) throw std::bad_alloc();
    allowance.extend(worthOfLargestMesh);

    MeshFile file;
    RigShortfalls shortfalls;
    const Verdict verdict = scene && scene->mRootNode
                                ? NodeFlattener(*scene, file).run(extension, samplers, shortfalls)
                                : Verdict::Unreadable;
    ByteWriter out;
    out.write(verdict);
    out.write(shortfalls);
    out.write(importer.GetErrorString());
    out.write(std::uint64_t{companions.size()});
    for (const std::string& companion : companions) out.write(companion);
    if (verdict == Verdict::Read) writeMeshes(out, *scene, std::move(file));
    return out.take();
}

/// All at once, since one short name says little about its encoding.
void decodeNames(const std::vector<std::string*>& names) {
    std::string bytes = "\n";
    for (std::string* name : names) {
        std::ranges::replace_if(
            *name, [](unsigned char letter) { return letter < ' '; }, ' ');
        (bytes += *name) += '\n';
    }
    std::istringstream lines((*decodeText(std::move(bytes))).substr(1));
    for (std::string* name : names) std::getline(lines, *name);
}

template <class Named>
void makeNamesDistinct(std::vector<Named>& items) {
    std::map<std::string, int> uses;
    for (Named& item : items) {
        if (item.name.empty()) item.name = "default";
        if (const int use = ++uses[item.name]; use > 1) item.name += " (" + std::to_string(use) + ')';
    }
}

Rig withDecodedNames(Rig rig) {
    std::vector<std::string*> names;
    names.reserve(rig.bones.size() + rig.clips.size());
    for (Bone& bone : rig.bones) names.push_back(&bone.name);
    for (AnimationClip& clip : rig.clips) names.push_back(&clip.name);
    decodeNames(names);
    makeNamesDistinct(rig.clips);
    return rig;
}

Result<MeshFile> readAnswer(ByteSpan answer, std::vector<ImageSource>& images, MeshNotes& notes) {
    ByteReader in(answer);
    auto verdict = Verdict::Unreadable;
    std::string complaint;
    RigShortfalls shortfalls;
    in.read(verdict);
    in.read(shortfalls);
    in.read(complaint);
    notes.companions.resize(in.readCount(sizeof(std::uint64_t)));
    for (std::string& companion : notes.companions) in.read(companion);
    if (verdict == Verdict::TooManyVertices)
        return badInput("there are more than %1 vertices"_tr, limits::meshVertices);
    if (verdict == Verdict::TooManyTriangles)
        return badInput("there are more than %1 triangles"_tr, limits::meshTriangles);
    if (verdict == Verdict::TooManyBones)
        return badInput("there are more than %1 bones"_tr, limits::rigBones);
    if (verdict == Verdict::NotFinite) return badInput("a vertex is not at a finite position"_tr);
    if (verdict != Verdict::Read) {
        decodeNames({&complaint});
        return badInput("it can't be read (%1)"_tr, complaint);
    }
    if (shortfalls.splineChannels > 0) {
        notes.warnings.emplace_back(
            "%1 animation channels are cubic splines, and are played in straight lines between their keys"_tr,
            shortfalls.splineChannels);
    }
    if (shortfalls.unknownChannels > 0) {
        notes.warnings.emplace_back("%1 animation channels move no node or morph target, and are ignored"_tr,
                                    shortfalls.unknownChannels);
    }
    Bytes encoded;
    in.read(encoded);
    Result<MeshFile> file = decodeMeshFile(encoded);
    if (!file) return badInput("it is damaged or cut off"_tr);
    images.resize(file->mesh.materials.size());
    for (ImageSource& image : images) {
        std::array<std::uint8_t, 2> flags{};
        in.read(image.path);
        in.read(flags);
        image.embedded = flags[0] != 0;
        image.replacesColor = flags[1] != 0;
    }
    return file;
}

}  // namespace

Result<MeshFile> importWithAssimp(const std::string& path, std::string content, MeshNotes& notes) {
    const Result<Bytes> answer = runConfined(
        content.size(), [&](Allowance& allowance) { return parseWithAssimp(path, content, allowance); });
    if (!answer) return answer.error().in(path);
    std::vector<ImageSource> images;
    Result<MeshFile> file = readAnswer(*answer, images, notes);
    if (!file) return file.error().in(path);
    Mesh& mesh = file->mesh;
    if (mesh.triangles.empty())
        return badInput("it has no faces; export a surface, not only points or lines"_tr).in(path);

    std::vector<std::string*> names;
    for (MeshPart& part : file->parts) names.push_back(&part.name);
    for (Material& material : mesh.materials) names.push_back(&material.name);
    for (ImageSource& image : images) names.push_back(&image.path);
    decodeNames(names);
    makeNamesDistinct(file->parts);
    if (file->rig) file->rig = std::make_shared<const Rig>(withDecodedNames(*file->rig));
    ImageLoader loader(notes);
    const std::string folder = folderOf(path);
    for (std::size_t k = 0; k < images.size(); ++k)
        loader.load(mesh.materials[k], std::move(images[k]), folder);
    // Assimp makes one up for a file that has none, and that would hide the object's own colour.
    const auto madeUp = [&](std::uint32_t number) {
        const Material& material = mesh.materials[number];
        const bool grey = material.color.x == material.color.y && material.color.y == material.color.z;
        return material.texture.empty() && grey &&
               (material.name.empty() || material.name == AI_DEFAULT_MATERIAL_NAME);
    };
    if (std::ranges::all_of(mesh.triangleMaterials, madeUp)) {
        mesh.materials.clear();
        mesh.triangleMaterials.clear();
    }
    return file;
}

}  // namespace kinetake
