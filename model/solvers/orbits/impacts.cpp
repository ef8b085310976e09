#include "model/solvers/orbits/impacts.h"

#include <tuple>

namespace kinetake::orbits {
namespace {

/// The inverse-mass weight of `a`: the fraction of a mutual correction that it takes, against this much mass.
double inverseMassWeight(const Bodies& bodies, std::size_t a, std::size_t b, double massOfB) {
    if (bodies.flags[a].pinned) return 0;
    if (bodies.flags[b].pinned) return 1;
    const double total = bodies.mass[a] + massOfB;
    return total > 0 ? massOfB / total : 0.5;
}

/// The absorbed body's radius s that solves (d - s)^n + k·s^n = S.
double tangentRadius(double d, double k, double totalVolume, int dimensions) {
    if (dimensions == 2)
        return (d * d - totalVolume) / (d + std::sqrt(std::max(0.0, (1 + k) * totalVolume - k * d * d)));
    // The left side is convex, so Newton's method climbs to the first root and never passes it.
    double s = 0;
    for (int iteration = 0; iteration < 60; ++iteration) {
        const double rest = d - s;
        const double next =
            s + (rest * rest * rest + k * s * s * s - totalVolume) / (3 * (rest * rest - k * s * s));
        if (!(next > s && next < d)) break;
        s = next;
    }
    return s;
}

}  // namespace

void bounce(Bodies& bodies, std::size_t a, std::size_t b, double restitution, double overRelaxation) {
    const Vec3 offset = bodies.position[b] - bodies.position[a];
    const double distance = length(offset), weight = inverseMassWeight(bodies, a, b, bodies.mass[b]);
    const Vec3 normal = distance > 0 ? offset / distance : Vec3{1, 0, 0};
    const auto separate = [&](std::vector<Vec3>& vectors, double amount) {
        if (amount <= 0) return;
        vectors[a] -= normal * (amount * weight);
        vectors[b] += normal * (amount * (1 - weight));
    };
    separate(bodies.position, overRelaxation * (bodies.radius[a] + bodies.radius[b] - distance));
    separate(bodies.velocity, (1 + restitution) * dot(bodies.velocity[a] - bodies.velocity[b], normal));
}

std::size_t merge(Bodies& bodies, std::size_t a, std::size_t b, int dimensions) {
    const auto priority = [&](std::size_t k) {
        return std::tuple(bodies.flags[k].pinned, bodies.flags[k].attractor, bodies.mass[k], ~k);
    };
    if (priority(a) < priority(b)) std::swap(a, b);
    const double weight = inverseMassWeight(bodies, a, b, bodies.mass[b]);
    bodies.position[a] += (bodies.position[b] - bodies.position[a]) * weight;
    bodies.velocity[a] += (bodies.velocity[b] - bodies.velocity[a]) * weight;
    bodies.mass[a] += bodies.mass[b];
    bodies.radius[a] = radiusOfVolume(
        volumeOf(bodies.radius[a], dimensions) + volumeOf(bodies.radius[b], dimensions), dimensions);
    return b;
}

std::optional<std::size_t> absorb(Bodies& bodies, std::size_t a, std::size_t b, int dimensions) {
    const auto priority = [&](std::size_t k) {
        return std::tuple(bodies.flags[k].attractor, bodies.radius[k], ~k);
    };
    if (priority(a) < priority(b)) std::swap(a, b);
    const Vec3 offset = bodies.position[b] - bodies.position[a];
    const double distance = length(offset), massA = bodies.mass[a], massB = bodies.mass[b];
    const double volumeA = volumeOf(bodies.radius[a], dimensions),
                 volumeB = volumeOf(bodies.radius[b], dimensions);
    // The volume that all of `b` would add to `a`. An absorber with no density of its own takes `b`'s.
    const double gain = massA > 0 && volumeA > 0 ? volumeA * massB / massA : volumeB;
    const bool fullyAbsorbed = volumeB == 0 || volumeOf(distance, dimensions) <= volumeA + gain;
    const double left =
        fullyAbsorbed
            ? 0
            : std::min(bodies.radius[b], tangentRadius(distance, gain / volumeB, volumeA + gain, dimensions));
    const double taken = fullyAbsorbed ? massB : massB * (1 - volumeOf(left, dimensions) / volumeB);

    if (!bodies.flags[a].pinned && taken > 0) {
        bodies.velocity[a] += (bodies.velocity[b] - bodies.velocity[a]) * (taken / (massA + taken));
        if (!bodies.flags[b].pinned) {
            for (const std::size_t k : {a, b}) bodies.position[k] += offset * (taken / (massA + massB));
        }
    }
    bodies.mass[a] += taken;
    bodies.mass[b] -= taken;
    bodies.radius[a] = fullyAbsorbed ? radiusOfVolume(volumeA + gain, dimensions) : distance - left;
    bodies.radius[b] = left;
    return fullyAbsorbed ? std::optional(b) : std::nullopt;
}

}  // namespace kinetake::orbits
