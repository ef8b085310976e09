// What a cloth starts from, and rests in.
#pragma once

#include "model/frame/frame.h"
#include "model/scene/scene.h"

namespace kinetake {

/// Points of the world at this time in the cloth's own space, rounded to a micron.
PointList inOwnSpace(const Object& cloth, std::span<const Vec3f> points, double time);

/// Makes the cloth start as it is in the frame, with the pins that it has then. The grabs and timed pins that
/// led there go, or they would act a second time.
void startFromFrame(Scene& scene, ObjectId cloth, const Frame& frame);

}  // namespace kinetake
