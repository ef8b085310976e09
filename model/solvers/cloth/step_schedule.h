#pragma once

#include <cstdint>

#include "model/solvers/cloth/shell/hinges.h"

namespace kinetake::cloth {

/// The edge length (m) down to which one sweep a substep is stiff enough.
inline constexpr double ordinaryEdge = 0.018;

/// How a frame is cut into collision steps, and those into explicit impulses (bending and air) and substeps.
struct StepSchedule {
    int stepsPerFrame = 1;
    int impulsesPerStep = 1;
    int baseSubstepsPerImpulse = 1;
    int refinement = 1;  ///< A power of two that multiplies the substeps.
    double step = 0;     ///< s

    /// A frame's steps are grouped into intervals of at most 1/60 s. Deforming colliders are sampled, and
    /// intersections surveyed, where they meet.
    static constexpr int mostStepsPerInterval = 8;

    int intervalsPerFrame() const {
        return (stepsPerFrame + mostStepsPerInterval - 1) / mostStepsPerInterval;
    }
    int firstStepOf(int interval) const {
        return static_cast<int>(std::int64_t{interval} * stepsPerFrame / intervalsPerFrame());
    }
    int substepsPerImpulse() const { return refinement * baseSubstepsPerImpulse; }
    int substepsPerStep() const { return impulsesPerStep * substepsPerImpulse(); }
    double substep() const { return step / substepsPerStep(); }

    /// Fast enough for the most demanding cloth. One that no schedule can serve is refused by name.
    static Result<StepSchedule> choose(const Assembly& assembly, const Bending& bending, double fps);
};

/// Shortens the substeps while a load, such as a grab's or a storm's, stretches the cloth more than they
/// can hold. Halving them makes a sweep four times as stiff.
class AdaptiveSubstepping {
public:
    static constexpr int mostRefinement = 8;

    int refinement() const { return 1 << level_; }
    /// Takes the number of sweeps that the strain limit needed after a step. Where cloth is pinched or being
    /// untangled, the strain comes from contacts that shorter substeps would not relieve.
    void observe(int strainSweeps, bool mayBePinched);
    /// A grab pulls harder than a garment weighs, and too suddenly to wait for the strain.
    void expectGrab(const StepSchedule& schedule);

    void save(ByteWriter& out) const;
    void restore(ByteReader& in);

private:
    std::uint32_t level_ = 0;
    std::uint32_t relaxedSteps_ = 0;
};

}  // namespace kinetake::cloth
