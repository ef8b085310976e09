#include "model/solvers/rigid/rigid_solver.h"

#include "model/core/finite.h"
#include "model/sim/dynamic_bodies.h"
#include "model/solvers/rigid/body_surface.h"
#include "model/solvers/rigid/cloth_load.h"
#include "model/solvers/rigid/contact_finder.h"
#include "model/solvers/rigid/forces.h"
#include "model/solvers/rigid/ode_world.h"
#include "model/solvers/rigid/publication.h"

#include <algorithm>

namespace kinetake::rigid {
namespace {

constexpr std::size_t mostBodies = 5000;
/// In Hz: how often the step is chosen and the paths are sampled, and the most steps that speed may ask for.
constexpr double intervalRate = 480, highestStepRate = 48000;

struct Effort {
    double stepRate = 0;
    int iterations = 0;
};

/// Few bodies are for measuring, and many for watching.
Effort effortFor(std::size_t bodies) {
    if (bodies <= 16) return {2400, 50};
    if (bodies <= 64) return {1440, 24};
    return bodies <= 128 ? Effort{960, 24} : Effort{480, 24};
}

int partsOf(double count) {
    return std::max(1, static_cast<int>(std::ceil(count * (1 - 1e-9))));
}

double timeAfter(int done, int count, double from, double to) {
    return done == count ? to : from + (to - from) * done / count;
}

bool hasSoundPose(const BodyState& state) {
    const auto [w, x, y, z] = state.rotation;
    return std::abs(w * w + x * x + y * y + z * z - 1) < 1e-6 && length(state.position) < 1e12;
}

bool isSound(const BodyState& state) {
    return hasSoundPose(state) && length(state.velocity) < 1e7 && length(state.spin) < 1e7;
}

class RigidSolver final : public DynamicBodies {
public:
    explicit RigidSolver(std::vector<Body> bodies)
        : bodies_(std::move(bodies)), loads_(bodies_.size()), netForces_(bodies_.size()) {
        for (const Body& body : bodies_) {
            states_.push_back(body.start);
            surfaces_.push_back(std::make_shared<BodySurface>(body, *this));
        }
    }

    Status update(const SolverSetup& setup) override {
        for (std::size_t k = 0; k < bodies_.size(); ++k) {
            const Object& object = *setup.scene.find(bodies_[k].id);
            bodies_[k].settings = object.settings<RigidBodySettings>();
            surfaces_[k]->name = bodies_[k].name = object.name;
            surfaces_[k]->friction = bodies_[k].settings.friction;
        }
        KT_ASSIGN(connections_, Connections::create(setup.scene, bodies_));
        finder_.update(setup.world, connections_.joints);
        liquids_ = Liquids(setup.scene);
        holds_ = holdsIn(setup.scene);
        gravity_ = setup.world.settings().gravity;
        return {};
    }

    /// Finds the forces of frame 0 by a trial step, in which the world stands still.
    void start(const SolverSetup& setup) {
        ode_.emplace(bodies_, connections_.joints);
        jointForces_.resize(connections_.joints.size());
        finder_.beginTick(0, 0);
        warnOfOverlaps(setup.warnings);
        const double seconds = 1 / effortFor(bodies_.size()).stepRate;
        beginMeasuring();
        takeStep(setup.world, {}, -seconds, 0);
        endMeasuring(seconds);
        states_ = tickStartStates_;
    }

    CollisionSurfaces surfaces() const override { return {surfaces_.begin(), surfaces_.end()}; }

    bool feelsOthers() const override {
        return std::ranges::any_of(bodies_,
                                   [](const Body& body) { return body.settings.dragCoefficient > 0; });
    }

    Status advanceTo(const StepContext& tick, double time) override {
        if (time <= time_) return {};
        if (time_ <= tick.start) beginTick(tick);
        takeClothImpulses();
        const double from = std::exchange(time_, time);
        secondsOfImpulses_ = time - from;
        const int intervals = partsOf((time - from) * intervalRate);
        for (int k = 0; k < intervals; ++k) {
            if (tick.stopRequested()) return cancelled();
            KT_TRY(takeInterval(tick, timeAfter(k, intervals, from, time),
                                timeAfter(k + 1, intervals, from, time)));
        }
        return {};
    }

