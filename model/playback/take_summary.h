#pragma once

#include <QString>
#include <cstdint>
#include <string>

#include "model/scene/scene.h"

namespace kinetake {

/// Names a take while its project is open. 0 is none.
using TakeId = int;

struct TakeSummary {
    TakeId id = 0;
    QString name;
    std::string path;
    FrameIndex frames = 0;
    FrameIndex forkFrame = 0;  ///< Where it branched from another take; 0 if it did not.
    double fps = 0;
    std::uint64_t bytes = 0;
    ScenePtr scene;  ///< The scene that made it.

    friend bool operator==(const TakeSummary&, const TakeSummary&) = default;
};

}  // namespace kinetake
