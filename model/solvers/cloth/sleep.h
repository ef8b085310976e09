#pragma once

#include <vector>

#include "model/core/bytes.h"
#include "model/solvers/cloth/assembly.h"

namespace kinetake::cloth {

/// Tells when all the cloth has come to rest, so that it need not be simulated until something disturbs it.
///
/// Contacts never stop jittering. So cloth is at rest when it has gone nowhere in two spells of time, and its
/// speed in the second is hardly less than in the first.
class Sleep {
public:
    explicit Sleep(const Assembly& assembly);

    bool isAsleep() const { return state_.seconds >= spellSeconds; }
    /// That of the latest interval.
    Vec3 gravity() const { return state_.gravity; }
    /// After an interval of this many seconds was simulated. Nothing but gravity acted, unless `disturbed`.
    void observe(const Motion& motion, double seconds, Vec3 gravity, bool disturbed);
    void wake() { state_ = {.gravity = state_.gravity}; }

    void save(ByteWriter& out) const;
    void restore(ByteReader& in);

private:
    static constexpr double spellSeconds = 0.6;

    struct State {
        double seconds = 0;  ///< Of this spell.
        /// Sums of squared speeds. The earlier one is negative until there has been a still spell.
        double activity = 0, earlierActivity = -1;
        Vec3 gravity;
    };

    bool hasStayed(const Motion& motion) const;

    const Assembly& assembly_;
    bool isDamped_;
    State state_;
    std::vector<Vec3f> anchors_;  ///< Where the vertices were as the spell began.
};

}  // namespace kinetake::cloth
