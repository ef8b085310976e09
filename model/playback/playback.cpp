#include "model/playback/playback.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace kinetake {

void Playback::setTimeline(double fps, FrameIndex lastFrame) {
    fps_ = fps;
    lastFrame_ = lastFrame;
}

FrameIndex Playback::end() const {
    return endless_ ? std::numeric_limits<FrameIndex>::max() / 2 : lastFrame_;
}

FrameRange Playback::range() const {
    if (!loopRange_ || endless_ || dragging_) return {0, end()};
    return {std::min(loopRange_->first, end()), std::min(loopRange_->last, end())};
}

double Playback::framesPerSecond() const {
    return fps_ * std::abs(speed_);
}

void Playback::setSpeed(double speed) {
    constexpr double slowest = 1e-3, fastest = 1e6;
    if (speed == 0 || std::isnan(speed)) return;
    speed_ = std::copysign(std::clamp(std::abs(speed), slowest, fastest), speed);
}

void Playback::setLoopRange(std::optional<FrameRange> range) {
    if (range) {
        const auto [first, last] = std::minmax({range->first, range->last});
        range = {std::max<FrameIndex>(first, 0), std::max<FrameIndex>(last, 0)};
    }
    loopRange_ = range;
}

void Playback::play() {
    if (state_ == State::Paused) framesDue_ = 0;
    state_ = State::Replaying;
}

void Playback::seek(FrameIndex index) {
    playhead_ = std::clamp<FrameIndex>(index, 0, end());
    if (state_ == State::Following) state_ = State::Replaying;
}

void Playback::rewindIfFinished(FrameIndex lastAvailable) {
    const auto [first, last] = range();
    if (speed_ > 0 && (playhead_ < first || playhead_ >= last)) seek(first);
    if (speed_ < 0 && (playhead_ <= first || playhead_ > last)) seek(std::min(last, lastAvailable));
}

void Playback::limitTo(FrameIndex index) {
    playhead_ = std::min(playhead_, index);
}

void Playback::follow(FrameIndex index, FrameIndex limit) {
    if (state_ == State::Following) playhead_ = std::max(playhead_, std::min(index, limit));
}

void Playback::reset() {
    state_ = isPlaying() && endless_ ? State::Replaying : State::Paused;
    playhead_ = 0;
    dragging_ = false;
    loopRange_.reset();
}

Demand Playback::plan(FrameIndex lastAvailable) {
    if (state_ == State::Paused) return {playhead_, playhead_};
    const FrameIndex last = range().last;
    const bool needsFrames = playhead_ > lastAvailable || (playhead_ == lastAvailable && playhead_ < last);
    state_ = speed_ > 0 && needsFrames ? State::Following : State::Replaying;
    if (state_ == State::Replaying) return {playhead_, playhead_};
    return {std::max(last, playhead_), playhead_, framesPerSecond()};
}

Playback::Step Playback::advance(double seconds, FrameIndex lastAvailable) {
    constexpr double longestStallSeconds = 0.25;
    framesDue_ += std::min(seconds, longestStallSeconds) * framesPerSecond();
    const auto frames = static_cast<FrameIndex>(framesDue_);
    if (frames == 0) return Step::None;
    framesDue_ -= static_cast<double>(frames);

    const auto [first, last] = range();
    const FrameIndex furthest = std::min(last, lastAvailable);
    const bool forward = speed_ > 0;
    if (forward && playhead_ < last) {
        seek(std::min(playhead_ + frames, furthest));
    } else if (!forward && playhead_ > first) {
        seek(std::max(std::min(playhead_ - frames, furthest), first));
    } else if (forward && dragging_) {
        return Step::Blocked;
    } else if (looping_ && first < last) {
        seek(forward ? first : furthest);
    } else {
        pause();
        return Step::Stopped;
    }
    return Step::Moved;
}

}  // namespace kinetake
