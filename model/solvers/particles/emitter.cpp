#include "model/solvers/particles/emitter.h"

#include <functional>

#include "model/core/parallel.h"
#include "model/frame/points.h"
#include "model/solvers/particles/particle_columns.h"

namespace kinetake {
namespace {

/// This many take 0.5 GB in the solver, and 0.4 GB in each frame.
constexpr std::size_t maxParticles = 10'000'000;
/// Lets a birth or a death that falls exactly on a frame do so in spite of rounding.
constexpr double birthSlack = 1e-7, deathSlack = 1e-10;

double peakOf(const Animated<double>& value) {
    return value.keys.empty() ? value.constant : std::ranges::max(value.keys, {}, &Key<double>::value).value;
}

/// Calls `visit(from, to)` on the intervals between keys, within which the value is smooth.
template <class Visit>
void betweenKeys(const Animated<double>& value, double from, double to, const Visit& visit) {
    for (auto key = value.keyAfter(from); key != value.keys.end() && key->time < to; ++key) {
        visit(std::exchange(from, key->time), key->time);
    }
    if (from < to) visit(from, to);
}

double peakPopulation(const EmitterSettings& emitter, double duration) {
    double births = 0;
    betweenKeys(emitter.rate, emitter.start, std::min(emitter.end, duration),
                [&](double from, double to) { births += emitter.rate.at((from + to) / 2) * (to - from); });
    return std::min(births, peakOf(emitter.rate) * peakOf(emitter.lifespan));
}

/// A uniform sample of the unit ball, by rejection.
Vec3 sampleUnitBall(Random draw) {
    for (std::uint64_t k = 0;; ++k) {
        const std::uint64_t bits = draw.bits(k);
        const auto coordinate = [bits](int shift) {
            return (static_cast<double>((bits >> shift) & 0x1fffff) + 0.5) * 0x1p-20 - 1;
        };
        const Vec3 point{coordinate(0), coordinate(21), coordinate(42)};
        if (squaredLength(point) <= 1) return point;
    }
}

Vec3 vectorAt(const auto& columns, std::size_t k) {
    return {columns[0][k], columns[1][k], columns[2][k]};
}

void setVector(auto& columns, std::size_t k, Vec3 value) {
    for (std::size_t axis = 0; axis < 3; ++axis) columns[axis][k] = static_cast<float>(value[axis]);
}

Vec3 positionAt(const VectorColumns& positions, const VectorColumns& residuals, std::size_t k) {
    return residuals[0] ? vectorAt(positions, k) + vectorAt(residuals, k) : vectorAt(positions, k);
}

void setPosition(const VectorColumns& positions, const VectorColumns& residuals, std::size_t k, Vec3 place) {
    setVector(positions, k, place);
    if (residuals[0]) setVector(residuals, k, place - vectorAt(positions, k));
}

/// An interval of a tick in which the air is sampled once, and paths count as straight for collisions.
struct CollisionStep {
    Substep time;
    ParticleForces forces;
    std::vector<std::shared_ptr<const Flow>> flows;
    Barriers barriers;
    ContactSphere contactSphere;
};

class Emitter final : public Subsolver {
public:
    explicit Emitter(ObjectId id) : id_(id) {}

    Status update(const Object& object, const SubsolverSetup& setup) override {
        settings_ = object.settings<EmitterSettings>();
        name_ = object.name;
        random_ = setup.world.randomFor(id_);
        KT_ASSIGN(followed_, Target::of(object, "follow", setup));
        return {};
    }

