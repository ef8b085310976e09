#include "model/solvers/orbits/kepler.h"

#include "model/core/eigen.h"
#include "model/core/units.h"

namespace kinetake::orbits {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

struct Stumpff {
    double c0, c1, c2, c3;
};

/// The series for a small argument, and the quadrupling formulas from there (Danby 1992, section 6.9).
Stumpff stumpff(double z) {
    int quarterings = 0;
    for (; std::abs(z) > 0.1 && quarterings < 600; ++quarterings) z /= 4;
    const auto term = [z](double reciprocal, double rest) { return reciprocal - z * rest; };
    Stumpff s{};
    s.c2 = term(
        1. / 2,
        term(1. / 24,
             term(1. / 720, term(1. / 40320, term(1. / 3628800, term(1. / 479001600, 1. / 87178291200))))));
    s.c3 = term(1. / 6,
                term(1. / 120, term(1. / 5040, term(1. / 362880, term(1. / 39916800, 1. / 6227020800)))));
    s.c1 = term(1, s.c3);
    s.c0 = term(1, s.c2);
    for (; quarterings > 0; --quarterings) {
        s = {2 * s.c0 * s.c0 - 1, s.c0 * s.c1, s.c1 * s.c1 / 2, (s.c2 + s.c0 * s.c3) / 4};
    }
    return s;
}

/// Solves Kepler's equation in the universal anomaly, in which time is monotonic, by bracketed Newton
/// iteration.
void driftForwards(OrbitState& state, double mu, double time) {
    const double r0 = length(state.position), radial = dot(state.position, state.velocity);
    const double beta = 2 * mu / r0 - squaredLength(state.velocity);
    if (beta > 0 && time * time * beta * beta * beta > fullTurn * fullTurn * mu * mu) {
        time = std::fmod(time, fullTurn * mu / (beta * std::sqrt(beta)));
    }
    double low = 0, high = infinity, g1 = 0, g2 = 0, g3 = 0, r = r0;
    double x = time / r0 * std::clamp(1 - time * radial / (2 * r0 * r0), 0.5, 2.0);
    constexpr int newtonOnlyIterations = 8, maxIterations = 300;
    for (int iteration = 0; iteration < maxIterations; ++iteration) {
        const Stumpff s = stumpff(beta * x * x);
        g1 = x * s.c1;
        g2 = x * x * s.c2;
        g3 = x * x * x * s.c3;
        r = r0 * s.c0 + radial * g1 + mu * g2;
        const double residual = r0 * g1 + radial * g2 + mu * g3 - time;
        (residual < 0 ? low : high) = x;
        double next = x - residual / r;
        if (std::abs(next - x) <= 4e-16 * x || high - low <= 4e-16 * x) break;
        if (!(next > low && next < high) || (iteration > newtonOnlyIterations && iteration % 2 == 0)) {
            next = high < infinity ? (low + high) / 2 : 2 * x;
        }
        x = next;
    }
    // Gauss's f and g functions, with the leading 1 left out to keep their small terms.
    const auto [position, velocity] = state;
    state.position += position * (-mu * g2 / r0) + velocity * (time - mu * g3);
    state.velocity += position * (-mu * g1 / (r0 * r)) + velocity * (-mu * g2 / r);
}

double angleAbout(Vec3 axis, Vec3 from, Vec3 to) {
    const double angle = std::atan2(dot(cross(from, to), axis), dot(from, to));
    return angle < -1e-12 ? angle + fullTurn : std::max(angle, 0.0);
}

/// The orbital plane's basis, Rz(node) · Rx(inclination): toward the ascending node, and a quarter turn on.
/// Plane rotations leave their own axis exactly alone, which AngleAxis does only to rounding.
Eigen::Matrix<double, 3, 2> orbitalPlane(double node, double inclination) {
    Eigen::Matrix3d aboutZ = Eigen::Matrix3d::Identity(), aboutX = aboutZ;
    aboutZ.topLeftCorner<2, 2>() = Eigen::Rotation2Dd(node).toRotationMatrix();
    aboutX.bottomRightCorner<2, 2>() = Eigen::Rotation2Dd(inclination).toRotationMatrix();
    return aboutZ * aboutX.leftCols<2>();
}

}  // namespace

OrbitState stateOf(const Elements& elements, double mu) {
    const auto [q, e, inclination, node, argument, anomaly] = elements;
    const Eigen::Matrix<double, 3, 2> plane = orbitalPlane(node, inclination);
    const auto directionAt = [&](double angle) {
        return fromEigen(plane * Eigen::Vector2d(std::cos(angle), std::sin(angle)));
    };
    const double argumentOfLatitude = argument + anomaly;
    const Vec3 radial = directionAt(argumentOfLatitude),
               transverse = directionAt(argumentOfLatitude + fullTurn / 4);
    // The conic is r = p / (1 + e cos f), for the semi-latus rectum p.
    const double p = q * (1 + e), pOverR = 1 + e * std::cos(anomaly);
    return {radial * (p / pOverR),
            (radial * (e * std::sin(anomaly)) + transverse * pOverR) * std::sqrt(mu / p)};
}

OrbitState stateAtMeanAnomaly(Elements elements, double meanAnomaly, double mu) {
    // The position does not depend on mu, which may be 0.
    elements.trueAnomaly = 0;
    OrbitState state = stateOf(elements, 1);
    const double axis = std::abs(elements.semiMajorAxis());
    if (elements.eccentricity < 1) meanAnomaly = std::remainder(meanAnomaly, fullTurn);
    keplerDrift(state, 1, meanAnomaly * axis * std::sqrt(axis));
    state.velocity *= std::sqrt(mu);
    return state;
}

Elements elementsOf(const OrbitState& state, double mu) {
    constexpr double negligible = 1e-11;
    const Vec3 angularMomentum = cross(state.position, state.velocity);
    const Vec3 pole = angularMomentum == Vec3{} ? Vec3{0, 0, 1} : normalized(angularMomentum);
    const Vec3 eccentricity = cross(state.velocity, angularMomentum) / mu - normalized(state.position);
    const double e = length(eccentricity), tilt = std::hypot(pole.x, pole.y);
    const Vec3 toNode = tilt > negligible ? Vec3{-pole.y, pole.x, 0} : Vec3{1, 0, 0};
    const Vec3 toPericentre = e > negligible ? eccentricity : toNode;
    return {squaredLength(angularMomentum) / (mu * (1 + e)),
            e,
            std::atan2(tilt, pole.z),
            angleAbout({0, 0, 1}, {1, 0, 0}, toNode),
            angleAbout(pole, toNode, toPericentre),
            angleAbout(pole, toPericentre, state.position)};
}

double semiMajorAxisOf(const OrbitState& state, double mu) {
    return 1 / (2 / length(state.position) - squaredLength(state.velocity) / mu);
}

double periodOf(const OrbitState& state, double mu) {
    const double axis = semiMajorAxisOf(state, mu);
    return axis > 0 ? fullTurn * axis * std::sqrt(axis / mu) : infinity;
}

void keplerDrift(OrbitState& state, double mu, double time) {
    if (time < 0) state.velocity = -state.velocity;
    driftForwards(state, mu, std::abs(time));
    if (time < 0) state.velocity = -state.velocity;
}

}  // namespace kinetake::orbits
