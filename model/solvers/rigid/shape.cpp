#include "model/solvers/rigid/shape.h"

#include <algorithm>

namespace kinetake::rigid {
namespace {

Aabb localBoundsOf(const Shape& shape) {
    if (shape.kind != ShapeKind::Mesh) return {-shape.scale, shape.scale};
    const Aabb bounds = shape.polyhedron->triangleTree.bounds();
    return {componentProduct(bounds.low(), shape.scale), componentProduct(bounds.high(), shape.scale)};
}

/// Half the size of the box round one whose half sides are these vectors.
Vec3 spanOf(Vec3 x, Vec3 y, Vec3 z) {
    return componentAbs(x) + componentAbs(y) + componentAbs(z);
}

Aabb unscaled(Vec3 centre, Vec3 half, Vec3 scale) {
    const Vec3 inverse{1 / scale.x, 1 / scale.y, 1 / scale.z};
    return {componentProduct(centre - half, inverse), componentProduct(centre + half, inverse)};
}

/// From how far a point lies beyond each of three pairs of faces, and the normals of the nearer ones.
SurfaceDistance distanceToSlabs(Vec3 beyond, const Transform& normals) {
    const Vec3 outside = componentMax(beyond, {});
    if (outside != Vec3{}) return {length(outside), normalized(normals.direction(outside))};
    return {largestComponent(beyond), normals.axis(largestAxis(beyond))};
}

Vec3 directionOf(Vec3 vector, Vec3 fallback) {
    return squaredLength(vector) > 1e-24 ? normalized(vector) : fallback;
}

}  // namespace

TriangleCorners Shape::corners(std::size_t triangle) const {
    const auto& [a, b, c] = polyhedron->triangles[triangle];
    return {vertex(a), vertex(b), vertex(c)};
}

Aabb Shape::bounds() const {
    if (kind == ShapeKind::Sphere) return Aabb::around(pose.origin(), scale.x);
    const Aabb local = localBoundsOf(*this);
    const Vec3 half = local.size() / 2, centre = pose.point(local.centre());
    const Vec3 span = spanOf(pose.axis(0) * half.x, pose.axis(1) * half.y, pose.axis(2) * half.z);
    return {centre - span, centre + span};
}

Aabb Shape::queryAround(Vec3 centre, double radius) const {
    return unscaled(toLocal(centre), {radius, radius, radius}, scale);
}

Aabb Shape::queryAround(const Shape& other, double margin) const {
    const Aabb local = localBoundsOf(other).grown(margin);
    const auto side = [&](std::size_t axis) {
        return unrotated(pose, other.pose.axis(axis)) * (local.size()[axis] / 2);
    };
    return unscaled(toLocal(other.pose.point(local.centre())), spanOf(side(0), side(1), side(2)), scale);
}

SurfaceDistance Shape::distanceTo(Vec3 point, double reach) const {
    const Vec3 local = toLocal(point);
    const auto facing = [&](std::size_t axis) { return pose.axis(axis) * (local[axis] < 0 ? -1.0 : 1.0); };
    switch (kind) {
        case ShapeKind::Sphere:
            return {length(local) - scale.x, directionOf(point - pose.origin(), {0, 1, 0})};
        case ShapeKind::Plane:
            return {local.y, pose.axis(1)};
        case ShapeKind::Box:
            return distanceToSlabs(componentAbs(local) - scale, Transform({facing(0), facing(1), facing(2)}));
        case ShapeKind::Cylinder: {
            const Vec3 radial = pose.direction({local.x, 0, local.z});
            return distanceToSlabs({length(radial) - scale.x, std::abs(local.y) - scale.y, -infinity},
                                   Transform({directionOf(radial, pose.axis(0)), facing(1), {}}));
        }
        case ShapeKind::Mesh:
            break;
    }
    const std::vector<SurfaceDistance> near = triangleDistancesTo(point, reach);
    return near.empty() ? SurfaceDistance{} : near.front();
}

std::vector<SurfaceDistance> Shape::triangleDistancesTo(Vec3 point, double reach) const {
    std::vector<SurfaceDistance> near;
    polyhedron->triangleTree.forEachOverlap(queryAround(point, reach), [&](std::size_t t) {
        const TriangleCorners triangle = corners(t);
        const Vec3 weights = nearestWeights(triangle, point);
        Vec3 away = point, displacement;
        for (std::size_t k = 0; k < 3; ++k) {
            away -= triangle[k] * weights[k];
            if (!polyhedron->displacements.empty())
                displacement += polyhedron->displacements[polyhedron->triangles[t][k]] * weights[k];
        }
        if (length(away) <= reach) near.push_back({length(away), directionOf(away, {0, 1, 0}), displacement});
    });
    std::ranges::stable_sort(near, {}, &SurfaceDistance::distance);
    return near;
}

}  // namespace kinetake::rigid
