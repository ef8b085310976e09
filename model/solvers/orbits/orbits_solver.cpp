#include "model/solvers/orbits/orbits_solver.h"

#include <utility>

#include "model/core/finite.h"
#include "model/frame/points.h"
#include "model/solvers/orbits/drive.h"
#include "model/solvers/orbits/motion.h"
#include "model/solvers/orbits/respawn.h"
#include "model/solvers/orbits/totals.h"

namespace kinetake::orbits {
namespace {

template <class Number>
std::vector<Attribute> attributesOf(const Bodies& bodies) {
    std::vector<Attribute> attributes;
    attributes.push_back(vectorAttribute<Number>("position", bodies.position));
    attributes.push_back(vectorAttribute<Number>("velocity", bodies.velocity));
    attributes.push_back({"mass", 1, std::vector<Number>(bodies.mass.begin(), bodies.mass.end())});
    attributes.push_back({"radius", 1, std::vector<Number>(bodies.radius.begin(), bodies.radius.end())});
    return attributes;
}

/// The two bodies that would fall together soonest.
std::pair<std::size_t, std::size_t> tightestPair(const Bodies& bodies) {
    std::pair<std::size_t, std::size_t> pair;
    double tightest = 0;
    for (std::size_t b = 0; b < bodies.size(); ++b) {
        for (std::size_t a = 0; a < b; ++a) {
            const double tightness = (bodies.mass[a] + bodies.mass[b]) /
                                     bulkOf(length(bodies.position[a] - bodies.position[b]), 3);
            if (tightness > tightest) tightest = tightness, pair = {a, b};
        }
    }
    return pair;
}

/// The integrator keeps to steps of its own, and a frame between two of them is reached on a copy, so the
/// frame rate never changes the path. Only a tick in which keys change something starts from that copy.
class OrbitsSolver final : public Solver {
public:
    static Result<std::unique_ptr<Solver>> create(const Object& system, const SolverSetup& setup) {
        auto solver = std::make_unique<OrbitsSolver>();
        solver->id_ = system.id;
        solver->name_ = system.name;
        solver->settings_ = system.settings<OrbitsSettings>();
        KT_ASSIGN(solver->registry_, BodyRegistry::create(system, setup));
        KT_TRY(solver->start(setup));
        return std::unique_ptr<Solver>(std::move(solver));
    }

    Status update(const SolverSetup& setup) override {
        const Object& system = *setup.scene.find(id_);
        name_ = system.name;
        settings_ = system.settings<OrbitsSettings>();
        registry_.update(system);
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
        const Bodies& bodies = shown().bodies;
        ObjectFrame& part = frame.objects.emplace_back();
        part.id = id_;
        part.geometry = PointsGeometry{bodies.ids, registry_.tableNames()};
        part.attributes = settings_.compact ? attributesOf<float>(bodies) : attributesOf<double>(bodies);
        if (auto owners = registry_.ownersOf(bodies)) part.attributes.push_back(std::move(*owners));
        part.diagnostics = ledger_.diagnostics();
        part.diagnostics.push_back({"bodies", static_cast<double>(bodies.size())});
        part.diagnostics.push_back({"impacts", shown().impacts()});
    }

    void save(ByteWriter& out) const override {
        out.write(epoch_);
        out.write(ledger_);
        out.write(std::uint64_t{glimpse_.has_value()});
        motion_.save(out);
        if (glimpse_) glimpse_->save(out);
        respawns_.save(out);
    }

    Status restore(ByteReader& in) override {
        std::uint64_t glimpsed = 0;
        in.read(epoch_);
        in.read(ledger_);
        in.require(allDoublesFinite(ledger_));
        in.read(glimpsed);
        in.require(glimpsed <= 1);
        motion_.restore(in);
        glimpse_.reset();
        if (glimpsed != 0) glimpse_.emplace().restore(in);
        respawns_.restore(in, registry_);
        for (const Motion* motion : {&std::as_const(motion_), &shown()}) {
            in.require(motion->bodies.ids.empty() || motion->bodies.ids.back() < registry_.idCount());
        }
        in.require(!(epoch_ < 0));
        return in.status();
    }

private:
    const Motion& shown() const { return glimpse_ ? *glimpse_ : motion_; }
    Drive drive() const { return {settings_, registry_}; }

    Status start(const SolverSetup& setup) {
        Physics& physics = gravity_.physics;
        KT_ASSIGN(physics, Physics::of(settings_, registry_.starters().size()));
        if (physics.integrator != settings_.integrator) {
            setup.warnings.push_back(
                {id_,
                 {"%1: tree forces work only with leapfrog, which runs with a step of %2"_tr, name_,
                  physics.step}});
        }
        drive().hold(physics, 0);
        KT_TRY(checkStepCount(1 / setup.world.settings().fps));
        // Frame 0 shows the bodies as they were given, even if they overlap.
        motion_.bodies = registry_.starters();
        if (physics.hasContacts()) glimpse_ = motion_;
        motion_.settle(gravity_);
        ledger_.enter(Totals::of(motion_.bodies, motion_.potentialEnergy(gravity_)), {});
        return {};
    }

