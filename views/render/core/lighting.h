#pragma once

#include "views/render/core/shot.h"

namespace kinetake {

/// The lights that the scene's `lighting` stands for. Colours are linear.
struct Lighting {
    static const Lighting& of(const Scene& scene);

    Vec3 keyDirection;  ///< Towards the main light, as the camera faces.
    Vec3 key, fill, sky, ground;
    double shadow = 1;  ///< How much of the main light a shadow takes away.
};

}  // namespace kinetake
