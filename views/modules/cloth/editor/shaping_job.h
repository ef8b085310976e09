#pragma once

#include <condition_variable>
#include <mutex>

#include "model/solvers/cloth/shaping/shaper.h"

namespace kinetake {

/// Runs a Shaper on a thread of the pool, towards whatever goals it was last given.
class ShapingJob {
public:
    /// As `Shaper::create`. Call `finish` or `stop` in the end.
    static std::shared_ptr<ShapingJob> start(ScenePtr scene, std::shared_ptr<Assets> assets, ObjectId cloth,
                                             Indices freed);

    void setGoals(std::vector<cloth::ShapeGoal> goals);
    /// Nothing if the cloth has not moved since the last call.
    std::optional<cloth::ClothPositions> takeProgress();
    /// Waits until the cloth is as near to the goals as it can come, and has been let go.
    Result<cloth::ClothPositions> finish(const std::atomic<bool>& stop);
    void stop();

private:
    enum class State { Following, Finishing, Ended };

    Result<cloth::ClothPositions> follow(cloth::Shaper& shaper);

    std::mutex mutex_;
    std::condition_variable changed_;
    State state_ = State::Following;
    std::optional<std::vector<cloth::ShapeGoal>> newGoals_;
    std::optional<cloth::ClothPositions> progress_;
    Result<cloth::ClothPositions> outcome_ = cancelled();
};

}  // namespace kinetake
