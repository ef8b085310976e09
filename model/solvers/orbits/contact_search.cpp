#include "model/solvers/orbits/contact_search.h"

#include "model/geometry/bvh.h"
#include "model/solvers/orbits/impacts.h"

namespace kinetake::orbits {
namespace {

struct Gap {
    double width;
    double rate;
};

/// Conservative advancement: as the gap's second derivative is at least -`peak`, it stays open until the
/// parabola with that curvature closes. Returns the time of contact, or `limit`.
template <class GapAt>
double timeOfImpact(const GapAt& gapAt, double peak, double tolerance, double limit) {
    constexpr int maxAdvances = 200;
    double time = 0;
    for (int advance = 0; advance < maxAdvances && time < limit; ++advance) {
        const auto [width, rate] = gapAt(time);
        if (width < -2 * tolerance || (width <= tolerance * 1e-3 && (rate < 0 || (rate == 0 && peak > 0))))
            break;
        const double root = std::sqrt(rate * rate + 2 * peak * std::max(width, 0.0));
        if (rate >= 0 && peak == 0) return limit;
        time += rate < 0 ? 2 * width / (root - rate) : (rate + root) / peak;
    }
    return std::min(time, limit);
}

bool reachesWall(const Aabb& box, const Aabb& walls) {
    return largestComponent(componentMax(walls.low() - box.low(), box.high() - walls.high())) >= 0;
}

/// The broad phase: calls `wall(k)` for each AABB that reaches a wall, and `pair(a, b)` for each two that
/// overlap.
template <class Wall, class Pair>
void forEachCandidate(const Bodies& bodies, const Physics& physics, std::span<const Aabb> boxes,
                      const Wall& wall, const Pair& pair) {
    for (std::size_t k = 0; k < boxes.size() && physics.walls; ++k) {
        if (!bodies.flags[k].pinned && reachesWall(boxes[k], *physics.walls)) wall(k);
    }
    if (physics.collisions == CollisionRule::None) return;
    const Bvh bvh(boxes);
    for (std::size_t a = 0; a < boxes.size(); ++a) {
        bvh.forEachNeighbour(a, [&](std::size_t b) {
            if (a < b && bodies.radius[a] + bodies.radius[b] > 0) pair(a, b);
        });
    }
}

}  // namespace

std::optional<double> firstTimeOfImpact(const Bodies& bodies, const Physics& physics, const Radau& path,
                                        double step) {
    std::vector<double> peaks(bodies.size());
    std::vector<Aabb> boxes(bodies.size());
    for (std::size_t k = 0; k < bodies.size(); ++k) {
        peaks[k] = path.peakAcceleration(k);
        const Vec3 start = bodies.position[k];
        boxes[k] = sweptAabb(start, start + bodies.velocity[k] * step,
                             bodies.radius[k] + peaks[k] * step * step / 2);
    }
    double first = step;
    const auto searchWalls = [&](std::size_t k) {
        for (std::size_t side = 0; side < 6; ++side) {
            const std::size_t axis = side / 2;
            const double inward = side % 2 == 0 ? 1 : -1;
            const double wall = (inward > 0 ? physics.walls->low() : physics.walls->high())[axis];
            if (std::isinf(wall)) continue;
            const double clearance = (bodies.position[k][axis] - wall) * inward - bodies.radius[k];
            const auto gapAt = [&](double time) {
                const OrbitState moved = path.denseOutput(bodies, k, time / step);
                return Gap{clearance + moved.position[axis] * inward, moved.velocity[axis] * inward};
            };
            first =
                timeOfImpact(gapAt, peaks[k], contactTolerance(bodies.radius[k], bodies.position[k]), first);
        }
    };
    const auto searchPair = [&](std::size_t a, std::size_t b) {
        const double contactDistance = bodies.radius[a] + bodies.radius[b];
        const auto gapAt = [&](double time) {
            const OrbitState movedA = path.denseOutput(bodies, a, time / step),
                             movedB = path.denseOutput(bodies, b, time / step);
            const Vec3 offset = bodies.position[b] - bodies.position[a] + (movedB.position - movedA.position);
            return Gap{length(offset) - contactDistance,
                       dot(normalized(offset), movedB.velocity - movedA.velocity)};
        };
        if (physics.collisions == CollisionRule::Bounce && bodies.flags[a].pinned && bodies.flags[b].pinned)
            return;
        first = timeOfImpact(gapAt, peaks[a] + peaks[b],
                             contactTolerance(contactDistance, bodies.position[a]), first);
    };
    forEachCandidate(bodies, physics, boxes, searchWalls, searchPair);
    return first < step ? std::optional(first / step) : std::nullopt;
}

bool mayHaveTouched(const Bodies& before, const Bodies& after, const Physics& physics, double step) {
    std::vector<Aabb> boxes(before.size());
    for (std::size_t k = 0; k < before.size(); ++k) {
        // A path deviates from its chord far less than either of its tangents does.
        const Vec3 chord = after.position[k] - before.position[k];
        const double deviation =
            std::max(length(before.velocity[k] * step - chord), length(after.velocity[k] * step - chord));
        boxes[k] = sweptAabb(before.position[k], after.position[k], before.radius[k] + deviation);
    }
    bool touched = false;
    const auto note = [&](auto... /*bodies*/) { touched = true; };
    forEachCandidate(before, physics, boxes, note, note);
    return touched;
}

}  // namespace kinetake::orbits
