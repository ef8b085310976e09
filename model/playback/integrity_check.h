#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <thread>

#include "model/frame/frame.h"

namespace kinetake {

/// How many of a take's first `frames` are undamaged. It reads them all, unless it is stopped.
FrameIndex countIntactFrames(const std::string& take, FrameIndex frames, const std::atomic<bool>& stop);

/// Counts them on a thread of its own, since a gigabyte takes seconds.
class IntegrityCheck {
public:
    /// `done` is called on that thread.
    IntegrityCheck(const std::string& take, FrameIndex frames, std::function<void()> done);
    IntegrityCheck(const IntegrityCheck&) = delete;
    IntegrityCheck& operator=(const IntegrityCheck&) = delete;
    ~IntegrityCheck();

    /// Nothing until it is done.
    std::optional<FrameIndex> intactFrames() const;

private:
    std::atomic<bool> stop_ = false;
    std::atomic<FrameIndex> intact_ = -1;
    std::thread thread_;
};

}  // namespace kinetake
