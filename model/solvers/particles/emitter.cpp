#include "model/solvers/particles/emitter.h"

#include <functional>

#include "model/core/parallel.h"
#include "model/frame/points.h"
#include "model/solvers/particles/particle_columns.h"

namespace kinetake {
namespace {

/// This many take 0.5 GB in the solver, and 0.4 GB in each frame.
constexpr std::size_t mostParticles = 10'000'000;
/// Lets a birth or a death that falls exactly on a frame do so in spite of rounding.
constexpr double birthSlack = 1e-7, deathSlack = 1e-10;

double peakOf(const Animated<double>& value) {
    return value.keys.empty() ? value.constant : std::ranges::max(value.keys, {}, &Key<double>::value).value;
}

/// Calls `visit(from, to)` on the stretches between keys, within which the value is smooth.
template <class Visit>
void betweenKeys(const Animated<double>& value, double from, double to, const Visit& visit) {
    for (auto key = value.keyAfter(from); key != value.keys.end() && key->time < to; ++key) {
        visit(std::exchange(from, key->time), key->time);
    }
    if (from < to) visit(from, to);
}

double mostAlive(const EmitterSettings& emitter, double duration) {
    double births = 0;
    betweenKeys(emitter.rate, emitter.start, std::min(emitter.end, duration),
                [&](double from, double to) { births += emitter.rate.at((from + to) / 2) * (to - from); });
    return std::min(births, peakOf(emitter.rate) * peakOf(emitter.lifespan));
}

/// Uniform within the unit ball.
Vec3 drawInBall(Random draw) {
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

/// A stretch of a tick in which the air is sampled once and paths count as straight for collisions.
struct Leg {
    Substep time;
    FlightPlan plan;
    std::vector<std::shared_ptr<const Flow>> flows;
    Barriers barriers;
    Bouncer bouncer;
};

class Emitter final : public Part {
public:
    explicit Emitter(ObjectId id) : id_(id) {}

    Status update(const Object& object, const PartSetup& setup) override {
        settings_ = object.settings<EmitterSettings>();
        name_ = object.name;
        random_ = setup.world.randomFor(id_);
        KT_ASSIGN(followed_, Target::of(object, "follow", setup));
        return {};
    }

    Status step(const PartTick& tick) override {
        constexpr double legsPerSecond = 60;
        const int count = tick.substepsAt(legsPerSecond);
        for (int k = 0; k < count; ++k) {
            if (tick.stopRequested()) return cancelled();
            const Substep time = tick.substep(k, count);
            const double oldest = time.end - settings_.lifespan.at(time.end) - deathSlack;
            particles_.dropBornBefore(oldest);
            if (particles_.size() == 0 && settings_.secondsWithin(time.start, time.end) == 0) continue;

            const Leg leg = legOf(tick, time);
            const std::size_t living = particles_.size();
            KT_TRY(fly(leg, 0, false));
            KT_TRY(bear(time, tick.sightings));
            KT_TRY(fly(leg, living, true));
            particles_.dropBornBefore(oldest);
        }
        return {};
    }

    void publish(Frame& frame, const Sightings& /*sightings*/) const override {
        const std::size_t count = particles_.size();
        ObjectFrame points{id_, PointsGeometry{}, std::vector<Attribute>(5)};
        const auto make = [&](std::size_t column) {
            std::vector<Attribute>& made = points.attributes;
            if (column == 0) made[0] = {"position", 3, particles_.interleavedPositions()};
            if (column == 1) made[1] = {"velocity", 3, particles_.interleavedVelocities()};
            if (column == 2) made[2] = uniformAttribute<float>("mass", count, settings_.mass.at(frame.time));
            if (column == 3)
                made[3] = uniformAttribute<float>("radius", count, settings_.radius.at(frame.time));
            if (column == 4) made[4] = {"opacity", 1, opacitiesAt(frame.time)};
            if (column == 5)
                points.geometry = numberedPoints(count, static_cast<std::uint32_t>(particles_.firstId()));
        };
        // Most of the time goes on fresh memory, so threads take whole columns.
        constexpr std::size_t columns = 6, fewestToShare = 20'000;
        parallelFor(columns, count < fewestToShare ? columns : 1, [&](std::size_t begin, std::size_t end) {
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

    ObjectId aim() const override { return followed_.simulated(); }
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

    Leg legOf(const PartTick& tick, const Substep& time) const {
        constexpr int substepsInField = 4;
        const double middle = time.middle(), radius = settings_.radius.at(time.end);
        const Air air = tick.world.airAt(middle, tick.others);
        Leg leg{time,
                {tick.world.settings().gravity.at(middle),
                 settings_.drag.at(middle),
                 settings_.mass.at(middle),
                 sphereVolume(radius),
                 {},
                 tick.liquids.at(middle)},
                air.flows,
                tick.obstacles.during(time.start, time.end),
                bouncerAt(settings_, radius, middle)};
        leg.plan.reaches = leg.barriers.reaches(radius);
        for (const WindField& wind : air.winds) {
            leg.plan.meanWind += wind.mean();
            for (WindField::Wave wave : wind.waves()) {
                // Whole cycles would use up the digits of a float.
                wave.phase -= std::round(wave.phase);
                if (leg.plan.drag > 0) leg.plan.gusts.push_back(wave);
            }
        }
        for (int k = 0; k < substepsInField; ++k) {
            leg.plan.repulsions.push_back(
                tick.world.repulsionAt(time.start + time.seconds * (k + 0.5) / substepsInField));
        }
        // Gravity and drag alone are solved exactly in one substep.
        if (leg.plan.liquids.empty() && std::ranges::all_of(leg.plan.repulsions, &Repulsion::empty)) {
            leg.plan.repulsions.resize(1);
        }
        return leg;
    }

    /// A particle is born whenever the integral of the rate passes a whole number.
    Status bear(const Substep& time, const Sightings& sightings) {
        Status status;
        const double last = std::min(time.end, settings_.end);
        betweenKeys(settings_.rate, std::max(time.start, settings_.start), last, [&](double from, double to) {
            const double rate = settings_.rate.at((from + to) / 2), due = rate * (to - from);
            const double count = std::max(0.0, std::ceil(due - untilBirth_ - birthSlack));
            if (status && count > 0) {
                status = bearEvenly(static_cast<std::size_t>(count), from + std::max(0.0, untilBirth_) / rate,
                                    1 / rate, to, sightings);
            }
            untilBirth_ += count - due;
        });
        return status;
    }

    Status bearEvenly(std::size_t count, double first, double interval, double last,
                      const Sightings& sightings) {
        const std::size_t place = particles_.size();
        const std::uint64_t firstId = particles_.firstId() + place;
        if (place + count > mostParticles) {
            return failure("more than %1 particles are alive; lower its rate or its lifespan"_tr,
                           mostParticles)
                .in(name_)
                .about(id_);
        }
        if (firstId + count > std::numeric_limits<std::uint32_t>::max()) {
            return failure("it has given birth to more particles than can be numbered"_tr)
                .in(name_)
                .about(id_);
        }
        particles_.append(count);
        const VectorColumns positions = particles_.positions(place),
                            velocities = particles_.velocities(place);
        const std::span<double> births = particles_.births().subspan(place);
        parallelFor(count, 4 * flightBatch, [&](std::size_t begin, std::size_t end) {
            for (std::size_t k = begin; k < end; ++k) {
                const double time = births[k] = std::min(last, first + interval * static_cast<double>(k));
                const std::optional<Vec3> followed = followed_.at(time, sightings);
                const auto within = [&](double reach, std::uint64_t draw) {
                    return reach > 0 ? drawInBall(random_.stream(2 * (firstId + k) + draw)) * reach : Vec3{};
                };
                setVector(positions, k,
                          (followed ? *followed : settings_.position.at(time)) +
                              within(settings_.scatter.at(time), 0));
                setVector(velocities, k, settings_.velocity.at(time) + within(settings_.spread.at(time), 1));
            }
        });
        return {};
    }

    /// Flies the particles from `first` on to the end of the leg; newborns from their birth.
    Status fly(const Leg& leg, std::size_t first, bool newborn) {
        const auto flyChunk = [&](std::size_t begin, std::size_t end) {
            FlightBatch batch;
            bool finite = true;
            for (std::size_t at = begin; at < end && finite; at += flightBatch) {
                batch.position = particles_.positions(first + at);
                batch.velocity = particles_.velocities(first + at);
                batch.count = std::min(flightBatch, end - at);
                batch.sameTiming = !newborn;
                setTimings(leg, particles_.births().subspan(first + at, batch.count), batch);
                sampleFlows(leg, batch);
                finite = flyBatch(leg.plan, batch);
                if (finite) deflectNear(leg, batch);
            }
            return finite;
        };
        if (parallelReduce(particles_.size() - first, 8 * flightBatch, true, flyChunk, std::logical_and{}))
            return {};
        return notFinite(id_, name_, leg.time.end);
    }

    static void setTimings(const Leg& leg, std::span<const double> births, FlightBatch& batch) {
        const auto substeps = static_cast<double>(leg.plan.repulsions.size());
        const std::size_t own = batch.sameTiming ? 0 : batch.count;
        for (std::size_t k = 0; k < own; ++k) {
            batch.setTiming(k, FlightTiming::of((leg.time.end - births[k]) / substeps, leg.plan.drag));
        }
        const FlightTiming whole = FlightTiming::of(leg.time.seconds / substeps, leg.plan.drag);
        for (std::size_t k = own; k < own + flightLanes; ++k) batch.setTiming(k, whole);
    }

    static double secondsOf(const Leg& leg, const FlightBatch& batch, std::size_t k) {
        return batch.sameTiming ? leg.time.seconds
                                : batch.seconds[k] * static_cast<double>(leg.plan.repulsions.size());
    }

    static void sampleFlows(const Leg& leg, FlightBatch& batch) {
        batch.hasFlow = leg.plan.drag > 0 && !leg.flows.empty();
        if (!batch.hasFlow) return;
        for (std::size_t k = 0; k < batch.count; ++k) {
            const Vec3 halfway =
                vectorAt(batch.position, k) + vectorAt(batch.velocity, k) * (secondsOf(leg, batch, k) / 2);
            Vec3 air;
            for (const auto& flow : leg.flows) air += isFinite(halfway) ? flow->velocityAt(halfway) : Vec3{};
            setVector(batch.air, k, air);
        }
        for (std::size_t k = batch.count; k < batch.count + flightLanes; ++k) setVector(batch.air, k, {});
    }

    static void deflectNear(const Leg& leg, FlightBatch& batch) {
        for (std::size_t n = 0; n < batch.nearCount; ++n) {
            const auto k = static_cast<std::size_t>(batch.near[n]);
            const double seconds = secondsOf(leg, batch, k);
            const Vec3 velocity = vectorAt(batch.velocity, k);
            Motion motion{vectorAt(batch.startPosition, k), vectorAt(batch.position, k), velocity,
                          (velocity - vectorAt(batch.startVelocity, k)) * (seconds > 0 ? 1 / seconds : 0),
                          seconds};
            if (!leg.barriers.deflect(motion, leg.bouncer)) continue;
            setVector(batch.position, k, motion.to);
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

std::unique_ptr<Part> makeEmitter(ObjectId id) {
    return std::make_unique<Emitter>(id);
}

Status checkParticleCount(const Scene& scene) {
    const double duration = scene.settings().duration;
    double total = 0;
    for (const Object* emitter : scene.objectsOfType(emitterType())) {
        total += mostAlive(emitter->settings<EmitterSettings>(), duration);
        if (total <= mostParticles) continue;
        return badInput("at this rate and lifespan %1 particles would be alive at once; the limit is %2"_tr,
                        std::round(total), mostParticles)
            .in(*emitter, "rate");
    }
    return {};
}

}  // namespace kinetake
