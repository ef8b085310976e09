#pragma once

#include "model/core/units.h"

namespace kinetake {

/// Where a body stands in its clip at one instant.
struct ClipPhase {
    double seconds = 0;  ///< In the clip's own time.
    double weight = 0;   ///< 0 is the rest pose, and 1 the clip's.
};

/// Places a clip on the timeline. The body rests until `animationStart`, blends to the clip's first pose,
/// plays, and from `animationEnd` blends back.
struct ClipTiming {
    double animationStart = 0;
    double animationEnd = infinity;
    double blend = 0.5;
    bool loop = true;
    double speed = 1;

    /// A clip that does not loop holds its last pose.
    ClipPhase phaseAt(double time, double clipSeconds) const;
};

}  // namespace kinetake
