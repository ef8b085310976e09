#include "model/playback/take_library.h"

#include <unistd.h>

#include <charconv>
#include <filesystem>

#include "model/io/files/files.h"
#include "model/io/scene/take_file.h"
#include "model/playback/take_copies.h"
#include "model/recording/take_storage.h"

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

bool isWritable(const std::string& path) {
    return ::access(path.c_str(), W_OK) == 0;
}

}  // namespace

Result<FramePtr> TakeEntry::read(FrameIndex index, bool onlyDiagnostics) {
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

TakeLibrary::TakeLibrary(const std::string& projectPath, const std::string& origin, std::string scratchName,
                         std::function<void()> surveyed, std::vector<Warning>& warnings)
    : folder_(takeFolderOf(projectPath)),
      scratchName_(std::move(scratchName)),
      surveyed_(std::move(surveyed)) {
    shelveFolder(folder_, warnings);
    if (projectPath.empty() && isTakePath(origin)) shelve(origin, warnings);
    if (!ScratchFolder::exists(scratchName_)) return;
    if (Result<std::unique_ptr<ScratchFolder>> left = ScratchFolder::open(scratchName_)) {
        scratch_ = *std::move(left);
        shelveFolder(scratch_->path(), warnings);
    } else {
        scratchName_ = ScratchFolder::newName();
    }
}

TakeLibrary::~TakeLibrary() {
    takes.clear();
}

int TakeLibrary::numberOf(const std::string& path) {
    const std::string stem = stemOf(path);
    if (!stem.starts_with(takeStem)) return 0;
    unsigned short number = 0;
    const char* end = stem.data() + stem.size();
    return std::from_chars(stem.data() + takeStem.size(), end, number).ptr == end ? number : 0;
}

void TakeLibrary::shelveFolder(const std::string& folder, std::vector<Warning>& warnings) {
    if (!isRealFolder(folder)) return;
    std::vector<std::pair<int, std::string>> found;
    std::error_code problem;
    for (fs::directory_iterator entry(folder, problem), end; entry != end; entry.increment(problem)) {
        const std::string path = entry->path();
        if (isTakePath(path) && !entry->is_symlink(problem)) found.emplace_back(numberOf(path), path);
    }
    std::ranges::sort(found);
    for (const auto& [number, path] : found) shelve(path, warnings);
}

void TakeLibrary::shelve(const std::string& path, std::vector<Warning>& warnings) {
    const bool followed = isTakeBeingWritten(path);
    Result<TakeFile> file = readTakeFile(path);
    const bool damaged = !file;
    if (damaged) file = readTakeFile(path, CutOffFile::Salvage);
    if (!file) {
        warnings.push_back({sceneId, file.error().message});
        return;
    }
    const TakeHeader header = file->reader->header();
    TakeEntry& take = add(path);
    take.label = header.label;
    take.scene = file->scene;
    take.fps = header.fps;
    take.frames = header.frames;
    take.followed = followed;
    if (damaged) noteDamage(take);
}

void TakeLibrary::noteDamage(TakeEntry& take) const {
    take.frozen = true;
    if (!take.survey) take.survey = std::make_shared<IntegrityCheck>(take.path, take.frames, surveyed_);
}

TakeEntry* TakeLibrary::find(int id) {
    const auto found = std::ranges::find(takes, id, &TakeEntry::id);
    return found == takes.end() ? nullptr : &*found;
}

TakeEntry& TakeLibrary::add(std::string path) {
    return takes.emplace_back(TakeEntry{++lastId_, std::move(path)});
}

bool TakeLibrary::isInScratch(const TakeEntry& take) const {
    return scratch_ && take.path.starts_with(scratch_->path() + '/');
}

bool TakeLibrary::mayChange(const TakeEntry& take) const {
    const bool own = isInScratch(take) ||
                     (!folder_.empty() && take.path.starts_with(folder_ + '/') && isWritable(folder_));
    return own && isWritable(take.path);
}

Result<std::string> TakeLibrary::freePath(std::vector<Warning>& warnings) {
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
        if (!scratch_) {
            KT_ASSIGN(scratch_, ScratchFolder::open(scratchName_));
        }
        folder = scratch_->path();
    }
    int number = 0;
    for (const TakeEntry& take : takes) number = std::max(number, numberOf(take.path));
    for (;;) {
        std::string path =
            folder + '/' + std::string(takeStem) + std::to_string(++number) + std::string(takeExtension);
        if (!fs::exists(fs::symlink_status(path, problem))) return path;
    }
}

void TakeLibrary::moveTo(const std::string& projectPath, std::vector<Warning>& warnings) {
    const std::string folder = takeFolderOf(projectPath);
    if (folder == folder_) return;
    folder_ = folder;
    std::list<TakeEntry> brought = std::exchange(takes, {});
    shelveFolder(folder_, warnings);
    while (!brought.empty()) {
        TakeEntry& take = brought.front();
        // First, since the last reader rewrites a take as it goes.
        const std::string copy = TakeCopies::find(projectPath, take.path);
        const Status copied = TakeCopies::outcome(projectPath, take.path);
        take.reader.reset();
        const Status carried = [&]() -> Status {
            // To try again would hold up the window, only to fail the same way.
            KT_TRY(copied);
            KT_ASSIGN(std::string path, freePath(warnings));
            const bool moves = isInScratch(take) && take.exportReader.expired();
            if (copy.empty() || !moveTake(copy, path)) {
                KT_TRY(moves ? moveTake(take.path, path) : copyTake(take.path, path));
            } else if (moves) {
                static_cast<void>(removeTakeWithoutWaiting(take.path));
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
