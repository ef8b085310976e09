#include "views/modules/smoke/editor/smoke_picking.h"

#include "model/geometry/curve.h"
#include "model/solvers/smoke/smoke_types.h"
#include "views/modules/smoke/render/smoke_volume.h"
#include "views/viewport/picking.h"

namespace kinetake {
namespace {

struct Seen {
    double opacity = 0;
    double distance = 0;  ///< The mean along the ray, by what each part adds to the picture.
};

Seen lookThrough(const DensityGrid& smoke, double opacity, const Ray& ray, double nearest, double farthest) {
    const CellBox box = smoke.box();
    const Transform toCells = worldToCells(smoke.grid.lowCorner, smoke.grid.cellSize);
    const double middle = dot(smoke.toWorld(box.size().as<double>() / 2) - ray.origin, ray.direction);
    const int steps = static_cast<int>(length(box.size().as<double>()) / 2) + 1;
    Seen seen;
    for (int step = -steps; step <= steps; ++step) {
        const double distance = middle + step * smoke.grid.cellSize;
        const Vec3 point = toCells.point(ray.at(distance));
        const CellBox cell = box.under({point, point});
        if (distance < nearest || distance > farthest || cell.empty()) continue;
        const double added = (1 - seen.opacity) *
                             -std::expm1(-smoke.density[box.placeOf(cell.low)] * smoke.depthPerCell(opacity));
        seen.opacity += added;
        seen.distance += added * distance;
    }
    if (seen.opacity > 0) seen.distance /= seen.opacity;
    return seen;
}

}  // namespace

std::optional<SmokeHit> pickSmoke(const Shot& shot, const Ray& ray) {
    std::optional<SmokeHit> hit;
    double closest = infinity;
    for (const ObjectFrame& part : shot.frame->objects) {
        const auto smoke = DensityGrid::of(part);
        const Object* object = smoke ? shownSmoke(shot, part) : nullptr;
        if (!object || isLocked(*object)) continue;
        const std::optional<SurfaceHit> surface = pickSurface(shot, ray);
        const Seen seen = lookThrough(*smoke, SmokeLighting::of(*object, shot.frame->time).opacity, ray,
                                      shot.projection.nearPlane(), surface ? surface->distance : infinity);
        if (seen.opacity < (surface ? 0.5 : 0.05) || seen.distance >= closest) continue;
        closest = seen.distance;
        hit = SmokeHit{part.id, ray.at(seen.distance), smoke->width()};
    }
    return hit;
}

std::optional<PathHit> pickSmokePath(const Shot& shot, QPointF pixel) {
    constexpr int steps = 12;
    constexpr double cornerPixels = 9;
    std::optional<PathHit> hit;
    double closest = 6;
    for (const Object* path : shot.scene->objectsOfType(smokePathType())) {
        if (!isShown(*shot.scene, *path) || isLocked(*path)) continue;
        const auto points = path->value<PointList>("points", shot.frame->time);
        const std::vector<Vec3> curve = smoothCurveThrough(points, steps);
        std::size_t after = 0;
        for (std::size_t k = 0; k + 1 < curve.size(); ++k) {
            while (after + 1 < points.size() && points[after + 1] == curve[k]) ++after;
            const auto from = shot.projection.toScreen(curve[k]), to = shot.projection.toScreen(curve[k + 1]);
            const double gap = from && to ? pixelsFromSegment(pixel, *from, *to) : infinity;
            if (gap >= closest) continue;
            closest = gap;
            hit = PathHit{path->id, (curve[k] + curve[k + 1]) / 2, after};
        }
        for (std::size_t k = 0; hit && hit->object == path->id && k < points.size(); ++k) {
            const auto corner = shot.projection.toScreen(points[k]);
            if (corner && pixelsBetween(pixel, *corner) < cornerPixels) hit->corner = k;
        }
    }
    return hit;
}

const Object* smokeMeant(const Shot& shot, const Ray& ray) {
    if (const auto hit = pickSmoke(shot, ray)) return shot.scene->find(hit->object);
    const std::vector<const Object*> all = shot.scene->objectsOfType(smokeType());
    const auto selected = std::ranges::find_if(all, [&](const Object* smoke) {
        return shot.isSelected(smoke->id) || std::ranges::any_of(smoke->children, [&](const Object& child) {
                   return shot.isSelected(child.id);
               });
    });
    if (selected != all.end()) return *selected;
    return all.empty() ? nullptr : all.front();
}

}  // namespace kinetake
