#include "model/io/import/mesh_import.h"

#include <optional>

#include "model/catalog/catalog.h"
#include "model/geometry/connected_components.h"
#include "model/geometry/face_sides.h"
#include "model/geometry/mesh_report.h"
#include "model/geometry/weld.h"
#include "model/io/files/files.h"
#include "model/scene/traits.h"
#include "model/sim/collider.h"

namespace kinetake {
namespace {

/// The words of a name, in lower case: "DressHanger_01" has "dress" and "hanger".
Names wordsOfName(const std::string& name) {
    Names words(1);
    bool afterSmall = false;
    for (const unsigned char letter : name) {
        const bool small = letter >= 'a' && letter <= 'z', capital = letter >= 'A' && letter <= 'Z';
        if ((!small && !capital) || (capital && afterSmall)) words.emplace_back();
        if (small || capital) words.back() += static_cast<char>(letter | 0x20);
        afterSmall = small;
    }
    return words;
}

std::optional<PartRole> roleFromName(const std::string& name) {
    static const Names solids{"hanger",    "hook",     "mannequin", "avatar", "dummy", "collider",
                              "collision", "obstacle", "floor",     "ground", "table", "chair",
                              "pole",      "rod",      "rail",      "stand"};
    static const Names cloths{"cloth", "tablecloth", "fabric", "garment",  "dress", "shirt",  "tshirt",
                              "skirt", "lining",     "sleeve", "trousers", "pants", "jacket", "coat",
                              "suit",  "apron",      "flag",   "curtain",  "cape",  "scarf"};
    // The last word that is known decides: a "dress hanger" is a hanger, and a "table cloth" a cloth.
    std::optional<PartRole> role;
    for (const std::string& word : wordsOfName(name)) {
        if (std::ranges::find(solids, word) != solids.end()) role = PartRole::Collider;
        if (std::ranges::find(cloths, word) != cloths.end()) role = PartRole::Cloth;
    }
    return role;
}

/// For each triangle, how many of its edges no other triangle has, counting equal positions as one vertex.
std::vector<std::uint8_t> openEdgeCounts(const Mesh& mesh) {
    const std::vector<FaceSide> sides = sortedSides(mesh.vertices.size(), weldedTriangles(mesh, 0));
    std::vector<std::uint8_t> counts(mesh.triangles.size());
    for (std::size_t k = 0; k < sides.size(); ++k) {
        const bool shared = (k > 0 && sides[k - 1].ends == sides[k].ends) ||
                            (k + 1 < sides.size() && sides[k + 1].ends == sides[k].ends);
        if (!shared) ++counts[sides[k].triangle];
    }
    return counts;
}

std::vector<PartRole> guessRoles(const MeshFile& file) {
    if (!typeForRole(PartRole::Cloth)) return std::vector(file.parts.size(), PartRole::Collider);
    // A modelled solid often has a few holes; even a dense garment has many more open edges than this.
    constexpr double openEdgesPerTriangleOfSolid = 0.005;
    const std::vector<std::uint8_t> open = openEdgeCounts(file.mesh);
    std::vector<PartRole> roles;
    for (const MeshPart& part : file.parts) {
        double count = 0;
        for (const std::uint32_t triangle : part.triangles) count += open[triangle];
        const bool closed = count <= openEdgesPerTriangleOfSolid * static_cast<double>(part.triangles.size());
        roles.push_back(roleFromName(part.name).value_or(closed ? PartRole::Collider : PartRole::Cloth));
    }
    return roles;
}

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

Transform unmovedTransform(const MeshImport& import) {
    const MeshSource source{.units = import.units, .up = import.up};
    return Transform::from({}, {}, Vec3{1, 1, 1} * import.scale) * source.conversion();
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
    if (bounds.empty()) return bounds;
    return Aabb::of(std::array{transform.point(bounds.low()), transform.point(bounds.high())});
}

Names partsWithRole(const MeshImport& import, const MeshFile& file, PartRole role) {
    Names names;
    for (std::size_t k = 0; k < file.parts.size(); ++k) {
        if (import.roles[k] == role) names.push_back(file.parts[k].name);
    }
    return names;
}

Object objectForRole(const MeshImport& import, const MeshFile& file, PartRole role) {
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
    object.setValue("scale", Vec3{1, 1, 1} * import.scale);
    object.setValue("position", importTransform(import, file).origin());
    return object;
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
    import.up = guessUpAxis(raw.size(), hasCloth);
    if (hasCloth && looksLikeDecimetres(raw.size())) {
        import.units = LengthUnit::Metre;
        import.scale = 0.1;
    }

    const Aabb placed = importBounds(import, file);
    const double reach = largestComponent(placed.size());
    const bool astray =
        std::hypot(placed.centre().x, placed.centre().z) > reach || placed.low().y > 2 * reach + 2;
    import.centred = astray || placed.low().y < -0.02 * reach;
    if (hasCloth && !import.uses(PartRole::Collider)) import.support = Support::PinnedTop;
    return import;
}

Transform importTransform(const MeshImport& import, const MeshFile& file) {
    Transform transform = unmovedTransform(import);
    const Aabb bounds = import.centred ? boundsOfUsedParts(import, file, transform) : Aabb();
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

std::vector<Object> importedObjects(const MeshImport& import, const MeshFile& file) {
    std::vector<Object> objects;
    const bool hasCloth = import.uses(PartRole::Cloth);
    if (hasCloth) {
        Object& cloth = objects.emplace_back(objectForRole(import, file, PartRole::Cloth));
        cloth.setValue("weld", import.weld);
        if (import.support == Support::PinnedTop)
            cloth.setValue("pins", topVertices(importedMesh(import, file, PartRole::Cloth)));
    }
    if (import.uses(PartRole::Collider)) objects.push_back(objectForRole(import, file, PartRole::Collider));
    if (hasCloth && import.support == Support::Floor) {
        constexpr double gap = 0.02;
        Object& floor = objects.emplace_back(Object{.name = "floor", .type = &colliderType()});
        floor.setValue("shape", std::string("plane"));
        floor.setValue("position", Vec3{0, std::min(0.0, importBounds(import, file).low().y - gap), 0});
    }
    return objects;
}

}  // namespace kinetake
