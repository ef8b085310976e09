#pragma once

#include "model/geometry/proximity.h"
#include "model/solvers/rigid/polyhedron.h"

namespace kinetake::rigid {

enum class ShapeKind { Sphere, Plane, Box, Cylinder, Mesh };

/// A vector in the axes of a pose that has no scale.
inline Vec3 unrotated(const Transform& pose, Vec3 vector) {
    return {dot(pose.axis(0), vector), dot(pose.axis(1), vector), dot(pose.axis(2), vector)};
}

/// How a point lies to a surface.
struct SurfaceDistance {
    double distance = infinity;  ///< Negative inside, except of a mesh.
    Vec3 normal;                 ///< Outward.
    Vec3 displacement;           ///< Of a deforming mesh there, over its sweep.
};

/// A body or a collider at one instant.
struct Shape {
    ShapeKind kind = ShapeKind::Sphere;
    const Polyhedron* polyhedron = nullptr;  ///< Null for a sphere and a plane.
    Vec3 scale{1, 1, 1};                     ///< Of the polyhedron; the half extents of any but a mesh.
    Transform pose;                          ///< Rotation and translation only.
    double sweepFraction = 0;
    /// Of a body's thinnest part. Contacts are sought to a quarter of it, so its far side makes none.
    double thickness = infinity;

    Vec3 toLocal(Vec3 point) const { return unrotated(pose, point - pose.origin()); }
    /// In the world, like everything below.
    Vec3 vertex(VertexIndex v) const {
        const Polyhedron& mesh = *polyhedron;
        const Vec3 point = mesh.displacements.empty()
                               ? mesh.points[v]
                               : mesh.points[v] + mesh.displacements[v] * sweepFraction;
        return pose.point(componentProduct(point, scale));
    }
    TriangleCorners corners(std::size_t triangle) const;
    /// Of any but a plane.
    Aabb bounds() const;
    /// A box in the space of the polyhedron's BVHs that holds this ball.
    Aabb queryAround(Vec3 centre, double radius) const;
    /// The same for all of another shape.
    Aabb queryAround(const Shape& other, double margin) const;

    /// A mesh is searched only within `reach`.
    SurfaceDistance distanceTo(Vec3 point, double reach) const;
    /// The same for each triangle of a mesh within reach, nearest first.
    std::vector<SurfaceDistance> triangleDistancesTo(Vec3 point, double reach) const;
};

}  // namespace kinetake::rigid
