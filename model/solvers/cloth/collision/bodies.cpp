#include "model/solvers/cloth/collision/bodies.h"

#include "model/sim/collision_surface.h"

#include "model/scene/traits.h"

namespace kinetake::cloth {
namespace {

/// How far a placement has moved things since time 0; exactly nothing while it stands still.
Transform movementOf(const Placement& placement, double time) {
    const Transform now = placement.transformAt(time), first = placement.transformAt(0);
    return now == first ? Transform{} : now * first.inverse();
}

/// The scale at which a sphere's facets, which cut inside it, lie wholly outside it.
double enclosingScale(const Mesh& sphere) {
    double nearest = infinity;
    for (const auto& [a, b, c] : sphere.triangles) {
        const std::vector<Vec3>& p = sphere.vertices;
        nearest = std::min(nearest, dot(p[a], normalized(cross(p[b] - p[a], p[c] - p[a]))));
    }
    return length(sphere.vertices[0]) / nearest;
}

float sqrtFrictionOf(double friction) {
    return static_cast<float>(std::sqrt(friction));
}

void setKinematicPath(VertexIndex v, Vec3 from, Vec3 to, int substeps, Motion& motion) {
    motion.base[v].xyz = from.as<float>();
    motion.end[v].xyz = to.as<float>();
    motion.stepDisplacement[v].xyz = motion.end[v].xyz - motion.base[v].xyz;
    motion.velocity[v].xyz = motion.stepDisplacement[v].xyz / static_cast<float>(substeps);
    motion.displacement[v].xyz = {};
}

void moveRigidly(Body& body, double from, double to, int substeps, Motion& motion) {
    const Transform startPose = body.poseAt(from), endPose = body.poseAt(to);
    if (body.surface && startPose == body.startPose && endPose == body.endPose) return;
    body.startPose = startPose;
    body.endPose = endPose;
    body.moving = startPose != endPose;
    body.stepMotion = body.moving ? endPose * startPose.inverse() : Transform{};
    for (std::size_t k = 0; k < body.kinematicVertices.size(); ++k) {
        const Vec3 point = body.kinematicPoints[k];
        setKinematicPath(body.kinematicVertices[k], startPose.point(point), endPose.point(point), substeps,
                         motion);
    }
}

void deform(Body& body, double from, double to, int substeps, Motion& motion) {
    const std::vector<Vec3> starts = body.surface->positionsAt(from), ends = body.surface->positionsAt(to);
    body.moving = starts != ends;
    for (std::size_t k = 0; k < starts.size(); ++k)
        setKinematicPath(body.kinematicVertices[k], starts[k], ends[k], substeps, motion);
}

Result<Placement> leaderOf(const Scene& scene, const std::string& name) {
    const Object& leader = *scene.findByName(name);
    const Descriptor* position =
        leader.type->has(Trait::Positioned) ? leader.type->find("position") : nullptr;
    if (!position || !position->takesKeys || position->effect == Effect::Display) {
        return badInput("\"%1\" does not move by keys, so pins can't follow it"_tr, name);
    }
    return leader.placement();
}

}  // namespace

Transform Body::poseAt(double time) const {
    if (surface) return surface->transformAt(time);
    return leader ? movementOf(*leader, time) * movementOf(placement, time) : movementOf(placement, time);
}

Bodies::Bodies(const Assembly& assembly, const World& world)
    : assembly_(assembly), bodyOf_(assembly.partitions.countWithSpares()), starts_(bodyOf_.size()) {
    for (const Cloth& cloth : assembly.cloths) {
        bodies_.push_back({Body::Kind::Cloth, cloth.name, static_cast<float>(cloth.fabric.thickness),
                           sqrtFrictionOf(cloth.fabric.friction), cloth.selfCollision});
    }
    for (VertexIndex v = 0; v < assembly.vertices.size(); ++v) {
        const ClothVertex& vertex = assembly.vertices[v];
        bodyOf_[v] = vertex.cloth;
        starts_[v].xyz = vertex.start.as<float>();
        if (!vertex.pinned) continue;
        bodies_[vertex.cloth].kinematicVertices.push_back(v);
        bodies_[vertex.cloth].kinematicPoints.push_back(vertex.start);
    }
    for (const auto& collider : world.colliders()) addCollider(collider);
}

void Bodies::addCollider(const std::shared_ptr<const CollisionSurface>& surface) {
    const bool isPlane = surface->shape == AnalyticShape::Plane;
    Body& body = bodies_.emplace_back(Body{isPlane ? Body::Kind::Plane : Body::Kind::Mesh, surface->name});
    body.surface = surface;
    body.deforms = !surface->isRigid();
    body.startPose = body.endPose = surface->transformAt(0);
    body.firstPlane = Plane(body.startPose);
    if (isPlane) return;

    const double scale = surface->shape == AnalyticShape::Sphere ? enclosingScale(*surface->mesh) : 1;
    const auto first = static_cast<VertexIndex>(starts_.size());
    body.kinematicPoints = body.deforms ? surface->positionsAt(0) : surface->mesh->vertices;
    for (Vec3& point : body.kinematicPoints) {
        point *= scale;
        body.kinematicVertices.push_back(static_cast<VertexIndex>(starts_.size()));
        starts_.push_back({body.startPose.point(point).as<float>()});
        bodyOf_.push_back(static_cast<std::uint32_t>(bodies_.size() - 1));
    }
    for (const auto& [a, b, c] : surface->mesh->triangles)
        body.triangles.push_back({first + a, first + b, first + c});
}

Status Bodies::update(const SolverSetup& setup) {
    auto body = bodies_.begin();
    for (const Cloth& cloth : assembly_.cloths) {
        const Object& object = *setup.scene.find(cloth.id);
        body->name = object.name;
        body->placement = object.placement();
        if (const auto name = object.value<std::string>("pins_follow"); !name.empty()) {
            const Result<Placement> leader = leaderOf(setup.scene, name);
            if (!leader) return leader.error().in(object, "pins_follow");
            body->leader = *leader;
        }
        ++body;
    }
    takeImpulses_ = false;
    for (const auto& collider : setup.world.colliders()) {
        body->name = collider->name;
        body->surface = collider;
        takeImpulses_ |= collider->impulses != nullptr;
        ++body;
    }
    return {};
}

Motion Bodies::startingMotion() const {
    const std::vector<Float4> zeros(starts_.size());
    Motion motion{starts_, starts_, zeros, zeros, zeros, zeros, std::vector<float>(starts_.size())};
    for (VertexIndex v = 0; v < assembly_.vertices.size(); ++v) {
        motion.displacement[v].w = motion.stepDisplacement[v].w = assembly_.inverseMassOf(v);
        motion.sqrtFriction[v] = of(v).sqrtFriction;
    }
    return motion;
}

void Bodies::beginStep(double from, double to, int substeps, Motion& motion) {
    for (Body& body : bodies_) {
        const float sqrtFriction =
            body.surface ? sqrtFrictionOf(body.surface->friction.at(from)) : body.sqrtFriction;
        if (sqrtFriction != body.sqrtFriction) {
            body.sqrtFriction = sqrtFriction;
            for (const VertexIndex vertex : body.kinematicVertices)
                motion.sqrtFriction[vertex] = sqrtFriction;
        }
        (body.deforms ? deform : moveRigidly)(body, from, to, substeps, motion);
    }
}

Transform Bodies::stepMotionAt(VertexIndex vertex, const Motion& motion) const {
    if (!of(vertex).deforms) return of(vertex).stepMotion;
    return Transform::from(motion.stepDisplacement[vertex].xyz.as<double>(), {});
}

void Bodies::returnImpulse(std::uint32_t body, VertexIndex vertex, Vec3 velocityChange,
                           const Motion& motion) const {
    const CollisionSurface* surface = bodies_[body].surface.get();
    if (!surface || !surface->impulses || velocityChange == Vec3{}) return;
    surface->impulses->add(
        {motion.base[vertex].xyz.as<double>(), velocityChange * -assembly_.vertices[vertex].mass});
}

}  // namespace kinetake::cloth
