#include "model/recording/take_storage.h"

#include <filesystem>
#include <thread>
#include <utility>

#include "model/platform/file_status.h"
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

/// A folder stays, and a file that is not there is no error.
std::error_code removeTakeFile(const std::string& path) {
    std::error_code problem;
    if (std::filesystem::is_directory(std::filesystem::symlink_status(path, problem)))
        return std::make_error_code(std::errc::is_a_directory);
    std::filesystem::remove(path, problem);
    return problem;
}

void removeWal(const std::string& realPath) {
    for (const char* suffix : {"-wal", "-shm", "-journal"}) removeTakeFile(realPath + suffix);
}

}  // namespace

TakeLock::TakeLock(std::string path, std::string realPath, std::unique_ptr<LockFile> lock)
    : path_(std::move(path)), realPath_(std::move(realPath)), lock_(std::move(lock)) {}

TakeLock::~TakeLock() {
    if (lock_) removeTakeFile(draftPath());
}

// The lock is a file of its own, since closing any descriptor of the take would drop SQLite's locks on it.
Result<TakeLock> TakeLock::acquire(const std::string& path) {
    // Asking whether it is locked, and settling, hold it for an instant.
    constexpr int attempts = 50;
    constexpr std::chrono::milliseconds pause(10);
    const std::string real = realPathOf(path), lockPath = real + "-lock";
    for (int attempt = 0; attempt < attempts; ++attempt) {
        std::error_code problem;
        if (auto held = LockFile::tryAcquire(lockPath, problem)) {
            TakeLock lock(path, real, std::move(held));
            removeTakeFile(lock.draftPath());
            return lock;
        }
        if (problem) {
            const Fault fault = isOutOfSpace(problem) ? Fault::Failed : Fault::BadInput;
            return Error{fault, Message("the take can't be written: %1"_tr, problem.message())}.in(path);
        }
        std::this_thread::sleep_for(pause);
    }
    return badInput("another program is writing this take"_tr).in(path);
}

std::string TakeLock::draftPath() const {
    return realPath_ + "-draft";
}

Status TakeLock::install() const {
    // The old take's log must never meet the new take.
    removeWal(realPath_);
    std::error_code problem;
    std::filesystem::rename(draftPath(), realPath_, problem);
    if (problem) return failure("the take can't be written: %1"_tr, problem.message()).in(path_);
    return {};
}

bool isTakeBeingWritten(const std::string& path) {
    return LockFile::isHeld(realPathOf(path) + "-lock");
}

void settleTake(const std::string& path) {
    if (!isWritable(realPathOf(path) + "-wal") || isTakeBeingWritten(path)) return;
    const Result<TakeLock> lock = TakeLock::acquire(path);
    if (!lock) return;
    Result<Database> database = Database::open(path, Database::Access::Write);
    if (!database || !take_format::checkVersion(*database)) return;
    static_cast<void>(database->leaveWalMode());
}

std::uint64_t takeBytes(const std::string& path) {
    std::uint64_t bytes = 0;
    for (const char* suffix : {"", "-wal"}) {
        if (const auto version = fileVersionOf(path + suffix)) bytes += version->bytes;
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
    if (std::error_code problem; !std::filesystem::exists(from + "-wal", problem)) {
        std::filesystem::rename(from, to, problem);
        if (!problem) return {};
    }
    KT_TRY(copyTake(from, to));
    return removeTake(from);
}

Status removeTake(const std::string& path) {
    KT_ASSIGN(const TakeLock lock, TakeLock::acquire(path));
    if (const std::error_code problem = removeTakeFile(path)) {
        return failure("the take can't be deleted: %1"_tr, problem.message()).in(path);
    }
    removeWal(path);
    return {};
}

}  // namespace kinetake
