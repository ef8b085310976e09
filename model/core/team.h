#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <optional>

#include "model/core/function_ref.h"

namespace kinetake {

/// Threads that stay awake for many short parallel phases, where `parallelFor` would spend more on waking
/// them than on the work. The caller does every task that no helper has taken, so a busy machine never
/// leaves it waiting for a thread that hasn't started.
class Team {
public:
    /// Calls `work` with a team of at most this many threads, the caller included.
    static void gather(std::size_t mostThreads, FunctionRef<void(Team&)> work);

    /// Runs tasks 0…count-1 in any order, and returns when all are done.
    void run(std::size_t count, FunctionRef<void(std::size_t)> task);

private:
    void help();
    bool runOne(bool fromFront);
    void runCatching(FunctionRef<void(std::size_t)> task, std::size_t number);

    // One cache line holds all that a phase passes between threads: each line costs a trip between cores.

    /// The tasks not yet taken: the first in the low half, and one past the last in the high half.
    /// The caller takes from the front and helpers from the back, which keeps data in the same caches.
    alignas(64) std::atomic<std::uint64_t> untaken_{0};
    std::atomic<std::size_t> doneByHelpers_{0};
    std::optional<FunctionRef<void(std::size_t)>> task_;
    std::atomic<bool> dismissed_{false};
    std::atomic_flag failed_;
    std::exception_ptr exception_;

    alignas(64) bool hasHelpers_ = false;
};

}  // namespace kinetake
