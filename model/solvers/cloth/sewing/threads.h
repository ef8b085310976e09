#pragma once

#include <vector>

#include "model/solvers/cloth/step_schedule.h"

namespace kinetake::cloth {

/// Draws the open seams shut. A thread only pulls, and with a limited force, so that it can't drag cloth
/// through the body.
class Threads {
public:
    explicit Threads(const Assembly& assembly);

    /// Sets each one's length and force for the step between these times.
    void beginStep(double from, double to, const StepSchedule& schedule, const Motion& motion);
    /// Until the next `beginStep`, none pulls.
    void slacken() {
        std::ranges::fill(pulls_, Pull{});
        std::ranges::fill(lifts_, Lift{});
    }
    /// One substep's pull. It must come after the membrane of every region.
    void solve(Motion& motion);

    /// The open ones, as lines of their seams.
    void publish(const Motion& motion, Frame& frame) const;
    void save(ByteWriter& out) const { out.write(histories_); }
    void restore(ByteReader& in);

private:
    struct History {
        double firstLength = -1;  ///< When it began to pull; negative until then.
        double overdue = 0;       ///< For how long it has been behind its schedule (s).
    };
    /// Lengths are in metres, and forces are displacements in a substep at the mean mass.
    struct Pull {
        float length = 0, shortening = 0, force = 0, spent = 0;
        double widest = 0;  ///< Of itself and those that lead it.
    };
    struct Lift {
        float height = 0, force = 0;
    };

    void applyFloors(Motion& motion) const;

    const Assembly& assembly_;
    const SewingPlan& plan_;
    std::vector<std::uint32_t> open_;
    std::vector<History> histories_;
    std::vector<Pull> pulls_;
    std::vector<Lift> lifts_;
    float fastestLift_ = 0;  ///< m per substep
};

inline double lengthOf(const Thread& thread, const Motion& motion) {
    return length(motion.base[thread.ends[0]].xyz - motion.base[thread.ends[1]].xyz);
}

}  // namespace kinetake::cloth
