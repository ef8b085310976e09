#include "model/solvers/cloth/collision/bodies.h"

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
    if (kind != Kind::Cloth) return placement.transformAt(time);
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
    for (const Collider& collider : world.colliders()) addCollider(collider);
}

void Bodies::addCollider(const Collider& collider) {
    const bool isPlane = collider.shape == ColliderShape::Plane;
    Body& body = bodies_.emplace_back(Body{isPlane ? Body::Kind::Plane : Body::Kind::Mesh});
    body.startPose = body.endPose = collider.transformAt(0);
    body.firstPlane = Plane(body.startPose);
    if (isPlane) return;

    const double scale = collider.shape == ColliderShape::Sphere ? enclosingScale(*collider.surface) : 1;
    const auto first = static_cast<VertexIndex>(starts_.size());
    for (const Vec3& point : collider.surface->vertices) {
        body.kinematicVertices.push_back(static_cast<VertexIndex>(starts_.size()));
        body.kinematicPoints.push_back(point * scale);
        starts_.push_back({body.startPose.point(point * scale).as<float>()});
        bodyOf_.push_back(static_cast<std::uint32_t>(bodies_.size() - 1));
    }
    for (const auto& [a, b, c] : collider.surface->triangles)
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
    for (const Collider& collider : setup.world.colliders()) {
        body->name = collider.name;
        body->placement = static_cast<const Placement&>(collider);
        body->friction = collider.friction;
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
        const bool isCloth = body.kind == Body::Kind::Cloth;
        if (const float sqrtFriction = isCloth ? body.sqrtFriction : sqrtFrictionOf(body.friction.at(from));
            sqrtFriction != body.sqrtFriction) {
            body.sqrtFriction = sqrtFriction;
            for (const VertexIndex vertex : body.kinematicVertices)
                motion.sqrtFriction[vertex] = sqrtFriction;
        }
        const Transform startPose = body.poseAt(from), endPose = body.poseAt(to);
        if (!isCloth && startPose == body.startPose && endPose == body.endPose) continue;
        body.startPose = startPose;
        body.endPose = endPose;
        body.moving = startPose != endPose;
        body.stepMotion = body.moving ? endPose * startPose.inverse() : Transform{};
        for (std::size_t k = 0; k < body.kinematicVertices.size(); ++k) {
            const VertexIndex v = body.kinematicVertices[k];
            motion.base[v].xyz = startPose.point(body.kinematicPoints[k]).as<float>();
            motion.end[v].xyz = endPose.point(body.kinematicPoints[k]).as<float>();
            motion.stepDisplacement[v].xyz = motion.end[v].xyz - motion.base[v].xyz;
            motion.velocity[v].xyz = motion.stepDisplacement[v].xyz / static_cast<float>(substeps);
            motion.displacement[v].xyz = {};
        }
    }
}

}  // namespace kinetake::cloth
