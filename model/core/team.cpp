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
    team.threads_ = std::min<std::size_t>(mostThreads, threadCount());
    if (team.threads_ <= 1) return work(team);

    tbb::task_group helpers;
    for (std::size_t k = 1; k < team.threads_; ++k) helpers.run([&team] { team.help(); });
    helpers.run_and_wait([&] {
        const auto dismiss = [](Team* finished) { finished->dismissed_ = true; };
        const std::unique_ptr<Team, decltype(dismiss)> dismissal(&team);
        work(team);
    });
}

void Team::run(std::size_t count, FunctionRef<void(std::size_t)> task) {
    if (threads_ <= 1 || count <= 1) {
        for (std::size_t k = 0; k < count; ++k) task(k);
        return;
    }
    task_ = task;
    doneByHelpers_.store(0, std::memory_order_relaxed);
    const std::size_t own = chunkSizeFor(count);
    untaken_.store(std::uint64_t{count} << 32 | own, std::memory_order_release);
    runCatching(task, 0, own);
    const std::size_t left = count - own - runUntaken(true);
    for (Backoff backoff; doneByHelpers_.load(std::memory_order_acquire) != left;) backoff.wait();
    if (exception_) std::rethrow_exception(exception_);
}

void Team::runUpTree(std::size_t leaves, FunctionRef<void(std::size_t)> node) {
    run(leaves, [this, leaves, node](std::size_t leaf) {
        // Whoever finishes the second child goes on to the parent.
        for (std::size_t at = leaves + leaf; at > 0; at /= 2) {
            node(at);
            if (at > 1 && junctions_[at / 2].arrivals.fetch_add(1, std::memory_order_acq_rel) % 2 == 0)
                return;
        }
    });
}

void Team::help() {
    for (Backoff backoff; !dismissed_.load(std::memory_order_relaxed);) {
        if (const std::size_t done = runUntaken(false); done > 0) {
            doneByHelpers_.fetch_add(done, std::memory_order_release);
            backoff = {};
        } else {
            backoff.wait();
        }
    }
}

std::size_t Team::runUntaken(bool fromFront) {
    std::size_t done = 0;
    for (std::uint64_t range = untaken_.load(std::memory_order_relaxed);;) {
        const std::size_t first = static_cast<std::uint32_t>(range), end = range >> 32;
        if (first == end) return done;
        const std::uint64_t count = chunkSizeFor(end - first),
                            rest = fromFront ? range + count : range - (count << 32);
        if (!untaken_.compare_exchange_weak(range, rest, std::memory_order_acquire,
                                            std::memory_order_relaxed))
            continue;
        runCatching(*task_, fromFront ? first : end - count, count);
        done += count;
        range = rest;
    }
}

void Team::runCatching(FunctionRef<void(std::size_t)> task, std::size_t first, std::size_t count) {
    try {
        for (std::size_t number = first; number < first + count; ++number) task(number);
    } catch (...) {
        if (!failed_.test_and_set()) exception_ = std::current_exception();
    }
}

}  // namespace kinetake
