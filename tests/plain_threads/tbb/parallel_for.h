#pragma once

#include "global_control.h"
#include "task_group.h"

namespace tbb {

/// Neighbouring indices, which are the likeliest to race, go to different threads.
template <class Body>
void parallel_for(std::size_t first, std::size_t end, const Body& body) {
    const std::size_t threads = global_control::active_value(global_control::max_allowed_parallelism);
    const auto share = [&](std::size_t thread) {
        for (std::size_t k = first + thread; k < end; k += threads) body(k);
    };
    task_group group;
    for (std::size_t thread = 1; thread < threads; ++thread) group.run([&share, thread] { share(thread); });
    group.run_and_wait([&] { share(0); });
}

}  // namespace tbb
