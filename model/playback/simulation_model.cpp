#include "model/playback/simulation_model.h"

#include <QElapsedTimer>
#include <QScopedValueRollback>
#include <QTimer>
#include <limits>
#include <tuple>

#include "model/io/files/files.h"
#include "model/playback/frame_source.h"
#include "model/playback/set_now.h"
#include "model/recording/take_storage.h"

namespace kinetake {

/// The playhead and what moves it. Every change ends in `refresh`, which tells the supply what is wanted and
/// the views what is new.
class SimulationModel::Impl {
public:
    Impl(SimulationModel& owner, Document& project)
        : document(project), model_(owner), worker_([this] { hearSoon(); }) {
        news_.setSingleShot(true);
        connect(&news_, &QTimer::timeout, &model_, [this] {
            hearing_ = false;
            refresh();
        });
        clock_.setTimerType(Qt::PreciseTimer);
        connect(&clock_, &QTimer::timeout, &model_, [this] { advanceByClock(); });
        connect(&followTimer_, &QTimer::timeout, &model_, [this] {
            if (!supply->followOtherWriters()) followTimer_.stop();
            refresh();
        });
        connect(&document, &Document::replaced, &model_, [this] { startProject(); });
        connect(&document, &Document::sceneChanged, &model_, [this] { takeScene(); });
        connect(&document, &Document::gestureEnded, &model_, [this] { endGesture(); });
        connect(&document, &Document::saved, &model_, [this] {
            supply->noteSaved(document.path(), document.sceneWithView(), document.projectAssets());
            refresh();
        });
        startProject();
    }

    ~Impl() { supply.reset(); }

    void takeScene() {
        settings = document.scene()->settings();
        // Starting again at every move of the mouse would never let a frame come.
        constexpr qint64 patienceMs = 500;
        sceneIsWaiting_ = keepsPlayhead && !playing && document.inGesture() && supply->isBusy() &&
                          !sinceScene_.hasExpired(patienceMs);
        if (!sceneIsWaiting_) giveScene(keepsPlayhead);
        refresh();
    }

    void giveScene(bool keepPlayhead) {
        const FrameIndex before = supply->available();
        supply->setGesture(document.inGesture() ? gestures_ : 0);
        supply->setScene(document.scene(), document.projectAssets());
        supply->release();
        sinceScene_.start();
        // Computing up to the playhead again, unasked, would make a take of every edit.
        if (!keepPlayhead && supply->available() < before) playhead = std::min(playhead, lastAvailable());
        playhead = std::min(playhead, end());
    }

    void refresh() {
        std::optional<Error> failure = supply->poll();
        if (sceneIsWaiting_ && (playing || !supply->isBusy())) {
            show();
            sceneIsWaiting_ = false;
            giveScene(true);
        }
        if (following_ && supply->hasSession()) {
            playhead = std::max(playhead, std::min(lastAvailable(), playRange().last));
        }
        drive();
        if (!failure) failure = supply->poll();
        show();
        announce();
        if (failure) Q_EMIT model_.failed(*failure);
    }

    void setPlaying(bool wanted) {
        if (playing && !wanted && following_) {
            // On the tick under way, so that the playhead is at the end of the recording when that arrives.
            playhead = std::max(playhead, std::min(supply->hold().value_or(0), end()));
            supply->demand({});
            supply->release();
        }
        if (wanted && !playing) {
            supply->forgetFailure();
            sinceTick_.start();
            owedFrames_ = 0;
        }
        playing = wanted;
        following_ = false;
    }

    void moveTo(FrameIndex index) {
        playhead = std::clamp<FrameIndex>(index, 0, end());
        following_ = false;
        // What is not recorded can only be computed again.
        if (endless && playhead < lastAvailable() && (playing || !supply->frame(playhead)))
            supply->stopSession();
    }

    /// Runs an edit while no tick can begin, and tells it where the next one starts.
    Status editAtNextTick(FunctionRef<Status(FrameIndex)> edit) {
        const FrameIndex begun = following_ ? supply->hold().value_or(0) : 0;
        const QScopedValueRollback keep(keepsPlayhead, true);
        Status status = edit(std::max(playhead, begun));
        supply->release();
        return status;
    }

