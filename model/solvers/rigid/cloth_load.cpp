#include "model/solvers/rigid/cloth_load.h"

#include "model/core/finite.h"

#include <algorithm>

namespace kinetake::rigid {

void ClothLoad::take(std::span<const PointImpulse> impulses, double seconds, const Body& body,
                     BodyState& state) {
    // With none, the lag feeds every oscillation; with all, light bodies overshoot.
    constexpr double correction = 0.75;
    const Shape shape = body.shapeIn(state);
    Wrench wrench;
    Manifold squeezed;
    std::vector<Vec3> velocities;
    for (const PointImpulse& each : impulses) {
        if (!each.isSqueezed) {
            wrench.add(each.impulse / seconds, each.point - state.position);
        } else if (const SurfaceDistance near = shape.distanceTo(each.point, shape.thickness / 4);
                   near.distance < shape.thickness / 4) {
            squeezed.push_back({each.point, -near.normal, length(each.impulse)});
            velocities.push_back(each.velocity);
        }
    }
    state.velocity += (wrench.force - wrench_.force) * (correction * seconds / body.mass);
    state.spin += body.spinFrom(shape.pose, (wrench.torque - wrench_.torque) * (correction * seconds));
    wrench_ = wrench;
    supports_.clear();
    for (const std::size_t k : chiefContacts(squeezed))
        supports_.push_back({squeezed[k].point, squeezed[k].normal, velocities[k]});
}

void ClothLoad::apply(std::size_t place, double friction, Wrench& wrench,
                      std::vector<Contact>& contacts) const {
    wrench.force += wrench_.force;
    wrench.torque += wrench_.torque;
    for (const Support& support : supports_)
        contacts.push_back({{support.point, support.normal}, place, theWorld, support.velocity, friction});
}

void ClothLoad::save(ByteWriter& out) const {
    out.write(wrench_);
    out.write(supports_);
}

void ClothLoad::restore(ByteReader& in) {
    in.read(wrench_);
    in.read(supports_);
    const auto isSound = [](const Support& support) {
        return allDoublesFinite(support) && std::abs(length(support.normal) - 1) < 1e-6;
    };
    in.require(allDoublesFinite(wrench_) && std::ranges::all_of(supports_, isSound));
}

}  // namespace kinetake::rigid
