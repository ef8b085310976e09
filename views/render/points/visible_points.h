#pragma once

#include <vector>

#include "views/render/core/shot.h"

namespace kinetake {

/// A point that is drawn by itself, as a sphere or a disc. The shaders read it as it lies.
struct Impostor {
    Vec3f centre;  ///< In the eye's space.
    float radius = 0;
    Rgba color;
    float glow = 0;  ///< 1 if it shines.
};

/// A point that is only a soft spot among many, in device pixels from the bottom left.
struct Splat {
    float x = 0, y = 0, radius = 0;
    float depth = 0;  ///< Along the view axis.
    Vec3f color;
    float opacity = 1;
};

/// Whether it is a star system: it has lights of its own, and looks best against black.
bool isSky(const Object& object);
bool isFlat(const Object& object);
/// How many times as large as they are its points are drawn.
double drawnScaleOf(const Object& object);
/// Whether a child stands for many points, and so for none in particular.
bool isCrowd(const Object& owner);

/// The visible points of one object, sorted into those two ways of drawing.
struct VisiblePoints {
    std::vector<Impostor> impostors;
    std::vector<Splat> splats;

    void gather(const Shot& shot, const Object& object, const ObjectFrame& part);
};

}  // namespace kinetake
