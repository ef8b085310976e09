#include "model/io/import/mesh_file.h"

#include "model/geometry/connected_components.h"
#include "model/geometry/weld.h"
#include "model/io/files/files.h"
#include "model/io/files/limits.h"
#include "model/io/files/text_encoding.h"
#include "model/io/import/assimp_import.h"
#include "model/io/import/obj_materials.h"
#include "model/io/import/obj_reader.h"
#include "model/io/import/truncation.h"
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

Result<MeshFile> importOther(const std::string& path, MeshNotes& notes) {
    KT_ASSIGN(std::string content, readFileBytes(path, limits::meshFileBytes));
    if (content.empty()) return badInput("the file is empty"_tr).in(path);
    const std::string extension = extensionOf(path);
    if ((extension == ".ply" && !isWholePly(content)) || (extension == ".stl" && !isWholeStl(content)))
        return badInput("it is damaged or cut off"_tr).in(path);
    if (extension == ".stl") tidyStl(content);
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
