#include "views/modules/rigid/render/rigid_render.h"

#include "model/frame/parts.h"
#include "model/solvers/rigid/rigid_types.h"

#include <numbers>

namespace kinetake {
namespace {

/// One joint or spring in one frame. Sizes are in pixels.
class ConnectionPainter {
public:
    ConnectionPainter(const Shot& shot, const Object& object, const ObjectFrame& part, Rgba color,
                      DebugDraw& marks)
        : shot_(shot),
          object_(object),
          part_(part),
          color_(color),
          marks_(marks),
          first_(part.attribute("position")->vector(0)),
          second_(part.attribute("position")->vector(1)),
          pixel_(shot.projection.metresPerPixel(second_)) {}

    void draw(const Frame& frame) const {
        if (!object_.isSet("b")) drawMount();
        if (object_.type == &springType()) return drawSpring();
        const Attribute* axes = part_.attribute("axis");
        if (!axes) return drawRope();
        const auto kind = object_.choice<JointKind>("kind");
        for (const auto& [end, place] : {std::pair("a", first_), std::pair("b", second_)}) {
            const Object* body = shot_.scene->findByName(object_.value<std::string>(end));
            if (const auto centre = body ? placeOf(*shot_.scene, frame, *body) : std::nullopt)
                marks_.line(place, *centre, color_, kind == JointKind::Fixed ? 6 : 3.5);
        }
        drawSymbol(kind, axes->vector(1));
    }

private:
    /// The hatched line of a textbook's support.
    void drawMount() const {
        const Vec3 right = shot_.projection.right() * pixel_, up = shot_.projection.up() * pixel_,
                   base = second_ + up * 12;
        marks_.triangle({second_, base - right * 9, base + right * 9}, color_.faded(0.55));
        marks_.line(base - right * 20, base + right * 20, color_, 2);
        for (int k = -2; k <= 2; ++k)
            marks_.line(base + right * (8.0 * k - 3), base + right * (8.0 * k + 3) + up * 7,
                        color_.faded(0.7), 1.3);
    }

    void drawSpring() const {
        constexpr int coils = 14, pieces = 16 * coils;
        const Vec3 span = first_ - second_;
        const auto [across, other] = tangentBasis(span == Vec3{} ? Vec3{0, 1, 0} : normalized(span));
        const double radius = std::max(0.05 * object_.value<double>("rest_length"), 5 * pixel_);
        Vec3 last = second_;
        for (int k = 0; k <= pieces; ++k) {
            const double along = static_cast<double>(k) / pieces,
                         angle = 2 * std::numbers::pi * coils * along;
            const Vec3 out = (across * std::cos(angle) + other * std::sin(angle)) *
                             std::min(1.0, 4.0 * coils * std::min(along, 1 - along));
            const Vec3 next = second_ + span * (0.06 + 0.76 * along) + out * radius;
            // The far side is fainter, so that it reads as a coil.
            marks_.line(std::exchange(last, next), next,
                        color_.faded(0.75 - 0.25 * dot(out, shot_.projection.forward())), 2);
        }
        marks_.line(last, first_, color_, 2);
    }

    /// A slack one hangs as a parabola of about its length.
    void drawRope() const {
        constexpr int pieces = 24;
        const Diagnostic* slack = part_.diagnostic("slack");
        const double spare = slack ? slack->value : 0,
                     sag = std::sqrt(spare * (3 * length(first_ - second_) / 8 + spare / 4));
        const auto at = [&](double along) {
            return second_ + (first_ - second_) * along - Vec3{0, 4 * sag * along * (1 - along), 0};
        };
        for (int k = 0; k < pieces; ++k)
            marks_.line(at(static_cast<double>(k) / pieces), at((k + 1.0) / pieces), color_, 1.8);
    }

    void drawSymbol(JointKind kind, Vec3 axis) const {
        const Vec3 half = axis * (12 * pixel_), corner = Vec3{1, 1, 1} * (6 * pixel_);
        if (kind == JointKind::Hinge) {
            marks_.line(first_ - half * 1.4, first_ + half * 1.4, color_, 3);
            for (const double side : {-0.5, 0.5})
                marks_.circle(first_ + half * side, axis, 8 * pixel_, color_, 2.5);
        } else if (kind == JointKind::Ball) {
            marks_.dot(first_, color_, 11);
            marks_.circle(first_, shot_.projection.forward(), 9 * pixel_, color_, 2);
        } else {
            marks_.box(first_ - corner, first_ + corner, color_, 2);
        }
        if (kind != JointKind::Slider) return;
        const auto settings = object_.settings<JointSettings>();
        const double travel = dot(first_ - second_, axis), spare = 120 * pixel_;
        const Vec3 low = second_ + axis * settings.minTravel.value_or(std::min(travel, 0.0) - spare),
                   high = second_ + axis * settings.maxTravel.value_or(std::max(travel, 0.0) + spare);
        marks_.line(low, high, color_.faded(0.8), 3);
        if (settings.minTravel) marks_.dot(low, color_, 9);
        if (settings.maxTravel) marks_.dot(high, color_, 9);
    }

    const Shot& shot_;
    const Object& object_;
    const ObjectFrame& part_;
    Rgba color_;
    DebugDraw& marks_;
    Vec3 first_, second_;
    double pixel_;
};

class ConnectionLayer final : public RenderLayer {
public:
    void drawTransparent(RenderPass& pass) override {
        const Shot& shot = pass.shot;
        DebugDraw marks;
        for (const FramePtr& frame : {shot.ghost, shot.frame}) {
            for (const ObjectFrame& part :
                 frame ? std::span(frame->objects) : std::span<const ObjectFrame>()) {
                const Attribute* ends = part.attribute("position");
                const Object* object = ends && ends->elementCount() == 2 ? shot.shown(part) : nullptr;
                if (!object || (object->type != &jointType() && object->type != &springType())) continue;
                const Rgba color =
                    frame != shot.frame
                        ? Rgba::of(ghostColor, 0.35)
                        : Rgba::of(shot.isSelected(part.id) ? selectionColor : shot.colorOf(*object));
                ConnectionPainter(shot, *object, part, color, marks).draw(*frame);
            }
        }
        pass.draw(marks);
    }
};

/// A lone body would otherwise fill the view, and fall out of it at once.
void hintAtRoomToFall(const Scene& /*scene*/, const Frame& frame, ViewHints& hints) {
    for (const ObjectFrame& part : frame.objects) {
        if (!part.attribute("qw")) continue;
        const Vec3 centre = part.attribute("position")->vector(0);
        hints.bounds.extend(
            Aabb::around(centre, std::clamp(centre.y, 0.0, 10 * part.attribute("radius")->number(0))));
    }
}

}  // namespace

RenderModule rigidRenderModule() {
    return {.addLayers =
                [](RenderLayers& layers) {
                    layers.emplace(DrawOrder::Lines, std::make_unique<ConnectionLayer>());
                },
            .adjustViewHints = hintAtRoomToFall};
}

}  // namespace kinetake
