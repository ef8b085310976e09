#pragma once

#include <atomic>
#include <string>
#include <vector>

#include "model/core/result.h"
#include "model/platform/folder_lock.h"

namespace kinetake {

/// Copies of takes, made before a project is saved under a new name, so that the saving only renames them.
/// They are staged in a hidden folder beside the new file, which goes with this object.
class TakeCopies {
public:
    explicit TakeCopies(const std::string& projectPath);
    TakeCopies(const TakeCopies&) = delete;
    TakeCopies& operator=(const TakeCopies&) = delete;
    ~TakeCopies();

    /// On any thread. It fails only by being stopped: a take that it can't copy is left for the saving to
    /// report.
    Status make(const std::vector<std::string>& takes, std::atomic<double>& progress,
                const std::atomic<bool>& stop) const;

    /// The staged copy of a take as it is now; empty if there is none.
    static std::string find(const std::string& projectPath, const std::string& take);

    /// Why a take could not be copied, if that was tried.
    static Status outcome(const std::string& projectPath, const std::string& take);

    /// Removes the folders that crashes have left, wherever this person's program was saving.
    static void removeStale();

private:
    std::string folder_;
    std::unique_ptr<FolderLock> lock_;
};

}  // namespace kinetake
