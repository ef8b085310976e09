#include <QCoreApplication>
#include <QPainter>

#include "model/scene/edits.h"
#include "model/solvers/cloth/drafting/pattern_edits.h"
#include "model/solvers/cloth/garment_types.h"
#include "views/modules/cloth/editor/pattern/pattern_canvas.h"
#include "views/tools/overlay_shapes.h"
#include "views/viewport/picking.h"
#include "views/widgets/quantity_text.h"
#include "views/widgets/workbench.h"

namespace kinetake {
namespace {

/// Draws a panel, a hole or a fold line, point by point.
class PatternDrawTool : public PatternTool {
    Q_DECLARE_TR_FUNCTIONS(PatternDrawTool)

public:
    PatternDrawTool(PatternCanvas& canvas, PatternMode mode) : PatternTool(canvas), mode_(mode) {}

    QString hint() const override {
        if (mode_ == PatternMode::Rectangle) return tr("Drag from one corner to the opposite one.");
        if (points_.empty()) {
            return mode_ == PatternMode::Polygon
                       ? tr("Click each corner of the panel. For a symmetric one, draw half and then unfold it.")
                   : mode_ == PatternMode::Hole ? tr("Click each corner of the hole, inside a panel.")
                                                : tr("Click each point of the fold line, on a panel.");
        }
        return tr("Click the next point, or type a length and press Enter. Double-click to finish.");
    }

    bool isBusy() const override { return !points_.empty(); }

    void press(const PatternPointer& pointer) override {
        move(pointer);
        if (points_.size() > 2 && mode_ != PatternMode::FoldLine &&
            length(pointer.point - points_.front()) < canvas().reach())
            return finish();
        add(*next_);
    }

    void move(const PatternPointer& pointer) override {
        next_ = canvas().snapped(pointer, {}, points_);
        // A fold line usually runs from edge to edge.
        const auto edge = mode_ == PatternMode::FoldLine ? canvas().content().edgeAt(*next_, canvas().reach())
                                                         : std::nullopt;
        if (edge) next_ = edge->point;
    }

    void release(const PatternPointer& pointer) override {
        if (mode_ != PatternMode::Rectangle || points_.empty()) return;
        move(pointer);
        const Vec3 size = componentAbs(*next_ - points_.front());
        if (std::min(size.x, size.y) < canvas().reach()) return;
        points_ = shownPoints();
        finish();
    }

    void doubleClick(const PatternPointer& pointer) override {
        if (points_.empty()) return;
        // Two quick clicks on different points are no double click.
        if (length(pointer.point - points_.back()) > 2 * canvas().reach()) return press(pointer);
        if (mode_ != PatternMode::Rectangle) finish();
    }

    bool wantsKey(const QKeyEvent& event) const override {
        return isBusy() && mode_ != PatternMode::Rectangle && !event.text().isEmpty() &&
               !event.modifiers().testFlag(Qt::ControlModifier);
    }

    void key(const QKeyEvent& event) override {
        if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
            if (typed_.isEmpty()) return finish();
            const std::optional<double> typed = parseQuantity(typed_, "cm");
            if (!typed || !(*typed > 0))
                return canvas().bench().notify(tr("“%1” is not a length.").arg(typed_));
            add(points_.back() + normalized(*next_ - points_.back()) * (*typed / 100));
        } else if (event.key() != Qt::Key_Backspace && event.key() != Qt::Key_Delete) {
            typed_ += event.text();
        } else if (typed_.isEmpty()) {
            points_.pop_back();
        } else {
            typed_.chop(1);
        }
    }

    void paint(QPainter& painter) override {
        if (!next_) return;
        const QColor color = Rgba::of(selectionColor).toQt();
        const QPolygonF shape = canvas().toPixels(shownPoints());
        painter.setPen(Qt::NoPen);
        painter.setBrush(Rgba::of(selectionColor, mode_ == PatternMode::FoldLine ? 0 : 0.12).toQt());
        painter.drawPolygon(shape);
        painter.setPen(QPen(color, 1.6));
        painter.drawPolyline(mode_ == PatternMode::Rectangle ? QPolygonF(shape + QPolygonF({shape.front()}))
                                                             : shape);
        for (const QPointF& pixel : shape) paintKnob(painter, pixel, color, 3);
        if (points_.empty()) return;
        const Vec3 step = *next_ - points_.back();
        const QString measured = mode_ == PatternMode::Rectangle
                                     ? centimetres(std::abs(step.x)) + " × " + centimetres(std::abs(step.y))
                                     : centimetres(length(step));
        paintTag(painter, canvas().toPixel(*next_) + QPointF(0, -16),
                 typed_.isEmpty() ? measured : typed_ + '|');
    }

private:
    std::vector<Vec3> shownPoints() const {
        if (mode_ == PatternMode::Rectangle && !points_.empty()) {
            const Vec3 a = points_.front(), b = *next_;
            return {a, {b.x, a.y, 0}, b, {a.x, b.y, 0}};
        }
        std::vector<Vec3> points = points_;
        points.push_back(*next_);
        return points;
    }

    void add(Vec3 point) {
        typed_.clear();
        if (points_.empty() || (mode_ != PatternMode::Rectangle && point != points_.back()))
            points_.push_back(point);
    }

    Result<ObjectId> addShapeTo(Scene& scene, std::vector<Vec3> points) const {
        const PatternLayout& layout = canvas().content();
        if (mode_ == PatternMode::Polygon || mode_ == PatternMode::Rectangle) {
            const ObjectId garment =
                layout.garment
                    ? layout.garment->id
                    : addObject(scene, {.name = tr("garment").toStdString(), .type = &garmentType()}).id;
            return drafting::addPanel(scene, garment, tr("panel").toStdString(), std::move(points));
        }
        const std::optional<PatternHit> panel = layout.panelAt((points[0] + points[1]) / 2);
        if (!panel) return badInput("draw it on a panel"_tr);
        for (Vec3& point : points) point -= layout.pieces[*layout.indexOf(panel->panel)].origin;
        return mode_ == PatternMode::Hole
                   ? drafting::addHole(scene, panel->panel, tr("hole").toStdString(), std::move(points))
                   : drafting::addFoldLine(scene, panel->panel, tr("fold line").toStdString(),
                                           std::move(points));
    }

    void finish() {
        if (points_.size() < (mode_ == PatternMode::FoldLine ? 2U : 3U)) return;
        const QString label = mode_ == PatternMode::Hole       ? tr("Cut hole")
                              : mode_ == PatternMode::FoldLine ? tr("Add fold line")
                                                               : tr("Draw panel");
        ObjectId added = sceneId;
        const bool isDone = canvas().edit(label, [&](Scene& scene) -> Status {
            KT_ASSIGN(added, addShapeTo(scene, points_));
            return {};
        });
        // After a refusal the points stay, so that Backspace can mend them.
        if (isDone || mode_ == PatternMode::Rectangle) points_.clear();
        if (isDone) canvas().document().select({added});
    }

    PatternMode mode_;
    std::vector<Vec3> points_;
    std::optional<Vec3> next_;
    QString typed_;
};

}  // namespace

std::unique_ptr<PatternTool> makePatternDrawTool(PatternCanvas& canvas, PatternMode mode) {
    return std::make_unique<PatternDrawTool>(canvas, mode);
}

}  // namespace kinetake
