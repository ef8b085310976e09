#pragma once

#include "model/geometry/mesh.h"

namespace kinetake {

/// A square in the XZ plane about the origin, facing +Y.
Mesh planeMesh(double side);
/// A box about the origin, facing outward.
Mesh boxMesh(Vec3 size);
/// A subdivided icosahedron with its vertices on the sphere: 20 · 4^subdivisions triangles.
Mesh sphereMesh(double radius, int subdivisions);

}  // namespace kinetake