    Status step(const SubsolverTick& tick) override {
        constexpr double collisionStepsPerSecond = 60;
        const int count = tick.substepsAt(collisionStepsPerSecond);
        for (int k = 0; k < count; ++k) {
            if (tick.stopRequested()) return cancelled();
            const Substep time = tick.substep(k, count);
            const double oldest = time.end - settings_.lifespan.at(time.end) - deathSlack;
            particles_.dropBornBefore(oldest);
            if (particles_.size() == 0 && settings_.secondsWithin(time.start, time.end) == 0) continue;

            const CollisionStep interval = collisionStepOf(tick, time);
            const std::size_t living = particles_.size();
            KT_TRY(integrate(interval, 0, false));
            KT_TRY(spawn(time, tick.targetPaths));
            KT_TRY(integrate(interval, living, true));
            particles_.dropBornBefore(oldest);
        }
        return {};
    }

    void publish(Frame& frame, const TargetPaths& /*targetPaths*/) const override {
        const std::size_t count = particles_.size();
        ObjectFrame points{id_, PointsGeometry{}, std::vector<Attribute>(5)};
        const auto make = [&](std::size_t column) {
            std::vector<Attribute>& made = points.attributes;
            if (column == 0) {
                made[0] = particles_.hasResiduals()
                              ? Attribute{"position", 3, particles_.precisePositions()}
                              : Attribute{"position", 3, particles_.interleavedPositions()};
            }
            if (column == 1) made[1] = {"velocity", 3, particles_.interleavedVelocities()};
            if (column == 2) made[2] = uniformAttribute<float>("mass", count, settings_.mass.at(frame.time));
            if (column == 3)
                made[3] = uniformAttribute<float>("radius", count, settings_.radius.at(frame.time));
            if (column == 4) made[4] = {"opacity", 1, opacitiesAt(frame.time)};
            if (column == 5)
                points.geometry = numberedPoints(count, static_cast<std::uint32_t>(particles_.firstId()));
        };
        // Page faults on fresh memory dominate, so each thread takes whole columns.
        constexpr std::size_t columns = 6, minParallelCount = 20'000;
        parallelFor(columns, count < minParallelCount ? columns : 1, [&](std::size_t begin, std::size_t end) {
            for (std::size_t column = begin; column < end; ++column) make(column);
        });
        points.diagnostics = {{"count", static_cast<double>(count)}};
        frame.objects.push_back(std::move(points));
    }

    void save(ByteWriter& out) const override {
        out.write(untilBirth_);
        particles_.save(out);
    }

    void restore(ByteReader& in) override {
        in.read(untilBirth_);
        in.require(std::abs(untilBirth_) <= 1);
        particles_.restore(in);
    }

    ObjectId targetId() const override { return followed_.simulated(); }
    double idleUntil() const override { return settings_.start; }

    void rewind() override {
        particles_ = {};
        untilBirth_ = 0;
    }

private:
    std::vector<float> opacitiesAt(double time) const {
        const double fading = 1 / settings_.lifespan.at(time);
        std::vector<float> opacities(particles_.size());
        std::ranges::transform(particles_.births(), opacities.begin(), [&](double birth) {
            return static_cast<float>(std::max(0.0, 1 - (time - birth) * fading));
        });
        return opacities;
    }

    CollisionStep collisionStepOf(const SubsolverTick& tick, const Substep& time) const {
        constexpr int substepsInField = 4;
        const double middle = time.middle(), radius = settings_.radius.at(time.end);
        const Air air = tick.world.airAt(middle, tick.others);
        CollisionStep interval{time,
                               {tick.world.settings().gravity.at(middle),
                                settings_.drag.at(middle),
                                settings_.mass.at(middle),
                                sphereVolume(radius),
                                {},
                                tick.liquids.at(middle)},
                               air.flows,
                               tick.obstacles.during(time.start, time.end),
                               contactSphereAt(settings_, radius, middle)};
        interval.forces.reaches = interval.barriers.reaches(radius);
        for (const WindField& wind : air.winds) {
            interval.forces.meanWind += wind.mean();
            for (WindField::Wave wave : wind.waves()) {
                // Whole cycles would use up the digits of a float.
                wave.phase -= std::round(wave.phase);
                if (interval.forces.drag > 0) interval.forces.gusts.push_back(wave);
            }
        }
        for (int k = 0; k < substepsInField; ++k) {
            interval.forces.repulsions.push_back(
                tick.world.repulsionAt(time.start + time.seconds * (k + 0.5) / substepsInField));
        }
        // Gravity and drag alone are solved exactly in one substep.
        if (interval.forces.liquids.empty() &&
            std::ranges::all_of(interval.forces.repulsions, &Repulsion::empty)) {
            interval.forces.repulsions.resize(1);
        }
        return interval;
    }

