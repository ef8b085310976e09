#pragma once

#include <atomic>
#include <cstddef>

// ThreadSanitizer can't see how TBB hands work over, and takes every parallel loop for a race. So its build
// gives model/core these headers in place of TBB's: the same calls, on plain threads.

namespace tbb {

class global_control {
public:
    enum parameter { max_allowed_parallelism };

    global_control(parameter /*which*/, std::size_t threads) : before_(threads_.exchange(threads)) {}
    ~global_control() { threads_ = before_; }

    static std::size_t active_value(parameter /*which*/) { return threads_; }

private:
    static inline std::atomic<std::size_t> threads_ = 2;
    std::size_t before_;
};

}  // namespace tbb
