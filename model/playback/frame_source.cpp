#include "model/playback/frame_source.h"

#include <limits>
#include <set>
#include <utility>

#include "model/io/scene/take_file.h"
#include "model/recording/frame_codec.h"
#include "model/recording/take_writer.h"
#include "model/scene/difference.h"

namespace kinetake {
namespace {

constexpr FrameIndex everyFrame = std::numeric_limits<FrameIndex>::max();

FrameIndex sharedFrames(const Scene& a, const Scene& b) {
    return firstDifferingFrame(a, b).value_or(everyFrame);
}

Error noSuchTake() {
    return badInput("there is no such take"_tr);
}

}  // namespace

FrameSource::FrameSource(Worker& worker, const std::string& projectPath, const std::string& origin,
                         std::string scratchName)
    : worker_(worker),
      shelf_(
          projectPath, origin, std::move(scratchName), [&worker] { worker.notify(); }, takeWarnings_) {
    if (!shelf_.takes.empty()) current_ = shelf_.takes.back().id;
}

FrameSource::~FrameSource() {
    settle();
}

void FrameSource::setScene(ScenePtr scene, ProjectAssets& assets) {
    Result<PackedScene> packed = packer_.pack(std::move(scene), assets);
    if (packed && packed_ && packed->source == packed_->source && packed->files == packed_->files) return;
    if (!packed) {
        stopSession();
        packed_.reset();
        previewed_ = nullptr;
        preview_ = nullptr;
        agreesFor_ = 0;
        setError(packed.error());
        return;
    }
    if (!packed_ || packed->files != packed_->files) {
        fileWarnings_.clear();
        for (const auto& [path, key] : packed->files->keyOfPath) {
            if (path != key) pathOfKey_[key] = path;
            for (const Message& message : assets.warnings(path)) fileWarnings_.push_back({sceneId, message});
        }
        noteWarnings();
    }
    if (session_ && !session_->offer(*packed)) stopSession();
    packed_ = *std::move(packed);
    if (session_) hear(session_);
    for (TakeEntry& take : shelf_.takes) {
        if (session_ && take.session == session_) take.scene = packed_->keyed;
    }
    chooseTake();

    const bool sameStart = previewed_ && sharedFrames(*previewed_, *packed_->keyed) > 0;
    if (error_ || !sameStart) {
        previewed_ = packed_->keyed;
        previewHeard_ = false;
        worker_.requestPreview(*packed_);
    }
    setError({});
}

void FrameSource::setRecording(bool recording) {
    if (std::exchange(recording_, recording) != recording) stopSession();
}

FrameIndex FrameSource::matchingFrames(const TakeEntry& take) const {
    return packed_ ? std::min(take.frames, sharedFrames(*take.scene, *packed_->keyed)) : 0;
}

void FrameSource::chooseTake() {
    TakeEntry* const before = shelf_.find(current_);
    TakeEntry* best = before;
    FrameIndex most = std::max(before ? matchingFrames(*before) : 0, session_ ? sessionFrames_ : 0);
    for (TakeEntry& take : shelf_.takes) {
        if (&take == before || take.frames <= most) continue;
        if (const FrameIndex matching = matchingFrames(take); matching > most) {
            most = matching;
            best = &take;
        }
    }
    if (best != before) {
        stopSession();
        // Undoing a small change leaves no take behind.
        if (before && isSlight(*before, before->label.forkFrame)) discard(*before);
    }
    setCurrent(best ? best->id : 0);
}

void FrameSource::setCurrent(int id) {
    if (std::exchange(current_, id) != id) {
        ++takesRevision_;
        // Each reader has a cache.
        for (TakeEntry& take : shelf_.takes) {
            if (take.id != id) take.reader.reset();
        }
    }
    const TakeEntry* take = shelf_.find(id);
    agreesFor_ = take && packed_ ? sharedFrames(*take->scene, *packed_->keyed) : 0;
}

/// Whether its frames from this one on are not worth a take of their own.
bool FrameSource::isSlight(const TakeEntry& take, FrameIndex from) const {
    constexpr double slightPlaySeconds = 0.5, slightWorkSeconds = 2;
    if (!take.label.name.empty() || !take.exportReader.expired()) return false;
    if (gesture_ != 0 && take.gesture == gesture_) return true;
    const auto own = static_cast<double>(take.frames - std::max(from, take.label.forkFrame));
    return std::isfinite(take.secondsPerFrame) && own < slightPlaySeconds * take.fps &&
           own * take.secondsPerFrame < slightWorkSeconds;
}

void FrameSource::discard(TakeEntry& take) {
    doomed_.push_back(take.path);
    shelf_.takes.remove_if([id = take.id](const TakeEntry& other) { return other.id == id; });
    ++takesRevision_;
}

FrameIndex FrameSource::recorded() const {
    const auto take = std::ranges::find(shelf_.takes, current_, &TakeEntry::id);
    return take == shelf_.takes.end() ? 0 : std::min(take->frames, agreesFor_);
}

FrameIndex FrameSource::available() const {
    return std::max(recorded(), session_ ? sessionFrames_ : 0);
}

FrameIndex FrameSource::outdatedEnd() const {
    const auto take = std::ranges::find(shelf_.takes, current_, &TakeEntry::id);
    return take == shelf_.takes.end() ? 0 : take->frames;
}

FramePtr FrameSource::frame(FrameIndex index) {
    if (index < recorded()) return frameOf(current_, index, false);
    return session_ && index < sessionFrames_ ? session_->recentFrame(index) : nullptr;
}

FramePtr FrameSource::frameOf(int id, FrameIndex index, bool onlyDiagnostics) {
    TakeEntry* take = shelf_.find(id);
    if (!take) return nullptr;
    const Result<FramePtr> read = take->read(index, onlyDiagnostics);
    if (read) return *read;
    if (session_ && take->session == session_) stopSession();
    take->session = nullptr;
    take->frames = index;
    shelf_.noteDamage(*take);
    return nullptr;
}

void FrameSource::keepSurvivors(TakeEntry& take, FrameIndex intact) {
    // It may have begun from frames that were still being surveyed.
    if (session_ && session_->plan.source == take.path && !sessionOpened_ &&
        session_->plan.keptFrames > intact)
        stopSession();
    take.survey = nullptr;
    take.frames = std::min(take.frames, intact);
    take.frozen = true;
    takeWarnings_.push_back(
        {sceneId, Message("%1 is damaged; its first %2 frames survive"_tr, take.path, take.frames)});
    noteWarnings();
    ++takesRevision_;
}

Result<ExportSource> FrameSource::exportSource(ScenePtr scene) {
    settle();
    TakeEntry* take = shelf_.find(current_);
    const FrameIndex frames = std::min(recorded(), scene->settings().lastFrame() + 1);
    if (frames == 0) return badInput("nothing is recorded yet; play the scene first"_tr);
    std::shared_ptr<TakeReader> reader = take->exportReader.lock();
    if (!reader) {
        KT_ASSIGN(reader, TakeReader::open(take->path, CutOffFile::Salvage));
        take->exportReader = reader;
    }
    return ExportSource{std::move(scene), frames,
                        [reader](FrameIndex index) { return reader->frame(index); }};
}

void FrameSource::demand(const Demand& demand) {
    const bool needsSession =
        !session_ && packed_ && !error_ && demand.goal > 0 && demand.goal >= available();
    if (std::exchange(demand_, demand) == demand && !needsSession) return;
    if (needsSession) {
        if (const Status started = startSession(); !started) setError(newFailure_ = started.error());
    }
    if (!session_) return;
    session_->demand(demand);
    worker_.wake();
}

void FrameSource::prepareToBranch(FrameIndex index) {
    constexpr std::size_t largestFrameBytes = std::size_t{2} << 20;
    if (!packed_ || index >= recorded() || isBusy() || (session_ && index + 1 >= sessionFrames_)) return;
    if (const std::pair request(packed_->keyed, index); std::exchange(preparedFor_, request) == request)
        return;
    const FramePtr shown = frame(index);
    const TakeEntry* take = shelf_.find(current_);
    if (!shown || footprint(*shown) > largestFrameBytes || !take || !take->reader) return;
    auto checkpoint = take->reader->checkpointUpTo(index);
    if (!checkpoint) return;
    // Closing a take waits for the disk, which had better be now than when the hand moves.
    if (recording_) stopSession();
    worker_.requestWarmUp({*packed_, index, *std::move(checkpoint)});
}

Status FrameSource::startSession() {
    preparedFor_ = {};
    TakeEntry* take = shelf_.find(current_);
    const FrameIndex kept = recorded();
    SessionPlan plan{take ? take->path : "", kept};
    const auto isOurs = [&](const auto& session) { return session->plan.target == take->path; };
    if (recording_ && take && !take->frozen && shelf_.mayChange(*take) &&
        (kept == take->frames || isSlight(*take, kept)) &&
        (std::ranges::any_of(unclosed_, isOurs) || !isTakeBeingWritten(take->path))) {
        take->label.forkFrame = std::min(take->label.forkFrame, kept);
        plan.target = take->path;
        plan.label = take->label;
        take->reader.reset();
        take->session = nullptr;
        take->frames = kept;
    } else if (recording_) {
        KT_ASSIGN(plan.target, shelf_.freePath(takeWarnings_));
        plan.label.forkFrame = kept;
        noteWarnings();
    }
    session_ = unclosed_.emplace_back(std::make_shared<Session>(std::move(plan), *packed_));
    sessionFrames_ = kept;
    sessionGesture_ = gesture_;
    sessionSetUp_ = sessionOpened_ = false;
    worker_.start(session_);
    return {};
}

std::optional<FrameIndex> FrameSource::hold() {
    return session_ ? std::optional(session_->hold()) : std::nullopt;
}

void FrameSource::release() {
    if (!session_) return;
    session_->release();
    worker_.wake();
}

void FrameSource::stopSession() {
    if (!session_) return;
    session_->stop();
    hear(session_);
    session_ = nullptr;
    worker_.wake();
}

void FrameSource::forgetFailure() {
    if (packed_) setError({});
}

/// Until the next demand, nothing writes the project's takes.
void FrameSource::settle() {
    stopSession();
    for (const auto& session : unclosed_) session->waitUntilClosed();
    newFailure_ = poll();
}

std::optional<Error> FrameSource::poll() {
    if (std::optional<Preview> preview = worker_.takePreview()) hearPreview(*std::move(preview));
    for (const auto& session : std::vector(unclosed_)) hear(session);
    for (TakeEntry& take : shelf_.takes) {
        if (const auto intact = take.survey ? take.survey->intactFrames() : std::nullopt)
            keepSurvivors(take, *intact);
    }
    if (std::ranges::all_of(unclosed_, [&](const auto& session) { return session == session_; })) {
        for (const std::string& path : std::exchange(doomed_, {}))
            static_cast<void>(removeTakeWithoutWaiting(path));
    }
    return std::exchange(newFailure_, std::nullopt);
}

void FrameSource::hearPreview(Preview preview) {
    if (!previewed_) return;
    // While a value is dragged, each preview is out of date when it comes, and still the best there is.
    if (preview.frame) preview_ = std::move(preview.frame);
    if (preview.keyedScene != previewed_) return;
    previewHeard_ = true;
    solverWarnings_ = std::move(preview.warnings);
    noteWarnings();
    if (!preview.error) return;
    preview_ = nullptr;
    setError(std::move(preview.error));
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): it outlives the members that it is taken from
void FrameSource::hear(std::shared_ptr<Session> session) {
    SessionReport report = session->report();
    const SessionPlan& plan = session->plan;
    const bool running = session == session_;
    const auto written = std::ranges::find(shelf_.takes, plan.target, &TakeEntry::path);
    TakeEntry* take = written == shelf_.takes.end() ? nullptr : &*written;
    if (running && report.opened && !plan.target.empty() && (!take || take->session != session)) {
        if (!take) {
            take = &shelf_.add(plan.target);
            take->label = plan.label;
            take->gesture = sessionGesture_;
            take->secondsPerFrame = 0;
        }
        take->session = session;
        take->scene = session->scene().keyed;
        take->fps = take->scene->settings().fps;
        setCurrent(take->id);
    }
    if (take && take->session == session) {
        take->frames = report.frames;
        take->bytesBeingWritten = report.closed ? 0 : report.bytes;
        take->secondsPerFrame =
            std::max(report.secondsPerFrame, std::isinf(take->secondsPerFrame) ? infinity : 0);
        if (report.closed) take->session = nullptr;
    }
    if (running) {
        sessionFrames_ = report.frames;
        sessionSetUp_ = report.setUp;
        sessionOpened_ = report.opened;
        if (report.secondsPerFrame > 0) secondsPerFrame_ = report.secondsPerFrame;
        solverWarnings_.insert(solverWarnings_.end(), report.warnings.begin(), report.warnings.end());
        if (!report.warnings.empty()) noteWarnings();
    }
    if (!report.closed) return;
    std::erase(unclosed_, session);
    if (running) session_ = nullptr;
    // One that was stopped matters only if it could not write what it had computed.
    if (!report.error || (!running && !report.opened)) return;
    TakeEntry* source = shelf_.find(current_);
    if (report.survivingFrames && source && source->path == plan.source)
        return keepSurvivors(*source, *report.survivingFrames);
    if (running) {
        setError(newFailure_ = report.error);
    } else {
        takeWarnings_.push_back({sceneId, report.error->message});
        noteWarnings();
    }
}

void FrameSource::setError(std::optional<Error> error) {
    if (error || error_) ++problemsRevision_;
    error_ = std::move(error);
}

void FrameSource::noteWarnings() {
    std::set<std::string> said;
    std::vector<Warning> all;
    for (std::vector<Warning>* list : {&takeWarnings_, &fileWarnings_, &solverWarnings_}) {
        std::erase_if(*list,
                      [&](const Warning& warning) { return !said.insert(warning.message.english()).second; });
        all.insert(all.end(), list->begin(), list->end());
    }
    const auto text = [](const Warning& warning) { return warning.message.english(); };
    if (!std::ranges::equal(all, warnings_, {}, text, text)) ++problemsRevision_;
    warnings_ = std::move(all);
}

Result<Scene> FrameSource::sceneOf(int id, ProjectAssets& assets) {
    settle();
    const TakeEntry* take = shelf_.find(id);
    if (!take) return noSuchTake();
    Scene scene = *take->scene;
    std::shared_ptr<PackedFiles> files;
    KT_TRY(visitPaths(scene, [&](const Object&, const Descriptor& descriptor, std::string& key) -> Status {
        const auto known = pathOfKey_.find(key);
        if (known != pathOfKey_.end() && ScenePacker::isFile(key, descriptor.kind, known->second, assets)) {
            key = known->second;
            return {};
        }
        if (!files) {
            KT_ASSIGN(const auto reader, TakeReader::open(take->path, CutOffFile::Salvage));
            KT_ASSIGN(files, reader->files());
            assets.adopt(*files);
        }
        return files->requireKey(key);
    }));
    return scene;
}

void FrameSource::prefer(int id) {
    const TakeEntry* take = shelf_.find(id);
    if (!take || id == current_ || matchingFrames(*take) < take->frames) return;
    stopSession();
    setCurrent(id);
}

Status FrameSource::rename(int id, const std::string& name) {
    settle();
    TakeEntry* take = shelf_.find(id);
    if (!take) return noSuchTake();
    if (take->frozen || !shelf_.mayChange(*take))
        return badInput("this take can't be changed from here"_tr).in(take->path);
    KT_TRY(nameTake(take->path, name));
    take->label.name = name;
    ++takesRevision_;
    return {};
}

Status FrameSource::remove(int id) {
    settle();
    TakeEntry* take = shelf_.find(id);
    if (!take) return noSuchTake();
    if (!shelf_.mayChange(*take)) return badInput("this take can't be changed from here"_tr).in(take->path);
    take->reader.reset();
    take->survey = nullptr;
    KT_TRY(removeTakeWithoutWaiting(take->path));
    shelf_.takes.remove_if([&](const TakeEntry& other) { return other.id == id; });
    ++takesRevision_;
    chooseTake();
    return {};
}

bool FrameSource::followOtherWriters() {
    if (std::ranges::none_of(shelf_.takes, &TakeEntry::followed)) return false;
    for (TakeEntry& take : shelf_.takes) {
        if (!take.followed) continue;
        take.followed = isTakeBeingWritten(take.path);
        const Result<TakeFile> file = readTakeFile(take.path);
        if (!file) continue;
        if (*file->scene != *take.scene) take.reader.reset();
        take.scene = file->scene;
        take.fps = file->reader->header().fps;
        take.frames = file->reader->frameCount();
    }
    chooseTake();
    return true;
}

void FrameSource::noteSaved(const std::string& projectPath, Scene saved, ProjectAssets& assets) {
    settle();
    shelf_.moveTo(projectPath, takeWarnings_);
    noteWarnings();
    ++takesRevision_;
    TakeEntry* take = shelf_.find(current_);
    if (!take || take->frozen || take->followed || take->frames == 0 || recorded() < take->frames ||
        !shelf_.mayChange(*take)) {
        return;
    }
    // So that rendering the take shows the names, colours and camera of the project.
    const Status amended = [&]() -> Status {
        TakeStart start{.sceneToText = takeSceneText,
                        .label = take->label,
                        .source = take->path,
                        .keptFrames = take->frames};
        KT_ASSIGN(start.scene, packer_.pack(std::make_shared<const Scene>(std::move(saved)), assets));
        if (*start.scene.keyed == *take->scene ||
            sharedFrames(*start.scene.keyed, *take->scene) < take->frames)
            return {};
        take->reader.reset();
        KT_ASSIGN(TakeLock lock, TakeLock::acquire(take->path));
        KT_ASSIGN(const auto writer, TakeWriter::open(std::move(lock), start));
        take->scene = start.scene.keyed;
        return writer->close();
    }();
    if (!amended) takeWarnings_.push_back({sceneId, amended.error().message});
    noteWarnings();
    setCurrent(current_);
}

}  // namespace kinetake
