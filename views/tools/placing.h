#pragma once

#include "model/core/function_ref.h"
#include "model/playback/simulation_model.h"
#include "views/render/core/camera.h"

namespace kinetake {

class Viewport;

/// The point under the mouse that is level with `near` along the axis that the view nearly looks down, so
/// that a lesson in a plane stays in it. From any other side, the point that is as deep in the picture.
Vec3 placeInWorkingPlane(const Projection& projection, QPointF pixel, Vec3 near);

/// Mouse events are rarer than ticks, and a hand that jumped to each would whip what it holds.
inline constexpr double easingSeconds = 0.08;

/// A key on every frame of the way, so that the next event can cut it short without changing the past.
void easeTowards(Property& path, Vec3 goal, const LiveTick& tick, const SceneSettings& settings,
                 double resolution);

/// Makes one undo step of `add`, and selects the object that it names.
void addAndSelect(Viewport& viewport, const QString& label, FunctionRef<ObjectId(Scene&)> add);

}  // namespace kinetake
