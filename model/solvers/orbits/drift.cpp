#include "model/solvers/orbits/drift.h"

#include <queue>

#include "model/geometry/bvh.h"
#include "model/solvers/orbits/impacts.h"

namespace kinetake::orbits {
namespace {

/// Impacts closer together than this share of a drift are one burst. Inelastic bodies in a heap would have
/// endless ones, so a long burst turns elastic (Luding and McNamara 1998). Only a jam reaches the last limit.
constexpr double burstGap = 1.0 / 64;
constexpr std::uint32_t longBurst = 10, hopelessBurst = 4096;
/// An absorber bites whenever the victim has moved by this share of their two radii.
constexpr double biteLength = 0.02;

/// A queue of predicted impacts, in which each body is moved only when it has one (Lubachevsky 1991).
class EventDrift {
public:
    EventDrift(Bodies& bodies, const Physics& physics, double time, const Kicks& kicks)
        : bodies_(bodies),
          physics_(physics),
          end_(time),
          kicks_(kicks),
          clocks_(bodies.size()),
          gone_(bodies.size()) {
        if (physics.collisions == CollisionRule::None) return;
        std::vector<Aabb> boxes(bodies.size());
        for (std::size_t k = 0; k < boxes.size(); ++k) boxes[k] = boxOf(k);
        tree_.emplace(boxes);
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
            bodies_.position[k] = placeOf(k);
            if (clocks_[k].burst > hopelessBurst && physics_.walls) {
                for (std::size_t axis = 0; axis < 3; ++axis) keepInside(k, axis);
            }
        }
        if (impacts > 0) bodies_.remove(gone_);
        return impacts;
    }

private:
    struct Clock {
        double time = 0;  ///< When the body was at its stored position.
        std::uint32_t version = 0, burst = 0;
    };

    /// With a wall if both bodies are the same.
    struct Event {
        double time;
        std::size_t a, b, axis;
        std::uint32_t versionA, versionB;

        bool operator<(const Event& other) const {
            return std::tie(other.time, other.a, other.b, other.axis) < std::tie(time, a, b, axis);
        }
    };

    Vec3 placeOf(std::size_t k) const {
        return bodies_.position[k] + bodies_.velocity[k] * (now_ - clocks_[k].time);
    }
    Vec3 kickOf(std::size_t k) const {
        return kicks_.accelerations.empty() ? Vec3{} : kicks_.accelerations[k] * kicks_.step;
    }

    Aabb boxOf(std::size_t k) const {
        const Vec3 place = bodies_.position[k];
        return sweptAabb(place, place + bodies_.velocity[k] * (end_ - now_),
                         bodies_.radius[k] + 2 * skinOf(bodies_.radius[k], place));
    }

    void schedule(std::size_t a, std::size_t b, std::size_t axis, double delay) {
        if (delay < infinity)
            events_.push({std::min(end_, now_ + delay), a, b, axis, clocks_[a].version, clocks_[b].version});
    }

    /// With the walls, and with the bodies from `firstOther` on.
    void predict(std::size_t k, std::size_t firstOther) {
        if (gone_[k] || clocks_[k].burst > hopelessBurst) return;
        if (physics_.walls && !bodies_.traits[k].pinned) {
            for (std::size_t axis = 0; axis < 3; ++axis) schedule(k, k, axis, delayToWall(k, axis));
        }
        if (!tree_) return;
        tree_->forEachNeighbour(k, [&](std::size_t other) {
            if (other < firstOther || gone_[other] || clocks_[other].burst > hopelessBurst) return;
            schedule(std::min(k, other), std::max(k, other), 0, delayToImpact(k, other));
        });
    }

    /// Where its centre may be. A body too large for the box has only the middle.
    Range roomOf(std::size_t k, std::size_t axis) const {
        const double low = physics_.walls->low()[axis] + bodies_.radius[k],
                     high = physics_.walls->high()[axis] - bodies_.radius[k];
        return low <= high ? Range{low, high} : Range{(low + high) / 2, (low + high) / 2};
    }

    void keepInside(std::size_t k, std::size_t axis) {
        const Range room = roomOf(k, axis);
        bodies_.position[k][axis] = std::clamp(bodies_.position[k][axis], room.low, room.high);
    }

    double wallSkin(std::size_t k) const { return skinOf(bodies_.radius[k], bodies_.position[k]); }

    double delayToWall(std::size_t k, std::size_t axis) const {
        const auto [low, high] = roomOf(k, axis);
        const double place = bodies_.position[k][axis], speed = bodies_.velocity[k][axis], skin = wallSkin(k);
        if (place < low - skin || place > high + skin) return 0;
        if (speed == 0) return infinity;
        const double gap = speed > 0 ? high - place : place - low;
        if (gap <= skin) return 0;
        const double delay = gap / std::abs(speed);
        return delay <= end_ - now_ ? delay : infinity;
    }

