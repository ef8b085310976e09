#include "model/io/assimp_import.h"

#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <assimp/Importer.hpp>
#include <filesystem>
#include <map>
#include <sstream>

#include "model/geometry/weld.h"
#include "model/io/files.h"
#include "model/io/limits.h"

namespace kinetake {
namespace {

/// Gives Assimp its files from memory, so that it opens no pipe or device and nothing over the limit.
class GuardedFiles : public Assimp::IOSystem {
public:
    /// Other files are read from the disk and noted, unless `notes` is null.
    GuardedFiles(std::map<std::string, std::string> files, MeshNotes* notes)
        : files_(std::move(files)), notes_(notes) {}

    bool Exists(const char* path) const override { return content(path) != nullptr; }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* path, const char* /*mode*/) override {
        const std::string* bytes = content(path);
        if (!bytes) return nullptr;
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()),
                                          bytes->size());
    }
    void Close(Assimp::IOStream* stream) override { delete stream; }

private:
    const std::string* content(const std::string& path) const {
        if (const auto found = files_.find(path); found != files_.end()) return &found->second;
        if (!notes_) return nullptr;
        notes_->companions.push_back(path);
        Result<std::string> bytes = readFileBytes(path, budget_);
        if (!bytes) return nullptr;
        budget_ -= bytes->size();
        return &(files_[path] = *std::move(bytes));
    }

    mutable std::map<std::string, std::string> files_;
    mutable std::size_t budget_ = limits::meshFileBytes;
    MeshNotes* notes_;
};

/// A file that another names, or else the one of that name beside it: exporters often leave their own folders
/// in.
Result<std::string> readCompanion(const std::string& folder, std::string& path, std::size_t limit,
                                  MeshNotes& notes) {
    path = resolvePath(folder, path);
    notes.companions.push_back(path);
    Result<std::string> bytes = readFileBytes(path, limit);
    if (bytes) return bytes;
    const std::string beside = resolvePath(folder, std::filesystem::path(path).filename());
    Result<std::string> other = readFileBytes(beside, limit);
    if (!other) return bytes;
    notes.companions.push_back(path = beside);
    return other;
}

/// Textures are stored in takes, which people pass on, so a material must not smuggle in any other file.
bool looksLikeImage(std::string_view bytes, const std::string& path) {
    using namespace std::string_view_literals;
    const std::array signatures{"\x89PNG"sv, "\xFF\xD8\xFF"sv, "BM"sv,   "GIF8"sv,
                                "RIFF"sv,    "II*\0"sv,        "MM\0*"sv};
    return extensionOf(path) == ".tga" || std::ranges::any_of(signatures, [&](std::string_view signature) {
               return bytes.starts_with(signature);
           });
}

double srgbFromLinear(double linear) {
    return linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055;
}

class MaterialConverter {
public:
    explicit MaterialConverter(MeshNotes& notes) : notes_(notes) {}

    Material convert(const aiScene& scene, const aiMaterial& source, const std::string& folder) {
        Material material;
        aiString text;
        if (source.Get(AI_MATKEY_NAME, text) == AI_SUCCESS) material.name = text.C_Str();
        if (source.GetTexture(aiTextureType_BASE_COLOR, 0, &text) == AI_SUCCESS ||
            source.GetTexture(aiTextureType_DIFFUSE, 0, &text) == AI_SUCCESS) {
            material.texture = texture(scene, text.C_Str(), folder);
        }
        aiColor4D color(1);
        const bool linear = source.Get(AI_MATKEY_BASE_COLOR, color) == AI_SUCCESS;
        // Outside glTF an image stands in for the colour, which exporters then leave grey or black.
        if (!linear && material.texture.empty()) source.Get(AI_MATKEY_COLOR_DIFFUSE, color);
        for (unsigned channel = 0; channel < 3; ++channel) {
            const double level = color[channel] > 0 ? std::min<double>(color[channel], 1) : 0;
            material.color[channel] = linear ? std::min(srgbFromLinear(level), 1.0) : level;
        }
        return material;
    }

private:
    Bytes texture(const aiScene& scene, std::string path, const std::string& folder) {
        Result<std::string> bytes = std::string();
        if (const aiTexture* embedded = scene.GetEmbeddedTexture(path.c_str())) {
            // A height of 0 means that it is the content of an image file.
            if (embedded->mHeight == 0)
                bytes->assign(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth);
        } else {
            bytes = readCompanion(folder, path, budget_, notes_);
        }
        if (bytes && bytes->size() > budget_)
            bytes = badInput("it is larger than the limit of %1 MiB"_tr, budget_ / limits::mebibyte).in(path);
        if (bytes && !looksLikeImage(*bytes, path))
            bytes = badInput("it is not an image of a known kind"_tr).in(path);
        if (!bytes) {
            notes_.warnings.emplace_back("a texture is left out: %1"_tr, bytes.error().message);
            return {};
        }
        budget_ -= bytes->size();
        return {bytes->begin(), bytes->end()};
    }

