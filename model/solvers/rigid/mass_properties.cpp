#include "model/solvers/rigid/mass_properties.h"

#include "model/geometry/mesh_shells.h"
#include "model/geometry/triangle_corners.h"
#include "model/geometry/weld.h"
#include "model/sim/liquid.h"
#include "model/solvers/rigid/polyhedron.h"

#include <numbers>

namespace kinetake::rigid {
namespace {

constexpr double pi = std::numbers::pi;

Transform diagonal(double x, double y, double z) {
    return Transform::from({}, {}, {x, y, z});
}

Eigen::Matrix3d outerSquare(Vec3 vector) {
    return toEigen(vector) * toEigen(vector).transpose();
}

}  // namespace

MassProperties MassProperties::ofBox(Vec3 halfExtents) {
    const auto [x, y, z] = halfExtents;
    return {8 * x * y * z,
            8 * (x * y + y * z + z * x),
            {},
            diagonal((y * y + z * z) / 3, (z * z + x * x) / 3, (x * x + y * y) / 3)};
}

MassProperties MassProperties::ofSphere(double radius) {
    const double moment = 0.4 * radius * radius;
    return {sphereVolume(radius), 4 * pi * radius * radius, {}, diagonal(moment, moment, moment)};
}

MassProperties MassProperties::ofCylinder(double radius, double length) {
    const double across = radius * radius / 4 + length * length / 12;
    return {pi * radius * radius * length,
            2 * pi * radius * (radius + length),
            {},
            diagonal(across, radius * radius / 2, across)};
}

// Sums the tetrahedra from each face to a point inside, which also closes small holes.
MassProperties MassProperties::ofMesh(const Mesh& mesh) {
    MassProperties solid;
    const Vec3 apex = Aabb::of(mesh.vertices).centre();
    Vec3 firstMoment;
    Eigen::Matrix3d secondMoment = Eigen::Matrix3d::Zero();
    for (const MeshShell& shell :
         orientedShells(mesh.vertices, mesh.triangles, weldRepresentatives(mesh.vertices, 0))) {
        solid.hasHoles |= shell.openness > 0.01;
        if (shell.openness > 0.5) continue;
        for (const Triangle& triangle : shell.triangles) {
            const TriangleCorners corners = pickCorners(triangle, mesh.vertices);
            const Vec3 a = corners[0] - apex, b = corners[1] - apex, c = corners[2] - apex;
            const double volume = dot(a, cross(b, c)) / 6;
            solid.volume += volume;
            solid.area += length(twiceAreaOf(corners)) / 2;
            firstMoment += (a + b + c) * (volume / 4);
            secondMoment +=
                (outerSquare(a) + outerSquare(b) + outerSquare(c) + outerSquare(a + b + c)) * (volume / 20);
        }
    }
    if (!(solid.volume > 1e-6 * solid.area * std::sqrt(solid.area))) return {};
    const Vec3 offset = firstMoment / solid.volume;
    const Eigen::Matrix3d covariance = secondMoment / solid.volume - outerSquare(offset);
    // Faces that enclose no solid can sum to moments that no solid has.
    if (!(covariance(0, 0) > 0 && covariance.topLeftCorner<2, 2>().determinant() > 0 &&
          covariance.determinant() > 0))
        return {};
    solid.centre = apex + offset;
    solid.inertia.linear() = covariance.trace() * Eigen::Matrix3d::Identity() - covariance;
    return solid;
}

}  // namespace kinetake::rigid
