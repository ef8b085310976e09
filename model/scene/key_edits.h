#pragma once

#include <compare>
#include <set>
#include <string>
#include <vector>

#include "model/scene/scene.h"

// What a timeline does to keys, clips and markers.

namespace kinetake {

struct KeyRef {
    ObjectId object = sceneId;
    std::string property;
    double time = 0;

    friend auto operator<=>(const KeyRef&, const KeyRef&) = default;
};

using KeyRefs = std::set<KeyRef>;

/// Null if the scene has none such.
const Key<Value>* findKey(const Scene& scene, const KeyRef& key);
/// Adds a key with the value that the property has at that time.
void insertKey(Scene& scene, const KeyRef& key);
/// A property that loses its last key keeps that key's value.
void removeKeys(Scene& scene, const KeyRefs& keys);
void easeKeys(Scene& scene, const KeyRefs& keys, Ease ease);
/// Moves them by whole frames, replacing the keys that they land on. Returns where they now are.
KeyRefs moveKeys(Scene& scene, const KeyRefs& keys, FrameIndex frames);

/// The shift, of at least so many frames and in their direction, at which none of them lands on another key.
FrameIndex shiftClearOfKeys(const Scene& scene, const KeyRefs& keys, FrameIndex frames);
/// A time so many frames later. One that lay on a frame lands exactly on a frame.
double shiftedTime(double time, FrameIndex frames, const SceneSettings& settings);
/// Moves a timed object's start, end and keys together.
void shiftClip(Scene& scene, ObjectId id, FrameIndex frames);

/// The scene's property whose keys are the timeline's markers, each with its name as its value.
inline constexpr const char* markersProperty = "markers";

}  // namespace kinetake
