#include "views/tools/selection/handle_tool.h"

#include <QLocale>
#include <QPainter>

#include "model/scene/traits.h"
#include "views/tools/overlay_shapes.h"
#include "views/tools/rounding.h"
#include "views/tools/selection/marker_tool.h"
#include "views/tools/viewport.h"
#include "views/viewport/picking.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

// An arrow's length grows as the root of its value, so that a breeze and a gale can both be set by hand.
// It starts with a stub, which keeps its tip clear of the object even at zero.
constexpr double stubPixels = 24, fullArrowPixels = 150, knobReach = 10;

double fullValueFor(const Descriptor& property, double size) {
    const double usual = std::isfinite(property.softRange.high) ? property.softRange.high : 1;
    return size > 3 * usual || (size > 0 && size < usual / 1000) ? 2 * size : usual;
}

}  // namespace

void HandleTool::addKnobs(const Object& object, bool selected, std::vector<Knob>& knobs) const {
    const Projection& projection = viewport().projection();
    // A live edit lies a tick ahead of the picture, and the knob must stay under the mouse.
    const double time =
        edit_ && viewport().simulation().isPlaying() ? infinity : viewport().simulation().time();
    const auto add = [&](Knob knob) {
        const std::optional<QPointF> pixel = projection.toScreen(knob.place);
        knob.pixel = pixel.value_or(QPointF());
        if (pixel) knobs.push_back(knob);
    };
    for (const Descriptor& property : object.type->properties) {
        if (property.handle == Handle::Points && selected) {
            const auto points = object.value<PointList>(property.name, time);
            for (std::size_t k = 0; k < points.size(); ++k) add({object.id, &property, k, points[k]});
        } else if (property.handle == Handle::Arrow) {
            // A body has left the place where its starting velocity would be drawn.
            if ((object.type->has(Trait::Element) || object.type->has(Trait::Holdable)) && time > 0 && !edit_)
                continue;
            const Vec3 value = object.value<Vec3>(property.name, time);
            Knob knob{object.id, &property};
            const Object* followed =
                object.type->has(Trait::Follower)
                    ? viewport().shot().scene->findByName(object.value<std::string>("follow"))
                    : nullptr;
            knob.base = (followed ? *followed : object).positionAt(viewport().simulation().time());
            knob.fullValue =
                edit_ && hot_->isSameAs(knob) ? hot_->fullValue : fullValueFor(property, length(value));
            const double pixels = stubPixels + fullArrowPixels * std::sqrt(length(value) / knob.fullValue);
            const Vec3 along = value == Vec3{} ? projection.right() : normalized(value);
            knob.place = knob.base + along * (pixels * projection.metresPerPixel(knob.base));
            add(knob);
        }
    }
}

std::vector<HandleTool::Knob> HandleTool::knobs() const {
    std::vector<Knob> knobs;
    if (!viewport().guidesShown()) return knobs;
    const Document& document = viewport().document();
    for (const Marker& marker : markersOf(viewport())) {
        if (!document.isSelected(marker.object->id)) addKnobs(*marker.object, false, knobs);
    }
    const Scene& scene = *viewport().shot().scene;
    for (const ObjectId id : document.selection()) {
        if (const Object* object = scene.find(id); object && isShown(scene, *object))
            addKnobs(*object, true, knobs);
    }
    return knobs;
}

std::optional<HandleTool::Knob> HandleTool::knobAt(QPointF pixel) const {
    std::optional<Knob> found;
    double least = knobReach;
    for (const Knob& knob : knobs()) {
        const double gap = pixelsBetween(pixel, knob.pixel);
        if (gap > least || isLocked(*viewport().shot().scene->find(knob.object))) continue;
        least = gap;
        found = knob;
    }
    return found;
}

bool HandleTool::hover(const Pointer& pointer) {
    const std::optional<Knob> before = std::exchange(hot_, knobAt(pointer.pixel));
    if (before || hot_) viewport().updateOverlay();
    return hot_.has_value();
}

void HandleTool::leave() {
    if (!edit_ && std::exchange(hot_, std::nullopt)) viewport().updateOverlay();
}

QString HandleTool::hint() const {
    return hot_ ? tr("%1: drag to change it. Esc cancels.").arg(translated(hot_->property->label))
                : QString();
}

bool HandleTool::press(const Pointer& pointer) {
    hot_ = knobAt(pointer.pixel);
    pressPixel_ = pointer.pixel;
    if (hot_) edit_.emplace(viewport(), tr("Change %1").arg(translated(hot_->property->label)));
    return hot_.has_value();
}

Value HandleTool::draggedValue(const Object& object, QPointF pixel) const {
    const Projection& projection = viewport().projection();
    const Vec3 place = projection.toWorld(hot_->pixel + (pixel - pressPixel_), hot_->place);
    if (hot_->property->handle == Handle::Points) {
        auto points = object.value<PointList>(hot_->property->name, viewport().simulation().time());
        if (hot_->index < points.size())
            points[hot_->index] = rounded(place, projection.metresPerPixel(place));
        return points;
    }
    const Vec3 arm = place - hot_->base;
    const double fraction =
        std::max(length(arm) / projection.metresPerPixel(hot_->base) - stubPixels, 0.0) / fullArrowPixels;
    return rounded(normalized(arm) * (fraction * fraction * hot_->fullValue), hot_->fullValue / 1000);
}

void HandleTool::drag(const Pointer& pointer) {
    if (const Object* object = viewport().document().scene()->find(hot_->object)) {
        edit_->assign({{object->id, hot_->property->name, draggedValue(*object, pointer.pixel)}});
    }
}

void HandleTool::release(const Pointer& /*pointer*/) {
    edit_->finish();
    edit_.reset();
    hot_.reset();
}

void HandleTool::cancel() {
    edit_->cancel();
    edit_.reset();
    hot_.reset();
}

void HandleTool::paint(Overlay& overlay) {
    QPainter& painter = overlay.painter;
    for (const Knob& knob : knobs()) {
        const Object& object = *overlay.shot.scene->find(knob.object);
        const bool hot = hot_ && hot_->isSameAs(knob);
        const QColor color = Rgba::of(overlay.shot.colorOf(object)).toQt();
        const std::optional<QPointF> base = overlay.shot.projection.toScreen(knob.base);
        if (knob.property->handle == Handle::Points || !base) {
            paintKnob(painter, knob.pixel, color, 5, hot);
            continue;
        }
        const double size = length(object.value<Vec3>(knob.property->name, viewport().simulation().time()));
        const double span = pixelsBetween(*base, knob.pixel), clearance = 12;
        if (size == 0 || span < stubPixels) {
            paintKnob(painter, knob.pixel, color, 4, hot);
        } else {
            const QPointF along = (knob.pixel - *base) / span;
            paintArrow(painter, *base + along * clearance, knob.pixel + along * 5,
                       hot ? color.lighter(135) : color, hot ? 3.5 : 2.5);
        }
        if (hot || viewport().document().isSelected(object.id)) {
            paintTag(painter, knob.pixel + QPointF(-6, -18),
                     (QLocale().toString(size, 'g', 3) + ' ' + toQt(knob.property->unit)).trimmed());
        }
    }
}

}  // namespace kinetake
