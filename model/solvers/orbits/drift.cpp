#include "model/solvers/orbits/drift.h"

#include <queue>

#include "model/geometry/bvh.h"
#include "model/solvers/orbits/impacts.h"

namespace kinetake::orbits {
namespace {

/// Impacts closer together than this fraction of a drift count as one burst. A heap of inelastic bodies would
/// have infinitely many (inelastic collapse), so a long burst turns elastic: the TC model of Luding and
/// McNamara (1998). Only jammed bodies reach the last limit.
constexpr double burstGap = 1.0 / 64;
constexpr std::uint32_t elasticBurst = 10, jammedBurst = 4096;
/// Absorption transfers mass whenever the bodies have moved by this fraction of their summed radii.
constexpr double absorptionStride = 0.02;

/// Event-driven dynamics: a queue of predicted impacts, with each body updated only at its own events
/// (Lubachevsky 1991).
class EventDrivenDrift {
public:
    EventDrivenDrift(Bodies& bodies, const Physics& physics, double time, const Kicks& kicks)
        : bodies_(bodies),
          physics_(physics),
          end_(time),
          kicks_(kicks),
          clocks_(bodies.size()),
          removed_(bodies.size()) {
        if (physics.collisions == CollisionRule::None) return;
        std::vector<Aabb> boxes(bodies.size());
        for (std::size_t k = 0; k < boxes.size(); ++k) boxes[k] = sweptAabbOf(k);
        bvh_.emplace(boxes);
    }

    std::size_t run(const Gravity& gravity) {
        for (std::size_t k = 0; k < bodies_.size(); ++k) predict(k, k);
        std::size_t impacts = 0;
        while (!events_.empty() && !gravity.stopped()) {
            const Event event = events_.top();
            events_.pop();
            if (event.versionA != clocks_[event.a].version || event.versionB != clocks_[event.b].version)
                continue;
            now_ = event.time;
            handle(event);
            ++impacts;
        }
        now_ = end_;
        for (std::size_t k = 0; k < bodies_.size(); ++k) {
            bodies_.position[k] = positionOf(k);
            if (clocks_[k].burst > jammedBurst && physics_.walls) {
                for (std::size_t axis = 0; axis < 3; ++axis) keepInside(k, axis);
            }
        }
        if (impacts > 0) bodies_.remove(removed_);
        return impacts;
    }

private:
    struct Clock {
        double time = 0;  ///< When the body was at its stored position.
        std::uint32_t version = 0, burst = 0;
    };

    /// A wall impact if both bodies are the same.
    struct Event {
        double time;
        std::size_t a, b, axis;
        std::uint32_t versionA, versionB;

        bool operator<(const Event& other) const {
            return std::tie(other.time, other.a, other.b, other.axis) < std::tie(time, a, b, axis);
        }
    };

    Vec3 positionOf(std::size_t k) const {
        return bodies_.position[k] + bodies_.velocity[k] * (now_ - clocks_[k].time);
    }
    Vec3 kickOf(std::size_t k) const {
        return kicks_.accelerations.empty() ? Vec3{} : kicks_.accelerations[k] * kicks_.step;
    }

    Aabb sweptAabbOf(std::size_t k) const {
        const Vec3 position = bodies_.position[k];
        return sweptAabb(position, position + bodies_.velocity[k] * (end_ - now_),
                         bodies_.radius[k] + 2 * contactTolerance(bodies_.radius[k], position));
    }

    void schedule(std::size_t a, std::size_t b, std::size_t axis, double delay) {
        if (delay < infinity)
            events_.push({std::min(end_, now_ + delay), a, b, axis, clocks_[a].version, clocks_[b].version});
    }

    /// Schedules its impacts with the walls, and with the bodies from `firstOther` on.
    void predict(std::size_t k, std::size_t firstOther) {
        if (removed_[k] || clocks_[k].burst > jammedBurst) return;
        if (physics_.walls && !bodies_.flags[k].pinned) {
            for (std::size_t axis = 0; axis < 3; ++axis) schedule(k, k, axis, timeToWall(k, axis));
        }
        if (!bvh_) return;
        bvh_->forEachNeighbour(k, [&](std::size_t other) {
            if (other < firstOther || removed_[other] || clocks_[other].burst > jammedBurst) return;
            schedule(std::min(k, other), std::max(k, other), 0, timeToImpact(k, other));
        });
    }

    /// The range of its centre between the walls. A body too large for them is held in the middle.
    Range rangeBetweenWalls(std::size_t k, std::size_t axis) const {
        const double low = physics_.walls->low()[axis] + bodies_.radius[k],
                     high = physics_.walls->high()[axis] - bodies_.radius[k];
        return low <= high ? Range{low, high} : Range{(low + high) / 2, (low + high) / 2};
    }

    void keepInside(std::size_t k, std::size_t axis) {
        const Range range = rangeBetweenWalls(k, axis);
        bodies_.position[k][axis] = std::clamp(bodies_.position[k][axis], range.low, range.high);
    }

    double wallTolerance(std::size_t k) const {
        return contactTolerance(bodies_.radius[k], bodies_.position[k]);
    }

    double timeToWall(std::size_t k, std::size_t axis) const {
        const auto [low, high] = rangeBetweenWalls(k, axis);
        const double position = bodies_.position[k][axis], speed = bodies_.velocity[k][axis],
                     tolerance = wallTolerance(k);
        if (position < low - tolerance || position > high + tolerance) return 0;
        if (speed == 0) return infinity;
        const double gap = speed > 0 ? high - position : position - low;
        if (gap <= tolerance) return 0;
        const double delay = gap / std::abs(speed);
        return delay <= end_ - now_ ? delay : infinity;
    }

