#include "views/tools/transform/gizmo_tool.h"

#include <QPainter>

#include "views/render/core/ground_grid.h"
#include "views/tools/overlay_shapes.h"
#include "views/tools/viewport.h"
#include "views/viewport/picking.h"

namespace kinetake {
namespace {

using GizmoHandle = GizmoTool::GizmoHandle;

constexpr double gizmoPixels = 84, centrePixels = 10, handleReach = 7;

/// Lays out a gizmo, whose lengths are fractions of its size on the screen.
struct GizmoLayout {
    const Projection& projection;
    Transform pivot;
    double size = gizmoPixels * projection.metresPerPixel(pivot.origin());

    QPointF at(Vec3 own) const { return projection.toScreen(pivot.point(own * size)).value_or(QPointF()); }
    static Vec3 unit(std::size_t axis) { return Transform().axis(axis % 3); }
    double facing(std::size_t axis) const {
        return dot(pivot.axis(axis), projection.rayAt(at({})).direction);
    }
    QPolygonF screenCircle(double fraction) const {
        return circleOnScreen(projection, pivot.origin(), projection.forward(), fraction * size);
    }

    void addArms(std::vector<GizmoHandle>& handles, GizmoHandle::Shape shape) const {
        for (std::size_t k = 0; k < 3; ++k) {
            // An axis that points at the viewer can't be dragged along, nor a plane that is seen edge on.
            if (std::abs(facing(k)) < 0.985)
                handles.push_back({shape, {k}, QPolygonF({at(unit(k) * 0.2), at(unit(k))})});
        }
        for (std::size_t k = 0; k < 3; ++k) {
            if (std::abs(facing(k)) < 0.18) continue;
            const auto corner = [&](double u, double v) { return at(unit(k + 1) * u + unit(k + 2) * v); };
            handles.push_back({GizmoHandle::Shape::Patch,
                               {k, true},
                               QPolygonF({corner(0.36, 0.36), corner(0.56, 0.36), corner(0.56, 0.56),
                                          corner(0.36, 0.56)})});
        }
    }

    /// Only the half of each ring that is nearer to the viewer, unless it is seen square on.
    void addRings(std::vector<GizmoHandle>& handles) const {
        constexpr int segments = 48;
        const Vec3 toViewer = pivot.inverse().direction(-projection.rayAt(at({})).direction);
        for (std::size_t k = 0; k < 3; ++k) {
            const double middle = std::atan2(toViewer[(k + 2) % 3], toViewer[(k + 1) % 3]);
            const double span = std::numbers::pi * (std::abs(facing(k)) > 0.96 ? 2 : 1.1);
            GizmoHandle ring{GizmoHandle::Shape::Ring, {k}};
            for (int step = 0; step <= segments; ++step) {
                const double angle = middle + span * (static_cast<double>(step) / segments - 0.5);
                ring.outline << at(unit(k + 1) * std::cos(angle) + unit(k + 2) * std::sin(angle));
            }
            handles.push_back(ring);
        }
    }
};

double pixelsFrom(const GizmoHandle& handle, QPointF pixel) {
    const bool filled =
        handle.shape == GizmoHandle::Shape::Patch || handle.shape == GizmoHandle::Shape::Centre;
    if (filled) return handle.outline.containsPoint(pixel, Qt::OddEvenFill) ? 0 : infinity;
    double least = infinity;
    for (qsizetype k = 1; k < handle.outline.size(); ++k) {
        least = std::min(least, pixelsFromSegment(pixel, handle.outline[k - 1], handle.outline[k]));
    }
    return least;
}

void paintHandle(Overlay& overlay, const GizmoHandle& handle, bool hot) {
    QPainter& painter = overlay.painter;
    Rgba color =
        handle.lock.axis ? Rgba::of(axisColors[*handle.lock.axis]) : Rgba::of(overlay.shot.ink()).faded(0.75);
    if (hot) color = {255, 224, 130};
    const double width = (handle.lock.axis ? 2.4 : 1.5) + (hot ? 1 : 0);
    // A dark edge keeps a red arrow clear of a red dress.
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(10, 12, 16, 110), width + 2, Qt::SolidLine, Qt::RoundCap));
    if (handle.shape != GizmoHandle::Shape::Patch) painter.drawPolyline(handle.outline);
    painter.setPen(QPen(color.toQt(), width, Qt::SolidLine, Qt::RoundCap));
    switch (handle.shape) {
        case GizmoHandle::Shape::Arrow:
            paintArrow(painter, handle.outline.first(), handle.outline.last(), color.toQt(), width);
            break;
        case GizmoHandle::Shape::Box:
            painter.drawPolyline(handle.outline);
            painter.setBrush(color.toQt());
            painter.drawRoundedRect(QRectF(handle.outline.last() - QPointF(4, 4), QSizeF(8, 8)), 1, 1);
            break;
        case GizmoHandle::Shape::Patch:
        case GizmoHandle::Shape::Centre:
            painter.setPen(QPen(color.toQt(), 1.3));
            painter.setBrush(color.faded(0.35).toQt());
            painter.drawPolygon(handle.outline);
            break;
        case GizmoHandle::Shape::Ring:
            painter.drawPolyline(handle.outline);
            break;
    }
}

}  // namespace

