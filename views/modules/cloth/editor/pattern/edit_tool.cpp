#include <QCoreApplication>
#include <QPainter>

#include "model/solvers/cloth/drafting/pattern_edits.h"
#include "views/modules/cloth/editor/pattern/pattern_canvas.h"
#include "views/tools/overlay_shapes.h"
#include "views/viewport/picking.h"
#include "views/widgets/theme.h"

namespace kinetake {
namespace {

/// Selects, and drags corners, edges, curves, the grain and whole panels.
class PatternEditTool : public PatternTool {
    Q_DECLARE_TR_FUNCTIONS(PatternEditTool)
    using enum PatternHit::Part;

public:
    using PatternTool::PatternTool;

    QString hint() const override {
        switch (hot_ ? hot_->part : Inside) {
            case OnEdge:
                return tr(
                    "Drag to move the edge, or double-click to add a corner. Right-click for darts, curves and folds.");
            case Corner:
            case InnerPoint:
                return tr("Drag to move the corner. Ctrl turns snapping off.");
            case Control:
            case Middle:
                return tr("Drag to curve the edge.");
            case Grain:
                return tr("Drag to turn the grain.");
            case Inside:
                break;
        }
        return hot_ ? tr("Click to select the panel. Right-click to place or mirror it.")
                    : tr("Right-drag pans, the wheel zooms, and F shows all.");
    }

    bool isBusy() const override { return held_.has_value(); }

    void press(const PatternPointer& pointer) override {
        hot_ = canvas().partAt(pointer.point);
        canvas().choose(hot_);
        if (!hot_) return;
        const std::size_t index = *canvas().content().indexOf(hot_->panel);
        held_ =
            Hold{pointer, canvas().content().pattern.panels[index], canvas().content().pieces[index].origin};
    }

    void move(const PatternPointer& pointer) override {
        if (!held_) {
            hot_ = canvas().partAt(pointer.point);
        } else if (held_->hasMoved || pixelsBetween(pointer.pixel, held_->press.pixel) > clickSlopInPixels) {
            held_->hasMoved = true;
            canvas().showDraft([&](Scene& scene) { return dragTo(scene, pointer); });
        }
    }

    void release(const PatternPointer& pointer) override {
        if (!std::exchange(held_, std::nullopt)) return;
        canvas().commitDraft(hot_->part == Inside  ? tr("Lay out panel")
                             : hot_->part == Grain ? tr("Turn grain")
                                                   : tr("Reshape panel"));
        move(pointer);
    }

    void doubleClick(const PatternPointer& pointer) override {
        const std::optional<PatternHit> hit = canvas().partAt(pointer.point);
        if (!hit || (hit->part != OnEdge && hit->part != Middle)) return;
        canvas().edit(tr("Add corner"), [&](Scene& scene) {
            return drafting::splitEdge(scene, hit->panel, hit->number, hit->fraction);
        });
        move(pointer);
    }

    bool wantsKey(const QKeyEvent& event) const override {
        return event.key() == Qt::Key_Delete && canvas().chosenPart() &&
               canvas().chosenPart()->part == Corner;
    }

    void key(const QKeyEvent& /*event*/) override {
        const PatternHit corner = *canvas().chosenPart();
        held_.reset();
        hot_.reset();
        canvas().choose(PatternHit{.panel = corner.panel});
        canvas().edit(tr("Remove corner"), [&](Scene& scene) {
            return drafting::removeCorner(scene, corner.panel, corner.number);
        });
    }

    void paint(QPainter& painter) override {
        if (hot_) paintEdgeOf(painter, *hot_, theme().text);
        if (canvas().chosenPart())
            paintEdgeOf(painter, *canvas().chosenPart(), Rgba::of(selectionColor).toQt());
        if (const Object* panel = canvas().activePanel())
            paintHandles(painter, *canvas().content().indexOf(panel->id));
        if (hot_ && !held_ && hot_->part != Inside && hot_->part != OnEdge)
            paintKnob(painter, canvas().toPixel(hot_->point), Qt::white, 3.5, true);
    }

private:
    struct Hold {
        PatternPointer press;
        Panel panel;  ///< As it was at the press.
        Vec3 origin;
        bool hasMoved = false;
    };