    /// A particle is spawned whenever the integral of the rate passes an integer.
    Status spawn(const Substep& time, const TargetPaths& targetPaths) {
        Status status;
        const double last = std::min(time.end, settings_.end);
        betweenKeys(settings_.rate, std::max(time.start, settings_.start), last, [&](double from, double to) {
            const double rate = settings_.rate.at((from + to) / 2), due = rate * (to - from);
            const double count = std::max(0.0, std::ceil(due - untilBirth_ - birthSlack));
            if (status && count > 0) {
                status = spawnEvenly(static_cast<std::size_t>(count),
                                     from + std::max(0.0, untilBirth_) / rate, 1 / rate, to, targetPaths);
            }
            untilBirth_ += count - due;
        });
        return status;
    }

    Status spawnEvenly(std::size_t count, double first, double spacing, double last,
                       const TargetPaths& targetPaths) {
        const std::size_t oldSize = particles_.size();
        const std::uint64_t firstId = particles_.firstId() + oldSize;
        if (oldSize + count > maxParticles) {
            return failure("more than %1 particles are alive; lower its rate or its lifespan"_tr,
                           maxParticles)
                .in(name_)
                .about(id_);
        }
        if (firstId + count > std::numeric_limits<std::uint32_t>::max()) {
            return failure("it has emitted more particles than 32-bit ids can number"_tr)
                .in(name_)
                .about(id_);
        }
        // Further out than this (m), a float is too coarse for the step of a slow particle.
        constexpr double nearOrigin = 32;
        if (length(followed_.at(first, targetPaths).value_or(settings_.position.at(first))) > nearOrigin)
            particles_.keepResiduals();
        particles_.append(count);
        const VectorColumns positions = particles_.positions(oldSize),
                            residuals = particles_.residuals(oldSize),
                            velocities = particles_.velocities(oldSize);
        const std::span<double> births = particles_.births().subspan(oldSize);
        parallelFor(count, 4 * particlesPerBatch, [&](std::size_t begin, std::size_t end) {
            for (std::size_t k = begin; k < end; ++k) {
                const double time = births[k] = std::min(last, first + spacing * static_cast<double>(k));
                const std::optional<Vec3> followed = followed_.at(time, targetPaths);
                const auto within = [&](double reach, std::uint64_t draw) {
                    return reach > 0 ? sampleUnitBall(random_.stream(2 * (firstId + k) + draw)) * reach
                                     : Vec3{};
                };
                setPosition(positions, residuals, k,
                            (followed ? *followed : settings_.position.at(time)) +
                                within(settings_.scatter.at(time), 0));
                setVector(velocities, k, settings_.velocity.at(time) + within(settings_.spread.at(time), 1));
            }
        });
        return {};
    }

    /// Integrates the particles from `first` on to the end of the interval; new ones from their birth.
    Status integrate(const CollisionStep& interval, std::size_t first, bool newborn) {
        const auto integrateChunk = [&](std::size_t begin, std::size_t end) {
            ParticleBatch batch;
            bool finite = true;
            for (std::size_t at = begin; at < end && finite; at += particlesPerBatch) {
                batch.position = particles_.positions(first + at);
                batch.velocity = particles_.velocities(first + at);
                batch.residual = particles_.residuals(first + at);
                batch.count = std::min(particlesPerBatch, end - at);
                batch.uniformStep = !newborn;
                setBatchCoefficients(interval, particles_.births().subspan(first + at, batch.count), batch);
                sampleFlows(interval, batch);
                finite = integrateBatch(interval.forces, batch);
                if (finite) collideCandidates(interval, batch);
            }
            return finite;
        };
        if (parallelReduce(particles_.size() - first, 8 * particlesPerBatch, true, integrateChunk,
                           std::logical_and{}))
            return {};
        return notFinite(id_, name_, interval.time.end);
    }

