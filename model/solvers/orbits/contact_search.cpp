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
double timeOfContact(const GapAt& gapAt, double peak, double skin, double limit) {
    constexpr int mostAdvances = 200;
    double time = 0;
    for (int advance = 0; advance < mostAdvances && time < limit; ++advance) {
        const auto [width, rate] = gapAt(time);
        if (width < -2 * skin || (width <= skin * 1e-3 && (rate < 0 || (rate == 0 && peak > 0)))) break;
        const double root = std::sqrt(rate * rate + 2 * peak * std::max(width, 0.0));
        if (rate >= 0 && peak == 0) return limit;
        time += rate < 0 ? 2 * width / (root - rate) : (rate + root) / peak;
    }
    return std::min(time, limit);
}

bool pokesOut(const Aabb& box, const Aabb& walls) {
    return largestComponent(componentMax(walls.low() - box.low(), box.high() - walls.high())) >= 0;
}

/// Calls `wall(k)` for each box that reaches a wall, and `pair(a, b)` for each two that meet.
template <class Wall, class Pair>
void forEachCandidate(const Bodies& bodies, const Physics& physics, std::span<const Aabb> boxes,
                      const Wall& wall, const Pair& pair) {
    for (std::size_t k = 0; k < boxes.size() && physics.walls; ++k) {
        if (!bodies.traits[k].pinned && pokesOut(boxes[k], *physics.walls)) wall(k);
    }
    if (physics.collisions == CollisionRule::None) return;
    const Bvh tree(boxes);
    for (std::size_t a = 0; a < boxes.size(); ++a) {
        tree.forEachNeighbour(a, [&](std::size_t b) {
            if (a < b && bodies.radius[a] + bodies.radius[b] > 0) pair(a, b);
        });
    }
}

}  // namespace

std::optional<double> firstContact(const Bodies& bodies, const Physics& physics, const Radau& path,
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
            const double room = (bodies.position[k][axis] - wall) * inward - bodies.radius[k];
            const auto gapAt = [&](double time) {
                const OrbitState moved = path.travelAt(bodies, k, time / step);
                return Gap{room + moved.position[axis] * inward, moved.velocity[axis] * inward};
            };
            first = timeOfContact(gapAt, peaks[k], skinOf(bodies.radius[k], bodies.position[k]), first);
        }
    };
    const auto searchPair = [&](std::size_t a, std::size_t b) {
        const double reach = bodies.radius[a] + bodies.radius[b];
        const auto gapAt = [&](double time) {
            const OrbitState movedA = path.travelAt(bodies, a, time / step),
                             movedB = path.travelAt(bodies, b, time / step);
            const Vec3 offset = bodies.position[b] - bodies.position[a] + (movedB.position - movedA.position);
            return Gap{length(offset) - reach, dot(normalized(offset), movedB.velocity - movedA.velocity)};
        };
        if (physics.collisions == CollisionRule::Bounce && bodies.traits[a].pinned && bodies.traits[b].pinned)
            return;
        first = timeOfContact(gapAt, peaks[a] + peaks[b], skinOf(reach, bodies.position[a]), first);
    };
    forEachCandidate(bodies, physics, boxes, searchWalls, searchPair);
    return first < step ? std::optional(first / step) : std::nullopt;
}

bool mayHaveTouched(const Bodies& before, const Bodies& after, const Physics& physics, double step) {
    std::vector<Aabb> boxes(before.size());
    for (std::size_t k = 0; k < before.size(); ++k) {
        // A path leaves its chord by far less than either of its tangents does.
        const Vec3 chord = after.position[k] - before.position[k];
        const double stray =
            std::max(length(before.velocity[k] * step - chord), length(after.velocity[k] * step - chord));
        boxes[k] = sweptAabb(before.position[k], after.position[k], before.radius[k] + stray);
    }
    bool touched = false;
    const auto note = [&](auto... /*bodies*/) { touched = true; };
    forEachCandidate(before, physics, boxes, note, note);
    return touched;
}

}  // namespace kinetake::orbits
