#include "model/playback/take_copies.h"

#include <QCoreApplication>
#include <QStandardPaths>
#include <filesystem>
#include <map>
#include <mutex>

#include "model/document/scratch_folder.h"
#include "model/io/files/files.h"
#include "model/platform/file_status.h"
#include "model/recording/database.h"
#include "model/recording/take_storage.h"

namespace kinetake {
namespace {

constexpr std::string_view stagingPrefix = ".kinetake-saving-";

std::string stagingFolderOf(const std::string& projectPath) {
    return folderOf(projectPath) + '/' + std::string(stagingPrefix) +
           std::to_string(QCoreApplication::applicationPid());
}

/// It holds a link to each staging folder, so that one that a crash leaves can be found again.
std::filesystem::path linksToStagingFolders() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation).toStdString() + "/saving";
}

std::filesystem::path linkTo(const std::string& stagingFolder) {
    return linksToStagingFolders() / std::to_string(std::hash<std::string>()(stagingFolder));
}

/// In memory, since a full disk could hold no note of them.
struct FailedCopies {
    std::mutex mutex;
    std::map<std::string, Error> errors;
};

FailedCopies& failedCopies() {
    static FailedCopies failed;
    return failed;
}

/// For a take that another program is writing, of which any copy is soon stale.
std::string nameOfSnapshot(const std::string& take) {
    return "snapshot-" + std::to_string(std::hash<std::string>()(take));
}

Status copyAsItIsNow(const std::string& take, const std::string& to, FunctionRef<bool(double)> onProgress) {
    KT_ASSIGN(Database source, Database::open(take, Database::Access::Read));
    // Outside a transaction, each of a writer's commits would start the copy again.
    KT_TRY(source.execute("BEGIN; SELECT frames FROM take"));
    return source.copyTo(to, onProgress);
}

/// It changes whenever the take does, so a stale copy is never found.
std::string nameOfCopy(const std::string& take) {
    std::error_code problem;
    const std::string real = std::filesystem::weakly_canonical(take, problem).string();
    std::string name = "copy";
    for (const char* suffix : {"", "-wal"}) {
        const std::optional<FileVersion> file = fileVersionOf(real + suffix);
        if (!file || file->bytes == 0) continue;
        name += '-' + std::to_string(file->inode) + '-' + std::to_string(file->bytes) + '-' +
                std::to_string(file->modifiedSeconds) + '-' + std::to_string(file->modifiedNanoseconds);
    }
    return name;
}

/// A take in a scratch folder is moved, which within one disk takes no time.
bool movesByRename(const std::string& take, const std::string& folder) {
    return ScratchFolder::holds(take) && areOnSameDevice(take, folder) && !fileVersionOf(take + "-wal");
}

}  // namespace

TakeCopies::TakeCopies(const std::string& projectPath) : folder_(stagingFolderOf(projectPath)) {
    std::error_code problem;
    removeStale();
    // A crashed program may have had this one's number.
    std::filesystem::remove_all(folder_, problem);
    if (!std::filesystem::create_directory(folder_, problem)) {
        folder_.clear();
        return;
    }
    lock_ = FolderLock::acquire(folder_);
    std::filesystem::create_directories(linksToStagingFolders(), problem);
    std::filesystem::create_directory_symlink(folder_, linkTo(folder_), problem);
}

TakeCopies::~TakeCopies() {
    if (folder_.empty()) return;
    std::error_code problem;
    std::filesystem::remove_all(folder_, problem);
    std::filesystem::remove(linkTo(folder_), problem);

    const std::lock_guard lock(failedCopies().mutex);
    failedCopies().errors.clear();
}

void TakeCopies::removeStale() {
    namespace fs = std::filesystem;
    std::error_code problem, listing;
    for (fs::directory_iterator link(linksToStagingFolders(), listing), end; link != end;
         link.increment(listing)) {
        const fs::path folder = fs::read_symlink(*link, problem);
        if (!folder.filename().string().starts_with(stagingPrefix)) continue;
        if (fs::is_directory(fs::symlink_status(folder, problem)) && FolderLock::acquire(folder))
            fs::remove_all(folder, problem);
        // Its disk may only be unplugged.
        if (!fs::exists(folder, problem) && fs::exists(folder.parent_path(), problem))
            fs::remove(*link, problem);
    }
}

Status TakeCopies::make(const std::vector<std::string>& takes, std::atomic<double>& progress,
                        const std::atomic<bool>& stop) const {
    if (folder_.empty()) return {};
    double allBytes = 1, doneBytes = 0;
    for (const std::string& take : takes) allBytes += static_cast<double>(takeBytes(take));
    for (const std::string& take : takes) {
        const auto bytes = static_cast<double>(takeBytes(take));
        const auto onProgress = [&](double done) {
            progress = (doneBytes + done * bytes) / allBytes;
            return !stop;
        };
        if (!movesByRename(take, folder_)) {
            // Only a whole copy gets the name that is looked for.
            const std::string copy = folder_ + '/' +
                                     (isTakeBeingWritten(take) ? nameOfSnapshot(take) : nameOfCopy(take)),
                              draft = copy + "-draft";
            std::error_code problem;
            if (const Status copied = copyAsItIsNow(take, draft, onProgress)) {
                std::filesystem::rename(draft, copy, problem);
            } else if (!stop) {
                const std::lock_guard lock(failedCopies().mutex);
                failedCopies().errors.insert_or_assign(folder_ + '/' + nameOfSnapshot(take),
                                                       copied.error().in(take));
            }
            std::filesystem::remove(draft, problem);
        }
        if (stop) return cancelled();
        doneBytes += bytes;
    }
    return {};
}

std::string TakeCopies::find(const std::string& projectPath, const std::string& take) {
    for (const std::string& name : {nameOfCopy(take), nameOfSnapshot(take)}) {
        std::string copy = stagingFolderOf(projectPath) + '/' + name;
        if (fileVersionOf(copy)) return copy;
    }
    return {};
}

Status TakeCopies::outcome(const std::string& projectPath, const std::string& take) {
    const std::lock_guard lock(failedCopies().mutex);
    const auto failed = failedCopies().errors.find(stagingFolderOf(projectPath) + '/' + nameOfSnapshot(take));
    return failed == failedCopies().errors.end() ? Status() : Status(failed->second);
}

}  // namespace kinetake
