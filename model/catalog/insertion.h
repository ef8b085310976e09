#pragma once

#include <vector>

#include "model/scene/scene.h"

namespace kinetake {

/// Adds objects wherever their types allow. One that needs a parent of some type goes into the nearest such
/// at or above `near`, else into the scene's first, else into a new one.
std::vector<ObjectId> insertObjects(Scene& scene, std::vector<Object> objects, ObjectId near = sceneId);

}  // namespace kinetake
