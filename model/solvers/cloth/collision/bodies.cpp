#include "model/solvers/cloth/collision/bodies.h"

#include <utility>

#include "model/scene/traits.h"
#include "model/sim/collision_surface.h"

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
    ++body.revision;
    body.startPose = startPose;
    body.endPose = endPose;
    body.moving = startPose != endPose;
    body.stepMotion = body.moving ? endPose * startPose.inverse() : Transform{};
    for (std::size_t k = 0; k < body.kinematicVertices.size(); ++k) {
        if (body.isDetached(body.kinematicVertices[k])) continue;
        const Vec3 point = body.kinematicPoints[k];
        setKinematicPath(body.kinematicVertices[k], startPose.point(point), endPose.point(point), substeps,
                         motion);
    }
}

/// Moves a cloth's pins with their deforming leader, whose step has been set. The cloth's own keys add to
/// that.
void followSurface(Body& body, double to, int substeps, Motion& motion) {
    body.startPose = std::exchange(body.endPose, body.poseAt(to));
    for (std::size_t k = 0; k < body.kinematicVertices.size(); ++k) {
        const VertexIndex v = body.kinematicVertices[k];
        if (body.isDetached(v)) continue;
        const Vec3 point = body.kinematicPoints[k], keyed = body.endPose.point(point) - point;
        setKinematicPath(v, motion.end[v].xyz.as<double>(), body.bindings[k].positionOn(motion.end) + keyed,
                         substeps, motion);
    }
}

std::vector<Vec3f> sampleAt(const Body& body, double time) {
    const std::vector<Vec3> positions = body.surface->positionsAt(time);
    std::vector<Vec3f> sample(positions.size());
    std::ranges::transform(positions, sample.begin(), &Vec3::as<float>);
    return sample;
}

/// Puts a deforming collider at rest there.
void placeSample(Body& body, std::vector<Vec3f> sample, Motion& motion) {
    for (std::size_t k = 0; k < sample.size(); ++k) {
        const VertexIndex v = body.kinematicVertices[k];
        motion.base[v].xyz = motion.end[v].xyz = sample[k];
        motion.stepDisplacement[v].xyz = {};
    }
    body.sampleTo = std::move(sample);
    body.moving = false;
    ++body.revision;
}

void aimAtSample(Body& body, std::vector<Vec3f> sample, int steps, Motion& motion) {
    body.sampleFrom = std::exchange(body.sampleTo, std::move(sample));
    body.moving = body.sampleFrom != body.sampleTo;
    const float perStep = 1 / static_cast<float>(steps);
    for (std::size_t k = 0; k < body.sampleTo.size(); ++k) {
        const VertexIndex v = body.kinematicVertices[k];
        motion.base[v].xyz = body.sampleFrom[k];
        motion.stepDisplacement[v].xyz = (body.sampleTo[k] - body.sampleFrom[k]) * perStep;
    }
}

/// To the end of this step of the interval, counting from 1.
void deform(Body& body, int step, int steps, Motion& motion) {
    if (!body.moving) return;
    ++body.revision;
    const VertexIndex first = body.kinematicVertices.front();
    const auto left = static_cast<float>(steps - step);
    for (std::size_t k = 0; k < body.sampleTo.size(); ++k) {
        motion.base[first + k] = motion.end[first + k];
        motion.end[first + k].xyz = body.sampleTo[k] - motion.stepDisplacement[first + k].xyz * left;
    }
}

/// A jump counts as a cut if some point moves further than `furthest`, or the root mean square exceeds
/// `typical` (m).
struct CutThreshold {
    float furthest, typical;

    /// Over 1 for a cut.
    float sizeOf(std::span<const Vec3f> from, std::span<const Vec3f> to) const {
        float most = 0, sum = 0;
        for (std::size_t k = 0; k < from.size(); ++k) {
            const float squared = squaredLength(to[k] - from[k]);
            most = std::max(most, squared);
            sum += squared;
        }
        return std::max(std::sqrt(most) / furthest,
                        std::sqrt(sum / static_cast<float>(from.size())) / typical);
    }
};

