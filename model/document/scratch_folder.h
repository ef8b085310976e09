#pragma once

#include <memory>
#include <string>

#include "model/core/result.h"
#include "model/platform/folder_lock.h"

namespace kinetake {

/// Where a project records while it has no folder of its own. It goes with this object. One that a crash has
/// left stays for as long as autosaved work refers to it.
class ScratchFolder {
public:
    /// A name that no other project has.
    static std::string newName();
    /// The folder of this name, made if need be.
    static Result<std::unique_ptr<ScratchFolder>> open(const std::string& name);
    static bool exists(const std::string& name);
    /// Whether it lies in any such folder.
    static bool holds(const std::string& path);
    /// Removes those that no program uses and no autosaved work refers to.
    static void removeStale();

    ScratchFolder(std::string path, std::unique_ptr<FolderLock> lock);
    ~ScratchFolder();

    const std::string& path() const { return path_; }

private:
    std::string path_;
    std::unique_ptr<FolderLock> lock_;
};

/// As `removeTake`, but another thread gives the space back.
Status removeTakeWithoutWaiting(const std::string& path);

}  // namespace kinetake
