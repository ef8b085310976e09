#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "model/playback/demand.h"
#include "model/recording/packed_scene.h"
#include "model/recording/take_header.h"
#include "model/sim/solver.h"

namespace kinetake {

/// Where a session starts, and where its frames go.
struct SessionPlan {
    std::string source;  ///< The take that holds the kept frames.
    FrameIndex keptFrames = 0;
    std::string target;  ///< It may be the source. Empty, nothing is recorded.
    TakeLabel label;
};

/// How far a session has come. It only ever moves on, and may close at any stage.
enum class SessionStage {
    SettingUp,  ///< It has touched no take.
    Opening,    ///< From `markSetUp`: its solvers exist, and it has turned to the takes.
    Running,    ///< From the first `deliver`: the target exists, and holds the kept frames.
};

/// What the worker has made of a session.
struct SessionReport {
    SessionStage stage = SessionStage::SettingUp;
    bool closed = false;
    FrameIndex frames = 0;  ///< The kept ones included.
    std::uint64_t bytes = 0;
    double secondsPerFrame = 0;
    std::vector<Warning> warnings;  ///< Since the last report.
    /// How many of the kept frames can be read, if damage to the source kept it from opening.
    std::optional<FrameIndex> intactFrames;
    std::optional<Error> error;  ///< Reported once.
};

/// One unbroken stretch of simulating, and all that the window's thread and the worker share.
/// Once it is stopped it gains no frame, so the window's thread always knows what a take holds.
class Session {
public:
    Session(SessionPlan sessionPlan, PackedScene scene);

    const SessionPlan plan;

    // For the window's thread.

    void demand(const Demand& demand);
    /// The last frame whose tick has begun. While it is held, no other begins.
    FrameIndex hold();
    void release();
    /// Hands over an edited scene, unless it changes a tick that has begun.
    bool offer(const PackedScene& scene);
    /// One that is not yet set up will touch no take, and so is closed at once.
    void stop();
    /// Once it has been stopped.
    void waitUntilClosed();
    SessionReport report();
    /// A frame that the take may not have committed yet; null if it is none of those.
    FramePtr recentFrame(FrameIndex index) const;

    // For the worker.

    const std::atomic<bool>& stopped() const { return stopped_; }
    PackedScene scene() const;
    /// False if it was stopped first, and must leave the takes alone.
    bool markSetUp();
    /// The pace of the next frame, where 0 is full speed; nothing if it is not wanted.
    std::optional<double> nextPace() const;
    /// The scene for the next tick, which has then begun; nothing if it is not wanted.
    std::optional<PackedScene> beginTick();
    /// False if it was stopped first. The first frame is the one that it starts from.
    bool deliver(FramePtr frame, double seconds);
    /// The take now holds this much, so the session can forget those frames.
    void noteCommitted(FrameIndex frames, std::uint64_t bytes);
    void warn(std::vector<Warning> warnings);
    void noteDamage(FrameIndex intactFrames);
    void markClosed(FrameIndex framesInTake, std::optional<Error> error);

private:
    bool wantsTick() const { return !stopped_ && !held_ && begun_ < demand_.goal; }

    mutable std::mutex mutex_;
    std::condition_variable closed_;
    std::atomic<bool> stopped_ = false;
    PackedScene scene_;
    Demand demand_;
    FrameIndex begun_;
    bool held_ = false;
    SessionReport report_;
    std::deque<FramePtr> recent_;
    std::size_t recentBytes_ = 0;
};

}  // namespace kinetake
