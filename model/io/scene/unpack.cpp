#include "model/io/scene/unpack.h"

#include <filesystem>

#include "model/animation/point_cache.h"
#include "model/io/export/material_library.h"
#include "model/io/files/files.h"
#include "model/io/files/obj_statements.h"
#include "model/io/files/pc2.h"
#include "model/io/import/mesh_file.h"
#include "model/io/scene/obj_text.h"
#include "model/platform/atomic_file.h"
#include "model/recording/frame_codec.h"

namespace kinetake {
namespace {

/// Names come from someone else's take, and must not leave their folder.
std::string withoutAny(std::string name, std::string_view letters) {
    std::ranges::replace_if(
        name, [&](char letter) { return letter == '\0' || letters.find(letter) != letters.npos; }, '_');
    return name;
}

/// In the place of any link there, which would otherwise be followed.
Status writeUnpacked(const std::string& path, std::string_view content) {
    std::error_code problem;
    if (std::filesystem::is_symlink(path, problem) && !std::filesystem::remove(path, problem))
        return failure("it can't be written (%1)"_tr, problem.message()).in(path);
    return writeFileAtomically(path, content);
}

/// Whether an OBJ file can hold all of it.
bool fitsObj(const MeshFile& file) {
    return !file.rig && file.correction == ReadingCorrection() &&
           std::ranges::all_of(file.mesh.materials, [](const Material& material) {
               return fitsMtl(material.uvTransform) &&
                      (material.texture.empty() || material.color == Vec3{1, 1, 1});
           });
}

Status writeObj(const MeshFile& file, const std::string& folder, const std::string& stem) {
    std::string text;
    if (!file.mesh.materials.empty()) {
        KT_ASSIGN(const auto library, materialLibraryOf(file.mesh.materials, stem));
        for (const auto& [name, content] : library) KT_TRY(writeUnpacked(folder + name, content));
        appendObjName(text, "mtllib", stem + ".mtl");
    }
    return writeUnpacked(folder + stem + ".obj", text + objTextOf(file));
}

Status writeRiggedMesh(const MeshFile& file, const std::string& path) {
    const Bytes bytes = encodeMeshFile(file);
    return writeUnpacked(path, std::string(riggedMeshSignature) + std::string(bytes.begin(), bytes.end()));
}

Status writePc2(const PointCache& cache, const std::string& path) {
    const Pc2Header header{.vertices = static_cast<std::int32_t>(cache.vertexCount),
                           .framesPerSample = static_cast<float>(cache.framesPerSample),
                           .samples = static_cast<std::int32_t>(cache.sampleCount())};
    std::string bytes(reinterpret_cast<const char*>(&header), sizeof header);
    bytes.append(reinterpret_cast<const char*>(cache.positions.data()),
                 cache.positions.size() * sizeof(Vec3f));
    return writeUnpacked(path, bytes);
}

}  // namespace

Status unpackFiles(Scene& scene, Assets& assets, const std::string& projectPath) {
    return visitPaths(scene, [&](const Object&, const Descriptor& descriptor, std::string& path) -> Status {
        if (!path.starts_with(packedScheme)) return {};
        const std::string key = path;
        const std::size_t slash = std::min(key.find('/'), key.size() - 1);
        const std::string hash =
            withoutAny(key.substr(packedScheme.size(), slash - packedScheme.size()), "./\\");
        const std::string name = withoutAny(key.substr(slash + 1), "/\\");
        const std::string folder = folderOf(projectPath) + '/' + stemOf(projectPath) + "_files/" + hash + '/';
        std::shared_ptr<const MeshFile> mesh;
        path = folder + name;
        if (descriptor.kind == Kind::MeshPath) {
            KT_ASSIGN(mesh, assets.mesh(key));
            path = folder + stemOf(name) + std::string(fitsObj(*mesh) ? ".obj" : riggedMeshExtension);
        } else if (descriptor.kind == Kind::CachePath) {
            path = folder + withoutAny(stemOf(name), "#") + ".pc2";
        }

        std::error_code problem;
        if (std::filesystem::exists(path, problem)) return {};
        KT_TRY(makeFolderWithin(folderOf(projectPath), folder));
        if (mesh)
            return fitsObj(*mesh) ? writeObj(*mesh, folder, stemOf(name)) : writeRiggedMesh(*mesh, path);
        if (descriptor.kind == Kind::CachePath) {
            KT_ASSIGN(const auto cache, assets.pointCache(key));
            return writePc2(*cache, path);
        }
        if (descriptor.kind == Kind::ImagePath) {
            KT_ASSIGN(const auto image, assets.image(key));
            return writeUnpacked(path, std::string(image->file.begin(), image->file.end()));
        }
        KT_ASSIGN(const auto text, assets.text(key));
        return writeUnpacked(path, *text);
    });
}

}  // namespace kinetake
