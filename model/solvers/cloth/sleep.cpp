#include "model/solvers/cloth/sleep.h"

#include "model/core/finite.h"

namespace kinetake::cloth {

Sleep::Sleep(const Assembly& assembly)
    : assembly_(assembly),
      isDamped_(std::ranges::all_of(assembly.fabrics, &Fabric::damping)),
      anchors_(assembly.vertices.size()) {}

bool Sleep::hasStayed(const Motion& motion) const {
    // For each cloth's root mean square: in metres, and as a fraction of a free fall, for weak gravity.
    constexpr double furthestCreep = 3.5e-4, fractionOfFall = 2e-4, furthestOverTypical = 15;
    const double creep =
        std::min(furthestCreep, fractionOfFall * length(state_.gravity) * spellSeconds * spellSeconds / 2);
    std::vector<double> excess(assembly_.cloths.size());
    for (std::size_t v = 0; v < anchors_.size(); ++v) {
        const double squared = squaredLength(motion.base[v].xyz - anchors_[v]);
        if (squared > furthestOverTypical * furthestOverTypical * creep * creep) return false;
        excess[assembly_.vertices[v].cloth] += squared - creep * creep;
    }
    return std::ranges::max(excess) <= 0;
}

void Sleep::observe(const Motion& motion, double seconds, Vec3 gravity, bool disturbed) {
    constexpr double leastSteadyFraction = 0.75;
    state_.gravity = gravity;
    if (disturbed || !isDamped_) return wake();
    if (state_.seconds == 0) {
        for (std::size_t v = 0; v < anchors_.size(); ++v) anchors_[v] = motion.base[v].xyz;
    } else if (!hasStayed(motion)) {
        return wake();
    }
    for (std::size_t v = 0; v < anchors_.size(); ++v)
        state_.activity += squaredLength(motion.stepDisplacement[v].xyz);
    state_.seconds += seconds;
    const bool isSteady =
        state_.earlierActivity >= 0 && state_.activity >= leastSteadyFraction * state_.earlierActivity;
    if (isAsleep() && !isSteady) state_ = {.earlierActivity = state_.activity, .gravity = gravity};
}

void Sleep::save(ByteWriter& out) const {
    out.write(state_);
    if (state_.seconds > 0) out.write(anchors_);
}

void Sleep::restore(ByteReader& in) {
    in.read(state_);
    in.require(allDoublesFinite(state_) && state_.seconds >= 0);
    if (state_.seconds > 0) in.readSameSize(anchors_);
}

}  // namespace kinetake::cloth
