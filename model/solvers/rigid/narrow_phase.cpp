#include "model/solvers/rigid/narrow_phase.h"

#include "model/solvers/rigid/ode_world.h"
#include "model/solvers/rigid/polyhedron_contacts.h"

#include <algorithm>
#include <numeric>

namespace kinetake::rigid {
namespace {

Manifold sphereContacts(const Shape& sphere, const Shape& other) {
    const Vec3 centre = sphere.pose.origin();
    const double radius = sphere.scale.x, reach = radius + touchingGap;
    Manifold manifold;
    const auto add = [&](const SurfaceDistance& near) {
        const Vec3 point = centre - near.normal * near.distance;
        // A neighbouring face of the same flat or convex patch would only trip a rolling sphere.
        const auto hides = [&](const ContactPoint& deeper) {
            return dot(point - deeper.point, deeper.normal) < touchingGap;
        };
        if (near.distance <= reach && std::ranges::none_of(manifold, hides))
            manifold.push_back({point, near.normal, radius - near.distance});
    };
    if (other.kind == ShapeKind::Mesh) {
        std::ranges::for_each(other.triangleDistancesTo(centre, reach), add);
    } else {
        add(other.distanceTo(centre, reach));
    }
    // It rolls on its whole radius, however deep it is.
    for (ContactPoint& contact : manifold) contact.point = centre - contact.normal * radius;
    return manifold;
}

Manifold planeContacts(const Shape& plane, const Shape& other) {
    Manifold manifold;
    const Vec3 up = plane.pose.axis(1);
    for (VertexIndex v = 0; v < other.polyhedron->points.size(); ++v) {
        const Vec3 point = other.vertex(v);
        const double depth = dot(plane.pose.origin() - point, up);
        if (depth >= -touchingGap) manifold.push_back({point, -up, depth});
    }
    return manifold;
}

/// A cylinder collides as a prism. Turned so that an edge faces the other shape, that rolls exactly.
Shape turnedTowards(Shape shape, const Shape& other) {
    if (shape.kind != ShapeKind::Cylinder) return shape;
    const Vec3 axis = shape.pose.axis(1),
               away = other.distanceTo(shape.pose.origin(), length(shape.scale)).normal;
    const Vec3 side = cross(axis, away);
    if (length(side) > 1e-9)
        shape.pose = Transform({cross(axis, normalized(side)), axis, normalized(side)}, shape.pose.origin());
    return shape;
}

/// Makes each push on a cylinder's side pass through its axis, as the prism's do not.
void roundOff(Manifold& manifold, const Shape& shape, double outward) {
    if (shape.kind != ShapeKind::Cylinder) return;
    const Vec3 axis = shape.pose.axis(1), centre = shape.pose.origin();
    for (ContactPoint& contact : manifold) {
        const Vec3 radial = (contact.normal - axis * dot(axis, contact.normal)) * outward;
        if (length(radial) > 0.99)
            contact.point =
                centre + axis * dot(contact.point - centre, axis) + normalized(radial) * shape.scale.x;
    }
}

/// `a` is of the same or an earlier kind.
Manifold orderedContacts(const Shape& a, const Shape& b) {
    if (a.kind == ShapeKind::Sphere) return sphereContacts(a, b);
    if (a.kind == ShapeKind::Box && b.kind == ShapeKind::Box) return boxContacts(a, b);
    const Shape turned = turnedTowards(b, a);
    Manifold manifold = a.kind == ShapeKind::Plane ? planeContacts(a, turned)
                                                   : polyhedronContacts(turnedTowards(a, b), turned);
    roundOff(manifold, a, -1);
    roundOff(manifold, b, 1);
    return manifold;
}

}  // namespace

Manifold contactsBetween(const Shape& a, const Shape& b) {
    const bool isSwapped = b.kind < a.kind;
    const Manifold all = orderedContacts(isSwapped ? b : a, isSwapped ? a : b);
    Manifold manifold;
    for (const std::size_t k : chiefContacts(all))
        manifold.push_back({all[k].point, isSwapped ? -all[k].normal : all[k].normal, all[k].depth});
    return manifold;
}

std::vector<std::size_t> chiefContacts(const Manifold& manifold) {
    constexpr std::size_t most = 8;
    std::vector<std::size_t> chosen(std::min(most, manifold.size()));
    std::iota(chosen.begin(), chosen.end(), 0);
    if (manifold.size() <= most) return chosen;

    Aabb bounds;
    for (const ContactPoint& contact : manifold) bounds.extend(contact.point);
    std::vector<double> differences(manifold.size(), infinity);
    auto next = std::ranges::max_element(manifold, {}, &ContactPoint::depth) - manifold.begin();
    for (std::size_t& place : chosen) {
        place = static_cast<std::size_t>(next);
        for (std::size_t k = 0; k < manifold.size(); ++k) {
            const double difference =
                squaredLength(manifold[k].point - manifold[place].point) +
                squaredLength(bounds.size()) * squaredLength(manifold[k].normal - manifold[place].normal);
            differences[k] = std::min(differences[k], difference);
        }
        next = std::ranges::max_element(differences) - differences.begin();
    }
    return chosen;
}

}  // namespace kinetake::rigid
