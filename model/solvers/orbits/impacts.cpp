#include "model/solvers/orbits/impacts.h"

#include <tuple>

namespace kinetake::orbits {
namespace {

/// The share of a mutual change that falls on `a`, when it meets this much of `b`'s mass.
double yieldOf(const Bodies& bodies, std::size_t a, std::size_t b, double massOfB) {
    if (bodies.traits[a].pinned) return 0;
    if (bodies.traits[b].pinned) return 1;
    const double total = bodies.mass[a] + massOfB;
    return total > 0 ? massOfB / total : 0.5;
}

/// The victim's radius s that solves (d - s)^n + k·s^n = S.
double tangentRadius(double d, double k, double wholeBulk, int dimensions) {
    if (dimensions == 2)
        return (d * d - wholeBulk) / (d + std::sqrt(std::max(0.0, (1 + k) * wholeBulk - k * d * d)));
    // The left side is convex, so Newton's method climbs to the first root and never passes it.
    double s = 0;
    for (int iteration = 0; iteration < 60; ++iteration) {
        const double rest = d - s;
        const double next =
            s + (rest * rest * rest + k * s * s * s - wholeBulk) / (3 * (rest * rest - k * s * s));
        if (!(next > s && next < d)) break;
        s = next;
    }
    return s;
}

}  // namespace

void bounce(Bodies& bodies, std::size_t a, std::size_t b, double restitution, double relief) {
    const Vec3 offset = bodies.position[b] - bodies.position[a];
    const double distance = length(offset), yield = yieldOf(bodies, a, b, bodies.mass[b]);
    const Vec3 normal = distance > 0 ? offset / distance : Vec3{1, 0, 0};
    const auto part = [&](std::vector<Vec3>& vectors, double amount) {
        if (amount <= 0) return;
        vectors[a] -= normal * (amount * yield);
        vectors[b] += normal * (amount * (1 - yield));
    };
    part(bodies.position, relief * (bodies.radius[a] + bodies.radius[b] - distance));
    part(bodies.velocity, (1 + restitution) * dot(bodies.velocity[a] - bodies.velocity[b], normal));
}

std::size_t merge(Bodies& bodies, std::size_t a, std::size_t b, int dimensions) {
    const auto claim = [&](std::size_t k) {
        return std::tuple(bodies.traits[k].pinned, bodies.traits[k].attractor, bodies.mass[k], ~k);
    };
    if (claim(a) < claim(b)) std::swap(a, b);
    const double yield = yieldOf(bodies, a, b, bodies.mass[b]);
    bodies.position[a] += (bodies.position[b] - bodies.position[a]) * yield;
    bodies.velocity[a] += (bodies.velocity[b] - bodies.velocity[a]) * yield;
    bodies.mass[a] += bodies.mass[b];
    bodies.radius[a] =
        radiusOfBulk(bulkOf(bodies.radius[a], dimensions) + bulkOf(bodies.radius[b], dimensions), dimensions);
    return b;
}

std::optional<std::size_t> absorb(Bodies& bodies, std::size_t a, std::size_t b, int dimensions) {
    const auto claim = [&](std::size_t k) {
        return std::tuple(bodies.traits[k].attractor, bodies.radius[k], ~k);
    };
    if (claim(a) < claim(b)) std::swap(a, b);
    const Vec3 offset = bodies.position[b] - bodies.position[a];
    const double distance = length(offset), massA = bodies.mass[a], massB = bodies.mass[b];
    const double bulkA = bulkOf(bodies.radius[a], dimensions), bulkB = bulkOf(bodies.radius[b], dimensions);
    // What all of the victim would add to the absorber. One with no density of its own takes the victim's.
    const double gain = massA > 0 && bulkA > 0 ? bulkA * massB / massA : bulkB;
    const bool swallowed = bulkB == 0 || bulkOf(distance, dimensions) <= bulkA + gain;
    const double left = swallowed ? 0
                                  : std::min(bodies.radius[b],
                                             tangentRadius(distance, gain / bulkB, bulkA + gain, dimensions));
    const double taken = swallowed ? massB : massB * (1 - bulkOf(left, dimensions) / bulkB);

    if (!bodies.traits[a].pinned && taken > 0) {
        bodies.velocity[a] += (bodies.velocity[b] - bodies.velocity[a]) * (taken / (massA + taken));
        if (!bodies.traits[b].pinned) {
            for (const std::size_t k : {a, b}) bodies.position[k] += offset * (taken / (massA + massB));
        }
    }
    bodies.mass[a] += taken;
    bodies.mass[b] -= taken;
    bodies.radius[a] = swallowed ? radiusOfBulk(bulkA + gain, dimensions) : distance - left;
    bodies.radius[b] = left;
    return swallowed ? std::optional(b) : std::nullopt;
}

}  // namespace kinetake::orbits
