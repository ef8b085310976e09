#pragma once

#include <optional>

#include "model/scene/scene.h"

namespace kinetake {

/// The first frame that may differ between the takes of two valid scenes; nothing if none can.
/// Names, display properties and the duration make no difference. Files are compared by their paths.
std::optional<FrameIndex> firstDifferingFrame(const Scene& a, const Scene& b);

}  // namespace kinetake
