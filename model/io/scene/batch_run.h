#pragma once

#include "model/scene/scene.h"

#include <atomic>
#include <functional>

namespace kinetake {

struct BatchRun {
    std::string takePath;
    std::string origin;   ///< What errors call the scene; it may be empty.
    bool resume = false;  ///< Continue the take, if there is one.
    bool force = false;   ///< Replace the take, unless it can be continued and `resume` asks for that.
    const std::atomic<bool>* stop = nullptr;
    /// Told the frame that is reached, and the last. Returning false cancels.
    std::function<bool(FrameIndex done, FrameIndex last)> progress;
    std::function<void(const Message& warning)> warn;
};

/// Simulates a scene to its end, into a take. Gives the number of frames that were there already.
Result<FrameIndex> runIntoTake(Scene scene, const BatchRun& run);

}  // namespace kinetake