    Status dragTo(Scene& scene, const PatternPointer& pointer) {
        const ObjectId id = hot_->panel;
        const std::size_t number = hot_->number;
        const Vec3 shift = pointer.point - held_->press.point;
        const auto snap = [&](double metres) { return canvas().snappedLength(metres, pointer.modifiers); };
        switch (hot_->part) {
            case Corner:
                return drafting::moveCorner(scene, id, number,
                                            canvas().snapped(pointer, hot_->point) - held_->origin);
            case InnerPoint:
                return drafting::moveInnerPoint(scene, hot_->inner, number,
                                                canvas().snapped(pointer) - held_->origin);
            case OnEdge: {
                const Outline& outline = held_->panel.outline;
                const Vec3 normal = normalized(leftOf(outline.endOf(number) - outline.corners[number]));
                return drafting::moveEdge(scene, id, number, normal * snap(dot(shift, normal)));
            }
            case Control:
            case Middle:
                return drafting::shapeEdge(scene, id, number, shapeThrough(pointer));
            case Grain:
                drafting::setGrain(scene, id, grainTowards(pointer));
                break;
            case Inside:
                drafting::fixLayout(*scene.find(scene.parentOf(id)->id));
                scene.find(id)->setValue("layout", held_->origin + Vec3{snap(shift.x), snap(shift.y), 0});
                break;
        }
        return {};
    }

    EdgeShape shapeThrough(const PatternPointer& pointer) const {
        const Outline& outline = held_->panel.outline;
        EdgeShape shape = outline.shapes[hot_->number];
        const Vec3 point = outline.toChord(hot_->number, pointer.point - held_->origin);
        const double chord = length(outline.endOf(hot_->number) - outline.corners[hot_->number]);
        if (shape.controls.size() < 2 && std::abs(point.y) * chord < canvas().reach() / 2) return {};
        if (hot_->part == Control) {
            shape.controls[hot_->control] = point;
        } else if (shape.bulge != 0) {
            shape.bulge = -2 * point.y;
        } else {
            // A quadratic curve passes half way between its chord's middle and its control point.
            shape.controls = {point * 2 - Vec3{0.5, 0, 0}};
        }
        return shape;
    }

    double grainTowards(const PatternPointer& pointer) const {
        const std::vector<Vec3> line = grainLineOf(held_->panel);
        const Vec3 along = pointer.point - held_->origin - (line[0] + line[1]) / 2;
        const double step = pointer.modifiers.testFlag(Qt::ControlModifier) ? 1 : 15;
        return std::round(std::atan2(-along.x, along.y) / radiansPerDegree / step) * step + 0.0;
    }

    void paintEdgeOf(QPainter& painter, const PatternHit& hit, const QColor& color) const {
        const std::optional<std::size_t> index = canvas().content().indexOf(hit.panel);
        if (!index || !hit.isOnEdge()) return;
        painter.setPen(QPen(color, 3.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(canvas().toPixels(
            canvas().content().runOf({*index, {static_cast<std::uint32_t>(hit.number)}}).points()));
    }

    void paintHandles(QPainter& painter, std::size_t index) const {
        const std::vector<Polyline>& edges = canvas().content().pieces[index].edges;
        for (const PatternHit& handle : canvas().content().handlesOf(index)) {
            const QPointF pixel = canvas().toPixel(handle.point);
            if (handle.part == Control) {
                const std::size_t count =
                    canvas().content().pattern.panels[index].outline.shapes[handle.number].controls.size();
                painter.setPen(QPen(theme().dimText, 1, Qt::DotLine));
                if (handle.control == 0)
                    painter.drawLine(pixel, canvas().toPixel(edges[handle.number].points().front()));
                if (handle.control + 1 == count)
                    painter.drawLine(pixel, canvas().toPixel(edges[handle.number].points().back()));
            }
            paintKnob(painter, pixel, handle.part == InnerPoint ? theme().text : theme().accent, 3);
        }
        const std::optional<PatternHit>& chosen = canvas().chosenPart();
        for (std::size_t corner = 0; corner < edges.size(); ++corner) {
            paintKnob(painter, canvas().toPixel(edges[corner].points().front()),
                      Rgba::of(selectionColor).toQt(), 3.5,
                      chosen && chosen->part == Corner && chosen->number == corner);
        }
    }

    std::optional<PatternHit> hot_;
    std::optional<Hold> held_;
};

}  // namespace

std::unique_ptr<PatternTool> makePatternEditTool(PatternCanvas& canvas) {
    return std::make_unique<PatternEditTool>(canvas);
}

}  // namespace kinetake
