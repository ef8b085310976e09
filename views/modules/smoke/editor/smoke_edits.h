#pragma once

#include <vector>

#include "model/scene/scene.h"

// Live edits of a smoke object. They only move the `start` and `end` of its children, or add children that
// start now, so every earlier frame stays as it was.

namespace kinetake {

bool isEmitting(const Object& smoke, double time);
void stopEmitting(Object& smoke, double time);
/// Goes on with the sources that ran last, or else with the next ones. Smoke with none gets one.
void startEmitting(Scene& scene, ObjectId smoke, double time);

struct ShapeChoice {
    const Object* object;
    bool held;
};

/// Its targets and paths, without those that only repeat an earlier one at another time.
std::vector<ShapeChoice> shapesOf(const Object& smoke, double time);
void releaseShapes(Object& smoke, double time);
/// Makes this child the only shape, until the next one that is planned starts.
void holdShape(Scene& scene, ObjectId shape, double time);

}  // namespace kinetake
