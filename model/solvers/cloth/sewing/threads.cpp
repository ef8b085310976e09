#include "model/solvers/cloth/sewing/threads.h"

#include <map>

namespace kinetake::cloth {
namespace {

/// In N for each metre of seam. A thread that is overdue pulls harder, by this factor each second.
constexpr double seamForce = 40, floorForce = 20, forceGrowth = 4, mostForceFactor = 8;
/// In m/s.
constexpr double fastestCatchUp = 1, fastestLift = 0.3;
/// A thread waits for its leader while that is longer than this (m), until so long after its schedule (s).
constexpr double zipGap = 0.01, zipPatience = 0.4;
/// An overdue thread that is this short (m) is held shut with this force (N).
constexpr double lockingLength = 0.004, lockingForce = 1000;
/// Several threads meet at a corner, and each undoes some of the others' work.
constexpr int sweeps = 4;

double smoothstep(double fraction) {
    const double u = std::clamp(fraction, 0.0, 1.0);
    return u * u * (3 - 2 * u);
}

}  // namespace

Threads::Threads(const Assembly& assembly)
    : assembly_(assembly),
      plan_(assembly.sewing),
      histories_(plan_.threads.size()),
      pulls_(plan_.threads.size()) {
    for (std::uint32_t k = 0; k < plan_.threads.size(); ++k) {
        if (!plan_.threads[k].isJoined()) open_.push_back(k);
    }
    if (assembly.phase.stage == SewingPhase::Stage::Sewing) lifts_.resize(plan_.floors.size());
}

void Threads::beginStep(double from, double to, const StepSchedule& schedule, const Motion& motion) {
    const double perNewton = schedule.substep() * schedule.substep() / assembly_.meanMass;
    const bool isSewing = assembly_.phase.stage == SewingPhase::Stage::Sewing;
    for (const std::uint32_t k : open_) {
        const Thread& thread = plan_.threads[k];
        History& history = histories_[k];
        const double now = lengthOf(thread, motion), due = thread.start + thread.duration;
        const double ahead = thread.leader ? pulls_[*thread.leader].widest : 0;
        const double least = ahead > zipGap && from < due + zipPatience ? ahead : 0;
        Pull& pull = pulls_[k] = {.widest = std::max(now, least)};
        if (to <= thread.start) continue;
        if (history.firstLength < 0) history.firstLength = now;
        const auto planned = [&](double time) {
            return history.firstLength * (1 - smoothstep((time - thread.start) / thread.duration));
        };
        const double catchUp = fastestCatchUp * schedule.step;
        const double begin = std::max({least, planned(from), now - catchUp}),
                     end = std::max({least, planned(to), begin - catchUp});
        // A seam that could not close must not go on straining the garment.
        if (from > due && least == 0 && isSewing) history.overdue += schedule.step;
        const double force =
            now < lockingLength && history.overdue > 0
                ? lockingForce
                : thread.width * seamForce * std::min(mostForceFactor, 1 + forceGrowth * history.overdue);
        pull.length = static_cast<float>(begin);
        pull.shortening = static_cast<float>((begin - end) / schedule.substepsPerStep());
        pull.force = static_cast<float>(force * perNewton);
    }
    for (std::size_t k = 0; k < lifts_.size(); ++k) {
        const SeamFloor& floor = plan_.floors[k];
        lifts_[k] = {
            static_cast<float>(std::min(floor.height, std::lerp(floor.from, floor.height, smoothstep(to)))),
            static_cast<float>(floor.width * floorForce * perNewton)};
    }
    fastestLift_ = static_cast<float>(fastestLift * schedule.substep());
}

void Threads::applyFloors(Motion& motion) const {
    for (std::size_t k = 0; k < lifts_.size(); ++k) {
        const VertexIndex v = plan_.floors[k].vertex;
        Float4& displacement = motion.displacement[v];
        const float depth = (lifts_[k].height - motion.base[v].xyz.y) - displacement.xyz.y;
        const float rise = motion.velocity[v].xyz.y + displacement.xyz.y - motion.predicted[v].xyz.y;
        displacement.xyz.y +=
            std::max(0.0F, std::min({depth, fastestLift_ - rise, lifts_[k].force * displacement.w}));
    }
}

void Threads::solve(Motion& motion) {
    applyFloors(motion);
    for (const std::uint32_t k : open_) {
        pulls_[k].length = std::max(pulls_[k].length - pulls_[k].shortening, 0.0F);
        pulls_[k].spent = 0;
    }
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (const std::uint32_t k : open_) {
            Pull& pull = pulls_[k];
            if (pull.spent >= pull.force) continue;
            const auto [first, second] = plan_.threads[k].ends;
            Float4 &a = motion.displacement[first], &b = motion.displacement[second];
            const Vec3f apart = (motion.base[second].xyz - motion.base[first].xyz) + (b.xyz - a.xyz);
            const float distance = length(apart);
            if (!(distance > pull.length) || a.w + b.w == 0) continue;
            const float impulse = std::min((distance - pull.length) / (a.w + b.w), pull.force - pull.spent);
            pull.spent += impulse;
            a.xyz += apart * (impulse / distance * a.w);
            b.xyz -= apart * (impulse / distance * b.w);
        }
    }
}

void Threads::publish(const Motion& motion, Frame& frame) const {
    std::map<ObjectId, LinesGeometry> seams;
    for (const std::uint32_t k : open_) {
        const Thread& thread = plan_.threads[k];
        if (thread.seam == assembly_.clothOf(thread.ends[0]).id) continue;
        for (const VertexIndex v : thread.ends) seams[thread.seam].ends.push_back(motion.base[v].xyz);
    }
    for (auto& [id, lines] : seams) frame.objects.push_back({id, std::move(lines)});
}

void Threads::restore(ByteReader& in) {
    in.readSameSize(histories_);
    for (const auto [firstLength, overdue] : histories_)
        in.require(std::isfinite(firstLength) && std::isfinite(overdue) && overdue >= 0);
}

}  // namespace kinetake::cloth
