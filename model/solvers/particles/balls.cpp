#include "model/solvers/particles/balls.h"

#include "model/core/parallel.h"
#include "model/frame/element_owners.h"
#include "model/frame/points.h"
#include "model/sim/hold.h"
#include "model/solvers/particles/ball_impacts.h"

namespace kinetake {
namespace {

/// One RK4 step, which is exact under gravity alone; backward Euler where drag is stiff.
SphereStep integrateBall(const Forces& forces, const Sphere& ball, Vec3 x, Vec3 v, double h) {
    const SphereForces acting = forces.on(ball, x);
    if (acting.stiffnessAt(v) * h > ball.mass) {
        const Vec3 next = acting.velocityAfter(v, h / ball.mass);
        return {x, x + next * h, next, (next - v) / h, h};
    }
    // A stage that enters a dense liquid takes its drag implicitly, to stay stable.
    const auto accelerationAt = [&](Vec3 position, Vec3 velocity) {
        const SphereForces there = forces.on(ball, position);
        if (there.stiffnessAt(velocity) * h <= 2 * ball.mass) return there.forceAt(velocity) / ball.mass;
        return (there.velocityAfter(velocity, h / ball.mass) - velocity) / h;
    };
    const Vec3 a = acting.forceAt(v) / ball.mass;
    const Vec3 b = accelerationAt(x + v * (h / 2), v + a * (h / 2));
    const Vec3 c = accelerationAt(x + (v + a * (h / 2)) * (h / 2), v + b * (h / 2));
    const Vec3 d = accelerationAt(x + (v + b * (h / 2)) * h, v + c * h);
    const Vec3 mean = (a + (b + c) * 2 + d) / 6;
    return {x, x + (v + (a + b + c) * (h / 6)) * h, v + mean * h, mean, h};
}

/// At the same density.
void scaleMass(BallSettings& ball, double factor) {
    for (const auto& [value, times] :
         {std::pair(&ball.mass, factor), std::pair(&ball.radius, std::cbrt(factor))}) {
        value->constant *= times;
        for (Key<double>& key : value->keys) key.value *= times;
    }
}

class Balls final : public Subsolver {
public:
    Status update(const Object& /*root*/, const SubsolverSetup& setup) override {
        sets_.clear();
        balls_.clear();
        gravity_ = setup.world.settings().gravity;
        holds_ = holdsIn(setup.scene);
        for (const Object* object : setup.scene.objectsOfType(ballsType())) {
            Set set{object->settings<BallsSettings>(), object->id, object->name, balls_.size()};

            for (const Object& child : object->children) {
                if (child.type != &ballType()) continue;
                const double variation = setup.world.randomFor(sceneId).uniform(balls_.size(), -1, 1);
                balls_.push_back({child.settings<BallSettings>(), child.id, child.name, sets_.size()});
                if (set.massVariation > 0) scaleMass(balls_.back(), 1 + set.massVariation * variation);
            }
            set.end = balls_.size();
            sets_.push_back(std::move(set));
        }
        if (!positions_.empty()) return {};
        for (const Ball& ball : balls_) {
            positions_.push_back(ball.position);
            velocities_.push_back(ball.velocity);
        }
        measureForcesAtFrameZero(setup);
        return {};
    }

    Status step(const SubsolverTick& tick) override {
        KT_TRY(checkFinite(tick.start));
        if (balls_.empty()) return {};
        const int count = tick.substepsAt(substepsPerSecond(tick));
        contactImpulses_.assign(balls_.size(), {});
        for (int k = 0; k < count; ++k) {
            if (tick.stopRequested()) return cancelled();
            const Substep substep = tick.substep(k, count);
            const Forces forces = tick.forcesAt(substep.middle());
            applyKicks(substep);
            KT_TRY(advance(forces, tick.obstacles.during(substep.start, substep.end), substep));
            if (k + 1 == count) measureForces(forces, substep.end, tick.dt);
        }
        return checkFinite(tick.end);
    }

    void publish(Frame& frame, const TargetPaths& /*targetPaths*/) const override {
        for (const Set& set : sets_) frame.objects.push_back(frameOf(set, frame.time));
    }

    void save(ByteWriter& out) const override {
        for (const auto* column : {&positions_, &velocities_, &forces_}) out.write(*column);
    }

    void restore(ByteReader& in) override {
        for (auto* column : {&positions_, &velocities_, &forces_}) in.readSameSize(*column);
    }

