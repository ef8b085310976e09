#include "model/platform/lock_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <condition_variable>
#include <ctime>
#include <fstream>
#include <mutex>

namespace kinetake {

namespace {

/// The gap allows for clocks that differ, and for cached attributes.
constexpr std::chrono::seconds heartbeatInterval(5), longestSilence(60);

/// Containers on one kernel share it, as they share its locks.
const std::string& bootId() {
    static const std::string id = [] {
        std::string text;
        std::ifstream("/proc/sys/kernel/random/boot_id") >> text;
        return text;
    }();
    return id;
}

}  // namespace

LockFile::LockFile(std::string path, int descriptor) : path_(std::move(path)), descriptor_(descriptor) {
    // On a full disk the lock still holds on this host.
    if (::pwrite(descriptor, bootId().data(), bootId().size(), 0) <= 0) return;
    heartbeat_ = std::jthread([descriptor](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any sleeper;
        // Other hosts see what was written only once it is synced.
        if (sleeper.wait_for(lock, stop, std::chrono::milliseconds(100),
                             [&] { return stop.stop_requested(); }))
            return;
        ::fdatasync(descriptor);
        while (!sleeper.wait_for(lock, stop, heartbeatInterval, [&] { return stop.stop_requested(); }))
            ::futimens(descriptor, nullptr);
    });
}

bool LockFile::isHeldOnAnotherHost(const std::string& path) {
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    if (descriptor < 0) return false;
    std::string host(bootId().size(), ' ');
    struct stat status {};
    const bool named =
        ::read(descriptor, host.data(), host.size()) == std::ssize(host) && ::fstat(descriptor, &status) == 0;
    ::close(descriptor);
    return named && host != bootId() &&
           std::abs(std::time(nullptr) - status.st_mtime) < longestSilence.count();
}

std::unique_ptr<LockFile> LockFile::tryAcquire(const std::string& path, std::error_code& problem) {
    problem.clear();
    if (isHeldOnAnotherHost(path)) return nullptr;
    const int descriptor = ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
    problem.assign(descriptor < 0 ? errno : 0, std::generic_category());
    if (problem) return nullptr;
    // Some network file systems have no locks. The last holder may have removed the file meanwhile.
    const bool locked = ::flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
    struct stat opened {};
    struct stat named {};
    if (locked && ::fstat(descriptor, &opened) == 0 && ::stat(path.c_str(), &named) == 0 &&
        opened.st_ino == named.st_ino) {
        return std::make_unique<LockFile>(path, descriptor);
    }
    ::close(descriptor);
    return nullptr;
}

bool LockFile::isHeld(const std::string& path) {
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    if (descriptor < 0) return false;
    const bool held = ::flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    ::close(descriptor);
    return held || isHeldOnAnotherHost(path);
}

LockFile::~LockFile() {
    heartbeat_ = {};
    ::unlink(path_.c_str());
    ::close(descriptor_);
}

bool isOutOfSpace(std::error_code problem) {
    return problem.value() == ENOSPC || problem.value() == EDQUOT;
}

}  // namespace kinetake