    /// The mouse may report less often than the solver ticks. What it drags then takes as many ticks to get
    /// there as have passed since its last move, and doesn't jump in one and rest for the others.
    FrameIndex ticksToGlide(FrameIndex from) {
        constexpr double longestSeconds = 0.1;
        if (!document.inGesture()) return 1;
        const FrameIndex passed = from - std::exchange(lastMove_, from).value_or(from);
        if (passed > 0)
            glideTicks_ = std::clamp<FrameIndex>(std::llround(longestSeconds * settings.fps), 1, passed);
        return glideTicks_;
    }

    /// So that a drag is not cut off by the end of the timeline.
    static void lengthen(Scene& scene) {
        const double longest = sceneType().find("duration")->hardRange.high;
        scene.root.setValue("duration", std::min(std::floor(scene.settings().duration) + 2, longest));
    }

    FrameIndex end() const {
        return endless ? std::numeric_limits<FrameIndex>::max() / 2 : settings.lastFrame();
    }
    FrameIndex lastAvailable() const { return std::max<FrameIndex>(supply->available() - 1, 0); }

    FrameRange playRange() const {
        if (!loopRange || endless || dragging) return {0, end()};
        return {std::min(loopRange->first, end()), std::min(loopRange->last, end())};
    }

    Document& document;
    std::unique_ptr<FrameSource> supply;
    SceneSettings settings;
    FramePtr frame, ghostFrame;
    FrameIndex playhead = 0;
    bool playing = false, looping = true, endless = false;
    double speed = 1;
    std::optional<FrameRange> loopRange;
    TakeId ghost = 0;
    bool dragging = false;       ///< A gesture is making live edits.
    bool keepsPlayhead = false;  ///< The edit under way is about the playhead's frame.

private:
    void hearSoon() {
        if (!hearing_.exchange(true)) fireFromAnyThread(news_);
    }

    void startProject() {
        supply.reset();
        supply = std::make_unique<FrameSource>(worker_, document.path(), document.origin(),
                                               document.projectAssets().scratchName);
        supply->setRecording(!endless);
        settings = document.scene()->settings();
        frame = ghostFrame = nullptr;
        playhead = 0;
        playing = playing && endless;
        following_ = dragging = sceneIsWaiting_ = false;
        loopRange.reset();
        ghost = 0;
        ++projects_;
        followTimer_.start(250);
        giveScene(false);
    }

    void endGesture() {
        dragging = false;
        lastMove_.reset();
        glideTicks_ = 1;
        if (std::exchange(sceneIsWaiting_, false)) giveScene(true);
        refresh();
        ++gestures_;
        supply->setGesture(0);
    }

    void drive() {
        const FrameRange range = playRange();
        const bool forward = playing && speed > 0;
        // At the end of the recording the worker sets the pace; elsewhere the clock does.
        following_ =
            forward && playhead >= lastAvailable() && (playhead < range.last || playhead > lastAvailable());
        const double rate = settings.fps * std::abs(speed);
        supply->demand(following_ ? Demand{std::max(range.last, playhead), playhead, rate}
                                  : Demand{playhead, playhead});
        if (supply->error() && (following_ || playhead > lastAvailable())) {
            playhead = std::min(playhead, lastAvailable());
            playing = following_ = false;
        }
        const int interval = static_cast<int>(std::clamp(500 / rate, 4.0, 100.0));
        if (!playing || following_) {
            clock_.stop();
        } else if (!clock_.isActive() || clock_.interval() != interval) {
            clock_.start(interval);
            sinceTick_.start();
        }
    }

    /// Recorded frames keep real time, so a slow display skips some.
    void advanceByClock() {
        constexpr double longestStallSeconds = 0.25;
        const double seconds =
            std::min(static_cast<double>(sinceTick_.nsecsElapsed()) * 1e-9, longestStallSeconds);
        sinceTick_.start();
        owedFrames_ += seconds * settings.fps * std::abs(speed);
        const auto frames = static_cast<FrameIndex>(owedFrames_);
        if (frames == 0) return;
        owedFrames_ -= static_cast<double>(frames);

        const FrameRange range = playRange();
        const FrameIndex lastKnown = std::min(range.last, lastAvailable());
        if (speed > 0 ? playhead < range.last : playhead > range.first) {
            moveTo(speed > 0 ? std::min(playhead + frames, lastKnown)
                             : std::max(std::min(playhead - frames, lastKnown), range.first));
        } else if (dragging && speed > 0) {
            static_cast<void>(document.edit(tr("Change Duration"), [](Scene& scene) { lengthen(scene); }));
        } else if (looping && range.first < range.last) {
            moveTo(speed > 0 ? range.first : lastKnown);
        } else {
            playing = false;
        }
        refresh();
    }

