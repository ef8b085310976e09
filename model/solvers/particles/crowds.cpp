#include "model/solvers/particles/crowds.h"

#include <functional>

#include "model/core/parallel.h"
#include "model/frame/points.h"

namespace kinetake {
namespace {

constexpr std::size_t crowdChunk = 1024;

Vec3 planarDirection(double turns) {
    const double angle = 2 * std::numbers::pi * turns;
    return {std::cos(angle), std::sin(angle), 0};
}

/// What movers and walkers have in common: a fixed number of points, and a target.
template <class Settings>
class Crowd : public Subsolver {
public:
    explicit Crowd(ObjectId id) : id_(id) {}

    Status update(const Object& object, const SubsolverSetup& setup) override {
        settings_ = object.settings<Settings>();
        name_ = object.name;
        random_ = setup.world.randomFor(id_);
        KT_ASSIGN(target_, Target::of(object, "target", setup));
        velocities_.resize(static_cast<std::size_t>(settings_.count));
        while (positions_.size() < velocities_.size()) positions_.push_back(startOf(positions_.size()));
        return {};
    }

    void save(ByteWriter& out) const override {
        out.write(positions_);
        out.write(velocities_);
    }

    void restore(ByteReader& in) override {
        in.readSameSize(positions_);
        in.readSameSize(velocities_);
    }

    std::optional<Vec3> locate(ObjectId object) const override {
        return object == id_ ? centroid(positions_) : std::nullopt;
    }

    ObjectId targetId() const override { return target_.simulated(); }

protected:
    virtual Vec3 startOf(std::size_t member) const = 0;

    /// Moves every member, and stops if one is then beyond what a frame can hold.
    template <class Move>
    Status moveAll(double time, const Move& move) {
        const auto moveChunk = [&](std::size_t begin, std::size_t end) {
            bool finite = true;
            for (std::size_t k = begin; k < end; ++k) {
                move(k, positions_[k], velocities_[k]);
                finite = finite && isFinite(positions_[k].template as<float>());
            }
            return finite;
        };
        if (parallelReduce(positions_.size(), crowdChunk, true, moveChunk, std::logical_and{})) return {};
        return notFinite(id_, name_, time);
    }

    template <class Measure>
    double meanOf(const std::vector<Vec3>& vectors, const Measure& measure) const {
        double sum = 0;
        for (const Vec3& vector : vectors) sum += measure(vector);
        return vectors.empty() ? 0 : sum / static_cast<double>(vectors.size());
    }

    ObjectFrame pointsAt(double time, double mass) const {
        const std::size_t count = positions_.size();
        ObjectFrame points{id_, numberedPoints(count)};
        points.attributes.push_back(vectorAttribute<float>("position", positions_));
        points.attributes.push_back(vectorAttribute<float>("velocity", velocities_));
        points.attributes.push_back(uniformAttribute<float>("mass", count, mass));
        points.attributes.push_back(uniformAttribute<float>("radius", count, settings_.radius.at(time)));
        return points;
    }

    Settings settings_;
    Random random_{0};
    Target target_;
    std::vector<Vec3> positions_;
    std::vector<Vec3> velocities_;

private:
    ObjectId id_;
    std::string name_;
};

class Movers final : public Crowd<MoversSettings> {
public:
    using Crowd::Crowd;

    Status step(const SubsolverTick& tick) override {
        constexpr double substepsPerSecond = 120;
        const int count = tick.substepsAt(substepsPerSecond);
        for (int k = 0; k < count; ++k) {
            if (tick.stopRequested()) return cancelled();
            KT_TRY(seek(tick, tick.substep(k, count)));
        }
        return {};
    }

    void publish(Frame& frame, const TargetPaths& targetPaths) const override {
        ObjectFrame points = pointsAt(frame.time, settings_.mass.at(frame.time));
        if (const std::optional<Vec3> target = target_.at(frame.time, targetPaths)) {
            points.attributes.push_back(
                vectorAttribute<float>("anchor", std::vector(positions_.size(), *target)));
        }
        points.diagnostics = {{"mean_speed", meanOf(velocities_, [](Vec3 v) { return length(v); })}};
        frame.objects.push_back(std::move(points));
    }

private:
    Vec3 startOf(std::size_t member) const override {
        const Random draw = random_.stream(member);
        return settings_.position +
               planarDirection(draw.uniform(0)) * (settings_.spread * std::sqrt(draw.uniform(1)));
    }

