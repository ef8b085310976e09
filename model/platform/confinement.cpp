#include "model/platform/confinement.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <memory>
#include <system_error>

#include "model/platform/memory.h"

namespace kinetake {
namespace {

/// Only the soft limit, which the process may raise again.
void setSoftLimit(int resource, double value) {
    rlimit limit{};
    ::getrlimit(resource, &limit);
    limit.rlim_cur = std::min(static_cast<rlim_t>(value), limit.rlim_max);
    ::setrlimit(resource, &limit);
}

/// What counts against RLIMIT_AS or RLIMIT_DATA so far.
double bytesInUse(int resource) {
    std::ifstream figures("/proc/self/statm");
    std::uint64_t pages = 0;
    for (int place = 0; place < (resource == RLIMIT_DATA ? 6 : 1); ++place) figures >> pages;
    return static_cast<double>(pages) * static_cast<double>(::sysconf(_SC_PAGESIZE));
}

/// With `read` or `write`. False if the other end goes first.
template <class Transfer>
bool transferAll(Transfer transfer, int descriptor, void* data, std::size_t size) {
    for (std::size_t done = 0; done < size;) {
        const ssize_t moved = transfer(descriptor, static_cast<char*>(data) + done, size - done);
        if (moved == 0 || (moved < 0 && errno != EINTR)) return false;
        done += std::max<ssize_t>(moved, 0);
    }
    return true;
}

/// Leaves it nothing of the parent's to act on: no handler, no terminal, and no file or lock.
int cutLoose(int pipe) {
    constexpr int answer = STDERR_FILENO + 1;
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    setSoftLimit(RLIMIT_CORE, 0);
    for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
    sigset_t none;
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    ::dup2(pipe, answer);
    const int nowhere = ::open("/dev/null", O_RDWR);
    for (int standard = 0; standard < answer; ++standard) ::dup2(nowhere, standard);
    ::closefrom(answer + 1);
    return answer;
}

[[noreturn]] void liveAsChild(int pipe, std::size_t inputBytes, FunctionRef<Bytes(Allowance&)> work) {
    pipe = cutLoose(pipe);
    try {
        Allowance allowance;
        allowance.extend(inputBytes);
        Bytes answer = work(allowance);
        std::uint64_t size = answer.size();
        if (transferAll(::write, pipe, &size, sizeof size)) transferAll(::write, pipe, answer.data(), size);
    } catch (...) {
        ::_exit(EXIT_FAILURE);
    }
    ::_exit(EXIT_SUCCESS);
}

}  // namespace

void capOwnMemory() {
    // Stacks and reserves count too, which on a small machine could be most of the cap.
    constexpr double fraction = 0.8, leastBytes = 4e9;
    for (const int resource : {RLIMIT_AS, RLIMIT_DATA}) {
        if (rlimit chosen{}; ::getrlimit(resource, &chosen) != 0 || chosen.rlim_cur != RLIM_INFINITY) return;
    }
    setSoftLimit(RLIMIT_DATA, bytesInUse(RLIMIT_DATA) + std::max(fraction * usableMemory(), leastBytes));
}

Allowance::Allowance() : inheritedBytes_(bytesInUse(RLIMIT_AS)), mostBytes_(usableMemory() / 2) {}

void Allowance::extend(std::size_t inputBytes) {
    // Processor time does not depend on the machine's load. The clock only ends a wait that uses none.
    constexpr double patience = 60;
    // docs/files.md lists the same figures.
    constexpr double mebibyte = 1 << 20, baseBytes = 1024 * mebibyte, bytesPerInputByte = 40, baseSeconds = 4;
    inputBytes_ += static_cast<double>(inputBytes);
    const double bytes = baseBytes + bytesPerInputByte * inputBytes_;
    const double seconds = baseSeconds + inputBytes_ / mebibyte;
    setSoftLimit(RLIMIT_AS, inheritedBytes_ + std::min(bytes, mostBytes_));
    setSoftLimit(RLIMIT_CPU, seconds);
    ::alarm(static_cast<unsigned>(patience * seconds));
}

Result<Bytes> runConfined(std::size_t inputBytes, FunctionRef<Bytes(Allowance&)> work) {
    std::array pipe{-1, -1};
    const pid_t child = ::pipe2(pipe.data(), O_CLOEXEC) == 0 ? ::fork() : -1;
    if (child == 0) liveAsChild(pipe[1], inputBytes, work);
    const int problem = errno;
    ::close(pipe[1]);
    const auto reap = [child](int* readEnd) {
        ::close(*readEnd);
        while (child > 0 && ::waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
        }
    };
    const std::unique_ptr<int, decltype(reap)> reaper(pipe.data(), reap);
    if (child < 0) return failure("it can't be read (%1)"_tr, std::generic_category().message(problem));

    if (std::uint64_t size = 0; transferAll(::read, pipe[0], &size, sizeof size)) {
        Bytes answer(size);
        if (transferAll(::read, pipe[0], answer.data(), size)) return answer;
    }
    return badInput(
        "it is damaged: reading it crashed, or took far more memory or time than its size warrants"_tr);
}

}  // namespace kinetake
