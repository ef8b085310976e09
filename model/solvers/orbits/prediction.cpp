#include "model/solvers/orbits/prediction.h"

#include "model/frame/element_owners.h"
#include "model/solvers/orbits/integrator.h"

namespace kinetake::orbits {
namespace {

/// The body itself and its strongest perturbers.
Bodies withPerturbers(const Body& body, const Bodies& bodies) {
    constexpr std::size_t maxPerturbers = 12;
    std::vector<std::pair<double, std::size_t>> pulls;
    for (std::size_t k = 0; k < bodies.size(); ++k) {
        const double square = squaredLength(bodies.position[k] - body.position);
        if (bodies.ids[k] != body.id && square > 0) pulls.emplace_back(-bodies.mass[k] / square, k);
    }
    const std::size_t kept = std::min(maxPerturbers, pulls.size());
    std::ranges::partial_sort(pulls, pulls.begin() + static_cast<std::ptrdiff_t>(kept));
    Bodies chosen;
    chosen.insert(body);
    for (std::size_t k = 0; k < kept; ++k) chosen.insert(bodies.at(pulls[k].second));
    return chosen;
}

/// The shortest dynamical time of any pair: that in which it orbits by one radian.
double shortestDynamicalTime(const Bodies& bodies, const Physics& physics) {
    double shortest = infinity;
    for (std::size_t a = 0; a < bodies.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const double distance =
                std::hypot(length(bodies.position[a] - bodies.position[b]), physics.softening);
            shortest =
                std::min(shortest, std::sqrt(volumeOf(distance, 3) /
                                             (physics.gravitation.from * (bodies.mass[a] + bodies.mass[b]))));
        }
    }
    return shortest;
}

}  // namespace

Bodies bodiesOfFrame(const Object& system, const ObjectFrame& part, double time) {
    const auto* points = std::get_if<PointsGeometry>(&part.geometry);
    const Attribute *mass = part.attribute("mass"), *radius = part.attribute("radius");
    const Attribute *position = part.attribute("position"), *velocity = part.attribute("velocity");
    Bodies bodies;
    if (!points || !mass || !radius || !position || !velocity) return bodies;
    const ElementOwners owners(system, part);
    for (std::size_t k = 0; k < points->ids.size(); ++k) {
        Body body{points->ids[k], mass->number(k), radius->number(k), position->vector(k),
                  velocity->vector(k)};
        if (const Object* owner = owners.at(k); owner && owner->type != &clusterType()) {
            body.flags = {owner->value<bool>("fixed", time), owner->value<bool>("attractor")};
        }
        bodies.insert(body);
    }
    return bodies;
}

std::optional<Orbit> orbitOf(const Body& body, const Bodies& bodies, double gravitation) {
    // The tidal force finds a moon's planet, where the plain force would find the Sun.
    constexpr double dominance = 8;
    std::size_t strongest = 0;
    double first = 0, second = 0, mass = 0;
    OrbitState moments;
    for (std::size_t k = 0; k < bodies.size(); ++k) {
        if (bodies.ids[k] == body.id || bodies.position[k] == body.position) continue;
        const double tide = bodies.mass[k] / volumeOf(length(bodies.position[k] - body.position), 3);
        second = std::max(second, std::min(first, tide));
        if (tide > first) first = tide, strongest = k;
        mass += bodies.mass[k];
        moments.position += bodies.position[k] * bodies.mass[k];
        moments.velocity += bodies.velocity[k] * bodies.mass[k];
    }
    if (!(mass * gravitation > 0)) return {};
    // In a cluster, an ordinary star is no primary however close it is.
    constexpr std::size_t clusterSize = 200;
    const bool notable = bodies.size() < clusterSize || bodies.mass[strongest] > 0.1 * mass;
    Orbit orbit{.centre = {moments.position / mass, moments.velocity / mass},
                .mu = gravitation * (mass + body.mass)};
    if (first > dominance * second && notable) {
        const Body primary = bodies.at(strongest);
        orbit = {strongest,
                 {primary.position, primary.velocity},
                 {},
                 gravitation * (primary.mass + (primary.flags.pinned ? 0 : body.mass))};
    }
    orbit.relative = {body.position - orbit.centre.position, body.velocity - orbit.centre.velocity};
    return orbit.relative.position == Vec3{} ? std::nullopt : std::optional(orbit);
}

Vec3 circularVelocity(const Orbit& orbit) {
    const Vec3 outward = orbit.relative.position, across = cross({0, 0, 1}, outward);
    return orbit.centre.velocity +
           normalized(across == Vec3{} ? Vec3{1, 0, 0} : across) * std::sqrt(orbit.mu / length(outward));
}

Prediction predictTrajectory(const Body& body, const Bodies& bodies, const OrbitsSettings& settings,
                             double time) {
    constexpr int samples = 240;
    constexpr double usualSeconds = 8, maxSeconds = 120, maxDynamicalTimes = 2000;
    const Result<Physics> parameters = Physics::of(settings, 0);
    if (!parameters || body.flags.pinned) return {};
    Gravity gravity;
    Physics& physics = gravity.physics = *parameters;
    physics.tree = false;
    physics.integrator = OrbitIntegrator::Adaptive;
    physics.gravitation.from = physics.gravitation.to = settings.gravitation.at(time);
    physics.restitution = settings.restitution.at(time);

    const auto orbit =
        physics.law == ForceLaw::Newton ? orbitOf(body, bodies, physics.gravitation.from) : std::nullopt;
    const double period = orbit ? periodOf(orbit->relative, orbit->mu) : infinity,
                 second = settings.timeScale.at(time);
    const double span = period < maxSeconds * second ? std::max(period, second) : usualSeconds * second;
    physics.step = span / samples;
    physics.timeScale = span;

    Integrator integrator;
    integrator.bodies = withPerturbers(body, bodies);
    Prediction prediction{{body.position}};
    double dynamicalTimes = 0;
    for (int sample = 1; sample <= samples; ++sample) {
        dynamicalTimes += physics.law == ForceLaw::Newton
                              ? physics.step / shortestDynamicalTime(integrator.bodies, physics)
                              : 0;
        if (dynamicalTimes > maxDynamicalTimes / static_cast<double>(integrator.bodies.size())) break;
        integrator.restart();
        const bool arrived = integrator.finish(gravity, physics.step, false) == Progress::Done;
        const auto index = integrator.bodies.find(body.id);
        prediction.endsInImpact = !index;
        if (!arrived || !index || !integrator.finite()) break;
        prediction.path.push_back(integrator.bodies.position[*index]);
        // Bodies that rest on one another are costly, and their path is of no interest.
        if (integrator.impacts() > 200) break;
    }
    return prediction;
}

}  // namespace kinetake::orbits
