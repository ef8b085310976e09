#include "model/playback/simulation_model.h"

#include <QElapsedTimer>
#include <QScopedValueRollback>
#include <QTimer>
#include <tuple>

#include "model/io/files/files.h"
#include "model/io/scene/input_files.h"
#include "model/playback/frame_source.h"
#include "model/playback/playback.h"
#include "model/playback/set_now.h"

namespace kinetake {
namespace {

/// So that a drag is not cut off by the end of the timeline.
void lengthenTimeline(Scene& scene) {
    const double longest = sceneType().find("duration")->hardRange.high;
    scene.root.setValue("duration", std::min(std::floor(scene.settings().duration) + 2, longest));
}

/// All that is made anew when another project is opened.
struct OpenProject {
    OpenProject(const Document& document, Worker& worker)
        : library(document.path(), document.origin(), document.projectAssets().scratchName, problems,
                  [&worker] { worker.notify(); }),
          source(worker, library, problems) {}

    ProblemLog problems;
    TakeLibrary library;
    FrameSource source;
    FramePtr frame, ghostFrame;
    TakeId ghost = 0;
};

}  // namespace

/// Joins the document, the playback and the frame source. Every change ends in `refresh`, which tells the
/// source what is wanted and the views what is new.
class SimulationModel::Impl {
public:
    Impl(SimulationModel& owner, Document& played)
        : document(played), model_(owner), worker_([this] { scheduleRefresh(); }) {
        refreshTimer_.setSingleShot(true);
        connect(&refreshTimer_, &QTimer::timeout, &model_, [this] {
            refreshScheduled_ = false;
            refresh();
        });
        clock_.setTimerType(Qt::PreciseTimer);
        connect(&clock_, &QTimer::timeout, &model_, [this] { advanceByClock(); });
        connect(&otherWritersTimer_, &QTimer::timeout, &model_, [this] { pollOtherWriters(); });
        connect(&rereadTimer_, &QTimer::timeout, &model_, [this] { pollRereads(); });
        connect(&document, &Document::replaced, &model_, [this] { openProject(); });
        connect(&document, &Document::sceneChanged, &model_, [this] { followScene(); });
        connect(&document, &Document::gestureEnded, &model_, [this] { endGesture(); });
        connect(&document, &Document::saved, &model_, [this] { followSave(); });
        openProject();
    }

    // Before the worker, which closes its takes.
    ~Impl() { project.reset(); }

    FrameSource& source() const { return project->source; }
    TakeLibrary& library() const { return project->library; }
    FrameIndex lastAvailable() const { return std::max<FrameIndex>(source().available() - 1, 0); }

    void refresh() {
        source().poll();
        std::optional<Error> failure = project->problems.takeFailure();
        if (sceneIsDeferred_ && (playback.isPlaying() || !source().isBusy())) {
            chooseFrames();
            sceneIsDeferred_ = false;
            submitScene(true);
        }
        if (source().state() != FrameSource::State::Idle)
            playback.follow(lastAvailable(), playback.range().last);
        demandFrames();
        runClock();
        if (!failure) {
            source().poll();
            failure = project->problems.takeFailure();
        }
        chooseFrames();
        emitChanges();
        if (failure) Q_EMIT model_.failed(*failure);
    }

    void submitScene(bool keepPlayhead) {
        const FrameIndex before = source().available();
        source().setGesture(document.inGesture() ? gestureNumber_ : 0);
        source().setScene(document.scene(), document.projectAssets());
        source().release();
        constexpr int rereadPollMs = 20;
        if (!rereadTimer_.isActive()) rereadTimer_.start(rereadPollMs);
        sinceScene_.start();
        // Computing up to the playhead again, unasked, would make a take of every edit.
        if (!keepPlayhead && source().available() < before) playback.limitTo(lastAvailable());
        playback.limitTo(playback.end());
    }

    void play() {
        if (!playback.isPlaying()) {
            source().clearFailure();
            sinceTick_.start();
        }
        playback.play();
    }

    void pause() {
        if (playback.state() == Playback::State::Following) {
            // On the tick under way, so that the playhead is at the end of the recording when that arrives.
            playback.follow(source().hold().value_or(0), playback.end());
            source().demand({});
            source().release();
        }
        playback.pause();
    }

    void seek(FrameIndex index) {
        playback.seek(index);
        restartIfUnrecorded();
    }

    void seekWithinAvailable(FrameIndex index) { seek(std::min(index, lastAvailable())); }

