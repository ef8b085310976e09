#pragma once

#include <memory>
#include <string>
#include <system_error>

namespace kinetake {

/// A file that exists to be locked, by one holder at a time. The lock ends with its process, and the file
/// with this object.
class LockFile {
public:
    /// Null if another holder has it, or if it can't be made, in which case `problem` is set.
    static std::unique_ptr<LockFile> tryAcquire(const std::string& path, std::error_code& problem);
    static bool isHeld(const std::string& path);

    LockFile(std::string path, int descriptor) : path_(std::move(path)), descriptor_(descriptor) {}
    LockFile(const LockFile&) = delete;
    LockFile& operator=(const LockFile&) = delete;
    ~LockFile();

private:
    std::string path_;
    int descriptor_;
};

/// Whether the disk, or the user's quota on it, is full.
bool isOutOfSpace(std::error_code problem);

}  // namespace kinetake
