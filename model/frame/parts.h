#pragma once

#include "model/frame/frame.h"
#include "model/scene/scene.h"

namespace kinetake {

/// The part that holds an object's elements: its points if it has any, or else its first. Null if it has
/// none.
const ObjectFrame* elementsOf(const Frame& frame, ObjectId id);

/// Where an object is in a frame: at its point, in the middle of what is recorded of it, or else at its
/// `position`. Nothing for one that has no place, or is absent.
std::optional<Vec3> placeOf(const Scene& scene, const Frame& frame, const Object& object);

}  // namespace kinetake
