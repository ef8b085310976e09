#pragma once

#include "model/playback/problem_log.h"
#include "model/playback/worker.h"

namespace kinetake {

/// Frame 0 of the scene, which the worker sets up after each edit, so that there is a picture without a take.
class FirstFrame {
public:
    FirstFrame(Worker& worker, ProblemLog& problems) : worker_(worker), problems_(problems) {}

    /// The last that was received, which may be of an earlier scene.
    const FramePtr& frame() const { return frame_; }
    bool isPending() const { return state_ == State::Requested; }
    /// Whether the last request was for a scene that starts as this one does.
    bool covers(const Scene& keyed) const;

    /// To Requested.
    void request(const PackedScene& scene);
    /// From Requested to Received, if the worker has answered.
    void poll();
    /// To Empty.
    void clear();

private:
    enum class State { Empty, Requested, Received };

    Worker& worker_;
    ProblemLog& problems_;
    State state_ = State::Empty;
    ScenePtr requested_;  ///< With keys for paths.
    FramePtr frame_;
};

}  // namespace kinetake
