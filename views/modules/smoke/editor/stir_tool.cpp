#include "views/modules/smoke/editor/stir_tool.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QPainter>

#include "model/playback/set_now.h"
#include "model/playback/simulation_model.h"
#include "model/scene/edits.h"
#include "model/solvers/smoke/smoke_types.h"
#include "views/modules/smoke/editor/smoke_menu.h"
#include "views/modules/smoke/editor/smoke_picking.h"
#include "views/tools/rounding.h"
#include "views/tools/selection/select_tool.h"
#include "views/tools/viewport.h"
#include "views/viewport/picking.h"

namespace kinetake {
namespace {

/// A drag in the smoke stirs it, and is recorded as an object of type smoke_stir. A click selects the smoke,
/// or a path.
class StirTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(StirTool)

public:
    using Tool::Tool;

    bool hover(const Pointer& pointer) override {
        aim(pointer);
        return smoke_ || path_;
    }

    Qt::CursorShape cursor() const override {
        return path_ && !stir_ ? Qt::PointingHandCursor : Qt::CrossCursor;
    }

    QString hint() const override {
        if (stir_) return tr("Recording the stir. Esc cancels it.");
        if (path_) return tr("Click to select the path, and then drag its points.");
        return tr("Drag to stir the smoke. Right-click for its menu.");
    }

    bool press(const Pointer& pointer) override {
        pressPixel_ = pointer.pixel;
        return hover(pointer);
    }

    void drag(const Pointer& pointer) override {
        if (!smoke_) return;
        SimulationModel& simulation = viewport().simulation();
        if (!stir_) {
            if (pixelsBetween(pointer.pixel, pressPixel_) <= clickSlopInPixels) return;
            pausedAt_ = simulation.isPlaying() ? std::nullopt : std::optional(simulation.playhead());
            viewport().document().beginGesture();
            stirring_.start();
        }
        const Status recorded =
            simulation.editLive(tr("Stir Smoke"), [&](Scene& scene, const LiveTick& tick) {
                if (!stir_ && scene.find(smoke_->object)) {
                    Object stir{.name = tr("stir").toStdString(), .type = &smokeStirType()};
                    stir.setValue("position", placeAt(pressPixel_));
                    stir.setValue("radius", rounded(radius(), radius() / 10));
                    stir.setValue("start", tick.from);
                    stir_ = addObject(scene, std::move(stir), smoke_->object).id;
                    firstFrame_ = reachedFrame_ = tick.frame;
                }
                if (Object* stir = stir_ ? scene.find(*stir_) : nullptr)
                    extendWay(*stir, scene.settings(), tick.frame, placeAt(pointer.pixel));
            });
        if (!viewport().report(recorded)) viewport().cancelGesture();
        viewport().updateOverlay();
    }

    void release(const Pointer& pointer) override {
        const std::optional<ObjectId> id = std::exchange(stir_, std::nullopt);
        if (!id) {
            selectByClick(viewport().document(), path_ ? path_->object : smoke_->object, pointer.modifiers);
            return;
        }
        viewport().report(
            viewport().simulation().editLive(tr("Stir Smoke"), [&](Scene& scene, const LiveTick& tick) {
                if (Object* stir = scene.find(*id))
                    stir->setValue("end", std::max(tick.to, scene.settings().timeOf(reachedFrame_)));
            }));
        viewport().document().endGesture();
        viewport().updateOverlay();
    }

    void cancel() override {
        if (std::exchange(stir_, std::nullopt) && pausedAt_) {
            viewport().simulation().pause();
            viewport().simulation().seek(*pausedAt_);
        }
        if (viewport().document().inGesture()) viewport().document().cancelGesture();
        viewport().updateOverlay();
    }

    void extendMenu(QMenu& menu, const Pointer& pointer) override {
        addSmokeEntries(menu, viewport(), pointer);
    }

    void paint(Overlay& overlay) override {
        if (!stir_ || !viewport().pointer()) return;
        const double pixels = radius() / overlay.shot.projection.metresPerPixel(smoke_->point);
        overlay.painter.setPen(QPen(Rgba::of(selectionColor, 0.8).toQt(), 1.5));
        overlay.painter.drawEllipse(viewport().pointer()->pixel, pixels, pixels);
    }

private:
    void aim(const Pointer& pointer) {
        const bool stirs = viewport().toolMode() == tool_mode::drag;
        smoke_ = stirs ? pickSmoke(viewport().shot(), pointer.ray) : std::nullopt;
        path_ = viewport().guidesShown() ? pickSmokePath(viewport().shot(), pointer.pixel) : std::nullopt;
    }

    /// Mid-take, the solver needs a moment to start. What the mouse does meanwhile keeps its own pace, where
    /// it would otherwise all fall into the first tick.
    void extendWay(Object& stir, const SceneSettings& settings, FrameIndex nextTick, Vec3 place) {
        constexpr double longestLeadSeconds = 1;
        const double lead =
            nextTick == firstFrame_
                ? std::min(1e-3 * static_cast<double>(stirring_.elapsed()), longestLeadSeconds)
                : 0;
        const FrameIndex until =
            std::max({nextTick + 1, reachedFrame_, nextTick + FrameIndex{std::lround(lead * settings.fps)}});
        const FrameIndex from = std::max(nextTick, std::min(reachedFrame_, until - 1));
        Property way = stir.get("position");
        recordRamp(way, settings, from, until - from, place);
        stir.set("position", std::move(way));
        reachedFrame_ = until;
    }

    double radius() const { return 0.08 * smoke_->width; }

    Vec3 placeAt(QPointF pixel) const {
        const Projection& projection = viewport().projection();
        return rounded(projection.toWorld(pixel, smoke_->point), projection.metresPerPixel(smoke_->point));
    }

    std::optional<SmokeHit> smoke_;
    std::optional<PathHit> path_;
    QPointF pressPixel_;
    std::optional<ObjectId> stir_;
    std::optional<FrameIndex> pausedAt_;
    QElapsedTimer stirring_;
    FrameIndex firstFrame_ = 0, reachedFrame_ = 0;  ///< Of its first and last keys.
};

}  // namespace

void addStirTool(Viewport& viewport) {
    viewport.addTool<StirTool>(ToolPriority::Volumes);
}

}  // namespace kinetake
