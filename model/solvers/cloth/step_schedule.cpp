#include "model/solvers/cloth/step_schedule.h"

#include <bit>

namespace kinetake::cloth {
namespace {

constexpr double leastStepRate = 480;
constexpr int mostImpulsesPerStep = 512;

constexpr std::uint32_t highestLevel = std::countr_zero(unsigned{AdaptiveSubstepping::mostRefinement});
constexpr std::uint32_t highestLevelWhenPinched = 1;
constexpr double grabSubstepRate = 7500;
// An edge or two is corrected in a few sweeps; many sweeps mean that a whole region is overloaded.
constexpr int relaxedSweeps = 4, overloadedSweeps = 14;
constexpr std::uint32_t relaxedStepsBeforeCoarsening = 48;

/// One sweep lets cloth give by about (substep / edge)², so a finer mesh gets shorter substeps.
double substepRateFor(const Cloth& cloth) {
    constexpr std::array<double, 3> substepsByQuality{4, 8, 32};
    constexpr double largestMeshFactor = 8;
    // Two levels in parallel are stiffer than one.
    const double share = cloth.coarseEdge > 0 ? 0.75 : 1;
    return share * leastStepRate * substepsByQuality.at(static_cast<std::size_t>(cloth.quality)) *
           std::clamp(ordinaryEdge / std::max(cloth.medianEdge, cloth.coarseEdge), 1.0, largestMeshFactor);
}

/// The least count that reaches `wanted`, forgiving rounding.
int countFor(double wanted) {
    return std::max(1, static_cast<int>(std::ceil(wanted - 1e-9)));
}

}  // namespace

Result<StepSchedule> StepSchedule::choose(const Assembly& assembly, const Bending& bending, double fps) {
    double impulseRate = 0, substepRate = 0;
    const std::vector<double> rates = bending.impulseRates();
    for (std::size_t t = 0; t < assembly.triangles.size(); ++t) {
        const Cloth& cloth = assembly.clothOf(assembly.triangles[t][0]);
        // Its frequencies go with the inverse square of the edge length.
        const double refinement = std::max(cloth.coarseEdge / cloth.medianEdge, 1.0);
        const double needed = rates[assembly.faces[t].fabric] / (refinement * refinement),
                     fraction = leastStepRate * mostImpulsesPerStep / needed;
        if (fraction < 1) {
            const double stiffness = assembly.fabricOf(t).bendingStiffness;
            return badInput(
                       "%1 is too stiff for a cloth this light and fine; the most that it can have is %2"_tr,
                       stiffness, stiffness * fraction * fraction)
                .in(cloth, "bending_stiffness");
        }
        impulseRate = std::max(impulseRate, needed);
        substepRate = std::max(substepRate, substepRateFor(cloth));
    }
    StepSchedule schedule;
    schedule.stepsPerFrame = countFor(leastStepRate / fps);
    schedule.step = 1 / (fps * schedule.stepsPerFrame);
    schedule.impulsesPerStep = countFor(impulseRate * schedule.step);
    schedule.baseSubstepsPerImpulse = countFor(substepRate * schedule.step / schedule.impulsesPerStep);
    return schedule;
}

void AdaptiveSubstepping::observe(int strainSweeps, bool mayBePinched) {
    if (mayBePinched && level_ >= highestLevelWhenPinched) {
        // It holds this level, and comes down from a higher one.
        strainSweeps = level_ > highestLevelWhenPinched ? 0 : std::min(strainSweeps, overloadedSweeps - 1);
    }
    relaxedSteps_ = strainSweeps <= relaxedSweeps && level_ > 0 ? relaxedSteps_ + 1 : 0;
    if (strainSweeps >= overloadedSweeps) level_ = std::min(level_ + 1, highestLevel);
    if (relaxedSteps_ < relaxedStepsBeforeCoarsening) return;
    --level_;
    relaxedSteps_ = 0;
}

void AdaptiveSubstepping::expectGrab(const StepSchedule& schedule) {
    const double baseRate = schedule.impulsesPerStep * schedule.baseSubstepsPerImpulse / schedule.step;
    while (level_ < highestLevel && baseRate * refinement() < grabSubstepRate) ++level_;
}

void AdaptiveSubstepping::save(ByteWriter& out) const {
    out.write(level_);
    out.write(relaxedSteps_);
}

void AdaptiveSubstepping::restore(ByteReader& in) {
    in.read(level_);
    in.read(relaxedSteps_);
    in.require(level_ <= highestLevel);
    level_ = std::min(level_, highestLevel);
}

}  // namespace kinetake::cloth
