#pragma once

#include <memory>
#include <string>

namespace kinetake {

/// Marks a folder as in use by a running program. The system lets go of it the moment that the program ends.
class FolderLock {
public:
    /// Null if another holder has it, or if the folder can't be written; `errno` then says which.
    static std::unique_ptr<FolderLock> acquire(const std::string& folder);

    explicit FolderLock(int descriptor) : descriptor_(descriptor) {}
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    int descriptor_;
};

}  // namespace kinetake