    MeshNotes& notes_;
    std::size_t budget_ = limits::textureBytes;
};

/// Only what we use of a material library, in the one spelling that Assimp reads without fail.
std::string plainMaterialLibrary(const std::string& text) {
    std::istringstream lines(text);
    std::string plain, word, rest;
    while (lines >> word) {
        std::getline(lines, rest);
        rest.erase(0, rest.find_first_not_of(" \t"));
        rest.erase(std::min({rest.find(" # "), rest.find_last_not_of(" \t") + 1, limits::nameBytes / 2}));
        if (rest.empty() || (plain.empty() && lowerCase(word) != "newmtl")) continue;
        for (const char* keyword : {"newmtl", "Kd", "map_Kd"}) {
            if (lowerCase(word) == lowerCase(keyword)) (((plain += keyword) += ' ') += rest) += '\n';
        }
    }
    return plain;
}

/// One `mtllib` may name a file with spaces in its name, or several files.
std::vector<std::string> libraryNames(const std::string& statement) {
    std::vector<std::string> names;
    const std::string lower = lowerCase(statement);
    for (std::size_t begin = 0; (begin = statement.find_first_not_of(" \"", begin)) != std::string::npos;) {
        const std::size_t found = lower.find(".mtl", begin),
                          end = found == std::string::npos ? lower.size() : found + 4;
        names.push_back(statement.substr(begin, end - begin));
        begin = end;
    }
    return names;
}

class NodeFlattener {
public:
    explicit NodeFlattener(const aiScene& scene) : scene_(scene) {}

    Result<MeshFile> run() {
        // Assimp converts the units of other formats itself.
        float centimetresPerUnit = 100;
        if (scene_.mMetaData) scene_.mMetaData->Get("UnitScaleFactor", centimetresPerUnit);
        aiMatrix4x4 toMetres;
        aiMatrix4x4::Scaling(aiVector3D(centimetresPerUnit / 100), toMetres);
        std::vector<std::pair<const aiNode*, aiMatrix4x4>> waiting{{scene_.mRootNode, toMetres}};
        while (!waiting.empty()) {
            const aiNode& node = *waiting.back().first;
            const aiMatrix4x4 world = waiting.back().second * node.mTransformation;
            waiting.pop_back();
            KT_TRY(addNode(node, world));
            for (unsigned k = node.mNumChildren; k-- > 0;) waiting.emplace_back(node.mChildren[k], world);
        }
        if (!hasUvs_) file_.mesh.cornerUvs.clear();
        return std::move(file_);
    }

private:
    Status addNode(const aiNode& node, const aiMatrix4x4& world) {
        Mesh& mesh = file_.mesh;
        const std::size_t firstTriangle = mesh.triangles.size();
        std::vector<Vec3> corners;
        for (const unsigned number : std::span(node.mMeshes, node.mNumMeshes))
            KT_TRY(addMesh(*scene_.mMeshes[number], world, corners));
        if (mesh.triangles.size() == firstTriangle) return {};

        std::vector<VertexIndex> numbers = weldRepresentatives(corners, 0);
        for (std::size_t k = 0; k < corners.size(); ++k) {
            const bool stands = numbers[k] == k;
            numbers[k] = stands ? static_cast<VertexIndex>(mesh.vertices.size()) : numbers[numbers[k]];
            if (stands) mesh.vertices.push_back(corners[k]);
        }
        if (mesh.vertices.size() > limits::meshVertices)
            return badInput("there are more than %1 vertices"_tr, limits::meshVertices);

        const Result<std::string> decoded = decodeText(node.mName.C_Str());
        const std::string name = decoded && !decoded->empty() ? *decoded : "default";
        const int uses = ++usesOfName_[name];
        MeshPart& part =
            file_.parts.emplace_back(MeshPart{uses == 1 ? name : name + " (" + std::to_string(uses) + ')'});
        for (std::size_t t = firstTriangle; t < mesh.triangles.size(); ++t) {
            for (VertexIndex& vertex : mesh.triangles[t]) vertex = numbers[vertex];
            part.triangles.push_back(t);
        }
        return {};
    }

