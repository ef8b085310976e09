#include "views/viewport/picking.h"

#include "model/frame/element_owners.h"
#include "model/scene/panel_looks.h"
#include "model/scene/traits.h"

namespace kinetake {
namespace {

constexpr double pointReachInPixels = 6;

/// Möller and Trumbore's test, from either side. The direction need not have length 1.
std::optional<double> intersectTriangle(Vec3 origin, Vec3 direction, Vec3 a, Vec3 b, Vec3 c) {
    const Vec3 ab = b - a, ac = c - a, across = cross(direction, ac);
    const double determinant = dot(ab, across);
    if (determinant == 0) return {};
    const Vec3 offset = origin - a;
    const double u = dot(offset, across) / determinant;
    if (u < 0 || u > 1) return {};
    const Vec3 along = cross(offset, ab);
    const double v = dot(direction, along) / determinant;
    if (v < 0 || u + v > 1) return {};
    return dot(ac, along) / determinant;
}

template <class Geometry>
const Geometry* pickable(const Shot& shot, const ObjectFrame& part) {
    const auto* geometry = std::get_if<Geometry>(&part.geometry);
    const Object* object = geometry ? shot.shown(part) : nullptr;
    if (!object || isLocked(*object)) return nullptr;
    // A rigid body is picked by its mesh, not by the point that tracks it.
    return std::is_same_v<Geometry, PointsGeometry> && object->type->has(Trait::Surface) ? nullptr : geometry;
}

}  // namespace

bool isLocked(const Object& object) {
    return object.isLocked();
}

std::optional<SurfaceHit> pickSurface(const Shot& shot, const Ray& ray) {
    const double nearest = std::max(shot.projection.nearPlane(), 0.0);
    std::optional<SurfaceHit> best;
    for (const ObjectFrame& part : shot.frame->objects) {
        const auto* mesh = pickable<MeshGeometry>(shot, part);
        if (!mesh) continue;
        const bool rigid = mesh->positions.empty();
        const Transform toOwn = rigid ? mesh->transform.inverse() : Transform();
        const Vec3 origin = toOwn.point(ray.origin), direction = toOwn.direction(ray.direction);
        const auto at = [&](VertexIndex v) {
            return rigid ? mesh->rest->vertices[v] : mesh->positions[v].as<double>();
        };
        const std::vector<Triangle>& triangles = mesh->rest->triangles;
        for (std::uint32_t k = 0; k < triangles.size(); ++k) {
            const Triangle& face = triangles[k];
            const auto distance = intersectTriangle(origin, direction, at(face[0]), at(face[1]), at(face[2]));
            if (distance && *distance > nearest && (!best || *distance < best->distance)) {
                best = SurfaceHit{part.id, k, ray.at(*distance), *distance};
            }
        }
    }
    return best;
}

std::optional<PointHit> pickPoint(const Shot& shot, QPointF pixel) {
    const Projection& projection = shot.projection;
    std::optional<PointHit> best;
    // A point that the pixel is really on wins over one that it is only near.
    std::pair bestRank(infinity, infinity);
    for (const ObjectFrame& part : shot.frame->objects) {
        const auto* points = pickable<PointsGeometry>(shot, part);
        const Attribute *positions = part.attribute("position"), *radii = part.attribute("radius");
        if (!points || !positions) continue;
        for (std::size_t k = 0, n = std::min(points->ids.size(), positions->elementCount()); k < n; ++k) {
            const Vec3 centre = positions->vector(k);
            const std::optional<QPointF> place = projection.toScreen(centre);
            if (!place) continue;
            const double radius = radii ? radii->number(k) / projection.metresPerPixel(centre) : 0;
            const QPointF offset = *place - pixel;
            const double gap = std::sqrt(QPointF::dotProduct(offset, offset)) - radius;
            const std::pair rank(std::max(gap, 0.0), projection.depthOf(centre));
            if (gap > pointReachInPixels || rank >= bestRank) continue;
            bestRank = rank;
            best = PointHit{part.id, k, points->ids[k], centre};
        }
    }
    return best;
}

ObjectId selectedBy(const Shot& shot, ObjectId object, std::uint32_t triangle) {
    const ObjectFrame* part = shot.frame->find(object);
    const auto* mesh = part ? pickable<MeshGeometry>(shot, *part) : nullptr;
    if (!mesh || triangle >= mesh->rest->triangleMaterials.size()) return object;
    const std::vector<PanelLook> panels = panelLooksOf(*shot.shown(*part), 0, nullptr);
    const std::uint32_t material = mesh->rest->triangleMaterials[triangle];
    return material < panels.size() ? panels[material].panel->id : object;
}

std::optional<ObjectId> pickObject(const Shot& shot, QPointF pixel) {
    const Projection& projection = shot.projection;
    const Ray ray = projection.rayAt(pixel);
    const std::optional<SurfaceHit> surface = pickSurface(shot, ray);
    const std::optional<PointHit> point = pickPoint(shot, pixel);
    if (point && (!surface || projection.depthOf(point->centre) < projection.depthOf(surface->point))) {
        return point->object;
    }
    if (surface) return selectedBy(shot, surface->object, surface->triangle);

    std::optional<ObjectId> best;
    double bestDistance = infinity;
    for (const ObjectFrame& part : shot.frame->objects) {
        if (!pickable<GridGeometry>(shot, part)) continue;
        if (const auto distance = ray.intersectBox(part.bounds()); distance && *distance < bestDistance) {
            bestDistance = *distance;
            best = part.id;
        }
    }
    return best;
}

std::optional<BodyHit> pickBody(const Shot& shot, QPointF pixel) {
    const std::optional<SurfaceHit> surface = pickSurface(shot, shot.projection.rayAt(pixel));
    const std::optional<PointHit> point = pickPoint(shot, pixel);
    if (point &&
        (!surface || shot.projection.depthOf(point->centre) < shot.projection.depthOf(surface->point))) {
        const Object& object = *shot.scene->find(point->object);
        const ObjectFrame& part = *shot.frame->find(object.id);
        const Object* owner = ElementOwners(object, part).at(point->element);
        if (!owner &&
            (std::get<PointsGeometry>(part.geometry).ids.size() == 1 || object.type->has(Trait::Tracked)))
            owner = &object;
        if (!owner || owner->type->has(Trait::Crowd) || isLocked(*owner)) return {};
        return BodyHit{owner, point->centre, Transform::from(point->centre, {})};
    }
    const Object* object = surface ? shot.scene->find(surface->object) : nullptr;
    if (!object || !object->type->has(Trait::Tracked)) return {};
    return BodyHit{object, surface->point,
                   std::get<MeshGeometry>(shot.frame->find(object->id)->geometry).transform};
}

std::vector<ObjectId> objectsWithin(const Shot& shot, const QRectF& rectangle) {
    const auto inside = [&](Vec3 point) {
        const std::optional<QPointF> place = shot.projection.toScreen(point);
        return place && rectangle.contains(*place);
    };
    std::vector<ObjectId> found;
    for (const ObjectFrame& part : shot.frame->objects) {
        bool caught = false;
        if (const auto* mesh = pickable<MeshGeometry>(shot, part)) {
            for (std::size_t k = 0; k < mesh->rest->vertices.size() && !caught; ++k) {
                caught = inside(mesh->worldVertex(k));
            }
        } else if (pickable<GridGeometry>(shot, part)) {
            caught = inside(part.bounds().centre());
        } else if (const Attribute* positions = part.attribute("position");
                   positions && pickable<PointsGeometry>(shot, part)) {
            for (std::size_t k = 0, n = positions->elementCount(); k < n && !caught; ++k) {
                caught = inside(positions->vector(k));
            }
        }
        if (caught) found.push_back(part.id);
    }
    return found;
}

double pixelsBetween(QPointF a, QPointF b) {
    return std::hypot(a.x() - b.x(), a.y() - b.y());
}

double pixelsFromSegment(QPointF pixel, QPointF from, QPointF to) {
    const QPointF along = to - from;
    const double squared = QPointF::dotProduct(along, along);
    const double fraction = squared > 0 ? QPointF::dotProduct(pixel - from, along) / squared : 0;
    return pixelsBetween(pixel, from + along * std::clamp(fraction, 0.0, 1.0));
}

}  // namespace kinetake
