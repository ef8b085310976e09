#include "model/sim/world.h"

#include "model/sim/collider.h"
#include "model/sim/collision_surface.h"

namespace kinetake {

bool Air::isUniform() const {
    return flows.empty() && std::ranges::all_of(winds, &WindField::isUniform);
}

Vec3 Air::velocityAt(Vec3 point) const {
    Vec3 velocity;
    for (const WindField& wind : winds) velocity += wind.velocityAt(point);
    for (const auto& flow : flows) velocity += flow->velocityAt(point);
    return velocity;
}

Result<World> World::create(const Scene& scene, Assets& assets, const World* earlier) {
    World world;
    world.settings_ = scene.settings();
    for (const Object* object : scene.objectsOfType(windType())) {
        world.winds_.push_back({object->settings<WindSettings>(), object->id});
    }
    for (const Object* object : scene.objectsOfType(repellerType())) {
        world.repellers_.push_back(object->settings<RepellerSettings>());
    }
    for (const Object* object : scene.objects()) {
        if (!isCollider(*object)) continue;
        const std::size_t place = world.colliders_.size();
        const bool known = earlier && place < earlier->colliders_.size();
        KT_ASSIGN(auto collider, makeCollider(*object, world.settings_.fps, assets,
                                              known ? earlier->colliders_[place].get() : nullptr));
        world.addCollider(std::move(collider));
    }
    if (!earlier) return world;
    for (const auto& surface : earlier->colliders_) {
        if (surface->dynamics) world.addCollider(surface);
    }
    return world;
}

void World::addCollider(std::shared_ptr<const CollisionSurface> surface) {
    colliders_.push_back(std::move(surface));
}

CollisionSurfaces World::surfacesWith(const CouplingState& others) const {
    CollisionSurfaces surfaces = colliders_;
    surfaces.insert(surfaces.end(), others.surfaces.begin(), others.surfaces.end());
    return surfaces;
}

Air World::airAt(double time, const CouplingState& others) const {
    Air air{.density = settings_.airDensity.at(time), .flows = others.flows};
    for (const Wind& wind : winds_) air.winds.emplace_back(wind, randomFor(wind.id), time);
    return air;
}

Repulsion World::repulsionAt(double time) const {
    Repulsion repulsion;
    for (const RepellerSettings& repeller : repellers_) {
        if (repeller.activeAt(time)) repulsion.repellers.push_back(Repeller::at(repeller, time));
    }
    return repulsion;
}

Random World::randomFor(ObjectId object) const {
    return Random(static_cast<std::uint64_t>(settings_.seed)).stream(object);
}

void World::publish(Frame& frame) const {
    for (const auto& collider : colliders_) {
        if (!collider->dynamics) frame.objects.push_back({collider->id, collider->geometryAt(frame.time)});
    }
}

}  // namespace kinetake
