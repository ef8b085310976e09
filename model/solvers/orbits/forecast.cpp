#include "model/solvers/orbits/forecast.h"

#include "model/frame/element_owners.h"
#include "model/solvers/orbits/motion.h"

namespace kinetake::orbits {
namespace {

/// The body itself and those that pull it most.
Bodies companyOf(const Body& body, const Bodies& bodies) {
    constexpr std::size_t mostCompany = 12;
    std::vector<std::pair<double, std::size_t>> pulls;
    for (std::size_t k = 0; k < bodies.size(); ++k) {
        const double square = squaredLength(bodies.position[k] - body.position);
        if (bodies.ids[k] != body.id && square > 0) pulls.emplace_back(-bodies.mass[k] / square, k);
    }
    const std::size_t kept = std::min(mostCompany, pulls.size());
    std::ranges::partial_sort(pulls, pulls.begin() + static_cast<std::ptrdiff_t>(kept));
    Bodies company;
    company.insert(body);
    for (std::size_t k = 0; k < kept; ++k) company.insert(bodies.at(pulls[k].second));
    return company;
}

/// The shortest time in which any two of them would turn by a radian about each other.
double quickestTurn(const Bodies& bodies, const Physics& physics) {
    double quickest = infinity;
    for (std::size_t a = 0; a < bodies.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const double distance =
                std::hypot(length(bodies.position[a] - bodies.position[b]), physics.softening);
            quickest =
                std::min(quickest, std::sqrt(bulkOf(distance, 3) /
                                             (physics.gravitation.from * (bodies.mass[a] + bodies.mass[b]))));
        }
    }
    return quickest;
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
            body.traits = {owner->value<bool>("fixed", time), owner->value<bool>("attractor")};
        }
        bodies.insert(body);
    }
    return bodies;
}

std::optional<Orbit> orbitOf(const Body& body, const Bodies& bodies, double gravitation) {
    // Tides tell whom a moon belongs to, where the plain pull would name the Sun.
    constexpr double dominance = 8;
    std::size_t strongest = 0;
    double first = 0, second = 0, mass = 0;
    OrbitState moments;
    for (std::size_t k = 0; k < bodies.size(); ++k) {
        if (bodies.ids[k] == body.id || bodies.position[k] == body.position) continue;
        const double tide = bodies.mass[k] / bulkOf(length(bodies.position[k] - body.position), 3);
        second = std::max(second, std::min(first, tide));
        if (tide > first) first = tide, strongest = k;
        mass += bodies.mass[k];
        moments.position += bodies.position[k] * bodies.mass[k];
        moments.velocity += bodies.velocity[k] * bodies.mass[k];
    }
    if (!(mass * gravitation > 0)) return {};
    // One star of a crowd is only a neighbour, however close.
    constexpr std::size_t crowd = 200;
    const bool notable = bodies.size() < crowd || bodies.mass[strongest] > 0.1 * mass;
    Orbit orbit{.centre = {moments.position / mass, moments.velocity / mass},
                .mu = gravitation * (mass + body.mass)};
    if (first > dominance * second && notable) {
        const Body primary = bodies.at(strongest);
        orbit = {strongest,
                 {primary.position, primary.velocity},
                 {},
                 gravitation * (primary.mass + (primary.traits.pinned ? 0 : body.mass))};
    }
    orbit.relative = {body.position - orbit.centre.position, body.velocity - orbit.centre.velocity};
    return orbit.relative.position == Vec3{} ? std::nullopt : std::optional(orbit);
}

Vec3 circularVelocity(const Orbit& orbit) {
    const Vec3 outward = orbit.relative.position, across = cross({0, 0, 1}, outward);
    return orbit.centre.velocity +
           normalized(across == Vec3{} ? Vec3{1, 0, 0} : across) * std::sqrt(orbit.mu / length(outward));
}

Forecast forecastPath(const Body& body, const Bodies& bodies, const OrbitsSettings& settings, double time) {
    constexpr int samples = 240;
    constexpr double usualSeconds = 8, mostSeconds = 120, mostTurns = 2000;
    const Result<Physics> rules = Physics::of(settings, 0);
    if (!rules || body.traits.pinned) return {};
    Gravity gravity;
    Physics& physics = gravity.physics = *rules;
    physics.tree = false;
    physics.integrator = OrbitIntegrator::Adaptive;
    physics.gravitation.from = physics.gravitation.to = settings.gravitation.at(time);
    physics.restitution = settings.restitution.at(time);

    const auto orbit =
        physics.law == ForceLaw::Newton ? orbitOf(body, bodies, physics.gravitation.from) : std::nullopt;
    const double period = orbit ? periodOf(orbit->relative, orbit->mu) : infinity,
                 second = settings.timeScale.at(time);
    const double span = period < mostSeconds * second ? std::max(period, second) : usualSeconds * second;
    physics.step = span / samples;
    physics.timeScale = span;

    Motion motion;
    motion.bodies = companyOf(body, bodies);
    Forecast forecast{{body.position}};
    double turns = 0;
    for (int sample = 1; sample <= samples; ++sample) {
        turns += physics.law == ForceLaw::Newton ? physics.step / quickestTurn(motion.bodies, physics) : 0;
        if (turns > mostTurns / static_cast<double>(motion.bodies.size())) break;
        motion.restart();
        const bool arrived = motion.finish(gravity, physics.step, false) == Progress::Done;
        const auto place = motion.bodies.find(body.id);
        forecast.endsInImpact = !place;
        if (!arrived || !place || !motion.finite()) break;
        forecast.path.push_back(motion.bodies.position[*place]);
        // Bodies that rest on one another are costly, and their path is of no interest.
        if (motion.impacts() > 200) break;
    }
    return forecast;
}

}  // namespace kinetake::orbits
