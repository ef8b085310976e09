#pragma once

#include "model/document/document.h"
#include "views/modules/cloth/editor/pattern/pattern_tool.h"
#include "views/modules/cloth/editor/pattern/pattern_view.h"

namespace kinetake {

class Workbench;

/// Shows the garment that is being worked on, and hands the mouse to the tool of its mode.
class PatternCanvas : public PatternView {
    Q_OBJECT

public:
    explicit PatternCanvas(Workbench& bench);
    ~PatternCanvas() override;

    Workbench& bench() const { return bench_; }
    Document& document() const;
    PatternMode mode() const { return mode_; }
    void setMode(PatternMode mode);
    QString hint() const { return tool_->hint(); }

    /// The last selected panel, or the one that holds the last selected hole or fold line; null for none.
    const Object* activePanel() const;
    /// The corner or edge that was last clicked, while its panel stays active.
    const std::optional<PatternHit>& chosenPart() const { return chosen_; }
    void choose(const std::optional<PatternHit>& part);
    std::optional<PatternHit> partAt(Vec3 point) const;
    /// How far from a line or a point the mouse still takes it (m).
    double reach() const;

    /// Onto the level or the vertical of a corner nearby, or else onto the grid. Ctrl leaves it free.
    /// `ignored` is a corner that is being dragged, and `extra` are further corners.
    Vec3 snapped(const PatternPointer& pointer, std::optional<Vec3> ignored = {},
                 std::span<const Vec3> extra = {});
    double snappedLength(double metres, Qt::KeyboardModifiers modifiers) const;

    /// One undo step. If it is refused, the person is told why.
    bool edit(const QString& label, Document::FallibleChange change);
    /// Shows a change without making it, so that a drag restarts the simulation once and not at every move.
    /// One that is refused leaves the last draft on show.
    void showDraft(Document::FallibleChange change);
    void commitDraft(const QString& label);
    /// The seam that the sew tool would make, which the 3D view shows too.
    void setPendingSeam(const std::optional<Seam>& seam);

Q_SIGNALS:
    /// The mode, the hint, the pattern or what is chosen in it.
    void stateChanged();

protected:
    void paintGuides(QPainter& painter) override;
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void refresh();
    void refreshFigure();
    void restartTool();
    void offer(void (PatternTool::*handler)(const PatternPointer&), const QMouseEvent& event);
    bool offerKey(QKeyEvent& event);

    Workbench& bench_;
    PatternMode mode_ = PatternMode::Edit;
    std::unique_ptr<PatternTool> tool_;
    ObjectId garment_ = sceneId;
    ScenePtr draft_;
    std::optional<PatternHit> chosen_;
    std::vector<std::array<Vec3, 2>> snapLines_;
    std::weak_ptr<const Mesh> figure_;
    bool isEditing_ = false, awaitsFraming_ = true;
};

}  // namespace kinetake
