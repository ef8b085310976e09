#pragma once

#include <vector>

#include "model/solvers/cloth/collision/contacts.h"
#include "model/solvers/cloth/collision/guarantee.h"
#include "model/solvers/cloth/grabs.h"
#include "model/solvers/cloth/readings.h"
#include "model/solvers/cloth/shell/shelter.h"

namespace kinetake::cloth {

/// XPBD in small substeps (Macklin et al. 2019), inside collision steps that let nothing cross.
/// docs/cloth.md describes the method.
class ClothSolver : public Solver {
public:
    static Result<std::unique_ptr<Solver>> create(const SolverSetup& setup);
    ClothSolver(std::unique_ptr<const Assembly> assembly, const Bending& bending, const Pace& pace,
                const World& world);

    Status update(const SolverSetup& setup) override;
    Status step(const StepContext& tick) override;
    void publish(Frame& frame) const override { readings_.publish(motion_, frame); }
    bool feelsOthers() const override { return true; }
    void present(CouplingState& coupling) const override;
    void save(ByteWriter& out) const override;
    Status restore(ByteReader& in) override;

private:
    /// The air as a step's kicks see it.
    struct Breeze {
        double density;
        Vec3 wind;
    };

    void setHaste(int haste);
    void findDecay();
    Status takeStep(Team& team, const StepContext& tick, int step);
    Breeze feelAir(Team& team, const Air& air, int step);
    void feelForces(Team& team, Vec3 gravity, const Repulsion& repulsion);
    void takeSubsteps(Team& team, const Breeze& breeze);
    void beginSubstep(Region patch, bool followsAnother, int substepsDone);
    void findEnds(Region patch);
    void commitEnds(Team& team);
    Status checkFinite() const;

    std::unique_ptr<const Assembly> assembly_;
    const Patches& patches_;
    const ShellKernels& kernels_ = shellKernels();
    Pace pace_;
    Governor governor_;
    Bodies bodies_;
    Tangles tangles_;
    Motion motion_;
    Shell shell_;
    Shelter shelter_;
    PairFinder pairs_;
    Contacts contacts_;
    Guarantee guarantee_;
    Grabs grabs_;
    Readings readings_;
    /// What a substep adds to each vertex's velocity, and then multiplies it by.
    std::vector<Float4> push_, decay_;
    std::optional<Vec3> evenPush_;  ///< The acceleration in `push_`, if it is the same everywhere.
    bool sheltered_ = false;
    std::vector<VertexIndex> crushed_;  ///< In this frame.
    std::atomic<bool> knownFinite_ = false;
};

}  // namespace kinetake::cloth
