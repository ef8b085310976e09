#include "model/solvers/orbits/respawn.h"

#include "model/solvers/orbits/keyframe_driver.h"

namespace kinetake::orbits {
namespace {

/// The mass that the scene gives a body.
double ownMassOf(std::uint32_t id, const BodyRegistry& registry, double time) {
    const KeyframedBody* keyframed = registry.findKeyframed(id);
    return keyframed ? keyframed->mass.at(time) : registry.initialBodies().mass[id];
}

bool hasRoom(const Body& body, const Bodies& bodies) {
    constexpr double clearance = 1.5;
    for (std::size_t k = 0; k < bodies.size(); ++k) {
        if (length(bodies.position[k] - body.position) <= clearance * (bodies.radius[k] + body.radius))
            return false;
    }
    return true;
}

/// Anywhere within the walls, at its starting speed in any direction.
void scatter(Body& body, const Aabb& walls, int dimensions, Random random) {
    Vec3 heading;
    for (std::size_t axis = 0; axis < static_cast<std::size_t>(dimensions); ++axis) {
        heading[axis] = random.normal(axis + 3);
        if (std::isinf(walls.low()[axis])) continue;
        body.position[axis] =
            random.uniform(axis, walls.low()[axis] + body.radius, walls.high()[axis] - body.radius);
    }
    body.velocity = normalized(heading) * length(body.velocity);
}

/// The body that has gained most gives the mass back, so that none grows without bound.
void reclaim(Bodies& bodies, double mass, const BodyRegistry& registry, int dimensions, double time) {
    std::size_t donor = 0;
    double gain = 0;
    for (std::size_t k = 0; k < bodies.size(); ++k) {
        const double gained = bodies.mass[k] - ownMassOf(bodies.ids[k], registry, time);
        if (gained > gain) donor = k, gain = gained;
    }
    if (gain > 0) setMassKeepingDensity(bodies, donor, bodies.mass[donor] - std::min(gain, mass), dimensions);
}

}  // namespace

void Respawns::watch(const Bodies& bodies, const BodyRegistry& registry, double returnTime) {
    std::vector<std::uint8_t> known(registry.idCount());
    for (const std::uint32_t id : bodies.ids) known[id] = 1;
    for (const Waiting& body : waiting_) known[body.id] = 1;
    for (std::size_t id = 0; id < registry.initialBodies().size(); ++id) {
        if (!known[id]) waiting_.push_back({id, returnTime});
    }
}

bool Respawns::anyDue(double time) const {
    return !waiting_.empty() && waiting_.front().returnTime <= time;
}

void Respawns::release(Bodies& bodies, const BodyRegistry& registry, const Physics& physics, double time,
                       Random random) {
    constexpr std::uint64_t attempts = 8;
    std::erase_if(waiting_, [&](const Waiting& waiting) {
        const auto id = static_cast<std::uint32_t>(waiting.id);
        if (waiting.returnTime > time) return false;
        if (bodies.find(id)) return true;
        const KeyframedBody* keyframed = registry.findKeyframed(id);
        Body body = keyframed ? keyframed->bodyAt(time, physics.dimensions) : registry.initialBodies().at(id);
        for (std::uint64_t attempt = 0; attempt < attempts; ++attempt) {
            if (physics.walls && !body.flags.pinned)
                scatter(body, *physics.walls, physics.dimensions, random.stream(id).stream(attempt));
            if (!hasRoom(body, bodies)) continue;
            reclaim(bodies, body.mass, registry, physics.dimensions, time);
            bodies.insert(body);
            return true;
        }
        return false;
    });
}

void Respawns::restore(ByteReader& in, const BodyRegistry& registry) {
    in.read(waiting_);
    for (const Waiting& body : waiting_)
        in.require(body.id < registry.initialBodies().size() && std::isfinite(body.returnTime));
}

}  // namespace kinetake::orbits
