#include "model/io/import/mesh_file.h"

#include <charconv>
#include <optional>
#include <sstream>

#include "model/geometry/connected_components.h"
#include "model/geometry/weld.h"
#include "model/io/files/files.h"
#include "model/io/files/limits.h"
#include "model/io/files/text_encoding.h"
#include "model/io/import/assimp_import.h"
#include "model/io/import/materials.h"
#include "model/io/import/obj_reader.h"
#include "model/recording/compression.h"
#include "model/recording/frame_codec.h"

namespace kinetake {
namespace {

/// The parts of a file that names none: its connected pieces, if they are few enough to choose among.
std::vector<MeshPart> piecesAsParts(const Mesh& mesh, const std::string& wholeName) {
    constexpr std::uint32_t mostPieces = 100;
    ConnectedComponents pieces = connectedComponents(mesh.vertices.size(), mesh.triangles);
    if (pieces.count > mostPieces) {
        // Such a file gives each face its own vertices, and what a person sees as one piece only touches.
        pieces = connectedComponents(mesh.vertices.size(), weldedTriangles(mesh, 0));
    }
    const bool whole = pieces.count == 1 || pieces.count > mostPieces;
    std::vector<MeshPart> parts(whole ? 1 : pieces.count);
    for (std::size_t k = 0; k < parts.size(); ++k)
        parts[k].name = whole ? wholeName : "piece " + std::to_string(k + 1);
    for (std::uint32_t t = 0; t < mesh.triangles.size(); ++t)
        parts[whole ? 0 : pieces.ofTriangle[t]].triangles.push_back(t);
    return parts;
}

Result<MeshFile> importObj(const std::string& path, MeshNotes& notes) {
    KT_ASSIGN(std::string bytes, readFileBytes(path, limits::meshFileBytes));
    std::string codePage;
    const Result<std::string> text = decodeText(std::move(bytes), codePage);
    if (!text) return text.error().in(path);
    Result<ObjContent> content = parseObj(*text);
    if (!content) return content.error().in(path);
    notes.warnings = std::move(content->warnings);
    if (content->file.mesh.materials.size() > limits::meshParts) {
        return badInput("there are more than %1 materials"_tr, limits::meshParts).in(path);
    }
    importObjMaterials(content->file.mesh, path, content->materialLibraries, codePage, notes);
    return std::move(content->file);
}

/// Assimp hangs, aborts or makes up faces on a cut-off PLY file, so its header is first held against its
/// body.
class PlyWalker {
public:
    static bool isWhole(std::string_view content) {
        const std::size_t headerEnd = content.find('\n', content.find("end_header"));
        if (headerEnd == std::string_view::npos) return false;
        PlyWalker walker;
        walker.body_ = content.substr(headerEnd + 1);
        return walker.walk(std::istringstream(std::string(content.substr(0, headerEnd))));
    }

private:
    /// The sizes of a property's numbers: one, or those of a list's length and of its items.
    using Field = std::vector<std::size_t>;

    static std::size_t sizeOfType(std::string_view type) {
        if (type.ends_with("char") || type.ends_with('8')) return 1;
        if (type.ends_with("short") || type.ends_with("16")) return 2;
        return type == "double" || type.ends_with("64") ? 8 : 4;
    }

    bool walk(std::istringstream header) {
        std::vector<std::pair<std::uint64_t, std::vector<Field>>> elements;
        for (std::string line, keyword, first, second, third; std::getline(header, line); keyword.clear()) {
            std::istringstream(line) >> keyword >> first >> second >> third;
            if (keyword == "format") format_ = first;
            if (keyword == "element")
                elements.emplace_back().first = std::strtoull(second.c_str(), nullptr, 10);
            if (keyword != "property" || elements.empty()) continue;
            elements.back().second.push_back(first == "list" ? Field{sizeOfType(second), sizeOfType(third)}
                                                             : Field{sizeOfType(first)});
        }
        for (const auto& [count, fields] : elements) {
            if (count > body_.size() || (count > 0 && fields.empty())) return false;
            for (std::uint64_t k = 0; k < count * fields.size(); ++k) {
                if (!skipField(fields[k % fields.size()], k % fields.size() == 0)) return false;
            }
        }
        return true;
    }