    std::optional<Vec3> locate(ObjectId object) const override {
        const auto set = std::ranges::find(sets_, object, &Set::id);
        if (set != sets_.end()) return centroid(set->slice(positions_));
        const auto ball = std::ranges::find(balls_, object, &Ball::id);
        if (ball == balls_.end()) return {};
        return positions_[static_cast<std::size_t>(ball - balls_.begin())];
    }

private:
    struct Set : BallsSettings {
        ObjectId id = sceneId;
        std::string name;
        std::size_t first = 0;
        std::size_t end = 0;

        std::span<const Vec3> slice(const std::vector<Vec3>& column) const {
            return std::span(column).subspan(first, end - first);
        }
    };

    struct Ball : BallSettings {
        ObjectId id = sceneId;
        std::string name;
        std::size_t set = 0;
    };

    Sphere sphereOf(const Ball& ball, double time) const {
        return {ball.mass.at(time), ball.radius.at(time), sets_[ball.set].dragCoefficient.at(time)};
    }

    Error notFiniteBall(std::size_t ball, double time) const {
        return notFinite(balls_[ball].id, balls_[ball].name, time).in(sets_[balls_[ball].set]);
    }

    Status checkFinite(double time) const {
        for (std::size_t k = 0; k < balls_.size(); ++k) {
            if (!isFinite(positions_[k]) || !isFinite(velocities_[k])) return notFiniteBall(k, time);
        }
        return {};
    }

    /// Enough that no ball moves by more than half its radius, or a tenth of its way to a repeller.
    double substepsPerSecond(const SubsolverTick& tick) const {
        constexpr double minRate = 480, maxRateForSize = 3840, maxRate = 61440;
        const Repulsion repulsion = tick.world.repulsionAt(tick.timeAt(0.5));
        double needed = minRate;
        for (std::size_t k = 0; k < balls_.size(); ++k) {
            const Sphere ball = sphereOf(balls_[k], tick.start);
            const double speed = length(velocities_[k]);
            if (speed > 0) needed = std::max(needed, std::min(maxRateForSize, 2 * speed / ball.radius));
            for (const Repeller& repeller : repulsion.repellers) {
                const double distance = length(positions_[k] - repeller.position);
                const double pull = length(repeller.forceAt(positions_[k])) / ball.mass;
                const double maxDisplacement = (speed + pull * tick.dt) * tick.dt;
                const double nearest = std::max(repeller.minDistance, distance - maxDisplacement);
                const double fallSpeed = std::sqrt(2 * std::abs(repeller.strength) / (ball.mass * nearest));
                needed = std::max(needed, 10 * (speed + fallSpeed) / nearest);
            }
        }
        return std::min(maxRate, needed);
    }

    void applyKicks(const Substep& substep) {
        for (const Set& set : sets_) {
            const double kicks = set.kicks.at(substep.end) - set.kicks.at(substep.start);
            if (kicks <= 0) continue;
            const Vec3 gain = set.kickVelocity.at(substep.middle()) * kicks;
            for (std::size_t k = set.first; k < set.end; ++k) velocities_[k] += gain;
        }
    }

    Status advance(const Forces& forces, const Barriers& barriers, const Substep& substep) {
        constexpr std::size_t chunk = 256;
        const std::size_t count = balls_.size();
        columns_.motions.resize(count);
        columns_.contactSpheres.resize(count);
        columns_.masses.resize(count);
        parallelFor(count, chunk, [&](std::size_t begin, std::size_t end) {
            for (std::size_t k = begin; k < end; ++k) {
                const Ball& ball = balls_[k];
                const Sphere sphere = sphereOf(ball, substep.middle());
                const std::optional<SphereStep> carried = carry(k, substep);
                columns_.motions[k] =
                    carried ? *carried
                            : integrateBall(forces, sphere, positions_[k], velocities_[k], substep.seconds);
                // What the fields alone would do.
                contactImpulses_[k] -=
                    carried ? forces.on(sphere, positions_[k]).forceAt(velocities_[k]) * substep.seconds
                            : (columns_.motions[k].velocity - velocities_[k]) * sphere.mass;
                columns_.contactSpheres[k] =
                    contactSphereAt(sets_[ball.set], ball.radius.at(substep.end), substep.middle());
                columns_.masses[k] = sphere.mass;
            }
        });
        for (std::size_t k = 0; k < count; ++k) {
            if (!isFinite(columns_.motions[k].to)) return notFiniteBall(k, substep.end);
        }
        if (const auto crowded = collideBalls(columns_, barriers)) {
            return failure("too many balls overlap; spread them out or make them smaller"_tr)
                .in(sets_[balls_[*crowded].set]);
        }
        for (std::size_t k = 0; k < count; ++k) {
            contactImpulses_[k] += (columns_.motions[k].velocity - velocities_[k]) * columns_.masses[k];
            positions_[k] = columns_.motions[k].to;
            velocities_[k] = columns_.motions[k].velocity;
        }
        return {};
    }

