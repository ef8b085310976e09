#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <vector>

#include "model/engine/engine.h"
#include "model/recording/take_writer.h"

namespace kinetake {

/// Runs a scene into a take, with checkpoints spaced by their cost. The window and the command line share it.
class Recorder {
public:
    /// Starts at frame 0, and records nothing yet.
    static Result<Recorder> create(PackedScene scene);

    /// Advances to a frame of a take whose scene agrees up to there, from the nearest valid checkpoint.
    Status catchUp(const TakeReader& take, FrameIndex frame, const std::atomic<bool>* stop);
    /// Restores a checkpoint without validating it, to shorten a later `catchUp`, which does.
    Status jumpTo(const Checkpoint& checkpoint);
    /// Records from here on. The take keeps the frames up to the present one from `source`, if there is one.
    Status recordTo(TakeLock lock, TakeStart start);

    /// Goes on with a scene that agrees up to the present frame.
    Status update(PackedScene scene);
    /// Computes the next frame. It is not in the take until `record` has been given it.
    Result<FramePtr> step(const std::atomic<bool>* stop);
    Status record(FramePtr frame);
    /// Leaves a checkpoint of the last recorded frame if it can, and makes the take one file.
    Status close();

    FrameIndex frame() const { return engine_.frame(); }
    FramePtr publish() const { return std::make_shared<const Frame>(engine_.publish()); }
    const PackedScene& scene() const { return scene_; }
    /// Null while it records nothing.
    TakeWriter* writer() const { return writer_.get(); }
    /// The warnings raised since the last call.
    std::vector<Warning> takeWarnings();

private:
    using Clock = std::chrono::steady_clock;

    Recorder(Engine engine, PackedScene scene) : engine_(std::move(engine)), scene_(std::move(scene)) {}
    Status restoreNearest(const TakeReader& take, FrameIndex frame);
    bool matches(const TakeReader& take) const;
    Status checkpointIfWorth(double timesItsCost, double minSeconds);
    void watchDiskSpace();

    Engine engine_;
    PackedScene scene_;
    std::unique_ptr<TakeWriter> writer_;
    /// The engine stands exactly at the last recorded frame.
    bool atRecordedFrame_ = true;
    double secondsSinceCheckpoint_ = 0;
    std::optional<double> checkpointSeconds_;
    std::vector<Warning> warnings_;
    std::size_t engineWarningsTaken_ = 0;
    Clock::time_point nextDiskCheck_;
};

/// Simulates a take's scene again, and fails at the first frame whose bits differ or are damaged.
Status verifyTake(const TakeReader& take, ScenePtr scene, const std::atomic<bool>* stop,
                  FunctionRef<void(FrameIndex done)> progress);

}  // namespace kinetake
