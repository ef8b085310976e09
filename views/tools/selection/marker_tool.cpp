#include "views/tools/selection/marker_tool.h"

#include <QPainter>

#include "model/scene/relevance.h"
#include "model/scene/traits.h"
#include "model/sim/camera_type.h"
#include "views/render/core/scene_camera.h"
#include "views/tools/overlay_shapes.h"
#include "views/tools/viewport.h"
#include "views/viewport/picking.h"
#include "views/widgets/icons.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

constexpr double badgeRadius = 11;

bool needsMarker(const Viewport& viewport, const Object& object) {
    const Shot& shot = viewport.shot();
    const ObjectType& type = *object.type;
    if (!type.has(Trait::Positioned) || object.id == viewport.lookedThrough()) return false;
    // It is drawn already, or as a part of its parent, or will be once its mesh is read.
    if (shot.frame->find(object.id) || type.has(Trait::Element) || type.has(Trait::Panel) ||
        type.has(Trait::Surface)) {
        return false;
    }
    // A note on a card, or one that follows something, is not at its position.
    if (type.has(Trait::Follower) && !type.affectsSimulation() &&
        (object.isSet("follow") || !isRelevant(*type.find("position"), object)))
        return false;
    // It would always be under the mouse, and take every press.
    if (type.has(Trait::Cursor) && viewport.simulation().isPlaying()) return false;
    return viewport.document().isSelected(object.id) || object.timeWindow().activeAt(shot.frame->time);
}

void collectMarkers(const Viewport& viewport, const Object& parent, std::vector<Marker>& markers) {
    for (const Object& object : parent.children) {
        if (!object.isVisible()) continue;
        if (needsMarker(viewport, object)) {
            const Vec3 place = object.value<Vec3>("position", viewport.simulation().time());
            if (const auto pixel = viewport.projection().toScreen(place))
                markers.push_back({&object, place, *pixel});
        }
        collectMarkers(viewport, object, markers);
    }
}

void drawFrustum(Shot& shot, const Marker& marker, Rgba color) {
    constexpr double pixels = 70, aspect = 16.0 / 9;
    const Camera view = viewThrough(*marker.object, *shot.scene, *shot.frame, shot.viewHints);
    const Transform pose = view.pose();
    const double half = view.halfHeight() / view.distance;
    const double size = pixels * shot.projection.metresPerPixel(marker.place) / std::max(1.0, 2 * half);
    const auto at = [&](double x, double y) {
        return pose.point(Vec3{x * half * aspect, y * half, -1} * size);
    };
    const std::array corners{at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)};
    for (std::size_t k = 0; k < corners.size(); ++k) {
        shot.marks.line(pose.origin(), corners[k], color, 1.4);
        shot.marks.line(corners[k], corners[(k + 1) % 4], color, 1.4);
    }
    shot.marks.triangle({at(-0.35, 1.15), at(0.35, 1.15), at(0, 1.7)}, color);
}

}  // namespace

std::vector<Marker> markersOf(const Viewport& viewport) {
    std::vector<Marker> markers;
    if (viewport.guidesShown()) collectMarkers(viewport, viewport.shot().scene->root, markers);
    return markers;
}

std::optional<ObjectId> markerAt(const Viewport& viewport, QPointF pixel) {
    std::optional<ObjectId> found;
    double least = badgeRadius + 1;
    for (const Marker& marker : markersOf(viewport)) {
        if (const double gap = pixelsBetween(pixel, marker.pixel);
            gap <= least && !isLocked(*marker.object)) {
            least = gap;
            found = marker.object->id;
        }
    }
    return found;
}

bool MarkerTool::hover(const Pointer& pointer) {
    const std::optional<ObjectId> object = markerAt(viewport(), pointer.pixel);
    if (std::exchange(hot_, object) != object) viewport().updateOverlay();
    return object.has_value();
}

void MarkerTool::leave() {
    if (std::exchange(hot_, std::nullopt)) viewport().updateOverlay();
}

QString MarkerTool::hint() const {
    return move() ? move()->hint() : tr("Click to select it, or drag to move it.");
}

bool MarkerTool::press(const Pointer& pointer) {
    hot_ = markerAt(viewport(), pointer.pixel);
    take(hot_, pointer);
    return hot_.has_value();
}

void MarkerTool::mark(Shot& shot) {
    for (const Marker& marker : markersOf(viewport())) {
        const Object& object = *marker.object;
        const bool selected = shot.isSelected(object.id);
        const Rgba color = selected ? Rgba::of(selectionColor) : Rgba::of(shot.colorOf(object), 0.6);
        if (object.type == &cameraType()) drawFrustum(shot, marker, color);
        const double radius = object.type->has(Trait::Round) && !namesMesh(object)
                                  ? object.value<double>("radius", shot.frame->time)
                                  : 0;
        if (radius <= 0) continue;
        shot.marks.circle(marker.place, shot.projection.forward(), radius, color, 1.4);
        if (!shot.viewHints.flat) shot.marks.circle(marker.place, {0, 1, 0}, radius, color.faded(0.5), 1.4);
    }
}

void MarkerTool::paint(Overlay& overlay) {
    QPainter& painter = overlay.painter;
    for (const Marker& marker : markersOf(viewport())) {
        const Object& object = *marker.object;
        const bool hot = hot_ == object.id, selected = viewport().document().isSelected(object.id);
        const Vec3 color = selected ? selectionColor : overlay.shot.colorOf(object);
        painter.setPen(QPen(Rgba::of(color, hot || selected ? 1 : 0.8).toQt(), hot || selected ? 2 : 1.3));
        painter.setBrush(viewport().palette().window());
        painter.drawEllipse(marker.pixel, badgeRadius, badgeRadius);
        typeIcon(*object.type).paint(&painter, QRect(marker.pixel.toPoint() - QPoint(7, 7), QSize(14, 14)));
        if (hot && !move()) paintTag(painter, marker.pixel + QPointF(3, 0), toQt(object.name));
    }
    ObjectDragTool::paint(overlay);
}

}  // namespace kinetake
