#pragma once

#include <optional>
#include <span>

#include "model/solvers/particles/forces.h"
#include "model/solvers/particles/obstacles.h"
#include "model/solvers/particles/particle_types.h"
#include "model/solvers/particles/targets.h"

namespace kinetake {

/// An interval within a tick.
struct Substep {
    double start;
    double end;
    double seconds;

    double middle() const { return (start + end) / 2; }
};

struct SubsolverSetup : SolverSetup {
    const Liquids& liquids;
    const Obstacles& obstacles;
};

/// A tick, with the state that the subsolvers have in common.
struct SubsolverTick : StepContext {
    const Obstacles& obstacles;
    const Liquids& liquids;
    const TargetPaths& targetPaths;

    /// How many substeps give at least this many in a second.
    int substepsAt(double hertz) const { return std::max(1, static_cast<int>(std::ceil(dt * hertz - 1e-6))); }
    Substep substep(int index, int count) const {
        return {timeAt(static_cast<double>(index) / count), timeAt((index + 1.0) / count), dt / count};
    }
    Forces forcesAt(double time) const { return Forces::at(time, world, liquids, others); }
};

/// Simulates one object of this family. The subsolvers belong to one solver so that they can target each
/// other within a tick, and so that an emitter can be added while the scene runs.
class Subsolver {
public:
    virtual ~Subsolver() = default;

    /// Reads the settings of its object, and on the first call makes the initial state.
    virtual Status update(const Object& object, const SubsolverSetup& setup) = 0;
    virtual Status step(const SubsolverTick& tick) = 0;
    /// `targetPaths` are those of the frame's instant.
    virtual void publish(Frame& frame, const TargetPaths& targetPaths) const = 0;
    virtual void save(ByteWriter& out) const = 0;
    virtual void restore(ByteReader& in) = 0;

    /// This object's position, if this subsolver moves it.
    virtual std::optional<Vec3> locate(ObjectId /*object*/) const { return {}; }
    /// The simulated object that it targets, or `sceneId`.
    virtual ObjectId targetId() const { return sceneId; }
    /// Up to this time it is not stepped, published or saved, so it makes no difference whether it exists.
    virtual double idleUntil() const { return -infinity; }
    /// Returns to its idle state.
    virtual void rewind() {}
};

inline Error notFinite(ObjectId id, const std::string& name, double time) {
    return failure("its motion is no longer finite at %1 s"_tr, time).in(name).about(id);
}

inline ContactSphere contactSphereAt(const BounceSettings& settings, double radius, double time) {
    return {radius, settings.restitution.at(time), settings.friction.at(time)};
}

inline std::optional<Vec3> centroid(std::span<const Vec3> points) {
    if (points.empty()) return {};
    Vec3 sum;
    for (const Vec3& point : points) sum += point;
    return sum / static_cast<double>(points.size());
}

}  // namespace kinetake
