#include "model/solvers/orbits/physics.h"

namespace kinetake::orbits {
namespace {

Result<std::optional<Aabb>> wallsOf(const OrbitsSettings& settings) {
    if (settings.walls.empty()) return std::optional<Aabb>();
    if (settings.walls.size() != 2)
        return badInput("it needs two corners, the lowest and the highest"_tr).in("walls");
    Aabb walls = Aabb::of(settings.walls);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (walls.size()[axis] > 0 && axis < static_cast<std::size_t>(settings.dimensions)) continue;
        walls.min()[axis] = -infinity;
        walls.max()[axis] = infinity;
    }
    return std::optional(walls);
}

}  // namespace

Result<Physics> Physics::of(const OrbitsSettings& settings, std::size_t bodies) {
    // Leapfrog switches where Barnes–Hut becomes faster; the others only where direct summation is
    // impractical.
    const std::size_t maxBodiesForDirectSum = settings.integrator == OrbitIntegrator::Leapfrog ? 2048 : 8192;
    Physics physics{settings.dimensions, settings.law, settings.softening, settings.integrator,
                    settings.step};
    physics.tree = settings.law == ForceLaw::Newton &&
                   (settings.force == ForceMethod::Tree ||
                    (settings.force == ForceMethod::Auto && bodies > maxBodiesForDirectSum));
    if (physics.tree) physics.integrator = OrbitIntegrator::Leapfrog;
    physics.collisions = settings.collisions;
    KT_ASSIGN(physics.walls, wallsOf(settings));
    return physics;
}

}  // namespace kinetake::orbits
