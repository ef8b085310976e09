#include "model/solvers/cloth/pace.h"

#include <bit>

namespace kinetake::cloth {
namespace {

constexpr double leastStepRate = 480;
constexpr int mostKicksPerStep = 512;

constexpr std::uint32_t highestLevel = std::countr_zero(unsigned{Governor::mostHaste});
constexpr double pullingSubstepRate = 7500;
// An edge or two is mended in a few sweeps; many sweeps mean that a whole region is overloaded.
constexpr int calmSweeps = 4, overloadedSweeps = 14;
constexpr std::uint32_t calmStepsBeforeEasing = 48;

/// One sweep lets cloth give by about (substep / edge)², so a finer mesh gets shorter substeps.
double substepRateFor(const Cloth& cloth) {
    constexpr std::array<double, 3> substepsByQuality{4, 8, 32};
    constexpr double ordinaryEdge = 0.018, mostRefinement = 8;
    return leastStepRate * substepsByQuality.at(static_cast<std::size_t>(cloth.quality)) *
           std::clamp(ordinaryEdge / cloth.medianEdge, 1.0, mostRefinement);
}

/// The least count that reaches `wanted`, forgiving rounding.
int countFor(double wanted) {
    return std::max(1, static_cast<int>(std::ceil(wanted - 1e-9)));
}

}  // namespace

Result<Pace> Pace::choose(const Assembly& assembly, const Bending& bending, double fps) {
    double kickRate = 0, substepRate = 0;
    for (std::size_t k = 0; k < assembly.cloths.size(); ++k) {
        const Cloth& cloth = assembly.cloths[k];
        const double needed = bending.kickRateFor(k), share = leastStepRate * mostKicksPerStep / needed;
        if (share < 1) {
            return badInput(
                       "%1 is too stiff for a cloth this light and fine; the most that it can have is %2"_tr,
                       cloth.fabric.bendingStiffness, cloth.fabric.bendingStiffness * share * share)
                .in(cloth, "bending_stiffness");
        }
        kickRate = std::max(kickRate, needed);
        substepRate = std::max(substepRate, substepRateFor(cloth));
    }
    Pace pace;
    pace.stepsPerFrame = countFor(leastStepRate / fps);
    pace.step = 1 / (fps * pace.stepsPerFrame);
    pace.kicksPerStep = countFor(kickRate * pace.step);
    pace.calmSubstepsPerKick = countFor(substepRate * pace.step / pace.kicksPerStep);
    return pace;
}

void Governor::observe(int strainSweeps) {
    calmSteps_ = strainSweeps <= calmSweeps && level_ > 0 ? calmSteps_ + 1 : 0;
    if (strainSweeps >= overloadedSweeps) level_ = std::min(level_ + 1, highestLevel);
    if (calmSteps_ < calmStepsBeforeEasing) return;
    --level_;
    calmSteps_ = 0;
}

void Governor::expectPull(const Pace& pace) {
    const double calmRate = pace.kicksPerStep * pace.calmSubstepsPerKick / pace.step;
    while (level_ < highestLevel && calmRate * haste() < pullingSubstepRate) ++level_;
}

void Governor::save(ByteWriter& out) const {
    out.write(level_);
    out.write(calmSteps_);
}

void Governor::restore(ByteReader& in) {
    in.read(level_);
    in.read(calmSteps_);
    in.require(level_ <= highestLevel);
    level_ = std::min(level_, highestLevel);
}

}  // namespace kinetake::cloth