    Status checkStepCount(double seconds) const {
        constexpr double mostSteps = 1e9;
        const Physics& physics = gravity_.physics;
        const bool stepless =
            physics.integrator == OrbitIntegrator::Adaptive && physics.law == ForceLaw::Newton;
        if (stepless || physics.timeScale * seconds / physics.step <= mostSteps) return {};
        return badInput("a frame would take more than %1 steps; raise the step or lower the time_scale"_tr,
                        mostSteps);
    }

    Status checkFinite() const {
        if (motion_.finite() && (!glimpse_ || glimpse_->finite()) && std::isfinite(epoch_)) return {};
        return failure("the motion is no longer finite; a softening or a shorter step may help"_tr);
    }

    Status check(Progress progress, const Motion& motion) const {
        if (progress == Progress::Done) return {};
        if (progress == Progress::Cancelled) return cancelled();
        const auto [a, b] = tightestPair(motion.bodies);
        if (a == b) return failure("the adaptive step has shrunk to nothing"_tr);
        return failure(
            "%1 and %2 meet head on, where gravity is infinite; choose how they collide, or set a softening"_tr,
            registry_.labelOf(motion.bodies.ids[a]), registry_.labelOf(motion.bodies.ids[b]));
    }

    Status advance(const StepContext& tick) {
        KT_TRY(checkFinite());
        std::vector<double> pieces = drive().piecesOf(tick);
        if (pieces.empty() && respawns_.anyDue(tick.start)) pieces = {tick.end};
        const double impactsBefore = measured().impacts();
        KT_TRY(pieces.empty() ? coast(tick) : followKeys(tick, pieces));
        KT_TRY(checkFinite());
        if (settings_.respawn) respawns_.watch(shown().bodies, registry_, tick.end + settings_.respawnDelay);
        Motion& motion = measured();
        ledger_.enter(Totals::of(motion.bodies, motion.potentialEnergy(gravity_)),
                      pieces.empty() ? conserved(motion.impacts() != impactsBefore) : Conserved{});
        return {};
    }

    Status coast(const StepContext& tick) {
        drive().hold(gravity_.physics, tick.start);
        KT_TRY(checkStepCount(tick.dt));
        const double until = (tick.end - epoch_) * gravity_.physics.timeScale;
        KT_TRY(check(motion_.run(gravity_, until), motion_));
        if (motion_.hasReached(gravity_.physics, until)) {
            glimpse_.reset();
            return {};
        }
        glimpse_ = motion_;
        return check(glimpse_->finish(gravity_, until, true), *glimpse_);
    }

    Status followKeys(const StepContext& tick, const std::vector<double>& pieces) {
        if (glimpse_) motion_ = std::move(*glimpse_);
        glimpse_.reset();
        Physics& physics = gravity_.physics;
        const Random random = tick.world.randomFor(id_).stream(static_cast<std::uint64_t>(tick.frame));
        respawns_.release(motion_.bodies, registry_, physics, tick.start, random);
        Drive keys = drive();
        double from = tick.start;
        for (const double to : pieces) {
            keys.begin(motion_.bodies, physics, from, to, tick.dt);
            physics.repulsion = tick.world.repulsionAt((from + to) / 2);
            KT_TRY(checkStepCount(tick.dt));
            motion_.restart();
            motion_.settle(gravity_);
            KT_TRY(check(motion_.run(gravity_, physics.rampTime), motion_));
            KT_TRY(check(motion_.finish(gravity_, physics.rampTime, false), motion_));
            keys.end(motion_.bodies, from, to);
            from = to;
        }
        drive().hold(physics, tick.end);
        motion_.restart();
        motion_.settle(gravity_);
        epoch_ = tick.end;
        return {};
    }

    /// Leapfrog knows its energy at its own steps for free; the others are measured at the frame.
    Motion& measured() {
        return glimpse_ && gravity_.physics.integrator != OrbitIntegrator::Leapfrog ? *glimpse_ : motion_;
    }

    Conserved conserved(bool struck) const {
        const Physics& physics = gravity_.physics;
        const bool elastic = physics.restitution == 1 && physics.keepsBodiesWhole();
        const bool free = !motion_.bodies.anyPinned() && !(struck && physics.walls);
        const bool whole = !struck || physics.keepsBodiesWhole();
        return {!struck || elastic, free, free && whole && physics.law == ForceLaw::Newton};
    }

    ObjectId id_ = sceneId;
    std::string name_;
    OrbitsSettings settings_;
    BodyRegistry registry_;
    Gravity gravity_;

    double epoch_ = 0;  ///< The timeline's time when the motion last restarted.
    Motion motion_;
    std::optional<Motion> glimpse_;  ///< The motion carried on to the frame, unless a step ends there.
    Respawns respawns_;
    ErrorLedger ledger_;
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
