#pragma once

#include "model/geometry/mesh.h"

namespace kinetake {

/// A square in the XZ plane about the origin, facing +Y.
Mesh planeMesh(double side);
/// A box about the origin, facing outward.
Mesh boxMesh(Vec3 size);
/// A subdivided icosahedron with its vertices on the sphere: 20 · 4^subdivisions triangles.
Mesh sphereMesh(double radius, int subdivisions);

/// The closed surface that a profile of (radius, height) sweeps about the Y axis. The profile starts at the
/// bottom and ends at the top, both on the axis. Each ring begins on +X.
Mesh revolvedMesh(std::span<const std::array<double, 2>> profile, VertexIndex sides);

/// About the origin, along Y.
Mesh cylinderMesh(double radius, double length, VertexIndex sides);

}  // namespace kinetake
