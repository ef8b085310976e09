#include "model/solvers/cloth/integrator.h"

namespace kinetake::cloth {

Integrator::Integrator(const Assembly& assembly, const Bending& bending, const StepSchedule& schedule,
                       Motion& motion)
    : assembly_(assembly),
      partitions_(assembly.partitions),
      schedule_(schedule),
      motion_(motion),
      shell_(assembly, bending, schedule),
      coarse_(CoarseLevel::of(assembly, bending, schedule)),
      occlusion_(assembly),
      fabricDamping_(assembly, schedule.step),
      acceleration_(partitions_.countWithSpares()),
      damping_(acceleration_) {
    updateDamping();
}

void Integrator::loadRestShape() {
    shell_.loadRestShape(Bending(assembly_));
    if (coarse_) coarse_->loadRestShape();
}

void Integrator::loadPins() {
    shell_.loadInverseMasses(motion_);
    fabricDamping_.loadPins(motion_);
    updateDamping();
    std::ranges::fill(acceleration_, Float4{});
    uniformAcceleration_.reset();
}

void Integrator::scaleSubstep(float factor) {
    shell_.scaleSubstep(factor);
    if (coarse_) coarse_->scaleSubstep(factor);
    for (Float4& velocity : motion_.velocity) velocity.xyz *= factor;
    updateDamping();
    uniformAcceleration_.reset();
}

void Integrator::setSewnDamping(double damping) {
    if (std::exchange(sewnDamping_, damping) != damping) updateDamping();
}

void Integrator::updateDamping() {
    for (VertexIndex v = 0; v < assembly_.vertices.size(); ++v) {
        const Fabric& fabric = assembly_.fabricAt(v);
        const double least = assembly_.clothOf(v).isSewn ? sewnDamping_ : 0;
        const double damping =
            motion_.inverseMass(v) > 0 ? std::max(fabric.statesDamping ? fabric.damping : 0, least) : 0;
        damping_[v].xyz = Vec3f{1, 1, 1} * static_cast<float>(std::exp(-damping * schedule_.substep()));
    }
}

void Integrator::setExternalForces(Team& team, Vec3 gravity, double sewnFraction,
                                   const Repulsion& repulsion) {
    const bool isUniform = repulsion.empty() && sewnFraction == 1;
    if (isUniform && uniformAcceleration_ == gravity) return;
    uniformAcceleration_ = isUniform ? std::optional(gravity) : std::nullopt;
    partitions_.forPartitions(team, [&](Region partition) {
        const auto [begin, end] = partitions_.verticesOf(partition);
        for (VertexIndex v = begin; v < end; ++v) {
            if (motion_.inverseMass(v) == 0) continue;
            const Cloth& cloth = assembly_.clothOf(v);
            const Vec3 repelled = repulsion.forceAt(motion_.base[v].xyz.as<double>()) / cloth.mass;
            acceleration_[v].xyz = ((gravity * (cloth.isSewn ? sewnFraction : 1) + repelled) *
                                    (schedule_.substep() * schedule_.substep()))
                                       .as<float>();
        }
    });
}

void Integrator::setAir(Team& team, const Air& air, int step) {
    constexpr int stepsPerGustSample = 4, stepsPerOcclusionUpdate = 8;
    airDensity_ = air.density;
    wind_ = air.velocityAt(motion_.base[assembly_.vertices.size() / 2].xyz.as<double>());
    if (step % stepsPerGustSample == 0) shell_.sampleGusts(team, motion_, air, wind_);
    if (step % stepsPerOcclusionUpdate != 0) return;
    // Another solver's air may have blown up; the step's end reports that.
    const bool blows = wind_ != Vec3{} && isInRange(wind_.as<float>()) && air.density > 0;
    if (blows) occlusion_.update(motion_, wind_);
    if (blows || occluded_)
        shell_.setExposure(team, [&](VertexIndex v) { return blows ? occlusion_.exposureOf(v) : 1; });
    occluded_ = blows;
}

/// For each explicit impulse, apply it; then for each of its substeps: predict positions, project the
/// constraints, and update velocities. What comes after a partition's shell waits for its boundaries, in the
/// same task as the next substep's prediction, so a substep has one barrier, or three with a coarse level.
void Integrator::step(Team& team, const Constraints& constraints) {
    fabricDamping_.apply(team, motion_);
    for (int impulse = 0, done = 0; impulse < schedule_.impulsesPerStep; ++impulse) {
        shell_.applyExplicitImpulses(team, motion_, impulse == 0, airDensity_, wind_);
        if (coarse_) coarse_->applyBending(team, motion_, impulse == 0);
        for (int substep = 0; substep < schedule_.substepsPerImpulse(); ++substep, ++done) {
            const auto predict = [this, &constraints, substep, done](Region partition) {
                const auto [begin, end] = partitions_.verticesOf(partition);
                if (substep > 0) constraints.afterShell(partition, done);
                kernels_.predict(motion_, acceleration_.data(), damping_.data(), begin, end, substep > 0);
                constraints.afterPrediction(partition, done);
            };
            if (coarse_) {
                partitions_.forPartitions(team, predict);
                coarse_->solve(team, motion_);
            }
            partitions_.forAllUpwards(team, [this, &constraints, predict, done](Region region) {
                if (partitions_.isPartition(region))
                    coarse_ ? coarse_->correct(region, motion_) : predict(region);
                shell_.solve(region, motion_);
                if (!partitions_.isPartition(region)) constraints.afterShell(region, done + 1);
            });
        }
        partitions_.forPartitions(team, [this, &constraints, done](Region partition) {
            const auto [begin, end] = partitions_.verticesOf(partition);
            constraints.afterShell(partition, done);
            kernels_.absorbCorrections(motion_, begin, end);
            if (done == schedule_.substepsPerStep()) constraints.atEnd(partition);
        });
    }
}

}  // namespace kinetake::cloth
