#pragma once

// Rulers, protractors and notes. All their properties are for display, so they measure any take at no cost.

#include "model/frame/frame.h"
#include "model/scene/scene.h"

namespace kinetake {

const ObjectType& rulerType();
const ObjectType& protractorType();
const ObjectType& noteType();

/// The property that each of an instrument's points follows; none for any other object.
std::vector<const char*> followersOf(const Object& instrument);

/// What a ruler or a protractor shows in one frame.
struct Reading {
    /// A ruler's two ends; or the end of one arm, the vertex, and the end of the other.
    PointList points;
    /// A length, or an angle in degrees. It is signed where the angle lies in the XY plane, from the first
    /// arm anticlockwise to the second.
    double value = 0;
};

/// Nothing for any other object, and while something that it follows is absent.
std::optional<Reading> readingOf(const Object& instrument, const Scene& scene, const Frame& frame);

/// The first object that an instrument follows, in whose units its lengths are; null if there is none.
const Object* subjectOf(const Object& instrument, const Scene& scene);

}  // namespace kinetake