    static void setBatchCoefficients(const CollisionStep& interval, std::span<const double> births,
                                     ParticleBatch& batch) {
        const auto substeps = static_cast<double>(interval.forces.repulsions.size());
        const std::size_t own = batch.uniformStep ? 0 : batch.count;
        for (std::size_t k = 0; k < own; ++k) {
            batch.setCoefficients(
                k, StepCoefficients::of((interval.time.end - births[k]) / substeps, interval.forces.drag));
        }
        const StepCoefficients whole =
            StepCoefficients::of(interval.time.seconds / substeps, interval.forces.drag);
        for (std::size_t k = own; k < own + columnPadding; ++k) batch.setCoefficients(k, whole);
    }

    static double secondsOf(const CollisionStep& interval, const ParticleBatch& batch, std::size_t k) {
        return batch.uniformStep ? interval.time.seconds
                                 : batch.seconds[k] * static_cast<double>(interval.forces.repulsions.size());
    }

    static void sampleFlows(const CollisionStep& interval, ParticleBatch& batch) {
        batch.hasFlow = interval.forces.drag > 0 && !interval.flows.empty();
        if (!batch.hasFlow) return;
        for (std::size_t k = 0; k < batch.count; ++k) {
            const Vec3 halfway = vectorAt(batch.position, k) +
                                 vectorAt(batch.velocity, k) * (secondsOf(interval, batch, k) / 2);
            Vec3 air;
            for (const auto& flow : interval.flows)
                air += isFinite(halfway) ? flow->velocityAt(halfway) : Vec3{};
            setVector(batch.air, k, air);
        }
        for (std::size_t k = batch.count; k < batch.count + columnPadding; ++k) setVector(batch.air, k, {});
    }

    static void collideCandidates(const CollisionStep& interval, ParticleBatch& batch) {
        for (std::size_t n = 0; n < batch.candidateCount; ++n) {
            const auto k = static_cast<std::size_t>(batch.candidates[n]);
            const double seconds = secondsOf(interval, batch, k);
            const Vec3 velocity = vectorAt(batch.velocity, k);
            SphereStep motion{
                vectorAt(batch.startPosition, k), positionAt(batch.position, batch.residual, k), velocity,
                (velocity - vectorAt(batch.startVelocity, k)) * (seconds > 0 ? 1 / seconds : 0), seconds};
            if (!interval.barriers.deflect(motion, interval.contactSphere)) continue;
            setPosition(batch.position, batch.residual, k, motion.to);
            setVector(batch.velocity, k, motion.velocity);
        }
    }

    ObjectId id_;
    std::string name_;
    EmitterSettings settings_;
    Random random_{0};
    Target followed_;

    ParticleColumns particles_;
    double untilBirth_ = 0;  ///< What the integral of the rate still lacks for the next birth.
};

}  // namespace

std::unique_ptr<Subsolver> makeEmitter(ObjectId id) {
    return std::make_unique<Emitter>(id);
}

Status checkParticleCount(const Scene& scene) {
    const double duration = scene.settings().duration;
    double total = 0;
    for (const Object* emitter : scene.objectsOfType(emitterType())) {
        total += peakPopulation(emitter->settings<EmitterSettings>(), duration);
        if (total <= maxParticles) continue;
        return badInput("at this rate and lifespan %1 particles would be alive at once; the limit is %2"_tr,
                        std::round(total), maxParticles)
            .in(*emitter, "rate");
    }
    return {};
}

}  // namespace kinetake
