#include "model/scene/assets.h"

namespace kinetake {

Result<Mesh> loadMesh(Assets& assets, const MeshSource& source) {
    KT_ASSIGN(const auto file, assets.mesh(source.mesh));
    Result<Mesh> mesh = selectParts(*file, source.parts);
    if (!mesh) return mesh.error().in(source.mesh);
    const Transform conversion = source.conversion();
    for (Vec3& vertex : mesh->vertices) vertex = conversion.point(vertex);
    return mesh;
}

}  // namespace kinetake
