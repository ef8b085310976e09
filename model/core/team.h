#pragma once

#include <array>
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

    static constexpr std::size_t mostLeaves = 64;
    /// Runs each node of a binary tree after its children, in one phase. The root is 1, the children of n
    /// are 2n and 2n + 1, and the leaves are a power of two.
    void runUpTree(std::size_t leaves, FunctionRef<void(std::size_t)> node);

private:
    struct alignas(64) Junction {
        std::atomic<unsigned> arrivals{0};
    };

    void help();
    /// Takes tasks and runs them until none is left, and returns how many.
    std::size_t runUntaken(bool fromFront);
    std::size_t chunkSizeFor(std::size_t tasks) const { return (tasks + threads_) / (threads_ + 1); }
    void runCatching(FunctionRef<void(std::size_t)> task, std::size_t first, std::size_t count);

    // One cache line holds all that a phase passes between threads: each line costs a trip between cores.

    /// The tasks not yet taken: the first in the low half, and one past the last in the high half.
    /// The caller takes from the front and helpers from the back, which keeps data in the same caches.
    /// Each takes a fraction of what is left (guided scheduling), so that many small tasks cost few trips.
    alignas(64) std::atomic<std::uint64_t> untaken_{0};
    std::atomic<std::size_t> doneByHelpers_{0};
    std::optional<FunctionRef<void(std::size_t)>> task_;
    std::atomic<bool> dismissed_{false};
    std::atomic_flag failed_;
    std::exception_ptr exception_;

    alignas(64) std::size_t threads_ = 1;
    std::array<Junction, mostLeaves> junctions_;
};

}  // namespace kinetake
