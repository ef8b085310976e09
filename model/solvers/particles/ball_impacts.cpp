#include "model/solvers/particles/ball_impacts.h"

#include "model/core/parallel.h"

namespace kinetake {
namespace {

using BallPair = std::pair<std::uint32_t, std::uint32_t>;
/// Forty for each ball of the largest scene, where a packed heap has about thirteen.
constexpr std::size_t maxBallPairs = 4'000'000;

/// The time since two balls' impact, if that was within the step. `apart` is their present separation, and
/// `closing` its rate of change.
std::optional<double> timeSinceImpact(Vec3 apart, Vec3 closing, double contactDistance, double seconds) {
    const double speedSquared = squaredLength(closing), along = dot(apart, closing);
    const double discriminant =
        along * along - speedSquared * (squaredLength(apart) - contactDistance * contactDistance);
    if (discriminant <= 0) return {};
    const double since = (along + std::sqrt(discriminant)) / speedSquared;
    if (since < 0 || since > 1.001 * seconds) return {};
    return since;
}

/// Returns whether anything changed. CCD is valid only for paths that no impact has bent yet.
bool collidePair(BallColumns& balls, BallPair pair, bool pathsAreStraight) {
    constexpr double slack = 1e-9;
    const auto [i, j] = pair;
    SphereStep &a = balls.motions[i], &b = balls.motions[j];
    const double contactDistance = balls.contactSpheres[i].radius + balls.contactSpheres[j].radius;
    const Vec3 apart = b.to - a.to, relative = b.velocity - a.velocity;
    const bool overlapping = squaredLength(apart) < contactDistance * contactDistance * (1 - slack);
    if (!overlapping && !pathsAreStraight) return false;
    const std::optional<double> since = timeSinceImpact(apart, relative, contactDistance, a.seconds);
    if (!overlapping && !since) return false;

    const Vec3 between = since ? apart - relative * *since : apart;
    const Vec3 normal = between == Vec3{} ? Vec3{1, 0, 0} : normalized(between);
    const double approach = std::max(0.0, -dot(relative, normal));
    // A ball that lies on another gains this much speed in a step, and must not bounce from it.
    const double restingSpeed = 2 * a.seconds * std::max(length(a.acceleration), length(b.acceleration));
    const double restitution =
        approach > restingSpeed
            ? std::sqrt(balls.contactSpheres[i].restitution * balls.contactSpheres[j].restitution)
            : 0;
    const double impulse = (1 + restitution) * approach;
    const double correction = since ? impulse * *since : contactDistance - length(apart);

    const double total = balls.masses[i] + balls.masses[j];
    const Vec3 onA = normal * (balls.masses[j] / total), onB = normal * (balls.masses[i] / total);
    a.velocity -= onA * impulse;
    b.velocity += onB * impulse;
    a.to -= onA * correction;
    b.to += onB * correction;
    return true;
}

/// The broad phase, by sweep and prune: the pairs whose swept AABBs overlap, sorted, or else more than
/// `maxBallPairs` of them.
std::vector<BallPair> candidatePairs(const BallColumns& balls) {
    struct Swept {
        Aabb box;
        std::uint32_t ball;
    };
    std::vector<Swept> swept;
    swept.reserve(balls.motions.size());
    Aabb all;
    for (std::uint32_t k = 0; k < balls.motions.size(); ++k) {
        const SphereStep& motion = balls.motions[k];
        // The margin includes neighbours that it may be pushed into.
        const Aabb path{componentMin(motion.from, motion.to), componentMax(motion.from, motion.to)};
        swept.push_back({path.grown(1.1 * balls.contactSpheres[k].radius), k});
        all.extend(path);
    }
    const std::size_t axis = largestAxis(all.size());
    std::ranges::sort(swept, {}, [axis](const Swept& s) { return s.box.low()[axis]; });

    std::vector<BallPair> pairs;
    for (auto first = swept.begin(); first != swept.end(); ++first) {
        const double end = first->box.high()[axis];
        for (auto second = first + 1; second != swept.end() && second->box.low()[axis] <= end; ++second) {
            if (first->box.intersects(second->box))
                pairs.emplace_back(std::minmax(first->ball, second->ball));
        }
        if (pairs.size() > maxBallPairs) return pairs;
    }
    std::ranges::sort(pairs);
    return pairs;
}

}  // namespace

std::optional<std::size_t> collideBalls(BallColumns& balls, const Barriers& barriers) {
    constexpr std::size_t minIterations = 12, pairBudget = 1024;
    constexpr std::size_t chunk = 256;
    const std::vector<BallPair> pairs = candidatePairs(balls);
    if (pairs.size() > maxBallPairs) return pairs[pairs.size() / 2].first;
    // A heavy ball on a light one takes many passes to settle, which a small stack can afford.
    const std::size_t maxIterations = std::max(minIterations, pairBudget / (pairs.size() + 1));
    std::vector<std::uint8_t> moved(balls.motions.size(), 0), bent(balls.motions.size(), 0);
    for (std::size_t pass = 0; pass < maxIterations; ++pass) {
        bool changed = false;
        for (const BallPair& pair : pairs) {
            if (!collidePair(balls, pair, pass == 0 && !bent[pair.first] && !bent[pair.second])) continue;
            moved[pair.first] = moved[pair.second] = bent[pair.first] = bent[pair.second] = 1;
            changed = true;
        }
        if (pass > 0 && !changed) break;
        parallelFor(balls.motions.size(), chunk, [&](std::size_t begin, std::size_t end) {
            for (std::size_t k = begin; k < end; ++k) {
                if (std::exchange(moved[k], 0) || pass == 0)
                    barriers.deflect(balls.motions[k], balls.contactSpheres[k]);
            }
        });
    }
    return {};
}

}  // namespace kinetake
