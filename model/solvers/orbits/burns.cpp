#include "model/solvers/orbits/burns.h"

#include <numbers>

namespace kinetake::orbits {

bool Burn::applyTo(Bodies& bodies, double gravitation, int dimensions) const {
    const auto index = bodies.find(target), centre = around ? bodies.find(*around) : std::nullopt;
    if (!index || (around && !centre) || bodies.flags[*index].pinned) return false;
    Vec3 change =
        burnAxesOf(orbitFor(bodies.at(*index), bodies, centre, gravitation).relative).direction(deltaV);
    if (dimensions == 2) change.z = 0;
    bodies.velocity[*index] += change;
    return true;
}

Result<std::vector<Burn>> burnsOf(const Object& system, const BodyRegistry& registry) {
    std::vector<Burn> burns;
    for (const Object& child : system.children) {
        if (child.type != &burnType()) continue;
        const auto settings = child.settings<BurnSettings>();
        const auto target = registry.idOf(settings.target), around = registry.idOf(settings.around);
        const auto foreign = [&](const std::string& name, const char* property) {
            return badInput("\"%1\" is not a body of this star system"_tr, name).in(child, property);
        };
        if (!target) return foreign(settings.target, "target");
        if (!around && !settings.around.empty()) return foreign(settings.around, "around");
        if (around == target) return badInput("a body can't orbit itself"_tr).in(child, "around");
        burns.push_back({child.id, child.name, settings.start, *target, around, settings.deltaV});
    }
    return burns;
}

Orbit orbitFor(const Body& body, const Bodies& bodies, std::optional<std::size_t> around,
               double gravitation) {
    if (!around)
        return orbitOf(body, bodies, gravitation).value_or(Orbit{.relative = {body.position, body.velocity}});
    const Body centre = bodies.at(*around);
    return {around,
            {centre.position, centre.velocity},
            {body.position - centre.position, body.velocity - centre.velocity},
            gravitation * (centre.mass + (centre.flags.pinned ? 0 : body.mass))};
}

Transform burnAxesOf(const OrbitState& relative) {
    const auto firstOf = [](std::initializer_list<Vec3> vectors) {
        return normalized(*std::ranges::find_if(vectors, [](Vec3 vector) { return vector != Vec3{}; }));
    };
    // At rest or falling straight it has no orbital plane, and one near the XY plane stands in.
    const Vec3 prograde = firstOf({relative.velocity, cross({0, 0, 1}, relative.position), {1, 0, 0}});
    const Vec3 normal =
        firstOf({cross(relative.position, prograde), cross(prograde, cross({0, 0, 1}, prograde)), {0, 1, 0}});
    return Transform({prograde, normal, cross(prograde, normal)});
}

Vec3 circularisingBurn(const OrbitState& relative, double mu) {
    const Transform axes = burnAxesOf(relative);
    const Vec3 circular =
        normalized(cross(axes.axis(1), relative.position)) * std::sqrt(mu / length(relative.position));
    const Vec3 change = circular - relative.velocity;
    return {dot(change, axes.axis(0)), 0, dot(change, axes.axis(2))};
}

std::optional<double> timeToApocentre(const OrbitState& relative, double mu) {
    const double period = periodOf(relative, mu), axis = semiMajorAxisOf(relative, mu);
    if (!(period < infinity)) return {};
    // The eccentricity times the sine and the cosine of the eccentric anomaly.
    const double sine = dot(relative.position, relative.velocity) / std::sqrt(mu * axis),
                 cosine = 1 - length(relative.position) / axis;
    const double meanAnomaly = std::atan2(sine, cosine) - sine;
    return period * (std::numbers::pi - meanAnomaly) / (2 * std::numbers::pi);
}

}  // namespace kinetake::orbits