    /// Frames that endless playing has passed are not recorded, and can only be computed again.
    void restartIfUnrecorded() {
        const FrameIndex at = playback.playhead();
        if (playback.isEndless() && at < lastAvailable() && (playback.isPlaying() || !source().frame(at)))
            source().stopSession();
    }

    /// Runs an edit while no tick can begin, and tells it where the next one starts.
    Status editAtNextTick(FunctionRef<Status(FrameIndex)> edit) {
        const bool following = playback.state() == Playback::State::Following;
        const FrameIndex begun = following ? source().hold().value_or(0) : 0;
        const QScopedValueRollback keep(editKeepsPlayhead, true);
        Status status = edit(std::max(playback.playhead(), begun));
        source().release();
        return status;
    }

    Document& document;
    Playback playback;
    std::unique_ptr<OpenProject> project;
    SceneSettings settings;
    DragRamp dragRamp;
    bool editKeepsPlayhead = false;  ///< The edit under way is about the playhead's frame.

private:
    /// The values behind each signal, as they were when it was last emitted.
    struct Emitted {
        std::tuple<int, int, TakeId> takes;
        std::tuple<int, int> problems;
        std::tuple<FrameIndex, FrameIndex, bool> recording;
        Wait wait = Wait::None;
        std::tuple<bool, bool, bool, double, FrameIndex, FrameIndex> transport;
        std::tuple<FramePtr, FramePtr, FrameIndex> frame;
    };

    /// From any thread.
    void scheduleRefresh() {
        if (!refreshScheduled_.exchange(true)) fireFromAnyThread(refreshTimer_);
    }

    void readSettings() {
        settings = document.scene()->settings();
        playback.setTimeline(settings.fps, settings.lastFrame());
    }

    void openProject() {
        constexpr int otherWritersPollMs = 250;
        // The old one must let go of its takes first: it may be the same project.
        project.reset();
        project = std::make_unique<OpenProject>(document, worker_);
        ++projectNumber_;
        document.projectAssets().rereadInBackground();
        source().setRecording(!playback.isEndless());
        readSettings();
        playback.reset();
        sceneIsDeferred_ = false;
        otherWritersTimer_.start(otherWritersPollMs);
        submitScene(false);
    }

    void followScene() {
        readSettings();
        // Starting again at every move of the mouse would never let a frame come.
        constexpr qint64 longestDeferralMs = 500;
        sceneIsDeferred_ = editKeepsPlayhead && !playback.isPlaying() && document.inGesture() &&
                           source().isBusy() && !sinceScene_.hasExpired(longestDeferralMs);
        if (!sceneIsDeferred_) submitScene(editKeepsPlayhead);
        refresh();
    }

    void followSave() {
        source().closeSessions();
        library().moveTo(document.path());
        source().storeSavedScene(document.sceneWithView(), document.projectAssets());
        refresh();
    }

    void endGesture() {
        playback.setDragging(false);
        dragRamp = {};
        if (std::exchange(sceneIsDeferred_, false)) submitScene(true);
        refresh();
        ++gestureNumber_;
        source().setGesture(0);
    }

    void pollRereads() {
        const std::optional<bool> changed = document.projectAssets().takeRereadOutcome();
        if (changed) rereadTimer_.stop();
        if (changed != true) return;
        submitScene(false);
        refresh();
    }

    void pollOtherWriters() {
        if (library().rereadTakesOfOtherWriters()) {
            source().chooseTake();
        } else {
            otherWritersTimer_.stop();
        }
        refresh();
    }

    void demandFrames() {
        source().demand(playback.plan(lastAvailable()));
        const bool needsWorker =
            playback.state() == Playback::State::Following || playback.playhead() > lastAvailable();
        if (needsWorker && project->problems.error()) {
            playback.limitTo(lastAvailable());
            playback.pause();
        }
    }

    void runClock() {
        // Twice for each frame.
        const int intervalMs = static_cast<int>(std::clamp(500 / playback.framesPerSecond(), 4.0, 100.0));
        if (playback.state() != Playback::State::Replaying) {
            clock_.stop();
        } else if (!clock_.isActive() || clock_.interval() != intervalMs) {
            clock_.start(intervalMs);
            sinceTick_.start();
        }
    }

    void advanceByClock() {
        const double seconds = static_cast<double>(sinceTick_.nsecsElapsed()) * 1e-9;
        sinceTick_.start();
        const Playback::Step step = playback.advance(seconds, lastAvailable());
        if (step == Playback::Step::None) return;
        if (step == Playback::Step::Moved) restartIfUnrecorded();
        if (step == Playback::Step::Blocked) {
            static_cast<void>(
                document.edit(tr("Change Duration"), [](Scene& scene) { lengthenTimeline(scene); }));
        }
        refresh();
    }

