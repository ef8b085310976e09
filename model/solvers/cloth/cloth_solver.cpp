#include "model/solvers/cloth/cloth_solver.h"

#include "model/sim/collision_surface.h"
#include "model/sim/dynamic_bodies.h"
#include "model/solvers/cloth/cuts.h"

namespace kinetake::cloth {
namespace {

ClothMotion summaryOf(const Motion& motion, std::size_t vertices, double substep, bool isGrabbed) {
    ClothMotion summary{{}, isGrabbed ? infinity : 0};
    for (VertexIndex v = 0; v < vertices; ++v) {
        const Vec3 velocity = motion.velocity[v].xyz.as<double>() / substep;
        summary.meanVelocity += velocity / static_cast<double>(vertices);
        if (motion.inverseMass(v) == 0) summary.drivenSpeed = std::max(summary.drivenSpeed, length(velocity));
    }
    return summary;
}

constexpr std::size_t leastVerticesPerThread = 400;
/// What other solvers feel, whatever the fabric: about that of cotton.
constexpr double presentedFriction = 0.5;
/// After a cut, a body changes its pose at this speed (m/s) with time stopped, but in no more intervals than
/// this.
constexpr double morphSpeed = 2, mostMorphIntervals = 60;

}  // namespace

Result<std::unique_ptr<ClothSolver>> ClothSolver::fromAssembly(std::unique_ptr<const Assembly> assembly,
                                                               double fps, const Scene& scene,
                                                               const World& world) {
    const Bending bending(*assembly);
    KT_ASSIGN(const StepSchedule schedule, StepSchedule::choose(*assembly, bending, fps));
    auto solver = std::make_unique<ClothSolver>(std::move(assembly), bending, schedule, world);
    KT_TRY(solver->read(scene, world));
    return solver;
}

ClothSolver::ClothSolver(std::unique_ptr<const Assembly> assembly, const Bending& bending,
                         const StepSchedule& schedule, const World& world)
    : assembly_(std::move(assembly)),
      partitions_(assembly_->partitions),
      schedule_(schedule),
      bodies_(*assembly_, world),
      motion_(bodies_.startingMotion()),
      untangler_(*assembly_, bodies_, motion_, world.settings().gravity.at(0)),
      integrator_(*assembly_, bending, schedule_, motion_),
      pairs_(*assembly_, bodies_, untangler_.exemptions()),
      contacts_(*assembly_, bodies_),
      ccd_(*assembly_, bodies_, integrator_.shell(), pairs_, untangler_.exemptions(), motion_, schedule_),
      grabs_(*assembly_),
      diagnostics_(*assembly_, bodies_, untangler_, schedule_) {
    Team::gather(1, [&](Team& team) {
        // An impulse on a copy finds the bending energy of a starting shape.
        Motion scratch = motion_;
        integrator_.shell().applyExplicitImpulses(team, scratch, true, 0, {});
        diagnostics_.measure(team, integrator_.shell(), contacts_, motion_, world.settings().gravity.at(0),
                             {});
        Clearance::prepare(team, bodies_, untangler_.colliders());
    });
}

/// Pins begin and end between ticks. Returns the vertices that have changed.
std::vector<VertexIndex> ClothSolver::loadTimedPins(FrameIndex tick) {
    std::vector<VertexIndex> changed = timedPins_.goTo((static_cast<double>(tick) + 0.5) / fps_);
    if (changed.empty()) return changed;
    for (const VertexIndex v : changed) {
        const ClothVertex& vertex = assembly_->vertices[v];
        const TimedPins::State state = timedPins_.stateOf(v);
        const bool isUntouched = state == TimedPins::State::Untouched;
        const bool isKinematic = isUntouched ? vertex.pinned : state == TimedPins::State::Held;
        motion_.displacement[v].w = motion_.stepDisplacement[v].w =
            isKinematic ? 0 : static_cast<float>(assembly_->meanMass / vertex.mass);
        if (vertex.pinned) bodies_.setDetached(v, !isUntouched);
    }
    integrator_.loadPins();
    return changed;
}

void ClothSolver::setRefinement(int refinement) {
    if (schedule_.refinement == refinement) return;
    const float factor = static_cast<float>(schedule_.refinement) / static_cast<float>(refinement);
    schedule_.refinement = refinement;
    integrator_.scaleSubstep(factor);
}

Status ClothSolver::update(const SolverSetup& setup) {
    return read(setup.scene, setup.world);
}

Status ClothSolver::read(const Scene& scene, const World& world) {
    KT_TRY(bodies_.update(scene, world));
    fps_ = world.settings().fps;
    KT_TRY(timedPins_.update(scene));
    return grabs_.update(scene);
}

void ClothSolver::takeOver(const ClothSolver& earlier, double time) {
    const auto substepRatio = static_cast<float>(schedule_.substep() / earlier.schedule_.substep());
    std::vector<VertexIndex> renumbered(earlier.assembly_->vertices.size());
    for (std::size_t k = 0; k < assembly_->cloths.size(); ++k) {
        const Cloth& cloth = assembly_->cloths[k];
        for (std::size_t number = 0; number < cloth.vertexOf.size(); ++number) {
            const VertexIndex from = earlier.assembly_->cloths[k].vertexOf[number],
                              v = renumbered[from] = cloth.vertexOf[number];
            const bool isPinned = assembly_->vertices[v].pinned;
            if (isPinned != earlier.assembly_->vertices[from].pinned) continue;
            // Sewn cloth already starts where it is, with each joined vertex between its two sides.
            if (isPinned || !cloth.isSewn)
                motion_.base[v].xyz = motion_.end[v].xyz = earlier.motion_.base[from].xyz;
            motion_.velocity[v].xyz = earlier.motion_.velocity[from].xyz * substepRatio;
            motion_.stepDisplacement[v].xyz = earlier.motion_.stepDisplacement[from].xyz;
        }
    }
    grabs_.takeOver(earlier.grabs_, renumbered);
    bodies_.placeColliders(time, motion_);
    // Joining moved vertices without CCD.
    Team::gather(mostThreads(), [&](Team& team) { untangler_.surveyEverything(team); });
}

void ClothSolver::publish(Frame& frame) const {
    diagnostics_.publish(motion_, frame);
    threads_.publish(motion_, frame);
}

std::size_t ClothSolver::mostThreads() const {
    return assembly_->vertices.size() / leastVerticesPerThread;
}

Status ClothSolver::step(const StepContext& tick) {
    int interval = 0;
    return stepFrom(tick, interval, [](double) { return false; });
}

Status ClothSolver::stepFrom(const StepContext& tick, int& interval, FunctionRef<bool(double)> pausesAt) {
    if (!knownFinite_) KT_TRY(checkFinite());
    knownFinite_ = true;
    crushed_.clear();
    yielded_.reset();
    for (const VertexIndex v : loadTimedPins(tick.frame)) {
        sleep_.wake();
        if (motion_.inverseMass(v) == 0)
            motion_.displacement[v].xyz = motion_.velocity[v].xyz = motion_.stepDisplacement[v].xyz = {};
    }
    bool moved = interval > 0;
    Status status;
    Team::gather(mostThreads(), [&](Team& team) {
        for (; status && interval < schedule_.intervalsPerFrame(); ++interval) {
            if (pausesAt(tick.timeAt(schedule_.firstStepOf(interval) /
                                     static_cast<double>(schedule_.stepsPerFrame))))
                return;
            if (sleepsThrough(tick, interval)) continue;
            moved = true;
            status = advanceInterval(team, tick, interval);
        }
        if (!status || !moved) return;
        std::ranges::sort(crushed_);
        crushed_.erase(std::unique(crushed_.begin(), crushed_.end()), crushed_.end());
        diagnostics_.measure(team, integrator_.shell(), contacts_, motion_,
                             tick.world.settings().gravity.at(tick.end), crushed_);
        diagnostics_.warn(tick, yielded_);
        Clearance::prepare(team, bodies_, untangler_.colliders());
    });
    // So that a checkpoint's velocities are in the substeps of its saved refinement.
    setRefinement(adaptivity_.refinement());
    return status;
}

Status ClothSolver::advanceInterval(Team& team, const StepContext& tick, int interval) {
    const int first = schedule_.firstStepOf(interval), end = schedule_.firstStepOf(interval + 1);
    const double steps = schedule_.stepsPerFrame;
    bodies_.beginInterval(tick.timeAt(first / steps), tick.timeAt(end / steps), end - first, motion_);
    for (int step = first; step < end; ++step) {
        // A window of pairs must not outlast a deforming collider's straight path, nor the exemptions.
        const bool endsWindow = bodies_.anyDeforms() || untangler_.exemptions().any();
        KT_TRY(collisionStep(team, tick, step, (endsWindow ? end : schedule_.stepsPerFrame) - step));
    }
    const double middle = tick.timeAt((first + end) / (2 * steps));
    sleep_.observe(
        motion_, (end - first) * schedule_.step, tick.world.settings().gravity.at(middle),
        bodies_.anyCut() || std::ranges::any_of(bodies_.all(), &Body::moving) || isDisturbedAt(middle, tick));
    if (bodies_.anyCut()) return followCuts(team, tick);
    surveyIntersections(team);
    if (!sleep_.isAsleep()) return {};
    pairs_.endWindow();
    for (std::size_t v = 0; v < assembly_->vertices.size(); ++v)
        motion_.velocity[v].xyz = motion_.stepDisplacement[v].xyz = {};
    return {};
}

/// By anything but the colliders and its pins' keys.
bool ClothSolver::isDisturbedAt(double time, const StepContext& tick) const {
    const Air air = tick.world.airAt(time, tick.others);
    const bool isBeingSewn =
        assembly_->phase.dampingAt(time) > 0 && std::ranges::any_of(assembly_->cloths, &Cloth::isSewn);
    return isBeingSewn || bodies_.takeImpulses() || grabs_.anyActiveAt(time) || !air.isUniform() ||
           air.velocityAt({}) != Vec3{} || !tick.world.repulsionAt(time).empty() ||
           tick.world.settings().gravity.at(time) != sleep_.gravity();
}

bool ClothSolver::sleepsThrough(const StepContext& tick, int interval) {
    if (!sleep_.isAsleep()) return false;
    const int first = schedule_.firstStepOf(interval), end = schedule_.firstStepOf(interval + 1);
    const double steps = schedule_.stepsPerFrame, to = tick.timeAt(end / steps);
    bool still = bodies_.keepTheirShapeUntil(to);
    for (int step = first; still && step < end; ++step)
        still = !isDisturbedAt(tick.timeAt((step + 0.5) / steps), tick) &&
                bodies_.keepTheirPoseAt(tick.timeAt((step + 1) / steps));
    if (still) {
        bodies_.waitUntil(to);
    } else {
        sleep_.wake();
    }
    return still;
}

void ClothSolver::surveyIntersections(Team& team) {
    if (untangler_.exemptions().any()) pairs_.endWindow();
    untangler_.survey(team);
}

/// The cloth takes the rigid part of a cut at once. The change of pose that remains is simulated with time
/// stopped, which keeps the cloth from tearing or crossing itself.
Status ClothSolver::followCuts(Team& team, const StepContext& tick) {
    const std::vector<std::optional<Transform>> jumps = findJumps(bodies_, bodies_.time(), motion_);
    Clearance::prepare(team, bodies_, untangler_.colliders());
    carryCloth(jumps, *assembly_, bodies_, pairs_, Clearance(bodies_, untangler_.colliders()), motion_);
    const double remaining = bodies_.jump(jumps, motion_);
    pairs_.endWindow();
    untangler_.surveyEverything(team);
    if (!(remaining > 0)) return {};

    const std::vector<Float4> velocities = motion_.velocity, stepDisplacements = motion_.stepDisplacement;
    const std::size_t count = assembly_->vertices.size();
    for (std::size_t v = 0; v < count; ++v) motion_.velocity[v].xyz = motion_.stepDisplacement[v].xyz = {};
    const double perInterval = morphSpeed * schedule_.step * StepSchedule::mostStepsPerInterval;
    for (auto left = static_cast<int>(std::min(std::ceil(remaining / perInterval), mostMorphIntervals));
         left > 0; --left) {
        if (tick.stopRequested()) return cancelled();
        KT_TRY(advanceStoppedInterval(team, 1 / static_cast<float>(left), fastPushSpeed));
    }
    std::copy_n(velocities.begin(), count, motion_.velocity.begin());
    std::copy_n(stepDisplacements.begin(), count, motion_.stepDisplacement.begin());
    return {};
}

/// Without gravity or air.
Status ClothSolver::advanceStoppedInterval(Team& team, float fractionOfMorph, double pushSpeed) {
    constexpr int steps = StepSchedule::mostStepsPerInterval;
    bodies_.beginStoppedInterval(fractionOfMorph, steps, motion_);
    integrator_.setExternalForces(team, {}, 1, {});
    integrator_.removeAir();
    threads_.slacken();
    for (int step = 0; step < steps; ++step) {
        bodies_.beginStep(bodies_.time(), bodies_.time(), schedule_.substepsPerStep(), motion_);
        KT_TRY(solveStep(team, steps - step, pushSpeed));
    }
    surveyIntersections(team);
    return {};
}

Status ClothSolver::settle(int intervals) {
    knownFinite_ = true;
    Status status;
    Team::gather(mostThreads(), [&](Team& team) {
        for (int k = 0; status && k < intervals; ++k)
            status = advanceStoppedInterval(team, 1, gentlePushSpeed);
    });
    for (std::size_t v = 0; v < assembly_->vertices.size(); ++v)
        motion_.velocity[v].xyz = motion_.stepDisplacement[v].xyz = {};
    return status;
}

Status ClothSolver::shape(const ShapingForces& forces) {
    adaptivity_.expectGrab(schedule_);
    setRefinement(adaptivity_.refinement());
    crushed_.clear();
    shaping_ = &forces;
    Status status = settle(1);
    shaping_ = nullptr;
    return status;
}

Status ClothSolver::collisionStep(Team& team, const StepContext& tick, int step, int stepsLeft) {
    if (tick.stopRequested()) return cancelled();
    const double steps = schedule_.stepsPerFrame;
    const double from = tick.timeAt(step / steps), to = tick.timeAt((step + 1) / steps),
                 middle = (from + to) / 2;

    // 1. Choose the substep, move the kinematic vertices and the targets of grabs and threads, and sample the
    // forces.
    if (grabs_.anyActiveAt(middle)) adaptivity_.expectGrab(schedule_);
    setRefinement(adaptivity_.refinement());
    if (DynamicBodies* dynamics = bodies_.dynamics()) KT_TRY(dynamics->advanceTo(tick, to));
    bodies_.beginStep(from, to, schedule_.substepsPerStep(), motion_);
    grabs_.beginStep(from, to, schedule_.substep(), motion_);
    threads_.beginStep(from, to, schedule_, motion_);
    const bool anySewn = std::ranges::any_of(assembly_->cloths, &Cloth::isSewn);
    if (anySewn) integrator_.setSewnDamping(assembly_->phase.dampingAt(middle));
    integrator_.setExternalForces(team, tick.world.settings().gravity.at(middle),
                                  anySewn ? assembly_->phase.gravityFractionAt(middle) : 1,
                                  tick.world.repulsionAt(middle));
    integrator_.setAir(team, tick.world.airAt(middle, tick.others), step);

    KT_ASSIGN(const int strainSweeps, solveStep(team, stepsLeft, fastPushSpeed));
    if (DynamicBodies* dynamics = bodies_.dynamics())
        dynamics->setClothMotion(
            summaryOf(motion_, assembly_->vertices.size(), schedule_.substep(), grabs_.anyActiveAt(middle)));
    adaptivity_.observe(strainSweeps, untangler_.exemptions().any());
    return {};
}

/// Returns the sweeps that the strain limit needed.
Result<int> ClothSolver::solveStep(Team& team, int stepsLeft, double pushSpeed) {
    // 2. Find the pairs that may collide, and make contact constraints of the closest and of the pushes.
    pairs_.beginStep(team, motion_, stepsLeft);
    contacts_.gather(team, pairs_, untangler_.pushes(), pushSpeed, motion_, schedule_);

    // 3. Damp, and integrate with XPBD.
    contacts_.forEachWithKinematic(
        [&](VertexIndex v) { integrator_.fabricDamping().addContact(v, motion_); });
    const auto pull = [this](Region partition, int substepsDone) {
        const auto [begin, end] = partitions_.verticesOf(partition);
        if (shaping_) shaping_->apply(begin, end, schedule_.substep(), motion_);
        grabs_.pull(partition, motion_,
                    static_cast<float>(substepsDone + 1) / static_cast<float>(schedule_.substepsPerStep()));
    };
    const auto project = [this](Region region, int substep) {
        if (region == wholeCloth) threads_.solve(motion_);
        contacts_.solve(region, motion_, substep);
    };
    integrator_.step(team, {pull, project, [this](Region partition) { computeEndPositions(partition); }});
    if (!knownFinite_) KT_TRY(checkFinite());
    contacts_.returnImpulses(motion_, schedule_.substep());

    // 4. Limit strain and resolve what CCD still finds, so that the straight path to the end is free.
    const auto [strainSweeps, crushed, yielded] = ccd_.resolve(team);
    if (!yielded_) yielded_ = yielded;
    crushed_.insert(crushed_.end(), crushed.begin(), crushed.end());
    if (pairs_.overflowed()) {
        return failure(
                   "%1 has too much cloth in one place to keep it apart; check its scale and thickness"_tr,
                   bodies_.all()[0].name)
            .about(assembly_->cloths[0].id);
    }

    // 5. Accept the end positions.
    if (observer_) observer_(*assembly_, bodies_, motion_);
    commitPositions(team);
    return strainSweeps;
}

void ClothSolver::computeEndPositions(Region partition) {
    const auto [begin, end] = partitions_.verticesOf(partition);
    for (VertexIndex v = begin; v < end; ++v) {
        if (motion_.inverseMass(v) > 0)
            motion_.end[v].xyz = motion_.base[v].xyz + motion_.displacement[v].xyz;
        if (!isInRange(motion_.end[v].xyz)) knownFinite_ = false;
    }
}

void ClothSolver::commitPositions(Team& team) {
    partitions_.forPartitions(team, [&](Region partition) {
        const auto [begin, end] = partitions_.verticesOf(partition);
        for (VertexIndex v = begin; v < end; ++v) {
            motion_.stepDisplacement[v].xyz = motion_.end[v].xyz - motion_.base[v].xyz;
            motion_.displacement[v].xyz -= motion_.stepDisplacement[v].xyz;
            motion_.base[v] = motion_.end[v];
        }
    });
}

Status ClothSolver::checkFinite() const {
    for (VertexIndex v = 0; v < assembly_->vertices.size(); ++v) {
        if (isInRange(motion_.base[v].xyz) && isInRange(motion_.end[v].xyz) &&
            isInRange(motion_.stepDisplacement[v].xyz))
            continue;
        return failure("the motion of %1 is no longer finite"_tr, bodies_.of(v).name)
            .about(assembly_->clothOf(v).id);
    }
    return {};
}

void ClothSolver::present(CouplingState& coupling) const {
    const auto perStep = static_cast<float>(1 / schedule_.step);
    for (const Cloth& cloth : assembly_->cloths) {
        std::vector<Vec3f> positions = cloth.meshPositions(motion_.base);
        std::vector<Vec3f> velocities(cloth.vertexOf.size());
        for (std::size_t v = 0; v < velocities.size(); ++v)
            velocities[v] = motion_.stepDisplacement[cloth.vertexOf[v]].xyz * perStep;
        auto surface =
            std::make_shared<ExtrapolatedSurface>(coupling.time, std::move(positions), std::move(velocities));
        surface->id = cloth.id;
        surface->name = bodies_.of(cloth.vertexOf.front()).name;
        surface->mesh = cloth.mesh;
        surface->friction = {presentedFriction};
        surface->isSheet = true;
        coupling.surfaces.push_back(std::move(surface));
    }
}

void ClothSolver::save(ByteWriter& out) const {
    adaptivity_.save(out);

    for (const auto* column :
         {&motion_.base, &motion_.displacement, &motion_.velocity, &motion_.stepDisplacement}) {
        std::vector<Vec3f> values(assembly_->vertices.size());
        for (std::size_t v = 0; v < values.size(); ++v) values[v] = (*column)[v].xyz;
        out.write(values);
    }
    pairs_.save(out);
    grabs_.save(out);
    threads_.save(out);
    diagnostics_.save(out);
    untangler_.save(out);
    sleep_.save(out);
    out.write(bodies_.time());
}

Status ClothSolver::restore(ByteReader& in) {
    knownFinite_ = false;
    adaptivity_.restore(in);
    setRefinement(adaptivity_.refinement());
    std::vector<Vec3f> values(assembly_->vertices.size());
    for (auto* column :
         {&motion_.base, &motion_.displacement, &motion_.velocity, &motion_.stepDisplacement}) {
        in.readSameSize(values);
        for (std::size_t v = 0; v < values.size(); ++v) (*column)[v].xyz = values[v];
    }
    std::copy_n(motion_.base.begin(), values.size(), motion_.end.begin());
    // A state that was not finite may have spoilt the spare vertices too.
    for (auto* column : {&motion_.displacement, &motion_.velocity}) {
        std::fill(column->begin() + std::ssize(values), column->begin() + partitions_.countWithSpares(),
                  Float4{});
    }
    pairs_.restore(in);
    grabs_.restore(in);
    threads_.restore(in);
    diagnostics_.restore(in);
    untangler_.restore(in);
    sleep_.restore(in);
    double time = 0;
    in.read(time);
    in.require(std::isfinite(time) && time >= 0);
    KT_TRY(in.status());

    loadTimedPins(std::llround(time * fps_) - 1);
    bodies_.placeColliders(time, motion_);
    // The next step names a cloth that is not finite.
    if (!checkFinite()) untangler_.exemptions().clear();
    Team::gather(1, [&](Team& team) {
        untangler_.survey(team);
        Clearance::prepare(team, bodies_, untangler_.colliders());
    });
    return {};
}

}  // namespace kinetake::cloth