    /// Drift–kick–drift leapfrog: below the top speed, their oscillation about the target neither grows nor
    /// decays.
    Status seek(const SubsolverTick& tick, const Substep& substep) {
        const double h = substep.seconds, time = substep.middle();
        const std::optional<Vec3> target = target_.at(time, tick.targetPaths);
        const double acceleration = settings_.acceleration.at(time), mass = settings_.mass.at(time);
        const double topSpeed = settings_.topSpeed.at(substep.end);
        const Repulsion repulsion = tick.world.repulsionAt(time);
        const Barriers barriers = tick.obstacles.during(substep.start, substep.end);
        const ContactSphere contactSphere =
            contactSphereAt(settings_, settings_.radius.at(substep.end), time);
        const auto limited = [&](Vec3 v) {
            return squaredLength(v) > topSpeed * topSpeed ? v * (topSpeed / length(v)) : v;
        };
        return moveAll(substep.end, [&](std::size_t, Vec3& position, Vec3& velocity) {
            const Vec3 halfway = position + velocity * (h / 2);
            Vec3 push = repulsion.empty() ? Vec3{} : repulsion.forceAt(halfway) / mass;
            if (target) push += normalized(*target - halfway) * acceleration;
            const Vec3 next = limited(velocity + push * h);
            SphereStep motion{position, halfway + next * (h / 2), next, (next - velocity) / h, h};
            barriers.deflect(motion, contactSphere);
            position = motion.to;
            velocity = limited(motion.velocity);
        });
    }
};

class Walkers final : public Crowd<WalkersSettings> {
public:
    using Crowd::Crowd;

    Status step(const SubsolverTick& tick) override {
        const std::optional<Vec3> target = target_.at(tick.end, tick.targetPaths);
        const double bias = settings_.bias.at(tick.end), stride = settings_.step.at(tick.end);
        const double noise = settings_.noise.at(tick.end);
        noisePhase_ += settings_.noiseFrequency.at(tick.end) * tick.dt;
        const Barriers barriers = tick.obstacles.during(tick.start, tick.end);
        const ContactSphere contactSphere{settings_.radius.at(tick.end)};
        const Random steps = random_.stream(0).stream(static_cast<std::uint64_t>(tick.frame));
        const Random noises = random_.stream(1);
        return moveAll(tick.end, [&](std::size_t k, Vec3& position, Vec3& velocity) {
            const bool seeks = target && *target != position && steps.uniform(2 * k) < bias;
            Vec3 move =
                (seeks ? normalized(*target - position) : planarDirection(steps.uniform(2 * k + 1))) * stride;
            for (std::size_t axis = 0; noise > 0 && axis < 2; ++axis) {
                // Each has its own phase, or all would fall still together at whole numbers.
                const Random own = noises.stream(2 * k + axis);
                move[axis] += noise * perlinNoise(own.stream(0), noisePhase_ + own.uniform(1));
            }
            SphereStep motion{position, position + move, move / tick.dt, {}, tick.dt};
            barriers.deflect(motion, contactSphere);
            velocity = (motion.to - position) / tick.dt;
            position = motion.to;
        });
    }

    void publish(Frame& frame, const TargetPaths& /*targetPaths*/) const override {
        ObjectFrame points = pointsAt(frame.time, 1);
        const double spread =
            meanOf(positions_, [&](Vec3 p) { return squaredLength(p - settings_.position); });
        points.diagnostics = {{"rms_distance", std::sqrt(spread)}};
        frame.objects.push_back(std::move(points));
    }

    void save(ByteWriter& out) const override {
        Crowd::save(out);
        out.write(noisePhase_);
    }

    void restore(ByteReader& in) override {
        Crowd::restore(in);
        in.read(noisePhase_);
        in.require(noisePhase_ >= 0 && noisePhase_ < 0x1p52);
    }

private:
    Vec3 startOf(std::size_t /*member*/) const override { return settings_.position; }

    double noisePhase_ = 0;
};

}  // namespace

std::unique_ptr<Subsolver> makeMovers(ObjectId id) {
    return std::make_unique<Movers>(id);
}

std::unique_ptr<Subsolver> makeWalkers(ObjectId id) {
    return std::make_unique<Walkers>(id);
}

double perlinNoise(Random lattice, double x) {
    const double whole = std::floor(x), t = x - whole;
    const auto cell = static_cast<std::uint64_t>(static_cast<std::int64_t>(whole));
    // Slopes within ±2 give values within ±1.
    const double left = lattice.uniform(cell, -2, 2) * t, right = lattice.uniform(cell + 1, -2, 2) * (t - 1);
    return left + (right - left) * (t * t * t * (t * (6 * t - 15) + 10));
}

}  // namespace kinetake
