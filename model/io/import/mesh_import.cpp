#include "model/io/import/mesh_import.h"

#include "model/animation/rig_names.h"
#include "model/catalog/catalog.h"
#include "model/geometry/connected_components.h"
#include "model/geometry/mesh_parts.h"
#include "model/geometry/mesh_report.h"
#include "model/geometry/weld.h"
#include "model/io/files/files.h"
#include "model/io/import/scene_import.h"
#include "model/io/import/shape_guesses.h"
#include "model/scene/traits.h"
#include "model/sim/collider.h"

namespace kinetake {
namespace {

/// Garments are taller than they are deep. A flat sheet and a solid tell nothing.
UpAxis guessUpAxis(Vec3 size, bool hasCloth) {
    const bool flat = size.y < 0.05 * size.z;
    return hasCloth && !flat && size.z > 1.4 * size.y ? UpAxis::Z : UpAxis::Y;
}

/// Too large for a garment in metres, and too small in inches. A flat sheet may well be a sail.
bool looksLikeDecimetres(Vec3 size) {
    const double longest = largestComponent(size), shortest = smallestComponent(size);
    return longest > 3.5 && longest < 18 && shortest > 0.05 * longest;
}

Transform uncentredTransform(const MeshImport& import, const MeshFile& file) {
    const MeshSource source{.units = import.units, .up = import.up};
    const SharedPlacement place = import.shared.value_or(SharedPlacement());
    return Transform::from(place.position, place.rotation, place.stretch * import.scale) *
           source.conversion(file.correction);
}

Aabb boundsOfUsedParts(const MeshImport& import, const MeshFile& file, const Transform& transform) {
    Aabb bounds;
    for (std::size_t k = 0; k < file.parts.size(); ++k) {
        if (import.roles[k] == PartRole::Skip) continue;
        for (const std::uint32_t triangle : file.parts[k].triangles) {
            for (const VertexIndex vertex : file.mesh.triangles[triangle])
                bounds.extend(file.mesh.vertices[vertex]);
        }
    }
    return bounds.empty() ? bounds : bounds.transformed(transform);
}

std::size_t clothTriangleCount(const MeshImport& import, const MeshFile& file) {
    std::size_t count = 0;
    for (std::size_t k = 0; k < file.parts.size(); ++k)
        count += import.roles[k] == PartRole::Cloth ? file.parts[k].triangles.size() : 0;
    return count;
}

Names partsWithRole(const MeshImport& import, const MeshFile& file, PartRole role) {
    Names names;
    for (std::size_t k = 0; k < file.parts.size(); ++k) {
        if (import.roles[k] == role) names.push_back(file.parts[k].name);
    }
    return names;
}

/// In the file's own coordinates.
std::vector<Vec3> pointsWithRole(const MeshImport& import, const MeshFile& file, PartRole role) {
    if (!import.uses(role)) return {};
    return selectParts(file, partsWithRole(import, file, role))->vertices;
}

/// Gives a figure the height of a person, if any unit does. A rig's format has said which way is up.
bool guessFromFigure(MeshImport& import, const MeshFile& file) {
    const std::vector<Vec3> solid = pointsWithRole(import, file, PartRole::Collider);
    const std::optional<UpAxis> up = uprightAxisOfFigure(solid);
    if (!up || (file.rig && up != UpAxis::Y)) return false;
    import.up = *up;
    const double height = Aabb::of(solid).size()[up == UpAxis::Y ? 1 : 2];
    using enum LengthUnit;
    for (const LengthUnit units : {Metre, Decimetre, Inch, Centimetre, Millimetre}) {
        if (const double metres = height * metresPer(units); metres < 0.9 || metres > 2.25) continue;
        import.units = units;
        break;
    }
    return true;
}

}  // namespace

const ObjectType* typeForRole(PartRole role) {
    if (role == PartRole::Skip) return nullptr;
    return role == PartRole::Cloth ? findTypeWith(Trait::Deformable) : &colliderType();
}

bool MeshImport::uses(PartRole role) const {
    return std::ranges::find(roles, role) != roles.end();
}

MeshImport guessImport(const std::string& path, const MeshFile& file) {
    MeshImport import{.path = path, .roles = guessRoles(file)};
    const Aabb raw = boundsOfUsedParts(import, file, {});
    const bool hasCloth = import.uses(PartRole::Cloth);
    import.units = guessUnits(raw);
    if (!guessFromFigure(import, file)) {
        import.up = guessUpAxis(raw.size(), hasCloth);
        if (hasCloth && looksLikeDecimetres(raw.size())) import.units = LengthUnit::Decimetre;
    }
    if (const AnimationClip* clip = file.rig ? defaultClip(*file.rig) : nullptr) import.clip = clip->name;

    const Aabb placed = importBounds(import, file);
    const double reach = largestComponent(placed.size());
    const bool astray =
        std::hypot(placed.centre().x, placed.centre().z) > reach || placed.low().y > 2 * reach + 2;
    import.centred = astray || placed.low().y < -0.02 * reach;
    guessSupport(import, file, {});
    // Up to this, the mesh itself is slow but usable.
    constexpr std::size_t mostTrianglesWithoutProxy = 50'000;
    import.proxy = clothTriangleCount(import, file) > mostTrianglesWithoutProxy;
    return import;
}

Transform importTransform(const MeshImport& import, const MeshFile& file) {
    Transform transform = uncentredTransform(import, file);
    const Aabb bounds =
        import.centred && !import.shared ? boundsOfUsedParts(import, file, transform) : Aabb();
    if (bounds.empty()) return transform;
    // Cloth needs room to sag, and must not start in touch with a floor.
    const double clearance = import.uses(PartRole::Cloth) ? 0.25 * largestComponent(bounds.size()) : 0;
    const Vec3 shift{-bounds.centre().x, clearance - bounds.low().y, -bounds.centre().z};
    for (std::size_t axis = 0; axis < 3; ++axis)
        transform.translation()[axis] = std::round(shift[axis] * 1000) / 1000 + 0.0;
    return transform;
}

Aabb importBounds(const MeshImport& import, const MeshFile& file) {
    return boundsOfUsedParts(import, file, importTransform(import, file));
}

Mesh importedMesh(const MeshImport& import, const MeshFile& file, PartRole role) {
    if (!import.uses(role)) return {};
    Names parts = partsWithRole(import, file, role);
    if (parts.size() == file.parts.size()) parts.clear();
    Mesh mesh = *selectParts(file, parts);
    const Transform transform = importTransform(import, file);
    for (Vec3& vertex : mesh.vertices) vertex = transform.point(vertex);
    return mesh;
}

Indices topVertices(const Mesh& mesh) {
    constexpr double band = 0.025;
    const Aabb bounds = Aabb::of(mesh.vertices);
    // A sheet that lies flat hangs from its far edge.
    const std::size_t axis = bounds.size().y < band * largestComponent(bounds.size()) ? 2 : 1;
    const auto heightOf = [&](Vec3 point) { return axis == 1 ? point.y : -point.z; };

    // Each loose piece is held by its own top, or trousers would drop out from under their jacket.
    const ConnectedComponents pieces = connectedComponents(mesh.vertices.size(), weldedTriangles(mesh, 0));
    std::vector<double> tops(pieces.count, -infinity);
    std::vector<std::uint32_t> pieceOf(mesh.vertices.size());
    for (std::size_t t = 0; t < mesh.triangles.size(); ++t) {
        for (const VertexIndex vertex : mesh.triangles[t]) {
            pieceOf[vertex] = pieces.ofTriangle[t];
            tops[pieceOf[vertex]] = std::max(tops[pieceOf[vertex]], heightOf(mesh.vertices[vertex]));
        }
    }
    Indices top;
    for (VertexIndex vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
        if (heightOf(mesh.vertices[vertex]) >= tops[pieceOf[vertex]] - band * bounds.size()[axis])
            top.push_back(vertex);
    }
    return top;
}

double proxyEdgeLengthFor(const MeshImport& import, const MeshFile& file) {
    constexpr std::size_t mostLiveTriangles = 14'000, proxyTriangles = 7000;
    if (clothTriangleCount(import, file) <= mostLiveTriangles) return 0;
    const Transform transform = uncentredTransform(import, file);
    double twiceArea = 0;
    for (std::size_t k = 0; k < file.parts.size(); ++k) {
        if (import.roles[k] != PartRole::Cloth) continue;
        for (const std::uint32_t t : file.parts[k].triangles) {
            const auto& [a, b, c] = file.mesh.triangles[t];
            const std::vector<Vec3>& points = file.mesh.vertices;
            twiceArea += length(cross(transform.direction(points[b] - points[a]),
                                      transform.direction(points[c] - points[a])));
        }
    }
    constexpr double millimetres = 1000, longest = 10;
    return std::min(
        std::ceil(millimetres * std::sqrt(twiceArea / proxyTriangles / std::sqrt(0.75))) / millimetres,
        longest);
}

Object importedObject(const MeshImport& import, const MeshFile& file, PartRole role) {
    const Names parts = partsWithRole(import, file, role);
    const bool cloth = role == PartRole::Cloth,
               named = parts.size() == 1 && !parts.front().empty() && !parts.front().starts_with("piece ");
    const std::string fallback =
        stemOf(import.path) + (cloth || !import.uses(PartRole::Cloth) ? "" : " collider");
    Object object{.name = named && file.parts.size() > 1 ? parts.front() : fallback,
                  .type = typeForRole(role)};
    const auto choose = [&](const char* property, auto option) {
        object.setValue(property,
                        object.type->find(property)->choices[static_cast<std::size_t>(option)].name);
    };
    object.setValue("mesh", import.path);
    if (parts.size() < file.parts.size()) object.setValue("part", parts);
    choose("units", import.units);
    choose("up", import.up);
    const SharedPlacement place = import.shared.value_or(SharedPlacement());
    object.setValue("scale", place.stretch * import.scale);
    object.setValue("rotation", place.rotation);
    object.setValue("position", importTransform(import, file).origin());
    if (!cloth) {
        object.setValue("animation", import.clip);
        return object;
    }
    object.setValue("weld", import.weld);
    object.setValue("seams", looseLinesOfParts(file, object.value<Names>("part")));
    object.setValue("fit", import.fit);
    if (import.proxy) object.setValue("proxy_edge_length", proxyEdgeLengthFor(import, file));
    if (import.support == Support::PinnedTop)
        object.setValue("pins", topVertices(importedMesh(import, file, PartRole::Cloth)));
    return object;
}

std::vector<Object> importedObjects(const MeshImport& import, const MeshFile& file) {
    std::vector<Object> objects;
    for (const PartRole role : {PartRole::Cloth, PartRole::Collider}) {
        if (import.uses(role)) objects.push_back(importedObject(import, file, role));
    }
    if (import.uses(PartRole::Cloth) && import.support == Support::Floor) {
        constexpr double gap = 0.02;
        Object& floor = objects.emplace_back(Object{.name = "floor", .type = &colliderType()});
        floor.setValue("shape", std::string("plane"));
        floor.setValue("position", Vec3{0, std::min(0.0, importBounds(import, file).low().y - gap), 0});
    }
    return objects;
}

}  // namespace kinetake
