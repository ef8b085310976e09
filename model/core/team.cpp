#include "model/core/team.h"

#include <tbb/task_group.h>

#include <algorithm>
#include <thread>

#include "model/core/parallel.h"

namespace kinetake {
namespace {

/// Spins briefly, since most waits last microseconds, then lets other threads have the core.
class Backoff {
public:
    void wait() {
        constexpr int spinsBeforeYielding = 2000;
        if (++spins_ > spinsBeforeYielding) {
            std::this_thread::yield();
            return;
        }
#if defined(__x86_64__)
        __builtin_ia32_pause();
#endif
    }

private:
    int spins_ = 0;
};

}  // namespace

void Team::gather(std::size_t mostThreads, FunctionRef<void(Team&)> work) {
    Team team;
    const std::size_t threads = std::min<std::size_t>(mostThreads, threadCount());
    team.hasHelpers_ = threads > 1;
    if (!team.hasHelpers_) return work(team);

    tbb::task_group helpers;
    for (std::size_t k = 1; k < threads; ++k) helpers.run([&team] { team.help(); });
    helpers.run_and_wait([&] {
        const auto dismiss = [](Team* finished) { finished->dismissed_ = true; };
        const std::unique_ptr<Team, decltype(dismiss)> dismissal(&team);
        work(team);
    });
}

void Team::run(std::size_t count, FunctionRef<void(std::size_t)> task) {
    if (!hasHelpers_ || count <= 1) {
        for (std::size_t k = 0; k < count; ++k) task(k);
        return;
    }
    task_ = task;
    doneByHelpers_.store(0, std::memory_order_relaxed);
    untaken_.store(std::uint64_t{count} << 32 | 1, std::memory_order_release);
    runCatching(task, 0);
    std::size_t left = count - 1;
    while (runOne(true)) --left;
    for (Backoff backoff; doneByHelpers_.load(std::memory_order_acquire) != left;) backoff.wait();
    if (exception_) std::rethrow_exception(exception_);
}

void Team::help() {
    for (Backoff backoff; !dismissed_.load(std::memory_order_relaxed);) {
        if (runOne(false)) {
            doneByHelpers_.fetch_add(1, std::memory_order_release);
            backoff = {};
        } else {
            backoff.wait();
        }
    }
}

bool Team::runOne(bool fromFront) {
    std::uint64_t range = untaken_.load(std::memory_order_relaxed);
    do {
        if (static_cast<std::uint32_t>(range) == range >> 32) return false;
    } while (!untaken_.compare_exchange_weak(range, fromFront ? range + 1 : range - (std::uint64_t{1} << 32),
                                             std::memory_order_acquire, std::memory_order_relaxed));
    runCatching(*task_, fromFront ? static_cast<std::uint32_t>(range) : (range >> 32) - 1);
    return true;
}

void Team::runCatching(FunctionRef<void(std::size_t)> task, std::size_t number) {
    try {
        task(number);
    } catch (...) {
        if (!failed_.test_and_set()) exception_ = std::current_exception();
    }
}

}  // namespace kinetake
