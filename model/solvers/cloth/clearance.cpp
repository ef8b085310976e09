#include "model/solvers/cloth/clearance.h"

#include "model/core/parallel.h"

namespace kinetake::cloth {

std::optional<Clearance::Analytic> Clearance::analyticOf(const Bodies& bodies, std::uint32_t index) {
    const Body& body = bodies.all()[index];
    if (!body.surface || body.surface->shape == AnalyticShape::None) return {};
    const AnalyticShape shape = body.surface->shape;
    if (shape == AnalyticShape::Plane)
        return Analytic{.body = index, .shape = shape, .plane = Plane(body.endPose)};
    const ShapePose pose = body.surface->shapeAt(std::min(bodies.time(), body.cutTime));
    const Vec3 halfExtents = componentAbs(pose.halfExtents);
    if (shape == AnalyticShape::Sphere && smallestComponent(halfExtents) != largestComponent(halfExtents))
        return {};
    return Analytic{index, shape, pose.frame.inverse(), halfExtents};
}

double Clearance::Analytic::distanceTo(Vec3f point) const {
    if (shape == AnalyticShape::Plane) return plane.heightOf(point);
    const Vec3 local = toLocal.point(point.as<double>());
    if (shape == AnalyticShape::Sphere) return length(local) - halfExtents.x;
    const Vec3 beyond = componentAbs(local) - halfExtents;
    return length(componentMax(beyond, {})) + std::min(largestComponent(beyond), 0.0);
}

void Clearance::prepare(Team& team, const Bodies& bodies, ColliderMeshes& colliders) {
    for (std::size_t mesh = 0; mesh < colliders.all().size(); ++mesh) {
        if (!analyticOf(bodies, colliders.all()[mesh].body)) colliders.refit(team, mesh, false);
    }
}

Clearance::Clearance(const Bodies& bodies, const ColliderMeshes& colliders) {
    for (std::uint32_t index = 0; index < bodies.all().size(); ++index) {
        if (const std::optional<Analytic> analytic = analyticOf(bodies, index))
            analytics_.push_back(*analytic);
    }
    for (const ColliderMesh& mesh : colliders.all()) {
        if (std::ranges::count(analytics_, mesh.body, &Analytic::body) == 0) meshes_.push_back(&mesh);
    }
}

Clearance::Nearest Clearance::nearestTo(Vec3f point) const {
    Nearest nearest;
    for (const Analytic& analytic : analytics_) {
        const auto distance = static_cast<float>(analytic.distanceTo(point));
        if (distance < nearest.distance) nearest = {distance, analytic.body};
    }
    for (const ColliderMesh* mesh : meshes_) {
        if (nearest.distance <= 0) break;
        const TriangleBvh::Nearest found = mesh->bvh.nearest(point, nearest.distance);
        if (found.triangle != TriangleBvh::none) nearest = {static_cast<float>(found.distance), mesh->body};
    }
    return nearest;
}

std::vector<float> Clearance::ofVertices(const Motion& motion, std::size_t count,
                                         std::span<const InsideVertex> inside) const {
    constexpr std::size_t verticesPerChunk = 512;
    std::vector<float> distances(count, reach);
    if (analytics_.empty() && meshes_.empty()) return distances;
    parallelFor(count, verticesPerChunk, [&](std::size_t begin, std::size_t end) {
        for (std::size_t v = begin; v < end; ++v) distances[v] = nearestTo(motion.end[v].xyz).distance;
    });
    for (const auto& [vertex, mesh, exit] : inside)
        distances[vertex] = std::min(distances[vertex], -static_cast<float>(exit.distance));
    // Steps of 8 µm leave the low bits zero, so that a take compresses them.
    constexpr float stepsPerMetre = 1 << 17;
    for (float& distance : distances) {
        if (distance < reach)
            distance = std::max(std::floor(distance * stepsPerMetre) / stepsPerMetre, -reach);
    }
    return distances;
}

}  // namespace kinetake::cloth
