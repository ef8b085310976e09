#include "model/solvers/particles/pendulum.h"

#include "model/frame/points.h"

namespace kinetake {
namespace {

/// The rod's direction, and the direction in which a growing angle moves the bob.
struct RodAxes {
    explicit RodAxes(double angle)
        : along{std::sin(angle), -std::cos(angle), 0}, across{-along.y, along.x, 0} {}

    Vec3 along;
    Vec3 across;
};

struct Swing {
    double angle = 0;  ///< In radians; it counts whole turns.
    double rate = 0;
};

class Pendulum final : public Part {
public:
    explicit Pendulum(ObjectId id) : id_(id) {}

    Status update(const Object& object, const PartSetup& setup) override {
        settings_ = object.settings<PendulumSettings>();
        name_ = object.name;
        gravity_ = setup.world.settings().gravity;
        if (std::exchange(started_, true)) return {};
        state_.swing = {settings_.angle * radiansPerDegree, settings_.angularVelocity * radiansPerDegree};
        if (settings_.held.at(0)) state_.swing = {settings_.heldAngle.at(0) * radiansPerDegree, 0};
        measure(Forces::atFirst(setup.world, setup.liquids), 0);
        return {};
    }

    Status step(const PartTick& tick) override {
        if (!isSound()) return notFinite(id_, name_, tick.start);
        const int count = tick.substepsAt(substepsPerSecond(tick));
        for (int k = 0; k < count; ++k) {
            const Substep substep = tick.substep(k, count);
            const Forces forces = tick.forcesAt(substep.middle());
            followPivot(substep);
            if (settings_.held.at(substep.start) || settings_.held.at(substep.end)) {
                hold(substep);
            } else {
                const Swing before = state_.swing;
                swing(forces, substep);
                collide(tick.obstacles.during(substep.start, substep.end), before, substep);
            }
            if (k + 1 == count) measure(forces, substep.end);
        }
        return isSound() ? Status{} : notFinite(id_, name_, tick.end);
    }

