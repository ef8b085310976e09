#include "model/playback/session.h"

#include <utility>

#include "model/recording/frame_codec.h"
#include "model/scene/difference.h"

namespace kinetake {

Session::Session(SessionPlan sessionPlan, PackedScene scene)
    : plan(std::move(sessionPlan)),
      scene_(std::move(scene)),
      begun_(std::max<FrameIndex>(plan.keptFrames - 1, 0)) {
    report_.frames = plan.keptFrames;
}

void Session::demand(const Demand& demand) {
    const std::lock_guard lock(mutex_);
    demand_ = demand;
}

FrameIndex Session::hold() {
    const std::lock_guard lock(mutex_);
    held_ = true;
    return begun_;
}

void Session::release() {
    const std::lock_guard lock(mutex_);
    held_ = false;
}

bool Session::offer(const PackedScene& scene) {
    // Only this thread changes the scene, so it may compare without the lock.
    const std::optional<FrameIndex> changed = firstDifferingFrame(*scene_.keyed, *scene.keyed);
    const std::lock_guard lock(mutex_);
    if (stopped_ || (changed && *changed <= begun_)) return false;
    scene_ = scene;
    return true;
}

void Session::stop() {
    const std::lock_guard lock(mutex_);
    stopped_ = true;
    if (report_.stage == SessionStage::SettingUp) report_.closed = true;
}

void Session::waitUntilClosed() {
    std::unique_lock lock(mutex_);
    closed_.wait(lock, [&] { return report_.closed; });
}

bool Session::markSetUp() {
    const std::lock_guard lock(mutex_);
    if (!stopped_) report_.stage = SessionStage::Opening;
    return !stopped_;
}

SessionReport Session::report() {
    const std::lock_guard lock(mutex_);
    SessionReport report = report_;
    report_.warnings.clear();
    report_.error.reset();
    return report;
}

FramePtr Session::recentFrame(FrameIndex index) const {
    const std::lock_guard lock(mutex_);
    if (recent_.empty() || index < recent_.front()->index || index > recent_.back()->index) return nullptr;
    return recent_[index - recent_.front()->index];
}

PackedScene Session::scene() const {
    const std::lock_guard lock(mutex_);
    return scene_;
}

std::optional<double> Session::nextPace() const {
    const std::lock_guard lock(mutex_);
    if (!wantsTick()) return {};
    return begun_ < demand_.unpacedUntil ? 0 : demand_.framesPerSecond;
}

std::optional<PackedScene> Session::beginTick() {
    const std::lock_guard lock(mutex_);
    if (!wantsTick()) return {};
    ++begun_;
    return scene_;
}

bool Session::deliver(FramePtr frame, double seconds) {
    // With no take, the recent frames are all that trails can be drawn from.
    constexpr std::size_t maxUnrecordedBytes = std::size_t{64} << 20, maxUnrecordedFrames = 4096;
    constexpr double smoothing = 0.1;
    const std::lock_guard lock(mutex_);
    if (stopped_) return false;
    report_.stage = SessionStage::Running;
    report_.frames = frame->index + 1;
    report_.secondsPerFrame +=
        (seconds - report_.secondsPerFrame) * (report_.secondsPerFrame > 0 ? smoothing : 1);
    recentBytes_ += footprint(*frame);
    recent_.push_back(std::move(frame));
    while (plan.target.empty() && recent_.size() > 1 &&
           (recentBytes_ > maxUnrecordedBytes || recent_.size() > maxUnrecordedFrames)) {
        recentBytes_ -= footprint(*recent_.front());
        recent_.pop_front();
    }
    return true;
}

void Session::noteCommitted(FrameIndex frames, std::uint64_t bytes) {
    const std::lock_guard lock(mutex_);
    report_.bytes = bytes;
    while (recent_.size() > 1 && recent_.front()->index < frames) {
        recentBytes_ -= footprint(*recent_.front());
        recent_.pop_front();
    }
}

void Session::warn(std::vector<Warning> warnings) {
    const std::lock_guard lock(mutex_);
    for (Warning& warning : warnings) report_.warnings.push_back(std::move(warning));
}

void Session::noteDamage(FrameIndex intactFrames) {
    const std::lock_guard lock(mutex_);
    report_.intactFrames = intactFrames;
}

void Session::markClosed(FrameIndex framesInTake, std::optional<Error> error) {
    const std::lock_guard lock(mutex_);
    stopped_ = true;
    report_.closed = true;
    report_.frames = std::min(report_.frames, framesInTake);
    report_.error = std::move(error);
    closed_.notify_all();
}

}  // namespace kinetake
