#include "model/document/take_shelf.h"

#include <unistd.h>

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <charconv>
#include <filesystem>

#include "model/document/take_copies.h"
#include "model/io/files.h"
#include "model/io/take_file.h"
#include "model/recording/take_storage.h"

namespace kinetake {

namespace fs = std::filesystem;

/// A folder that lasts as long as this object. Those left by a crash go when the next is made.
class ScratchFolder {
public:
    ScratchFolder() : folder_(sweptParent() + "/kinetake-takes-XXXXXX"), lock_(folder_.filePath("lock")) {
        if (folder_.isValid()) lock_.tryLock();
    }

    Result<std::string> path() const {
        if (folder_.isValid()) return folder_.path().toStdString();
        return failure("there is nowhere to record: %1"_tr, folder_.errorString().toStdString());
    }

private:
    /// The cache comes first, since the temporary folder is often memory, and takes are large.
    static QString sweptParent() {
        const QString cache = QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
        const QDir parent(QDir().mkpath(cache) && QFileInfo(cache).isWritable() ? cache : QDir::tempPath());
        for (const QFileInfo& old :
             parent.entryInfoList({"kinetake-takes-*"}, QDir::Dirs | QDir::NoSymLinks)) {
            QLockFile owner(old.filePath() + "/lock");
            owner.setStaleLockTime(0);
            if (!QFile::exists(owner.fileName()) || !owner.tryLock()) continue;
            owner.unlock();
            QDir(old.filePath()).removeRecursively();
        }
        return parent.path();
    }

    QTemporaryDir folder_;
    QLockFile lock_;
};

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

bool isWritable(const std::string& path) {
    return ::access(path.c_str(), W_OK) == 0;
}

}  // namespace

Result<FramePtr> ShelvedTake::read(FrameIndex index, bool onlyDiagnostics) {
    if (index < 0 || index >= frames) return nullptr;
    if (FramePtr recent = session ? session->recentFrame(index) : nullptr) return recent;
    if (!reader) {
        KT_ASSIGN(reader, TakeReader::open(path, CutOffFile::Salvage));
    }
    if (index >= reader->frameCount()) KT_TRY(reader->refresh());
    if (index >= reader->frameCount()) return nullptr;
    if (!onlyDiagnostics) return reader->frame(index);
    KT_ASSIGN(Frame frame, reader->diagnostics(index));
    return std::make_shared<const Frame>(std::move(frame));
}

TakeShelf::TakeShelf(const std::string& projectPath, const std::string& origin,
                     std::vector<Warning>& warnings)
    : folder_(takeFolderOf(projectPath)) {
    shelveFolder(warnings);
    if (projectPath.empty() && isTakePath(origin)) shelve(origin, warnings);
}

TakeShelf::~TakeShelf() {
    takes.clear();
}

int TakeShelf::numberOf(const std::string& path) {
    const std::string stem = stemOf(path);
    if (!stem.starts_with(takeStem)) return 0;
    unsigned short number = 0;
    const char* end = stem.data() + stem.size();
    return std::from_chars(stem.data() + takeStem.size(), end, number).ptr == end ? number : 0;
}

bool TakeShelf::isScratchPath(const std::string& path) {
    return fs::path(path).parent_path().filename().string().starts_with("kinetake-takes-");
}

void TakeShelf::shelveFolder(std::vector<Warning>& warnings) {
    if (!isRealFolder(folder_)) return;
    std::vector<std::pair<int, std::string>> found;
    std::error_code problem;
    for (fs::directory_iterator entry(folder_, problem), end; entry != end; entry.increment(problem)) {
        const std::string path = entry->path();
        if (isTakePath(path) && !entry->is_symlink(problem)) found.emplace_back(numberOf(path), path);
    }
    std::ranges::sort(found);
    for (const auto& [number, path] : found) shelve(path, warnings);
}

void TakeShelf::shelve(const std::string& path, std::vector<Warning>& warnings) {
    const bool followed = isTakeBeingWritten(path);
    Result<TakeFile> file = readTakeFile(path);
    const bool damaged = !file;
    if (damaged) file = readTakeFile(path, CutOffFile::Salvage);
    if (!file) {
        warnings.push_back({sceneId, file.error().message});
        return;
    }
    const TakeHeader header = file->reader->header();
    ShelvedTake& take = add(path);
    take.label = header.label;
    take.scene = file->scene;
    take.fps = header.fps;
    take.frames = damaged ? file->reader->intactFrames() : header.frames;
    take.frozen = damaged;
    take.followed = followed;
    if (damaged) {
        warnings.push_back(
            {sceneId, Message("%1 is damaged; its first %2 frames survive"_tr, path, take.frames)});
    }
}

ShelvedTake* TakeShelf::find(int id) {
    const auto found = std::ranges::find(takes, id, &ShelvedTake::id);
    return found == takes.end() ? nullptr : &*found;
}

ShelvedTake& TakeShelf::add(std::string path) {
    return takes.emplace_back(ShelvedTake{++lastId_, std::move(path)});
}

bool TakeShelf::isInScratch(const ShelvedTake& take) const {
    if (!scratch_) return false;
    const Result<std::string> folder = scratch_->path();
    return folder && take.path.starts_with(*folder + '/');
}

bool TakeShelf::mayChange(const ShelvedTake& take) const {
    const bool own = isInScratch(take) ||
                     (!folder_.empty() && take.path.starts_with(folder_ + '/') && isWritable(folder_));
    return own && isWritable(take.path);
}

Result<std::string> TakeShelf::freePath(std::vector<Warning>& warnings) {
    std::error_code problem;
    std::string folder = folder_;
    if (!folder.empty()) fs::create_directory(folder, problem);
    if (!isRealFolder(folder) || !isWritable(folder)) {
        if (!folder.empty()) {
            warnings.push_back(
                {sceneId, Message("%1 can't be written, so new takes last only until the project is "
                                  "closed; save it elsewhere to keep them"_tr,
                                  folder)});
        }
        if (!scratch_) scratch_ = std::make_unique<ScratchFolder>();
        KT_ASSIGN(folder, scratch_->path());
    }
    int number = 0;
    for (const ShelvedTake& take : takes) number = std::max(number, numberOf(take.path));
    for (;;) {
        std::string path =
            folder + '/' + std::string(takeStem) + std::to_string(++number) + std::string(takeExtension);
        if (!fs::exists(fs::symlink_status(path, problem))) return path;
    }
}

void TakeShelf::moveTo(const std::string& projectPath, std::vector<Warning>& warnings) {
    const std::string folder = takeFolderOf(projectPath);
    if (folder == folder_) return;
    folder_ = folder;
    std::list<ShelvedTake> brought = std::exchange(takes, {});
    shelveFolder(warnings);
    while (!brought.empty()) {
        ShelvedTake& take = brought.front();
        // First, since the last reader rewrites a take as it goes.
        const std::string copy = TakeCopies::find(projectPath, take.path);
        take.reader.reset();
        const Status carried = [&]() -> Status {
            KT_ASSIGN(std::string path, freePath(warnings));
            const bool moves = isInScratch(take) && take.lentReader.expired();
            if (copy.empty() || !moveTake(copy, path)) {
                KT_TRY(moves ? moveTake(take.path, path) : copyTake(take.path, path));
            } else if (moves) {
                static_cast<void>(removeTake(take.path));
            }
            take.path = std::move(path);
            return {};
        }();
        if (!carried) {
            warnings.push_back({sceneId, Message("a take could not be saved with the project: %1"_tr,
                                                 carried.error().message)});
        }
        takes.splice(takes.end(), brought, brought.begin());
    }
}

}  // namespace kinetake