    void setClothMotion(const ClothMotion& motion) override { clothMotion_ = motion; }

    Status step(const StepContext& tick) override {
        KT_TRY(advanceTo(tick, tick.end));
        takeClothImpulses();
        endMeasuring(tick.dt);
        for (const Joint& joint : connections_.joints) {
            if (joint.separationIn(states_) < 0.01 + 0.05 * bodies_[joint.a].radius) continue;
            tick.warnOnce(
                {joint.id,
                 {"%1: it is pulled apart at frame %2; the masses differ too much, or something forces it"_tr,
                  joint.name, tick.frame + 1},
                 "separation"});
        }
        return {};
    }

    void publish(Frame& frame) const override {
        for (std::size_t k = 0; k < bodies_.size(); ++k)
            publishBody(bodies_[k], states_[k], netForces_[k], gravity_.at(frame.time), frame);
        for (std::size_t k = 0; k < jointForces_.size(); ++k)
            publishJoint(connections_.joints[k], states_, jointForces_[k], frame);
        for (const Spring& spring : connections_.springs) publishSpring(spring, states_, frame);
    }

    void save(ByteWriter& out) const override {
        out.write(time_);
        out.write(states_);
        out.write(netForces_);
        out.write(jointForces_);
        for (const ClothLoad& load : loads_) load.save(out);
    }

    Status restore(ByteReader& in) override {
        in.read(time_);
        in.readSameSize(states_);
        in.readSameSize(netForces_);
        in.readSameSize(jointForces_);
        for (ClothLoad& load : loads_) load.restore(in);
        // Other solvers read the poses at once. The next step reports a velocity that is not finite.
        in.require(time_ >= 0 && time_ < 1e12 && std::ranges::all_of(states_, hasSoundPose));
        KT_TRY(in.status());
        secondsOfImpulses_ = 0;
        restartPaths();
        return {};
    }

private:
    void warnOfOverlaps(std::vector<Warning>& warnings) const {
        for (const Contact& contact : finder_.find(bodies_, states_, 0, 0)) {
            const Body& body = bodies_[contact.a];
            if (contact.depth < body.shape.thickness / 10) continue;
            warnings.push_back(
                {body.id, {"%1: it starts inside another solid, and is slowly pushed out"_tr, body.name}});
            return;
        }
    }

    void restartPaths() {
        for (std::size_t k = 0; k < bodies_.size(); ++k) {
            surfaces_[k]->restartPath(time_, states_[k]);
            surfaces_[k]->impulses->clear();
        }
    }

    void beginTick(const StepContext& tick) {
        time_ = tick.start;
        finder_.beginTick(tick.start, tick.end);
        restartPaths();
        beginMeasuring();
    }

    void beginMeasuring() {
        tickStartStates_ = states_;
        std::ranges::fill(jointForces_, Vec3{});
    }

    /// Turns the changes of momentum since then into mean forces.
    void endMeasuring(double seconds) {
        for (std::size_t k = 0; k < bodies_.size(); ++k)
            netForces_[k] =
                (states_[k].velocity - tickStartStates_[k].velocity) * (bodies_[k].mass / seconds);
        for (Vec3& force : jointForces_) force *= 1 / seconds;
    }

    void takeClothImpulses() {
        if (secondsOfImpulses_ == 0) return;
        for (std::size_t k = 0; k < bodies_.size(); ++k) {
            loads_[k].take(surfaces_[k]->impulses->all(), secondsOfImpulses_, clothMotion_, bodies_[k],
                           states_[k]);
            surfaces_[k]->impulses->clear();
        }
        secondsOfImpulses_ = 0;
    }

    /// No body may move by more than a fifth of its thickness in a step, nor a spring swing through much of a
    /// period.
    double stepRateAt(const StepContext& tick, double time) const {
        double rate = effortFor(bodies_.size()).stepRate;
        for (std::size_t k = 0; k < bodies_.size(); ++k) {
            const Body& body = bodies_[k];
            const double needed = 5 * (length(states_[k].velocity) + length(states_[k].spin) * body.radius) /
                                  body.shape.thickness;
            if (needed > 2 * highestStepRate)
                tick.warnOnce({body.id,
                               {"%1: it is too fast for its size at frame %2, and may pass through things"_tr,
                                body.name, tick.frame + 1},
                               "speed"});
            rate = std::max(rate, needed);
        }
        for (const Spring& spring : connections_.springs)
            rate = std::max(rate, 10 * std::sqrt(spring.settings.stiffness.at(time) / spring.mass));
        return std::min(rate, highestStepRate);
    }

