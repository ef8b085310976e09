#pragma once

#include <optional>

#include "model/io/export/export.h"
#include "model/playback/demand.h"

namespace kinetake {

/// The playhead, and the rules by which it moves. It has no clock and no frames: it is told how much time has
/// passed, and which frame is the last that is available.
class Playback {
public:
    ///     Paused --play--> Replaying --plan, at the last available frame--> Following
    ///        ^                 |  ^                                            |  |
    ///        |                 |  +-------- seek, or plan elsewhere -----------+  |
    ///        +----- pause -----+--------------------------------------------------+
    enum class State {
        Paused,
        Replaying,  ///< The clock moves the playhead through frames that exist.
        Following,  ///< The playhead keeps to the newest frame, so the worker sets the pace.
    };
    /// What `advance` did.
    enum class Step {
        None,     ///< No frame is due yet.
        Moved,    ///< On, or round the loop.
        Blocked,  ///< It is at the end during a live drag, and waits for the timeline to grow.
        Stopped,
    };

    State state() const { return state_; }
    bool isPlaying() const { return state_ != State::Paused; }
    bool isPlayingForward() const { return isPlaying() && speed_ > 0; }
    FrameIndex playhead() const { return playhead_; }

    /// It leaves the playhead where it is, even beyond the end.
    void setTimeline(double fps, FrameIndex lastFrame);
    /// The last frame at which the playhead may stand.
    FrameIndex end() const;
    /// The frames that playing covers.
    FrameRange range() const;
    double framesPerSecond() const;

    double speed() const { return speed_; }
    /// It ignores 0 and NaN.
    void setSpeed(double speed);
    bool isLooping() const { return looping_; }
    void setLooping(bool looping) { looping_ = looping; }
    const std::optional<FrameRange>& loopRange() const { return loopRange_; }
    void setLoopRange(std::optional<FrameRange> range);
    bool isEndless() const { return endless_; }
    void setEndless(bool endless) { endless_ = endless; }
    /// While a drag makes live edits, playing neither loops nor ends.
    void setDragging(bool dragging) { dragging_ = dragging; }

    void play();
    void pause() { state_ = State::Paused; }
    void seek(FrameIndex index);
    /// Goes to where playing starts, if the playhead is at the end of the range or outside it.
    void rewindIfFinished(FrameIndex lastAvailable);
    /// Moves the playhead back to this frame if it is beyond it, with no change of state.
    void limitTo(FrameIndex index);
    /// While Following, moves the playhead on to this frame, but no further than `limit`.
    void follow(FrameIndex index, FrameIndex limit);
    /// For another project. Only endless playing goes on.
    void reset();

    /// Chooses between Replaying and Following, and says which frames the worker is to compute.
    Demand plan(FrameIndex lastAvailable);
    /// While Replaying. Recorded frames keep real time, so a slow display skips some.
    Step advance(double seconds, FrameIndex lastAvailable);

private:
    State state_ = State::Paused;
    FrameIndex playhead_ = 0, lastFrame_ = 0;
    double fps_ = 1, speed_ = 1;
    double framesDue_ = 0;  ///< The fraction of a frame by which the playhead is behind the clock.
    std::optional<FrameRange> loopRange_;
    bool looping_ = true, endless_ = false, dragging_ = false;
};

}  // namespace kinetake