/// A deforming body spreads a smaller jump over its interval, which also smooths a clip of stepped keys.
constexpr CutThreshold rigidCut{0.005F, 0.005F}, deformingCut{0.3F, 0.08F};

/// Bisects towards the half with more motion. However fast, continuous motion shrinks away; a cut does not.
/// Returns the last instant before the cut, or infinity.
double findCut(double from, double to, std::vector<Vec3f> first, std::vector<Vec3f> last,
               CutThreshold threshold, FunctionRef<std::vector<Vec3f>(double)> pointsAt) {
    constexpr int bisections = 16;
    for (int depth = 0; threshold.sizeOf(first, last) > 1; ++depth) {
        if (depth == bisections) return from;
        const double time = (from + to) / 2;
        std::vector<Vec3f> middle = pointsAt(time);
        const bool isEarlier = threshold.sizeOf(first, middle) > threshold.sizeOf(middle, last);
        (isEarlier ? to : from) = time;
        (isEarlier ? last : first) = std::move(middle);
    }
    return infinity;
}

double findRigidCut(const Body& body, double from, double to) {
    if (body.extent.empty()) return infinity;
    const auto cornersAt = [&](double time) {
        const Transform pose = body.poseAt(time);
        std::vector<Vec3f> corners(8);
        for (unsigned k = 0; k < corners.size(); ++k)
            corners[k] = pose.point(body.extent.corner(k)).as<float>();
        return corners;
    };
    return findCut(from, to, cornersAt(from), cornersAt(to), rigidCut, cornersAt);
}

}  // namespace

Transform Body::poseAt(double time) const {
    if (surface) return surface->transformAt(time);
    return leader ? movementOf(*leader, time) * movementOf(placement, time) : movementOf(placement, time);
}

Bodies::Bodies(const Assembly& assembly, const World& world)
    : assembly_(assembly), bodyOf_(assembly.partitions.countWithSpares()), starts_(bodyOf_.size()) {
    for (const Cloth& cloth : assembly.cloths) {
        bodies_.push_back({Body::Kind::Cloth, cloth.name, static_cast<float>(cloth.thickness), 0,
                           cloth.selfCollision, cloth.untangle, cloth.isSewn});
    }
    for (VertexIndex v = 0; v < assembly.vertices.size(); ++v) {
        const ClothVertex& vertex = assembly.vertices[v];
        bodyOf_[v] = vertex.cloth;
        starts_[v].xyz = vertex.start.as<float>();
        if (!vertex.pinned) continue;
        bodies_[vertex.cloth].kinematicVertices.push_back(v);
        bodies_[vertex.cloth].kinematicPoints.push_back(vertex.start);
        bodies_[vertex.cloth].extent.extend(vertex.start);
    }
    for (const auto& collider : world.colliders()) addCollider(collider);
}

void Bodies::addCollider(const std::shared_ptr<const CollisionSurface>& surface) {
    const bool isPlane = surface->shape == AnalyticShape::Plane;
    Body& body = bodies_.emplace_back(Body{isPlane ? Body::Kind::Plane : Body::Kind::Mesh, surface->name});
    body.surface = surface;
    body.deforms = !surface->isRigid();
    if (!body.deforms) body.startPose = body.endPose = surface->transformAt(0);
    body.extent = Aabb::of(surface->mesh->vertices);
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
    if (body.deforms) body.sampleTo = sampleAt(body, 0);
    for (std::size_t t = 0; t < surface->mesh->triangles.size(); ++t) {
        const auto& [a, b, c] = surface->mesh->triangles[t];
        if (surface->ignoredByCloth.empty() || !surface->ignoredByCloth[t])
            body.triangles.push_back({first + a, first + b, first + c});
    }
}

