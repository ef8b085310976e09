#include "model/io/import/shape_guesses.h"

#include <numeric>

#include "model/animation/rig_names.h"
#include "model/core/name_words.h"
#include "model/geometry/bvh.h"
#include "model/geometry/face_sides.h"
#include "model/geometry/proximity.h"
#include "model/geometry/weld.h"

namespace kinetake {
namespace {

/// The top of a figure that counts as its crown, as a fraction of its height.
constexpr double crownFraction = 0.05;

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

TriangleCorners cornersOfTriangle(const Mesh& mesh, const Triangle& triangle) {
    return {mesh.vertices[triangle[0]], mesh.vertices[triangle[1]], mesh.vertices[triangle[2]]};
}

/// The edges that only one triangle has, counting equal positions as one vertex.
std::vector<FaceSide> boundarySides(const Mesh& mesh) {
    const std::vector<FaceSide> sides = sortedSides(mesh.vertices.size(), weldedTriangles(mesh, 0));
    std::vector<FaceSide> boundary;
    for (std::size_t k = 0; k < sides.size(); ++k) {
        const bool shared = (k > 0 && sides[k - 1].ends == sides[k].ends) ||
                            (k + 1 < sides.size() && sides[k + 1].ends == sides[k].ends);
        if (!shared) boundary.push_back(sides[k]);
    }
    return boundary;
}

struct PartShape {
    double area = 0, boundaryLength = 0;

    /// The boundary over the root of the area is 4 for a square, about 1.7 for trousers, and 0.2 for a body
    /// with open eye sockets, however finely each is meshed.
    bool isSolid() const { return boundaryLength <= std::sqrt(area); }
};

std::vector<PartShape> shapesOfParts(const MeshFile& file, std::span<const FaceSide> boundary) {
    const Mesh& mesh = file.mesh;
    std::vector<double> openLength(mesh.triangles.size());
    for (const FaceSide& side : boundary)
        openLength[side.triangle] += length(mesh.vertices[side.ends[0]] - mesh.vertices[side.ends[1]]);
    std::vector<PartShape> shapes;
    for (const MeshPart& part : file.parts) {
        PartShape& shape = shapes.emplace_back();
        for (const std::uint32_t triangle : part.triangles) {
            const auto [a, b, c] = cornersOfTriangle(mesh, mesh.triangles[triangle]);
            shape.area += length(cross(b - a, c - a)) / 2;
            shape.boundaryLength += openLength[triangle];
        }
    }
    return shapes;
}

/// A garment with a figure's outline is open at the neck.
bool isFigureWithClosedCrown(const Mesh& mesh, std::span<const FaceSide> boundary) {
    const std::optional<UpAxis> up = uprightAxisOfFigure(mesh.vertices);
    if (!up) return false;
    const std::size_t axis = up == UpAxis::Y ? 1 : 2;
    const Aabb bounds = Aabb::of(mesh.vertices);
    const double brow = bounds.high()[axis] - crownFraction * bounds.size()[axis];
    return std::ranges::none_of(
        boundary, [&](const FaceSide& side) { return mesh.vertices[side.ends[0]][axis] > brow; });
}

}  // namespace

std::vector<PartRole> guessRoles(const MeshFile& file) {
    if (!typeForRole(PartRole::Cloth)) return std::vector(file.parts.size(), PartRole::Collider);
    const std::vector<FaceSide> boundary = boundarySides(file.mesh);
    const std::vector<PartShape> shapes = shapesOfParts(file, boundary);
    constexpr double minorFraction = 0.005;
    const double minorArea =
        minorFraction *
        std::transform_reduce(shapes.begin(), shapes.end(), 0.0, std::plus(), std::mem_fn(&PartShape::area));
    std::vector<PartRole> roles;
    bool hasCloth = false, hasSolid = false;
    for (std::size_t k = 0; k < shapes.size(); ++k) {
        roles.push_back(roleFromName(file.parts[k].name)
                            .value_or(shapes[k].isSolid() ? PartRole::Collider : PartRole::Cloth));
        if (shapes[k].area > minorArea) (roles[k] == PartRole::Cloth ? hasCloth : hasSolid) = true;
    }
    // With nothing else to be the body, open shells are one if they are animated, or have a head.
    const bool isOpenBody =
        !hasSolid && ((file.rig && defaultClip(*file.rig)) || isFigureWithClosedCrown(file.mesh, boundary));
    for (std::size_t k = 0; k < shapes.size(); ++k) {
        if (roleFromName(file.parts[k].name)) continue;
        // Buttons go with their garment, and eyelashes with their body.
        if (shapes[k].area <= minorArea && hasCloth != hasSolid)
            roles[k] = hasCloth ? PartRole::Cloth : PartRole::Collider;
        if (isOpenBody) roles[k] = PartRole::Collider;
    }
    return roles;
}

std::optional<UpAxis> uprightAxisOfFigure(std::span<const Vec3> points) {
    const Aabb bounds = Aabb::of(points);
    const Vec3 size = bounds.size();
    const std::size_t up = size.z > size.y ? 2 : 1, depth = 3 - up;
    const double height = size[up];
    if (bounds.empty() || size.x > 1.25 * height || size[depth] > 0.4 * height) return {};
    Aabb crown;
    for (const Vec3& point : points) {
        if (point[up] >= bounds.high()[up] - crownFraction * height) crown.extend(point);
    }
    const auto fitsHead = [&](double extent) { return extent > 0.04 * height && extent < 0.2 * height; };
    if (!fitsHead(crown.size().x) || !fitsHead(crown.size()[depth]) || crown.size().x > 0.55 * size.x)
        return {};
    return up == 1 ? UpAxis::Y : UpAxis::Z;
}

bool isWornOn(const Mesh& cloth, const Mesh& solid) {
    constexpr std::size_t mostSamples = 400;
    constexpr double reach = 0.05, leastNearFraction = 0.2, flatness = 0.05;
    const Aabb bounds = Aabb::of(cloth.vertices);
    if (bounds.empty() || smallestComponent(bounds.size()) < flatness * largestComponent(bounds.size()))
        return false;
    std::vector<Aabb> samples;
    for (std::size_t v = 0; v < cloth.vertices.size(); v += cloth.vertices.size() / mostSamples + 1)
        samples.push_back(Aabb::around(cloth.vertices[v], reach));
    const Bvh tree(samples);
    std::vector<bool> near(samples.size());
    for (const Triangle& triangle : solid.triangles) {
        const TriangleCorners corners = cornersOfTriangle(solid, triangle);
        tree.forEachOverlap(Aabb::of(corners), [&](std::size_t sample) {
            if (near[sample]) return;
            const Vec3 point = samples[sample].centre(), weights = nearestWeights(corners, point);
            near[sample] = length(corners[0] * weights.x + corners[1] * weights.y + corners[2] * weights.z -
                                  point) < reach;
        });
    }
    return static_cast<double>(std::ranges::count(near, true)) >=
           leastNearFraction * static_cast<double>(near.size());
}

}  // namespace kinetake
