#pragma once

#include <memory>

#include "model/scene/assets.h"
#include "model/scene/object.h"

namespace kinetake {

class CollisionSurface;

enum class ColliderShape { Mesh, Plane, Sphere, Box };

struct ColliderSettings : Placement, MeshSource {
    ColliderShape shape = ColliderShape::Mesh;
    double radius = 0.5;
    Vec3 size{1, 1, 1};
    Animated<double> friction{0.5};
};

const ObjectType& colliderType();

/// A kinematic surface that moves by the object's keys. It takes the mesh from `earlier` if that is the same,
/// so that live edits are cheap.
Result<std::shared_ptr<const CollisionSurface>> makeCollider(const Object& object, Assets& assets,
                                                             const CollisionSurface* earlier);

}  // namespace kinetake
