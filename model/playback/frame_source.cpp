#include "model/playback/frame_source.h"

#include <utility>

#include "model/recording/frame_codec.h"
#include "model/recording/take_storage.h"

namespace kinetake {

FrameSource::FrameSource(Worker& worker, TakeLibrary& library, ProblemLog& problems)
    : worker_(worker), library_(library), problems_(problems), firstFrame_(worker, problems) {}

FrameSource::~FrameSource() {
    closeSessions();
}

// The transitions.

void FrameSource::beginSession(SessionPlan plan) {
    const FrameIndex kept = plan.keptFrames;
    state_ = State::SettingUp;
    active_ = {std::make_shared<Session>(std::move(plan), *scene_), kept, gesture_};
    unclosed_.push_back(active_.session);
    worker_.start(active_.session);
}

void FrameSource::advanceSession(const SessionReport& report) {
    if (report.stage == SessionStage::Opening) state_ = State::Opening;
    if (report.stage == SessionStage::Running) state_ = State::Running;
    active_.frames = report.frames;
    if (report.secondsPerFrame > 0) secondsPerFrame_ = report.secondsPerFrame;
    problems_.add(ProblemLog::Source::Simulation, report.warnings);
}

void FrameSource::endSession() {
    state_ = State::Idle;
    active_ = {};
}

// Starting and stopping.

void FrameSource::demand(const Demand& demand) {
    const bool needsSession = state_ == State::Idle && scene_ && !problems_.error() && demand.goal > 0 &&
                              demand.goal >= available();
    if (std::exchange(demand_, demand) == demand && !needsSession) return;
    if (needsSession) {
        lastWarmUp_ = {};
        Result<SessionPlan> plan = planSession();
        if (!plan) return problems_.fail(plan.error());
        beginSession(*std::move(plan));
    }
    if (state_ == State::Idle) return;
    active_.session->demand(demand);
    worker_.wake();
}

Result<SessionPlan> FrameSource::planSession() {
    TakeEntry* take = library_.current();
    const FrameIndex kept = library_.validFrames();
    SessionPlan plan{take ? take->path : "", kept};
    if (!recording_) return plan;
    if (take && mayRecordInto(*take, kept)) {
        take->label.forkFrame = std::min(take->label.forkFrame, kept);
        take->reader.reset();
        take->session = nullptr;
        take->frames = kept;
        plan.target = take->path;
        plan.label = take->label;
    } else {
        KT_ASSIGN(plan.target, library_.newPath());
        plan.label.forkFrame = kept;
    }
    return plan;
}

bool FrameSource::mayRecordInto(const TakeEntry& take, FrameIndex keptFrames) const {
    if (take.damaged || !library_.mayChange(take)) return false;
    if (keptFrames != take.frames && !take.isDisposable(keptFrames, gesture_)) return false;
    const auto writesIt = [&](const auto& session) { return session->plan.target == take.path; };
    return std::ranges::any_of(unclosed_, writesIt) || !isTakeBeingWritten(take.path);
}

void FrameSource::prepareToBranch(FrameIndex index) {
    constexpr std::size_t largestFrameBytes = std::size_t{2} << 20;
    const bool workerIsThere = state_ != State::Idle && index + 1 >= active_.frames;
    if (!scene_ || index >= library_.validFrames() || isBusy() || workerIsThere) return;
    if (const std::pair warmUp(scene_->keyed, index); std::exchange(lastWarmUp_, warmUp) == warmUp) return;
    const FramePtr shown = frame(index);
    const TakeEntry* take = library_.current();
    if (!shown || footprint(*shown) > largestFrameBytes || !take || !take->reader) return;
    auto checkpoint = take->reader->checkpointUpTo(index);
    if (!checkpoint) return;
    // Closing a take waits for the disk, which had better be now than when the drag starts.
    if (recording_) stopSession();
    worker_.requestWarmUp({*scene_, index, *std::move(checkpoint)});
}

std::optional<FrameIndex> FrameSource::hold() {
    return state_ == State::Idle ? std::nullopt : std::optional(active_.session->hold());
}

void FrameSource::release() {
    if (state_ == State::Idle) return;
    active_.session->release();
    worker_.wake();
}

void FrameSource::stopSession() {
    if (state_ == State::Idle) return;
    active_.session->stop();
    pollSession(active_.session);
    endSession();
    worker_.wake();
}

void FrameSource::closeSessions() {
    stopSession();
    for (const auto& session : unclosed_) session->waitUntilClosed();
    poll();
}

void FrameSource::clearFailure() {
    if (scene_) problems_.setError({});
}

void FrameSource::setRecording(bool recording) {
    if (std::exchange(recording_, recording) != recording) stopSession();
}

// Results from other threads.

void FrameSource::poll() {
    firstFrame_.poll();
    for (const auto& session : std::vector(unclosed_)) pollSession(session);
    for (const TakeEntry& take : library_.takes()) {
        if (const auto intact = take.integrityCheck ? take.integrityCheck->intactFrames() : std::nullopt)
            keepIntactFrames(take.id, *intact);
    }
    if (std::ranges::all_of(unclosed_, [&](const auto& session) { return session == active_.session; }))
        library_.deleteDiscarded();
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): it outlives the members that it is taken from
void FrameSource::pollSession(std::shared_ptr<Session> session) {
    const SessionReport report = session->report();
    const bool isActive = session == active_.session, hasRun = report.stage == SessionStage::Running;
    if (isActive && hasRun && !session->plan.target.empty()) attachTake(session);
    if (TakeEntry* take = library_.findByPath(session->plan.target); take && take->session == session)
        take->applyReport(report);
    if (isActive) advanceSession(report);
    if (!report.closed) return;

    std::erase(unclosed_, session);
    if (isActive) endSession();
    // One that was stopped matters only if it could not write what it had computed.
    if (!report.error || (!isActive && !hasRun)) return;
    const TakeEntry* source = library_.current();
    if (report.intactFrames && source && source->path == session->plan.source) {
        keepIntactFrames(source->id, *report.intactFrames);
    } else if (isActive) {
        problems_.fail(*report.error);
    } else {
        problems_.warnAboutTakes(report.error->message);
    }
}

/// The take that the active session has opened becomes the current one, and is listed if it is new.
void FrameSource::attachTake(const std::shared_ptr<Session>& session) {
    TakeEntry* take = library_.findByPath(session->plan.target);
    if (take && take->session == session) return;
    if (!take) {
        take = &library_.add(session->plan.target);
        take->label = session->plan.label;
        take->gesture = active_.gesture;
        take->secondsPerFrame = 0;
    }
    take->session = session;
    take->scene = session->scene().keyed;
    take->fps = take->scene->settings().fps;
    library_.setCurrent(take->id);
}

void FrameSource::keepIntactFrames(TakeId id, FrameIndex intact) {
    TakeEntry& take = *library_.find(id);
    // The session may have begun from frames that were still being checked.
    if (state_ == State::SettingUp || state_ == State::Opening) {
        const SessionPlan& plan = active_.session->plan;
        if (plan.source == take.path && plan.keptFrames > intact) stopSession();
    }
    library_.keepIntactFrames(take, intact);
}

// The scene, and the take that matches it.

void FrameSource::setScene(ScenePtr scene, ProjectAssets& assets) {
    Result<PackedScene> packed = packer_.pack(std::move(scene), assets);
    if (!packed) {
        stopSession();
        scene_.reset();
        library_.setScene(nullptr);
        firstFrame_.clear();
        problems_.setError(packed.error());
        return;
    }
    const bool sameFiles = scene_ && packed->files == scene_->files;
    if (sameFiles && packed->source == scene_->source) return;
    if (!sameFiles) indexFiles(*packed->files, assets);

    if (state_ != State::Idle && !active_.session->offer(*packed)) stopSession();
    scene_ = *std::move(packed);
    library_.setScene(scene_->keyed);
    if (state_ != State::Idle) pollSession(active_.session);
    if (state_ != State::Idle) {
        TakeEntry* written = library_.findByPath(active_.session->plan.target);
        if (written && written->session == active_.session) written->scene = scene_->keyed;
    }
    chooseTake();

    if (problems_.error() || !firstFrame_.covers(*scene_->keyed)) firstFrame_.request(*scene_);
    problems_.setError({});
}

void FrameSource::indexFiles(const PackedFiles& files, ProjectAssets& assets) {
    std::vector<Warning> warnings;
    for (const auto& [path, key] : files.keyOfPath) {
        if (path != key) pathOfKey_[key] = path;
        for (const Message& message : assets.warnings(path)) warnings.push_back({sceneId, message});
    }
    problems_.replace(ProblemLog::Source::Files, std::move(warnings));
}

void FrameSource::chooseTake() {
    const TakeEntry* before = library_.current();
    const TakeEntry* best = library_.bestMatch(active_.frames);
    if (best != before) {
        stopSession();
        // Undoing a small change leaves no take behind.
        if (before && before->isDisposable(before->label.forkFrame, gesture_)) library_.discard(before->id);
    }
    library_.setCurrent(best ? best->id : 0);
}

void FrameSource::preferTake(TakeId id) {
    const TakeEntry* take = library_.find(id);
    if (!take || id == library_.currentId() || library_.matchingFrames(*take) < take->frames) return;
    stopSession();
    library_.setCurrent(id);
}

Result<Scene> FrameSource::sceneOf(TakeId id, ProjectAssets& assets) {
    closeSessions();
    KT_ASSIGN(const TakeEntry* take, library_.require(id));
    return take->restoreScene(pathOfKey_, assets);
}

void FrameSource::storeSavedScene(Scene saved, ProjectAssets& assets) {
    closeSessions();
    TakeEntry* take = library_.current();
    if (!take || take->damaged || take->hasOtherWriter || !library_.mayChange(*take)) return;
    if (take->frames == 0 || library_.validFrames() < take->frames) return;
    const Result<PackedScene> packed = packer_.pack(std::make_shared<const Scene>(std::move(saved)), assets);
    const Status stored = packed ? take->storeScene(*packed) : Status(packed.error());
    if (!stored) problems_.warnAboutTakes(stored.error().message);
}

// Reading.

FramePtr FrameSource::frame(FrameIndex index) {
    if (index < library_.validFrames()) return frameOf(library_.currentId(), index, false);
    return state_ != State::Idle && index < active_.frames ? active_.session->recentFrame(index) : nullptr;
}

FramePtr FrameSource::frameOf(TakeId id, FrameIndex index, bool onlyDiagnostics) {
    TakeEntry* take = library_.find(id);
    if (!take) return nullptr;
    const Result<FramePtr> read = take->read(index, onlyDiagnostics);
    if (read) return *read;
    if (take->session == active_.session) stopSession();
    take->session = nullptr;
    take->frames = index;
    library_.startIntegrityCheck(*take);
    return nullptr;
}

Result<ExportSource> FrameSource::exportSource(ScenePtr scene) {
    closeSessions();
    const FrameIndex frames = std::min(library_.validFrames(), scene->settings().lastFrame() + 1);
    if (frames == 0) return badInput("nothing is recorded yet; play the scene first"_tr);
    KT_ASSIGN(const auto reader, library_.current()->openForExport());
    return ExportSource{std::move(scene), frames,
                        [reader](FrameIndex index) { return reader->frame(index); }};
}

Result<ExportSource> FrameSource::exportSourceOf(TakeId id) {
    KT_ASSIGN(TakeEntry* const take, library_.require(id));
    KT_ASSIGN(const auto reader, take->openForExport());
    return ExportSource{take->scene, take->frames,
                        [reader](FrameIndex index) { return reader->frame(index); }};
}

}  // namespace kinetake
