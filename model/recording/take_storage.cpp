#include "model/recording/take_storage.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <thread>
#include <utility>

#include "model/recording/database.h"
#include "model/recording/take_format.h"

namespace kinetake {
namespace {

/// SQLite follows links, and keeps its log beside the file that they lead to.
std::string realPathOf(const std::string& path) {
    std::error_code problem;
    const std::filesystem::path real = std::filesystem::weakly_canonical(path, problem);
    return problem ? path : real.string();
}

Message lastSystemError() {
    return Message::verbatim(std::generic_category().message(errno));
}

void removeLog(const std::string& realPath) {
    for (const char* suffix : {"-wal", "-shm", "-journal"}) ::unlink((realPath + suffix).c_str());
}

}  // namespace

TakeLock::TakeLock(std::string path, std::string realPath, int descriptor)
    : path_(std::move(path)), realPath_(std::move(realPath)), descriptor_(descriptor) {}

TakeLock::TakeLock(TakeLock&& other) noexcept
    : path_(std::move(other.path_)),
      realPath_(std::move(other.realPath_)),
      descriptor_(std::exchange(other.descriptor_, -1)) {}

TakeLock::~TakeLock() {
    if (descriptor_ < 0) return;
    ::unlink(draftPath().c_str());
    ::unlink((realPath_ + "-lock").c_str());
    ::close(descriptor_);
}

// The lock is a file of its own, since closing any descriptor of the take would drop SQLite's locks on it.
Result<TakeLock> TakeLock::acquire(const std::string& path) {
    // Asking whether it is locked, and settling, hold it for an instant.
    constexpr int attempts = 50;
    constexpr std::chrono::milliseconds pause(10);
    const std::string real = realPathOf(path), lockPath = real + "-lock";
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const int descriptor = ::open(lockPath.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
        if (descriptor < 0) {
            const Fault fault = errno == ENOSPC || errno == EDQUOT ? Fault::Failed : Fault::BadInput;
            return Error{fault, Message("the take can't be written: %1"_tr, lastSystemError())}.in(path);
        }
        // Some network file systems have no locks. The last holder may have removed the file meanwhile.
        const bool locked = ::flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
        struct stat opened {
        }, named{};
        if (locked && ::fstat(descriptor, &opened) == 0 && ::stat(lockPath.c_str(), &named) == 0 &&
            opened.st_ino == named.st_ino) {
            TakeLock lock(path, real, descriptor);
            ::unlink(lock.draftPath().c_str());
            return lock;
        }
        ::close(descriptor);
        std::this_thread::sleep_for(pause);
    }
    return badInput("another program is writing this take"_tr).in(path);
}

std::string TakeLock::draftPath() const {
    return realPath_ + "-draft";
}

Status TakeLock::install() const {
    // The old take's log must never meet the new take.
    removeLog(realPath_);
    if (::rename(draftPath().c_str(), realPath_.c_str()) != 0) {
        return failure("the take can't be written: %1"_tr, lastSystemError()).in(path_);
    }
    return {};
}

bool isTakeBeingWritten(const std::string& path) {
    const std::string lockPath = realPathOf(path) + "-lock";
    const int descriptor = ::open(lockPath.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    if (descriptor < 0) return false;
    const bool held = ::flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    ::close(descriptor);
    return held;
}

void settleTake(const std::string& path) {
    if (::access((realPathOf(path) + "-wal").c_str(), W_OK) != 0 || isTakeBeingWritten(path)) return;
    const Result<TakeLock> lock = TakeLock::acquire(path);
    if (!lock) return;
    Result<Database> database = Database::open(path, Database::Access::Write);
    if (!database || !take_format::checkVersion(*database)) return;
    static_cast<void>(database->foldLog());
}

std::uint64_t takeBytes(const std::string& path) {
    std::uint64_t bytes = 0;
    for (const char* suffix : {"", "-wal"}) {
        struct stat file {};
        if (::stat((path + suffix).c_str(), &file) == 0) bytes += file.st_size;
    }
    return bytes;
}

Status copyTake(const std::string& from, const std::string& to) {
    KT_ASSIGN(const TakeLock lock, TakeLock::acquire(to));
    Result<Database> source = Database::open(from, Database::Access::Read);
    if (!source) return source.error().in(from);
    if (const Status copied = source->copyTo(lock.draftPath()); !copied) return copied.error().in(to);
    return lock.install();
}

Status moveTake(const std::string& from, const std::string& to) {
    settleTake(from);
    if (::access((from + "-wal").c_str(), F_OK) != 0 && ::rename(from.c_str(), to.c_str()) == 0) return {};
    KT_TRY(copyTake(from, to));
    return removeTake(from);
}

Status removeTake(const std::string& path) {
    KT_ASSIGN(const TakeLock lock, TakeLock::acquire(path));
    if (::unlink(path.c_str()) != 0 && errno != ENOENT) {
        return failure("the take can't be deleted: %1"_tr, lastSystemError()).in(path);
    }
    removeLog(path);
    return {};
}

}  // namespace kinetake
