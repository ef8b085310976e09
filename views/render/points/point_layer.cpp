#include <QPainter>

#include "model/frame/element_owners.h"
#include "views/render/points/impostor_painter.h"
#include "views/render/points/splat_painter.h"

namespace kinetake {
namespace {

bool holdsPoints(const ObjectFrame& part) {
    return std::holds_alternative<PointsGeometry>(part.geometry) && part.attribute("position");
}

double drawnRadiusOf(const Object& object, const ObjectFrame& part, std::size_t element) {
    const Attribute* radius = part.attribute("radius");
    return radius ? radius->number(element) * drawnScaleOf(object) : 0;
}

Aabb wallsOfSystem(const Object& object) {
    if (!isSky(object)) return {};
    const auto corners = object.value<PointList>("walls");
    Aabb walls = corners.size() == 2 ? Aabb::of(corners) : Aabb();
    if (isFlat(object) && !walls.empty()) walls.min().z() = walls.max().z() = 0;
    return walls;
}

/// Calls `visit(element, owner, centre, radius)` on the screen, for each visible point that is not one of a
/// crowd.
template <class Visit>
void forEachSinglePoint(const Shot& shot, const Object& object, const ObjectFrame& part,
                        const ElementOwners& owners, const Visit& visit) {
    constexpr std::size_t mostVisits = 300;
    const Attribute& position = *part.attribute("position");
    for (std::size_t k = 0, visits = 0; k < position.elementCount() && visits < mostVisits; ++k) {
        const Object* owner = owners.at(k);
        if (owner && (isCrowd(*owner) || !owner->isVisible())) continue;
        const auto pixel = shot.projection.toScreen(position.vector(k));
        ++visits;
        if (pixel)
            visit(k, owner, *pixel,
                  std::max(3.0, drawnRadiusOf(object, part, k) /
                                    shot.projection.metresPerPixel(position.vector(k))));
    }
}

class PointLayer final : public RenderLayer {
public:
    void drawOpaque(RenderPass& pass) override {
        const auto& parts = pass.shot.frame->objects;
        visible_.resize(parts.size());
        for (std::size_t k = 0; k < parts.size(); ++k) {
            const Object* object = holdsPoints(parts[k]) ? pass.shot.shown(parts[k]) : nullptr;
            if (!object) continue;
            visible_[k].gather(pass.shot, *object, parts[k]);
            impostors_.drawSolid(pass, *object, visible_[k].impostors);
        }
    }

    void drawTransparent(RenderPass& pass) override {
        const Shot& shot = pass.shot;
        for (std::size_t k = 0; k < visible_.size(); ++k) {
            const ObjectFrame& part = shot.frame->objects[k];
            const Object* object = holdsPoints(part) ? shot.shown(part) : nullptr;
            if (!object) continue;
            if (isSky(*object) && shot.viewHints.background) {
                splats_.drawAdditive(pass, visible_[k].splats,
                                     object->value<double>("brightness", shot.frame->time));
            } else {
                splats_.drawAlphaBlended(pass, visible_[k].splats);
            }
            impostors_.drawSoft(pass, *object, visible_[k].impostors);
            if (const Aabb walls = wallsOfSystem(*object); !walls.empty()) {
                DebugDraw box;
                box.box(walls.low(), walls.high(), Rgba::of(shot.ink()).faded(0.14));
                pass.draw(box);
            }
        }
        if (shot.ghost) drawGhost(pass);
    }

    void paint(Overlay& overlay) override {
        for (const ObjectFrame& part : overlay.shot.frame->objects) {
            const Object* object = holdsPoints(part) ? overlay.shot.shown(part) : nullptr;
            if (object) paintNamesAndRings(overlay, *object, part);
        }
    }

private:
    void drawGhost(RenderPass& pass) {
        constexpr double faintness = 0.4;
        const Vec3 color = ghostColor;
        for (const ObjectFrame& part : pass.shot.ghost->objects) {
            const Object* object = holdsPoints(part) ? pass.shot.shown(part) : nullptr;
            if (!object) continue;
            VisiblePoints ghosts;
            ghosts.gather(pass.shot, *object, part);
            for (Impostor& impostor : ghosts.impostors)
                impostor = {impostor.centre, impostor.radius, Rgba::of(color, faintness)};
            for (Splat& splat : ghosts.splats) {
                splat.color = color.as<float>();
                splat.opacity *= faintness;
            }
            splats_.drawAlphaBlended(pass, ghosts.splats);
            impostors_.drawSoft(pass, *object, ghosts.impostors);
        }
    }

