#include "model/io/import/obj_materials.h"

#include <assimp/scene.h>

#include <assimp/Importer.hpp>
#include <sstream>

#include "model/io/files/files.h"
#include "model/io/files/text_encoding.h"
#include "model/io/import/assimp_files.h"
#include "model/io/import/materials.h"
#include "model/io/import/obj_reader.h"

namespace kinetake {
namespace {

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

/// As many of the next words as are numbers, up to three.
std::vector<float> takeOptionNumbers(std::istream& words) {
    std::vector<float> numbers;
    for (std::string word; numbers.size() < 3;) {
        const std::istream::pos_type start = words.tellg();
        // The last word is the file's name, even if it looks like a number.
        const std::optional<double> number = words >> word && !words.eof() ? objNumber(word) : std::nullopt;
        if (!number || !std::isfinite(static_cast<float>(*number))) {
            words.clear();
            words.seekg(start);
            break;
        }
        numbers.push_back(static_cast<float>(*number));
    }
    return numbers;
}

/// The file that a `map_` statement names after its options.
std::string mappedFile(const std::string& statement, UvTransform& tiling) {
    constexpr std::array withNumbers{"-s", "-o", "-t", "-mm", "-bm", "-boost", "-texres"};
    constexpr std::array withWord{"-blendu", "-blendv", "-cc", "-clamp", "-imfchan", "-type"};
    std::istringstream words(statement);
    std::size_t start = 0;
    for (std::string option; words >> option && !words.eof(); start = words.tellg()) {
        option = lowerCase(option);
        if (std::ranges::count(withWord, option) > 0) {
            if (!(words >> option) || words.eof()) return {};
            continue;
        }
        if (std::ranges::count(withNumbers, option) == 0) break;
        const std::vector<float> numbers = takeOptionNumbers(words);
        for (std::size_t k = 0; k < std::min<std::size_t>(numbers.size(), 2); ++k) {
            if (option == "-o") tiling.offset[k] = numbers[k];
            if (option == "-s") (k == 0 ? tiling.uAxis : tiling.vAxis)[k] = numbers[k];
        }
    }
    const std::size_t first = statement.find_first_not_of(" \t\"", start);
    return first == std::string::npos ? ""
                                      : statement.substr(first, statement.find_last_not_of('"') + 1 - first);
}

/// Reads the materials that a mesh uses. Assimp is given their colours, in the one spelling that it reads
/// without fail.
class LibraryReader {
public:
    LibraryReader(Mesh& mesh, MeshNotes& notes) : notes_(notes), images_(notes) {
        for (Material& material : mesh.materials) wanted_[material.name] = &material;
    }

    Status read(const std::string& text, const std::string& path) {
        // Assimp takes some 20 kB for each material.
        constexpr std::size_t mostAtOnce = 256;
        std::istringstream lines(text);
        Pending* current = nullptr;
        for (std::string word, rest; lines >> word; rest.clear()) {
            std::getline(lines, rest);
            rest.erase(0, rest.find_first_not_of(" \t"));
            rest.erase(std::min({rest.find(" # "), rest.find_last_not_of(" \t") + 1, limits::nameBytes / 2}));
            if (rest.empty()) continue;
            word = lowerCase(word);
            if (word == "newmtl") {
                if (batch_.size() == mostAtOnce) KT_TRY(convertBatch(path));
                current = begin(rest);
            } else if (current) {
                readStatement(word, rest, *current);
            }
        }
        return convertBatch(path);
    }

    bool foundAny() const { return foundAny_; }

private:
    struct Pending {
        Material* material = nullptr;
        TextureSource texture;
    };

    /// Null for a material that the mesh does not use.
    Pending* begin(const std::string& name) {
        const auto entry = wanted_.extract(name);
        if (entry.empty()) return nullptr;
        const std::string number = std::to_string(batch_.size());
        plain_ += "newmtl " + number + '\n';
        return &(batch_[number] = {entry.mapped()});
    }

    void readStatement(const std::string& keyword, const std::string& rest, Pending& pending) {
        UvTransform tiling;
        if (keyword == "map_kd") {
            pending.texture.color.path = mappedFile(rest, tiling);
            pending.material->uvTransform = tiling;
        } else if (keyword == "map_d") {
            pending.texture.opacity.path = mappedFile(rest, tiling);
            if (pending.texture.color.path.empty()) pending.material->uvTransform = tiling;
        } else if (keyword == "kd") {
            std::string red, green, blue;
            std::istringstream(rest) >> red >> green >> blue;
            if (green.empty()) green = blue = red;
            if (objNumber(red) && objNumber(green) && objNumber(blue)) {
                plain_ += "Kd " + red + ' ' + green + ' ' + blue + '\n';
            } else {
                notes_.warnings.emplace_back(
                    "the colour of \"%1\" is not one or three numbers, and is left out"_tr,
                    pending.material->name);
            }
        }
    }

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
            TextureSource none;
            Pending& pending = entry.mapped();
            pending.material->color = convertMaterial(*scene, *source, none).color;
            images_.load(*pending.material, std::move(pending.texture), folder);
            foundAny_ = true;
        }
        return {};
    }

    MeshNotes& notes_;
    std::map<std::string, Material*> wanted_;
    std::map<std::string, Pending> batch_;  ///< By their names in `plain_`.
    std::string plain_;
    ImageLoader images_;
    bool foundAny_ = false;
};

}  // namespace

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
