#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "model/scene/scene.h"

namespace kinetake {

/// The newest. A take has the lowest format that can hold what is in it.
inline constexpr int takeFormat = 3;
inline constexpr std::string_view takeExtension = ".take";

/// What a person knows a take by.
struct TakeLabel {
    std::string name;          ///< Empty until someone names it.
    FrameIndex forkFrame = 0;  ///< The frames before this one were copied from another take.
};

struct TakeHeader {
    FrameIndex frames = 0;  ///< It holds frames 0 to `frames` - 1.
    double fps = 0;
    bool complete = false;  ///< It reaches its scene's duration.
    TakeLabel label;
    std::string build;  ///< The `buildIdentity` of its last frame.
};

/// The version, compiler and processor. Where these are equal, a scene gives the same bits.
const std::string& buildIdentity();

}  // namespace kinetake