    static void paintNamesAndRings(Overlay& overlay, const Object& object, const ObjectFrame& part) {
        const Shot& shot = overlay.shot;
        const bool labelled = isSky(object) && object.value<bool>("labels");
        const bool ringed =
            std::ranges::any_of(object.children,
                                [&](const Object& child) { return shot.isSelected(child.id); }) ||
            (shot.isSelected(object.id) && part.attribute("position")->elementCount() == 1);
        if (!labelled && !ringed) return;
        QPainter& painter = overlay.painter;
        QColor ink = shot.ink();
        ink.setAlpha(200);
        std::vector<QRectF> taken;
        const ElementOwners owners(object, part);
        forEachSinglePoint(
            shot, object, part, owners,
            [&](std::size_t k, const Object* owner, QPointF centre, double radius) {
                if (ringed && shot.isSelected(owner ? owner->id : object.id)) {
                    painter.setPen(QPen(Rgba::of(selectionColor).toQt(), 1.5));
                    painter.drawEllipse(centre, radius + 4, radius + 4);
                }
                const std::string_view name = labelled ? owners.nameAt(k) : std::string_view();
                if (name.empty()) return;
                const QString text = QString::fromUtf8(name.data(), static_cast<qsizetype>(name.size()));
                const QPointF corner = centre + QPointF(0.7 * radius + 5, -0.7 * radius - 4);
                const QRectF room = QFontMetricsF(painter.font()).boundingRect(text).translated(corner);
                if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(room); }))
                    return;
                taken.push_back(room);
                painter.setPen(ink);
                painter.drawText(corner, text);
            });
    }

    std::vector<VisiblePoints> visible_;  ///< For each part of the frame.
    ImpostorPainter impostors_;
    SplatPainter splats_;
};

std::optional<Vec3> followedPointOf(const Scene& scene, const Object& object, const ObjectFrame& part) {
    const auto follows = isSky(object) ? object.value<std::string>("camera_follows") : "nothing";
    const Attribute *position = part.attribute("position"), *mass = part.attribute("mass");
    if (follows == "nothing" || !mass) return {};
    const Object* body =
        follows == "body" ? scene.findByName(object.value<std::string>("followed")) : nullptr;
    if (body && !isCrowd(*body)) {
        if (const auto element = ElementOwners(object, part).elementOf(body->id))
            return position->vector(*element);
    }
    // A body that has been swallowed leaves the camera with the centre of mass.
    const ElementOwners owners(object, part);
    const bool ofCrowd = body && isCrowd(*body);
    Vec3 moment;
    double total = 0;
    for (std::size_t k = 0, count = mass->elementCount(); k < count; ++k) {
        if (ofCrowd && owners.at(k) != body) continue;
        moment += position->vector(k) * mass->number(k);
        total += mass->number(k);
    }
    return total > 0 ? std::optional(moment / total) : std::nullopt;
}

/// A few points are framed with their sizes, and stars with room to move in.
Aabb roomOfPoints(const Object& object, const ObjectFrame& part) {
    constexpr std::size_t few = 2000;
    Aabb room = wallsOfSystem(object);
    const Attribute& position = *part.attribute("position");
    if (position.elementCount() > few) return room;
    const bool open = isSky(object) && room.empty();
    for (std::size_t k = 0; k < position.elementCount(); ++k) {
        room.extend(Aabb::around(position.vector(k), drawnRadiusOf(object, part, k) * (open ? 4 : 1)));
    }
    if (!open) return room;
    if (position.elementCount() < 2)
        room.extend((room.empty() ? Aabb{{}, {}} : room).grown(room.empty() ? 2 : 2 * room.size().x));
    return room.grown(0.12 * largestComponent(room.size()));
}

}  // namespace

void addPointLayers(RenderLayers& layers) {
    layers.push_back(std::make_unique<PointLayer>());
}

void stagePoints(const Scene& scene, const Frame& frame, ViewHints& viewHints) {
    std::size_t shown = 0, skies = 0, flats = 0;
    for (const ObjectFrame& part : frame.objects) {
        const Object* object = scene.find(part.id);
        if (!object || !isShown(scene, *object)) continue;
        ++shown;
        if (!holdsPoints(part)) continue;
        skies += isSky(*object) ? 1 : 0;
        flats += isFlat(*object) ? 1 : 0;
        viewHints.bounds.extend(roomOfPoints(*object, part));
        if (!viewHints.follow) viewHints.follow = followedPointOf(scene, *object, part);
    }
    if (skies == 0 || skies < shown) return;
    viewHints.ground = false;
    viewHints.background = QColor(5, 6, 12);
    viewHints.flat = flats == skies;
}

}  // namespace kinetake