    /// Nothing unless a hand has it.
    std::optional<SphereStep> carry(std::size_t ball, const Substep& substep) const {
        const auto [first, last] = holds_.equal_range(balls_[ball].id);
        const auto hold = std::find_if(
            first, last, [&](const auto& entry) { return entry.second.activeAt(substep.middle()); });
        if (hold == last) return {};
        const Vec3 x = positions_[ball], v = velocities_[ball];
        const Vec3 a = hold->second.accelerationOf(x + hold->second.point, v, substep.start, substep.end);
        const double h = substep.seconds;
        return SphereStep{x, x + (v + a * (h / 2)) * h, v + a * h, a, h};
    }

    /// The fields' force at this time, and the mean of the contacts' over the last so many seconds.
    void measureForces(const Forces& forces, double time, double seconds) {
        forces_.resize(balls_.size());
        for (std::size_t k = 0; k < balls_.size(); ++k) {
            forces_[k] = forces.on(sphereOf(balls_[k], time), positions_[k]).forceAt(velocities_[k]) +
                         contactImpulses_[k] / seconds;
        }
    }

    /// A trial step from rest finds what holds up a ball that starts on a collider.
    void measureForcesAtFrameZero(const SubsolverSetup& setup) {
        constexpr double seconds = 1.0 / 480;
        const Forces forces = Forces::atFrameZero(setup.world, setup.liquids);
        const Barriers barriers = setup.obstacles.atFrameZero(setup.world, seconds);
        contactImpulses_.resize(balls_.size());
        for (std::size_t k = 0; k < balls_.size(); ++k) {
            const Sphere sphere = sphereOf(balls_[k], 0);
            SphereStep trial = integrateBall(forces, sphere, positions_[k], {}, seconds);
            const Vec3 unhindered = trial.velocity;
            barriers.deflect(trial, {sphere.radius, 0, sets_[balls_[k].set].friction.at(0)});
            contactImpulses_[k] = (trial.velocity - unhindered) * sphere.mass;
        }
        measureForces(forces, 0, seconds);
    }

    ObjectFrame frameOf(const Set& set, double time) const {
        std::vector<double> masses, radii, owners;
        double kinetic = 0, potential = 0;
        Vec3 momentum;
        for (std::size_t k = set.first; k < set.end; ++k) {
            const double mass = masses.emplace_back(balls_[k].mass.at(time));
            radii.push_back(balls_[k].radius.at(time));
            owners.push_back(balls_[k].id);
            kinetic += mass * squaredLength(velocities_[k]) / 2;
            potential -= mass * dot(gravity_.at(time), positions_[k]);
            momentum += velocities_[k] * mass;
        }
        PointsGeometry points = numberedPoints(masses.size());

        return {set.id,
                std::move(points),
                {vectorAttribute<double>("position", set.slice(positions_)),
                 vectorAttribute<double>("velocity", set.slice(velocities_)),
                 {"mass", 1, std::move(masses)},
                 {"radius", 1, std::move(radii)},
                 vectorAttribute<double>("force", set.slice(forces_)),
                 {std::string(ownerAttribute), 1, std::move(owners)}},
                {{"kinetic_energy", kinetic},
                 {"potential_energy", potential},
                 {"energy", kinetic + potential},
                 {"momentum", length(momentum)}}};
    }

    std::vector<Set> sets_;
    std::vector<Ball> balls_;
    Animated<Vec3> gravity_;
    std::vector<Vec3> positions_, velocities_, forces_;
    Holds holds_;
    // Scratch.
    BallColumns columns_;
    std::vector<Vec3> contactImpulses_;  ///< In this tick. A hand counts as a contact.
};

}  // namespace

std::unique_ptr<Subsolver> makeBalls() {
    return std::make_unique<Balls>();
}

}  // namespace kinetake
