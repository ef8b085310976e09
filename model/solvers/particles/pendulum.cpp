#include "model/solvers/particles/pendulum.h"

#include "model/frame/points.h"

namespace kinetake {
namespace {

/// The polar basis: the rod's direction, and that in which a growing angle moves the bob.
struct PolarBasis {
    explicit PolarBasis(double angle)
        : radial{std::sin(angle), -std::cos(angle), 0}, tangential{-radial.y, radial.x, 0} {}

    Vec3 radial;
    Vec3 tangential;
};

struct AngularState {
    double angle = 0;  ///< In radians; it counts whole turns.
    double rate = 0;
};

class Pendulum final : public Subsolver {
public:
    explicit Pendulum(ObjectId id) : id_(id) {}

    Status update(const Object& object, const SubsolverSetup& setup) override {
        settings_ = object.settings<PendulumSettings>();
        name_ = object.name;
        gravity_ = setup.world.settings().gravity;
        if (std::exchange(started_, true)) return {};
        state_.angular = {settings_.angle * radiansPerDegree, settings_.angularVelocity * radiansPerDegree};
        if (settings_.held.at(0)) state_.angular = {settings_.heldAngle.at(0) * radiansPerDegree, 0};
        measure(Forces::atFrameZero(setup.world, setup.liquids), 0);
        return {};
    }

    Status step(const SubsolverTick& tick) override {
        if (!isStateFinite()) return notFinite(id_, name_, tick.start);
        const int count = tick.substepsAt(substepsPerSecond(tick));
        for (int k = 0; k < count; ++k) {
            const Substep substep = tick.substep(k, count);
            const Forces forces = tick.forcesAt(substep.middle());
            followPivot(substep);
            if (settings_.held.at(substep.start) || settings_.held.at(substep.end)) {
                hold(substep);
            } else {
                const AngularState before = state_.angular;
                integrate(forces, substep);
                collide(tick.obstacles.during(substep.start, substep.end), before, substep);
            }
            if (k + 1 == count) measure(forces, substep.end);
        }
        return isStateFinite() ? Status{} : notFinite(id_, name_, tick.end);
    }

    void publish(Frame& frame, const TargetPaths& /*targetPaths*/) const override {
        const Sphere bob = bobAt(frame.time);
        const Vec3 pivot = settings_.position.at(frame.time), gravity = gravity_.at(frame.time);
        const double rod = settings_.length.at(frame.time);
        const double kinetic = bob.mass * squaredLength(state_.velocity) / 2;
        const double potential = bob.mass * (length(gravity) * rod - dot(gravity, state_.position - pivot));
        frame.objects.push_back(
            {id_,
             numberedPoints(1),
             {vectorAttribute<double>("position", {&state_.position, 1}),
              vectorAttribute<double>("velocity", {&state_.velocity, 1}),
              uniformAttribute<double>("mass", 1, bob.mass),
              uniformAttribute<double>("radius", 1, bob.radius),
              vectorAttribute<double>("force", {&state_.force, 1}),
              vectorAttribute<double>("anchor", {&pivot, 1})},
             {{"angle", state_.angular.angle / radiansPerDegree},
              {"angular_velocity", (state_.angular.rate + state_.heldRate) / radiansPerDegree},
              {"kinetic_energy", kinetic},
              {"potential_energy", potential},
              {"energy", kinetic + potential}}});
    }

    void save(ByteWriter& out) const override { out.write(state_); }
    void restore(ByteReader& in) override { in.read(state_); }

    std::optional<Vec3> locate(ObjectId object) const override {
        return object == id_ ? std::optional(state_.position) : std::nullopt;
    }

private:
    struct State {
        AngularState angular;
        double heldRate = 0;  ///< Its rate while held. The bob keeps none of that on release.
        Vec3 pivotVelocity;
        Vec3 position, velocity, force;  ///< Of the bob.
    };

    bool isStateFinite() const {
        return std::isfinite(state_.angular.angle + state_.angular.rate) && isFinite(state_.pivotVelocity) &&
               isFinite(state_.position);
    }

    Sphere bobAt(double time) const {
        return {settings_.mass.at(time), settings_.radius.at(time), settings_.dragCoefficient.at(time)};
    }

    /// RK4 errs by about 1e-10 for each radian of phase, at a hundredth of a radian a step.
    double substepsPerSecond(const SubsolverTick& tick) const {
        constexpr double minRate = 480, maxRate = 1e5, stepsPerRadian = 100;
        const Sphere bob = bobAt(tick.start);
        const SphereForces acting = tick.forcesAt(tick.timeAt(0.5)).on(bob, state_.position);
        const double phaseRate =
            std::sqrt(length(acting.conservative) / (bob.mass * settings_.length.at(tick.start)));
        const double damping = std::max(settings_.damping.at(tick.start), settings_.damping.at(tick.end));
        return std::max(
            minRate,
            std::min(maxRate, stepsPerRadian * (phaseRate + std::abs(state_.angular.rate)) + 2 * damping));
    }

    /// The rod transmits no tangential impulse from the pivot to the bob, and a change of its length
    /// conserves angular momentum.
    void followPivot(const Substep& substep) {
        const Vec3 velocity =
            (settings_.position.at(substep.end) - settings_.position.at(substep.start)) / substep.seconds;
        const double rod = settings_.length.at(substep.end),
                     shrinking = settings_.length.at(substep.start) / rod;
        state_.angular.rate *= shrinking * shrinking;
        state_.angular.rate -=
            dot(velocity - state_.pivotVelocity, PolarBasis(state_.angular.angle).tangential) / rod;
        state_.pivotVelocity = velocity;
    }

