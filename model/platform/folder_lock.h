#pragma once

#include <memory>
#include <string>
#include <system_error>

namespace kinetake {

/// Marks a folder as in use by a running program. The system lets go of it the moment that the program ends.
class FolderLock {
public:
    /// Null if another holder has it, or if the folder can't be written.
    static std::unique_ptr<FolderLock> acquire(const std::string& folder);
    /// The same for a folder that only this user may enter, which is made if need be. If it gives null,
    /// `problem` says why.
    static std::unique_ptr<FolderLock> acquirePrivate(const std::string& folder, std::error_code& problem);

    explicit FolderLock(int descriptor) : descriptor_(descriptor) {}
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    int descriptor_;
};

}  // namespace kinetake
