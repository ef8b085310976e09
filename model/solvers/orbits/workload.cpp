#include "model/solvers/orbits/workload.h"

#include "model/core/units.h"

namespace kinetake::orbits {
namespace {

/// Rough costs on one core, in seconds.
constexpr double secondsPerStep = 5e-8, secondsPerPair = 1e-9, secondsPerBodyInTree = 3e-6;
constexpr double forcesPerAdaptiveStep = 20, adaptiveStepsPerOrbit = 30;
constexpr double longestFrame = 1, manySteps = 100;

double secondsPerForce(const Bodies& bodies, const Physics& physics) {
    const auto count = static_cast<double>(bodies.size());
    return secondsPerStep + count * (physics.tree ? secondsPerBodyInTree : count * secondsPerPair / 2);
}

/// Of the room between its walls, by bodies that bounce.
double fractionFilled(const Bodies& bodies, const Physics& physics) {
    if (!physics.walls || physics.collisions != CollisionRule::Bounce || bodies.size() < 2) return 0;
    double room = 1, filled = 0;
    for (int axis = 0; axis < physics.dimensions; ++axis) room *= physics.walls->size()[axis];
    for (const double radius : bodies.radius)
        filled +=
            std::numbers::pi * (physics.dimensions == 2 ? 1 : 4.0 / 3) * std::pow(radius, physics.dimensions);
    return filled / room;
}

Message crowdingOf(double filled) {
    return {
        "its bodies fill %1 per cent of its walls, and will jam; use fewer or smaller bodies, or wider walls"_tr,
        std::round(100 * filled)};
}

std::optional<Message> warningOfTightOrbit(const BodyRegistry& registry, const Physics& physics,
                                           double frameTime) {
    constexpr std::size_t mostBodiesSearched = 2048;
    const Bodies& bodies = registry.initialBodies();
    if (bodies.size() > mostBodiesSearched) return std::nullopt;
    const auto [a, b] = tightestPair(bodies);
    if (a == b) return std::nullopt;
    const double mu = physics.gravitation.from * (bodies.mass[a] + bodies.mass[b]);
    const double distance = std::hypot(length(bodies.position[a] - bodies.position[b]), physics.softening);
    if (!(squaredLength(bodies.velocity[a] - bodies.velocity[b]) < 2 * mu / distance)) return std::nullopt;
    const double orbits = frameTime / (2 * std::numbers::pi * std::sqrt(std::pow(distance, 3) / mu));
    const double seconds =
        orbits * adaptiveStepsPerOrbit * forcesPerAdaptiveStep * secondsPerForce(bodies, physics);
    if (orbits < 1 || seconds < longestFrame) return std::nullopt;
    return Message(
        "%1 and %2 go round each other %3 times in a frame, which takes very many steps; check G, lower the time_scale, or set a softening"_tr,
        registry.labelOf(bodies.ids[a]), registry.labelOf(bodies.ids[b]), std::round(orbits));
}

}  // namespace

std::pair<std::size_t, std::size_t> tightestPair(const Bodies& bodies) {
    std::pair<std::size_t, std::size_t> pair;
    double tightest = 0;
    for (std::size_t b = 0; b < bodies.size(); ++b) {
        for (std::size_t a = 0; a < b; ++a) {
            const double tightness = (bodies.mass[a] + bodies.mass[b]) /
                                     volumeOf(length(bodies.position[a] - bodies.position[b]), 3);
            if (tightness > tightest) tightest = tightness, pair = {a, b};
        }
    }
    return pair;
}

std::optional<Message> warningOfWorkload(const BodyRegistry& registry, const Physics& physics, double fps) {
    const Bodies& bodies = registry.initialBodies();
    // Random close packing.
    if (const double filled = fractionFilled(bodies, physics);
        filled > (physics.dimensions == 2 ? 0.82 : 0.64))
        return crowdingOf(filled);
    const double frameTime = physics.timeScale / fps, steps = frameTime / physics.step;
    if (physics.integrator == OrbitIntegrator::Adaptive && physics.law == ForceLaw::Newton)
        return warningOfTightOrbit(registry, physics, frameTime);
    if (steps <= manySteps || steps * secondsPerForce(bodies, physics) < longestFrame) return std::nullopt;
    return Message(
        "a frame takes %1 steps of %2, so it will be very slow; raise the step or lower the time_scale"_tr,
        std::round(steps), physics.step);
}

Status checkRoom(const Bodies& bodies, const Physics& physics) {
    // The densest packing of equal discs or spheres.
    const double filled = fractionFilled(bodies, physics);
    return filled > (physics.dimensions == 2 ? 0.907 : 0.741) ? Error{Fault::BadInput, crowdingOf(filled)}
                                                              : Status();
}

std::optional<Message> warningOfAdaptiveStep(const Bodies& bodies, const Physics& physics,
                                             double stepsPerFrame) {
    constexpr std::size_t crowd = 50;
    if (bodies.size() < crowd || physics.integrator != OrbitIntegrator::Adaptive ||
        stepsPerFrame * forcesPerAdaptiveStep * secondsPerForce(bodies, physics) < longestFrame ||
        stepsPerFrame < manySteps)
        return std::nullopt;
    return Message(
        "its close pairs need %1 steps a frame; for a crowd, set the integrator to leapfrog, and a softening"_tr,
        std::round(stepsPerFrame));
}

}  // namespace kinetake::orbits
