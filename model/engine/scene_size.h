#pragma once

#include "model/scene/assets.h"
#include "model/scene/scene.h"

namespace kinetake {

/// Each object has its limits, but a few lines of a scene can hold many. This refuses, before anything is
/// built, a scene whose meshes, bodies and particles together would need more memory than is available.
Status checkSceneSize(const Scene& scene, Assets& assets, double availableBytes);

}  // namespace kinetake
