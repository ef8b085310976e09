#pragma once

#include "model/scene/object.h"

namespace kinetake {

/// Whether the object's choices give this property a meaning. `Descriptor::shownWhenIs` may list several
/// values, with spaces between them.
bool isRelevant(const Descriptor& property, const Object& object);

/// Gives the properties of its MeshSource a meaning only under this choice.
ObjectType withMeshShownWhen(ObjectType type, const char* choice, const char* value);

/// Whether its type takes a mesh, and it names one.
bool namesMesh(const Object& object);

/// Whether it is round and no surface, and names no mesh to take the sphere's place.
bool isBareSphere(const Object& object);

}  // namespace kinetake
