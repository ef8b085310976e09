#include "model/playback/take_folders.h"

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <utility>

#include "model/io/files/files.h"
#include "model/io/scene/take_file.h"
#include "model/platform/file_status.h"

namespace kinetake {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view takeStem = "take-";

std::string takeFolderOf(const std::string& projectPath) {
    return projectPath.empty() ? "" : folderOf(projectPath) + '/' + stemOf(projectPath) + ".takes";
}

/// A link in someone else's project could lead the recording anywhere.
bool isRealFolder(const std::string& path) {
    std::error_code problem;
    return fs::is_directory(fs::symlink_status(path, problem));
}

std::vector<std::string> takesIn(const std::string& folder) {
    std::vector<std::string> found;
    if (!isRealFolder(folder)) return found;
    std::error_code problem;
    for (fs::directory_iterator entry(folder, problem), end; entry != end; entry.increment(problem)) {
        std::string path = entry->path();
        if (isTakePath(path) && !entry->is_symlink(problem)) found.push_back(std::move(path));
    }
    std::ranges::sort(found, {},
                      [](const std::string& path) { return std::pair(TakeFolders::numberOf(path), path); });
    return found;
}

std::string unusedTakePath(const std::string& folder, int lastNumber) {
    std::error_code problem;
    for (int number = lastNumber + 1;; ++number) {
        std::string path =
            folder + '/' + std::string(takeStem) + std::to_string(number) + std::string(takeExtension);
        if (!fs::exists(fs::symlink_status(path, problem))) return path;
    }
}

}  // namespace

TakeFolders::TakeFolders(const std::string& projectPath, std::string scratchName)
    : projectFolder_(takeFolderOf(projectPath)), scratchName_(std::move(scratchName)) {
    if (!ScratchFolder::exists(scratchName_)) return;
    if (Result<std::unique_ptr<ScratchFolder>> left = ScratchFolder::open(scratchName_)) {
        scratch_ = *std::move(left);
    } else {
        scratchName_ = ScratchFolder::newName();
    }
}

bool TakeFolders::setProjectPath(const std::string& projectPath) {
    const std::string folder = takeFolderOf(projectPath);
    return std::exchange(projectFolder_, folder) != folder;
}

std::vector<std::string> TakeFolders::projectTakes() const {
    return takesIn(projectFolder_);
}

std::vector<std::string> TakeFolders::scratchTakes() const {
    return scratch_ ? takesIn(scratch_->path()) : std::vector<std::string>();
}

bool TakeFolders::isInScratch(const std::string& take) const {
    return scratch_ && take.starts_with(scratch_->path() + '/');
}

bool TakeFolders::isInProject(const std::string& take) const {
    return !projectFolder_.empty() && take.starts_with(projectFolder_ + '/');
}

bool TakeFolders::mayChange(const std::string& take) const {
    return (isInScratch(take) || (isInProject(take) && isWritable(projectFolder_))) && isWritable(take);
}

Result<std::string> TakeFolders::newPathInProject(int lastNumber) const {
    std::error_code problem;
    fs::create_directory(projectFolder_, problem);
    if (!isRealFolder(projectFolder_) || !isWritable(projectFolder_))
        return failure("the folder can't be written"_tr).in(projectFolder_);
    return unusedTakePath(projectFolder_, lastNumber);
}

Result<std::string> TakeFolders::newPath(int lastNumber, ProblemLog& problems) {
    if (!projectFolder_.empty()) {
        if (Result<std::string> path = newPathInProject(lastNumber)) return path;
        problems.warnAboutTakes(
            Message("%1 can't be written, so new takes last only until the project is "
                    "closed; save it elsewhere to keep them"_tr,
                    projectFolder_));
    }
    if (!scratch_) {
        KT_ASSIGN(scratch_, ScratchFolder::open(scratchName_));
    }
    return unusedTakePath(scratch_->path(), lastNumber);
}

int TakeFolders::numberOf(const std::string& take) {
    const std::string stem = stemOf(take);
    if (!stem.starts_with(takeStem)) return 0;
    unsigned short number = 0;
    const char* end = stem.data() + stem.size();
    return std::from_chars(stem.data() + takeStem.size(), end, number).ptr == end ? number : 0;
}

}  // namespace kinetake
