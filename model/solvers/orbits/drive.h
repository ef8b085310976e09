#pragma once

#include <map>

#include "model/solvers/orbits/body_registry.h"
#include "model/solvers/orbits/physics.h"

namespace kinetake::orbits {

/// Applies a scene's keys to a system. Times are timeline seconds.
class Drive {
public:
    Drive(const OrbitsSettings& settings, const BodyRegistry& registry)
        : settings_(settings), registry_(registry) {}

    /// Cuts a tick into pieces over which every value changes evenly. Returns the end of each piece, or
    /// nothing if no value changes during the tick.
    std::vector<double> piecesOf(const StepContext& tick) const;

    /// Sets the values that stand still from this time on.
    void hold(Physics& physics, double time) const;
    /// Lets late bodies in, and sets the ramps and the velocities of carried bodies for one piece.
    void begin(Bodies& bodies, Physics& physics, double from, double to, double frameSeconds);
    /// Gives the bodies what the keys say at the piece's end.
    void end(Bodies& bodies, double from, double to) const;

private:
    Vec3 inPlane(Vec3 vector) const;
    Vec3 throwOf(const Script& script, double time) const;

    const OrbitsSettings& settings_;
    const BodyRegistry& registry_;
    /// Of bodies that jump during the piece: one that is put somewhere else goes on as it was moving.
    std::map<std::uint32_t, Vec3> keptVelocities_;
};

/// Gives a body a new mass at the same density. One with no mass has no density, and keeps its radius.
void setMassKeepingDensity(Bodies& bodies, std::size_t k, double mass, int dimensions);

}  // namespace kinetake::orbits
