#pragma once

#include <map>

#include "model/solvers/orbits/burns.h"
#include "model/solvers/orbits/physics.h"

namespace kinetake::orbits {

/// Applies a scene's keyframes to a system. Times are timeline seconds.
class KeyframeDriver {
public:
    KeyframeDriver(const OrbitsSettings& settings, const BodyRegistry& registry)
        : settings_(settings), registry_(registry) {}

    /// Splits a tick into segments over which every value is linear. Returns the end of each segment, or
    /// nothing if no value changes during the tick.
    std::vector<double> segmentsOf(const StepContext& tick, std::span<const Burn> burns) const;

    /// Sets the parameters to constants, at their values of this time.
    void holdConstant(Physics& physics, double time) const;
    /// Inserts late bodies, and sets the ramps and the velocities of kinematic bodies for one segment.
    void begin(Bodies& bodies, Physics& physics, double from, double to, double frameSeconds);
    /// Gives the bodies their keyed values at the segment's end.
    void end(Bodies& bodies, double from, double to) const;

private:
    Vec3 inPlane(Vec3 vector) const;
    Vec3 releaseVelocityOf(const KeyframedBody& keyframed, double time) const;

    const OrbitsSettings& settings_;
    const BodyRegistry& registry_;
    /// Of bodies that are teleported during the segment, which keep their velocity.
    std::map<std::uint32_t, Vec3> keptVelocities_;
};

/// Gives a body a new mass at the same density. One with no mass has no density, and keeps its radius.
void setMassKeepingDensity(Bodies& bodies, std::size_t k, double mass, int dimensions);

}  // namespace kinetake::orbits
