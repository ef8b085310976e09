#include "model/io/scene/obj_text.h"

#include <filesystem>
#include <map>
#include <sstream>

#include "model/core/file_names.h"
#include "model/io/files/files.h"
#include "model/io/files/limits.h"
#include "model/io/files/obj_statements.h"
#include "model/platform/atomic_file.h"
#include "model/recording/packed_scene.h"

namespace kinetake {
namespace {

/// A statement of numbers may go on after a backslash.
void joinContinuedLines(std::string& line, std::istream& lines) {
    for (std::string next; line.find('#') == std::string::npos && line.find('\\') != std::string::npos &&
                           std::getline(lines, next);)
        line.replace(line.find('\\'), std::string::npos, ' ' + next);
}

std::string faceWithoutNormals(const std::string& statement) {
    std::istringstream words(statement.substr(0, statement.find('#')));
    std::string face;
    for (std::string word; words >> word; face += (face.empty() ? "" : " ") + word) {
        if (const std::size_t first = word.find('/'); first != std::string::npos)
            word.erase(std::min(word.find('/', first + 1), word.size()));
        if (word.ends_with('/')) word.pop_back();
    }
    return face;
}

/// `libraryFolder` leads from the new file to the old one's folder.
std::string withVerticesAt(const std::string& text, const std::map<VertexIndex, Vec3f>& moved,
                           const std::filesystem::path& libraryFolder) {
    std::istringstream lines(text);
    std::string result;
    VertexIndex next = 0;
    for (std::string line; std::getline(lines, line);) {
        std::string keyword, rest;
        std::istringstream words(line);
        words >> keyword;
        keyword = lowerCase(keyword);
        if (keyword == "v" || keyword == "vn" || keyword == "f") joinContinuedLines(line, lines);
        if (keyword == "vn") continue;
        if (keyword == "f") line = faceWithoutNormals(line);
        if (keyword == "mtllib" && libraryFolder != "." && std::getline(words >> std::ws, rest))
            line = "mtllib " + (libraryFolder / rest).string();
        if (const auto place = keyword == "v" ? moved.find(next++) : moved.end(); place != moved.end()) {
            // What follows the coordinates, such as a colour, stays.
            std::istringstream numbers(line);
            numbers >> keyword >> keyword >> keyword >> keyword;
            std::getline(numbers, rest);
            line.clear();
            appendObjNumbers(line, "v", place->second.x, place->second.y, place->second.z);
            line.replace(line.size() - 1, 1, rest);
        }
        (result += line) += '\n';
    }
    return result;
}

}  // namespace

std::string objTextOf(const MeshFile& file) {
    const Mesh& mesh = file.mesh;
    std::string text;
    for (const Vec3& vertex : mesh.vertices) appendObjNumbers(text, "v", vertex.x, vertex.y, vertex.z);
    for (const Uv& uv : mesh.cornerUvs) appendObjNumbers(text, "vt", uv[0], uv[1]);

    std::vector<const MeshPart*> parts(mesh.triangles.size());
    for (const MeshPart& part : file.parts) {
        for (const std::uint32_t triangle : part.triangles) parts[triangle] = &part;
    }
    const auto changesAt = [](const auto& list, std::size_t k) { return k == 0 || list[k] != list[k - 1]; };
    for (std::size_t k = 0; k < mesh.triangles.size(); ++k) {
        if (parts[k] && changesAt(parts, k)) appendObjName(text, "o", parts[k]->name);
        if (!mesh.triangleMaterials.empty() && changesAt(mesh.triangleMaterials, k))
            appendObjName(text, "usemtl", mesh.materials[mesh.triangleMaterials[k]].name);
        text += 'f';
        for (std::size_t corner = 0; corner < 3; ++corner) {
            text += ' ' + std::to_string(mesh.triangles[k][corner] + 1);
            if (!mesh.cornerUvs.empty()) text += '/' + std::to_string(3 * k + corner + 1);
        }
        text += '\n';
    }
    return text;
}

Status writeReshapedObj(const Object& object, const MeshGeometry& shape, double time, Assets& assets,
                        const std::string& path) {
    const MeshSource source = object.meshSource();
    std::vector<VertexIndex> numbers;
    KT_TRY(loadMesh(assets, source, &numbers));
    if (numbers.size() != shape.rest->vertices.size())
        return badInput("the file has changed since this frame was made"_tr).in(source.mesh);
    KT_ASSIGN(const auto file, assets.mesh(source.mesh));
    const Transform toFile =
        (object.placement().transformAt(time) * source.conversion(file->correction)).inverse();
    std::map<VertexIndex, Vec3f> moved;
    for (std::size_t v = 0; v < numbers.size(); ++v)
        moved[numbers[v]] = toFile.point(shape.worldVertex(v)).as<float>();

    const bool isObjOnDisk = extensionOf(source.mesh) == ".obj" && !source.mesh.starts_with(packedScheme) &&
                             !isBuiltInPath(source.mesh);
    KT_ASSIGN(const std::string text, isObjOnDisk ? readTextFile(source.mesh, limits::meshFileBytes)
                                                  : Result<std::string>(objTextOf(*file)));
    const std::filesystem::path back =
        std::filesystem::path(folderOf(source.mesh)).lexically_relative(folderOf(path));
    return writeFileAtomically(path, withVerticesAt(text, moved, back));
}

}  // namespace kinetake
