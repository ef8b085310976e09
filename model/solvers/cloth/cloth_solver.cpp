#include "model/solvers/cloth/cloth_solver.h"

namespace kinetake::cloth {
namespace {

constexpr int stepsPerGustSample = 4, stepsPerShelterSurvey = 8;
constexpr std::size_t leastVerticesPerThread = 400;

/// False for NaN too. Beyond this, products of coordinates would overflow a float.
bool isSane(Vec3f vector) {
    constexpr float furthest = 1e8F;
    return squaredLength(vector) < furthest * furthest;
}

}  // namespace

Result<std::unique_ptr<Solver>> ClothSolver::create(const SolverSetup& setup) {
    KT_ASSIGN(Assembly assembled, assemble(setup));
    auto assembly = std::make_unique<const Assembly>(std::move(assembled));
    const Bending bending(*assembly);
    KT_ASSIGN(const Pace pace, Pace::choose(*assembly, bending, setup.world.settings().fps));
    auto solver = std::make_unique<ClothSolver>(std::move(assembly), bending, pace, setup.world);
    KT_TRY(solver->update(setup));
    solver->tangles_.warn(setup.warnings);
    return solver;
}

ClothSolver::ClothSolver(std::unique_ptr<const Assembly> assembly, const Bending& bending, const Pace& pace,
                         const World& world)
    : assembly_(std::move(assembly)),
      patches_(assembly_->patches),
      pace_(pace),
      bodies_(*assembly_, world),
      tangles_(*assembly_, bodies_),
      motion_(bodies_.startingMotion()),
      shell_(*assembly_, bending, pace_),
      shelter_(*assembly_),
      pairs_(*assembly_, bodies_, tangles_),
      contacts_(*assembly_, bodies_),
      guarantee_(*assembly_, bodies_, shell_, pairs_, motion_, pace_),
      grabs_(*assembly_),
      readings_(*assembly_, pace_),
      push_(patches_.countWithSpares()),
      decay_(push_) {
    findDecay();
    Team::gather(1, [&](Team& team) {
        // A kick on a copy finds the bending energy of a starting shape.
        Motion scratch = motion_;
        shell_.kick(team, scratch, true, 0, {});
        readings_.take(team, shell_, contacts_, motion_, world.settings().gravity.at(0), {});
    });
}

void ClothSolver::findDecay() {
    for (VertexIndex v = 0; v < assembly_->vertices.size(); ++v) {
        const double damping = motion_.inverseMass(v) > 0 ? assembly_->clothOf(v).fabric.damping : 0;
        decay_[v].xyz = Vec3f{1, 1, 1} * static_cast<float>(std::exp(-damping * pace_.substep()));
    }
}

void ClothSolver::setHaste(int haste) {
    if (pace_.haste == haste) return;
    const float factor = static_cast<float>(pace_.haste) / static_cast<float>(haste);
    pace_.haste = haste;
    shell_.scaleSubstep(factor);
    for (Float4& velocity : motion_.velocity) velocity.xyz *= factor;
    findDecay();
    evenPush_.reset();
}

Status ClothSolver::update(const SolverSetup& setup) {
    KT_TRY(bodies_.update(setup));
    return grabs_.update(setup.scene);
}

Status ClothSolver::step(const StepContext& tick) {
    if (!knownFinite_) KT_TRY(checkFinite());
    knownFinite_ = true;
    crushed_.clear();
    Status status;
    Team::gather(assembly_->vertices.size() / leastVerticesPerThread, [&](Team& team) {
        for (int step = 0; status && step < pace_.stepsPerFrame; ++step) status = takeStep(team, tick, step);
        if (!status) return;
        std::ranges::sort(crushed_);
        crushed_.erase(std::unique(crushed_.begin(), crushed_.end()), crushed_.end());
        readings_.take(team, shell_, contacts_, motion_, tick.world.settings().gravity.at(tick.end),
                       crushed_);
    });
    // So that a checkpoint's velocities are in the substeps that its governor names.
    setHaste(governor_.haste());
    return status;
}

Status ClothSolver::takeStep(Team& team, const StepContext& tick, int step) {
    if (tick.stopRequested()) return cancelled();
    const double steps = pace_.stepsPerFrame;
    const double from = tick.timeAt(step / steps), to = tick.timeAt((step + 1) / steps),
                 middle = (from + to) / 2;

    if (grabs_.anyActiveAt(middle)) governor_.expectPull(pace_);
    setHaste(governor_.haste());
    bodies_.aim(from, to, pace_.substepsPerStep(), motion_);
    grabs_.aim(from, to, pace_.substep(), motion_);
    pairs_.beginStep(team, motion_, pace_.stepsPerFrame - step);
    contacts_.gather(team, pairs_, motion_, pace_.substepsPerStep());
    feelForces(team, tick.world.settings().gravity.at(middle), tick.world.repulsionAt(middle));
    takeSubsteps(team, feelAir(team, tick.world.airAt(middle, tick.others), step));
    if (!knownFinite_) return checkFinite();
    const auto [strainSweeps, crushed] = guarantee_.enforce(team);
    crushed_.insert(crushed_.end(), crushed.begin(), crushed.end());
    if (pairs_.overwhelmed()) {
        return failure(
                   "%1 has too much cloth in one place to keep it apart; check its scale and thickness"_tr,
                   bodies_.all()[0].name)
            .about(assembly_->cloths[0].id);
    }
    commitEnds(team);
    governor_.observe(strainSweeps);
    return {};
}

ClothSolver::Breeze ClothSolver::feelAir(Team& team, const Air& air, int step) {
    const Vec3 wind = air.velocityAt(motion_.base[assembly_->vertices.size() / 2].xyz.as<double>());
    if (step % stepsPerGustSample == 0) shell_.sampleGusts(team, motion_, air, wind);
    if (step % stepsPerShelterSurvey == 0) {
        // Another solver's air may have blown up; the step's end reports that.
        const bool blows = wind != Vec3{} && isSane(wind.as<float>()) && air.density > 0;
        if (blows) shelter_.survey(motion_, wind);
        if (blows || sheltered_)
            shell_.setExposure(team, [&](VertexIndex v) { return blows ? shelter_.exposureOf(v) : 1; });
        sheltered_ = blows;
    }
    return {air.density, wind};
}

void ClothSolver::feelForces(Team& team, Vec3 gravity, const Repulsion& repulsion) {
    if (repulsion.empty() && evenPush_ == gravity) return;
    evenPush_ = repulsion.empty() ? std::optional(gravity) : std::nullopt;
    patches_.forPatches(team, [&](Region patch) {
        const auto [begin, end] = patches_.verticesOf(patch);
        for (VertexIndex v = begin; v < end; ++v) {
            if (motion_.inverseMass(v) == 0) continue;
            const Vec3 repelled =
                repulsion.forceAt(motion_.base[v].xyz.as<double>()) / assembly_->clothOf(v).mass;
            push_[v].xyz = ((gravity + repelled) * (pace_.substep() * pace_.substep())).as<float>();
        }
    });
}

/// A substep is predict, grabs, membrane, contacts. Patches do their contacts after the seams, in the same
/// task as the next substep's start, so a substep has one barrier.
void ClothSolver::takeSubsteps(Team& team, const Breeze& breeze) {
    for (int kick = 0, done = 0; kick < pace_.kicksPerStep; ++kick) {
        shell_.kick(team, motion_, kick == 0, breeze.density, breeze.wind);
        for (int substep = 0; substep < pace_.substepsPerKick(); ++substep, ++done) {
            patches_.forAllUpwards(team, [this, substep, done](Region region) {
                if (patches_.isPatch(region)) beginSubstep(region, substep > 0, done);
                shell_.solve(region, motion_);
                if (!patches_.isPatch(region)) contacts_.solve(region, motion_, done + 1);
            });
        }
        patches_.forPatches(team, [this, done](Region patch) {
            const auto [begin, end] = patches_.verticesOf(patch);
            contacts_.solve(patch, motion_, done);
            kernels_.absorbCorrections(motion_, begin, end);
            if (done == pace_.substepsPerStep()) findEnds(patch);
        });
    }
}

void ClothSolver::beginSubstep(Region patch, bool followsAnother, int substepsDone) {
    const auto [begin, end] = patches_.verticesOf(patch);
    if (followsAnother) contacts_.solve(patch, motion_, substepsDone);
    kernels_.predict(motion_, push_.data(), decay_.data(), begin, end, followsAnother);
    grabs_.pull(patch, motion_,
                static_cast<float>(substepsDone + 1) / static_cast<float>(pace_.substepsPerStep()));
}

void ClothSolver::findEnds(Region patch) {
    const auto [begin, end] = patches_.verticesOf(patch);
    for (VertexIndex v = begin; v < end; ++v) {
        if (motion_.inverseMass(v) > 0) motion_.end[v].xyz = motion_.base[v].xyz + motion_.shift[v].xyz;
        if (!isSane(motion_.end[v].xyz)) knownFinite_ = false;
    }
}

void ClothSolver::commitEnds(Team& team) {
    patches_.forPatches(team, [&](Region patch) {
        const auto [begin, end] = patches_.verticesOf(patch);
        for (VertexIndex v = begin; v < end; ++v) {
            motion_.travel[v].xyz = motion_.end[v].xyz - motion_.base[v].xyz;
            motion_.shift[v].xyz -= motion_.travel[v].xyz;
            motion_.base[v] = motion_.end[v];
        }
    });
}

Status ClothSolver::checkFinite() const {
    for (VertexIndex v = 0; v < assembly_->vertices.size(); ++v) {
        if (isSane(motion_.base[v].xyz) && isSane(motion_.end[v].xyz) && isSane(motion_.travel[v].xyz))
            continue;
        return failure("the motion of %1 is no longer finite"_tr, bodies_.of(v).name)
            .about(assembly_->clothOf(v).id);
    }
    return {};
}

void ClothSolver::present(CouplingState& coupling) const {
    const auto perStep = static_cast<float>(1 / pace_.step);
    for (const Cloth& cloth : assembly_->cloths) {
        MovingSurface surface{cloth.id, cloth.mesh};
        for (const VertexIndex vertex : cloth.vertexOf) {
            surface.positions.push_back(motion_.base[vertex].xyz);
            surface.velocities.push_back(motion_.travel[vertex].xyz * perStep);
        }
        coupling.surfaces.push_back(std::make_shared<const MovingSurface>(std::move(surface)));
    }
}

void ClothSolver::save(ByteWriter& out) const {
    governor_.save(out);

    for (const auto* column : {&motion_.base, &motion_.shift, &motion_.velocity, &motion_.travel}) {
        std::vector<Vec3f> values(assembly_->vertices.size());
        for (std::size_t v = 0; v < values.size(); ++v) values[v] = (*column)[v].xyz;
        out.write(values);
    }
    pairs_.save(out);
    grabs_.save(out);
    readings_.save(out);
}

Status ClothSolver::restore(ByteReader& in) {
    knownFinite_ = false;
    governor_.restore(in);
    setHaste(governor_.haste());
    std::vector<Vec3f> values(assembly_->vertices.size());
    for (auto* column : {&motion_.base, &motion_.shift, &motion_.velocity, &motion_.travel}) {
        in.readSameSize(values);
        for (std::size_t v = 0; v < values.size(); ++v) (*column)[v].xyz = values[v];
    }
    std::copy_n(motion_.base.begin(), values.size(), motion_.end.begin());
    // A state that was not finite may have spoilt the spare vertices too.
    for (auto* column : {&motion_.shift, &motion_.velocity}) {
        std::fill(column->begin() + std::ssize(values), column->begin() + patches_.countWithSpares(),
                  Float4{});
    }
    pairs_.restore(in);
    grabs_.restore(in);
    readings_.restore(in);
    return in.status();
}

}  // namespace kinetake::cloth
