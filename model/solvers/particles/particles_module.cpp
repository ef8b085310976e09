#include "model/solvers/particles/particles_module.h"

#include "model/scene/edits.h"
#include "model/scene/traits.h"
#include "model/solvers/particles/particle_solver.h"
#include "model/solvers/particles/particle_types.h"

namespace kinetake {
namespace {

/// The type's default is 0, on which no floor's friction has any effect.
constexpr double frictionOfNewBalls = 0.5;

double largestValue(const Object& object, const char* name) {
    const Property& property = object.get(name);
    double largest = property.keys.empty() ? std::get<double>(property.constant) : 0;
    for (const Key<Value>& key : property.keys) largest = std::max(largest, std::get<double>(key.value));
    return largest;
}

double estimateParticleMemory(const Object& object, const MemoryQuery& query) {
    constexpr double mostOfOneEmitter = 1e7;
    if (object.type->has(Trait::Crowd)) return bytesPerPoint * object.value<double>("count");
    if (object.type != &emitterType()) return 0;
    const double seconds =
        std::min(largestValue(object, "lifespan"), object.timeWindow().secondsWithin(0, query.duration));
    return bytesPerPoint * std::clamp(largestValue(object, "rate") * seconds, 0.0, mostOfOneEmitter);
}

void adaptParticleObject(Scene& scene, ObjectId added) {
    // A set that came with its first ball is a new one too.
    if (Object& set = *scene.find(scene.parentOf(added)->id);
        set.type == &ballsType() && set.children.size() == 1 && !set.isSet("friction"))
        set.setValue("friction", frictionOfNewBalls);
    // Movers with nothing to head for would stand still, so they get the mouse.
    if (scene.find(added)->type != &moversType()) return;
    if (scene.objectsOfType(pointerType()).empty()) addObject(scene, {.type = &pointerType()});
    scene.find(added)->setValue("target", scene.objectsOfType(pointerType()).front()->name);
}

}  // namespace

Module particlesModule() {
    return {.label = "Particles"_tr,
            .types = {&emitterType(), &ballsType(), &ballType(), &pendulumType(), &moversType(),
                      &walkersType(), &pointerType()},
            .quantities = {{"position", "Position"_tr, "m"},
                           {"velocity", "Velocity"_tr, "m/s"},
                           {"mass", "Mass"_tr, "kg"},
                           {"radius", "Radius"_tr, "m"},
                           {"force", "Force"_tr, "N"},
                           {"anchor", "Anchor"_tr, "m"},
                           {"opacity", "Opacity"_tr, ""},
                           {"count", "Particle count"_tr, ""},
                           {"angle", "Angle"_tr, "°"},
                           {"angular_velocity", "Angular velocity"_tr, "°/s"},
                           {"kinetic_energy", "Kinetic energy"_tr, "J"},
                           {"potential_energy", "Potential energy"_tr, "J"},
                           {"energy", "Energy"_tr, "J"},
                           {"momentum", "Momentum"_tr, "kg·m/s"},
                           {"mean_speed", "Mean speed"_tr, "m/s"},
                           {"rms_distance", "RMS distance from the start"_tr, "m"}},
            .makeSolvers = makeParticleSolver,
            .estimateMemory = estimateParticleMemory,
            .presets = {Preset::plain(ballsType(), {{"friction", frictionOfNewBalls}}),
                        Preset::plain(ballType(), {{"position", Vec3{0, 1, 0}}})},
            .adaptAdded = adaptParticleObject};
}

}  // namespace kinetake