    /// A face's first list is its corners, of which it needs some.
    bool skipField(const Field& field, bool first) {
        const std::optional<std::uint64_t> length = takeNumber(field[0]);
        if (!length || field.size() == 1) return length.has_value();
        for (std::uint64_t k = 0; k < *length; ++k) {
            if (!takeNumber(field[1])) return false;
        }
        return *length > 0 || !first;
    }

    /// Its value is right only for a whole number. Nothing at the end of the file.
    std::optional<std::uint64_t> takeNumber(std::size_t size) {
        std::uint64_t number = 0;
        if (format_ == "ascii") {
            body_.remove_prefix(std::min(body_.find_first_not_of(" \t\r\n"), body_.size()));
            size = std::min(body_.find_first_of(" \t\r\n"), body_.size());
            std::from_chars(body_.data(), body_.data() + size, number);
        } else if (size <= body_.size()) {
            for (std::size_t k = 0; k < size; ++k) {
                number = number << 8 |
                         static_cast<std::uint8_t>(body_[format_ == "binary_big_endian" ? k : size - 1 - k]);
            }
        }
        if (size == 0 || size > body_.size()) return std::nullopt;
        body_.remove_prefix(size);
        return number;
    }

    std::string_view body_;
    std::string format_;
};

/// Assimp would read as much of a cut-off text STL file as there is.
bool isCutOffStl(std::string_view content) {
    const bool text = content.starts_with("solid") && content.find('\0') == std::string_view::npos;
    return text && content.find("endsolid", content.rfind("vertex") + 1) == std::string_view::npos;
}

Result<MeshFile> importOther(const std::string& path, MeshNotes& notes) {
    KT_ASSIGN(std::string content, readFileBytes(path, limits::meshFileBytes));
    if (content.empty()) return badInput("the file is empty"_tr).in(path);
    const std::string extension = extensionOf(path);
    if ((extension == ".ply" && !PlyWalker::isWhole(content)) ||
        (extension == ".stl" && isCutOffStl(content))) {
        return badInput("it is damaged or cut off"_tr).in(path);
    }
    if (extension == riggedMeshExtension) {
        Result<MeshFile> file =
            decodeMeshFile(bytesOf(content).subspan(std::min(content.size(), riggedMeshSignature.size())));
        if (content.starts_with(riggedMeshSignature) && file && !file->mesh.triangles.empty()) return file;
        return badInput("it is damaged or cut off"_tr).in(path);
    }
    return importWithAssimp(path, std::move(content), notes);
}

}  // namespace

const std::vector<std::string>& meshExtensions() {
    static const std::vector<std::string> extensions{
        ".obj", ".glb", ".gltf", ".fbx", ".ply", ".stl", ".dae", std::string(riggedMeshExtension)};
    return extensions;
}

bool isMeshPath(std::string_view path) {
    return std::ranges::find(meshExtensions(), extensionOf(path)) != meshExtensions().end();
}

Result<MeshFile> readMeshFile(const std::string& path, MeshNotes* notes) {
    if (!isMeshPath(path))
        return badInput("a mesh must be an OBJ, glTF, FBX, PLY, STL or DAE file"_tr).in(path);
    const std::string extension = extensionOf(path);
    MeshNotes noted;
    KT_ASSIGN(MeshFile file, extension == ".obj" ? importObj(path, noted) : importOther(path, noted));
    if (file.parts.size() > limits::meshParts)
        return badInput("there are more than %1 parts"_tr, limits::meshParts).in(path);
    const bool nameless = file.parts.size() == 1 && (extension == ".ply" || extension == ".stl");
    if (file.parts.empty() || nameless) file.parts = piecesAsParts(file.mesh, stemOf(path));
    for (Message& warning : noted.warnings) warning = Message("%1: %2"_tr, path, warning);
    if (notes) *notes = std::move(noted);
    return file;
}

}  // namespace kinetake
