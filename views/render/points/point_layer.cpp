#include "views/render/points/point_layer.h"

#include <QPainter>

#include "model/frame/element_owners.h"
#include "model/scene/traits.h"
#include "views/render/points/impostor_painter.h"
#include "views/render/points/splat_painter.h"

namespace kinetake {
namespace {

/// Null unless the part has points to draw.
const Object* ownerOfDrawnPoints(const Shot& shot, const ObjectFrame& part) {
    const Object* object = holdsPoints(part) ? shot.shown(part) : nullptr;
    return object && !object->type->has(Trait::Tracked) ? object : nullptr;
}

/// Calls `visit(element, owner, centre, radius)` on the screen, for each visible point that is not one of a
/// crowd.
template <class Visit>
void forEachSinglePoint(const Shot& shot, double sizeScale, const ObjectFrame& part,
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
                  std::max(3.0, radiusOf(part, k) * sizeScale /
                                    shot.projection.metresPerPixel(position.vector(k))));
    }
}

class PointLayer final : public RenderLayer {
public:
    explicit PointLayer(RenderModules modules) : modules_(modules) {}

    void drawOpaque(RenderPass& pass) override {
        const auto& parts = pass.shot.frame->objects;
        visible_.resize(parts.size());
        for (std::size_t k = 0; k < parts.size(); ++k) {
            const Object* object = ownerOfDrawnPoints(pass.shot, parts[k]);
            if (!object) continue;
            visible_[k].gather(pass.shot, *object, parts[k], lookOf(pass.shot, *object));
            impostors_.drawSolid(pass, visible_[k]);
        }
    }

    void drawTransparent(RenderPass& pass) override {
        const Shot& shot = pass.shot;
        for (std::size_t k = 0; k < visible_.size(); ++k) {
            const ObjectFrame& part = shot.frame->objects[k];
            const Object* object = ownerOfDrawnPoints(shot, part);
            if (!object) continue;
            if (const auto& starlight = visible_[k].look.starlight; starlight && shot.viewHints.background) {
                splats_.drawAdditive(pass, visible_[k].splats, starlight->brightness);
            } else {
                splats_.drawAlphaBlended(pass, visible_[k].splats);
            }
            impostors_.drawSoft(pass, visible_[k]);
        }
        if (shot.ghost) drawGhost(pass);
    }

    void paint(Overlay& overlay) override {
        for (const ObjectFrame& part : overlay.shot.frame->objects) {
            const Object* object = ownerOfDrawnPoints(overlay.shot, part);
            if (object) paintNamesAndRings(overlay, *object, part);
        }
    }

private:
    PointLook lookOf(const Shot& shot, const Object& object) const {
        return pointLookOf(modules_, object, shot.frame->time);
    }

    void drawGhost(RenderPass& pass) {
        constexpr double faintness = 0.4;
        const Vec3 color = ghostColor;
        for (const ObjectFrame& part : pass.shot.ghost->objects) {
            const Object* object = ownerOfDrawnPoints(pass.shot, part);
            if (!object) continue;
            VisiblePoints ghosts;
            ghosts.gather(pass.shot, *object, part, lookOf(pass.shot, *object));
            for (Impostor& impostor : ghosts.impostors)
                impostor = {impostor.centre, impostor.radius, Rgba::of(color, faintness)};
            for (Splat& splat : ghosts.splats) {
                splat.color = color.as<float>();
                splat.opacity *= faintness;
            }
            splats_.drawAlphaBlended(pass, ghosts.splats);
            impostors_.drawSoft(pass, ghosts);
        }
    }

    void paintNamesAndRings(Overlay& overlay, const Object& object, const ObjectFrame& part) const {
        const Shot& shot = overlay.shot;
        const PointLook look = lookOf(shot, object);
        const bool ringed =
            std::ranges::any_of(object.children,
                                [&](const Object& child) { return shot.isSelected(child.id); }) ||
            (shot.isSelected(object.id) && part.attribute("position")->elementCount() == 1);
        if (!look.labelled && !ringed) return;
        QPainter& painter = overlay.painter;
        QColor ink = shot.ink();
        ink.setAlpha(200);
        std::vector<QRectF> taken;
        const ElementOwners owners(object, part);
        forEachSinglePoint(
            shot, look.sizeScale, part, owners,
            [&](std::size_t k, const Object* owner, QPointF centre, double radius) {
                if (ringed && shot.isSelected(owner ? owner->id : object.id)) {
                    painter.setPen(QPen(Rgba::of(selectionColor).toQt(), 1.5));
                    painter.drawEllipse(centre, radius + 4, radius + 4);
                }
                const std::string_view name = look.labelled ? owners.nameAt(k) : std::string_view();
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

    RenderModules modules_;
    std::vector<VisiblePoints> visible_;  ///< For each part of the frame.
    ImpostorPainter impostors_;
    SplatPainter splats_;
};

}  // namespace

std::unique_ptr<RenderLayer> makePointLayer(RenderModules modules) {
    return std::make_unique<PointLayer>(modules);
}

}  // namespace kinetake
