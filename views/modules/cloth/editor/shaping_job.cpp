#include "views/modules/cloth/editor/shaping_job.h"

#include <QThreadPool>
#include <utility>

namespace kinetake {

std::shared_ptr<ShapingJob> ShapingJob::start(ScenePtr scene, std::shared_ptr<Assets> assets, ObjectId cloth,
                                              Indices freed) {
    auto job = std::make_shared<ShapingJob>();
    QThreadPool::globalInstance()->start(
        [job, scene = std::move(scene), assets = std::move(assets), cloth, freed = std::move(freed)] {
            const auto shaper = cloth::Shaper::create(*scene, *assets, cloth, freed);
            Result<cloth::ClothPositions> outcome = shaper ? job->follow(**shaper) : shaper.error();
            const std::lock_guard lock(job->mutex_);
            job->outcome_ = std::move(outcome);
            job->state_ = State::Ended;
            job->changed_.notify_all();
        });
    return job;
}

Result<cloth::ClothPositions> ShapingJob::follow(cloth::Shaper& shaper) {
    // The first intervals start from rest, and may gain nothing.
    constexpr int mostIntervals = 300, idleIntervalsAtRest = 3;
    std::vector<cloth::ShapeGoal> goals;
    for (int intervals = mostIntervals, idle = 0;; ++intervals) {
        {
            std::unique_lock lock(mutex_);
            const bool isAtRest = intervals >= mostIntervals || idle >= idleIntervalsAtRest;
            changed_.wait(lock, [&] { return !isAtRest || newGoals_ || state_ != State::Following; });
            if (state_ == State::Ended) return cancelled();
            if (isAtRest && !newGoals_) break;
            if (newGoals_) {
                goals = *std::exchange(newGoals_, std::nullopt);
                intervals = idle = 0;
            }
        }
        KT_ASSIGN(const bool gained, shaper.approach(goals));
        idle = gained ? 0 : idle + 1;
        cloth::ClothPositions positions = shaper.positions();
        const std::lock_guard lock(mutex_);
        progress_ = std::move(positions);
    }
    KT_TRY(shaper.relax());
    return shaper.positions();
}

void ShapingJob::setGoals(std::vector<cloth::ShapeGoal> goals) {
    const std::lock_guard lock(mutex_);
    newGoals_ = std::move(goals);
    changed_.notify_all();
}

std::optional<cloth::ClothPositions> ShapingJob::takeProgress() {
    const std::lock_guard lock(mutex_);
    return std::exchange(progress_, std::nullopt);
}

Result<cloth::ClothPositions> ShapingJob::finish(const std::atomic<bool>& stop) {
    std::unique_lock lock(mutex_);
    if (state_ == State::Following) state_ = State::Finishing;
    changed_.notify_all();
    while (state_ != State::Ended && !stop) changed_.wait_for(lock, std::chrono::milliseconds(50));
    return stop ? Result<cloth::ClothPositions>(cancelled()) : outcome_;
}

void ShapingJob::stop() {
    const std::lock_guard lock(mutex_);
    state_ = State::Ended;
    changed_.notify_all();
}

}  // namespace kinetake
