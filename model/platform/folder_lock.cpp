#include "model/platform/folder_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "model/platform/file_status.h"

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

std::unique_ptr<FolderLock> FolderLock::acquirePrivate(const std::string& folder, std::error_code& problem) {
    std::unique_ptr<FolderLock> lock;
    if (::mkdir(folder.c_str(), S_IRWXU) == 0 || (errno == EEXIST && isOwnFolder(folder)))
        lock = acquire(folder);
    problem.assign(lock ? 0 : errno, std::generic_category());
    return lock;
}

FolderLock::~FolderLock() {
    ::close(descriptor_);
}

}  // namespace kinetake