    void hold(const Substep& substep) {
        const double angle = settings_.heldAngle.at(substep.end) * radiansPerDegree;
        const double earlier = settings_.heldAngle.at(substep.start) * radiansPerDegree;
        const bool heldThroughout = settings_.held.at(substep.start) && settings_.held.at(substep.end);
        state_.heldRate = heldThroughout ? (angle - earlier) / substep.seconds : 0;
        state_.angular = {angle, 0};
    }

    void integrate(const Forces& forces, const Substep& substep) {
        const double h = substep.seconds, time = substep.middle();
        const double rod = settings_.length.at(time), damping = settings_.damping.at(time);
        const Sphere bob = bobAt(time);
        const Vec3 pivot = settings_.position.at(time);
        const auto velocityOf = [&](AngularState s, const PolarBasis& axes) {
            return state_.pivotVelocity + axes.tangential * (rod * s.rate);
        };
        const auto derivative = [&](AngularState s) {
            const PolarBasis axes(s.angle);
            const Vec3 force = forces.on(bob, pivot + axes.radial * rod).forceAt(velocityOf(s, axes));
            return AngularState{s.rate, dot(force, axes.tangential) / (bob.mass * rod) - damping * s.rate};
        };
        AngularState& now = state_.angular;
        state_.heldRate = 0;

        const PolarBasis axes(now.angle);
        SphereForces acting = forces.on(bob, pivot + axes.radial * rod);
        if (acting.stiffnessAt(velocityOf(now, axes)) * h > bob.mass) {
            acting.conservative = axes.tangential * dot(acting.conservative, axes.tangential);
            const Vec3 velocity = acting.velocityAfter(velocityOf(now, axes), h / bob.mass);
            now.rate = dot(velocity - state_.pivotVelocity, axes.tangential) / (rod * (1 + damping * h));
            now.angle += now.rate * h;
            return;
        }
        const auto ahead = [&](AngularState by, double seconds) {
            return AngularState{now.angle + by.angle * seconds, now.rate + by.rate * seconds};
        };
        const AngularState a = derivative(now), b = derivative(ahead(a, h / 2)),
                           c = derivative(ahead(b, h / 2)), d = derivative(ahead(c, h));
        now = ahead({a.angle + 2 * (b.angle + c.angle) + d.angle, a.rate + 2 * (b.rate + c.rate) + d.rate},
                    h / 6);
    }

    Vec3 bobPosition(double angle, double time) const {
        return settings_.position.at(time) + PolarBasis(angle).radial * settings_.length.at(time);
    }

    /// The bob can move only along its arc, so the contact is solved in one dimension, as the X axis.
    void collide(const Barriers& barriers, AngularState before, const Substep& substep) {
        if (barriers.empty()) return;
        constexpr double minTangentialNormal = 0.02, maxAngleCorrection = 0.1;
        AngularState& now = state_.angular;
        const ContactSphere contactSphere =
            contactSphereAt(settings_, settings_.radius.at(substep.end), substep.middle());
        const auto contact = barriers.firstContact(bobPosition(before.angle, substep.start),
                                                   bobPosition(now.angle, substep.end), contactSphere.radius);
        if (!contact) return;
        const double tangentialNormal = dot(contact->normal, PolarBasis(now.angle).tangential);
        if (std::abs(tangentialNormal) < minTangentialNormal) return;
        const double rod = settings_.length.at(substep.end);
        const Contact onArc{
            {std::copysign(1.0, tangentialNormal), 0, 0},
            std::min(contact->depth / std::abs(tangentialNormal), maxAngleCorrection * rod),
            {dot(contact->velocity - state_.pivotVelocity, contact->normal) / tangentialNormal, 0, 0}};
        SphereStep motion{.velocity = {now.rate * rod, 0, 0},
                          .acceleration = {(now.rate - before.rate) * rod / substep.seconds, 0, 0},
                          .seconds = substep.seconds};
        resolveContact(motion, onArc, contactSphere);
        now = {now.angle + motion.to.x / rod, motion.velocity.x / rod};
    }

    /// The force includes the rod's pull, so it is the bob's mass times its acceleration.
    void measure(const Forces& forces, double time) {
        const PolarBasis axes(state_.angular.angle);
        const Sphere bob = bobAt(time);
        const double rod = settings_.length.at(time), rate = state_.angular.rate + state_.heldRate;
        state_.position = bobPosition(state_.angular.angle, time);
        state_.velocity = state_.pivotVelocity + axes.tangential * (rod * rate);
        const double driving = dot(forces.on(bob, state_.position).forceAt(state_.velocity), axes.tangential);
        state_.force = axes.tangential * (driving - bob.mass * rod * settings_.damping.at(time) * rate) -
                       axes.radial * (bob.mass * rod * rate * rate);
    }

    ObjectId id_;
    std::string name_;
    PendulumSettings settings_;
    Animated<Vec3> gravity_;
    bool started_ = false;
    State state_;
};

}  // namespace

std::unique_ptr<Subsolver> makePendulum(ObjectId id) {
    return std::make_unique<Pendulum>(id);
}

}  // namespace kinetake
