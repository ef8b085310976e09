#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "model/core/function_ref.h"

namespace kinetake {

/// Calls `body(begin, end)` on chunks of `chunk` items. The chunks never depend on the thread count.
void parallelFor(std::size_t count, std::size_t chunk, FunctionRef<void(std::size_t, std::size_t)> body);

/// Folds `body(begin, end)` over the chunks in their order, so that any thread count gives the same bits.
template <class T, class Body, class Combine>
T parallelReduce(std::size_t count, std::size_t chunk, T total, const Body& body, const Combine& combine) {
    struct Partial {
        T value;
    };
    std::vector<Partial> partials((count + chunk - 1) / chunk, Partial{total});
    parallelFor(count, chunk, [&](std::size_t begin, std::size_t end) {
        partials[begin / chunk].value = body(begin, end);
    });
    for (const Partial& partial : partials) total = combine(total, partial.value);
    return total;
}

/// How many threads parallel loops may use now.
int threadCount();

/// Sets the thread count of the whole process while it lives.
class ThreadLimit {
public:
    explicit ThreadLimit(int threads);
    ~ThreadLimit();

private:
    struct Control;
    std::unique_ptr<Control> control_;
};

}  // namespace kinetake