    void show() {
        // After a small edit, the old picture is a better stand-in than an earlier frame.
        const bool nearlyThere = frame && frame->index == playhead && playhead > lastAvailable() &&
                                 playhead - lastAvailable() < settings.fps;
        if (!nearlyThere) {
            FramePtr best = supply->frame(std::min(playhead, lastAvailable()));
            // Reading may have found damage, which leaves fewer frames.
            if (!best) best = supply->frame(std::min(playhead, lastAvailable()));
            if (best || supply->available() == 0)
                frame = best ? best : supply->preview() ? supply->preview() : frame;
            if (supply->available() == 0 && !supply->preview() && supply->error()) frame = nullptr;
        }
        const TakeEntry* other = supply->take(ghost);
        if (!other) ghost = 0;
        ghostFrame =
            other && frame
                ? supply->frameOf(
                      ghost, std::min<FrameIndex>(std::llround(frame->time * other->fps), other->frames - 1),
                      false)
                : nullptr;
    }

    /// A slot may call back in, so each state is read just before it is compared.
    void announce() {
        const auto changed = [](auto& told, auto now) { return std::exchange(told, now) != now; };
        if (changed(toldTakes_, std::tuple(projects_, supply->takesRevision(), ghost)))
            Q_EMIT model_.takesChanged();
        if (changed(toldProblems_, std::tuple(projects_, supply->problemsRevision())))
            Q_EMIT model_.problemsChanged();
        if (changed(toldRecording_,
                    std::tuple(model_.recordedFrames(), model_.outdatedEnd(), supply->isBusy()))) {
            Q_EMIT model_.recordingChanged();
        }
        if (changed(toldWait_, model_.wait())) Q_EMIT model_.waitChanged();
        const FrameRange range = loopRange.value_or(FrameRange{-1, -1});
        if (changed(toldTransport_, std::tuple(playing, looping, endless, speed, range.first, range.last))) {
            Q_EMIT model_.transportChanged();
        }
        if (changed(toldFrame_, std::tuple(frame, ghostFrame, playhead))) Q_EMIT model_.frameChanged();
    }

    SimulationModel& model_;
    std::atomic<bool> hearing_ = false;
    QTimer news_;
    Worker worker_;
    QTimer clock_, followTimer_;
    QElapsedTimer sinceTick_, sinceScene_;
    double owedFrames_ = 0;
    std::optional<FrameIndex> lastMove_;
    FrameIndex glideTicks_ = 1;
    bool following_ = false;
    bool sceneIsWaiting_ = false;
    int gestures_ = 1, projects_ = 0;

