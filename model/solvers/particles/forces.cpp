#include "model/solvers/particles/forces.h"

namespace kinetake {
namespace {

/// Solves v + drag · |v| · v = free.
Vec3 solveImplicitDrag(Vec3 free, double drag) {
    return free * (2 / (1 + std::sqrt(1 + 4 * drag * length(free))));
}

}  // namespace

double SphereForces::stiffnessAt(Vec3 velocity) const {
    // From rest it soon reaches the terminal speed, so that counts too.
    const double drag = liquidDrag + airDrag;
    if (drag == 0) return 0;
    return 2 * (liquidDrag * length(velocity) + airDrag * length(velocity - airVelocity) +
                std::sqrt(drag * length(conservative)));
}

Vec3 SphereForces::velocityAfter(Vec3 velocity, double secondsPerKilogram) const {
    const Vec3 free = velocity + conservative * secondsPerKilogram;
    return solveImplicitDrag(
        airVelocity + solveImplicitDrag(free - airVelocity, airDrag * secondsPerKilogram),
        liquidDrag * secondsPerKilogram);
}

Forces Forces::at(double time, const World& world, const Liquids& liquids, const CouplingState& others) {
    return {world.settings().gravity.at(time), liquids.at(time), world.repulsionAt(time),
            world.airAt(time, others)};
}

Forces Forces::atFrameZero(const World& world, const Liquids& liquids) {
    return {world.settings().gravity.at(0), liquids.at(0), {}, world.airAt(0, {})};
}

SphereForces Forces::on(const Sphere& sphere, Vec3 position) const {
    const Immersion immersion = immersionOf(liquids, position.y, sphere.radius);
    SphereForces acting{gravity * (sphere.mass - immersion.displacedMass) + repulsion.forceAt(position),
                        immersion.drag};
    const bool inAir = liquids.empty() || position.y > liquids.front().level;
    if (sphere.dragCoefficient > 0 && inAir) {
        const double area = std::numbers::pi * sphere.radius * sphere.radius;
        acting.airDrag = air.density * sphere.dragCoefficient * area / 2;
        acting.airVelocity = air.velocityAt(position);
    }
    return acting;
}

}  // namespace kinetake
