#include "model/solvers/rigid/forces.h"

#include <numbers>

namespace kinetake::rigid {
namespace {

/// By the implicit midpoint rule, which keeps the energy of a tumbling body.
Vec3 gyroscopicTorque(const Body& body, const Transform& pose, Vec3 spin, double seconds) {
    const Vec3 start = unrotated(pose, spin);
    Vec3 torque;
    for (int pass = 0; pass < 4; ++pass) {
        const Vec3 middle = start + body.inverseInertia.direction(torque) * (seconds / 2);
        torque = cross(body.inertia.direction(middle), middle);
    }
    return pose.direction(torque);
}

/// Quadratic, and implicit so that it never reverses the motion. `drag` is in kg/m.
Vec3 dragForce(Vec3 flow, double drag, double mass, double seconds) {
    const double rate = drag * length(flow);
    return flow * (rate / (1 + rate * seconds / mass));
}

void addLiquids(Wrench& wrench, const Surroundings& around, const Body& body, const BodyState& state,
                const Transform& pose) {
    const double share = 1 / static_cast<double>(body.cells.size());
    const double cellRadius = std::cbrt(body.volume * share / sphereVolume(1));
    for (const Vec3& cell : body.cells) {
        const Vec3 point = pose.point(cell);
        const Immersion immersion = immersionOf(around.liquids, point.y, cellRadius);
        const Vec3 drag =
            dragForce(-state.velocityAt(point), immersion.drag, body.mass, around.to - around.from);
        wrench.add(drag * share - around.gravity * immersion.displacedMass, point - state.position);
    }
}

void addHold(Wrench& wrench, const HoldSettings& hold, const Surroundings& around, const Body& body,
             const BodyState& state, const Transform& pose) {
    // In 1/s. A hand's grip slows what swings in it.
    constexpr double swingDamping = 6;
    const Vec3 point = pose.point(hold.point), arm = point - state.position;
    const auto responseTo = [&](Vec3 force) {
        return force / body.mass + cross(body.spinFrom(pose, cross(arm, force)), arm);
    };
    const Transform response({responseTo({1, 0, 0}), responseTo({0, 1, 0}), responseTo({0, 0, 1})});
    const Vec3 wanted = hold.accelerationOf(point, state.velocityAt(point), around.from, around.to);
    wrench.add(response.inverse().direction(wanted) - around.gravity * body.mass, arm);
    wrench.torque -= body.angularMomentum(pose, state.spin) * swingDamping;
}

}  // namespace

Wrench Surroundings::wrenchOn(const Body& body, const BodyState& state) const {
    const Transform pose = state.pose();
    Wrench wrench{repulsion.forceAt(state.position), gyroscopicTorque(body, pose, state.spin, to - from)};
    if (body.settings.dragCoefficient > 0) {
        // On average a convex solid shows a quarter of its area (Cauchy).
        const double drag = air.density / 2 * body.settings.dragCoefficient * body.area / 4;
        wrench.force +=
            dragForce(air.velocityAt(state.position) - state.velocity, drag, body.mass, to - from);
    }
    if (!liquids.empty()) addLiquids(wrench, *this, body, state, pose);
    for (auto [hold, end] = holds.equal_range(body.id); hold != end; ++hold) {
        if (hold->second.activeAt((from + to) / 2)) addHold(wrench, hold->second, *this, body, state, pose);
    }
    return wrench;
}

}  // namespace kinetake::rigid