    FramePtr frameToShow() {
        const FrameIndex at = playback.playhead();
        const FramePtr& shown = project->frame;
        // After a small edit, the old picture is closer than an earlier frame.
        if (shown && shown->index == at && at > lastAvailable() && at - lastAvailable() < settings.fps)
            return shown;
        // Reading may find damage, which leaves fewer frames to try again with.
        for (int attempt = 0; attempt < 2; ++attempt) {
            if (FramePtr read = source().frame(std::min(at, lastAvailable()))) return read;
        }
        if (source().available() > 0) return shown;
        if (const FramePtr& first = source().firstFrame().frame()) return first;
        return project->problems.error() ? nullptr : shown;
    }

    void chooseFrames() {
        project->frame = frameToShow();
        const TakeEntry* ghost = library().find(project->ghost);
        if (!ghost) project->ghost = 0;
        project->ghostFrame = nullptr;
        if (!ghost || !project->frame) return;
        const FrameIndex sameTime = std::llround(project->frame->time * ghost->fps);
        project->ghostFrame = source().frameOf(ghost->id, std::min(sameTime, ghost->frames - 1), false);
    }

    /// A slot may call back in, so each state is read just before it is compared.
    void emitChanges() {
        const auto changed = [](auto& emitted, auto now) { return std::exchange(emitted, now) != now; };
        if (changed(emitted_.takes, std::tuple(projectNumber_, library().revision(), project->ghost)))
            Q_EMIT model_.takesChanged();
        if (changed(emitted_.problems, std::tuple(projectNumber_, project->problems.revision())))
            Q_EMIT model_.problemsChanged();
        if (changed(emitted_.recording,
                    std::tuple(model_.recordedFrames(), model_.outdatedEnd(), source().isBusy()))) {
            Q_EMIT model_.recordingChanged();
        }
        if (changed(emitted_.wait, model_.wait())) Q_EMIT model_.waitChanged();
        const FrameRange loop = playback.loopRange().value_or(FrameRange{-1, -1});
        if (changed(emitted_.transport,
                    std::tuple(playback.isPlaying(), playback.isLooping(), playback.isEndless(),
                               playback.speed(), loop.first, loop.last))) {
            Q_EMIT model_.transportChanged();
        }
        if (changed(emitted_.frame, std::tuple(project->frame, project->ghostFrame, playback.playhead())))
            Q_EMIT model_.frameChanged();
    }

