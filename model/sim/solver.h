#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include "model/core/bytes.h"
#include "model/frame/frame.h"
#include "model/sim/world.h"

namespace kinetake {

/// A problem that did not stop the simulation.
struct Warning {
    ObjectId object = sceneId;
    Message message;    ///< It names the object.
    std::string topic;  ///< Of one that arose in a step, such as "crossings".
};

/// What a solver is made from, and what it is given again after a live edit. Keep no reference to it.
struct SolverSetup {
    const Scene& scene;
    const World& world;
    Assets& assets;
    std::vector<Warning>& warnings;
};

/// One tick: from a frame to the next. A solver may read keyed values at no time after `end`.
struct StepContext {
    FrameIndex frame;  ///< The frame that it starts from.
    double start;
    double end;
    double dt;  ///< 1 / fps
    const World& world;
    const CouplingState& others;
    const std::atomic<bool>* stop;
    std::vector<Warning>* warnings = nullptr;

    /// Says what a solver had to give up, unless it has been said of this object and topic. The message
    /// should name the frame.
    void warnOnce(Warning warning) const {
        const auto same = [&](const Warning& said) {
            return said.object == warning.object && said.topic == warning.topic;
        };
        if (warnings && std::ranges::none_of(*warnings, same)) warnings->push_back(std::move(warning));
    }
    /// The time at this fraction of the tick; exactly `end` at 1.
    double timeAt(double fraction) const {
        return fraction >= 1 ? end : std::min(end, start + dt * fraction);
    }
    /// A long step looks now and then, and returns `cancelled()`.
    bool stopRequested() const { return stop && stop->load(std::memory_order_relaxed); }
};

/// Moves some of a scene's objects. Its state is a function of the scene up to the present, whatever the
/// thread count, the edits on the way, or the checkpoints that it was restored from.
class Solver {
public:
    virtual ~Solver() = default;

    /// Takes over a scene that differs only in the future: later keys, timed objects, names, display.
    virtual Status update(const SolverSetup& setup) = 0;
    /// After an error, which names the object, the state is undefined until it is restored.
    virtual Status step(const StepContext& tick) = 0;
    /// Appends its objects. No name or display property may change what it publishes.
    virtual void publish(Frame& frame) const = 0;

    /// Whether it reads `StepContext::others`. If no solver does, none is asked to `present` itself.
    virtual bool feelsOthers() const { return false; }
    virtual void present(CouplingState& /*coupling*/) const {}

    virtual void save(ByteWriter& out) const = 0;
    /// Damaged bytes give an error, never a crash.
    virtual Status restore(ByteReader& in) = 0;
};

using Solvers = std::vector<std::unique_ptr<Solver>>;

}  // namespace kinetake
