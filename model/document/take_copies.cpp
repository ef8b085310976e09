#include "model/document/take_copies.h"

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "model/document/take_shelf.h"
#include "model/io/files.h"
#include "model/recording/database.h"
#include "model/recording/take_storage.h"

namespace kinetake {
namespace {

std::string waitingFolderOf(const std::string& projectPath) {
    return folderOf(projectPath) + "/.kinetake-saving-" + std::to_string(::getpid());
}

/// It changes whenever the take does, so a stale copy is never found.
std::string nameOfCopy(const std::string& take) {
    std::error_code problem;
    const std::string real = std::filesystem::weakly_canonical(take, problem).string();
    std::string name = "copy";
    for (const char* suffix : {"", "-wal"}) {
        struct stat file {};
        if (::stat((real + suffix).c_str(), &file) != 0 || file.st_size == 0) continue;
        name += '-' + std::to_string(file.st_ino) + '-' + std::to_string(file.st_size) + '-' +
                std::to_string(file.st_mtim.tv_sec) + '-' + std::to_string(file.st_mtim.tv_nsec);
    }
    return name;
}

/// A take in a scratch folder is moved, which within one disk takes no time.
bool movesAtOnce(const std::string& take, const std::string& folder) {
    struct stat from {};
    struct stat to {};
    return TakeShelf::isScratchPath(take) && ::stat(take.c_str(), &from) == 0 &&
           ::stat(folder.c_str(), &to) == 0 && from.st_dev == to.st_dev &&
           ::access((take + "-wal").c_str(), F_OK) != 0;
}

}  // namespace

TakeCopies::TakeCopies(const std::string& projectPath) : folder_(waitingFolderOf(projectPath)) {
    std::error_code problem;
    // A crash may have left it.
    std::filesystem::remove_all(folder_, problem);
    if (!std::filesystem::create_directory(folder_, problem)) folder_.clear();
}

TakeCopies::~TakeCopies() {
    std::error_code problem;
    if (!folder_.empty()) std::filesystem::remove_all(folder_, problem);
}

Status TakeCopies::make(const std::vector<std::string>& takes, std::atomic<double>& share,
                        const std::atomic<bool>& stop) const {
    if (folder_.empty()) return {};
    double allBytes = 1, doneBytes = 0;
    for (const std::string& take : takes) allBytes += static_cast<double>(takeBytes(take));
    for (const std::string& take : takes) {
        const auto bytes = static_cast<double>(takeBytes(take));
        const auto goOn = [&](double done) {
            share = (doneBytes + done * bytes) / allBytes;
            return !stop;
        };
        if (!movesAtOnce(take, folder_) && !isTakeBeingWritten(take)) {
            // Only a whole copy gets the name that is looked for.
            const std::string copy = folder_ + '/' + nameOfCopy(take), draft = copy + "-draft";
            std::error_code problem;
            Result<Database> source = Database::open(take, Database::Access::Read);
            if (source && source->copyTo(draft, goOn)) std::filesystem::rename(draft, copy, problem);
            std::filesystem::remove(draft, problem);
        }
        if (stop) return cancelled();
        doneBytes += bytes;
    }
    return {};
}

std::string TakeCopies::find(const std::string& projectPath, const std::string& take) {
    const std::string copy = waitingFolderOf(projectPath) + '/' + nameOfCopy(take);
    return ::access(copy.c_str(), F_OK) == 0 ? copy : std::string();
}

}  // namespace kinetake
