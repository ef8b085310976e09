#include "model/solvers/orbits/clusters.h"

#include "model/solvers/orbits/kepler.h"

namespace kinetake::orbits {
namespace {

/// Samples one body at a time about the origin, each from its own random stream, by inverting the cumulative
/// distribution: `quantile` is the fraction of the bodies that lie nearer the centre.
class ClusterSampler {
public:
    ClusterSampler(const ClusterSettings& cluster, const OrbitsSettings& system)
        : cluster_(cluster),
          gravitation_(system.gravitation.at(0)),
          softening_(system.softening),
          planar_(system.dimensions == 2) {}

    OrbitState sample(double quantile, Random random) const {
        switch (cluster_.shape) {
            case ClusterShape::Disc:
                return sampleDisc(quantile, random);
            case ClusterShape::Sphere:
                return sampleSphere(quantile, random);
            case ClusterShape::Ring:
                return sampleRing(quantile, random);
            default:
                return {direction(random, 0) * (cluster_.size * radiusOfVolume(quantile, planar_ ? 2 : 3)),
                        direction(random, 1) * cluster_.speed};
        }
    }

private:
    static double randomAngle(Random random, std::uint64_t counter) {
        return random.uniform(counter, 0, 2 * std::numbers::pi);
    }

    Vec3 direction(Random random, std::uint64_t counter) const {
        if (!planar_) return random.direction(counter);
        const double angle = randomAngle(random, counter);
        return {std::cos(angle), std::sin(angle), 0};
    }

    /// A Kuzmin disc truncated near `size`, on nearly circular orbits round the core.
    OrbitState sampleDisc(double quantile, Random random) const {
        constexpr double scaleFraction = 0.4, thickness = 0.015, dispersion = 0.04;
        const double scale = scaleFraction * cluster_.size,
                     enclosed = 1 - scale / std::hypot(scale, cluster_.size);
        const double beyond = 1 - quantile * enclosed,
                     blur = 1 + 0.14 * quantile * quantile * random.normal(5);
        const double radius = scale * std::sqrt(1 / (beyond * beyond) - 1) * std::abs(blur);
        const double forcePerRadius =
            cluster_.coreFraction / std::pow(std::hypot(radius, softening_), 3) +
            (1 - cluster_.coreFraction) / enclosed / std::pow(std::hypot(radius, scale + softening_ / 2), 3);
        const double speed = radius * std::sqrt(gravitation_ * cluster_.mass * forcePerRadius),
                     angle = randomAngle(random, 0);
        const Vec3 radial{std::cos(angle), std::sin(angle), 0}, tangential{-radial.y, radial.x, 0};
        const Vec3 jitter{random.normal(1), random.normal(2), random.normal(3)};
        return {radial * radius + Vec3{0, 0, thickness * cluster_.size * random.normal(4)},
                (tangential + jitter * dispersion) * speed};
    }

    /// A Plummer sphere of half-mass radius `size`, sampled after Aarseth, Hénon and Wielen (1974).
    OrbitState sampleSphere(double quantile, Random random) const {
        constexpr double halfMassRadius = 1.3048, enclosed = 0.999, densityCeiling = 0.1;
        const double scale = cluster_.size / halfMassRadius;
        const double radius = scale / std::sqrt(std::pow(quantile * enclosed, -2.0 / 3) - 1);
        double speedFraction = 0;
        for (std::uint64_t draw = 2;; draw += 2) {
            speedFraction = random.uniform(draw);
            if (random.uniform(draw + 1) * densityCeiling <
                speedFraction * speedFraction * std::pow(1 - speedFraction * speedFraction, 3.5))
                break;
        }
        const double escape = std::sqrt(2 * gravitation_ * cluster_.mass / std::hypot(radius, scale));
        return {direction(random, 0) * radius, direction(random, 1) * (speedFraction * escape)};
    }

    OrbitState sampleRing(double quantile, Random random) const {
        const double axis = cluster_.size * (1 + cluster_.ringWidth * (quantile - 0.5));
        const double e = 0.3 * cluster_.ringWidth * random.uniform(0);
        const double inclination = planar_ ? 0 : 0.3 * cluster_.ringWidth * random.uniform(1);
        return stateAtMeanAnomaly(
            {axis * (1 - e), e, inclination, randomAngle(random, 2), randomAngle(random, 3)},
            randomAngle(random, 4), gravitation_ * cluster_.centralMass);
    }

    const ClusterSettings& cluster_;
    double gravitation_, softening_;
    bool planar_;
};

}  // namespace

void appendCluster(Bodies& bodies, const ClusterSettings& cluster, const OrbitsSettings& system,
                   Random random) {
    const std::size_t first = bodies.size();
    const auto append = [&](double mass, double radius, const OrbitState& state) {
        bodies.insert(
            {static_cast<std::uint32_t>(bodies.size()), mass, radius, state.position, state.velocity});
    };
    const bool cored = cluster.shape == ClusterShape::Disc && cluster.coreFraction > 0;
    if (cored) append(cluster.mass * cluster.coreFraction, 3 * cluster.bodyRadius, {});

    const ClusterSampler sampler(cluster, system);
    const auto count = static_cast<std::uint64_t>(cluster.count - (cored ? 1 : 0));
    const double mass = cluster.mass * (cored ? 1 - cluster.coreFraction : 1) / static_cast<double>(count);
    for (std::uint64_t k = 0; k < count; ++k) {
        // Scattered bodies differ in size, so that some can absorb others. They come in pairs of equal total
        // mass.
        const bool varied = cluster.shape == ClusterShape::Scatter && (k | 1) < count;
        const double volume = varied ? 1 + random.uniform(count + k / 2, 0, 0.8) * (k % 2 == 0 ? 1 : -1) : 1;
        const double quantile = (static_cast<double>(k) + 0.5) / static_cast<double>(count);
        append(mass * volume, cluster.bodyRadius * radiusOfVolume(volume, system.dimensions),
               sampler.sample(quantile, random.stream(k)));
    }

    // Removes the net momentum left by sampling. A ring keeps it, since its centre is the body that it
    // orbits.
    Vec3 meanVelocity;
    for (std::size_t k = first;
         k < bodies.size() && cluster.shape != ClusterShape::Ring && cluster.mass > 0 && count > 1; ++k) {
        meanVelocity += bodies.velocity[k] * (bodies.mass[k] / cluster.mass);
    }
    const Transform placement = Transform::from(cluster.position, cluster.rotation);
    for (std::size_t k = first; k < bodies.size(); ++k) {
        bodies.position[k] = placement.point(bodies.position[k]);
        bodies.velocity[k] = placement.direction(bodies.velocity[k] - meanVelocity) + cluster.velocity;
    }
}

}  // namespace kinetake::orbits
