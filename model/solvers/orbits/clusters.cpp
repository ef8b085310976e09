#include "model/solvers/orbits/clusters.h"

#include "model/solvers/orbits/kepler.h"

namespace kinetake::orbits {
namespace {

/// Makes one body at a time about the origin, from a stream of random numbers that is its own.
/// `rank` rises from 0 to 1, and is the share of the bodies that lie nearer to the centre.
class ClusterMaker {
public:
    ClusterMaker(const ClusterSettings& cluster, const OrbitsSettings& system)
        : cluster_(cluster),
          gravitation_(system.gravitation.at(0)),
          softening_(system.softening),
          flat_(system.dimensions == 2) {}

    OrbitState make(double rank, Random random) const {
        switch (cluster_.shape) {
            case ClusterShape::Disc:
                return inDisc(rank, random);
            case ClusterShape::Sphere:
                return inSphere(rank, random);
            case ClusterShape::Ring:
                return inRing(rank, random);
            default:
                return {direction(random, 0) * (cluster_.size * radiusOfBulk(rank, flat_ ? 2 : 3)),
                        direction(random, 1) * cluster_.speed};
        }
    }

private:
    static double anyAngle(Random random, std::uint64_t counter) {
        return random.uniform(counter, 0, 2 * std::numbers::pi);
    }

    Vec3 direction(Random random, std::uint64_t counter) const {
        if (!flat_) return random.direction(counter);
        const double angle = anyAngle(random, counter);
        return {std::cos(angle), std::sin(angle), 0};
    }

    /// Kuzmin's disc, thinning out towards `size`, on nearly circular orbits round the core.
    OrbitState inDisc(double rank, Random random) const {
        constexpr double scaleShare = 0.4, thickness = 0.015, dispersion = 0.04;
        const double scale = scaleShare * cluster_.size, kept = 1 - scale / std::hypot(scale, cluster_.size);
        const double beyond = 1 - rank * kept, blur = 1 + 0.14 * rank * rank * random.normal(5);
        const double radius = scale * std::sqrt(1 / (beyond * beyond) - 1) * std::abs(blur);
        const double pull =
            cluster_.coreShare / std::pow(std::hypot(radius, softening_), 3) +
            (1 - cluster_.coreShare) / kept / std::pow(std::hypot(radius, scale + softening_ / 2), 3);
        const double speed = radius * std::sqrt(gravitation_ * cluster_.mass * pull),
                     angle = anyAngle(random, 0);
        const Vec3 outward{std::cos(angle), std::sin(angle), 0}, onward{-outward.y, outward.x, 0};
        const Vec3 jitter{random.normal(1), random.normal(2), random.normal(3)};
        return {outward * radius + Vec3{0, 0, thickness * cluster_.size * random.normal(4)},
                (onward + jitter * dispersion) * speed};
    }

    /// Plummer's sphere with half its mass within `size`, sampled after Aarseth, Hénon and Wielen (1974).
    OrbitState inSphere(double rank, Random random) const {
        constexpr double halfMassRadius = 1.3048, kept = 0.999, densityCeiling = 0.1;
        const double scale = cluster_.size / halfMassRadius;
        const double radius = scale / std::sqrt(std::pow(rank * kept, -2.0 / 3) - 1);
        double share = 0;
        for (std::uint64_t draw = 2;; draw += 2) {
            share = random.uniform(draw);
            if (random.uniform(draw + 1) * densityCeiling < share * share * std::pow(1 - share * share, 3.5))
                break;
        }
        const double escape = std::sqrt(2 * gravitation_ * cluster_.mass / std::hypot(radius, scale));
        return {direction(random, 0) * radius, direction(random, 1) * (share * escape)};
    }

    OrbitState inRing(double rank, Random random) const {
        const double axis = cluster_.size * (1 + cluster_.ringWidth * (rank - 0.5));
        const double e = 0.3 * cluster_.ringWidth * random.uniform(0);
        const double inclination = flat_ ? 0 : 0.3 * cluster_.ringWidth * random.uniform(1);
        return stateAtMeanAnomaly({axis * (1 - e), e, inclination, anyAngle(random, 2), anyAngle(random, 3)},
                                  anyAngle(random, 4), gravitation_ * cluster_.centralMass);
    }

    const ClusterSettings& cluster_;
    double gravitation_, softening_;
    bool flat_;
};

}  // namespace

void appendCluster(Bodies& bodies, const ClusterSettings& cluster, const OrbitsSettings& system,
                   Random random) {
    const std::size_t first = bodies.size();
    const auto append = [&](double mass, double radius, const OrbitState& state) {
        bodies.insert(
            {static_cast<std::uint32_t>(bodies.size()), mass, radius, state.position, state.velocity});
    };
    const bool cored = cluster.shape == ClusterShape::Disc && cluster.coreShare > 0;
    if (cored) append(cluster.mass * cluster.coreShare, 3 * cluster.bodyRadius, {});

    const ClusterMaker maker(cluster, system);
    const auto count = static_cast<std::uint64_t>(cluster.count - (cored ? 1 : 0));
    const double mass = cluster.mass * (cored ? 1 - cluster.coreShare : 1) / static_cast<double>(count);
    for (std::uint64_t k = 0; k < count; ++k) {
        // Scattered bodies differ in size, so that some can absorb others. They come in pairs of equal total
        // mass.
        const bool varied = cluster.shape == ClusterShape::Scatter && (k | 1) < count;
        const double bulk = varied ? 1 + random.uniform(count + k / 2, 0, 0.8) * (k % 2 == 0 ? 1 : -1) : 1;
        const double rank = (static_cast<double>(k) + 0.5) / static_cast<double>(count);
        append(mass * bulk, cluster.bodyRadius * radiusOfBulk(bulk, system.dimensions),
               maker.make(rank, random.stream(k)));
    }

    // Chance gives it a drift of its own, which is taken out. A belt's centre is the body that it goes round.
    Vec3 drift;
    for (std::size_t k = first;
         k < bodies.size() && cluster.shape != ClusterShape::Ring && cluster.mass > 0 && count > 1; ++k) {
        drift += bodies.velocity[k] * (bodies.mass[k] / cluster.mass);
    }
    const Transform placement = Transform::from(cluster.position, cluster.rotation);
    for (std::size_t k = first; k < bodies.size(); ++k) {
        bodies.position[k] = placement.point(bodies.position[k]);
        bodies.velocity[k] = placement.direction(bodies.velocity[k] - drift) + cluster.velocity;
    }
}

}  // namespace kinetake::orbits