    Status addMesh(const aiMesh& source, const aiMatrix4x4& world, std::vector<Vec3>& corners) {
        Mesh& mesh = file_.mesh;
        // Nodes can repeat a mesh without making the file any larger.
        cornersRead_ += source.mNumVertices;
        if (mesh.triangles.size() + source.mNumFaces > limits::meshTriangles ||
            cornersRead_ > 3 * limits::meshTriangles) {
            return badInput("there are more than %1 triangles"_tr, limits::meshTriangles);
        }
        const auto first = static_cast<VertexIndex>(corners.size());
        for (const aiVector3D& vertex : std::span(source.mVertices, source.mNumVertices)) {
            const aiVector3D placed = world * vertex;
            corners.push_back({placed.x, placed.y, placed.z});
            if (!isFinite(corners.back())) return badInput("a vertex is not at a finite position"_tr);
        }
        const bool mirrored = world.Determinant() < 0, mapped = source.HasTextureCoords(0);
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
        return {};
    }

    const aiScene& scene_;
    MeshFile file_;
    std::map<std::string, int> usesOfName_;
    std::size_t cornersRead_ = 0;
    bool hasUvs_ = false;
};

}  // namespace

Result<MeshFile> importWithAssimp(const std::string& path, std::string content, MeshNotes& notes) {
    std::map<std::string, std::string> files;
    files[path] = std::move(content);
    Assimp::Importer importer;
    importer.SetIOHandler(new GuardedFiles(std::move(files), &notes));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    const aiScene* scene = importer.ReadFile(path, aiProcess_ValidateDataStructure | aiProcess_Triangulate);
    if (!scene || !scene->mRootNode)
        return badInput("it can't be read (%1)"_tr, importer.GetErrorString()).in(path);

    Result<MeshFile> file = NodeFlattener(*scene).run();
    if (!file) return file.error().in(path);
    Mesh& mesh = file->mesh;
    if (mesh.triangles.empty())
        return badInput("it has no faces; export a surface, not only points or lines"_tr).in(path);
    MaterialConverter converter(notes);
    for (const aiMaterial* material : std::span(scene->mMaterials, scene->mNumMaterials)) {
        mesh.materials.push_back(converter.convert(*scene, *material, folderOf(path)));
    }
    // Assimp makes one up for a file that has none, and that would hide the object's own colour.
    const auto madeUp = [&](std::uint32_t number) {
        if (number >= mesh.materials.size()) return true;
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

void importObjMaterials(Mesh& mesh, const std::string& objPath, const std::vector<std::string>& libraries,
                        MeshNotes& notes) {
    std::map<std::string, Material*> wanted;
    for (Material& material : mesh.materials) {
        material.color = {0.8, 0.8, 0.8};
        wanted[material.name] = &material;
    }
    MaterialConverter converter(notes);
    for (const std::string& statement : libraries) {
        for (std::string& path : libraryNames(statement)) {
            Result<std::string> text =
                readCompanion(folderOf(objPath), path, limits::materialLibraryBytes, notes);
            if (text) text = decodeText(*std::move(text));
            if (!text) {
                notes.warnings.emplace_back("materials are left out: %1"_tr, text.error().message);
                continue;
            }
            // Assimp reads a library only for an OBJ file that uses it.
            const std::string user = "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
            Assimp::Importer importer;
            importer.SetIOHandler(
                new GuardedFiles({{"a.obj", user}, {"a.mtl", plainMaterialLibrary(*text)}}, nullptr));
            const aiScene* scene = importer.ReadFile("a.obj", 0);
            if (!scene) {
                notes.warnings.emplace_back(
                    "materials are left out: %1"_tr,
                    badInput("it can't be read (%1)"_tr, importer.GetErrorString()).in(path).message);
                continue;
            }
            for (const aiMaterial* source : std::span(scene->mMaterials, scene->mNumMaterials)) {
                if (const auto entry = wanted.extract(source->GetName().C_Str())) {
                    *entry.mapped() = converter.convert(*scene, *source, folderOf(path));
                }
            }
        }
    }
    if (wanted.size() == mesh.materials.size()) {
        mesh.materials.clear();
        mesh.triangleMaterials.clear();
    }
}

}  // namespace kinetake
