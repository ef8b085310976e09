#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/document/scratch_folder.h"
#include "model/playback/problem_log.h"

namespace kinetake {

/// Where a project's takes are on the disk: in the folder NAME.takes beside it, or in a scratch folder while
/// it is untitled or its own folder is read-only.
class TakeFolders {
public:
    /// It takes over the scratch folder of this name, if a crash has left one.
    TakeFolders(const std::string& projectPath, std::string scratchName);

    /// Says whether that changes the folder. It moves no file.
    bool setProjectPath(const std::string& projectPath);

    /// The paths of the takes, in the order of their numbers.
    std::vector<std::string> projectTakes() const;
    std::vector<std::string> scratchTakes() const;

    bool isInScratch(const std::string& take) const;
    bool isInProject(const std::string& take) const;
    bool mayChange(const std::string& take) const;
    /// An unused path, with a number above this one.
    Result<std::string> newPath(int lastNumber, ProblemLog& problems);
    /// The same, but never in the scratch folder.
    Result<std::string> newPathInProject(int lastNumber) const;

    /// The number in a path that `newPath` gave; otherwise 0.
    static int numberOf(const std::string& take);

private:
    std::string projectFolder_;  ///< Empty while the project is untitled.
    std::string scratchName_;
    std::unique_ptr<ScratchFolder> scratch_;
};

}  // namespace kinetake
