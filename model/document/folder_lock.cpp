#include "model/document/folder_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace kinetake {

std::unique_ptr<FolderLock> FolderLock::acquire(const std::string& folder) {
    const int descriptor =
        ::open((folder + "/lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
    if (descriptor < 0) return nullptr;
    auto lock = std::make_unique<FolderLock>(descriptor);
    // Some network file systems have no locks.
    if (::flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) lock.reset();
    return lock;
}

FolderLock::~FolderLock() {
    ::close(descriptor_);
}

}  // namespace kinetake
