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
#include "model/io/import/gltf_source.h"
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
    TooManyBones,
    UnsupportedExtension
};

/// Assimp turns the other formats to Y up itself.
aiMatrix4x4 declaredUpToY(const aiScene& scene) {
    std::int32_t axis = 1, sign = 1;
    if (scene.mMetaData) {
        scene.mMetaData->Get("UpAxis", axis);
        scene.mMetaData->Get("UpAxisSign", sign);
    }
    const float s = sign < 0 ? -1 : 1;
    if (axis == 0) return {0, -s, 0, 0, s, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    if (axis == 2) return {1, 0, 0, 0, 0, 0, s, 0, 0, -s, 0, 0, 0, 0, 0, 1};
    return {1, 0, 0, 0, 0, s, 0, 0, 0, 0, s, 0, 0, 0, 0, 1};
}

/// Release 1.0 placed a skinned mesh by its node, which the skin cancels.
ReadingCorrection correctionBetween(std::span<const Vec3> byNode, std::span<const Vec3> bySkin) {
    const Aabb before = Aabb::of(byNode), after = Aabb::of(bySkin);
    const double scale = length(after.size()) / length(before.size());
    if (!(scale > 0) || !std::isfinite(scale)) return {};
    double straight = 0, turned = 0;
    for (std::size_t v = 0; v < byNode.size(); ++v) {
        const Vec3 from = (byNode[v] - before.centre()) * scale, to = bySkin[v] - after.centre();
        straight += length(to - from);
        turned += length(to - Vec3{from.x, from.z, -from.y});
    }
    const bool rescaled = scale < 0.5 || scale > 2;
    return {turned < 0.25 * straight, rescaled ? scale : 1};
}

/// Assimp's own validation also refuses files for flaws in what Kinetake does not read.
bool isSafeToIndex(const aiScene& scene, const aiMesh& mesh) {
    const auto isInMesh = [&](unsigned vertex) { return vertex < mesh.mNumVertices; };
    return (mesh.mVertices || mesh.mNumVertices == 0) &&
           mesh.mMaterialIndex < std::max(scene.mNumMaterials, 1U) &&
           std::ranges::all_of(std::span(mesh.mFaces, mesh.mNumFaces), [&](const aiFace& face) {
               return std::ranges::all_of(std::span(face.mIndices, face.mNumIndices), isInMesh);
           });
}

class NodeFlattener {
public:
    NodeFlattener(const aiScene& scene, MeshFile& file) : scene_(scene), file_(file) {}

    Verdict run(const std::string& extension, const GltfSamplers& samplers, RigShortfalls& shortfalls) {
        // Assimp converts the units of other formats itself.
        float centimetresPerUnit = 100;
        if (scene_.mMetaData) scene_.mMetaData->Get("UnitScaleFactor", centimetresPerUnit);
        aiMatrix4x4 toMetres;
        aiMatrix4x4::Scaling(aiVector3D(centimetresPerUnit / 100), toMetres);
        if (extension == ".fbx") {
            // From version 5.4 on, Assimp puts its own conversion here.
            scene_.mRootNode->mTransformation = {};
            const aiMatrix4x4 upright = declaredUpToY(scene_);
            file_.correction.turnedUpright = upright.b3 == 1;
            toMetres = upright * toMetres;
        }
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
        const ReadingCorrection correction = correctionBetween(file_.mesh.vertices, posed);
        file_.correction = {file_.correction.turnedUpright || correction.turnedUpright, correction.scale};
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
            if (number >= scene_.mNumMeshes) return Verdict::Unreadable;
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

void writeMeshes(ByteWriter& out, const aiScene& scene, const GltfSource& gltf, MeshFile file) {
    std::vector<TextureSource> textures(scene.mNumMaterials);
    for (std::size_t k = 0; k < textures.size(); ++k) {
        Material& material =
            file.mesh.materials.emplace_back(convertMaterial(scene, *scene.mMaterials[k], textures[k]));
        const auto look = gltf.looks.find(material.name);
        if (look == gltf.looks.end()) continue;
        material.name = look->second.name;
        material.uvTransform = look->second.uvTransform;
        textures[k] = look->second.texture;
    }
    if (textures.empty()) file.mesh.triangleMaterials.clear();
    out.write(encodeMeshFile(file));
    for (const TextureSource& texture : textures) texture.write(out);
}

/// What runs in the child.
class ConfinedParser {
public:
    ConfinedParser(const std::string& path, Allowance& allowance) : path_(path), allowance_(allowance) {}

    /// The verdict, what was ignored, a complaint, the other files that were asked for, and the meshes.
    Bytes answer(std::string content) {
        const Verdict verdict = parse(std::move(content));
        ByteWriter out;
        out.write(verdict);
        out.write(shortfalls_);
        out.write(complaint_);
        for (const std::set<std::string>* names : {&companions_, &gltf_.ignored}) {
            out.write(std::uint64_t{names->size()});
            for (const std::string& name : *names) out.write(name);
        }
        if (verdict == Verdict::Read) writeMeshes(out, *importer_.GetScene(), gltf_, std::move(file_));
        return out.take();
    }

private:
    Result<std::string> readOther(const std::string& path) {
        companions_.insert(path);
        KT_ASSIGN(std::string bytes, readFileBytes(path, budget_));
        budget_ -= bytes.size();
        allowance_.extend(bytes.size());
        return bytes;
    }

    /// False, with a complaint, if it is damaged.
    bool rewriteGltf(const std::string& content) {
        try {
            const auto readBuffer = [&](const std::string& name) {
                return readOther(resolvePath(folderOf(path_), name));
            };
            if (std::optional<GltfSource> source = prepareGltf(content, readBuffer))
                gltf_ = *std::move(source);
            return true;
        } catch (const std::bad_alloc&) {
            throw;
        } catch (const std::exception& error) {
            complaint_ = error.what();
            return false;
        }
    }

    Verdict parse(std::string content) {
        // Instances can make the largest mesh out of the smallest file.
        constexpr std::size_t worthOfLargestMesh = 64 * limits::mebibyte;
        const std::string extension = extensionOf(path_);
        if (extension.starts_with(".gl") && !rewriteGltf(content)) return Verdict::Unreadable;
        complaint_ = gltf_.unsupported;
        if (!complaint_.empty()) return Verdict::UnsupportedExtension;

        std::map<std::string, std::string> files = std::move(gltf_.files);
        const std::string mainFile = files.empty() ? path_ : GltfSource::mainFile;
        if (files.empty()) files[path_] = std::move(content);
        importer_.SetIOHandler(new GuardedFiles(
            std::move(files), [this](const std::string& other) { return readOther(other); }));
        importer_.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
        const aiScene* scene = importer_.ReadFile(mainFile, 0);
        if (scene && !std::ranges::all_of(std::span(scene->mMeshes, scene->mNumMeshes),
                                          [&](const aiMesh* mesh) { return isSafeToIndex(*scene, *mesh); })) {
            complaint_ = "a face uses a vertex that does not exist";
            return Verdict::Unreadable;
        }
        if (scene) scene = importer_.ApplyPostProcessing(aiProcess_Triangulate);
        complaint_ = importer_.GetErrorString();
        if (complaint_ == std::bad_alloc().what()) throw std::bad_alloc();
        allowance_.extend(worthOfLargestMesh);
        if (!scene || !scene->mRootNode) return Verdict::Unreadable;
        return NodeFlattener(*scene, file_).run(extension, gltf_.samplers, shortfalls_);
    }

    const std::string& path_;
    Allowance& allowance_;
    std::size_t budget_ = limits::meshFileBytes;
    Assimp::Importer importer_;
    GltfSource gltf_;
    MeshFile file_;
    RigShortfalls shortfalls_;
    std::set<std::string> companions_;
    std::string complaint_;
};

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

Result<MeshFile> readAnswer(ByteSpan answer, std::vector<TextureSource>& textures, MeshNotes& notes) {
    ByteReader in(answer);
    auto verdict = Verdict::Unreadable;
    std::string complaint;
    RigShortfalls shortfalls;
    in.read(verdict);
    in.read(shortfalls);
    in.read(complaint);
    notes.companions.resize(in.readCount(sizeof(std::uint64_t)));
    for (std::string& companion : notes.companions) in.read(companion);
    std::vector<std::string> ignored(in.readCount(sizeof(std::uint64_t)));
    for (std::string& feature : ignored) {
        in.read(feature);
        notes.warnings.emplace_back("the glTF feature %1 is ignored"_tr, feature);
    }
    if (verdict == Verdict::UnsupportedExtension)
        return badInput("it needs the glTF extension %1; export it without that"_tr, complaint);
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
    textures.resize(file->mesh.materials.size());
    for (TextureSource& texture : textures) texture.read(in);
    return file;
}

}  // namespace

Result<MeshFile> importWithAssimp(const std::string& path, std::string content, MeshNotes& notes) {
    const Result<Bytes> answer = runConfined(content.size(), [&](Allowance& allowance) {
        return ConfinedParser(path, allowance).answer(std::move(content));
    });
    if (!answer) return answer.error().in(path);
    std::vector<TextureSource> textures;
    Result<MeshFile> file = readAnswer(*answer, textures, notes);
    if (!file) return file.error().in(path);
    Mesh& mesh = file->mesh;
    if (mesh.triangles.empty())
        return badInput("it has no faces; export a surface, not only points or lines"_tr).in(path);

    std::vector<std::string*> names;
    for (MeshPart& part : file->parts) names.push_back(&part.name);
    for (Material& material : mesh.materials) names.push_back(&material.name);
    for (TextureSource& texture : textures)
        names.insert(names.end(), {&texture.color.path, &texture.opacity.path});
    decodeNames(names);
    makeNamesDistinct(file->parts);
    if (file->rig) file->rig = std::make_shared<const Rig>(withDecodedNames(*file->rig));
    ImageLoader loader(notes);
    const std::string folder = folderOf(path);
    for (std::size_t k = 0; k < textures.size(); ++k)
        loader.load(mesh.materials[k], std::move(textures[k]), folder);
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
