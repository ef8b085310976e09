#pragma once

#include <string>
#include <string_view>

#include "model/scene/scene.h"

// Changes to a scene's tree that keep names unique and references right.

namespace kinetake {

/// `wanted` if no object has that name, otherwise "wanted 2", "wanted 3" and so on.
std::string unusedName(const Scene& scene, std::string_view wanted);

/// Appends the object and its children with fresh ids and unused names. An empty name is its type's.
/// The returned reference lasts until the tree next changes.
Object& addObject(Scene& scene, Object object, ObjectId parent = sceneId);

/// Removes it with its children. A reference to any of them is cleared, or removes its holder if required.
void removeObject(Scene& scene, ObjectId id);

Status renameObject(Scene& scene, ObjectId id, const std::string& name);

}  // namespace kinetake
