#pragma once

#include <span>
#include <vector>

#include "model/scene/scene.h"

// What an outliner does to several objects at once.

namespace kinetake {

/// Those that are inside none of the others, in the scene's order.
std::vector<ObjectId> outermostObjects(const Scene& scene, std::span<const ObjectId> ids);

/// Adds each object under its parent, and keeps their references to each other. An optional reference to an
/// object that is nowhere is cleared.
std::vector<ObjectId> addObjects(Scene& scene, std::vector<Object> objects,
                                 std::span<const ObjectId> parents);

/// Each copy gets its original's parent.
std::vector<ObjectId> duplicateObjects(Scene& scene, std::span<const ObjectId> ids);

/// Whether the type of each allows it there, and none would end up inside itself.
bool mayReparent(const Scene& scene, std::span<const ObjectId> ids, ObjectId parent);
/// Moves them before the child that is now at `place`. Needs `mayReparent`.
void reparentObjects(Scene& scene, std::span<const ObjectId> ids, ObjectId parent, std::size_t place);

}  // namespace kinetake