    std::tuple<int, int, TakeId> toldTakes_;
    std::tuple<int, int> toldProblems_;
    Wait toldWait_ = Wait::None;
    std::tuple<FrameIndex, FrameIndex, bool> toldRecording_;
    std::tuple<bool, bool, bool, double, FrameIndex, FrameIndex> toldTransport_;
    std::tuple<FramePtr, FramePtr, FrameIndex> toldFrame_;
};

SimulationModel::SimulationModel(Document& document, QObject* parent)
    : QObject(parent), impl_(std::make_unique<Impl>(*this, document)) {
    impl_->refresh();
}

SimulationModel::~SimulationModel() = default;

FramePtr SimulationModel::frame() const {
    return impl_->frame;
}

FrameIndex SimulationModel::playhead() const {
    return impl_->playhead;
}

double SimulationModel::time() const {
    return impl_->settings.timeOf(impl_->playhead);
}

FrameIndex SimulationModel::lastFrame() const {
    return impl_->settings.lastFrame();
}

FrameIndex SimulationModel::recordedFrames() const {
    return std::min(impl_->supply->recorded(), lastFrame() + 1);
}

FrameIndex SimulationModel::outdatedEnd() const {
    return std::min(impl_->supply->outdatedEnd(), lastFrame() + 1);
}

FramePtr SimulationModel::frameAt(FrameIndex index) const {
    return impl_->supply->frame(index);
}

Result<ExportSource> SimulationModel::exportSource() {
    Result<ExportSource> source =
        impl_->supply->exportSource(std::make_shared<const Scene>(impl_->document.sceneWithView()));
    impl_->refresh();
    return source;
}

bool SimulationModel::isPlaying() const {
    return impl_->playing;
}

void SimulationModel::play() {
    if (impl_->playing) return;
    // A mesh may have been saved again from another program.
    impl_->giveScene(false);
    const FrameRange range = impl_->playRange();
    const FrameIndex at = impl_->playhead;
    if (impl_->speed > 0 && (at < range.first || at >= range.last)) impl_->moveTo(range.first);
    if (impl_->speed < 0 && (at <= range.first || at > range.last)) {
        impl_->moveTo(std::min(range.last, impl_->lastAvailable()));
    }
    impl_->setPlaying(true);
    impl_->moveTo(impl_->playhead);
    impl_->refresh();
}

void SimulationModel::pause() {
    impl_->setPlaying(false);
    impl_->refresh();
}

void SimulationModel::togglePlaying() {
    if (impl_->playing) {
        pause();
    } else {
        play();
    }
}

void SimulationModel::seek(FrameIndex index) {
    impl_->moveTo(index);
    impl_->refresh();
}

void SimulationModel::step(FrameIndex frames) {
    const FrameIndex from = impl_->playhead;
    impl_->setPlaying(false);
    seek(from + frames);
}

double SimulationModel::speed() const {
    return impl_->speed;
}

void SimulationModel::setSpeed(double speed) {
    constexpr double slowest = 1e-3, fastest = 1e6;
    if (speed == 0 || std::isnan(speed)) return;
    impl_->speed = std::copysign(std::clamp(std::abs(speed), slowest, fastest), speed);
    impl_->refresh();
}

bool SimulationModel::isLooping() const {
    return impl_->looping;
}

void SimulationModel::setLooping(bool looping) {
    impl_->looping = looping;
    impl_->refresh();
}

std::optional<FrameRange> SimulationModel::loopRange() const {
    return impl_->loopRange;
}

void SimulationModel::setLoopRange(std::optional<FrameRange> range) {
    if (range) {
        const auto [first, last] = std::minmax({range->first, range->last});
        range = {std::max<FrameIndex>(first, 0), std::max<FrameIndex>(last, 0)};
    }
    impl_->loopRange = range;
    impl_->refresh();
}

bool SimulationModel::isEndless() const {
    return impl_->endless;
}

void SimulationModel::setEndless(bool endless) {
    if (std::exchange(impl_->endless, endless) == endless) return;
    impl_->supply->setRecording(!endless);
    if (!endless) impl_->moveTo(std::min(impl_->playhead, impl_->lastAvailable()));
    impl_->refresh();
}

bool SimulationModel::isSimulating() const {
    return impl_->supply->isBusy();
}

SimulationModel::Wait SimulationModel::wait() const {
    const FrameSource& supply = *impl_->supply;
    // A recorded frame needs no solver.
    if (!supply.isBusy() && supply.available() > 0) return Wait::None;
    if (supply.isSettingUp()) return Wait::SettingUp;
    if (supply.isOpeningTake()) return Wait::Branching;
    return supply.isBusy() && !impl_->playing ? Wait::Simulating : Wait::None;
}

void SimulationModel::stopWaiting() {
    impl_->setPlaying(false);
    impl_->supply->stopSession();
    seek(std::min(impl_->playhead, impl_->lastAvailable()));
}

double SimulationModel::realTimeFactor() const {
    const double seconds = impl_->supply->secondsPerFrame();
    return seconds > 0 ? 1 / (seconds * impl_->settings.fps) : 0;
}

const std::vector<Warning>& SimulationModel::warnings() const {
    return impl_->supply->warnings();
}

const std::optional<Error>& SimulationModel::error() const {
    return impl_->supply->error();
}

Status SimulationModel::editLive(const QString& label, FunctionRef<void(Scene&, const LiveTick&)> change,
                                 const QString& mergeKey) {
    Status status = impl_->editAtNextTick([&](FrameIndex from) {
        const auto edit = [&](Scene& scene) {
            change(scene, {from, impl_->settings.timeOf(from), impl_->settings.timeOf(from + 1)});
            if (from >= impl_->end()) Impl::lengthen(scene);
        };
        impl_->dragging = impl_->document.inGesture();
        return impl_->document.edit(label, edit, mergeKey);
    });
    if (status && (!impl_->playing || impl_->speed < 0)) {
        impl_->speed = std::abs(impl_->speed);
        impl_->setPlaying(true);
        impl_->refresh();
    }
    return status;
}

void SimulationModel::expectLiveEdit() {
    impl_->supply->prepareToBranch(impl_->playhead);
}

Status SimulationModel::setNow(const QString& label, const std::vector<Assignment>& assignments,
                               const QString& mergeKey) {
    // Without a take, the tick behind the playhead can't be computed again.
    const bool running = (impl_->playing && impl_->speed > 0) || impl_->endless;
    return impl_->editAtNextTick([&](FrameIndex from) {
        const auto edit = [&](Scene& scene) -> Status {
            for (const Assignment& assignment : assignments) {
                Object* object = scene.find(assignment.object);
                if (!object) continue;
                KT_ASSIGN(const Descriptor* descriptor, object->type->require(assignment.property));
                const bool moves = assignment.property == "position" || assignment.property == "rotation";
                const bool keyed =
                    setFromNow(*object, *descriptor, assignment.value, impl_->settings,
                               {from, running, moves && running ? impl_->ticksToGlide(from) : 1});
                if (!keyed && descriptor->effect != Effect::Display) impl_->keepsPlayhead = false;
            }
            return {};
        };
        return impl_->document.tryEdit(label, edit, mergeKey);
    });
}

std::vector<TakeSummary> SimulationModel::takes() const {
    std::vector<TakeSummary> list;
    for (const TakeEntry& take : impl_->supply->takes()) {
        const int number = TakeLibrary::numberOf(take.path);
        QString name = QString::fromStdString(take.label.name);
        if (name.isEmpty())
            name = number > 0 ? tr("Take %1").arg(number) : QString::fromStdString(stemOf(take.path));
        list.push_back(
            {take.id, name, take.path, take.frames, take.label.forkFrame, take.fps,
             take.session && take.bytesBeingWritten > 0 ? take.bytesBeingWritten : takeBytes(take.path),
             take.scene});
    }
    return list;
}

TakeId SimulationModel::currentTake() const {
    return impl_->supply->currentTake();
}

Status SimulationModel::switchToTake(TakeId id) {
    const FrameIndex at = impl_->playhead;
    const bool wasPlaying = impl_->playing;
    impl_->setPlaying(false);
    Status status = impl_->document.tryEdit(tr("Switch Take"), [&](Scene& scene) -> Status {
        KT_ASSIGN(scene, impl_->supply->sceneOf(id, impl_->document.projectAssets()));
        return {};
    });
    impl_->supply->prefer(id);
    impl_->moveTo(std::min(at, impl_->lastAvailable()));
    impl_->setPlaying(wasPlaying);
    impl_->refresh();
    return status;
}

Status SimulationModel::renameTake(TakeId id, const QString& name) {
    Status status = impl_->supply->rename(id, name.trimmed().toStdString());
    impl_->refresh();
    return status;
}

Status SimulationModel::deleteTake(TakeId id) {
    if (id == currentTake()) impl_->setPlaying(false);
    Status status = impl_->supply->remove(id);
    impl_->moveTo(std::min(impl_->playhead, impl_->lastAvailable()));
    impl_->refresh();
    return status;
}

FramePtr SimulationModel::frameOf(TakeId id, FrameIndex index) const {
    return impl_->supply->frameOf(id, index, false);
}

FramePtr SimulationModel::diagnosticsOf(TakeId id, FrameIndex index) const {
    return impl_->supply->frameOf(id, index, true);
}

TakeId SimulationModel::ghostTake() const {
    return impl_->ghost;
}

void SimulationModel::setGhostTake(TakeId id) {
    impl_->ghost = id;
    impl_->refresh();
}

FramePtr SimulationModel::ghostFrame() const {
    return impl_->ghostFrame;
}

}  // namespace kinetake
