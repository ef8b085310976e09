#include "model/animation/clip_timing.h"

#include <algorithm>
#include <cmath>

namespace kinetake {

ClipPhase ClipTiming::phaseAt(double time, double clipSeconds) const {
    // Smoothstep, so that a blend starts and ends without a jolt.
    const auto risenSince = [&](double start) {
        if (time < start) return 0.0;
        const double fraction = blend > 0 ? std::min((time - start) / blend, 1.0) : 1;
        return fraction * fraction * (3 - 2 * fraction);
    };
    const double played = std::max(0.0, time - animationStart - blend) * speed;
    return {loop && clipSeconds > 0 ? std::fmod(played, clipSeconds) : std::min(played, clipSeconds),
            risenSince(animationStart) * (1 - risenSince(animationEnd))};
}

}  // namespace kinetake