    double timeToImpact(std::size_t a, std::size_t b) const {
        const CollisionRule rule = physics_.collisions;
        const double contactDistance = bodies_.radius[a] + bodies_.radius[b];
        if (contactDistance == 0 ||
            (rule == CollisionRule::Bounce && bodies_.flags[a].pinned && bodies_.flags[b].pinned))
            return infinity;
        const Vec3 offset = positionOf(b) - positionOf(a),
                   velocity = bodies_.velocity[b] - bodies_.velocity[a];
        const double distance = length(offset), gap = distance - contactDistance,
                     tolerance = contactTolerance(contactDistance, bodies_.position[a]);
        const bool merges = rule == CollisionRule::Merge;
        if (gap < -2 * tolerance || (merges && gap <= tolerance)) return 0;
        const double closing = -dot(offset, velocity), squaredSpeed = squaredLength(velocity);
        if (!(closing > 0)) return infinity;
        if (end_ == 0) {
            const bool strikes = gap <= tolerance && closing > 1e-12 * distance * length(bodies_.velocity[a]);
            const bool inHeap = std::min(clocks_[a].burst, clocks_[b].burst) >= elasticBurst;
            return strikes && !inHeap && rule == CollisionRule::Bounce ? 0 : infinity;
        }
        // An approach within the tolerance is no impact, or resting bodies would have infinitely many.
        const double untilNearest = std::min(closing / squaredSpeed, end_ - now_);
        const double nearest = length(offset + velocity * untilNearest);
        if (nearest >=
            (merges ? contactDistance : std::min(contactDistance - tolerance, distance - tolerance / 4)))
            return infinity;
        const double squaredMiss = squaredLength(cross(offset, velocity));
        const double root =
            std::sqrt(std::max(0.0, squaredSpeed * contactDistance * contactDistance - squaredMiss));
        const double delay = std::max(0.0, gap * (distance + contactDistance) / (closing + root));
        if (rule != CollisionRule::Absorb) return delay;
        return std::min(untilNearest, delay + absorptionStride * contactDistance / std::sqrt(squaredSpeed));
    }

    void bringUpToDate(std::size_t k) {
        Clock& clock = clocks_[k];
        bodies_.position[k] = positionOf(k);
        clock = {now_, clock.version + 1, now_ - clock.time <= end_ * burstGap ? clock.burst + 1 : 1};
    }

    double restitutionFor(double approach, double kick, std::uint32_t burst) const {
        const double restitution = physics_.restitution;
        if (burst > elasticBurst) return 1;
        if (approach <= 1.5 * std::abs(kick)) return kick > 0 && restitution < 1 ? 0 : restitution;
        if (kick == 0 || end_ == 0) return restitution;
        // A drift uses midpoint velocities. Reflecting those at the time of impact keeps the method second
        // order.
        const double gained = kick * (now_ / end_ - 0.5);
        return std::max(0.0, restitution + (1 + restitution) * gained / approach);
    }

    void hitWall(std::size_t k, std::size_t axis) {
        keepInside(k, axis);
        const auto [low, high] = rangeBetweenWalls(k, axis);
        const double position = bodies_.position[k][axis],
                     outward = position - low < high - position ? -1 : 1;
        double& speed = bodies_.velocity[k][axis];
        if (high - low <= 4 * wallTolerance(k)) {
            speed = 0;
        } else if (speed * outward > 0) {
            // Alone between walls a body always comes to rest, so only a heap counts as a burst.
            speed *= -restitutionFor(speed * outward, kickOf(k)[axis] * outward, bvh_ ? clocks_[k].burst : 0);
        }
    }

    void hitBody(std::size_t a, std::size_t b) {
        if (physics_.collisions == CollisionRule::Merge) {
            removed_[merge(bodies_, a, b, physics_.dimensions)] = 1;
        } else if (physics_.collisions == CollisionRule::Absorb) {
            if (const auto absorbed = absorb(bodies_, a, b, physics_.dimensions)) removed_[*absorbed] = 1;
        } else {
            const Vec3 normal = normalized(bodies_.position[b] - bodies_.position[a]);
            const std::uint32_t burst = std::min(clocks_[a].burst, clocks_[b].burst);
            const double approach = dot(bodies_.velocity[a] - bodies_.velocity[b], normal);
            bounce(bodies_, a, b, restitutionFor(approach, dot(kickOf(a) - kickOf(b), normal), burst),
                   burst > elasticBurst ? 1.8 : 1);
        }
        // Many may be removed at one instant, and that always terminates.
        if (removed_[a] || removed_[b]) clocks_[a].burst = clocks_[b].burst = 0;
    }

    void handle(const Event& event) {
        const bool wall = event.a == event.b;
        bringUpToDate(event.a);
        if (wall) {
            hitWall(event.a, event.axis);
        } else {
            bringUpToDate(event.b);
            hitBody(event.a, event.b);
        }
        if (bvh_) {
            for (const std::size_t k : {event.a, event.b}) bvh_->replace(k, sweptAabbOf(k));
        }
        predict(event.a, 0);
        if (!wall) predict(event.b, 0);
    }

    Bodies& bodies_;
    const Physics& physics_;
    double now_ = 0;
    double end_;
    Kicks kicks_;
    std::vector<Clock> clocks_;
    std::vector<std::uint8_t> removed_;
    std::optional<Bvh> bvh_;
    std::priority_queue<Event> events_;
};

}  // namespace

std::size_t driftWithImpacts(Bodies& bodies, const Gravity& gravity, double time, const Kicks& kicks) {
    if (gravity.physics.hasContacts())
        return EventDrivenDrift(bodies, gravity.physics, time, kicks).run(gravity);
    for (std::size_t k = 0; k < bodies.size(); ++k) bodies.position[k] += bodies.velocity[k] * time;
    return 0;
}

}  // namespace kinetake::orbits
