#pragma once

#include "model/solvers/cloth/cloth_solver.h"

namespace kinetake::cloth {

/// Takes a scene's cloth through the stages of sewing. Joining a seam changes the mesh, and each stage has
/// its own stiffness, so each gets a ClothSolver of its own, which takes over from the one before.
class SewingSolver : public Solver {
public:
    /// From an assembly with every seam open.
    static Result<std::unique_ptr<Solver>> create(Assembly assembly, const SolverSetup& setup);
    SewingSolver(Assembly assembly, const SolverSetup& setup);

    Status update(const SolverSetup& setup) override;
    Status step(const StepContext& tick) override;
    void publish(Frame& frame) const override { solver_->publish(frame); }
    bool feelsOthers() const override { return true; }
    void present(CouplingState& coupling) const override { solver_->present(coupling); }
    void save(ByteWriter& out) const override;
    Status restore(ByteReader& in) override;

private:
    /// All that a stage's solver is made from.
    struct Progress {
        SewingPhase phase;
        std::vector<std::uint8_t> joined;  ///< By thread.
        std::vector<Vec3f> positions;      ///< Of the vertices of `open_`, when the solver was made.
    };

    Result<std::unique_ptr<ClothSolver>> solverFor(const Progress& progress) const;
    /// Of the threads that are still open; 0 if none is.
    double widestGap() const;
    bool stageEndsAt(double time) const;
    bool needsPressing() const;
    Status beginNextStage(double time, const StepContext& tick);
    void warnOfOpenSeams(const StepContext& tick) const;

    const Assembly open_;
    Scene scene_;
    World world_;
    Progress progress_;
    std::unique_ptr<ClothSolver> solver_;
};

}  // namespace kinetake::cloth
