#include "model/io/export/looks.h"

#include "model/geometry/triangle_corners.h"
#include "model/scene/panel_looks.h"
#include "model/scene/relevance.h"
#include "model/scene/traits.h"

namespace kinetake {

std::shared_ptr<const Mesh> withLooks(const Mesh& mesh, const Object& object, const ExportSource& source) {
    auto dressed = std::make_shared<Mesh>(mesh);
    const std::shared_ptr<Assets> assets = source.assets ? source.assets() : nullptr;
    const std::vector<PanelLook> panels = panelLooksOf(object, 0, assets.get());
    if (mesh.triangleMaterials.empty()) {
        dressed->materials = {{object.name, exportedColorOf(object)}};
        dressed->triangleMaterials.resize(mesh.triangles.size());
    } else if (panels.size() == mesh.materials.size()) {
        std::ranges::transform(panels, dressed->materials.begin(), [](const PanelLook& look) {
            return look.print ? Material{look.panel->name, look.color, look.print->file, look.toPrint()}
                              : Material{look.panel->name, look.color};
        });
    } else if (object.type->has(Trait::Holdable) && !namesMesh(object)) {
        // The materials of a built-in body only shade its quarters.
        for (Material& material : dressed->materials)
            material.color = componentProduct(material.color, exportedColorOf(object));
    }
    return dressed;
}

Vec3 exportedColorOf(const Object& object, const Object* owner) {
    if (owner && owner->isSet("color")) return owner->value<Vec3>("color");
    return object.type->has(Trait::Appearance) ? object.value<Vec3>("color") : Vec3{0.8, 0.8, 0.8};
}

std::vector<Vec3f> vertexNormalsOf(const Mesh& mesh, std::span<const Vec3f> positions) {
    std::vector<Vec3> sums(positions.size());
    for (const auto [a, b, c] : mesh.triangles) {
        const Vec3 normal =
            cross((positions[b] - positions[a]).as<double>(), (positions[c] - positions[a]).as<double>());
        for (const VertexIndex vertex : {a, b, c}) sums[vertex] += normal;
    }
    std::vector<Vec3f> normals(sums.size());
    std::ranges::transform(sums, normals.begin(), [](Vec3 sum) {
        return sum == Vec3{} ? Vec3f{0, 1, 0} : normalized(sum).as<float>();
    });
    return normals;
}

std::vector<Vec3f> cornerNormalsOf(const Mesh& mesh) {
    constexpr double creaseCosine = 0.7;
    constexpr std::size_t widestFan = 64;
    std::vector<std::vector<Vec3>> fans(mesh.vertices.size());
    for (const Triangle& triangle : mesh.triangles) {
        for (const VertexIndex vertex : triangle) {
            if (fans[vertex].size() < widestFan)
                fans[vertex].push_back(twiceAreaOf(pickCorners(triangle, mesh.vertices)));
        }
    }
    std::vector<Vec3f> normals;
    for (const Triangle& triangle : mesh.triangles) {
        const Vec3 own = normalized(twiceAreaOf(pickCorners(triangle, mesh.vertices)));
        for (const VertexIndex vertex : triangle) {
            Vec3 sum;
            for (const Vec3& area : fans[vertex])
                sum += dot(area, own) > creaseCosine * length(area) ? area : Vec3{};
            normals.push_back((sum != Vec3{}   ? normalized(sum)
                               : own != Vec3{} ? own
                                               : Vec3{0, 1, 0})
                                  .as<float>());
        }
    }
    return normals;
}

}  // namespace kinetake
