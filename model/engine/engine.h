#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include <map>
#include "model/sim/solver.h"

namespace kinetake {

struct Module;

/// Steps a scene, frame by frame and without end. One thread at a time may use it.
class Engine {
public:
    /// Validates the scene and stands at frame 0.
    static Result<Engine> create(ScenePtr scene, std::shared_ptr<Assets> assets);

    const ScenePtr& scene() const { return scene_; }
    FrameIndex frame() const { return frame_; }
    const std::vector<Warning>& warnings() const { return warnings_; }

    /// Goes on with an edited scene. `firstDifferingFrame` must lie after the present frame; for an earlier
    /// edit, create an engine and restore a checkpoint from before it.
    Status update(ScenePtr scene);
    /// After an error or a stop, only `restore` makes the engine usable again.
    Status step(const std::atomic<bool>* stop = nullptr);
    Frame publish() const;

    /// An exact checkpoint. It fits any scene that agrees with this one up to the present frame.
    Bytes save() const;
    Status restore(ByteSpan checkpoint);

private:
    Engine() = default;
    CouplingState couplingStateFor(const Solver& solver) const;

    ScenePtr scene_;
    std::shared_ptr<Assets> assets_;
    World world_;
    Solvers solvers_;  ///< Those that move colliders come first, since the others start from their poses.
    std::multimap<const Module*, Solver*> steppingOrder_;  ///< That of the catalog.
    std::vector<Warning> warnings_;
    FrameIndex frame_ = 0;
};

}  // namespace kinetake
