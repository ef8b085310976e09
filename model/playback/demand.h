#pragma once

#include "model/scene/scene.h"

namespace kinetake {

/// How far and how fast the worker is to compute.
struct Demand {
    FrameIndex goal = 0;
    FrameIndex unpacedUntil = 0;  ///< Frames up to this one are computed at full speed.
    double framesPerSecond = 0;

    friend bool operator==(const Demand&, const Demand&) = default;
};

}  // namespace kinetake
