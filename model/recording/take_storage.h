#pragma once

#include <cstdint>
#include <string>

#include "model/core/result.h"
#include "model/platform/lock_file.h"

// A take on the disk. While it is written, and after a crash, it has sidecar files: SQLite's "-wal" and
// "-shm", and a "-lock". Errors name the take.

namespace kinetake {

/// The right to write the take at a path, which one holder has at a time. It ends with its process.
class TakeLock {
public:
    static Result<TakeLock> acquire(const std::string& path);

    TakeLock(TakeLock&&) noexcept = default;
    TakeLock& operator=(TakeLock&&) = delete;
    ~TakeLock();

    const std::string& path() const { return path_; }
    /// Where a new take grows until `install`. It is removed with the lock.
    std::string draftPath() const;
    /// Puts the draft in the place of any take that is there.
    Status install() const;

private:
    TakeLock(std::string path, std::string realPath, std::unique_ptr<LockFile> lock);

    std::string path_, realPath_;
    std::unique_ptr<LockFile> lock_;
};

bool isTakeBeingWritten(const std::string& path);

/// Makes it one file again, if nothing else has it open.
void settleTake(const std::string& path);

/// With its log.
std::uint64_t takeBytes(const std::string& path);

/// With the frames in its log. It replaces any take at `to`.
Status copyTake(const std::string& from, const std::string& to);
/// Of a take that nothing has open.
Status moveTake(const std::string& from, const std::string& to);
Status removeTake(const std::string& path);

}  // namespace kinetake
