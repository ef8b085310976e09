#include "views/modules/particles/editor/glyph_tool.h"

#include "model/playback/simulation_model.h"
#include "model/solvers/particles/particle_types.h"
#include "views/modules/particles/render/glyphs.h"
#include "views/tools/selection/select_tool.h"
#include "views/tools/viewport.h"
#include "views/viewport/picking.h"

namespace kinetake {
namespace {

/// Drags a repeller by its glyph, an emitter by its nozzle and a pendulum by its pivot.
class GlyphTool : public ObjectDragTool {
    Q_DECLARE_TR_FUNCTIONS(GlyphTool)

public:
    using ObjectDragTool::ObjectDragTool;

    bool hover(const Pointer& pointer) override { return objectAt(pointer.pixel).has_value(); }
    Qt::CursorShape cursor() const override { return move() ? Qt::ClosedHandCursor : Qt::OpenHandCursor; }
    QString hint() const override {
        return move() ? move()->hint() : tr("Click to select it, or drag to move it.");
    }

    bool press(const Pointer& pointer) override {
        const std::optional<ObjectId> object = objectAt(pointer.pixel);
        take(object, pointer);
        return object.has_value();
    }

    void mark(Shot& shot) override {
        for (const Object* emitter : shot.scene->objectsOfType(emitterType())) {
            if (gripPixels(shot, *emitter) == 0) continue;
            const Vec3 place = emitter->value<Vec3>("position", shot.frame->time);
            const Rgba color =
                Rgba::of(shot.isSelected(emitter->id) ? selectionColor : shot.colorOf(*emitter));
            shot.marksOnTop.circle(place, shot.projection.forward(),
                                   nozzlePixels * shot.projection.metresPerPixel(place), color, 1.5);
        }
    }

private:
    static constexpr double nozzlePixels = 8;

    /// 0 for what can't be dragged.
    static double gripPixels(const Shot& shot, const Object& object) {
        const bool emits =
            object.type == &emitterType() && !object.isSet("follow") && shot.frame->find(object.id);
        const double pixels = object.type == &repellerType()            ? repellerPixels
                              : emits || object.type == &pendulumType() ? nozzlePixels + 3
                                                                        : 0;
        return pixels > 0 && isShown(*shot.scene, object) && !isLocked(object) ? pixels : 0;
    }

    std::optional<ObjectId> objectAt(QPointF pixel) const {
        if (viewport().toolMode() != tool_mode::drag) return {};
        const Shot& shot = viewport().shot();
        for (const Object* object : shot.scene->objects()) {
            const double grip = gripPixels(shot, *object);
            if (grip == 0) continue;
            const auto centre = shot.projection.toScreen(object->value<Vec3>("position", shot.frame->time));
            if (centre && pixelsBetween(pixel, *centre) <= grip) return object->id;
        }
        return {};
    }
};

}  // namespace

void addGlyphTool(Viewport& viewport) {
    viewport.addTool<GlyphTool>(ToolPriority::Glyphs);
}

}  // namespace kinetake
