#pragma once

#include <memory>
#include <string>
#include <system_error>
#include <thread>

namespace kinetake {

/// A file that exists to be locked, by one holder at a time. The lock ends with its process, and the file
/// with this object. A network file system may keep locks to one host, so the file also names its host, and
/// is touched every few seconds.
class LockFile {
public:
    /// Null if another holder has it, or if it can't be made, in which case `problem` is set.
    static std::unique_ptr<LockFile> tryAcquire(const std::string& path, std::error_code& problem);
    static bool isHeld(const std::string& path);
    /// It stays true for a minute after that holder is killed.
    static bool isHeldOnAnotherHost(const std::string& path);

    LockFile(std::string path, int descriptor);
    LockFile(const LockFile&) = delete;
    LockFile& operator=(const LockFile&) = delete;
    ~LockFile();

private:
    std::string path_;
    int descriptor_;
    std::jthread heartbeat_;
};

/// Whether the disk, or the user's quota on it, is full.
bool isOutOfSpace(std::error_code problem);

}  // namespace kinetake
