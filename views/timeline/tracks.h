#pragma once

#include <QString>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/scene/scene.h"
#include "model/sim/collider.h"

namespace kinetake {

/// The time in which a timed object, such as a recorded drag, acts, or in which a body is not at rest.
struct Clip {
    ObjectId object = sceneId;
    QString name;
    double start = 0, end = 0;
    std::optional<PlayedClip> animation;  ///< Of a body. `end` is then that of its blend back to rest.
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
std::vector<Track> tracksOf(const Scene& scene, std::span<const ObjectId> selection, Assets& assets);

}  // namespace kinetake