Status Bodies::chooseLeader(Body& cloth, const Object& leader) {
    const auto deforming = std::ranges::find_if(
        bodies_, [&](const Body& body) { return body.deforms && body.surface->id == leader.id; });
    if (deforming == bodies_.end()) {
        const Descriptor* position =
            leader.type->has(Trait::Positioned) ? leader.type->find("position") : nullptr;
        if (!position || !position->takesKeys || position->effect == Effect::Display)
            return badInput("\"%1\" does not move by keys, so pins can't follow it"_tr, leader.name);
        cloth.leader = leader.placement();
        return {};
    }
    if (cloth.deformingLeader || cloth.kinematicVertices.empty()) return {};

    // The skin that cloth passes through holds pins too.
    const VertexIndex first = deforming->kinematicVertices.front();
    std::vector<Triangle> triangles = deforming->surface->mesh->triangles;
    for (Triangle& t : triangles) t = {first + t[0], first + t[1], first + t[2]};
    cloth.bindings = bindToSurface(cloth.kinematicPoints, triangles, starts_);
    if (cloth.bindings.empty())
        return badInput("\"%1\" has no surface at time 0, so pins can't follow it"_tr, leader.name);
    cloth.deformingLeader = static_cast<std::uint32_t>(deforming - bodies_.begin());
    return {};
}

Status Bodies::update(const Scene& scene, const World& world) {
    auto body = bodies_.begin();
    for (const Cloth& cloth : assembly_.cloths) {
        const Object& object = *scene.find(cloth.id);
        body->name = object.name;
        body->placement = object.placement();
        if (const auto name = object.value<std::string>("pins_follow"); !name.empty()) {
            const Status chosen = chooseLeader(*body, *scene.findByName(name));
            if (!chosen) return chosen.error().in(object, "pins_follow");
        }
        ++body;
    }
    takeImpulses_ = false;
    for (const auto& collider : world.colliders()) {
        body->name = collider->name;
        body->surface = collider;
        takeImpulses_ |= collider->impulses != nullptr;
        if (collider->dynamics) dynamics_ = collider->dynamics;
        ++body;
    }
    return {};
}

Motion Bodies::startingMotion() const {
    const std::vector<Float4> zeros(starts_.size());
    Motion motion{starts_, starts_, zeros, zeros, zeros, zeros, std::vector<float>(starts_.size())};
    for (VertexIndex v = 0; v < assembly_.vertices.size(); ++v) {
        motion.displacement[v].w = motion.stepDisplacement[v].w = assembly_.inverseMassOf(v);
        const bool slides = of(v).isSewn && assembly_.phase.stage != SewingPhase::Stage::Draping;
        motion.sqrtFriction[v] = slides ? 0 : sqrtFrictionOf(assembly_.fabricAt(v).friction);
    }
    return motion;
}

void Bodies::beginInterval(double from, double to, int steps, Motion& motion) {
    step_ = 0;
    steps_ = steps;
    for (Body& body : bodies_) {
        if (!body.deforms) {
            const bool isDynamic = body.surface && body.surface->dynamics;
            body.cutTime = isDynamic ? infinity : findRigidCut(body, from, to);
            continue;
        }
        std::vector<Vec3f> sample = sampleAt(body, to);
        body.cutTime = findCut(from, to, body.sampleTo, sample, deformingCut,
                               [&](double time) { return sampleAt(body, time); });
        if (body.cutTime != infinity) sample = sampleAt(body, body.cutTime);
        aimAtSample(body, std::move(sample), steps, motion);
    }
}

void Bodies::beginStoppedInterval(float fraction, int steps, Motion& motion) {
    step_ = 0;
    steps_ = steps;
    for (Body& body : bodies_) {
        if (!body.deforms) continue;
        std::vector<Vec3f> sample = sampleAt(body, time_);
        for (std::size_t k = 0; k < sample.size(); ++k)
            sample[k] += (body.sampleTo[k] - sample[k]) * (1 - fraction);
        aimAtSample(body, std::move(sample), steps, motion);
    }
}

