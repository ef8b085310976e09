#include "model/playback/worker.h"

#include <QThread>
#include <QTimer>
#include <chrono>
#include <limits>

#include "model/io/scene/take_file.h"
#include "model/playback/integrity_check.h"
#include "model/recording/recorder.h"
#include "model/scene/difference.h"

namespace kinetake {
namespace {

/// An exception that left an event handler would end the program, and the person's work with it.
template <class Action>
Status withinMemory(const Action& action) {
    try {
        return action();
    } catch (const std::bad_alloc&) {
        return failure("there is not enough memory"_tr);
    }
}

}  // namespace

void fireFromAnyThread(QTimer& timer) {
    QMetaObject::invokeMethod(&timer, "start", Qt::QueuedConnection, Q_ARG(int, 0));
}

class Worker::Loop {
public:
    explicit Loop(std::function<void()> notify) : notify_(std::move(notify)), timer_(new QTimer) {
        timer_->setSingleShot(true);
        timer_->setTimerType(Qt::PreciseTimer);
        timer_->moveToThread(&thread_);
        QObject::connect(timer_, &QTimer::timeout, timer_, [this] { work(); });
        QObject::connect(&thread_, &QThread::finished, timer_, &QObject::deleteLater);
        // With the lock after `wait`, this shows ThreadSanitizer the join, which it can't see inside Qt.
        QObject::connect(&thread_, &QThread::finished, timer_,
                         [this] { const std::lock_guard lock(mutex_); });
        thread_.setObjectName("simulation");
        thread_.start();
    }

    ~Loop() {
        thread_.quit();
        thread_.wait();
        const std::lock_guard lock(mutex_);
    }

    /// Changes what the two threads share.
    template <class Change>
    auto locked(const Change& change) {
        const std::lock_guard lock(mutex_);
        return change();
    }

    void wake() {
        if (!woken_.exchange(true)) fireFromAnyThread(*timer_);
    }

    void notify() const { notify_(); }

    std::optional<PackedScene> requestedPreview;
    std::optional<Preview> readyPreview;
    std::optional<WarmUp> requestedWarmUp;
    std::deque<std::shared_ptr<Session>> waiting;

private:
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;

    void work() {
        woken_ = false;
        closeStopped();
        if (auto scene = locked([&] { return std::exchange(requestedPreview, std::nullopt); }))
            preview(*scene);
        const Status status = withinMemory([&] { return session_ ? tickIfDue() : openNext(); });
        if (!status) close(status.error());
        // Whatever goes wrong here, the session meets again and reports.
        if (!withinMemory([&] { return advanceStandby(); })) standby_.reset();
    }

    /// Makes the standby an engine of this scene that stands at this frame or before it.
    Status prepareStandby(PackedScene scene, FrameIndex frame) {
        if (standby_ && standby_->frame() <= frame && standby_->scene().files == scene.files) {
            if (standby_->scene().keyed == scene.keyed) return {};
            const auto differing = firstDifferingFrame(*standby_->scene().keyed, *scene.keyed);
            if ((!differing || *differing > standby_->frame()) && standby_->update(scene)) return {};
        }
        standby_.reset();
        KT_ASSIGN(standby_, Recorder::create(std::move(scene)));
        return {};
    }

    /// One tick for each turn, so that a session never waits for more.
    Status advanceStandby() {
        if (auto request = locked([&] { return std::exchange(requestedWarmUp, std::nullopt); })) {
            const FrameIndex restart = request->checkpoint ? request->checkpoint->frame : 0;
            // A checkpoint takes the standby engine back as well as forward.
            const FrameIndex latest =
                request->checkpoint ? std::numeric_limits<FrameIndex>::max() : request->frame;
            KT_TRY(prepareStandby(std::move(request->scene), latest));
            if (standby_->frame() < restart || standby_->frame() > request->frame)
                KT_TRY(standby_->jumpTo(*request->checkpoint));
            standbyGoal_ = request->frame;
        }
        if (!standby_ || standby_->frame() >= standbyGoal_) return {};
        KT_TRY(standby_->step(nullptr));
        wake();
        return {};
    }

    void closeStopped() {
        if (session_ && session_->stopped()) close({});
        locked(
            [&] { std::erase_if(waiting, [](const auto& session) { return session->stopped().load(); }); });
    }

    void preview(const PackedScene& scene) {
        Preview result{scene.keyed};
        standby_.reset();
        standbyGoal_ = 0;
        const Status status = withinMemory([&]() -> Status {
            KT_ASSIGN(standby_, Recorder::create(scene));
            result.frame = standby_->publish();
            result.warnings = standby_->takeWarnings();
            return {};
        });
        if (!status) result.error = status.error();
        locked([&] { readyPreview = std::move(result); });
        notify_();
    }

    Status openNext() {
        locked([&] {
            if (waiting.empty()) return;
            session_ = std::move(waiting.front());
            waiting.pop_front();
        });
        if (!session_) return {};
        KT_TRY(prepareStandby(session_->scene(), std::max<FrameIndex>(session_->plan.keptFrames - 1, 0)));
        recorder_ = std::exchange(standby_, std::nullopt);
        if (!session_->markSetUp()) return cancelled();
        Status opened = openTake();
        const SessionPlan& plan = session_->plan;
        if (opened || plan.keptFrames == 0) return opened;
        const FrameIndex intact = countIntactFrames(plan.source, plan.keptFrames, session_->stopped());
        if (intact < plan.keptFrames) session_->noteDamage(intact);
        return opened;
    }

