#pragma once

#include <QRectF>
#include <optional>
#include <vector>

#include "views/render/core/shot.h"

// What lies under the mouse. All of it is geometry in logical pixels, so no scale factor can upset it.

namespace kinetake {

struct SurfaceHit {
    ObjectId object = sceneId;
    std::uint32_t triangle = 0;
    Vec3 point;
    double distance = 0;  ///< Along the ray.
};

struct PointHit {
    ObjectId object = sceneId;
    std::size_t element = 0;  ///< Its place in the attributes.
    std::uint32_t id = 0;     ///< Its id in the PointsGeometry.
    Vec3 centre;
};

/// A press that moves no further than this is a click.
inline constexpr double clickSlopInPixels = 4;

/// A locked object is never picked: the mouse goes through it.
bool isLocked(const Object& object);

/// The nearest visible mesh that the ray meets.
std::optional<SurfaceHit> pickSurface(const Shot& shot, const Ray& ray);
/// The nearest visible point whose `radius`, or a few pixels round it, holds this pixel.
std::optional<PointHit> pickPoint(const Shot& shot, QPointF pixel);
/// What a click on this triangle of an object selects: the panel of a garment, or else the object itself.
ObjectId selectedBy(const Shot& shot, ObjectId object, std::uint32_t triangle);
/// The nearest mesh or point, or failing those the nearest grid.
std::optional<ObjectId> pickObject(const Shot& shot, QPointF pixel);

/// Something that moves as one: a ball, a star or a rigid body.
struct BodyHit {
    const Object* object = nullptr;
    Vec3 point;
    Transform pose;
};

/// Nothing where something else is in front.
std::optional<BodyHit> pickBody(const Shot& shot, QPointF pixel);
/// Every visible object with a vertex or point in the rectangle, or a grid with its centre there.
std::vector<ObjectId> objectsWithin(const Shot& shot, const QRectF& rectangle);

double pixelsBetween(QPointF a, QPointF b);
/// How far a pixel is from a segment.
double pixelsFromSegment(QPointF pixel, QPointF from, QPointF to);

}  // namespace kinetake
