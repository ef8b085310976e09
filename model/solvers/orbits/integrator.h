#pragma once

#include "model/solvers/orbits/radau.h"
#include "model/solvers/orbits/wisdom_holman.h"

namespace kinetake::orbits {

enum class Progress {
    Done,
    Cancelled,
    Stalled,  ///< The adaptive step shrank to nothing, as when two points meet.
};

/// Integrates the bodies by the chosen method, and holds all of that method's state. Its steps follow from
/// that state alone, so they are the same wherever output is asked for. Times are model time since `restart`.
class Integrator {
public:
    /// Synchronised after `finish`. Call `restart` after changing them.
    Bodies bodies;

    /// Resets the clock to 0, and drops the state that a change of bodies or parameters invalidates.
    void restart();
    /// Resolves the present overlaps.
    void resolveOverlaps(const Gravity& gravity);

    /// Takes every whole step that ends by this time.
    Progress run(Gravity& gravity, double until);
    /// Whether `run` has left the bodies synchronised at this time.
    bool hasReached(const Physics& physics, double time) const;
    /// Continues from `run` to exactly this time. If `outputOnly`, a large system reuses its last forces.
    Progress finish(Gravity& gravity, double until, bool outputOnly);

    double potentialEnergy(Gravity& gravity);
    double impacts() const { return counters_.impacts; }
    /// 0 if it has taken no adaptive step.
    double nextStep() const { return counters_.nextStep; }
    bool finite() const;

    void save(ByteWriter& out) const;
    void restore(ByteReader& in);

private:
    struct Counters {
        double steps = 0;                       ///< Whole fixed steps.
        double time = 0, timeCompensation = 0;  ///< The adaptive clock, as a compensated sum.
        double nextStep = 0;                    ///< The next adaptive step; 0 if there has been none.
        double earlyContacts = 0;               ///< How many consecutive contacts came early in their step.
        double impacts = 0;
        double potential = 0;  ///< At the positions of `accelerations_`.
    };

    bool isAdaptive(const Physics& physics) const;
    Progress fixedStep(Gravity& gravity, double time, double step, bool outputOnly);
    Progress adaptiveSteps(Gravity& gravity, double until, bool exactFinish);
    /// Returns the time advanced.
    double acceptTrial(Gravity& gravity, double step);
    void leapfrogStep(Gravity& gravity, double time, double step, bool outputOnly);
    Progress wisdomHolmanStep(Gravity& gravity, double time, double step);
    void parabolicArcs(Gravity& gravity, double time, double step);
    void kick(double time);
    std::size_t drift(const Gravity& gravity, double time, double kickTime);

    Counters counters_;
    std::vector<Vec3> accelerations_;  ///< At the present positions, or empty.
    Radau radau_;
    WisdomHolman wisdomHolman_;
};

}  // namespace kinetake::orbits
