#include "model/platform/lock_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace kinetake {

std::unique_ptr<LockFile> LockFile::tryAcquire(const std::string& path, std::error_code& problem) {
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
    return held;
}

LockFile::~LockFile() {
    ::unlink(path_.c_str());
    ::close(descriptor_);
}

bool isOutOfSpace(std::error_code problem) {
    return problem.value() == ENOSPC || problem.value() == EDQUOT;
}

}  // namespace kinetake
