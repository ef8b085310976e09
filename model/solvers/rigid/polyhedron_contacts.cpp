#include "model/solvers/rigid/polyhedron_contacts.h"

#include "model/geometry/triangle_corners.h"

#include <algorithm>
#include <optional>

namespace kinetake::rigid {
namespace {

/// A feature counts as lowest along a normal unless what adjoins it falls more steeply than this.
constexpr double facingTolerance = 0.15;

bool rises(Vec3 direction, Vec3 normal) {
    return dot(direction, normal) >= -facingTolerance * length(direction);
}

/// Only then can it be what touches first. Of two equal boxes in a stack, this rules out the side faces.
bool isLowestAlong(const Shape& shape, VertexIndex v, Vec3 normal) {
    const Vec3 point = shape.vertex(v);
    return std::ranges::all_of(shape.polyhedron->neighbours[v],
                               [&](VertexIndex next) { return rises(shape.vertex(next) - point, normal); });
}

/// The nearest face of `other` that this vertex has passed.
std::optional<ContactPoint> vertexContact(const Shape& shape, VertexIndex v, const Shape& other,
                                          double reach) {
    const Polyhedron& mesh = *other.polyhedron;
    const Vec3 point = shape.vertex(v);
    std::optional<ContactPoint> contact;
    mesh.triangleTree.forEachOverlap(other.queryAround(point, reach), [&](std::size_t t) {
        const TriangleCorners corners = other.corners(t);
        Vec3 normal = normalized(twiceAreaOf(corners));
        if (mesh.isTwoSided[t] && dot(shape.pose.origin() - corners[0], normal) < 0) normal = -normal;
        const double depth = dot(corners[0] - point, normal);
        if (depth < -touchingGap || depth > (contact ? contact->depth : reach) || normal == Vec3{}) return;
        const Vec3 weights = nearestWeights(corners, point);
        Vec3 beside = point + normal * depth;
        // Under a valley there is a wedge that lies behind no face.
        bool isUnderValley = true;
        for (std::size_t k = 0; k < 3; ++k) {
            beside -= corners[k] * weights[k];
            isUnderValley &= weights[k] == 0 || mesh.isInValley[mesh.triangles[t][k]];
        }
        if (length(beside) <= 1e-3 * reach + (isUnderValley ? depth / 2 : 0) &&
            isLowestAlong(shape, v, normal))
            contact = {point, normal, depth};
    });
    return contact;
}

void addVertexContacts(const Shape& shape, const Shape& other, double reach, double sign,
                       Manifold& manifold) {
    const Aabb otherBounds = other.polyhedron->triangleTree.bounds();
    shape.polyhedron->vertexTree.forEachOverlap(
        shape.queryAround(other, 1e-3 * reach), [&](std::size_t item) {
            const auto v = static_cast<VertexIndex>(item);
            if (shape.polyhedron->neighbours[v].empty()) return;
            const bool isSheet = other.polyhedron->isTwoSided.front();
            if (!otherBounds.intersects(other.queryAround(shape.vertex(v), isSheet ? reach : 1e-3 * reach)))
                return;
            if (const auto contact = vertexContact(shape, v, other, reach))
                manifold.push_back({contact->point, contact->normal * sign, contact->depth});
        });
}

/// A crease in the world.
struct Ridge {
    Ridge(const Shape& shape, std::size_t number) {
        const Polyhedron::Crease& crease = shape.polyhedron->creases[number];
        start = shape.vertex(crease.ends[0]);
        const Vec3 along = shape.vertex(crease.ends[1]) - start;
        size = length(along);
        direction = normalized(along);
        for (std::size_t k = 0; k < 2; ++k) {
            const Vec3 wing = shape.vertex(crease.wings[k]) - start;
            wings[k] = normalized(wing - direction * dot(wing, direction));
        }
    }

    bool isLowestAlong(Vec3 normal) const { return rises(wings[0], normal) && rises(wings[1], normal); }

    Vec3 start, direction;
    double size = 0;
    std::array<Vec3, 2> wings;  ///< Across it, into each face.
};

std::optional<ContactPoint> ridgeContact(const Ridge& a, const Ridge& b, double reach) {
    const Vec3 across = cross(a.direction, b.direction), offset = b.start - a.start;
    const double squaredSine = squaredLength(across);
    if (squaredSine < 1e-6) return {};
    Vec3 normal = normalized(across);
    if (dot(normal, a.wings[0] + a.wings[1] - b.wings[0] - b.wings[1]) < 0) normal = -normal;
    const double depth = dot(offset, normal);
    if (depth < -touchingGap || depth > reach || !a.isLowestAlong(normal) || !b.isLowestAlong(-normal))
        return {};
    const double onA = dot(cross(offset, b.direction), across) / squaredSine,
                 onB = dot(cross(offset, a.direction), across) / squaredSine;
    // Nearer to an end than it is deep, slipping off that end is the shorter way apart.
    if (std::min({onA, a.size - onA, onB, b.size - onB}) < std::max(depth, 0.0)) return {};
    return ContactPoint{a.start + a.direction * onA, normal, depth};
}

}  // namespace

Manifold polyhedronContacts(const Shape& a, const Shape& b) {
    Manifold manifold;
    if (a.polyhedron->triangles.empty() || b.polyhedron->triangles.empty()) return manifold;
    const double reach = std::min(a.thickness, b.thickness) / 4;
    addVertexContacts(a, b, reach, 1, manifold);
    addVertexContacts(b, a, reach, -1, manifold);
    a.polyhedron->creaseTree.forEachOverlap(a.queryAround(b, reach), [&](std::size_t first) {
        const Ridge ridge(a, first);
        Aabb query = b.queryAround(ridge.start, reach);
        query.extend(b.queryAround(ridge.start + ridge.direction * ridge.size, reach));
        b.polyhedron->creaseTree.forEachOverlap(query, [&](std::size_t second) {
            if (const auto contact = ridgeContact(ridge, Ridge(b, second), reach))
                manifold.push_back(*contact);
        });
    });
    return manifold;
}

}  // namespace kinetake::rigid
