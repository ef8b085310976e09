#pragma once

#include <optional>

#include "views/render/core/shot.h"

// The cameras that a scene holds.

namespace kinetake {

/// The view that was saved with the scene; nothing if there is none.
std::optional<Camera> savedView(const Scene& scene);
void saveView(Scene& scene, const Camera& camera);

/// The view that shows all of the viewHints's bounds, in a picture of this width over height.
Camera framingView(const ViewHints& viewHints, double aspect);

/// The view as the viewHints has it: square on to a flat scene, and on whatever it follows.
Camera constrained(Camera camera, const ViewHints& viewHints);

/// The camera object that pictures are taken through; null if the scene has none.
const Object* activeCamera(const Scene& scene);
/// What a camera object sees in this frame.
Camera viewThrough(const Object& camera, const Scene& scene, const Frame& frame, const ViewHints& viewHints);
/// Its pose alone, for an export.
Transform poseOfCamera(const Scene& scene, const Object& camera, const Frame& frame);

}  // namespace kinetake
