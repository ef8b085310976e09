#include "model/solvers/orbits/orbits_solver.h"

#include <utility>

#include "model/core/finite.h"
#include "model/frame/points.h"
#include "model/solvers/orbits/integrator.h"
#include "model/solvers/orbits/invariants.h"
#include "model/solvers/orbits/keyframe_driver.h"
#include "model/solvers/orbits/respawn.h"
#include "model/solvers/orbits/workload.h"

namespace kinetake::orbits {
namespace {

/// A compact attribute stays in double precision if single precision can't hold its range.
std::vector<Attribute> attributesOf(const Bodies& bodies, bool compact) {
    std::vector<Attribute> attributes;
    attributes.push_back(vectorAttribute<double>("position", bodies.position));
    attributes.push_back(vectorAttribute<double>("velocity", bodies.velocity));
    attributes.push_back({"mass", 1, bodies.mass});
    attributes.push_back({"radius", 1, bodies.radius});
    for (std::size_t k = 0; compact && k < attributes.size(); ++k) {
        const auto& numbers = std::get<std::vector<double>>(attributes[k].values);
        double largest = 0;
        for (const double number : numbers) largest = std::max(largest, std::abs(number));
        if (largest == 0 ||
            (largest >= std::numeric_limits<float>::min() && largest <= std::numeric_limits<float>::max()))
            attributes[k].values = std::vector<float>(numbers.begin(), numbers.end());
    }
    return attributes;
}

/// The integrator keeps to its own steps, and a frame between two of them is computed on a synchronised copy,
/// so the frame rate never changes the trajectory. Only a tick in which keys change something continues from
/// that copy.
class OrbitsSolver final : public Solver {
public:
    static Result<std::unique_ptr<Solver>> create(const Object& system, const SolverSetup& setup) {
        auto solver = std::make_unique<OrbitsSolver>();
        solver->id_ = system.id;
        solver->name_ = system.name;
        solver->settings_ = system.settings<OrbitsSettings>();
        KT_ASSIGN(solver->registry_, BodyRegistry::create(system, setup));
        KT_ASSIGN(solver->burns_, burnsOf(system, solver->registry_));
        KT_TRY(solver->start(setup));
        return std::unique_ptr<Solver>(std::move(solver));
    }

    Status update(const SolverSetup& setup) override {
        const Object& system = *setup.scene.find(id_);
        name_ = system.name;
        settings_ = system.settings<OrbitsSettings>();
        registry_.update(system);
        KT_ASSIGN(burns_, burnsOf(system, registry_));
        return {};
    }

    Status step(const StepContext& tick) override {
        gravity_.stop = tick.stop;
        const Status status = advance(tick);
        gravity_.stop = nullptr;
        if (tick.stopRequested()) return cancelled();
        return status ? status : status.error().in(name_).about(id_);
    }

    void publish(Frame& frame) const override {
        const Bodies& bodies = published().bodies;
        ObjectFrame& part = frame.objects.emplace_back();
        part.id = id_;
        part.geometry = PointsGeometry{bodies.ids, registry_.tableNames()};
        part.attributes = attributesOf(bodies, settings_.compact);
        if (auto owners = registry_.ownersOf(bodies)) part.attributes.push_back(std::move(*owners));
        part.diagnostics = errors_.diagnostics();
        part.diagnostics.push_back({"bodies", static_cast<double>(bodies.size())});
        part.diagnostics.push_back({"impacts", published().impacts()});
    }

    void save(ByteWriter& out) const override {
        out.write(epoch_);
        out.write(errors_);
        out.write(std::uint64_t{synchronised_.has_value()});
        integrator_.save(out);
        if (synchronised_) synchronised_->save(out);
        respawns_.save(out);
    }

