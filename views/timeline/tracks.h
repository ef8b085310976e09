#pragma once

#include <QString>
#include <span>
#include <string>
#include <vector>

#include "model/scene/scene.h"

namespace kinetake {

/// The time in which a timed object, such as a recorded drag, acts.
struct Clip {
    ObjectId object = sceneId;
    QString name;
    double start = 0, end = 0;
};

/// A line of the timeline: one property's keys, or clips that don't overlap.
struct Track {
    QString label;
    const ObjectType* type = nullptr;
    ObjectId object = sceneId;
    std::string property;  ///< Empty on a line of clips.
    std::vector<Clip> clips;
    bool keyed = false;
};

/// Clips, then every property that has keys, then those of the active object that could have some.
/// A clip's own keys are listed only while it is selected.
std::vector<Track> tracksOf(const Scene& scene, std::span<const ObjectId> selection);

}  // namespace kinetake