std::optional<TransformKind> GizmoTool::shownKind() const {
    const std::string& mode = viewport().toolMode();
    if (mode == tool_mode::move) return TransformKind::Move;
    if (mode == tool_mode::rotate) return TransformKind::Rotate;
    if (mode == tool_mode::scale) return TransformKind::Scale;
    return {};
}

std::vector<GizmoHandle> GizmoTool::handles() const {
    const std::optional<TransformKind> kind = shownKind();
    const std::optional<Transform> pivot = kind ? pivotOfSelection(viewport(), *kind) : std::nullopt;
    const Projection& projection = viewport().projection();
    if (!pivot || !viewport().guidesShown() || !projection.toScreen(pivot->origin())) return {};

    const GizmoLayout layout{projection, *pivot};
    std::vector<GizmoHandle> handles;
    if (kind == TransformKind::Move) {
        handles.push_back({GizmoHandle::Shape::Centre, {}, layout.screenCircle(centrePixels / gizmoPixels)});
        layout.addArms(handles, GizmoHandle::Shape::Arrow);
        return handles;
    }
    if (kind == TransformKind::Rotate) layout.addRings(handles);
    if (kind == TransformKind::Scale) layout.addArms(handles, GizmoHandle::Shape::Box);
    QPolygonF rim = layout.screenCircle(1.24);
    if (!rim.isEmpty()) handles.push_back({GizmoHandle::Shape::Ring, {}, rim << QPointF(rim.first())});
    return handles;
}

std::optional<AxisLock> GizmoTool::lockAt(QPointF pixel) const {
    std::optional<AxisLock> found;
    double least = handleReach;
    for (const GizmoHandle& handle : handles()) {
        if (const double gap = pixelsFrom(handle, pixel); gap < least) {
            least = gap;
            found = handle.lock;
        }
    }
    return found;
}

void GizmoTool::begin(TransformKind kind) {
    if (viewport().hasGesture()) return;
    const std::optional<Transform> pivot = pivotOfSelection(viewport(), kind);
    if (!pivot) {
        Q_EMIT viewport().notice(TransformGesture::tr("Select an object that has a position first."));
        return;
    }
    const std::optional<Pointer>& pointer = viewport().pointer();
    gesture_.emplace(viewport(), kind, *pivot, AxisLock(),
                     pointer ? std::optional(pointer->pixel) : std::nullopt);
    viewport().beginGesture(*this);
}

bool GizmoTool::hover(const Pointer& pointer) {
    const std::optional<AxisLock> lock = lockAt(pointer.pixel);
    if (std::exchange(hot_, lock) != lock) viewport().updateOverlay();
    return lock.has_value();
}

void GizmoTool::leave() {
    if (std::exchange(hot_, std::nullopt)) viewport().updateOverlay();
}

QString GizmoTool::hint() const {
    return gesture_ ? gesture_->hint()
                    : TransformGesture::tr("Drag to transform the selection. Hold Ctrl to snap.");
}

bool GizmoTool::press(const Pointer& pointer) {
    const std::optional<AxisLock> lock = lockAt(pointer.pixel);
    if (!lock) return false;
    const TransformKind kind = *shownKind();
    gesture_.emplace(viewport(), kind, *pivotOfSelection(viewport(), kind), *lock, pointer.pixel);
    return true;
}

void GizmoTool::release(const Pointer& /*pointer*/) {
    gesture_->finish();
    gesture_.reset();
}

void GizmoTool::cancel() {
    gesture_->cancel();
    gesture_.reset();
}

void GizmoTool::paint(Overlay& overlay) {
    if (gesture_) gesture_->paint(overlay);
    if (viewport().hasGesture()) return;
    const std::vector<GizmoHandle> all = handles();
    for (auto handle = all.rbegin(); handle != all.rend(); ++handle)
        paintHandle(overlay, *handle, hot_ == handle->lock);
}

}  // namespace kinetake