    Status restore(ByteReader& in) override {
        std::uint64_t hasSynchronised = 0;
        in.read(epoch_);
        in.read(errors_);
        in.require(allDoublesFinite(errors_));
        in.read(hasSynchronised);
        in.require(hasSynchronised <= 1);
        integrator_.restore(in);
        synchronised_.reset();
        if (hasSynchronised != 0) synchronised_.emplace().restore(in);
        respawns_.restore(in, registry_);
        for (const Integrator* integrator : {&std::as_const(integrator_), &published()}) {
            in.require(integrator->bodies.ids.empty() || integrator->bodies.ids.back() < registry_.idCount());
        }
        in.require(!(epoch_ < 0));
        return in.status();
    }

private:
    const Integrator& published() const { return synchronised_ ? *synchronised_ : integrator_; }
    KeyframeDriver driver() const { return {settings_, registry_}; }

    Status start(const SolverSetup& setup) {
        Physics& physics = gravity_.physics;
        KT_ASSIGN(physics, Physics::of(settings_, registry_.initialBodies().size()));
        if (physics.integrator != settings_.integrator) {
            setup.warnings.push_back(
                {id_,
                 {"%1: tree forces work only with leapfrog, which runs with a step of %2"_tr, name_,
                  physics.step}});
        }
        driver().holdConstant(physics, 0);
        KT_TRY(checkStepCount(1 / setup.world.settings().fps));
        KT_TRY(checkRoom(registry_.initialBodies(), physics));
        if (const auto warning = warningOfWorkload(registry_, physics, setup.world.settings().fps))
            setup.warnings.push_back({id_, {"%1: %2"_tr, name_, *warning}});
        // Frame 0 shows the bodies as they were given, even if they overlap.
        integrator_.bodies = registry_.initialBodies();
        if (physics.hasContacts()) synchronised_ = integrator_;
        integrator_.resolveOverlaps(gravity_);
        errors_.accumulate(Invariants::of(integrator_.bodies, integrator_.potentialEnergy(gravity_)), {});
        return {};
    }

    Status checkStepCount(double seconds) const {
        constexpr double maxSteps = 1e9;
        const Physics& physics = gravity_.physics;
        const bool adaptive =
            physics.integrator == OrbitIntegrator::Adaptive && physics.law == ForceLaw::Newton;
        if (adaptive || physics.timeScale * seconds / physics.step <= maxSteps) return {};
        return badInput("a frame would take more than %1 steps; raise the step or lower the time_scale"_tr,
                        maxSteps);
    }

    Status checkFinite() const {
        if (integrator_.finite() && (!synchronised_ || synchronised_->finite()) && std::isfinite(epoch_))
            return {};
        return failure("the motion is no longer finite; a softening or a shorter step may help"_tr);
    }

    Status check(Progress progress, const Integrator& integrator) const {
        if (progress == Progress::Done) return {};
        if (progress == Progress::Cancelled) return cancelled();
        const auto [a, b] = tightestPair(integrator.bodies);
        if (a == b) return failure("the adaptive step has shrunk to nothing"_tr);
        return failure(
            "%1 and %2 meet head on, where gravity is infinite; choose how they collide, or set a softening"_tr,
            registry_.labelOf(integrator.bodies.ids[a]), registry_.labelOf(integrator.bodies.ids[b]));
    }

    Status advance(const StepContext& tick) {
        KT_TRY(checkFinite());
        std::vector<double> segments = driver().segmentsOf(tick, burns_);
        if (segments.empty() && respawns_.anyDue(tick.start)) segments = {tick.end};
        const double impactsBefore = measured().impacts();
        KT_TRY(segments.empty() ? integrateFreely(tick) : integrateWithKeys(tick, segments));
        KT_TRY(checkFinite());
        if (const double step = integrator_.nextStep(); step > 0) {
            const Physics& physics = gravity_.physics;
            if (const auto warning =
                    warningOfAdaptiveStep(integrator_.bodies, physics, physics.timeScale * tick.dt / step))
                tick.warnOnce({id_, {"%1: %2"_tr, name_, *warning}, "steps"});
        }
        if (settings_.respawn)
            respawns_.watch(published().bodies, registry_, tick.end + settings_.respawnDelay);
        Integrator& integrator = measured();
        errors_.accumulate(Invariants::of(integrator.bodies, integrator.potentialEnergy(gravity_)),
                           segments.empty() ? conserved(integrator.impacts() != impactsBefore) : Conserved{});
        return {};
    }

