#pragma once

#include <optional>

#include "views/render/core/shot.h"

// The cameras that a scene holds.

namespace kinetake {

/// The view that was saved with the scene; nothing if there is none.
std::optional<Camera> savedView(const Scene& scene);
void saveView(Scene& scene, const Camera& camera);

/// The view that shows all of the staging's bounds, in a picture of this width over height.
Camera framingView(const Staging& staging, double aspect);

/// The view as the staging has it: square on to a flat scene, and on whatever it follows.
Camera staged(Camera camera, const Staging& staging);

/// The camera object that pictures are taken through; null if the scene has none.
const Object* activeCamera(const Scene& scene);
/// What a camera object sees in this frame.
Camera viewThrough(const Object& camera, const Scene& scene, const Frame& frame, const Staging& staging);

}  // namespace kinetake