    double delayToImpact(std::size_t a, std::size_t b) const {
        const CollisionRule rule = physics_.collisions;
        const double reach = bodies_.radius[a] + bodies_.radius[b];
        if (reach == 0 ||
            (rule == CollisionRule::Bounce && bodies_.traits[a].pinned && bodies_.traits[b].pinned))
            return infinity;
        const Vec3 offset = placeOf(b) - placeOf(a), velocity = bodies_.velocity[b] - bodies_.velocity[a];
        const double distance = length(offset), gap = distance - reach,
                     skin = skinOf(reach, bodies_.position[a]);
        const bool merges = rule == CollisionRule::Merge;
        if (gap < -2 * skin || (merges && gap <= skin)) return 0;
        const double closing = -dot(offset, velocity), squaredSpeed = squaredLength(velocity);
        if (!(closing > 0)) return infinity;
        if (end_ == 0) {
            const bool strikes = gap <= skin && closing > 1e-12 * distance * length(bodies_.velocity[a]);
            const bool inHeap = std::min(clocks_[a].burst, clocks_[b].burst) >= longBurst;
            return strikes && !inHeap && rule == CollisionRule::Bounce ? 0 : infinity;
        }
        // An approach that stays within the skin is no impact, or bodies at rest would have endless ones.
        const double untilNearest = std::min(closing / squaredSpeed, end_ - now_);
        const double nearest = length(offset + velocity * untilNearest);
        if (nearest >= (merges ? reach : std::min(reach - skin, distance - skin / 4))) return infinity;
        const double squaredMiss = squaredLength(cross(offset, velocity));
        const double root = std::sqrt(std::max(0.0, squaredSpeed * reach * reach - squaredMiss));
        const double delay = std::max(0.0, gap * (distance + reach) / (closing + root));
        if (rule != CollisionRule::Absorb) return delay;
        return std::min(untilNearest, delay + biteLength * reach / std::sqrt(squaredSpeed));
    }

    void bringUpToDate(std::size_t k) {
        Clock& clock = clocks_[k];
        bodies_.position[k] = placeOf(k);
        clock = {now_, clock.version + 1, now_ - clock.time <= end_ * burstGap ? clock.burst + 1 : 1};
    }

    double restitutionFor(double approach, double kick, std::uint32_t burst) const {
        const double restitution = physics_.restitution;
        if (burst > longBurst) return 1;
        if (approach <= 1.5 * std::abs(kick)) return kick > 0 && restitution < 1 ? 0 : restitution;
        if (kick == 0 || end_ == 0) return restitution;
        // A drift has the velocities of its middle. Reflecting those of this instant keeps the second order.
        const double gained = kick * (now_ / end_ - 0.5);
        return std::max(0.0, restitution + (1 + restitution) * gained / approach);
    }

    void hitWall(std::size_t k, std::size_t axis) {
        keepInside(k, axis);
        const auto [low, high] = roomOf(k, axis);
        const double place = bodies_.position[k][axis], outward = place - low < high - place ? -1 : 1;
        double& speed = bodies_.velocity[k][axis];
        if (high - low <= 4 * wallSkin(k)) {
            speed = 0;
        } else if (speed * outward > 0) {
            // Alone between walls a body always comes to rest, so only a heap counts as a burst.
            speed *=
                -restitutionFor(speed * outward, kickOf(k)[axis] * outward, tree_ ? clocks_[k].burst : 0);
        }
    }

    void hitBody(std::size_t a, std::size_t b) {
        if (physics_.collisions == CollisionRule::Merge) {
            gone_[merge(bodies_, a, b, physics_.dimensions)] = 1;
        } else if (physics_.collisions == CollisionRule::Absorb) {
            if (const auto victim = absorb(bodies_, a, b, physics_.dimensions)) gone_[*victim] = 1;
        } else {
            const Vec3 normal = normalized(bodies_.position[b] - bodies_.position[a]);
            const std::uint32_t burst = std::min(clocks_[a].burst, clocks_[b].burst);
            const double approach = dot(bodies_.velocity[a] - bodies_.velocity[b], normal);
            bounce(bodies_, a, b, restitutionFor(approach, dot(kickOf(a) - kickOf(b), normal), burst),
                   burst > longBurst ? 1.8 : 1);
        }
        // Many may be swallowed at one instant, and that always comes to an end.
        if (gone_[a] || gone_[b]) clocks_[a].burst = clocks_[b].burst = 0;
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
        if (tree_) {
            for (const std::size_t k : {event.a, event.b}) tree_->replace(k, boxOf(k));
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
    std::vector<std::uint8_t> gone_;
    std::optional<Bvh> tree_;
    std::priority_queue<Event> events_;
};

}  // namespace

std::size_t driftWithImpacts(Bodies& bodies, const Gravity& gravity, double time, const Kicks& kicks) {
    if (gravity.physics.hasContacts()) return EventDrift(bodies, gravity.physics, time, kicks).run(gravity);
    for (std::size_t k = 0; k < bodies.size(); ++k) bodies.position[k] += bodies.velocity[k] * time;
    return 0;
}

}  // namespace kinetake::orbits
