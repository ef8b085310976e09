#include "model/playback/take_library.h"

#include <utility>

#include "model/io/scene/take_file.h"
#include "model/playback/take_copies.h"
#include "model/recording/take_storage.h"
#include "model/recording/take_writer.h"

namespace kinetake {
namespace {

Error readOnlyError(const TakeEntry& take) {
    return badInput("this take can't be changed from here"_tr).in(take.path);
}

}  // namespace

TakeLibrary::TakeLibrary(const std::string& projectPath, const std::string& origin, std::string scratchName,
                         ProblemLog& problems, std::function<void()> checkEnded)
    : problems_(problems), checkEnded_(std::move(checkEnded)), folders_(projectPath, std::move(scratchName)) {
    for (const std::string& path : folders_.projectTakes()) load(path);
    if (projectPath.empty() && isTakePath(origin)) load(origin);
    for (const std::string& path : folders_.scratchTakes()) load(path);
    if (!takes_.empty()) current_ = takes_.back().id;
}

void TakeLibrary::load(const std::string& path) {
    const bool hasOtherWriter = isTakeBeingWritten(path);
    Result<TakeFile> file = readTakeFile(path);
    const bool damaged = !file;
    if (damaged) file = readTakeFile(path, CutOffFile::Salvage);
    if (!file) return problems_.warnAboutTakes(file.error().message);
    const TakeHeader header = file->reader->header();
    TakeEntry& take = add(path);
    take.label = header.label;
    take.scene = file->scene;
    take.fps = header.fps;
    take.frames = header.frames;
    take.hasOtherWriter = hasOtherWriter;
    if (damaged) startIntegrityCheck(take);
}

TakeEntry* TakeLibrary::find(TakeId id) {
    const auto found = std::ranges::find(takes_, id, &TakeEntry::id);
    return found == takes_.end() ? nullptr : &*found;
}

TakeEntry* TakeLibrary::findByPath(const std::string& path) {
    const auto found = std::ranges::find(takes_, path, &TakeEntry::path);
    return found == takes_.end() ? nullptr : &*found;
}

const TakeEntry* TakeLibrary::currentEntry() const {
    const auto found = std::ranges::find(takes_, current_, &TakeEntry::id);
    return found == takes_.end() ? nullptr : &*found;
}

Result<TakeEntry*> TakeLibrary::require(TakeId id) {
    if (TakeEntry* take = find(id)) return take;
    return badInput("there is no such take"_tr);
}

FrameIndex TakeLibrary::matchingFrames(const TakeEntry& take) const {
    if (!scene_) return 0;
    if (take.id != current_) return std::min(take.frames, commonFrames(*take.scene, *scene_));
    if (comparison_.take != take.scene || comparison_.project != scene_)
        comparison_ = {take.scene, scene_, commonFrames(*take.scene, *scene_)};
    return std::min(take.frames, comparison_.commonFrames);
}

TakeEntry* TakeLibrary::bestMatch(FrameIndex moreThan) {
    TakeEntry* best = current();
    FrameIndex most = std::max(validFrames(), moreThan);
    for (TakeEntry& take : takes_) {
        if (take.frames <= most) continue;
        if (const FrameIndex matching = matchingFrames(take); matching > most) {
            most = matching;
            best = &take;
        }
    }
    return best;
}

void TakeLibrary::setCurrent(TakeId id) {
    if (std::exchange(current_, id) == id) return;
    ++revision_;
    // Each reader has a cache.
    for (TakeEntry& take : takes_) {
        if (take.id != id) take.reader.reset();
    }
}

FrameIndex TakeLibrary::validFrames() const {
    const TakeEntry* take = currentEntry();
    return take ? matchingFrames(*take) : 0;
}

FrameIndex TakeLibrary::storedFrames() const {
    const TakeEntry* take = currentEntry();
    return take ? take->frames : 0;
}

Result<std::string> TakeLibrary::newPath() {
    int lastNumber = 0;
    for (const TakeEntry& take : takes_) lastNumber = std::max(lastNumber, TakeFolders::numberOf(take.path));
    return folders_.newPath(lastNumber, problems_);
}

TakeEntry& TakeLibrary::add(std::string path) {
    ++revision_;
    return takes_.emplace_back(TakeEntry{++lastId_, std::move(path)});
}

Status TakeLibrary::rename(TakeId id, const std::string& name) {
    KT_ASSIGN(TakeEntry* const take, require(id));
    if (take->damaged || !mayChange(*take)) return readOnlyError(*take);
    KT_TRY(nameTake(take->path, name));
    take->label.name = name;
    ++revision_;
    return {};
}

Status TakeLibrary::remove(TakeId id) {
    KT_ASSIGN(TakeEntry* const take, require(id));
    if (!mayChange(*take)) return readOnlyError(*take);
    take->reader.reset();
    take->integrityCheck = nullptr;
    KT_TRY(removeTakeWithoutWaiting(take->path));
    unlist(id);
    return {};
}

void TakeLibrary::discard(TakeId id) {
    if (const TakeEntry* take = find(id)) discarded_.push_back(take->path);
    unlist(id);
}

void TakeLibrary::deleteDiscarded() {
    for (const std::string& path : std::exchange(discarded_, {}))
        static_cast<void>(removeTakeWithoutWaiting(path));
}

void TakeLibrary::unlist(TakeId id) {
    takes_.remove_if([id](const TakeEntry& take) { return take.id == id; });
    ++revision_;
}

void TakeLibrary::startIntegrityCheck(TakeEntry& take) {
    take.damaged = true;
    if (!take.integrityCheck)
        take.integrityCheck = std::make_shared<IntegrityCheck>(take.path, take.frames, checkEnded_);
}

void TakeLibrary::keepIntactFrames(TakeEntry& take, FrameIndex intact) {
    take.integrityCheck = nullptr;
    take.frames = std::min(take.frames, intact);
    take.damaged = true;
    problems_.warnAboutTakes(
        Message("%1 is damaged; its first %2 frames survive"_tr, take.path, take.frames));
    ++revision_;
}

bool TakeLibrary::rereadTakesOfOtherWriters() {
    if (std::ranges::none_of(takes_, &TakeEntry::hasOtherWriter)) return false;
    for (TakeEntry& take : takes_) {
        if (!take.hasOtherWriter) continue;
        take.hasOtherWriter = isTakeBeingWritten(take.path);
        const Result<TakeFile> file = readTakeFile(take.path);
        if (!file) continue;
        if (*file->scene != *take.scene) take.reader.reset();
        take.scene = file->scene;
        take.fps = file->reader->header().fps;
        take.frames = file->reader->frameCount();
    }
    return true;
}

void TakeLibrary::moveTo(const std::string& projectPath) {
    // Closing the takes has changed their sizes, even if they stay.
    ++revision_;
    moveOutcome_ = {};
    if (folders_.setProjectPath(projectPath)) {
        std::list<TakeEntry> own = std::exchange(takes_, {});
        for (const std::string& path : folders_.projectTakes()) {
            if (std::ranges::find(own, path, &TakeEntry::path) == own.end()) load(path);
        }
        takes_.splice(takes_.end(), own);
    }
    for (TakeEntry& take : takes_) {
        if (isInProject(take)) continue;
        if (const Status moved = moveIntoProject(take, projectPath); !moved) moveOutcome_ = moved;
    }
}

Status TakeLibrary::moveIntoProject(TakeEntry& take, const std::string& projectPath) {
    // First, since the last reader rewrites a take as it goes.
    const std::string copy = TakeCopies::find(projectPath, take.path);
    const Status copied = TakeCopies::outcome(projectPath, take.path);
    take.reader.reset();
    // To try again would hold up the window, only to fail the same way.
    KT_TRY(copied);
    int lastNumber = 0;
    for (const TakeEntry& other : takes_) {
        if (isInProject(other)) lastNumber = std::max(lastNumber, TakeFolders::numberOf(other.path));
    }
    KT_ASSIGN(std::string path, folders_.newPathInProject(lastNumber));
    const bool moves = folders_.isInScratch(take.path) && take.exportReader.expired();
    if (copy.empty() || !moveTake(copy, path)) {
        KT_TRY(moves ? moveTake(take.path, path) : copyTake(take.path, path));
    } else if (moves) {
        static_cast<void>(removeTakeWithoutWaiting(take.path));
    }
    take.path = std::move(path);
    return {};
}

}  // namespace kinetake