    void publish(Frame& frame, const Sightings& /*sightings*/) const override {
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
             {{"angle", state_.swing.angle / radiansPerDegree},
              {"angular_velocity", (state_.swing.rate + state_.handRate) / radiansPerDegree},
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
        Swing swing;
        double handRate = 0;  ///< How fast a hand turns it. The bob keeps none of that when it is let go.
        Vec3 pivotVelocity;
        Vec3 position, velocity, force;  ///< Of the bob.
    };

    bool isSound() const {
        return std::isfinite(state_.swing.angle + state_.swing.rate) && isFinite(state_.pivotVelocity) &&
               isFinite(state_.position);
    }

    Sphere bobAt(double time) const {
        return {settings_.mass.at(time), settings_.radius.at(time), settings_.dragCoefficient.at(time)};
    }

    /// Runge-Kutta errs by about 1e-10 for each radian of phase at a hundredth of a radian a step.
    double substepsPerSecond(const PartTick& tick) const {
        constexpr double fewest = 480, most = 1e5, stepsPerRadian = 100;
        const Sphere bob = bobAt(tick.start);
        const Load load = tick.forcesAt(tick.timeAt(0.5)).on(bob, state_.position);
        const double phaseRate =
            std::sqrt(length(load.steady) / (bob.mass * settings_.length.at(tick.start)));
        const double damping = std::max(settings_.damping.at(tick.start), settings_.damping.at(tick.end));
        return std::max(
            fewest, std::min(most, stepsPerRadian * (phaseRate + std::abs(state_.swing.rate)) + 2 * damping));
    }

    /// The rod can't pass a change of the pivot's velocity across itself on to the bob, and a change of its
    /// length keeps the angular momentum.
    void followPivot(const Substep& substep) {
        const Vec3 velocity =
            (settings_.position.at(substep.end) - settings_.position.at(substep.start)) / substep.seconds;
        const double rod = settings_.length.at(substep.end),
                     shrinking = settings_.length.at(substep.start) / rod;
        state_.swing.rate *= shrinking * shrinking;
        state_.swing.rate -= dot(velocity - state_.pivotVelocity, RodAxes(state_.swing.angle).across) / rod;
        state_.pivotVelocity = velocity;
    }

    void hold(const Substep& substep) {
        const double angle = settings_.heldAngle.at(substep.end) * radiansPerDegree;
        const double earlier = settings_.heldAngle.at(substep.start) * radiansPerDegree;
        const bool heldThroughout = settings_.held.at(substep.start) && settings_.held.at(substep.end);
        state_.handRate = heldThroughout ? (angle - earlier) / substep.seconds : 0;
        state_.swing = {angle, 0};
    }

    void swing(const Forces& forces, const Substep& substep) {
        const double h = substep.seconds, time = substep.middle();
        const double rod = settings_.length.at(time), damping = settings_.damping.at(time);
        const Sphere bob = bobAt(time);
        const Vec3 pivot = settings_.position.at(time);
        const auto velocityOf = [&](Swing s, const RodAxes& axes) {
            return state_.pivotVelocity + axes.across * (rod * s.rate);
        };
        const auto slope = [&](Swing s) {
            const RodAxes axes(s.angle);
            const Vec3 force = forces.on(bob, pivot + axes.along * rod).forceAt(velocityOf(s, axes));
            return Swing{s.rate, dot(force, axes.across) / (bob.mass * rod) - damping * s.rate};
        };
        Swing& now = state_.swing;
        state_.handRate = 0;

        const RodAxes axes(now.angle);
        Load load = forces.on(bob, pivot + axes.along * rod);
        if (load.stiffnessAt(velocityOf(now, axes)) * h > bob.mass) {
            load.steady = axes.across * dot(load.steady, axes.across);
            const Vec3 velocity = load.velocityAfter(velocityOf(now, axes), h / bob.mass);
            now.rate = dot(velocity - state_.pivotVelocity, axes.across) / (rod * (1 + damping * h));
            now.angle += now.rate * h;
            return;
        }
        const auto ahead = [&](Swing by, double seconds) {
            return Swing{now.angle + by.angle * seconds, now.rate + by.rate * seconds};
        };
        const Swing a = slope(now), b = slope(ahead(a, h / 2)), c = slope(ahead(b, h / 2)),
                    d = slope(ahead(c, h));
        now = ahead({a.angle + 2 * (b.angle + c.angle) + d.angle, a.rate + 2 * (b.rate + c.rate) + d.rate},
                    h / 6);
    }

    Vec3 bobPosition(double angle, double time) const {
        return settings_.position.at(time) + RodAxes(angle).along * settings_.length.at(time);
    }

    /// The bob can yield only along its arc, so the bounce is worked out on that line, as the X axis.
    void collide(const Barriers& barriers, Swing before, const Substep& substep) {
        if (barriers.empty()) return;
        constexpr double leastLeverage = 0.02, largestTurn = 0.1;
        Swing& now = state_.swing;
        const Bouncer bouncer = bouncerAt(settings_, settings_.radius.at(substep.end), substep.middle());
        const auto contact = barriers.firstContact(bobPosition(before.angle, substep.start),
                                                   bobPosition(now.angle, substep.end), bouncer.radius);
        if (!contact) return;
        const double leverage = dot(contact->normal, RodAxes(now.angle).across);
        if (std::abs(leverage) < leastLeverage) return;
        const double rod = settings_.length.at(substep.end);
        const Contact onArc{
            {std::copysign(1.0, leverage), 0, 0},
            std::min(contact->depth / std::abs(leverage), largestTurn * rod),
            {dot(contact->velocity - state_.pivotVelocity, contact->normal) / leverage, 0, 0}};
        Motion motion{.velocity = {now.rate * rod, 0, 0},
                      .acceleration = {(now.rate - before.rate) * rod / substep.seconds, 0, 0},
                      .seconds = substep.seconds};
        rebound(motion, onArc, bouncer);
        now = {now.angle + motion.to.x / rod, motion.velocity.x / rod};
    }

    /// The force includes the rod's pull, so it is the bob's mass times its acceleration.
    void measure(const Forces& forces, double time) {
        const RodAxes axes(state_.swing.angle);
        const Sphere bob = bobAt(time);
        const double rod = settings_.length.at(time), rate = state_.swing.rate + state_.handRate;
        state_.position = bobPosition(state_.swing.angle, time);
        state_.velocity = state_.pivotVelocity + axes.across * (rod * rate);
        const double driving = dot(forces.on(bob, state_.position).forceAt(state_.velocity), axes.across);
        state_.force = axes.across * (driving - bob.mass * rod * settings_.damping.at(time) * rate) -
                       axes.along * (bob.mass * rod * rate * rate);
    }

    ObjectId id_;
    std::string name_;
    PendulumSettings settings_;
    Animated<Vec3> gravity_;
    bool started_ = false;
    State state_;
};

}  // namespace

std::unique_ptr<Part> makePendulum(ObjectId id) {
    return std::make_unique<Pendulum>(id);
}

}  // namespace kinetake