void Bodies::placeColliders(double time, Motion& motion) {
    time_ = time;
    for (Body& body : bodies_) {
        body.cutTime = infinity;
        if (body.deforms) {
            placeSample(body, sampleAt(body, time), motion);
        } else if (body.surface) {
            moveRigidly(body, time, time, 1, motion);
        } else {
            body.endPose = body.poseAt(time);
        }
    }
}

double Bodies::jump(std::span<const std::optional<Transform>> jumps, Motion& motion) {
    float furthest = 0;
    for (std::size_t index = 0; index < bodies_.size(); ++index) {
        Body& body = bodies_[index];
        if (std::exchange(body.cutTime, infinity) == infinity) continue;
        if (body.deformingLeader) {
            // Its pins have gone with the cloth.
            body.endPose = body.poseAt(time_);
            continue;
        }
        if (!body.deforms) {
            moveRigidly(body, time_, time_, 1, motion);
            continue;
        }
        const Transform rigidPart = jumps[index].value_or(Transform{});
        const std::vector<Vec3f> target = sampleAt(body, time_);
        std::vector<Vec3f> moved = body.sampleTo;
        for (std::size_t k = 0; k < moved.size(); ++k) {
            moved[k] = rigidPart.point(moved[k].as<double>()).as<float>();
            furthest = std::max(furthest, length(target[k] - moved[k]));
        }
        placeSample(body, std::move(moved), motion);
    }
    return furthest;
}

void Bodies::beginStep(double from, double to, int substeps, Motion& motion) {
    time_ = to;
    stepSeconds_ = to - from;
    ++step_;
    for (Body& body : bodies_) {
        const float sqrtFriction =
            body.surface ? sqrtFrictionOf(body.surface->friction.at(from)) : body.sqrtFriction;
        if (sqrtFriction != body.sqrtFriction) {
            body.sqrtFriction = sqrtFriction;
            for (const VertexIndex vertex : body.kinematicVertices)
                motion.sqrtFriction[vertex] = sqrtFriction;
        }
        if (body.deforms) {
            deform(body, step_, steps_, motion);
        } else if (!body.deformingLeader) {
            moveRigidly(body, std::min(from, body.cutTime), std::min(to, body.cutTime), substeps, motion);
        }
    }
    for (Body& body : bodies_) {
        if (body.deformingLeader) followSurface(body, std::min(to, body.cutTime), substeps, motion);
    }
}

bool Bodies::keepTheirPoseAt(double time) const {
    return std::ranges::all_of(bodies_, [&](const Body& body) {
        if (body.surface && body.surface->friction.at(time) != body.surface->friction.at(time_)) return false;
        return body.deforms || body.poseAt(time) == body.endPose;
    });
}

bool Bodies::keepTheirShapeUntil(double time) const {
    return std::ranges::all_of(
        bodies_, [&](const Body& body) { return !body.deforms || sampleAt(body, time) == body.sampleTo; });
}

void Bodies::setDetached(VertexIndex pin, bool detached) {
    std::vector<VertexIndex>& list = bodies_[bodyOf_[pin]].detached;
    std::erase(list, pin);
    if (detached) list.insert(std::ranges::lower_bound(list, pin), pin);
}

void Bodies::returnImpulse(std::uint32_t body, VertexIndex vertex, Vec3 velocityChange,
                           const Motion& motion) const {
    const CollisionSurface* surface = bodies_[body].surface.get();
    if (!surface || !surface->impulses || velocityChange == Vec3{}) return;
    const Vec3f displacement = motion.end[vertex].xyz - motion.base[vertex].xyz;
    surface->impulses->add(
        {motion.base[vertex].xyz.as<double>(), velocityChange * -assembly_.vertices[vertex].mass,
         stepSeconds_ > 0 ? displacement.as<double>() / stepSeconds_ : Vec3{}, motion.isSqueezed[vertex]});
}

}  // namespace kinetake::cloth
