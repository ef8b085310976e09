#include "model/scene/assets.h"

#include "model/scene/descriptor.h"

namespace kinetake {

Status Assets::check(Kind kind, const std::string& path) {
    if (kind == Kind::MeshPath) {
        KT_TRY(mesh(path));
    } else if (kind == Kind::CachePath) {
        KT_TRY(pointCache(path));
    } else if (kind == Kind::ImagePath) {
        KT_TRY(image(path));
    } else {
        KT_TRY(text(path));
    }
    return {};
}

Result<Mesh> loadMesh(Assets& assets, const MeshSource& source, std::vector<VertexIndex>* sources) {
    KT_ASSIGN(const auto file, assets.mesh(source.mesh));
    Result<Mesh> mesh = selectParts(*file, source.parts, sources);
    if (!mesh) return mesh.error().in(source.mesh);
    const Transform conversion = source.conversion(file->correction);
    for (Vec3& vertex : mesh->vertices) vertex = conversion.point(vertex);
    return mesh;
}

}  // namespace kinetake
