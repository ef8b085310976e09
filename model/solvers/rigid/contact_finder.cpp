#include "model/solvers/rigid/contact_finder.h"

#include <algorithm>

namespace kinetake::rigid {
namespace {

/// A collider that seems faster than this (m/s) has jumped, and throws nothing.
constexpr double fastestCollider = 100;

std::vector<std::size_t> overlapsOf(const Bvh& tree, const Aabb& query, std::size_t first) {
    std::vector<std::size_t> found;
    tree.forEachOverlap(query, [&](std::size_t item) {
        if (item >= first) found.push_back(item);
    });
    std::ranges::sort(found);
    return found;
}

}  // namespace

void ContactFinder::update(const World& world, std::span<const Joint> joints) {
    const std::vector<Obstacle> earlier = std::exchange(obstacles_, {});
    for (const auto& surface : world.colliders()) {
        if (surface->dynamics) continue;
        Obstacle obstacle{surface};
        if (obstacles_.size() < earlier.size()) {
            obstacle.polyhedron = earlier[obstacles_.size()].polyhedron;
        } else if (surface->shape == AnalyticShape::None || surface->shape == AnalyticShape::Sphere) {
            obstacle.polyhedron = std::make_shared<Polyhedron>(*surface->mesh);
        }
        obstacles_.push_back(std::move(obstacle));
    }
    for (const Joint& joint : joints) {
        if (joint.settings.kind != JointKind::Rope && !joint.settings.collide)
            joined_.insert(std::minmax(joint.a, joint.b));
    }
}

void ContactFinder::beginTick(double start, double end) {
    tickStart_ = start;
    tickSeconds_ = end - start;
    for (const auto& [surface, polyhedron] : obstacles_) {
        if (!surface->isRigid()) polyhedron->sweep(surface->positionsAt(start), surface->positionsAt(end));
    }
}

Shape ContactFinder::shapeOf(const Obstacle& obstacle, double time) const {
    const CollisionSurface& surface = *obstacle.surface;
    Shape shape{ShapeKind::Mesh, obstacle.polyhedron.get()};
    if (!surface.isRigid()) {
        shape.sweepFraction = tickSeconds_ > 0 ? (time - tickStart_) / tickSeconds_ : 0;
        return shape;
    }
    if (surface.shape != AnalyticShape::None) {
        const auto [frame, half] = surface.shapeAt(time);
        if (surface.shape == AnalyticShape::Plane) return {ShapeKind::Plane, nullptr, half, frame};
        if (surface.shape == AnalyticShape::Box) return {ShapeKind::Box, &Polyhedron::box(), half, frame};
        if (half.x == half.y && half.y == half.z) return {ShapeKind::Sphere, nullptr, half, frame};
    }
    const Transform map = surface.transformAt(time);
    shape.scale = {length(map.axis(0)), length(map.axis(1)), length(map.axis(2))};
    shape.pose =
        Transform({normalized(map.axis(0)), normalized(map.axis(1)), normalized(map.axis(2))}, map.origin());
    return shape;
}

Vec3 ContactFinder::velocityOf(const Obstacle& obstacle, const Shape& shape, Vec3 point, double reach,
                               double from, double to) const {
    Vec3 velocity;
    if (!obstacle.surface->isRigid()) {
        if (tickSeconds_ > 0) velocity = shape.distanceTo(point, reach).displacement / tickSeconds_;
    } else if (const Transform before = obstacle.surface->transformAt(from),
               after = obstacle.surface->transformAt(to);
               before != after) {
        velocity = (after.point(before.inverse().point(point)) - point) / (to - from);
    }
    return length(velocity) < fastestCollider ? velocity : Vec3{};
}

std::vector<Contact> ContactFinder::find(std::span<const Body> bodies, std::span<const BodyState> states,
                                         double from, double to) const {
    const double time = (from + to) / 2;
    std::vector<Shape> shapes;
    std::vector<Aabb> bounds;
    for (std::size_t k = 0; k < bodies.size(); ++k)
        bounds.push_back(shapes.emplace_back(bodies[k].shapeIn(states[k])).bounds().grown(touchingGap));
    const Bvh tree(bounds);
    const auto frictionOf = [&](std::size_t k) { return bodies[k].settings.friction.at(time); };
    const auto restitutionOf = [&](std::size_t k) { return bodies[k].settings.restitution.at(time); };

    std::vector<Contact> contacts;
    for (const Obstacle& obstacle : obstacles_) {
        const Shape shape = shapeOf(obstacle, time);
        for (const std::size_t a :
             overlapsOf(tree, shape.kind == ShapeKind::Plane ? tree.bounds() : shape.bounds(), 0)) {
            for (const ContactPoint& at : contactsBetween(shapes[a], shape)) {
                contacts.push_back({at, a, theWorld,
                                    velocityOf(obstacle, shape, at.point, shapes[a].thickness / 4, from, to),
                                    std::sqrt(frictionOf(a) * obstacle.surface->friction.at(time)),
                                    restitutionOf(a)});
            }
        }
    }
    for (std::size_t a = 0; a < bodies.size(); ++a) {
        for (const std::size_t b : overlapsOf(tree, bounds[a], a + 1)) {
            if (joined_.contains({a, b})) continue;
            for (const ContactPoint& at : contactsBetween(shapes[a], shapes[b]))
                contacts.push_back({at,
                                    a,
                                    b,
                                    {},
                                    std::sqrt(frictionOf(a) * frictionOf(b)),
                                    std::max(restitutionOf(a), restitutionOf(b))});
        }
    }
    return contacts;
}

}  // namespace kinetake::rigid
