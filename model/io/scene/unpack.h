#pragma once

#include <string>

#include "model/recording/packed_scene.h"

namespace kinetake {

/// Writes the files that a scene has from a take into a folder beside a project, and points the scene at
/// them. A mesh becomes an OBJ with the same vertex numbers, or with a rig a ".kinerig", and a cache a PC2. A
/// file that is there already is left as it is.
Status unpackFiles(Scene& scene, Assets& assets, const std::string& projectPath);

}  // namespace kinetake
