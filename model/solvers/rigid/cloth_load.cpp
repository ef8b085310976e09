#include "model/solvers/rigid/cloth_load.h"

#include "model/core/finite.h"

#include <algorithm>

namespace kinetake::rigid {
namespace {

/// Of the last guess's error. With none, the lag feeds every oscillation; with all, light bodies overshoot.
constexpr double correction = 0.75;
/// The fraction of the work done on cloth that it gives back.
constexpr double resilience = 0.6;
constexpr double smoothingSeconds = 0.15, restingSpeed = 0.05;

}  // namespace

// Strain limiting and shorter substeps both stiffen cloth while it is stretched, and would make a net throw a
// heavy body higher than it fell. So this is a passivity controller (Hannaford and Ryu 2002).
double ClothLoad::passiveFractionOf(Vec3 force, double seconds, double drivenSpeed, double mass,
                                    Vec3 velocity) const {
    const Vec3 along = normalized(force);
    const double speed = dot(velocity, along), receding = std::max(speed, 0.0),
                 guessed = dot(wrench_.force, along) * seconds / mass;
    // Everything else is taken to change the speed as it did in the last step.
    const double withoutForce =
        speed + (dot(velocity - lastVelocity_, along) - guessed) - correction * guessed;
    const double gain = (1 + correction) * length(force) * seconds / mass;
    if (!(gain > 0)) return 1;
    const auto fractionReaching = [&](double allowed) { return (allowed - withoutForce) / gain; };
    const double affordable = receding > 0 ? storedEnergy_ / (length(force) * receding * seconds) : 1;
    const double stored =
        std::min(affordable, fractionReaching(std::sqrt(receding * receding + 2 * storedEnergy_ / mass)));
    const double driven =
        fractionReaching(restingSpeed + std::max(2 * drivenSpeed, dot(steadyVelocity_, along)));
    return std::clamp(std::max(stored, driven), 0.0, 1.0);
}

void ClothLoad::take(std::span<const PointImpulse> impulses, double seconds, const ClothMotion& cloth,
                     const Body& body, BodyState& state) {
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
    const auto account = [&](double work) {
        storedEnergy_ = std::max(0.0, storedEnergy_ - (work < 0 ? resilience * work : work));
    };
    account(dot(wrench_.force, lastVelocity_ + state.velocity) * seconds / 2);
    steadyVelocity_ += (cloth.meanVelocity - steadyVelocity_) * -std::expm1(-seconds / smoothingSeconds);
    const double fraction =
        passiveFractionOf(wrench.force, seconds, cloth.drivenSpeed, body.mass, state.velocity);
    wrench = {wrench.force * fraction, wrench.torque * fraction};

    const Vec3 kick = (wrench.force - wrench_.force) * (correction * seconds);
    account(dot(kick, state.velocity + kick / (2 * body.mass)));
    lastVelocity_ = state.velocity += kick / body.mass;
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
    out.write(storedEnergy_);
    out.write(lastVelocity_);
    out.write(steadyVelocity_);
    out.write(supports_);
}

void ClothLoad::restore(ByteReader& in) {
    in.read(wrench_);
    in.read(storedEnergy_);
    in.read(lastVelocity_);
    in.read(steadyVelocity_);
    in.read(supports_);
    const auto isSound = [](const Support& support) {
        return allDoublesFinite(support) && std::abs(length(support.normal) - 1) < 1e-6;
    };
    in.require(storedEnergy_ >= 0 && isFinite(lastVelocity_ + steadyVelocity_) && allDoublesFinite(wrench_) &&
               std::ranges::all_of(supports_, isSound));
}

}  // namespace kinetake::rigid
