#pragma once

#include "model/geometry/mesh.h"
#include "model/geometry/transform.h"

namespace kinetake::rigid {

/// Of a solid of even density.
struct MassProperties {
    double volume = 0, area = 0;
    Vec3 centre;
    Transform inertia;  ///< The tensor about the centre, for a mass of 1 kg.
    bool hasHoles = false;

    static MassProperties ofBox(Vec3 halfExtents);
    static MassProperties ofSphere(double radius);
    /// Along Y.
    static MassProperties ofCylinder(double radius, double length);
    /// However it is wound. Shells that enclose nothing are left out, so the volume may be 0.
    static MassProperties ofMesh(const Mesh& mesh);
};

}  // namespace kinetake::rigid
