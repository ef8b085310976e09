#include "model/core/parallel.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>

#include <algorithm>

namespace kinetake {

void parallelFor(std::size_t count, std::size_t chunk, FunctionRef<void(std::size_t, std::size_t)> body) {
    const std::size_t chunks = (count + chunk - 1) / chunk;
    const auto runChunk = [&](std::size_t k) { body(k * chunk, std::min(count, (k + 1) * chunk)); };
    if (chunks > 1 && threadCount() > 1) {
        tbb::parallel_for(std::size_t{0}, chunks, runChunk);
    } else {
        for (std::size_t k = 0; k < chunks; ++k) runChunk(k);
    }
}

int threadCount() {
    return static_cast<int>(tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
}

struct ThreadLimit::Control : tbb::global_control {
    using global_control::global_control;
};

ThreadLimit::ThreadLimit(int threads)
    : control_(
          std::make_unique<Control>(tbb::global_control::max_allowed_parallelism, std::max(threads, 1))) {}

ThreadLimit::~ThreadLimit() = default;

}  // namespace kinetake
