#include "views/modules/cloth/editor/pattern/pattern_dock.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

#include "model/solvers/cloth/drafting/pattern_edits.h"
#include "views/modules/cloth/editor/pattern/pattern_menu.h"
#include "views/widgets/buttons.h"
#include "views/widgets/icons.h"
#include "views/widgets/number_field.h"
#include "views/widgets/text.h"
#include "views/widgets/workbench.h"

namespace kinetake {

PatternDock::PatternDock(Workbench& bench)
    : canvas_(new PatternCanvas(bench)), modes_(new QActionGroup(this)), hint_(plainLabel({}, "hint")) {
    auto* fields = new QHBoxLayout;
    fields->setContentsMargins(8, 4, 8, 0);
    fields->setSpacing(5);
    length_ = addField(*fields, "edge_length_cm", tr("Edge"), &PatternDock::applyLength);
    width_ = addField(*fields, "panel_width", tr("Width"), &PatternDock::applyWidth);
    height_ = addField(*fields, "panel_height", tr("Height"), &PatternDock::applyHeight);
    hint_->setWordWrap(true);
    hint_->setAlignment(Qt::AlignTop);
    hint_->setContentsMargins(8, 4, 8, 2);
    // A hint that grew by a line would move the pattern under the mouse.
    hint_->setFixedHeight(2 * hint_->fontMetrics().lineSpacing() + 8);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(buildToolBar());
    column->addWidget(canvas_, 1);
    column->addLayout(fields);
    column->addWidget(hint_);
    connect(canvas_, &PatternCanvas::stateChanged, this, &PatternDock::refresh);
}

QToolBar* PatternDock::buildToolBar() {
    auto* bar = new QToolBar;
    bar->setObjectName("pattern_toolbar");
    bar->setAccessibleName(tr("Pattern tools"));
    bar->setProperty("role", "panel");
    bar->setIconSize({18, 18});
    const auto addMode = [&](PatternMode mode, const char* picture, const QString& text) {
        QAction* action = modes_->addAction(bar->addAction(icon(picture), text, canvas_, [this, mode] {
            canvas_->setMode(mode);
            canvas_->setFocus();
        }));
        action->setObjectName(QString("pattern_") + picture);
        action->setData(static_cast<int>(mode));
        action->setCheckable(true);
    };
    addMode(PatternMode::Edit, "select", tr("Edit"));
    addMode(PatternMode::Polygon, "type-panel", tr("Draw a Polygon"));
    addMode(PatternMode::Rectangle, "rectangle", tr("Draw a Rectangle"));
    addMode(PatternMode::Sew, "type-seam", tr("Sew"));
    addMode(PatternMode::Hole, "type-hole", tr("Cut a Hole"));
    addMode(PatternMode::FoldLine, "type-fold_line", tr("Draw a Fold Line"));
    bar->addSeparator();
    auto* places = new QMenu(tr("Place"), this);
    places->setObjectName("place_menu");
    places->setIcon(icon("type-mannequin"));
    places->menuAction()->setToolTip(tr("Place on the Body"));
    fillPlaceMenu(*places, *canvas_);
    bar->addAction(places->menuAction());
    auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(places->menuAction()));
    opensMenuAtOnce(*button);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    needPanel_ = {places->menuAction(), bar->addAction(icon("mirror"), tr("Make a Mirror Image"), canvas_,
                                                       [this] { mirrorActivePanel(*canvas_); })};
    bar->addSeparator();
    bar->addAction(icon("frame"), tr("Show All"), canvas_, &PatternView::frameAll);
    bar->addAction(canvas_->bench().actions().find("pattern.sew_again"));
    for (QToolButton* each : bar->findChildren<QToolButton*>()) {
        each->setFocusPolicy(Qt::TabFocus);
        // The one that Qt adds for what does not fit.
        if (!each->defaultAction()) each->setAccessibleName(tr("Pattern tools"));
    }
    return bar;
}

PatternDock::Field PatternDock::addField(QLayout& row, const char* id, const QString& name,
                                         Status (PatternDock::*apply)(Scene&, double) const) {
    const Field field{
        plainLabel(name, "hint"),
        new NumberField(
            {.unit = "cm", .hardRange = {0.1, 100 * pattern_limits::reach}, .softRange = {1, 150}})};
    field.number->setObjectName(id);
    field.number->setAccessibleName(name);
    row.addWidget(field.label);
    row.addWidget(field.number);
    connect(field.number, &NumberField::dragBegan, this, [this] { isDraggingField_ = true; });
    connect(field.number, &NumberField::edited, this, [this, apply](double value) {
        if (!canvas_->activePanel()) return;
        canvas_->showDraft([&](Scene& scene) { return (this->*apply)(scene, value / 100); });
        if (!isDraggingField_) canvas_->commitDraft(tr("Resize panel"));
    });
    connect(field.number, &NumberField::dragEnded, this, [this](bool cancelled) {
        isDraggingField_ = false;
        if (cancelled) canvas_->setMode(canvas_->mode());
        canvas_->commitDraft(tr("Resize panel"));
    });
    return field;
}

Vec3 PatternDock::activeSize() const {
    const PatternLayout& layout = canvas_->content();
    const Aabb bounds = Aabb::of(layout.pieces[*layout.indexOf(canvas_->activePanel()->id)].polygon);
    return bounds.empty() ? Vec3{} : bounds.size();
}

Status PatternDock::applyLength(Scene& scene, double metres) const {
    const std::optional<PatternHit>& edge = canvas_->chosenPart();
    return edge ? drafting::setEdgeLength(scene, edge->panel, edge->number, metres) : Status();
}

Status PatternDock::applyWidth(Scene& scene, double metres) const {
    return drafting::resizePanel(scene, canvas_->activePanel()->id, 0, metres);
}

Status PatternDock::applyHeight(Scene& scene, double metres) const {
    return drafting::resizePanel(scene, canvas_->activePanel()->id, 1, metres);
}

void PatternDock::refresh() {
    const bool hasPanel = canvas_->activePanel() != nullptr;
    for (QAction* action : modes_->actions())
        action->setChecked(action->data() == static_cast<int>(canvas_->mode()));
    for (QAction* action : needPanel_) action->setEnabled(hasPanel);
    hint_->setText(canvas_->hint());

    const auto show = [](const Field& field, bool applies, double metres) {
        field.label->setEnabled(applies);
        field.number->setEnabled(applies);
        field.number->setValue(std::round(metres * 1e4) / 100,
                               applies ? NumberField::Look::Plain : NumberField::Look::Mixed);
    };
    const PatternLayout& layout = canvas_->content();
    const std::optional<PatternHit>& edge = canvas_->chosenPart();
    const bool hasEdge = edge && edge->isOnEdge();
    show(length_, hasEdge,
         hasEdge ? layout.pieces[*layout.indexOf(edge->panel)].edges[edge->number].length() : 0);
    const Vec3 size = hasPanel ? activeSize() : Vec3{};
    show(width_, hasPanel, size.x);
    show(height_, hasPanel, size.y);
}

}  // namespace kinetake