    Status openTake() {
        const SessionPlan& plan = session_->plan;
        if (plan.keptFrames > 0) {
            KT_ASSIGN(const auto take, TakeReader::open(plan.source, CutOffFile::Salvage));
            KT_TRY(recorder_->catchUp(*take, plan.keptFrames - 1, &session_->stopped()));
        }
        if (session_->stopped()) return cancelled();
        if (!plan.target.empty()) {
            KT_ASSIGN(TakeLock lock, TakeLock::acquire(plan.target));
            KT_TRY(recorder_->recordTo(std::move(lock), {.sceneToText = takeSceneText,
                                                         .label = plan.label,
                                                         .source = plan.source,
                                                         .keptFrames = plan.keptFrames,
                                                         .stop = &session_->stopped()}));
        }
        session_->warn(recorder_->takeWarnings());
        if (!session_->deliver(recorder_->publish(), 0)) {
            // The library will never list the new take.
            static_cast<void>(recorder_->close());
            if (!plan.target.empty() && plan.target != plan.source)
                static_cast<void>(removeTake(plan.target));
            return cancelled();
        }
        due_ = {};
        notify_();
        wake();
        return {};
    }

    Status tickIfDue() {
        const std::optional<double> pace = session_->nextPace();
        if (!pace) return {};
        const auto period = std::chrono::duration_cast<Clock::duration>(Seconds(*pace > 0 ? 1 / *pace : 0));
        const Clock::time_point began = Clock::now(), due = due_ + period;
        if (began < due) {
            timer_->start(std::chrono::ceil<std::chrono::milliseconds>(due - began));
            return {};
        }
        const std::optional<PackedScene> scene = session_->beginTick();
        if (!scene) return {};
        // It makes up for a late timer or one slow tick, but never races to catch up after more than that.
        due_ = began - due > std::max<Clock::duration>(period, std::chrono::milliseconds(10)) ? began : due;

        if (scene->keyed != recorder_->scene().keyed) KT_TRY(recorder_->update(*scene));
        KT_ASSIGN(const FramePtr frame, recorder_->step(&session_->stopped()));
        if (!session_->deliver(frame, Seconds(Clock::now() - began).count())) return cancelled();
        session_->warn(recorder_->takeWarnings());
        notify_();
        KT_TRY(recorder_->record(frame));
        if (const TakeWriter* writer = recorder_->writer()) {
            session_->noteCommitted(writer->committedFrames(), writer->committedBytes());
        }
        wake();
        return {};
    }

    void close(std::optional<Error> error) {
        if (error && error->fault == Fault::Cancelled) error.reset();
        FrameIndex frames = std::numeric_limits<FrameIndex>::max();
        if (TakeWriter* writer = recorder_ ? recorder_->writer() : nullptr) {
            // The latest scene agrees with every frame, and may have names and colours that no tick has seen.
            if (!error) static_cast<void>(writer->setScene(session_->scene()));
            static_cast<void>(writer->flush());
            frames = writer->committedFrames();
            if (const Status closed = recorder_->close(); !closed) error = closed.error();
        }
        recorder_.reset();
        std::exchange(session_, nullptr)->markClosed(frames, std::move(error));
        notify_();
        wake();
    }

    std::function<void()> notify_;
    QThread thread_;
    QTimer* timer_;  ///< Each of its shots is one turn of `work`.
    std::mutex mutex_;

    std::atomic<bool> woken_ = false;

    std::shared_ptr<Session> session_;
    std::optional<Recorder> recorder_;
    /// From the last preview or warm-up, so that a session needn't set it up again.
    std::optional<Recorder> standby_;
    FrameIndex standbyGoal_ = 0;
    Clock::time_point due_;  ///< When the last tick was due.
};

Worker::Worker(std::function<void()> notify) : loop_(std::make_unique<Loop>(std::move(notify))) {}

Worker::~Worker() {
    loop_->locked([&] {
        loop_->requestedPreview.reset();
        loop_->requestedWarmUp.reset();
    });
}

void Worker::requestPreview(PackedScene scene) {
    loop_->locked([&] { loop_->requestedPreview = std::move(scene); });
    loop_->wake();
}

std::optional<Preview> Worker::takePreview() {
    return loop_->locked([&] { return std::exchange(loop_->readyPreview, std::nullopt); });
}

void Worker::requestWarmUp(WarmUp request) {
    loop_->locked([&] { loop_->requestedWarmUp = std::move(request); });
    loop_->wake();
}

void Worker::start(std::shared_ptr<Session> session) {
    loop_->locked([&] {
        loop_->requestedWarmUp.reset();
        loop_->waiting.push_back(std::move(session));
    });
    loop_->wake();
}

void Worker::wake() {
    loop_->wake();
}

void Worker::notify() const {
    loop_->notify();
}

}  // namespace kinetake