    Status integrateFreely(const StepContext& tick) {
        driver().holdConstant(gravity_.physics, tick.start);
        KT_TRY(checkStepCount(tick.dt));
        const double until = (tick.end - epoch_) * gravity_.physics.timeScale;
        KT_TRY(check(integrator_.run(gravity_, until), integrator_));
        if (integrator_.hasReached(gravity_.physics, until)) {
            synchronised_.reset();
            return {};
        }
        synchronised_ = integrator_;
        return check(synchronised_->finish(gravity_, until, true), *synchronised_);
    }

    Status integrateWithKeys(const StepContext& tick, const std::vector<double>& segments) {
        if (synchronised_) integrator_ = std::move(*synchronised_);
        synchronised_.reset();
        Physics& physics = gravity_.physics;
        const Random random = tick.world.randomFor(id_).stream(static_cast<std::uint64_t>(tick.frame));
        respawns_.release(integrator_.bodies, registry_, physics, tick.start, random);
        KeyframeDriver keys = driver();
        double from = tick.start;
        for (const double to : segments) {
            keys.begin(integrator_.bodies, physics, from, to, tick.dt);
            fireBurnsAt(from, tick);
            physics.repulsion = tick.world.repulsionAt((from + to) / 2);
            KT_TRY(checkStepCount(tick.dt));
            integrator_.restart();
            integrator_.resolveOverlaps(gravity_);
            KT_TRY(check(integrator_.run(gravity_, physics.rampTime), integrator_));
            KT_TRY(check(integrator_.finish(gravity_, physics.rampTime, false), integrator_));
            keys.end(integrator_.bodies, from, to);
            from = to;
        }
        driver().holdConstant(physics, tick.end);
        integrator_.restart();
        integrator_.resolveOverlaps(gravity_);
        epoch_ = tick.end;
        return {};
    }

    void fireBurnsAt(double time, const StepContext& tick) {
        for (const Burn& burn : burns_) {
            if (burn.start != time ||
                burn.applyTo(integrator_.bodies, settings_.gravitation.at(time), settings_.dimensions))
                continue;
            tick.warnOnce({burn.id,
                           {"%1: it does nothing at frame %2, since its body is absent or fixed"_tr,
                            burn.name, tick.frame + 1},
                           "burn"});
        }
    }

    /// Leapfrog knows its energy at its own steps for free; the others are measured at the frame.
    Integrator& measured() {
        return synchronised_ && gravity_.physics.integrator != OrbitIntegrator::Leapfrog ? *synchronised_
                                                                                         : integrator_;
    }

    Conserved conserved(bool collided) const {
        const Physics& physics = gravity_.physics;
        const bool elastic = physics.restitution == 1 && physics.preservesBodies();
        const bool free = !integrator_.bodies.anyPinned() && !(collided && physics.walls);
        const bool whole = !collided || physics.preservesBodies();
        return {!collided || elastic, free, free && whole && physics.law == ForceLaw::Newton};
    }

    ObjectId id_ = sceneId;
    std::string name_;
    OrbitsSettings settings_;
    BodyRegistry registry_;
    std::vector<Burn> burns_;
    Gravity gravity_;

    double epoch_ = 0;  ///< The timeline's time when the integrator last restarted.
    Integrator integrator_;
    std::optional<Integrator>
        synchronised_;  ///< A copy advanced to the frame's time, unless a step ends there.
    Respawns respawns_;
    ConservationErrors errors_;
};

}  // namespace
}  // namespace kinetake::orbits

namespace kinetake {

Result<Solvers> makeOrbitsSolvers(const SolverSetup& setup) {
    Solvers solvers;
    for (const Object* system : setup.scene.objectsOfType(orbitsType())) {
        auto solver = orbits::OrbitsSolver::create(*system, setup);
        if (!solver) return solver.error().in(*system);
        solvers.push_back(*std::move(solver));
    }
    return solvers;
}

}  // namespace kinetake
