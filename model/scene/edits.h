#pragma once

#include <string>

#include "model/scene/scene.h"

// Changes to a scene's tree that keep names unique and references right.

namespace kinetake {

/// Appends the object and its children with fresh ids and unused names. An empty name is its type's,
/// and one that is taken becomes "name 2", "name 3" and so on.
/// The returned reference lasts until the tree next changes.
Object& addObject(Scene& scene, Object object, ObjectId parent = sceneId);

/// Removes it with its children. A reference to any of them is cleared, or removes its holder if required.
void removeObject(Scene& scene, ObjectId id);

Status renameObject(Scene& scene, ObjectId id, const std::string& name);

}  // namespace kinetake
