#pragma once

#include "model/solvers/orbits/radau.h"
#include "model/solvers/orbits/wisdom_holman.h"

namespace kinetake::orbits {

enum class Progress {
    Done,
    Cancelled,
    Stalled,  ///< The adaptive step shrank to nothing, as when two points meet.
};

/// Bodies on their way, with all that their integrator remembers. Its steps follow from its state alone,
/// so they are the same however often it is asked to pause. Times are model time since `restart`.
class Motion {
public:
    /// Up to date after `finish`. Whoever changes them calls `restart`.
    Bodies bodies;

    /// Starts the clock at 0 again, and forgets what no longer holds once bodies or rules have changed.
    void restart();
    /// Resolves whatever overlaps now.
    void settle(const Gravity& gravity);

    /// Takes every whole step that ends by this time.
    Progress run(Gravity& gravity, double until);
    /// Whether `run` has left the bodies up to date at this time.
    bool hasReached(const Physics& physics, double time) const;
    /// Goes on from `run` to exactly this time. For a `glimpse`, a crowd is carried there on its last forces.
    Progress finish(Gravity& gravity, double until, bool glimpse);

    double potentialEnergy(Gravity& gravity);
    double impacts() const { return counters_.impacts; }
    bool finite() const;

    void save(ByteWriter& out) const;
    void restore(ByteReader& in);

private:
    struct Counters {
        double steps = 0;               ///< Whole ones, of a fixed length.
        double time = 0, timeRest = 0;  ///< The adaptive clock, as a compensated sum.
        double proposal = 0;            ///< The next adaptive step; 0 if there has been none.
        double crowding = 0;            ///< How many contacts in a row came early in their step.
        double impacts = 0;
        double potential = 0;  ///< That goes with `accelerations_`.
    };

    bool isAdaptive(const Physics& physics) const;
    Progress fixedStep(Gravity& gravity, double time, double step, bool glimpse);
    Progress adaptiveSteps(Gravity& gravity, double until, bool toTheEnd);
    /// Returns how far it went.
    double takeTrial(Gravity& gravity, double step);
    void leapfrogStep(Gravity& gravity, double time, double step, bool glimpse);
    Progress keplerStep(Gravity& gravity, double time, double step);
    void parabolicArcs(Gravity& gravity, double time, double step);
    void kick(double time);
    std::size_t drift(const Gravity& gravity, double time, double kickTime);

    Counters counters_;
    std::vector<Vec3> accelerations_;  ///< At the present positions, or empty.
    Radau radau_;
    WisdomHolman map_;
};

}  // namespace kinetake::orbits
