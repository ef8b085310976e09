#include "model/io/import/materials.h"

#include <assimp/scene.h>

#include <assimp/Importer.hpp>
#include <filesystem>
#include <sstream>

#include "model/io/files/files.h"
#include "model/io/files/text_encoding.h"
#include "model/io/import/assimp_files.h"

namespace kinetake {
namespace {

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
    // A TGA file has no signature, but its second and third bytes are small numbers.
    if (extensionOf(path) == ".tga" && bytes.size() > 2 && (bytes[1] & ~1) == 0 && (bytes[2] & ~11) == 0)
        return true;
    const std::array signatures{"\x89PNG"sv, "\xFF\xD8\xFF"sv, "BM"sv,   "GIF8"sv,
                                "RIFF"sv,    "II*\0"sv,        "MM\0*"sv};
    return std::ranges::any_of(signatures,
                               [&](std::string_view signature) { return bytes.starts_with(signature); });
}

double srgbFromLinear(double linear) {
    return linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055;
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

/// Reads an OBJ's libraries through Assimp, which is given only the statements that we use, of the materials
/// that the mesh uses, in the one spelling that it reads without fail.
class LibraryReader {
public:
    LibraryReader(Mesh& mesh, MeshNotes& notes) : images_(notes) {
        for (Material& material : mesh.materials) wanted_[material.name] = &material;
    }

    Status read(const std::string& text, const std::string& path) {
        // Assimp takes some 20 kB for each material.
        constexpr std::size_t mostAtOnce = 256;
        std::istringstream lines(text);
        bool used = false;
        for (std::string word, rest; lines >> word; rest.clear()) {
            std::getline(lines, rest);
            rest.erase(0, rest.find_first_not_of(" \t"));
            rest.erase(std::min({rest.find(" # "), rest.find_last_not_of(" \t") + 1, limits::nameBytes / 2}));
            if (rest.empty()) continue;
            word = lowerCase(word);
            if (word == "newmtl") {
                if (batch_.size() == mostAtOnce) KT_TRY(convertBatch(path));
                const auto entry = wanted_.extract(rest);
                used = !entry.empty();
                if (!used) continue;
                plain_ += "newmtl " + std::to_string(batch_.size()) + '\n';
                batch_[std::to_string(batch_.size())] = entry.mapped();
            } else if (used && (word == "kd" || word == "map_kd")) {
                ((plain_ += word == "kd" ? "Kd " : "map_Kd ") += rest) += '\n';
            }
        }
        return convertBatch(path);
    }

    bool foundAny() const { return foundAny_; }

private:
    Status convertBatch(const std::string& path) {
        auto batch = std::exchange(batch_, {});
        if (batch.empty()) return {};
        // Assimp reads a library only for an OBJ file that uses it.
        const std::string user = "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
        Assimp::Importer importer;
        importer.SetIOHandler(new GuardedFiles({{"a.obj", user}, {"a.mtl", std::exchange(plain_, {})}}));
        const aiScene* scene = importer.ReadFile("a.obj", 0);
        if (!scene) return badInput("it can't be read (%1)"_tr, importer.GetErrorString()).in(path);
        const std::string folder = folderOf(path);
        for (const aiMaterial* source : std::span(scene->mMaterials, scene->mNumMaterials)) {
            const auto entry = batch.extract(source->GetName().C_Str());
            if (!entry) continue;
            ImageSource image;
            entry.mapped()->color = convertMaterial(*scene, *source, image).color;
            images_.load(*entry.mapped(), std::move(image), folder);
            foundAny_ = true;
        }
        return {};
    }

    std::map<std::string, Material*> wanted_;
    std::map<std::string, Material*> batch_;  ///< By their names in `plain_`.
    std::string plain_;
    ImageLoader images_;
    bool foundAny_ = false;
};

}  // namespace

Material convertMaterial(const aiScene& scene, const aiMaterial& source, ImageSource& image) {
    Material material;
    aiString text;
    if (source.Get(AI_MATKEY_NAME, text) == AI_SUCCESS) material.name = text.C_Str();
    if (source.GetTexture(aiTextureType_BASE_COLOR, 0, &text) == AI_SUCCESS ||
        source.GetTexture(aiTextureType_DIFFUSE, 0, &text) == AI_SUCCESS) {
        image.path = text.C_Str();
        const aiTexture* embedded = scene.GetEmbeddedTexture(text.C_Str());
        image.embedded = embedded != nullptr;
        // A height of 0 means that it is the content of an image file.
        if (embedded && embedded->mHeight == 0) {
            const auto* first = reinterpret_cast<const std::uint8_t*>(embedded->pcData);
            material.texture.assign(first, first + embedded->mWidth);
        }
    }
    aiColor4D color(1);
    const bool linear = source.Get(AI_MATKEY_BASE_COLOR, color) == AI_SUCCESS;
    if (!linear) source.Get(AI_MATKEY_COLOR_DIFFUSE, color);
    // Outside glTF an image stands in for the colour, which exporters then leave grey or black.
    image.replacesColor = !linear;
    for (unsigned channel = 0; channel < 3; ++channel) {
        const double level = color[channel] > 0 ? std::min<double>(color[channel], 1) : 0;
        material.color[channel] = linear ? std::min(srgbFromLinear(level), 1.0) : level;
    }
    return material;
}

void ImageLoader::load(Material& material, ImageSource image, const std::string& folder) {
    const Bytes embedded = std::exchange(material.texture, {});
    if (image.path.empty() || failures_ == limits::missingImages) return;
    Result<std::string> bytes = image.embedded ? std::string(embedded.begin(), embedded.end())
                                               : readCompanion(folder, image.path, budget_, notes_);
    if (bytes && bytes->size() > budget_)
        bytes =
            badInput("it is larger than the limit of %1 MiB"_tr, budget_ / limits::mebibyte).in(image.path);
    // What is no image counts too, or one large file could be read over and over.
    if (bytes) budget_ -= bytes->size();
    if (bytes && !looksLikeImage(*bytes, image.path))
        bytes = badInput("it is not an image of a known kind"_tr).in(image.path);
    if (!bytes) {
        ++failures_;
        notes_.warnings.emplace_back("a texture is left out: %1"_tr, bytes.error().message);
        return;
    }
    material.texture.assign(bytes->begin(), bytes->end());
    if (image.replacesColor) material.color = {1, 1, 1};
}

void importObjMaterials(Mesh& mesh, const std::string& objPath, const std::vector<std::string>& libraries,
                        const std::string& codePage, MeshNotes& notes) {
    for (Material& material : mesh.materials) material.color = {0.8, 0.8, 0.8};
    std::vector<std::string> paths;
    for (const std::string& statement : libraries) {
        for (std::string& name : libraryNames(statement)) {
            if (paths.size() < limits::materialLibraries && std::ranges::count(paths, name) == 0)
                paths.push_back(std::move(name));
        }
    }
    LibraryReader reader(mesh, notes);
    for (std::string& path : paths) {
        const Status status = [&]() -> Status {
            KT_ASSIGN(std::string bytes,
                      readCompanion(folderOf(objPath), path, limits::materialLibraryBytes, notes));
            std::string preferred = codePage;
            const Result<std::string> text = decodeText(std::move(bytes), preferred);
            return text ? reader.read(*text, path) : text.error().in(path);
        }();
        if (!status) notes.warnings.emplace_back("materials are left out: %1"_tr, status.error().message);
    }
    if (reader.foundAny()) return;
    mesh.materials.clear();
    mesh.triangleMaterials.clear();
}

}  // namespace kinetake
