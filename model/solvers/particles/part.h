#pragma once

#include <optional>
#include <span>

#include "model/solvers/particles/forces.h"
#include "model/solvers/particles/obstacles.h"
#include "model/solvers/particles/targets.h"

namespace kinetake {

/// A stretch of time within a tick.
struct Substep {
    double start;
    double end;
    double seconds;

    double middle() const { return (start + end) / 2; }
};

struct PartSetup : SolverSetup {
    const Liquids& liquids;
};

/// A tick, with what the parts of this family share.
struct PartTick : StepContext {
    const Obstacles& obstacles;
    const Liquids& liquids;
    const Sightings& sightings;

    /// How many substeps give at least this many in a second.
    int substepsAt(double hertz) const { return std::max(1, static_cast<int>(std::ceil(dt * hertz - 1e-6))); }
    Substep substep(int index, int count) const {
        return {timeAt(static_cast<double>(index) / count), timeAt((index + 1.0) / count), dt / count};
    }
    Forces forcesAt(double time) const { return Forces::at(time, world, liquids, others); }
};

/// The share of the family's solver that moves one object. They are parts of one solver so that they can
/// aim at each other within a tick, and so that an emitter can be added while the scene runs.
class Part {
public:
    virtual ~Part() = default;

    /// Reads the settings of its object, and on the first call makes the initial state.
    virtual Status update(const Object& object, const PartSetup& setup) = 0;
    virtual Status step(const PartTick& tick) = 0;
    /// `sightings` are those of the frame's instant.
    virtual void publish(Frame& frame, const Sightings& sightings) const = 0;
    virtual void save(ByteWriter& out) const = 0;
    virtual void restore(ByteReader& in) = 0;

    /// Where this object is, if this part moves it.
    virtual std::optional<Vec3> locate(ObjectId /*object*/) const { return {}; }
    /// The simulated object that it aims at, or `sceneId`.
    virtual ObjectId aim() const { return sceneId; }
    /// Up to this time it is not stepped, published or saved, so it makes no difference whether it exists.
    virtual double idleUntil() const { return -infinity; }
    /// Goes back to how it was while idle.
    virtual void rewind() {}
};

inline Error notFinite(ObjectId id, const std::string& name, double time) {
    return failure("its motion is no longer finite at %1 s"_tr, time).in(name).about(id);
}

inline Bouncer bouncerAt(const BounceSettings& settings, double radius, double time) {
    return {radius, settings.restitution.at(time), settings.friction.at(time)};
}

inline std::optional<Vec3> centroid(std::span<const Vec3> points) {
    if (points.empty()) return {};
    Vec3 sum;
    for (const Vec3& point : points) sum += point;
    return sum / static_cast<double>(points.size());
}

}  // namespace kinetake
