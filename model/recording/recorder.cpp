#include "model/recording/recorder.h"

#include <filesystem>
#include <utility>

#include "model/recording/frame_codec.h"

namespace kinetake {
namespace {

/// Checkpoints cost at most a fortieth of the computing, and resuming repeats at least this much of it.
constexpr double workPerCheckpointCost = 40, minSecondsBetweenCheckpoints = 0.06;
/// A run is likely to be resumed from where it stopped.
constexpr double workPerFinalCheckpointCost = 8;
/// A cautious rate for compressing and writing.
constexpr double storedBytesPerSecond = 200e6;

/// Encodes both, so that it compares all that a take holds.
class FrameComparer {
public:
    bool same(const Frame& a, const Frame& b) {
        const EncodedFrame first = firstEncoder_.encode(a), second = secondEncoder_.encode(b);
        return first.data == second.data && first.diagnostics == second.diagnostics;
    }

private:
    FrameEncoder firstEncoder_, secondEncoder_;
};

double secondsSince(std::chrono::steady_clock::time_point start) {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace

Result<Recorder> Recorder::create(PackedScene scene) {
    KT_ASSIGN(Engine engine, Engine::create(scene.source, scene.files));
    return Recorder(std::move(engine), std::move(scene));
}

bool Recorder::matches(const TakeReader& take) const {
    const Result<FramePtr> recorded = take.frame(engine_.frame());
    return recorded && FrameComparer().same(**recorded, engine_.publish());
}

// Another version may lay out its checkpoints differently, so one counts only if it gives its own frame back.
Status Recorder::restoreNearest(const TakeReader& take, FrameIndex frame) {
    if (engine_.frame() > frame || (engine_.frame() > 0 && !matches(take))) {
        KT_ASSIGN(engine_, Engine::create(scene_.source, scene_.files));
    }
    if (engine_.frame() == frame) return {};
    const auto checkpoint = take.checkpointUpTo(frame);
    if (!checkpoint || !*checkpoint || (*checkpoint)->frame <= engine_.frame()) return {};
    if (engine_.restore((*checkpoint)->state) && engine_.frame() == (*checkpoint)->frame && matches(take))
        return {};
    KT_ASSIGN(engine_, Engine::create(scene_.source, scene_.files));
    return {};
}

Status Recorder::jumpTo(const Checkpoint& checkpoint) {
    secondsSinceCheckpoint_ = 0;
    return engine_.restore(checkpoint.state);
}

Status Recorder::catchUp(const TakeReader& take, FrameIndex frame, const std::atomic<bool>* stop) {
    KT_TRY(restoreNearest(take, frame));
    while (engine_.frame() < frame) {
        if (stop && *stop) return cancelled();
        const Clock::time_point began = Clock::now();
        KT_TRY(engine_.step(stop));
        secondsSinceCheckpoint_ += secondsSince(began);
    }
    KT_TRY(take.frame(frame));
    atRecordedFrame_ = true;
    if (const std::string build = take.header().build; build != buildIdentity()) {
        warnings_.push_back(
            {sceneId, Message("%1 was recorded by another build or processor (%2), so the bits of the frames "
                              "that follow may differ from those of an unbroken run"_tr,
                              take.path(), build)});
    } else if (!matches(take)) {
        warnings_.push_back(
            {sceneId, Message("this build does not reproduce frame %1 of %2, so the bits of the "
                              "frames that follow may differ from those of an unbroken run"_tr,
                              frame, take.path())});
    }
    return {};
}

Status Recorder::recordTo(TakeLock lock, TakeStart start) {
    start.scene = scene_;
    if (start.keptFrames == 0) start.firstFrame = publish();
    KT_ASSIGN(writer_, TakeWriter::open(std::move(lock), start));
    return checkpointIfWorth(workPerFinalCheckpointCost, 0);
}

Status Recorder::update(PackedScene scene) {
    atRecordedFrame_ = false;
    if (scene.files == scene_.files) {
        KT_TRY(engine_.update(scene.source));
    } else {
        // An engine keeps the files that it was made with.
        KT_ASSIGN(Engine engine, Engine::create(scene.source, scene.files));
        KT_TRY(engine.restore(engine_.save()));
        engine_ = std::move(engine);
        engineWarningsTaken_ = 0;
    }
    atRecordedFrame_ = true;
    scene_ = std::move(scene);
    return writer_ ? writer_->setScene(scene_) : Status();
}

Result<FramePtr> Recorder::step(const std::atomic<bool>* stop) {
    atRecordedFrame_ = false;
    const Clock::time_point began = Clock::now();
    KT_TRY(engine_.step(stop));
    secondsSinceCheckpoint_ += secondsSince(began);
    return publish();
}

Status Recorder::record(FramePtr frame) {
    if (!writer_) return {};
    // Until one is measured, a checkpoint is taken to be a few frames' worth.
    constexpr double framesPerCheckpoint = 4;
    if (!checkpointSeconds_)
        checkpointSeconds_ = framesPerCheckpoint * footprint(*frame) / storedBytesPerSecond;
    KT_TRY(writer_->append(std::move(frame)));
    atRecordedFrame_ = true;
    watchDiskSpace();
    return checkpointIfWorth(workPerCheckpointCost, minSecondsBetweenCheckpoints);
}

// The clock decides only where checkpoints lie, which changes no frame.
Status Recorder::checkpointIfWorth(double timesItsCost, double minSeconds) {
    if (secondsSinceCheckpoint_ <= std::max(minSeconds, timesItsCost * checkpointSeconds_.value_or(0)))
        return {};
    Checkpoint checkpoint{engine_.frame(), engine_.save()};
    checkpointSeconds_ = static_cast<double>(checkpoint.state.size()) / storedBytesPerSecond;
    secondsSinceCheckpoint_ = 0;
    return writer_->addCheckpoint(std::move(checkpoint));
}

void Recorder::watchDiskSpace() {
    if (Clock::now() < nextDiskCheck_) return;
    nextDiskCheck_ = Clock::now() + std::chrono::milliseconds(500);
    std::error_code problem;
    const auto available = static_cast<double>(std::filesystem::space(writer_->path(), problem).available);
    const FrameIndex framesLeft = scene_.source->settings().lastFrame() - engine_.frame();
    const double needed = writer_->bytesPerFrame() * static_cast<double>(framesLeft);
    if (problem || needed <= available) return;
    nextDiskCheck_ = Clock::time_point::max();
    warnings_.push_back(
        {sceneId, Message("%1 will need about %2 MB more, but its disk has only %3 MB free"_tr,
                          writer_->path(), std::llround(needed / 1e6), std::llround(available / 1e6))});
}

Status Recorder::close() {
    if (!writer_) return {};
    // A write that has failed is reported by closing too.
    if (atRecordedFrame_) static_cast<void>(checkpointIfWorth(workPerFinalCheckpointCost, 0));
    return std::exchange(writer_, nullptr)->close();
}

std::vector<Warning> Recorder::takeWarnings() {
    const std::vector<Warning>& fromEngine = engine_.warnings();
    for (; engineWarningsTaken_ < fromEngine.size(); ++engineWarningsTaken_) {
        warnings_.push_back(fromEngine[engineWarningsTaken_]);
    }
    return std::exchange(warnings_, {});
}

Status verifyTake(const TakeReader& take, ScenePtr scene, const std::atomic<bool>* stop,
                  FunctionRef<void(FrameIndex)> progress) {
    const TakeHeader header = take.header();
    KT_TRY(take.checkStorage());
    KT_ASSIGN(const auto files, take.files());
    KT_ASSIGN(Engine engine, Engine::create(std::move(scene), files));
    FrameComparer comparer;
    for (FrameIndex index = 0; index < header.frames; ++index) {
        if (stop && *stop) return cancelled();
        if (index > 0) KT_TRY(engine.step(stop));
        KT_ASSIGN(const FramePtr recorded, take.frame(index));
        if (comparer.same(*recorded, engine.publish())) {
            progress(index + 1);
        } else if (header.build == buildIdentity()) {
            return failure("simulating again gives another frame %1"_tr, index).in(take.path());
        } else {
            return failure(
                       "simulating again gives another frame %1; another build or processor recorded it (%2)"_tr,
                       index, header.build)
                .in(take.path());
        }
    }
    return {};
}

}  // namespace kinetake
