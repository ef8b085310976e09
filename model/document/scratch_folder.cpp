#include "model/document/scratch_folder.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>
#include <filesystem>

#include "model/document/autosave.h"
#include "model/platform/background_removal.h"
#include "model/platform/file_status.h"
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

}  // namespace

std::string ScratchFolder::newName() {
    return scratchPrefix + QUuid::createUuid().toString(QUuid::Id128).toStdString();
}

Result<std::unique_ptr<ScratchFolder>> ScratchFolder::open(const std::string& name) {
    std::string path = scratchPathOf(name);
    std::error_code problem;
    std::unique_ptr<FolderLock> lock = FolderLock::acquirePrivate(path, problem);
    if (!lock) return failure("there is nowhere to record: %1"_tr, problem.message());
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
    return removeInBackground(path, [&] { return removeTake(path); });
}

}  // namespace kinetake
