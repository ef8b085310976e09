#include <QCoreApplication>
#include <QPainter>

#include "model/solvers/cloth/drafting/pattern_edits.h"
#include "views/modules/cloth/editor/pattern/pattern_canvas.h"
#include "views/render/core/shot.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

/// Gathers the two sides of a seam. A side ends when the button comes up without Shift.
class PatternSewTool : public PatternTool {
    Q_DECLARE_TR_FUNCTIONS(PatternSewTool)

public:
    using PatternTool::PatternTool;

    QString hint() const override {
        if (const Object* seam = hot_ ? seamAt(*hot_) : nullptr; seam && !isBusy())
            return tr("This edge is in %1. Click to select that seam.").arg(toQt(seam->name));
        if (side_ == 0) return tr("Click an edge to sew. For a run of edges, drag along them or hold Shift.");
        const Seam seam = pending();
        if (seam.sides[1].edges.empty()) return tr("Click the edge to sew it to.");
        const double first = canvas().content().runOf(seam.sides[0]).length(),
                     second = canvas().content().runOf(seam.sides[1]).length();
        constexpr double unnoticed = 0.002;
        const QString text = std::abs(first - second) < unnoticed ? tr("Sew %1 to %2.")
                                                                  : tr("Sew %1 to %2, gathering the longer.");
        return text.arg(centimetres(first), centimetres(second));
    }

    bool isBusy() const override { return !seam_.sides[0].edges.empty(); }

    void press(const PatternPointer& pointer) override {
        move(pointer);
        if (const Object* seam = hot_ ? seamAt(*hot_) : nullptr; seam && !isBusy())
            return canvas().document().select({seam->id});
        seam_ = pending();
        isDown_ = true;
    }

    void move(const PatternPointer& pointer) override {
        hot_ = canvas().content().edgeAt(pointer.point, 1.5 * canvas().reach());
        // A drag that only brushes the corner of the next edge does not take it.
        constexpr double corner = 0.15;
        if (isDown_ && hot_ && std::abs(hot_->fraction - 0.5) < 0.5 - corner) seam_ = pending();
        const Seam seam = pending();
        canvas().setPendingSeam(seam.sides[0].edges.empty() ? std::nullopt : std::optional(seam));
    }

    void release(const PatternPointer& pointer) override {
        if (!std::exchange(isDown_, false) || seam_.sides[side_].edges.empty() ||
            pointer.modifiers.testFlag(Qt::ShiftModifier))
            return;
        if (std::exchange(side_, 1 - side_) == 0) return;
        const Seam seam = std::exchange(seam_, {});
        const auto runOf = [&](const Seam::Side& side) {
            return drafting::EdgeRun{canvas().content().pattern.panels[side.panel].id, side.edges};
        };
        ObjectId added = sceneId;
        const bool isSewn = canvas().edit(tr("Sew"), [&](Scene& scene) -> Status {
            KT_ASSIGN(added, drafting::sew(scene, runOf(seam.sides[0]), runOf(seam.sides[1])));
            return {};
        });
        if (isSewn) canvas().document().select({added});
        move(pointer);
    }

    void paint(QPainter& painter) override {
        if (const Seam seam = pending(); !seam.sides[0].edges.empty())
            canvas().paintSeam(painter, seam, Rgba::of(selectionColor).toQt());
    }

private:
    const Object* seamAt(const PatternHit& edge) const {
        const Scene& scene = *canvas().content().scene;
        const Object* panel = scene.find(edge.panel);
        return panel ? drafting::seamAt(scene, *panel, edge.number) : nullptr;
    }

    /// With the edge under the mouse, if that is free and belongs on the present side.
    Seam pending() const {
        Seam seam = seam_;
        const std::optional<std::size_t> panel =
            hot_ ? canvas().content().indexOf(hot_->panel) : std::nullopt;
        if (!panel || seamAt(*hot_)) return seam;
        const auto edge = static_cast<std::uint32_t>(hot_->number);
        const bool isTaken = std::ranges::any_of(seam.sides, [&](const Seam::Side& side) {
            return side.panel == *panel && std::ranges::count(side.edges, edge) > 0;
        });
        Seam::Side& side = seam.sides[side_];
        if (isTaken || (!side.edges.empty() && side.panel != *panel)) return seam;
        side.panel = *panel;
        side.edges.push_back(edge);
        drafting::putInOrder(side.edges, canvas().content().pieces[*panel].edges.size());
        return seam;
    }

    Seam seam_;
    std::size_t side_ = 0;
    std::optional<PatternHit> hot_;
    bool isDown_ = false;
};

}  // namespace

std::unique_ptr<PatternTool> makePatternSewTool(PatternCanvas& canvas) {
    return std::make_unique<PatternSewTool>(canvas);
}

}  // namespace kinetake