    Status checkStates(const StepContext& tick) const {
        const auto lost = std::ranges::find_if_not(states_, isSound);
        if (lost == states_.end()) return {};
        return failure("its motion grew without bound at frame %1"_tr, tick.frame + 1)
            .in(bodies_[static_cast<std::size_t>(lost - states_.begin())]);
    }

    Status takeInterval(const StepContext& tick, double from, double to) {
        KT_TRY(checkStates(tick));
        const int steps = partsOf((to - from) * stepRateAt(tick, from));
        for (int k = 0; k < steps; ++k) {
            takeStep(tick.world, tick.others, timeAfter(k, steps, from, to),
                     timeAfter(k + 1, steps, from, to));
            KT_TRY(checkStates(tick));
        }
        for (std::size_t k = 0; k < bodies_.size(); ++k) surfaces_[k]->extendPath(to, states_[k]);
        return {};
    }

    /// ODE's step is symplectic Euler. Half a drift before it and half back after it make it the leapfrog,
    /// which is of second order and exact in free fall.
    void takeStep(const World& world, const CouplingState& others, double from, double to) {
        const double seconds = to - from, time = std::max(0.0, (from + to) / 2);
        for (BodyState& state : states_) state.drift(seconds / 2);

        const Surroundings around{from,
                                  to,
                                  gravity_.at(time),
                                  world.airAt(time, others),
                                  liquids_.at(time),
                                  world.repulsionAt(time),
                                  holds_};
        std::vector<Contact> contacts = finder_.find(bodies_, states_, std::max(from, 0.0), to);
        std::vector<Wrench> wrenches;
        for (std::size_t k = 0; k < bodies_.size(); ++k) {
            wrenches.push_back(around.wrenchOn(bodies_[k], states_[k]));
            loads_[k].apply(k, bodies_[k].settings.friction.at(time), wrenches[k], contacts);
        }
        for (const Spring& spring : connections_.springs) {
            const Vec3 pull = normalized(spring.spanIn(states_)) * spring.tensionIn(states_, time, seconds);
            wrenches[spring.a].force -= pull;
            if (spring.b != theWorld) wrenches[spring.b].force += pull;
        }
        ode_->step({time, seconds, effortFor(bodies_.size()).iterations, around.gravity, wrenches, contacts,
                    connections_.joints},
                   states_, jointForces_);

        for (BodyState& state : states_) state.drift(-seconds / 2);
    }

    std::vector<Body> bodies_;
    Connections connections_;
    Liquids liquids_;
    Holds holds_;
    Animated<Vec3> gravity_;
    ContactFinder finder_;
    std::optional<OdeWorld> ode_;
    std::vector<std::shared_ptr<BodySurface>> surfaces_;

    double time_ = 0;
    std::vector<BodyState> states_, tickStartStates_;
    std::vector<ClothLoad> loads_;
    /// The length of the collision step whose impulses are still to be taken.
    double secondsOfImpulses_ = 0;
    ClothMotion clothMotion_;  ///< In that step.
    /// Means over the last tick. Within one, the joints' are sums of impulses.
    std::vector<Vec3> netForces_, jointForces_;
};

}  // namespace

Result<Solvers> makeRigidSolver(const SolverSetup& setup) {
    const std::vector<const Object*> objects = setup.scene.objectsOfType(rigidBodyType());
    Solvers solvers;
    if (objects.empty()) return solvers;
    if (objects.size() > mostBodies)
        return badInput("the scene has %1 rigid bodies, and the limit is %2"_tr, objects.size(), mostBodies);
    std::vector<Body> bodies;
    for (const Object* object : objects) {
        KT_ASSIGN(Body body, Body::create(*object, setup));
        bodies.push_back(std::move(body));
    }
    auto solver = std::make_unique<RigidSolver>(std::move(bodies));
    KT_TRY(solver->update(setup));
    solver->start(setup);
    solvers.push_back(std::move(solver));
    return solvers;
}

}  // namespace kinetake::rigid
