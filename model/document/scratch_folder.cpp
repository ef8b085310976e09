#include "model/document/scratch_folder.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <QDir>
#include <QStandardPaths>
#include <QUuid>
#include <filesystem>
#include <thread>

#include "model/document/autosave.h"
#include "model/recording/take_storage.h"

namespace kinetake {
namespace {

constexpr const char* scratchPrefix = "kinetake-takes-";

/// The cache comes first, since the temporary folder is often memory, and takes are large.
QDir scratchParent() {
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
    return {QDir().mkpath(cache) && QFileInfo(cache).isWritable() ? cache : QDir::tempPath()};
}

std::string scratchPathOf(const std::string& name) {
    return scratchParent().path().toStdString() + '/' + name;
}

bool isOwnFolder(const std::string& path) {
    struct stat folder {};
    return ::lstat(path.c_str(), &folder) == 0 && S_ISDIR(folder.st_mode) && folder.st_uid == ::geteuid();
}

}  // namespace

std::string ScratchFolder::newName() {
    return scratchPrefix + QUuid::createUuid().toString(QUuid::Id128).toStdString();
}

Result<std::unique_ptr<ScratchFolder>> ScratchFolder::open(const std::string& name) {
    std::string path = scratchPathOf(name);
    std::unique_ptr<FolderLock> lock;
    if (::mkdir(path.c_str(), S_IRWXU) == 0 || (errno == EEXIST && isOwnFolder(path)))
        lock = FolderLock::acquire(path);
    if (!lock) return failure("there is nowhere to record: %1"_tr, std::generic_category().message(errno));
    removeStale();
    return std::make_unique<ScratchFolder>(std::move(path), std::move(lock));
}

bool ScratchFolder::exists(const std::string& name) {
    return isOwnFolder(scratchPathOf(name));
}

bool ScratchFolder::holds(const std::string& path) {
    return std::filesystem::path(path).parent_path().filename().string().starts_with(scratchPrefix);
}

void ScratchFolder::removeStale() {
    for (const QFileInfo& old :
         scratchParent().entryInfoList({scratchPrefix + QString('*')}, QDir::Dirs | QDir::NoSymLinks)) {
        // An empty one may be about to get its lock.
        if (QDir(old.filePath()).isEmpty() || Autosave::refersTo(old.fileName())) continue;
        if (std::unique_ptr<FolderLock> lock = FolderLock::acquire(old.filePath().toStdString()))
            const ScratchFolder going(old.filePath().toStdString(), std::move(lock));
    }
}

ScratchFolder::ScratchFolder(std::string path, std::unique_ptr<FolderLock> lock)
    : path_(std::move(path)), lock_(std::move(lock)) {}

ScratchFolder::~ScratchFolder() {
    QDir folder(QString::fromStdString(path_));
    for (const QFileInfo& take : folder.entryInfoList({"*.take"}, QDir::Files | QDir::NoSymLinks))
        static_cast<void>(removeTakeWithoutWaiting(take.filePath().toStdString()));
    folder.removeRecursively();
}

Status removeTakeWithoutWaiting(const std::string& path) {
    // A file's blocks are freed by whoever lets go of it last. This kind of handle leaves SQLite's locks
    // alone.
    const int handle = ::open(path.c_str(), O_PATH | O_CLOEXEC | O_NOFOLLOW);
    Status removed = removeTake(path);
    if (handle >= 0) std::thread(::close, handle).detach();
    return removed;
}

}  // namespace kinetake
