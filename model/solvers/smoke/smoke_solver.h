#pragma once

#include <optional>

#include "model/solvers/smoke/emission.h"
#include "model/solvers/smoke/forces.h"
#include "model/solvers/smoke/obstacles.h"
#include "model/solvers/smoke/projection.h"
#include "model/solvers/smoke/sampled_wind.h"
#include "model/solvers/smoke/smoke_setup.h"

namespace kinetake::smoke {

/// The incompressible Euler equations on a MAC grid, with smoke as an advected density.
class SmokeSolver : public Solver {
public:
    explicit SmokeSolver(Setup setup);

    Status update(const SolverSetup& setup) override;
    Status step(const StepContext& tick) override;
    void publish(Frame& frame) const override;
    bool feelsOthers() const override { return true; }
    void present(CouplingState& coupling) const override;
    void save(ByteWriter& out) const override;
    Status restore(ByteReader& in) override;

private:
    /// A tick, or a part of one.
    struct Substep {
        const StepContext& tick;
        double from, to;
        ShapeControl control;
        std::optional<StirringNoise> noise;  ///< While the smoke is stirred.

        double seconds() const { return to - from; }
        /// Converts a fraction for each 1/24 s into one for this substep.
        double compounded(double fraction) const { return 1 - std::pow(1 - fraction, 24 * seconds()); }
    };

    int substepsFor(const StepContext& tick) const;
    Substep substepBetween(const StepContext& tick, double from, double to) const;
    void updateControlFields(const Substep& step);
    void updateObstacles(const Substep& step);
    void selfAdvect(const Substep& step);
    std::vector<Emission> emitAndBurn(const Substep& step);
    void addForces(const Substep& step);
    void project();
    void advectDensity(const Substep& step);
    void gatherSmoke(const Substep& step);
    Status checkFinite() const;
    /// Null while no shape has a cell in the box.
    const ControlFields* controlFields() const {
        return controlFields_ && controlFields_->cellCount > 0 ? &*controlFields_ : nullptr;
    }

    Setup setup_;
    const Domain domain_;

    // The state.
    FaceFields velocity_;
    Density density_;
    Channels channels_;
    SampledWind wind_;
    BlockedFaces clothFaces_;
    FlowDiagnostics flow_;
    ShapeMatch match_;
    double heldSeconds_ = 0;  ///< For how long the guided method has been gathering the smoke.
    std::uint64_t substepCount_ = 0;
    std::int64_t pressureIterations_ = 0;

    // Derived from the scene, and scratch.
    std::vector<ControlShape> shapes_;
    std::optional<ControlFields> controlFields_;
    Obstacles obstacles_;
    PressureProjection projection_;
    DensityTransport transport_;
    FaceFields advected_;
    Scratch scratch_;
};

}  // namespace kinetake::smoke