    SimulationModel& model_;
    std::atomic<bool> refreshScheduled_ = false;
    QTimer refreshTimer_;
    Worker worker_;
    QTimer clock_, otherWritersTimer_, rereadTimer_;
    QElapsedTimer sinceTick_, sinceScene_;
    bool sceneIsDeferred_ = false;  ///< The source still has an earlier scene than the document.
    int gestureNumber_ = 1, projectNumber_ = 0;
    Emitted emitted_;
};

SimulationModel::SimulationModel(Document& document, QObject* parent)
    : QObject(parent), impl_(std::make_unique<Impl>(*this, document)) {
    impl_->refresh();
}

SimulationModel::~SimulationModel() = default;

FramePtr SimulationModel::frame() const {
    return impl_->project->frame;
}

FrameIndex SimulationModel::playhead() const {
    return impl_->playback.playhead();
}

double SimulationModel::time() const {
    return impl_->settings.timeOf(playhead());
}

FrameIndex SimulationModel::lastFrame() const {
    return impl_->settings.lastFrame();
}

FrameIndex SimulationModel::recordedFrames() const {
    return std::min(impl_->library().validFrames(), lastFrame() + 1);
}

FrameIndex SimulationModel::outdatedEnd() const {
    return std::min(impl_->library().storedFrames(), lastFrame() + 1);
}

FramePtr SimulationModel::frameAt(FrameIndex index) const {
    return impl_->source().frame(index);
}

Result<ExportSource> SimulationModel::exportSource() {
    Result<ExportSource> source =
        impl_->source().exportSource(std::make_shared<const Scene>(impl_->document.sceneWithView()));
    if (source) {
        source->assets = [assets = impl_->document.assets()] { return assets; };
        source->mayOverwrite = std::bind_front(&InputFiles::checkOverwriting, impl_->document.inputFiles());
    }
    impl_->refresh();
    return source;
}

Result<ExportSource> SimulationModel::ghostSource() {
    return impl_->source().exportSourceOf(ghostTake());
}

bool SimulationModel::isPlaying() const {
    return impl_->playback.isPlaying();
}

void SimulationModel::play() {
    if (isPlaying()) return;
    // A mesh may have been saved again from another program.
    impl_->submitScene(false);
    impl_->playback.rewindIfFinished(impl_->lastAvailable());
    impl_->play();
    seek(playhead());
}

void SimulationModel::pause() {
    impl_->pause();
    impl_->refresh();
}

void SimulationModel::seek(FrameIndex index) {
    impl_->seek(index);
    impl_->refresh();
}

void SimulationModel::step(FrameIndex frames) {
    const FrameIndex from = playhead();
    impl_->pause();
    seek(from + frames);
}

double SimulationModel::speed() const {
    return impl_->playback.speed();
}

void SimulationModel::setSpeed(double speed) {
    impl_->playback.setSpeed(speed);
    impl_->refresh();
}

bool SimulationModel::isLooping() const {
    return impl_->playback.isLooping();
}

void SimulationModel::setLooping(bool looping) {
    impl_->playback.setLooping(looping);
    impl_->refresh();
}

std::optional<FrameRange> SimulationModel::loopRange() const {
    return impl_->playback.loopRange();
}

void SimulationModel::setLoopRange(std::optional<FrameRange> range) {
    impl_->playback.setLoopRange(range);
    impl_->refresh();
}

bool SimulationModel::isEndless() const {
    return impl_->playback.isEndless();
}

void SimulationModel::setEndless(bool endless) {
    if (endless == isEndless()) return;
    impl_->playback.setEndless(endless);
    impl_->source().setRecording(!endless);
    if (!endless) impl_->seekWithinAvailable(playhead());
    impl_->refresh();
}

bool SimulationModel::isSimulating() const {
    return impl_->source().isBusy();
}

SimulationModel::Wait SimulationModel::wait() const {
    const FrameSource& source = impl_->source();
    // A recorded frame needs no solver.
    if (!source.isBusy() && source.available() > 0) return Wait::None;
    switch (source.state()) {
        case FrameSource::State::Idle:
            return source.firstFrame().isPending() ? Wait::SettingUp : Wait::None;
        case FrameSource::State::SettingUp:
            return Wait::SettingUp;
        case FrameSource::State::Opening:
            return Wait::Branching;
        case FrameSource::State::Running:
            break;
    }
    return source.isBusy() && !isPlaying() ? Wait::Simulating : Wait::None;
}

void SimulationModel::stopWaiting() {
    impl_->pause();
    impl_->source().stopSession();
    impl_->seekWithinAvailable(playhead());
    impl_->refresh();
}

double SimulationModel::realTimeFactor() const {
    const double seconds = impl_->source().secondsPerFrame();
    return seconds > 0 ? 1 / (seconds * impl_->settings.fps) : 0;
}

const std::vector<Warning>& SimulationModel::warnings() const {
    return impl_->project->problems.warnings();
}

const std::optional<Error>& SimulationModel::error() const {
    return impl_->project->problems.error();
}

Status SimulationModel::editLive(const QString& label, FunctionRef<void(Scene&, const LiveTick&)> change,
                                 const QString& mergeKey) {
    Playback& playback = impl_->playback;
    Status status = impl_->editAtNextTick([&](FrameIndex from) {
        const auto edit = [&](Scene& scene) {
            change(scene, {from, impl_->settings.timeOf(from), impl_->settings.timeOf(from + 1)});
            if (from >= playback.end()) lengthenTimeline(scene);
        };
        playback.setDragging(impl_->document.inGesture());
        return impl_->document.edit(label, edit, mergeKey);
    });
    if (status && !playback.isPlayingForward()) {
        playback.setSpeed(std::abs(playback.speed()));
        impl_->play();
        impl_->refresh();
    }
    return status;
}

void SimulationModel::expectLiveEdit() {
    impl_->source().prepareToBranch(playhead());
}

Status SimulationModel::setNow(const QString& label, const std::vector<Assignment>& assignments,
                               const QString& mergeKey) {
    // Without a take, the tick behind the playhead can't be computed again.
    const bool running = impl_->playback.isPlayingForward() || isEndless();
    const bool dragging = running && impl_->document.inGesture();
    return impl_->editAtNextTick([&](FrameIndex from) {
        const auto edit = [&](Scene& scene) -> Status {
            for (const Assignment& assignment : assignments) {
                Object* object = scene.find(assignment.object);
                if (!object) continue;
                KT_ASSIGN(const Descriptor* descriptor, object->type->require(assignment.property));
                const bool moves = assignment.property == "position" || assignment.property == "rotation";
                const FrameIndex ticks =
                    moves && dragging ? impl_->dragRamp.ticksFrom(from, impl_->settings.fps) : 1;
                const bool keyed = setFromNow(*object, *descriptor, assignment.value, impl_->settings,
                                              {from, running, ticks});
                if (!keyed && descriptor->effect != Effect::Display) impl_->editKeepsPlayhead = false;
            }
            return {};
        };
        return impl_->document.tryEdit(label, edit, mergeKey);
    });
}

std::vector<TakeSummary> SimulationModel::takes() const {
    std::vector<TakeSummary> list;
    for (const TakeEntry& take : impl_->library().takes()) {
        const int number = TakeFolders::numberOf(take.path);
        QString name = QString::fromStdString(take.label.name);
        if (name.isEmpty())
            name = number > 0 ? tr("Take %1").arg(number) : QString::fromStdString(stemOf(take.path));
        list.push_back({take.id, name, take.path, take.frames, take.label.forkFrame, take.fps, take.bytes(),
                        take.scene});
    }
    return list;
}

TakeId SimulationModel::currentTake() const {
    return impl_->library().currentId();
}

Status SimulationModel::switchToTake(TakeId id) {
    const FrameIndex at = playhead();
    const bool wasPlaying = isPlaying();
    impl_->pause();
    Status status = impl_->document.tryEdit(tr("Switch Take"), [&](Scene& scene) -> Status {
        KT_ASSIGN(scene, impl_->source().sceneOf(id, impl_->document.projectAssets()));
        return {};
    });
    impl_->source().preferTake(id);
    impl_->seekWithinAvailable(at);
    if (wasPlaying) impl_->play();
    impl_->refresh();
    return status;
}

Status SimulationModel::renameTake(TakeId id, const QString& name) {
    impl_->source().closeSessions();
    Status status = impl_->library().rename(id, name.trimmed().toStdString());
    impl_->refresh();
    return status;
}

Status SimulationModel::deleteTake(TakeId id) {
    if (id == currentTake()) impl_->pause();
    impl_->source().closeSessions();
    Status status = impl_->library().remove(id);
    if (status) impl_->source().chooseTake();
    impl_->seekWithinAvailable(playhead());
    impl_->refresh();
    return status;
}

std::vector<std::string> SimulationModel::unsavedTakes() const {
    std::vector<std::string> paths;
    for (const TakeEntry& take : impl_->library().takes()) {
        if (!impl_->library().isInProject(take)) paths.push_back(take.path);
    }
    return paths;
}

const Status& SimulationModel::takeSavingOutcome() const {
    return impl_->library().moveOutcome();
}

bool SimulationModel::hasScratchTakes() const {
    const TakeLibrary& library = impl_->library();
    return std::ranges::any_of(library.takes(),
                               [&](const TakeEntry& take) { return library.isInScratch(take); });
}

bool SimulationModel::wouldLoseTakes() const {
    const TakeLibrary& library = impl_->library();
    return std::ranges::any_of(library.takes(), [&](const TakeEntry& take) {
        return library.isInScratch(take) && (!library.moveOutcome() || take.isPrecious());
    });
}

std::map<std::string, std::string> SimulationModel::findMissingFilesInTakes() {
    const std::vector<std::string> missing = impl_->document.missingFiles();
    std::map<std::string, std::string> keys;
    Scene scene = *impl_->document.scene();
    static_cast<void>(
        visitPaths(scene, [&](const Object& object, const Descriptor& descriptor, std::string& path) {
            const std::list<TakeEntry>& takes = impl_->library().takes();
            // The newest has the file as it last was.
            for (auto take = takes.rbegin(); take != takes.rend() && !keys.contains(path); ++take) {
                if (std::ranges::find(missing, path) == missing.end()) break;
                if (auto key =
                        take->restoreFile(object.id, descriptor.name, path, impl_->document.projectAssets()))
                    keys[path] = *std::move(key);
            }
            return Status();
        }));
    return keys;
}

FramePtr SimulationModel::frameOf(TakeId id, FrameIndex index) const {
    return impl_->source().frameOf(id, index, false);
}

FramePtr SimulationModel::diagnosticsOf(TakeId id, FrameIndex index) const {
    return impl_->source().frameOf(id, index, true);
}

TakeId SimulationModel::ghostTake() const {
    return impl_->project->ghost;
}

void SimulationModel::setGhostTake(TakeId id) {
    impl_->project->ghost = id;
    impl_->refresh();
}

FramePtr SimulationModel::ghostFrame() const {
    return impl_->project->ghostFrame;
}

}  // namespace kinetake
