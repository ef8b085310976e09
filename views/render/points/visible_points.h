#pragma once

#include <vector>

#include "model/scene/display_options.h"
#include "views/render/core/render_module.h"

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

bool holdsPoints(const ObjectFrame& part);
/// 0 for points that have none.
double radiusOf(const ObjectFrame& part, std::size_t element);
/// Among more points than this, their sizes hardly change their bounds.
inline constexpr std::size_t mostFramedPoints = 2000;
/// Of a part's points with their radii scaled. Empty for more than `mostFramedPoints`.
Aabb sphereBounds(const ObjectFrame& part, double scale);
/// Whether a child stands for many points, and so for none in particular.
bool isCrowd(const Object& owner);

/// The visible points of one object, sorted into those two ways of drawing.
struct VisiblePoints {
    PointLook look;
    PointStyle style = PointStyle::Automatic;
    std::vector<Impostor> impostors;
    std::vector<Splat> splats;

    void gather(const Shot& shot, const Object& object, const ObjectFrame& part, const PointLook& objectLook);
};

}  // namespace kinetake
