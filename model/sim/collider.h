#pragma once

#include <memory>
#include <string>

#include "model/scene/assets.h"
#include "model/scene/object.h"

namespace kinetake {

enum class ColliderShape { Mesh, Plane, Sphere, Box };

struct ColliderSettings : Placement, MeshSource {
    ColliderShape shape = ColliderShape::Mesh;
    double radius = 0.5;
    Vec3 size{1, 1, 1};
    Animated<double> friction{0.5};
};

const ObjectType& colliderType();

/// A solid that moves by its keys and that nothing pushes back. A plane is endless and solid below.
struct Collider : ColliderSettings {
    ObjectId id = sceneId;
    std::string name;
    /// Its surface before the transform, whatever its shape; for a plane, only a square to draw.
    std::shared_ptr<const Mesh> surface;
};

/// Takes the surface from `earlier` if that is the same, so that live edits are cheap.
Result<Collider> makeCollider(const Object& object, Assets& assets, const Collider* earlier);

}  // namespace kinetake
