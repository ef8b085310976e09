#pragma once

#include <optional>

#include "views/render/core/shot.h"

namespace kinetake {

struct SmokeHit {
    ObjectId object = sceneId;
    Vec3 point;        ///< In the middle of the smoke that can be seen along the ray.
    double width = 0;  ///< Of its box.
};

/// Smoke that is plain to see along the ray. In front of a surface, it must hide most of that.
std::optional<SmokeHit> pickSmoke(const Shot& shot, const Ray& ray);

struct PathHit {
    ObjectId object = sceneId;
    Vec3 point;
    std::size_t after = 0;              ///< The place of the path's point that it follows.
    std::optional<std::size_t> corner;  ///< The path's point at this pixel, if there is one.
};

/// The smoke path whose curve passes within a few pixels.
std::optional<PathHit> pickSmokePath(const Shot& shot, QPointF pixel);

/// The smoke object that a command at this ray is meant for: the one seen there, the selected one, or the
/// first.
const Object* smokeMeant(const Shot& shot, const Ray& ray);

}  // namespace kinetake
