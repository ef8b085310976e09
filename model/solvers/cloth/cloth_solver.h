#pragma once

#include <functional>
#include <vector>

#include "model/solvers/cloth/collision/ccd_response.h"
#include "model/solvers/cloth/collision/contacts.h"
#include "model/solvers/cloth/diagnostics.h"
#include "model/solvers/cloth/grabs.h"
#include "model/solvers/cloth/integrator.h"
#include "model/solvers/cloth/sewing/threads.h"
#include "model/solvers/cloth/shaping/shaping_forces.h"
#include "model/solvers/cloth/sleep.h"
#include "model/solvers/cloth/timed_pins.h"

namespace kinetake::cloth {

/// Runs the integrator inside collision steps that CCD keeps intersection-free.
/// docs/cloth.md describes the method.
class ClothSolver : public Solver {
public:
    static Result<std::unique_ptr<ClothSolver>> fromAssembly(std::unique_ptr<const Assembly> assembly,
                                                             double fps, const Scene& scene,
                                                             const World& world);
    ClothSolver(std::unique_ptr<const Assembly> assembly, const Bending& bending,
                const StepSchedule& schedule, const World& world);

    Status update(const SolverSetup& setup) override;
    Status step(const StepContext& tick) override;
    void publish(Frame& frame) const override;
    bool feelsOthers() const override { return true; }
    void present(CouplingState& coupling) const override;
    void save(ByteWriter& out) const override;
    Status restore(ByteReader& in) override;

    /// Hears of each collision step, in which every vertex went straight from `Motion::base` to
    /// `Motion::end`.
    using StepObserver = std::function<void(const Assembly&, const Bodies&, const Motion&)>;
    void observeSteps(StepObserver observer) { observer_ = std::move(observer); }

    /// For fitting: untangles gently for this many intervals with time stopped, and leaves the cloth at rest.
    Status settle(int intervals);
    /// For fitting, which has changed the assembly's rest shape.
    void reloadRestShape() { integrator_.loadRestShape(); }
    /// For shaping: one interval with time stopped under these forces, from rest to rest.
    Status shape(const ShapingForces& forces);

    /// For sewing: as `step`, from this interval of the tick on. It returns early, before an interval, if
    /// `pausesAt` is true for that time.
    Status stepFrom(const StepContext& tick, int& interval, FunctionRef<bool(double)> pausesAt);
    /// For sewing: goes on from another solver of the same cloths, in which fewer seams may be joined.
    void takeOver(const ClothSolver& earlier, double time);

    const Assembly& assembly() const { return *assembly_; }
    const Motion& motion() const { return motion_; }
    const Untangler& untangler() const { return untangler_; }

private:
    Status read(const Scene& scene, const World& world);
    void setRefinement(int refinement);
    std::vector<VertexIndex> loadTimedPins(FrameIndex tick);
    Status advanceInterval(Team& team, const StepContext& tick, int interval);
    bool isDisturbedAt(double time, const StepContext& tick) const;
    bool sleepsThrough(const StepContext& tick, int interval);
    Status advanceStoppedInterval(Team& team, float fractionOfMorph, double pushSpeed);
    Status followCuts(Team& team, const StepContext& tick);
    void surveyIntersections(Team& team);
    Status collisionStep(Team& team, const StepContext& tick, int step, int stepsLeft);
    Result<int> solveStep(Team& team, int stepsLeft, double pushSpeed);
    std::size_t mostThreads() const;
    void computeEndPositions(Region partition);
    void commitPositions(Team& team);
    Status checkFinite() const;

    std::unique_ptr<const Assembly> assembly_;
    const Partitions& partitions_;
    StepSchedule schedule_;
    AdaptiveSubstepping adaptivity_;
    Bodies bodies_;
    Motion motion_;
    Untangler untangler_;
    Integrator integrator_;
    PairFinder pairs_;
    Contacts contacts_;
    CcdResponse ccd_;
    Grabs grabs_;
    TimedPins timedPins_{*assembly_};
    const ShapingForces* shaping_ = nullptr;
    Threads threads_{*assembly_};
    Diagnostics diagnostics_;
    Sleep sleep_{*assembly_};
    double fps_ = 1;
    StepObserver observer_;
    std::vector<VertexIndex> crushed_;  ///< In this frame.
    std::optional<Yielding> yielded_;   ///< The first of this tick.
    std::atomic<bool> knownFinite_ = false;
};

}  // namespace kinetake::cloth
